import type { ReplyStep } from '../job';
import { conversationOf } from '../session';
import type { Ending } from '../steps/conclude';
import { eventEnding } from '../steps/event-ending';
import { fire } from '../steps/fire';
import type { StepLog } from '../steps/step-log';
import { fireStop } from '../steps/stop';

/** Claude says its words and tries to stop. A subagent's are not shown, and its end is not the turn's. */
export async function runReply(log: StepLog, { reply, input, agent }: ReplyStep): Promise<Ending> {
  const shown = agent ? undefined : await fire(log, 'MessageDisplay', { delta: reply });
  conversationOf(log.session, agent).transcript.add({ role: 'assistant', content: reply });
  const fired = await fireStop(log, agent ? 'SubagentStop' : 'Stop', { last_assistant_message: reply, ...input });
  const ending = eventEnding(log, fired);
  return {
    ...ending,
    endsTurn: !agent && ending.outcome === 'proceeded',
    ...(shown && { yields: { result: shown.result } }),
  };
}
