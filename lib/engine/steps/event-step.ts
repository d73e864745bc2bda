import { EVENTS } from '../../protocol/events';
import { isObject, type JsonObject } from '../../protocol/json';
import { ownInput } from '../../protocol/payloads';
import { currentName, prepareToolInput, responseText } from '../../protocol/tools';
import type { Cause } from '../combine/round';
import type { EventStep } from '../job';
import type { ToolCall } from '../permissions/types';
import type { Session } from '../session';
import { code } from '../words';
import { approve } from './approval';
import type { Ending } from './conclude';
import { readEnvFile } from './env-file';
import { type Fired, fire } from './fire';
import type { StepLog } from './step-log';
import { CALL_WORDS, defaultResponse, runToolCall } from './tool-call';

export async function runEvent(log: StepLog, step: EventStep): Promise<Ending> {
  const { event, input = {} } = step;
  const { policy } = EVENTS[event];
  if (policy !== 'tool-decision' && policy !== 'first-decision') return runAlone(log, step);

  const { tool_name, tool_input, tool_use_id, permission_suggestions: _, ...fields } = { ...ownInput(event), ...input };
  const written = { tool: String(tool_name), input: isObject(tool_input) ? tool_input : {} };
  // A permission request cannot be judged apart from its call.
  if (policy === 'first-decision') return runToolCall(log, written, fields);

  const call = { ...asHooksSeeIt(log.session, written), agent: step.agent };
  const approval = await approve({ log, call, toolUseId: String(tool_use_id), fields, alone: true });
  const { outcome, cause } = approval;
  return {
    outcome,
    word: CALL_WORDS[outcome],
    cause,
    ...(outcome === 'proceeded' && { yields: { toolInput: approval.call.input } }),
  };
}

/** An event's input is the user's to choose, so one that the tool would reject is passed on as it is. */
function asHooksSeeIt({ host }: Session, { tool, input }: ToolCall): ToolCall {
  const prepared = prepareToolInput(currentName(tool), input, host.files);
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
  const { session } = log;
  const { guards, envFile } = EVENTS[step.event];
  const fired = await fire(log, step.event, completeCalls(session, step));
  const { phase, rewrite } = fired;
  const cause = log.place(fired.cause ?? plainCause(fired));
  log.halt = fired.halt && log.place(fired.halt);
  if (fired.asked) return askForm(log);

  const blocked = fired.decision === 'deny';
  if (!blocked && typeof phase.input.command_name === 'string') session.skills.add(phase.input.command_name);
  const env = envFile ? readEnvFile(session) : undefined;
  const result = env ? { ...fired.result, env } : fired.result;
  const anyRan = phase.runs.some((run) => !run.forced);
  return {
    outcome: blocked ? 'blocked' : 'proceeded',
    word: guards?.[blocked ? 'blocked' : 'proceeded'] ?? (anyRan ? 'Done' : 'Nothing ran'),
    cause,
    ...(!guards && !anyRan && { tone: 'neutral' }),
    yields: { ...(result && { result }), ...(rewrite?.of === 'output' && { toolOutput: rewrite.after }) },
  };
}

/** The cause where no hook decided anything. */
function plainCause({ phase }: Fired): Cause {
  const runs = phase.runs.filter((run) => !run.forced);
  const [only] = runs;
  if (!only)
    return {
      text: phase.summary.replace(/^./, (letter) => letter.toLowerCase()).replace(/\.$/, ''),
      quirk: phase.quirk,
    };

  const who = runs.length === 1 ? code(only.hook.name) : `${runs.length} hooks`;
  const partsWith = (fate: string) => [
    ...new Set(phase.effects.filter((effect) => effect.fate === fate).map(({ part }) => code(part))),
  ];
  const [applied, dropped] = [partsWith('applied'), partsWith('dropped')];
  if (applied.length > 0) return { text: `${who} gave ${applied.join(' and ')}` };
  if (dropped.length > 0) return { text: `${who} gave ${dropped.join(' and ')}, which ${phase.event} ignores` };
  return { text: EVENTS[phase.event].guards ? `${who} did not object` : `${who} ran and changed nothing` };
}

function askForm(log: StepLog): Ending {
  const { answer = 'allow' } = log.step;
  const accepts = answer === 'allow';
  const reply = accepts ? 'accepts' : 'declines';
  log.asked = true;
  log.phases.push({
    kind: 'user',
    label: 'User',
    answer,
    tone: accepts ? 'pass' : 'block',
    summary: `The user gets the form, and ${reply}.`,
  });
  const cause = log.place({ text: `no hook answered the form, so the user gets it and ${reply}` });
  return { outcome: accepts ? 'proceeded' : 'blocked', word: accepts ? 'Answered' : 'Refused', cause };
}
