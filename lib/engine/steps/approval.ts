// The way from a tool call to a yes or no: PreToolUse, rules and mode, PermissionRequest, the user.
import type { JsonObject } from '../../protocol/json';
import type { HookEvent } from '../../protocol/names';
import type { Cause } from '../combine/round';
import {
  applyPermissionUpdates,
  decidePermission,
  denyBeforeHooks,
  judgeApprovedRewrite,
  permissionSuggestions,
} from '../permissions';
import type { PermissionDecision, ToolCall } from '../permissions/types';
import { sentence } from '../words';
import { type Fired, fire } from './fire';
import type { PlacedCause, StepLog } from './step-log';

export const RULES = 'Rules and mode';

export interface Approval {
  outcome: 'proceeded' | 'blocked' | 'deferred';
  cause: PlacedCause;
  /** With every rewrite applied. */
  call: ToolCall;
  /** The tool starts, but finds a rule against it and fails with this text. */
  failsWith?: string;
}

export interface Attempt {
  log: StepLog;
  call: ToolCall;
  toolUseId: string;
  /** Further fields for the payloads. */
  fields?: JsonObject;
  /** The step is about PreToolUse alone, so no other event fires. */
  alone?: boolean;
}

export function fireOnCall(attempt: Attempt, event: HookEvent, more: JsonObject): Promise<Fired> {
  const { log, call, fields } = attempt;
  return fire(log, event, { ...fields, tool_name: call.tool, tool_input: call.input, ...more });
}

export async function approve(attempt: Attempt): Promise<Approval> {
  const { log, toolUseId } = attempt;
  const { permissions } = log.session;
  const early = denyBeforeHooks(attempt.call, permissions);
  if (early) {
    log.skip('PreToolUse', 'Never fires: the rule refuses the call before any hook sees it.');
    return refuse(attempt, early);
  }

  const hooks = await fireOnCall(attempt, 'PreToolUse', { tool_use_id: toolUseId });
  const halt = hooks.halt && log.place(hooks.halt);
  const hookCause = hooks.cause && log.place(hooks.cause);
  const judged = rewritten(attempt, hooks);
  const { call } = judged;
  if (hookCause && hooks.decision === 'defer') {
    if (!call.agent) return { outcome: 'deferred', cause: hookCause, call };
    log.halt = { ...hookCause, quirk: 'subagent-cannot-defer' };
    return { outcome: 'blocked', cause: log.halt, call };
  }
  if (hookCause && hooks.decision === 'deny') {
    log.halt = halt;
    return { outcome: 'blocked', cause: hookCause, call };
  }

  const hookDecision = hooks.decision === 'allow' || hooks.decision === 'ask' ? hooks.decision : undefined;
  const refusedRewrite = hooks.rewrite && denyBeforeHooks(call, permissions);
  const decision = refusedRewrite ?? decidePermission(call, permissions, hookDecision);
  const approval = await follow(judged, decision, hooks, hookCause);
  // A refusal by the user, a rule or the mode cancels `continue: false`. One that a hook brought about does not.
  if (approval.outcome === 'proceeded' || approval.cause.hookId || refusedRewrite) log.halt ??= halt;
  return { ...approval, failsWith: decision.failsWith };
}

function rewritten(attempt: Attempt, { rewrite }: Fired): Attempt {
  return rewrite ? { ...attempt, call: { ...attempt.call, input: rewrite.after as JsonObject } } : attempt;
}

async function follow(
  attempt: Attempt,
  decision: PermissionDecision,
  hooks: Fired,
  hookCause?: PlacedCause,
): Promise<Approval> {
  if (decision.behavior === 'deny') return refuse(attempt, decision);
  const { log, call } = attempt;
  const rulesCause = logRules(log, decision);
  if (decision.behavior === 'classifier') return classify(attempt);

  const byHook = decision.by === 'hook' ? hookCause : undefined;
  if (decision.behavior === 'ask') return ask(attempt, byHook ?? rulesCause, byHook && hooks.question);
  if (!attempt.alone) log.skip('PermissionRequest', 'Fires only when the user would be asked.');
  const cause = byHook ?? { ...rulesCause, text: `${whatHooksDid(log)}, and ${rulesCause.text}` };
  return { outcome: 'proceeded', cause, call };
}

function whatHooksDid({ phases }: StepLog): string {
  const fired = phases.filter((phase) => phase.kind === 'hooks');
  if (fired.some(({ rewrite }) => rewrite)) return 'a hook rewrote the input';
  return fired.some(({ runs }) => runs.length > 0) ? 'no hook objected' : 'no hook checked it';
}

