// The second barrier: bubblewrap, with no network, no home and nothing of this machine that can be written to.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { systemArguments } from './system';
import { RESULT_FD } from './types';

/** The runtime refuses `bypassPermissions` to root. */
export const USER_ID = 1000;

export interface Mount {
  /** On this machine. It is mounted read-only. */
  from: string;
  /** Default: the same path. */
  to?: string;
}

export interface SandboxRun {
  command: string[];
  /** Empty folders in memory, made before `mounts`. */
  scratch: string[];
  mounts: Mount[];
  stdin: string;
  signal: AbortSignal;
}

/** Bubblewrap's own environment can be read from inside, so it gets none of the caller's either. */
export const bareEnvironment = () => ({ PATH: process.env.PATH }) as Partial<NodeJS.ProcessEnv> as NodeJS.ProcessEnv;

export function sandboxArguments({ scratch, mounts }: Pick<SandboxRun, 'scratch' | 'mounts'>): string[] {
  return [
    ...['--unshare-all', '--unshare-user', '--die-with-parent', '--new-session', '--cap-drop', 'ALL'],
    ...['--uid', String(USER_ID), '--gid', String(USER_ID), '--hostname', 'localhost'],
    ...['--setenv', 'LANG', 'C.UTF-8', '--chdir', '/'],
    ...['--proc', '/proc', '--dev', '/dev', '--dir', '/tmp', '--dir', '/var/tmp'],
    ...systemArguments(),
    ...scratch.flatMap((folder) => ['--tmpfs', folder]),
    ...mounts.flatMap(({ from, to = from }) => ['--ro-bind', from, to]),
  ];
}

/** Runs a command to its end. Whatever it has started or written is gone by then. Rejects where bubblewrap is missing. */
export async function runInSandbox(run: SandboxRun): Promise<{ result: string; stderr: string; code: number | null }> {
  run.signal.throwIfAborted();
  const child = spawn('bwrap', [...sandboxArguments(run), '--', ...run.command], {
    env: bareEnvironment(),
    stdio: ['pipe', 'ignore', 'pipe', 'pipe'],
  });
  const kill = () => child.kill('SIGKILL');
  run.signal.addEventListener('abort', kill);
  // A command that fails before it reads its input says why on stderr.
  child.stdin?.on('error', () => {}).end(run.stdin);
  try {
    const outputs = [child.stdio[RESULT_FD], child.stderr].map((stream) => text(stream as Readable));
    const [[code], result = '', stderr = ''] = await Promise.all([once(child, 'close'), ...outputs]);
    return { result, stderr, code };
  } finally {
    run.signal.removeEventListener('abort', kill);
  }
}
