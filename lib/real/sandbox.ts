// The second barrier: bubblewrap, with no network, no home and nothing of this machine that can be written to.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { lstatSync, readdirSync, readlinkSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, delimiter, dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { isInside } from '../hosts/shared/project-layout';
import { RESULT_FD } from './types';

const SYSTEM_FOLDERS = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/nix/store'];
const SYSTEM_PATH = ['/usr/local/bin', '/usr/bin', '/bin'];
/** What programs need in order to start. The rest of /etc may hold secrets, or a policy that the case never gave. */
const SETTINGS_OF_PROGRAMS =
  /^(alternatives|ld\.so\..*|ld-musl.*|localtime|os-release|python.*|perl|php|java.*|terminfo)$/;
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

/** Node and the folders of `PATH` that lie outside the home folder, each with the libraries beside it. */
function programFolders(): string[] {
  const onPath = (process.env.PATH ?? '').split(delimiter).filter((folder) => folder.startsWith('/'));
  const isPublic = (folder: string) => basename(folder) === 'bin' && !isInside(realpathSync(homedir()), folder);
  const existing = onPath.filter((folder) => lstatSync(folder, { throwIfNoEntry: false }));
  return [...new Set([dirname(process.execPath), ...existing.filter(isPublic), ...SYSTEM_PATH])];
}

function systemArguments(programs: string[]): string[] {
  const system = SYSTEM_FOLDERS.flatMap((path) => {
    const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
    return isLink ? ['--symlink', readlinkSync(path), path] : ['--ro-bind-try', path, path];
  });
  const settings = readdirSync('/etc').filter((name) => SETTINGS_OF_PROGRAMS.test(name));
  const further = programs.filter((folder) => !SYSTEM_FOLDERS.some((path) => isInside(path, `${folder}/`)));
  const paths = [...settings.map((name) => `/etc/${name}`), ...further.flatMap((bin) => [bin, join(bin, '../lib')])];
  return [...system, ...paths.flatMap((path) => ['--ro-bind-try', path, path])];
}

/** Bubblewrap's own environment can be read from inside, so it gets none of the caller's either. */
export const bareEnvironment = () => ({ PATH: process.env.PATH }) as Partial<NodeJS.ProcessEnv> as NodeJS.ProcessEnv;

export function sandboxArguments({ scratch, mounts }: Pick<SandboxRun, 'scratch' | 'mounts'>): string[] {
  const programs = programFolders();
  return [
    ...['--unshare-all', '--unshare-user', '--die-with-parent', '--new-session', '--cap-drop', 'ALL'],
    ...['--uid', String(USER_ID), '--gid', String(USER_ID), '--hostname', 'localhost'],
    ...['--setenv', 'PATH', programs.join(delimiter), '--setenv', 'LANG', 'C.UTF-8', '--chdir', '/'],
    ...['--proc', '/proc', '--dev', '/dev', '--dir', '/tmp', '--dir', '/var/tmp'],
    ...systemArguments(programs),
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
