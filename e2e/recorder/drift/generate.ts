// Seeded cases that mix events, matchers, kinds of hook, answers, rules, modes and delays.
import { type Step, stepName } from '@/lib/engine/job';
import type { HookEvent, HookKind, PermissionMode } from '@/lib/protocol/names';
import { answerOf } from './answers';
import { Dice } from './dice';
import { PLUGIN_HOOKS, type Plan, type PlannedHook, type PlannedRule, SETTINGS_FILES } from './plan';
import { CALLS, type Call, EVENT_SUBJECTS } from './subjects';

/** Hooks on one event finish at least this far apart, so that the real runtime sees one order. */
export const SPACING_MS = 800;

export const MODES: PermissionMode[] = ['acceptEdits', 'plan', 'dontAsk', 'bypassPermissions'];

/** A callback's timeout on these hangs or crashes the query, which a tool step cannot record. */
const NO_CALLBACK_TIMEOUT: HookEvent[] = ['PermissionRequest', 'PostToolBatch'];

type Draft = Omit<Plan, 'name' | 'trusted'>;

interface Target {
  event: HookEvent;
  subject?: string;
  call?: Call;
  unawaited?: boolean;
  /** Only callbacks and commands. */
  scripted?: boolean;
}

function matcherFor(dice: Dice, subject = 'anything'): string | undefined {
  return dice.weighted([
    [12, undefined],
    [8, subject],
    [2, dice.pick(['*', '', '.*'])],
    [3, dice.pick([`Other|${subject}`, `Other, ${subject}`])],
    [3, dice.pick([`^${subject}$`, `${subject.slice(0, 3)}.*`, `(${subject.slice(1)})`])],
    [3, dice.pick(['Other', subject.toUpperCase(), subject.slice(0, -1), `${subject}(`, `Other ${subject}`])],
  ]);
}

function hookOn(dice: Dice, target: Target, name: string, delayMs: number): PlannedHook {
  const { event, subject, call, unawaited, scripted } = target;
  const kinds: [number, HookKind][] = [
    [16, 'callback'],
    [14, 'command'],
    [4, 'http'],
    [3, 'prompt'],
    [1, 'agent'],
    [2, 'mcp_tool'],
  ];
  const kind = dice.weighted(scripted ? kinds.slice(0, 2) : kinds);
  const isCallback = kind === 'callback';
  const mayTimeOut = delayMs > 0 && !unawaited && !(isCallback && NO_CALLBACK_TIMEOUT.includes(event));
  return {
    name,
    event,
    kind,
    file: dice.pick([...SETTINGS_FILES, PLUGIN_HOOKS]),
    matcher: matcherFor(dice, subject),
    if: call && !isCallback && dice.chance(0.15) ? dice.pick(call.rules) : undefined,
    onFailure: dice.chance(0.15) ? 'block' : undefined,
    continueOnBlock: kind === 'prompt' && dice.chance(0.3) ? true : undefined,
    delayMs,
    answer: { ...answerOf(dice, { name, event, kind, call }), timesOut: mayTimeOut && dice.chance(0.15) },
  };
}

/** The order in which they finish is unrelated to the order in which they are registered. */
export function hooksOn(dice: Dice, target: Target, count: number, earlier = 0): PlannedHook[] {
  const spacing = target.unawaited ? 0 : SPACING_MS;
  const delays = dice.shuffled(Array.from({ length: count }, (_, place) => place * spacing));
  return delays.map((delayMs, index) => hookOn(dice, target, `hook${earlier + index + 1}`, delayMs));
}

export function ruleFor(dice: Dice, call: Call): PlannedRule {
  const behavior = dice.pick(['allow', 'allow', 'ask', 'deny'] as const);
  return { file: dice.pick(SETTINGS_FILES), behavior, rule: dice.pick(call.rules) };
}

/** Whether the turn surely goes on after the call, so that a second one is reached. */
function cannotEndTurn(hooks: PlannedHook[]): boolean {
  const mayEnd = ({ kind, event, answer }: PlannedHook) =>
    kind === 'prompt' || event === 'PostToolBatch' || /continue|defer/.test(JSON.stringify(answer));
  return !hooks.some(mayEnd);
}

/** Hooks must miss the parent's own Agent call, which is no part of the step. */
function inSubagent(plan: Draft, tool: string): Draft {
  const hooks = plan.hooks.filter(({ event }) => event !== 'PostToolBatch').map((hook) => ({ ...hook, matcher: tool }));
  return { ...plan, hooks, steps: plan.steps.map((step) => ({ ...step, agent: 'general-purpose' })) };
}

function toolPlan(dice: Dice): Draft {
  const call = dice.pick(CALLS);
  const counts: [HookEvent, number][] = [
    ['PreToolUse', dice.pick([0, 1, 1, 2, 2, 2, 3, 3])],
    // At most two, which both answer before the recorder's user does.
    ['PermissionRequest', dice.pick([0, 0, 0, 1, 1, 2])],
    [call.step.error ? 'PostToolUseFailure' : 'PostToolUse', dice.pick([0, 0, 0, 1, 1, 2])],
    ['PostToolBatch', dice.pick([0, 0, 0, 0, 0, 1])],
  ];
  const hooks: PlannedHook[] = [];
  for (const [event, count] of counts) {
    hooks.push(...hooksOn(dice, { event, subject: call.step.tool, call }, count, hooks.length));
  }
  const step: Step = { ...call.step, ...(dice.chance(0.2) && { answer: 'deny' }) };
  const permissionMode = dice.chance(0.4) ? dice.pick(MODES) : undefined;
  const rules = Array.from({ length: dice.pick([0, 0, 1, 1, 2]) }, () => ruleFor(dice, call));
  const twice = dice.chance(0.25) && cannotEndTurn(hooks);
  const plan: Draft = { steps: twice ? [step, step] : [step], permissionMode, rules, hooks };
  return dice.chance(0.1) ? inSubagent(plan, call.step.tool) : plan;
}

function eventPlan(dice: Dice): Draft {
  const subject = dice.weighted(EVENT_SUBJECTS);
  const { event, input } = subject;
  return {
    steps: [{ event, input }],
    permissionMode: event === 'PermissionDenied' ? 'auto' : undefined,
    rules: [],
    hooks: hooksOn(dice, subject, dice.pick([1, 2, 2, 3])),
  };
}

/** A case depends on its seed and its number only, so a longer run starts with a shorter one's cases. */
export function generatePlan(seed: number, number: number): Plan {
  const dice = new Dice(`${seed}:${number}`);
  const plan = dice.chance(0.6) ? toolPlan(dice) : eventPlan(dice);
  const [about] = plan.steps.map(stepName);
  return { ...plan, name: `seed ${seed}, case ${number}: ${about}`, trusted: dice.chance(0.5) };
}
