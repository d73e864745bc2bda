import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import type { Readable } from 'node:stream';
import type { Clock, CommandRequest, CommandResult } from '../../../engine/host';
import { killSessions } from '../process-table';

/** For each of stdout and stderr. The rest is read and thrown away, so that the script can finish. */
export const OUTPUT_LIMIT_BYTES = 4 * 1024 * 1024;

/** Where a background child holds an exited script's output open, the runtime reads on until it is quiet for this long. */
const LINGER_MS = 500;

function collect(stream: Readable): { text(): string; truncated(): boolean } {
  const chunks: Buffer[] = [];
  let size = 0;
  stream.on('data', (chunk: Buffer) => {
    if (size < OUTPUT_LIMIT_BYTES) chunks.push(chunk);
    size += chunk.length;
  });
  return {
    text: () => Buffer.concat(chunks, Math.min(size, OUTPUT_LIMIT_BYTES)).toString(),
    truncated: () => size > OUTPUT_LIMIT_BYTES,
  };
}

function ending(child: ChildProcessWithoutNullStreams, clock: Clock): Promise<void> {
  return new Promise((resolve) => {
    let cancel = () => {};
    const linger = () => {
      cancel();
      cancel = clock.after(LINGER_MS, finish);
    };
    const finish = () => {
      cancel();
      for (const pipe of [child.stdout, child.stderr]) pipe.off('data', linger);
      resolve();
    };
    child.on('close', finish).on('exit', () => {
      for (const pipe of [child.stdout, child.stderr]) pipe.on('data', linger);
      linger();
    });
  });
}

async function converse(
  child: ChildProcessWithoutNullStreams,
  { stdin, signal }: CommandRequest,
  clock: Clock,
): Promise<CommandResult> {
  const stdout = collect(child.stdout);
  const stderr = collect(child.stderr);
  const kill = () => killSessions([child.pid as number]);
  if (signal.aborted) kill();
  signal.addEventListener('abort', kill);
  // A script need not read its input.
  child.stdin.on('error', () => {}).end(stdin);

  await ending(child, clock);
  signal.removeEventListener('abort', kill);
  for (const pipe of [child.stdout, child.stderr]) if (!pipe.destroyed) (pipe as Socket).unref();
  return {
    kind: 'exited',
    exitCode: child.exitCode,
    stdout: stdout.text(),
    stderr: stderr.text(),
    ...((stdout.truncated() || stderr.truncated()) && { truncated: true }),
  };
}

/** Starts a command as the runtime does: a line through `/bin/sh`, or a program directly, in a session of its own. */
export async function runProcess(request: CommandRequest, clock: Clock): Promise<CommandResult> {
  const { command, args, cwd, env } = request;
  const [program, words] = args ? [command, args] : ['/bin/sh', ['-c', command]];
  try {
    const child = spawn(program, words, { cwd, env: env as NodeJS.ProcessEnv, detached: true });
    if (child.pid === undefined) throw await new Promise((resolve) => child.on('error', resolve));
    return await converse(child, request, clock);
  } catch (thrown) {
    return { kind: 'not-started', message: (thrown as Error).message };
  }
}
