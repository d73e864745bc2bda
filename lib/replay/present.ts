// What the present hooks and rules make of a step.
import type { RegisteredHook } from '../config/listing';
import { stepName } from '../engine/job';
import { readReply } from '../engine/read/read-reply';
import { type CaseTrace, type HookPhase, hookPhases, type Outcome, type StepTrace } from '../engine/trace';
import { isObject, type JsonObject } from '../protocol/json';
import { withPlaceholders } from '../scenario/suggest';

/** The hook, rule or mode behind a verdict. */
export interface Decider {
  kind: 'hook' | 'rule' | 'mode' | 'user';
  name: string;
  /** What it said, with placeholders for the run's folders. */
  reason?: string;
}

export interface Present {
  outcome: Outcome;
  asked: boolean;
  /** Why there is no verdict, where the outcome is `unknown`. */
  why?: string;
  refuser?: Decider;
  /** A hook or an `ask` rule. A question that only the mode raises has none. */
  asker?: Decider & { isCallback?: boolean };
  approver?: Decider;
  rewriter?: Decider & { input: JsonObject };
  halter?: Decider;
  /** Hooks that would have had a say, had they a mock. */
  unmocked: string[];
  assumed: string[];
}

export const noVerdict = (why: string): Present => ({
  outcome: 'unknown',
  asked: false,
  why,
  unmocked: [],
  assumed: [],
});

function hookDecider(
  phases: HookPhase[],
  hookId: string | undefined,
): (Decider & { hook: RegisteredHook }) | undefined {
  const phase = phases.find(({ runs }) => runs.some(({ hook }) => hook.id === hookId));
  const run = phase?.runs.find(({ hook }) => hook.id === hookId);
  if (!phase || !run) return undefined;
  const { block, halt, specific } = readReply(run, phase.event);
  const reason =
    block?.own ||
    specific.permissionDecisionReason ||
    (specific.decision?.behavior === 'deny' && specific.decision.message) ||
    halt?.reason;
  return { kind: 'hook', name: run.hook.name, reason: (reason || run.failure?.message)?.trim(), hook: run.hook };
}

function decidersOf(step: StepTrace): Pick<Present, 'refuser' | 'asker' | 'approver' | 'rewriter' | 'halter'> {
  const phases = hookPhases(step);
  const named = (hookId?: string): Decider | undefined => {
    const found = hookDecider(phases, hookId);
    return found && { kind: 'hook', name: found.name, reason: found.reason };
  };
  const deciding = (tone: HookPhase['tone']) =>
    phases
      .filter((phase) => phase.tone === tone)
      .flatMap(({ effects }) => effects.filter(({ fate }) => fate === 'decides'))[0]?.hookId;
  const rules = step.phases.findLast((phase) => phase.kind === 'permission');
  const rule: Decider | undefined = rules?.rule && { kind: 'rule', name: rules.rule.text };
  const byMode: Decider | undefined = rules && { kind: 'mode', name: rules.mode, reason: rules.summary };
  const byRules = rules?.behavior === 'deny' ? (rule ?? byMode) : undefined;
  const isStopped = step.outcome === 'blocked' || step.outcome === 'deferred';
  const asking = hookDecider(phases, deciding('ask'));
  const { rewrite } = phases.findLast((phase) => phase.rewrite?.of === 'input') ?? {};
  const rewriter = rewrite && !isSame(rewrite.before, rewrite.after) ? named(rewrite.hookId) : undefined;
  const asker = asking
    ? { ...(named(asking.hook.id) as Decider), isCallback: asking.hook.handler.type === 'callback' }
    : undefined;
  return {
    refuser: isStopped
      ? (byRules ?? named(step.verdict.hookId) ?? { kind: 'user', name: step.asked ? 'the user' : 'the classifier' })
      : undefined,
    asker: step.asked ? (asker ?? (rules?.behavior === 'ask' ? rule : undefined)) : undefined,
    approver: step.asked || isStopped ? undefined : (named(deciding('pass')) ?? rule),
    rewriter: rewriter && !isStopped && isObject(rewrite?.after) ? { ...rewriter, input: rewrite.after } : undefined,
    halter: step.halted && !isStopped ? named(step.verdict.hookId) : undefined,
  };
}

export function isSame(a: unknown, b: unknown): boolean {
  const sorted = (_: string, part: unknown) =>
    isObject(part) ? Object.fromEntries(Object.entries(part).sort(([x], [y]) => (x < y ? -1 : 1))) : part;
  return JSON.stringify(a, sorted) === JSON.stringify(b, sorted);
}

export function presentOf(step: StepTrace, { folders }: Pick<CaseTrace, 'folders'>): Present {
  const phases = hookPhases(step);
  const isRuled = step.phases.some((phase) => phase.kind === 'permission' && phase.rule);
  const { cause, detail } = step.verdict;
  // A tool or a skill that is not there today turns the call down, which says nothing about the hooks.
  const isTurnedDown = step.outcome === 'blocked' && !isRuled && phases.every(({ event }) => event === 'PostToolBatch');
  if (isTurnedDown && stepName(step.step) === 'Skill')
    return noVerdict('Claude could not load the skill today, as happens with a personal one');
  if (isTurnedDown || step.outcome === 'unknown')
    return noVerdict(withPlaceholders([cause, detail].filter(Boolean).join(': '), folders));
  const unmocked = phases
    .flatMap(({ matches }) => matches)
    .flatMap(({ group, skipped }) =>
      group.hooks.filter(({ id }) => skipped.some(({ hookId, cause }) => hookId === id && cause === 'no-mock')),
    )
    .map(({ name }) => name);
  const { outcome, asked, assumed = [] } = step;
  return { outcome, asked, unmocked, assumed, ...withPlaceholders(decidersOf(step), folders) };
}
