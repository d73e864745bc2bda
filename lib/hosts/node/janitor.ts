import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';

const FINISHED = 'finished';

// Each line names all process groups that are alive. The input ends when the runner's process does, however that dies.
// If that was killed, programs such as `timeout` are then found by their session, and daemons by their environment.
const SCRIPT = `
folder=\${1:?}
while read -r line; do [ "$line" = ${FINISHED} ] && finished=1 || groups=$line; done
for group in $groups; do kill -s KILL -- "-$group"; done
[ "$finished" ] || [ ! -r /proc/self/stat ] || for round in 1 2 3; do
  for file in /proc/[0-9]*/stat; do
    read -r stat < "$file" || continue
    set -- \${stat##*) }
    case " $groups " in *" $4 "*) kill -s KILL "\${stat%% *}";; esac
  done
  for file in $(grep -lsF -e "TMPDIR=$folder/" -e "HOME=$folder/" /proc/[0-9]*/environ); do
    pid=\${file#/proc/}
    kill -s KILL "\${pid%/environ}"
  done
done
rm -rf "$folder" || { chmod -R u+rwx "$folder"; rm -rf "$folder"; }
`;

export interface Janitor {
  watch(groups: number[]): void;
  /** Cleans up now. */
  finish(): Promise<void>;
}

/** A small process that outlives the runner just long enough to kill its process groups and remove its folder. */
export function startJanitor(folder: string): Janitor {
  const child = spawn('/bin/sh', ['-c', SCRIPT, 'hooklab-janitor', folder], {
    detached: true,
    // Where one run starts another, the outer one's janitor must not take this one for a stray.
    env: { PATH: `/usr/bin:/bin:${process.env.PATH}` } as unknown as NodeJS.ProcessEnv,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  const ended = new Promise<void>((resolve) => child.on('exit', () => resolve()).on('error', () => resolve()));
  child.stdin.on('error', () => {});
  child.unref();
  (child.stdin as Socket).unref();
  return {
    watch: (groups) => child.stdin.write(`${groups.join(' ')}\n`),
    finish() {
      child.ref();
      child.stdin.end(`${FINISHED}\n`);
      return ended;
    },
  };
}