function logRules(log: StepLog, { behavior, reason, rule, quirk, assumed }: PermissionDecision): PlacedCause {
  log.assume(assumed);
  log.phases.push({
    kind: 'permission',
    label: RULES,
    tone: ({ allow: 'pass', ask: 'ask', classifier: 'ask', deny: 'block' } as const)[behavior],
    summary: sentence(reason),
    mode: log.session.permissions.mode,
    behavior,
    ...(rule && { rule }),
    ...(quirk && { quirk }),
  });
  return log.place({ text: reason, quirk });
}

function refuse({ log, call }: Attempt, decision: PermissionDecision): Approval {
  log.model.push({ label: 'Tool error', text: decision.message ?? `Permission to use ${call.tool} has been denied.` });
  return { outcome: 'blocked', cause: logRules(log, decision), call };
}

async function ask(attempt: Attempt, why: PlacedCause, question: string | undefined): Promise<Approval> {
  const { log, call } = attempt;
  const { session } = log;
  if (attempt.alone) return askUser(attempt, why, question);

  const suggestions = permissionSuggestions(call, session.permissions);
  const hooks = await fireOnCall(attempt, 'PermissionRequest', { permission_suggestions: suggestions });
  if (!hooks.decision || !hooks.cause) return askUser(attempt, why, question);

  const cause = log.place(hooks.cause);
  if (hooks.decision === 'deny') {
    log.halt = hooks.halt && log.place(hooks.halt);
    return { outcome: 'blocked', cause, call };
  }
  const approved = rewritten(attempt, hooks);
  const objection = hooks.rewrite && judgeApprovedRewrite(approved.call, session.permissions);
  if (objection) return refuse(approved, { ...objection, behavior: 'deny' });
  if (hooks.permissionUpdates)
    session.permissions = applyPermissionUpdates(session.permissions, hooks.permissionUpdates);
  return { outcome: 'proceeded', cause, call: approved.call };
}

function refuseUnasked(attempt: Attempt, why: PlacedCause, question: string | undefined): Approval {
  const reason = 'the call needs approval, and `denyInsteadOfPrompting` refuses it instead of asking';
  const message = `Permission for this tool use was denied. ${question ?? 'It requires approval.'}`;
  if (question) attempt.log.user.push({ label: 'Notice', text: question, hookId: why.hookId });
  return refuse(attempt, { behavior: 'deny', by: 'rule', reason, message });
}

function askUser(attempt: Attempt, why: PlacedCause, question: string | undefined): Approval {
  const { log, call } = attempt;
  if (log.session.permissions.policy.neverAsks) return refuseUnasked(attempt, why, question);
  const allows = logAnswer(log, 'User', 'The user is asked, and says');
  log.asked = true;
  log.user.push({
    label: 'Question',
    text: question ?? `Allow ${call.tool}?`,
    ...(question && { hookId: why.hookId }),
  });
  if (!allows) log.model.push({ label: 'Tool error', text: 'The user said no.' });

  const answer = allows ? 'yes' : 'no';
  const cause: Cause = why.hookId
    ? { text: `${why.text}, and the user said ${answer}`, detail: why.detail }
    : {
        text: `${whatHooksDid(log)}, and the user said ${answer}`,
        detail: sentence(why.text),
        quirk: why.quirk,
      };
  return {
    outcome: allows ? 'proceeded' : 'blocked',
    cause: { ...cause, phase: why.hookId ? why.phase : log.phases.length - 1 },
    call,
  };
}

/** Nobody can foretell auto mode's classifier, so the step's `answer` stands for its verdict. */
async function classify(attempt: Attempt): Promise<Approval> {
  const { log, call, toolUseId } = attempt;
  const allows = logAnswer(log, 'Classifier', "The step's `answer` stands for the classifier, and is");
  const text = `auto mode's classifier is taken to ${allows ? 'agree' : 'refuse'}`;
  const cause = log.place({
    text,
    detail: "A model decides this in the real runtime. Here the step's `answer` stands for it.",
  });
  if (allows) return { outcome: 'proceeded', cause, call };
  log.model.push({ label: 'Tool error', text: 'Permission for this action was denied by the auto mode classifier.' });
  if (!attempt.alone) await fireOnCall(attempt, 'PermissionDenied', { tool_use_id: toolUseId });
  return { outcome: 'blocked', cause, call };
}

function logAnswer(log: StepLog, label: string, prelude: string): boolean {
  const { answer = 'allow' } = log.step;
  const allows = answer === 'allow';
  log.phases.push({
    kind: 'user',
    label,
    answer,
    tone: allows ? 'pass' : 'block',
    summary: `${prelude} ${allows ? 'yes' : 'no'}.`,
  });
  return allows;
}
