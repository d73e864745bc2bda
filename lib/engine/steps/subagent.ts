// The subagent of an Agent call. It makes no calls of its own: it says its words, and says them again when kept going.
import type { JsonObject } from '../../protocol/json';
import { AGENT_ID, MODEL } from '../../protocol/payloads';
import { cannedResponse } from '../../protocol/tools';
import { sessionVariable } from '../run/hook-env';
import { type Conversation, isWholeSession, type Session, startSubagent } from '../session';
import { forksSubagents } from '../surface/background';
import { fire } from './fire';
import type { StepLog } from './step-log';
import { fireStop } from './stop';

/** Ends a loop whose limit the user has lifted. */
const MOST_STOPS = 50;

interface Subagent {
  response: unknown;
  /** Ends one that runs in the background. */
  afterwards?(): Promise<void>;
}

function runsInBackground(session: Session, input: JsonObject, given: unknown): boolean {
  const switchedOff = sessionVariable(session, 'CLAUDE_CODE_DISABLE_BACKGROUND_TASKS');
  return (
    (input.run_in_background !== false || forksSubagents(session)) &&
    typeof (given ?? '') === 'string' &&
    !/^(1|true)$/i.test(switchedOff ?? '')
  );
}

/** `given` is the step's `response`: the subagent's words, or the tool's whole response. */
export async function runSubagent(parent: StepLog, input: JsonObject, given: unknown): Promise<Subagent> {
  const { session } = parent;
  const { prompt, description } = input;
  const words = typeof given === 'string' ? given : 'done';
  const log = parent.part({ ...parent.step, agent: String(input.subagent_type ?? 'general-purpose') });
  const conversation = startSubagent(session, String(prompt));
  const { told } = await fire(log, 'SubagentStart', {});
  log.record.delivered.push(...told);

  if (runsInBackground(session, input, given)) {
    const cure = forksSubagents(session) ? 'In the terminal it always does.' : 'Add `run_in_background: false`.';
    if (given !== undefined)
      log.warn(`No PostToolUse hook sees the subagent's words: it runs in the background. ${cure}`);
    if (isWholeSession(session.job))
      log.assume(['The subagent runs in the background. Hooklab leaves out the further turn that its report starts.']);
    const response = {
      isAsync: true,
      status: 'async_launched',
      agentId: AGENT_ID,
      description,
      resolvedModel: MODEL,
      prompt,
    };
    return { response, afterwards: () => finish(log, conversation, words) };
  }
  await finish(log, conversation, words);
  if (given !== undefined && typeof given !== 'string') return { response: given };
  const canned = cannedResponse('Agent', input, () => undefined) as JsonObject;
  return { response: { ...canned, content: [{ type: 'text', text: words }] } };
}

async function finish(log: StepLog, conversation: Conversation, words: string): Promise<void> {
  log.session.subagent = conversation;
  for (let stops = 0; stops < MOST_STOPS; stops++) {
    conversation.transcript.add({ role: 'assistant', content: words });
    const { decision, told } = await fireStop(log, 'SubagentStop', { last_assistant_message: words });
    if (decision !== 'deny' || log.record.unknown) return;
    log.record.delivered.push(...told);
  }
  log.record.unknown = log.place({
    text: `the subagent is still kept going after ${MOST_STOPS} stops`,
    detail: 'A SubagentStop hook should let it end once `stop_hook_active` is true.',
  });
}
