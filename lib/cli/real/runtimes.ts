// From `--real`, `--claude` and `--runtime` to runtimes that are known to be safe.
import { accessSync, constants, realpathSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { SDK_PACKAGE } from '../../hosts/shared/sdk-stub';
import { CannotRun } from '../../real/errors';
import { installRuntime } from '../../real/install';
import { assertSandboxWorks } from '../../real/launch';
import { type ProvenRuntime, RealRunner } from '../../real/runner';
import { findSdk } from '../../real/runtime';
import type { Runtime } from '../../real/types';
import { systemReason, UsageError } from '../errors';
import type { RealFlags, RunnerFlags } from '../options';
import { print } from '../text';

export interface Real {
  runner: RealRunner;
  runtimes: ProvenRuntime[];
}

function executableAt(path: string): string {
  try {
    accessSync(path, constants.X_OK);
  } catch (error) {
    throw new UsageError(
      `Cannot run ${path}: ${systemReason(error)}. Give --claude the path of Claude Code's executable.`,
    );
  }
  if (!statSync(path).isFile())
    throw new UsageError(`Cannot run ${path}: it is a folder. Give --claude the executable in it.`);
  return realpathSync(path);
}

async function chosen(
  { claude, runtime: versions = [] }: RealFlags,
  folders: string[],
  signal: AbortSignal,
): Promise<Runtime[]> {
  const executable = claude === undefined ? undefined : executableAt(claude);
  const installed: Runtime[] = [];
  for (const version of versions) {
    installed.push(await installRuntime(version, (text) => print([[text]], process.stderr), signal));
  }
  if (installed.length > 0 && !executable) return installed;
  const sdk = folders.map((folder) => findSdk(resolve(folder))).find(Boolean) ?? installed[0]?.sdk;
  if (sdk) return [{ sdk, executable }, ...installed];
  throw new UsageError(
    `The Agent SDK is not installed in this project. Run \`npm install --save-dev ${SDK_PACKAGE}\`, or give \`--runtime latest\`.`,
  );
}

/** Gives `work` the runtimes, once both barriers have held. The SDK is looked for from `folders`. Throws `UsageError`. */
export async function withReal<T>(
  flags: RealFlags & RunnerFlags,
  folders: string[],
  interruption: AbortSignal,
  work: (real: Real) => Promise<T>,
): Promise<T> {
  const ending = new AbortController();
  const signal = AbortSignal.any([interruption, ending.signal]);
  const runner = new RealRunner({ jobs: flags.jobs, limitS: flags.limit, python: flags.python, signal });
  try {
    assertSandboxWorks();
    const distinct = new Map((await chosen(flags, folders, signal)).map((each) => [each.executable ?? each.sdk, each]));
    return await work({
      runner,
      runtimes: await Promise.all([...distinct.values()].map((each) => runner.prove(each))),
    });
  } catch (error) {
    throw error instanceof CannotRun ? new UsageError(signal.aborted ? 'The run was stopped.' : error.message) : error;
  } finally {
    ending.abort();
    await runner.dispose();
  }
}
