// Stop and SubagentStop, with what the runtime remembers from one to the next.
import type { JsonObject } from '../../protocol/json';
import type { HookEvent } from '../../protocol/names';
import { commandOf } from '../read/answer';
import { sessionVariable } from '../run/hook-env';
import { type Conversation, conversationOf, type Session } from '../session';
import { sentence } from '../words';
import { type Fired, fire } from './fire';
import type { StepLog } from './step-log';

const DEFAULT_LIMIT = 8;

export type StopEvent = 'Stop' | 'SubagentStop';

export const isStopEvent = (event: HookEvent): event is StopEvent => event === 'Stop' || event === 'SubagentStop';

/** How often in a row hooks may keep an agent going. 0 lifts the limit. */
function blockLimit(session: Session): number {
  const written = sessionVariable(session, 'CLAUDE_CODE_STOP_HOOK_BLOCK_CAP');
  const limit = Number.parseInt(written ?? '', 10);
  if (Number.isNaN(limit)) return DEFAULT_LIMIT;
  return limit > 0 ? limit : Number.POSITIVE_INFINITY;
}

export function endTurn(conversation: Conversation): void {
  Object.assign(conversation, { stopHookActive: false, blockedStops: 0 });
}

/** The agent has said its last words, and they are in its transcript. */
export async function fireStop(log: StepLog, event: StopEvent, fields: JsonObject): Promise<Fired> {
  const conversation = conversationOf(log.session, event === 'SubagentStop');
  const fired = await fire(log, event, { stop_hook_active: conversation.stopHookActive, ...fields });
  const { phase, told, decision } = fired;
  if (phase.runs.length > 0)
    conversation.transcript.stopHooks(
      phase.runs.map(commandOf),
      told.map(({ text }) => text),
    );
  const limit = blockLimit(log.session);
  if (decision === 'deny' && ++conversation.blockedStops <= limit) {
    conversation.stopHookActive = true;
    return fired;
  }
  endTurn(conversation);
  return decision === 'deny' ? overrule(log, fired, limit) : fired;
}

function overrule(log: StepLog, fired: Fired, limit: number): Fired {
  const { phase } = fired;
  const quirk = 'stop-loop-limit';
  const text = `hooks have blocked ${limit + 1} times in a row, so the runtime overrules them`;
  const cause = { text, quirk, hookId: fired.cause?.hookId } as const;
  Object.assign(phase, { tone: 'warn', summary: sentence(text), quirk });
  for (const effect of phase.effects.filter(({ fate }) => fate === 'decides'))
    Object.assign(effect, { fate: 'overruled', reason: `The runtime allows ${limit} blocks in a row`, quirk });
  log.failedGuards.unshift(log.place(cause));
  if (phase.event === 'Stop')
    log.user.push({ label: 'Notice', text: `A hook blocked the turn from ending ${limit + 1} consecutive times.` });
  return { ...fired, decision: undefined, cause };
}
