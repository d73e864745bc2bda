// The way from a tool call to a yes or no: PreToolUse, then rules and mode, then whoever is asked.
import { decidePermission, denyBeforeHooks } from '../permissions';
import type { PermissionDecision } from '../permissions/types';
import { ask, classify } from './ask';
import { type Approval, type Attempt, fireOnCall, logRules, refuse, rewritten, whatHooksDid } from './attempt';
import type { Fired } from './fire';
import { refuseRewrite } from './input-checks';
import type { PlacedCause } from './step-log';

export async function approve(attempt: Attempt): Promise<Approval> {
  const { log, toolUseId } = attempt;
  const { permissions } = log.session;
  const early = denyBeforeHooks(attempt.call, permissions);
  if (early) {
    log.skipEvent('PreToolUse', 'Never fires: the rule refuses the call before any hook sees it.');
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

  const unfit = hooks.rewrite && refuseRewrite(judged, hooks.rewrite.hookId);
  if (unfit) {
    log.halt = halt;
    return unfit;
  }

  const hookDecision = hooks.decision === 'allow' || hooks.decision === 'ask' ? hooks.decision : undefined;
  const refusedRewrite = hooks.rewrite && denyBeforeHooks(call, permissions);
  const decision = refusedRewrite ?? decidePermission(call, permissions, hookDecision);
  const approval = await follow(judged, decision, hooks, hookCause);
  // A refusal by the user, a rule or the mode cancels `continue: false`. One that a hook brought about does not.
  if (approval.outcome === 'proceeded' || approval.cause.hookId || refusedRewrite) log.halt ??= halt;
  return { failsWith: decision.failsWith, ...approval };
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
  if (decision.behavior === 'ask') return ask(attempt, { why: byHook ?? rulesCause, text: byHook && hooks.question });
  if (!attempt.alone) log.skipEvent('PermissionRequest', 'Fires only when the user would be asked.');
  const cause = byHook ?? { ...rulesCause, text: `${whatHooksDid(log)}, and ${rulesCause.text}` };
  return { outcome: 'proceeded', cause, call };
}
