import { EVENTS } from '../../protocol/events';
import { isObject, type JsonObject } from '../../protocol/json';
import { ownInput } from '../../protocol/payloads';
import { currentName, prepareToolInput, responseText } from '../../protocol/tools';
import type { EventStep } from '../job';
import { shellFolders } from '../permissions/paths';
import type { ToolCall } from '../permissions/types';
import { conversationOf, type Session } from '../session';
import { approve } from './approval';
import { isRespelled } from './attempt';
import { runCall } from './batch';
import type { Ending } from './conclude';
import { eventEnding } from './event-ending';
import { fire } from './fire';
import { defaultResponse } from './simulate';
import type { StepLog } from './step-log';
import { fireStop, isStopEvent, type StopEvent } from './stop';
import { CALL_WORDS } from './tool-call';

export async function runEvent(log: StepLog, step: EventStep): Promise<Ending> {
  const { event, input = {} } = step;
  const { policy } = EVENTS[event];
  if (policy !== 'tool-decision' && policy !== 'first-decision') return runAlone(log, step);

  const { tool_name, tool_input, tool_use_id, permission_suggestions: _, ...fields } = { ...ownInput(event), ...input };
  const written = { tool: String(tool_name), input: isObject(tool_input) ? tool_input : {} };
  // A permission request cannot be judged apart from its call.
  if (policy === 'first-decision') return runCall(log, written, fields);

  const call = { ...asHooksSeeIt(log.session, written), agent: step.agent };
  const respelled = isRespelled(call, written.input);
  const approval = await approve({ log, call, respelled, toolUseId: String(tool_use_id), fields, alone: true });
  const { outcome, cause } = approval;
  return {
    outcome,
    word: CALL_WORDS[outcome],
    cause,
    ...(outcome === 'proceeded' && { yields: { toolInput: approval.call.input } }),
  };
}

/** An event's input is the user's to choose, so one that the tool would reject is passed on as it is. */
function asHooksSeeIt(session: Session, { tool, input }: ToolCall): ToolCall {
  const prepared = prepareToolInput(currentName(tool), input, shellFolders(session.permissions));
  return { tool: currentName(tool), input: 'input' in prepared ? prepared.input : input };
}

/** Fills in what follows from the tool calls that an input names. */
function completeCalls(session: Session, { event, input = {} }: EventStep): JsonObject {
  if (Array.isArray(input.tool_calls)) {
    const complete = (call: JsonObject, index: number) => {
      const tool = String(call.tool_name);
      const response = defaultResponse(
        session,
        asHooksSeeIt(session, { tool, input: isObject(call.tool_input) ? call.tool_input : {} }),
      );
      return { tool_use_id: `toolu_0${index + 1}`, tool_response: responseText(tool, response), ...call };
    };
    return {
      ...input,
      tool_calls: input.tool_calls.map((call, index) => (isObject(call) ? complete(call, index) : call)),
    };
  }
  const canned = ownInput(event);
  if (!isObject(input.tool_input)) return input;
  const call = asHooksSeeIt(session, { tool: String(input.tool_name ?? canned.tool_name), input: input.tool_input });
  const response = 'tool_response' in canned && { tool_response: defaultResponse(session, call) };
  return { ...response, ...input, tool_name: call.tool, tool_input: call.input };
}

async function runAlone(log: StepLog, step: EventStep): Promise<Ending> {
  const { event, input = {} } = step;
  if (!isStopEvent(event)) return eventEnding(log, await fire(log, event, completeCalls(log.session, step)));
  addLastWords(log.session, event, input);
  return eventEnding(log, await fireStop(log, event, input));
}

/** The message before a stop is in the transcript. Canned words are not added to a transcript that the scenario gave. */
function addLastWords(session: Session, event: StopEvent, input: JsonObject): void {
  const { transcript } = conversationOf(session, event === 'SubagentStop');
  const words =
    input.last_assistant_message ?? (session.job.transcript ? undefined : ownInput(event).last_assistant_message);
  if (typeof words === 'string' && words !== transcript.lastWords)
    transcript.add({ role: 'assistant', content: words });
}
