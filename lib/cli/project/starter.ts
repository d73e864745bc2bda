import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { HookGroup, RegisteredHook } from '../../config/types';
import type { Runner } from '../../engine/host';
import type { EventStep, Mocks } from '../../engine/job';
import { isNamed } from '../../engine/run/inject';
import { startedRuns } from '../../engine/trace';
import type { TraceConfig } from '../../engine/trace-config';
import { isWithin } from '../../hosts/node/paths';
import { isObject } from '../../protocol/json';
import { toJob } from '../../scenario/jobs';
import { entryFor } from '../../scenario/suggest';
import type { Expectation, Scenario, ScenarioCase, Setup } from '../../scenario/types';
import { place } from '../text';
import { readMarketplace } from './marketplace';
import { noHooksSentences } from './no-hooks';
import { defaultRoot } from './root';
import { DEFAULT_STEP, fittingSteps } from './sample-step';
import { loadProject } from './setup';

const MOST_TRIES = 8;
/** What shells and interpreters say when they exit with 2, the code that blocks. */
const BROKEN_SCRIPT = "/syntax error|can't open|cannot open|failed to spawn/i";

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

/** A hook on PostToolUse finds the file that the tool has written. */
function filesFor({ event, input }: EventStep, root: string): Setup['files'] {
  const path = isObject(input?.tool_input) && input.tool_input.file_path;
  const name = typeof path === 'string' && path.replace('{{project}}/', '');
  if (event !== 'PostToolUse' || !name || /^[/~{]/.test(name) || existsSync(join(root, name))) return undefined;
  return { [name]: /\.[jt]s$/.test(name) ? 'export const answer = 42;\n' : '' };
}

/** After a tool has run, and on events that cannot be blocked, a syntax error's exit code 2 changes no outcome. */
function exitCodesFor(started: RegisteredHook[]): Expectation['answers'] {
  const commands = started.filter(({ handler }) => handler.type === 'command');
  const isAwaited = ({ handler }: RegisteredHook) =>
    handler.type === 'command' && !handler.async && !handler.asyncRewake;
  const entries = commands.filter(isAwaited).map(entryFor);
  const own = entries.filter((entry) => commands.every((hook) => isAwaited(hook) || !isNamed(hook, entry)));
  return own.length > 0 ? Object.fromEntries(own.map((entry) => [entry, { exitCode: 0 }])) : undefined;
}

/** The event is harmless, so a block means a broken hook. One made to fit an `if` may well be refused on purpose. */
function expectationFor(started: RegisteredHook[]): Expectation {
  const verdict = started.some((hook) => hook.if)
    ? { model: { notMatches: [BROKEN_SCRIPT] } }
    : { outcome: 'proceeded' as const, answers: exitCodesFor(started) };
  return { ...verdict, hooks: started.map(entryFor), failures: [] };
}

function caseName(step: EventStep, group: HookGroup, { name, origin, if: condition }: RegisteredHook): string {
  const subject = condition ?? step.input?.tool_name ?? group.matcher;
  const owner = origin.source === 'plugin' ? `${origin.name}: ` : '';
  return `${owner}${step.event}${subject ? ` (${subject})` : ''} starts ${name || 'its callback'}`;
}

/** One case for each hook of `groups` that no earlier case starts, and a note on each for which no event was found. */
async function casesFor(groups: HookGroup[], setup: Setup & { root: string }, config: TraceConfig, runner: Runner) {
  const cases: ScenarioCase[] = [];
  const notes: string[] = [];
  const reached = new Map<string, RegisteredHook>();
  for (const group of groups) {
    const keyOf = (hook: RegisteredHook) =>
      `${group.event} ${hook.if} ${hook.handler.type === 'callback' ? hook.name : hook.signature}`;
    const isReached = (hook: RegisteredHook) => reached.has(keyOf(hook));
    const inAgent = group.origin.source === 'agent' && { agent: group.origin.name };
    for (const fitting of fittingSteps(group).slice(0, MOST_TRIES)) {
      const step = { ...fitting, ...inAgent };
      if (group.hooks.every(isReached)) break;
      const started = await hooksStarted(step, setup, config, runner);
      const target = group.hooks.find((hook) => !isReached(hook) && started.some(({ id }) => id === hook.id));
      if (!target) continue;
      const name = caseName(step, group, target);
      cases.push({ name, files: filesFor(step, setup.root), ...step, expect: expectationFor(started) });
      for (const hook of started) reached.set(keyOf(hook), hook);
    }
    for (const { name, origin } of group.hooks.filter((hook) => !isReached(hook))) {
      notes.push(`No event was found that starts ${name} (${place(origin.location)}), so it has no case.`);
    }
  }
  return { cases, notes, hooks: [...reached.values()] };
}

/** People install a marketplace's plugins one by one, so each is tried without the others. */
async function casesByPlugin(setup: Setup & { root: string }, config: TraceConfig, runner: Runner) {
  const folders = (setup.plugins ?? []).toSorted((a, b) => b.length - a.length);
  const ownerOf = ({ origin }: HookGroup) => {
    const path = resolve(setup.root, origin.location?.file ?? '.claude');
    const isProjects = origin.source === 'sdk' || isWithin(join(setup.root, '.claude'), path);
    return isProjects ? undefined : folders.find((folder) => isWithin(resolve(setup.root, folder), path));
  };
  const parts = [];
  for (const folder of new Set(config.groups.map(ownerOf))) {
    const own = { ...setup, plugins: folder === undefined ? undefined : [folder] };
    const loaded = (await loadProject(own, runner)).config;
    const part = await casesFor(
      loaded.groups.filter((group) => ownerOf(group) === folder),
      own,
      loaded,
      runner,
    );
    parts.push({ ...part, cases: part.cases.map(({ name, ...rest }) => ({ name, plugins: own.plugins, ...rest })) });
  }
  return parts;
}

export async function starterScenario(root: string, setup: Setup, config: TraceConfig, runner: Runner) {
  const isMany = (setup.plugins?.length ?? 0) > 1;
  const parts = isMany
    ? await casesByPlugin({ ...setup, root }, config, runner)
    : [await casesFor(config.groups, { ...setup, root }, config, runner)];
  const cases = parts.flatMap((part): ScenarioCase[] => part.cases);
  if (cases.length === 0)
    cases.push({
      name: 'running the tests is not blocked',
      ...DEFAULT_STEP,
      expect: { outcome: 'proceeded', failures: [] },
    });
  const scenario: Scenario = {
    version: 1,
    name: basename(root),
    root: defaultRoot(root) === root ? undefined : '.',
    // Hooks write logs and format files, which must not touch the project on a first run.
    copy: true,
    ...setup,
    ...(isMany && { plugins: undefined }),
    mocks: mocksFor(parts.flatMap((part) => part.hooks)),
    cases,
  };
  const notes = [
    ...readMarketplace(root).notes,
    ...parts.flatMap((part) => part.notes),
    ...(config.groups.length === 0 ? noHooksSentences(root, setup) : []),
  ];
  return { scenario, notes };
}
