import { isObject } from '../../protocol/json';
import type { ReplyStep } from '../job';
import { conversationOf } from '../session';
import type { Ending } from '../steps/conclude';
import { eventEnding } from '../steps/event-ending';
import { type Fired, fire } from '../steps/fire';
import { noteHalt } from '../steps/halt';
import type { StepLog } from '../steps/step-log';
import { fireStop } from '../steps/stop';

/** Claude says its words and tries to stop. A subagent's are not shown, and its end is not the turn's. */
export async function runReply(log: StepLog, { reply, input, agent }: ReplyStep): Promise<Ending> {
  const shown = agent ? undefined : await fire(log, 'MessageDisplay', { delta: reply });
  conversationOf(log.session, agent).transcript.add({ role: 'assistant', content: reply });
  const fired = await fireStop(log, agent ? 'SubagentStop' : 'Stop', { last_assistant_message: reply, ...input });
  const ending = eventEnding(log, fired);
  if (!agent) haltIfAsked(log, fired, ending);
  return {
    ...ending,
    endsTurn: !agent && ending.outcome === 'proceeded',
    ...(shown && { yields: { result: shown.result } }),
  };
}

/** `continue: false` ends the turn like any stop, but what the hooks said waits for the next prompt. */
function haltIfAsked(log: StepLog, { phase, cause }: Fired, ending: Ending): void {
  const halter = phase.runs.find(({ hook }) => hook.id === cause?.hookId);
  if (ending.outcome !== 'proceeded' || halter?.output?.continue !== false) return;
  log.halt = ending.cause;
  noteHalt(log);
  for (const { hook, output } of phase.runs) {
    const context = isObject(output?.hookSpecificOutput) && output.hookSpecificOutput.additionalContext;
    if (context)
      log.model.push({ label: 'Context', text: `Stop hook additional context: ${context}`, hookId: hook.id });
  }
}
