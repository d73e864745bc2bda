// The case's SDK options, with each callback changed so that it notes its start in the journal.
import { setTimeout as sleep } from 'node:timers/promises';
import type { HookCallback, Options } from '@anthropic-ai/claude-agent-sdk';
import { diskFiles } from '../../hosts/node/disk-files';
import type { Workspace } from '../../hosts/node/worker/workspace';
import { isObject } from '../../protocol/json';
import type { Context } from './driver';

/** How long a program that does not await its `main()` may take to reach `query()`. */
const START_MS = 500;

function announced(hook: HookCallback, { journal }: Context): HookCallback {
  return (input, toolUseID, details) => {
    journal.note({ kind: 'hook', name: hook.name, input, toolUseID });
    details.signal.addEventListener('abort', () => journal.note({ kind: 'abort', name: hook.name }));
    return hook(input, toolUseID, details);
  };
}

/** Whatever has the wrong shape is passed on as it is, for the runtime to judge. */
function mapCallbacks(groups: unknown, change: (hook: HookCallback) => HookCallback): unknown {
  if (!Array.isArray(groups)) return groups;
  const mapHook = (hook: unknown) => (typeof hook === 'function' ? change(hook as HookCallback) : hook);
  return groups.map((group) => (Array.isArray(group?.hooks) ? { ...group, hooks: group.hooks.map(mapHook) } : group));
}

export async function loadOptions(context: Context): Promise<Options> {
  const { job, project, home } = context;
  if (!job.callbacks) return {};
  process.chdir(project);
  Object.assign(process.env, { HOME: home }, job.env);
  const { loadModule } = await import('../../hosts/node/worker/modules');
  const folders = { project, home };
  const disk = { folders, files: diskFiles(folders), inMemory: () => false, expose() {} };
  const { options } = await loadModule(job.callbacks, disk as unknown as Workspace, () => sleep(START_MS));
  if (!isObject(options)) return {};
  const events = Object.entries(options.hooks ?? {});
  const hooks = events.map(([event, groups]) => [event, mapCallbacks(groups, (hook) => announced(hook, context))]);
  return { ...options, hooks: Object.fromEntries(hooks) };
}
