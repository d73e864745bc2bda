import { basename } from 'node:path';
import type { HookGroup, RegisteredHook } from '../../config/types';
import type { Runner } from '../../engine/host';
import type { EventStep, Mocks } from '../../engine/job';
import { startedRuns } from '../../engine/trace';
import type { TraceConfig } from '../../engine/trace-config';
import { toJob } from '../../scenario/jobs';
import { entryFor } from '../../scenario/suggest';
import type { Scenario, ScenarioCase, Setup } from '../../scenario/types';
import { place } from '../text';
import { defaultRoot } from './root';
import { DEFAULT_STEP, fittingSteps } from './sample-step';

const MOST_TRIES = 8;

/** Agreeing answers for the hooks that would otherwise have none. */
function mocksFor(hooks: RegisteredHook[]): Mocks | undefined {
  const handlers = hooks.map(({ handler }) => handler);
  const mocks = {
    http: handlers.flatMap((handler) => (handler.type === 'http' ? { url: handler.url, body: {} } : [])),
    model: handlers.some((handler) => 'prompt' in handler) ? [{ when: '', reply: { ok: true } }] : [],
    mcp: handlers.flatMap((handler) =>
      handler.type === 'mcp_tool' ? { server: handler.server, tool: handler.tool } : [],
    ),
  };
  const given = Object.entries(mocks).filter(([, list]) => list.length > 0);
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}

/** The hooks that a step starts. Each is made to look missing, so that none really runs. */
async function hooksStarted(
  step: EventStep,
  setup: Setup,
  config: TraceConfig,
  runner: Runner,
): Promise<RegisteredHook[]> {
  const inject = config.groups.flatMap(({ hooks }) => hooks.map(({ id }) => ({ hook: id, fault: 'missing' as const })));
  const trace = await runner.run(toJob(setup, [{ ...step, inject }]));
  return trace.steps.flatMap(startedRuns).map(({ hook }) => hook);
}

function caseFor(step: EventStep, group: HookGroup, target: RegisteredHook, started: RegisteredHook[]): ScenarioCase {
  const hooks = started.map(entryFor);
  const subject = step.input?.tool_name ?? group.matcher;
  const name = `${step.event}${subject ? ` (${subject})` : ''} starts ${target.name || 'its callback'}`;
  return { name, ...step, expect: { hooks } };
}

/** One case for each hook that no earlier case starts, and a note on each hook for which no event was found. */
export async function starterScenario(root: string, setup: Setup, config: TraceConfig, runner: Runner) {
  const cases: ScenarioCase[] = [];
  const notes: string[] = [];
  const reached = new Map<string, RegisteredHook>();
  for (const group of config.groups) {
    const isReached = (hook: RegisteredHook) => reached.has(`${group.event} ${hook.signature || hook.id}`);
    for (const step of fittingSteps(group).slice(0, MOST_TRIES)) {
      if (group.hooks.every(isReached)) break;
      const started = await hooksStarted(step, { ...setup, root }, config, runner);
      const target = group.hooks.find((hook) => !isReached(hook) && started.some(({ id }) => id === hook.id));
      if (!target) continue;
      cases.push(caseFor(step, group, target, started));
      for (const hook of started) reached.set(`${group.event} ${hook.signature || hook.id}`, hook);
    }
    for (const { name, origin } of group.hooks.filter((hook) => !isReached(hook))) {
      notes.push(`No event was found that starts ${name} (${place(origin.location)}), so it has no case.`);
    }
  }
  if (config.groups.length === 0)
    notes.push('No hooks were found. For SDK callbacks, name their module with --callbacks.');
  if (cases.length === 0)
    cases.push({ name: 'running the tests is not blocked', ...DEFAULT_STEP, expect: { outcome: 'proceeded' } });
  const ownRoot = defaultRoot(root) === root ? undefined : '.';
  const scenario: Scenario = {
    version: 1,
    name: basename(root),
    root: ownRoot,
    ...setup,
    mocks: mocksFor([...reached.values()]),
    cases,
  };
  return { scenario, notes };
}
