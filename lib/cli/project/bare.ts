import { basename } from 'node:path';
import { loadConfig } from '../../config/load';
import type { HookGroup } from '../../config/types';
import type { Step } from '../../engine/job';
import { memoryFiles } from '../../hosts/shared/memory-files';
import type { ProjectFlags } from '../options';
import { type GatherOptions, gatherProject } from './gather';
import { placePlugins } from './plugin-paths';
import type { Portable } from './portable';
import { DEFAULT_STEP, fittingSteps } from './sample-step';
import { projectSetup } from './setup';

/** A whole call shows more than its PreToolUse alone. */
function openingStep(groups: HookGroup[]): Step {
  const [step] = groups.flatMap(fittingSteps);
  if (step?.event !== 'PreToolUse' && step?.event !== 'PostToolUse') return step ?? DEFAULT_STEP;
  return { tool: String(step.input?.tool_name), input: step.input?.tool_input as Step['input'] };
}

/** A project's hooks with no tests, and an event that reaches one of them. Nothing is run. */
export function portableProject(root: string, flags: ProjectFlags & GatherOptions): Portable {
  const setup = projectSetup(root, flags);
  const { files, executable, skipped } = gatherProject(root, setup, flags);
  const plugins = setup.plugins && placePlugins(setup.plugins, root).map(({ name }) => name);
  const folders = { project: '/project', home: '/home' };
  const { config } = loadConfig({ files: memoryFiles(files, folders), plugins, trusted: true });
  const modes = Object.keys(executable).length > 0 && { executable };
  const scenario = { version: 1 as const, name: basename(root), ...setup, plugins, files, ...modes, cases: [] };
  return { snapshot: { scenario, step: openingStep(config.groups) }, skipped };
}
