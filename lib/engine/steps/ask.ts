// Who answers when a call needs approval: PermissionRequest hooks, `canUseTool`, the user or auto mode's classifier.
import { applyPermissionUpdates, judgeApprovedRewrite, permissionSuggestions } from '../permissions';
import { followRefusal } from '../surface/user';
import { toolError } from '../tool-error';
import { sentence } from '../words';
import { type Approval, type Attempt, fireOnCall, refuse, rewritten, whatHooksDid } from './attempt';
import { startCanUseTool } from './can-use-tool';
import type { Fired } from './fire';
import type { PlacedCause, StepLog } from './step-log';

export interface Question {
  why: PlacedCause;
  /** The reason that a hook gave for asking. */
  text?: string;
}

export async function ask(attempt: Attempt, question: Question): Promise<Approval> {
  const { log, call } = attempt;
  const { permissions, canUseTool } = log.session;
  const suggestions = permissionSuggestions(call, permissions);
  // The runtime asks the program at the same moment as the hooks.
  const program =
    canUseTool && !permissions.policy.neverAsks
      ? startCanUseTool(attempt, canUseTool, { suggestions, decisionReason: question.text })
      : undefined;
  if (program && question.text) log.user.push({ label: 'Question', text: question.text, hookId: question.why.hookId });

  const hooks = attempt.alone
    ? undefined
    : await fireOnCall(attempt, 'PermissionRequest', { permission_suggestions: suggestions }, program);
  if (hooks?.decision && hooks.cause) {
    const cause = log.place(hooks.cause);
    const halt = hooks.halt && log.place(hooks.halt);
    program?.withdraw(hooks);
    if (hooks.decision !== 'deny') return approvedByHook(attempt, hooks, cause);
    log.halt = halt;
    return { outcome: 'blocked', cause, call, interrupts: halt !== undefined };
  }
  if (permissions.policy.neverAsks) return refuseUnasked(attempt, question);
  return (await program?.follow(hooks)) ?? followRefusal(attempt, askUser(attempt, question));
}

function approvedByHook(attempt: Attempt, hooks: Fired, cause: PlacedCause): Approval {
  const { session } = attempt.log;
  const approved = rewritten(attempt, hooks);
  const objection = hooks.rewrite && judgeApprovedRewrite(approved.call, session.permissions);
  if (objection) return refuse(approved, { ...objection, behavior: 'deny' });
  if (hooks.permissionUpdates)
    session.permissions = applyPermissionUpdates(session.permissions, hooks.permissionUpdates);
  return { outcome: 'proceeded', cause, call: approved.call };
}

function refuseUnasked(attempt: Attempt, { why, text }: Question): Approval {
  const reason = 'the call needs approval, and `denyInsteadOfPrompting` refuses it instead of asking';
  const message = `Permission for this tool use was denied. ${text ?? 'It requires approval.'}`;
  if (text) attempt.log.user.push({ label: 'Notice', text, hookId: why.hookId });
  return refuse(attempt, { behavior: 'deny', by: 'rule', reason, message });
}

function askUser({ log, call }: Attempt, { why, text }: Question): Approval {
  const allows = logAnswer(log, 'User', 'The user is asked, and says');
  log.asked = true;
  log.user.push({ label: 'Question', text: text ?? `Allow ${call.tool}?`, ...(text && { hookId: why.hookId }) });
  if (!allows) log.model.push(toolError('The user said no.'));

  const said = `and the user said ${allows ? 'yes' : 'no'}`;
  const cause = why.hookId
    ? { text: `${why.text}, ${said}`, detail: why.detail, phase: why.phase }
    : log.place({ text: `${whatHooksDid(log)}, ${said}`, detail: sentence(why.text), quirk: why.quirk });
  return { outcome: allows ? 'proceeded' : 'blocked', cause, call };
}

/** Nobody can foretell auto mode's classifier, so the step's `answer` stands for its verdict. */
export async function classify(attempt: Attempt): Promise<Approval> {
  const { log, call, toolUseId } = attempt;
  const allows = logAnswer(log, 'Classifier', "The step's `answer` stands for the classifier, and is");
  const text = `auto mode's classifier is taken to ${allows ? 'agree' : 'refuse'}`;
  const cause = log.place({
    text,
    detail: "A model decides this in the real runtime. Here the step's `answer` stands for it.",
  });
  if (allows) return { outcome: 'proceeded', cause, call };
  log.model.push(toolError('Permission for this action was denied by the auto mode classifier.'));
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
