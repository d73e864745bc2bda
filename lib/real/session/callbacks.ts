// The case's SDK options, with each callback changed so that it notes its start in the journal.
import { setTimeout as sleep } from 'node:timers/promises';
import { runInThisContext } from 'node:vm';
import type { HookCallback, Options } from '@anthropic-ai/claude-agent-sdk';
import { nodePreload } from '../../hosts/node/clock/preloads';
import { diskFiles } from '../../hosts/node/disk-files';
import { isObject } from '../../protocol/json';
import { isPython } from '../../protocol/python';
import type { Context } from './driver';
import { pythonOptions } from './python/program';
import { mockFetch, watchCallback } from './watch/callbacks';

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
function wrapGroups(event: string, groups: unknown, context: Context): unknown {
  const wrap = (hook: unknown, id: string) => {
    if (typeof hook !== 'function') return hook;
    const callback = hook as HookCallback;
    return context.watch ? watchCallback(callback, id, context.watch) : announced(callback, context);
  };
  if (!Array.isArray(groups)) return groups;
  return groups.map((group, index) => {
    if (!Array.isArray(group?.hooks)) return group;
    return {
      ...group,
      hooks: group.hooks.map((hook: unknown, at: number) => wrap(hook, `sdk:${event}:${index}:${at}`)),
    };
  });
}

async function moduleOptions({ project, home }: Context, file: string): Promise<unknown> {
  const { loadModule } = await import('../../hosts/node/worker/modules');
  const folders = { project, home };
  const disk = { folders, files: diskFiles(folders), inMemory: () => false, expose() {} };
  return (await loadModule(file, disk, () => sleep(START_MS))).options;
}

export async function loadOptions(context: Context): Promise<Options> {
  const { job, project, home, watch } = context;
  if (!job.callbacks) return {};
  process.chdir(project);
  Object.assign(process.env, { HOME: home }, job.env);
  if (watch) Object.assign(process.env, watch.env, { PATH: watch.inFrontOf(process.env.PATH) });
  if (watch) globalThis.fetch = mockFetch(job.mocks?.http ?? [], watch);
  if (job.now !== undefined) runInThisContext(`{${nodePreload(Date.parse(job.now))}}`);
  const options = await (isPython(job.callbacks) ? pythonOptions : moduleOptions)(context, job.callbacks);
  if (!isObject(options)) return {};
  const events = Object.entries(options.hooks ?? {});
  const hooks = events.map(([event, groups]) => [event, wrapGroups(event, groups, context)]);
  return { ...options, hooks: Object.fromEntries(hooks) };
}
