import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';

// Each line names all process groups that are alive. The input ends when the runner's process does, however that dies.
const SCRIPT = `
while read -r line; do groups=$line; done
for group in $groups; do kill -s KILL -- "-$group"; done
chmod -R u+rwx "$1"
rm -rf "$1"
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
      child.stdin.end();
      return ended;
    },
  };
}
