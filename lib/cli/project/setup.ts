import { existsSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';

import type { Runner } from '../../engine/host';
import type { CaseTrace } from '../../engine/trace';
import type { TraceConfig } from '../../engine/trace-config';
import { diskFiles } from '../../hosts/node/disk-files';
import { declaresHooks } from '../../hosts/shared/usual-module';
import { errorSentence } from '../../scenario/explain';
import { toJob } from '../../scenario/jobs';
import type { Setup } from '../../scenario/types';
import { UsageError } from '../errors';
import { statOf } from '../files';
import type { ProjectFlags } from '../options';
import { readMarketplace } from './marketplace';
import { isPluginFolder } from './plugin-paths';

const USUAL_MODULES = ['.', 'src'].flatMap((folder) =>
  ['ts', 'mts', 'js', 'mjs', 'py'].map((end) => join(folder, `hooks.${end}`)),
);

function usualCallbacks(root: string): string | undefined {
  const files = diskFiles({ project: root, home: root });
  return USUAL_MODULES.find((name) => declaresHooks(files.read(join(root, name)) ?? ''));
}

/** A flag's path is from the current folder or, failing that, from the project's. */
function fromProject(root: string, path: string): string {
  const found = existsSync(path) ? resolve(path) : resolve(root, path);
  statOf(found);
  return relative(root, found) || '.';
}

/** The set-up of a project with no scenario: what the flags name, else what is found in the usual places. */
export function projectSetup(root: string, { callbacks, plugin }: ProjectFlags): Setup {
  const found = [...new Set([...(isPluginFolder(root) ? ['.'] : []), ...readMarketplace(root).plugins])];
  return {
    callbacks: callbacks === undefined ? usualCallbacks(root) : fromProject(root, callbacks),
    plugins: plugin?.map((folder) => fromProject(root, folder)) ?? (found.length > 0 ? found : undefined),
  };
}

/** Reads the configuration, which loads the callbacks module but calls no hook. */
export async function loadProject(
  setup: Setup,
  runner: Runner,
  signal?: AbortSignal,
): Promise<CaseTrace & { config: TraceConfig }> {
  const { config, ...trace } = await runner.run(toJob(setup, []), { signal });
  if (config) return { ...trace, config };
  throw new UsageError(`The hooks could not be loaded. ${trace.error ? errorSentence(trace.error) : ''}`);
}
