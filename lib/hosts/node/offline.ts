import { spawnSync } from 'node:child_process';

/** Runs a program as the same user and process, in a network namespace of its own that has no working interface. */
export const WITHOUT_NETWORK = ['unshare', '--map-current-user', '--net', '--'] as const;

/** It needs Linux, util-linux 2.35 or later, and user namespaces. Workers start with no `PATH`, and so does this. */
export function canCutNetwork(): boolean {
  const [program, ...args] = WITHOUT_NETWORK;
  return (
    spawnSync(program, [...args, '/bin/sh', '-c', ':'], { stdio: 'ignore', env: {} as NodeJS.ProcessEnv }).status === 0
  );
}
