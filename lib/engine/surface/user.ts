// What the user's answers do at a keyboard, beyond what they do through a program.
import { EVENTS } from '../../protocol/events';
import { surfaceRow } from '../../protocol/surfaces';
import type { Approval, Attempt } from '../steps/attempt';
import type { Ending } from '../steps/conclude';
import type { Fired } from '../steps/fire';
import type { StepLog } from '../steps/step-log';

/** Where a no interrupts the turn, the texts that the call's hooks gave are lost with it. */
export function followRefusal({ log, call }: Attempt, approval: Approval): Approval {
  const { refusalInterrupts } = surfaceRow(log.session.job.surface);
  if (approval.outcome !== 'blocked' || !refusalInterrupts || call.agent) return approval;
  const quirk = 'terminal-no-ends-turn';
  log.halt = { ...approval.cause, quirk };

  for (const effect of log.needModel.splice(0)) {
    Object.assign(effect, { fate: 'dropped', reason: 'Lost when the user says no', quirk });
  }
  log.model = log.model.filter(({ hookId }) => !hookId);
  // The question itself is the latest message.
  log.user.splice(log.firstMessage, log.user.length - 1 - log.firstMessage);
  log.user.push({ label: 'Notice', text: 'Interrupted · What should Claude do instead?' });
  return { ...approval, cause: { quirk, ...approval.cause }, interrupts: true };
}

/** A hook has asked the user to confirm what an event guards. `fired` is the log's latest phase. */
export function confirmEvent(log: StepLog, { phase, cause, question = 'Go ahead?' }: Fired): Ending {
  const { answer = 'allow' } = log.step;
  const agrees = answer === 'allow';
  const outcome = agrees ? 'proceeded' : 'blocked';
  const said = agrees ? 'yes' : 'no';
  const placed = log.place({ ...cause, text: `${cause?.text}, and the user said ${said}` });
  log.asked = true;
  log.user.push({ label: 'Question', text: question, hookId: cause?.hookId });
  const summary = `The user is asked, and says ${said}.`;
  log.phases.push({ kind: 'user', label: 'User', answer, tone: agrees ? 'pass' : 'block', summary });
  return { outcome, word: EVENTS[phase.event].guards?.[outcome] ?? 'Done', cause: placed };
}
