// Starts one session in a sandbox of its own.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { CannotPlay, CannotRun } from './errors';
import { runtimeMounts } from './runtime';
import { bareEnvironment, type Mount, runInSandbox, sandboxArguments } from './sandbox';
import type { SessionRequest, SessionResult } from './types';

/** Not under /tmp, which many guards let by. */
export const ROOT = '/hooklab-case';
export const THROW_AWAY = { project: `${ROOT}/project`, home: `${ROOT}/home` };
const PROGRAMS = '/hooklab-programs';
/** Users' modules are loaded as in the Node host. */
export const NODE_FLAGS = ['--experimental-vm-modules', '--experimental-import-meta-resolve', '--no-warnings'];

export interface Launch {
  /** The folder with the session's bundled programs, and the one to start. */
  programs: string;
  program?: string;
  scratch?: string[];
  mounts?: Mount[];
  limitS: number;
  signal?: AbortSignal;
}

const UBUNTU_CURE = 'On Ubuntu 24.04, run `sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0`.';

/** Throws `CannotRun` unless a sandbox can be made here. */
export function assertSandboxWorks(): void {
  if (process.platform !== 'linux') {
    throw new CannotRun('The real runtime is only run inside bubblewrap, which needs Linux. Use WSL or a CI runner.');
  }
  const trial = [...sandboxArguments({ scratch: [], mounts: [] }), '--', 'bash', '-c', ':'];
  const { error, status, stderr } = spawnSync('bwrap', trial, { encoding: 'utf8', env: bareEnvironment() });
  if (error) {
    throw new CannotRun(
      'The real runtime is only run inside bubblewrap, and `bwrap` was not found. Install it: `sudo apt-get install bubblewrap`.',
    );
  }
  if (status === 0) return;
  throw new CannotRun(
    `Bubblewrap cannot start bash in a sandbox here: ${stderr.trim()}\nIt needs user namespaces, which a container must be allowed to make. ${UBUNTU_CURE}`,
  );
}

/** Throws `CannotPlay`. */
export async function launchSession(request: Omit<SessionRequest, 'root'>, launch: Launch): Promise<SessionResult> {
  const { programs, program = 'session', scratch = [], mounts = [], limitS, signal } = launch;
  const limit = AbortSignal.timeout(Math.ceil(limitS * 1000));
  const { result, stderr } = await runInSandbox({
    command: [process.execPath, ...NODE_FLAGS, join(PROGRAMS, `${program}.mjs`)],
    scratch: [ROOT, ...scratch],
    mounts: [{ from: programs, to: PROGRAMS }, ...runtimeMounts(request.runtime), ...mounts],
    stdin: JSON.stringify({ ...request, root: ROOT }),
    signal: signal ? AbortSignal.any([signal, limit]) : limit,
  });
  if (limit.aborted) throw new CannotPlay(`there was no result within ${limitS} s`);
  if (!result.endsWith('\n')) throw new CannotPlay(`the session ended without a result. ${stderr.slice(-2000)}`.trim());
  const answer: SessionResult | { error: string } = JSON.parse(result);
  if ('error' in answer) throw new CannotPlay(answer.error);
  return answer;
}
