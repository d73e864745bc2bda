// Reads from a conversation's journal how each step went.
import { toolUses } from '../../../engine/job';
import type { JsonObject } from '../../../protocol/json';
import type { Entry, Observation, ObservedCall } from '../../types';
import { proceededIf } from '../driver';
import { blocksOf, isRequest, wasAsked } from '../journal';
import { callId, isWholeSession, type SpokenStep } from '../moves';
import { asText } from '../servers';

const isMark = ({ kind }: Entry) => kind === 'step' || kind === 'gap' || kind === 'close';
const endedBy = (entries: Entry[], reason: string) =>
  entries.some(({ message }) => message?.terminal_reason === reason);
const wentOn = (entries: Entry[]) => entries.some((entry) => isRequest(entry) && !entry.subagent);

/** Each reached step's part of the journal. A whole session's start and end count in its first and last. */
function stretches(log: Entry[], isWhole: boolean): Entry[][] {
  const marks = log.flatMap((entry, at) => (isMark(entry) ? [{ kind: entry.kind, at }] : []));
  const parts = marks.map(({ kind, at }, index) => ({ kind, entries: log.slice(at + 1, marks[index + 1]?.at) }));
  const found = parts.filter(({ kind }) => kind === 'step').map(({ entries }) => entries);
  if (!isWhole) return found;
  found[0]?.unshift(...log.slice(0, marks[0]?.at));
  const closing = parts.find(({ kind }) => kind === 'close')?.entries ?? [];
  found.at(-1)?.push(...closing.slice(closing.findLastIndex(({ message }) => message?.type === 'result') + 1));
  return found;
}

function observeCall(entries: Entry[], id: string): ObservedCall {
  const ran = entries.find(({ kind, input }) => kind === 'watch' && input?.tool_use_id === id)?.input;
  const asked = entries.some((entry) => entry.kind === 'ask' && entry.toolUseID === id);
  const answer = entries.find(({ message }) => blocksOf(message)[0]?.tool_use_id === id)?.message;
  // Settings, or a faulty `hooks` option, can switch off the hooks that watch. A result still shows that the tool ran.
  if (!ran && answer && !blocksOf(answer)[0]?.is_error)
    return { outcome: 'proceeded', asked, toolOutput: answer.tool_use_result };
  if (!ran) {
    const outcome = endedBy(entries, 'tool_deferred') ? 'deferred' : 'blocked';
    return { outcome, asked, refusal: answer && asText(blocksOf(answer)[0]?.content) };
  }
  const toolInput = ran.tool_input as JsonObject;
  if (ran.hook_event_name === 'PostToolUseFailure')
    return { outcome: 'proceeded', asked, toolInput, error: String(ran.error) };
  return { outcome: 'proceeded', asked, toolInput, toolOutput: answer?.tool_use_result };
}

function observeReply(entries: Entry[], text: string): Observation {
  const said = entries.find(({ message }) => message?.type === 'assistant')?.message;
  const displayContent = blocksOf(said)
    .map((block) => block.text)
    .join('');
  return {
    entries,
    outcome: proceededIf(!wentOn(entries)),
    halted: endedBy(entries, 'stop_hook_prevented'),
    result: said && displayContent !== text ? { displayContent } : undefined,
  };
}

function observeStep(entries: Entry[], step: SpokenStep, index: number): Observation {
  if ('prompt' in step) return { entries, outcome: proceededIf(wentOn(entries)) };
  if ('reply' in step) return observeReply(entries, step.reply);
  const calls = toolUses(step).map((_, at) => observeCall(entries, callId(index, at)));
  const halted = !wentOn(entries) && !endedBy(entries, 'tool_deferred');
  const { outcome, toolInput } = calls.find((each) => each.outcome === 'proceeded') ?? calls[0] ?? {};
  return {
    entries,
    outcome,
    asked: wasAsked(entries),
    halted,
    calls,
    toolInput: 'tool' in step ? toolInput : undefined,
  };
}

/** One for each step that was reached. */
export function observeSteps(log: Entry[], steps: SpokenStep[]): Observation[] {
  const found = stretches(log, isWholeSession(steps));
  if (found.length === 0) throw new Error('the first step was never reached');
  return found.map((entries, index) => observeStep(entries, steps[index] as SpokenStep, index));
}
