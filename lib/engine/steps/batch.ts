// One message of Claude's with its tool calls, and the PostToolBatch after them.
import type { JsonObject } from '../../protocol/json';
import type { ToolUse } from '../job';
import { conversationOf, toolName } from '../session';
import type { BatchedCall } from '../trace';
import { type Ending, judge } from './conclude';
import { fire } from './fire';
import { noteHalt } from './halt';
import { afterthought } from './simulate';
import type { PlacedCause, StepLog } from './step-log';
import { CALL_WORDS, type CallEnding, runToolCall, type WrittenCall } from './tool-call';

const MAY_OVERTAKE = ['Bash', 'Read', 'Glob', 'Grep'];

interface Made {
  written: WrittenCall;
  log: StepLog;
  ending: CallEnding;
}

/** The runtime runs calls that only read side by side. Here they take turns like the rest. */
async function makeCalls(log: StepLog, uses: ToolUse[], fields?: JsonObject): Promise<Made[]> {
  const { session, step } = log;
  const calls = uses.map((use) => ({
    ...use,
    tool: toolName(session, use.tool),
    input: use.input ?? {},
    cwd: session.permissions.cwd,
    toolUseId: `toolu_${String(++session.toolCalls).padStart(2, '0')}`,
  }));
  const conversation = conversationOf(session, step.agent);
  conversation.blockedStops = 0;
  conversation.transcript.toolCalls(calls.map(({ toolUseId: id, tool: name, input }) => ({ id, name, input })));

  const made: Made[] = [];
  for (const [index, written] of calls.entries()) {
    const own = log.part({ ...step, answer: written.answer ?? step.answer });
    const isCutOff = made.some(({ ending }) => ending.interrupts);
    if (session.permissions.cwd !== written.cwd && MAY_OVERTAKE.includes(written.tool))
      log.assume([
        'The calls of this batch wait for the `cd` before them. Calls that only read really start together.',
      ]);
    const ending = isCutOff ? cutOff(own, written) : await runToolCall(own, written, fields);
    if ('batch' in step) for (const phase of own.ownPhases()) phase.call = index;
    noteHalt(own);
    made.push({ written, log: own, ending });
    log.absorb(own);
    log.failedGuards.push(...own.failedGuards);
    log.asked ||= own.asked;
    log.halt ??= own.halt;
    if (log.record.unknown) break;
  }
  return made;
}

function cutOff(log: StepLog, { tool }: WrittenCall): CallEnding {
  log.skip(tool, 'An earlier call of the batch interrupted the turn.');
  return { outcome: 'blocked', word: 'Skipped', cause: log.place({ text: 'an earlier call interrupted the turn' }) };
}

/** A halt or a deferral lets the other calls run, and ends the turn after them. Yields a hook's feedback on the calls. */
async function afterCalls(log: StepLog, made: Made[]): Promise<PlacedCause | undefined> {
  let cause: PlacedCause | undefined;
  if (log.halt || made.some(({ ending }) => ending.outcome === 'deferred')) {
    log.skipEvent('PostToolBatch', 'The turn has ended.');
  } else {
    const tool_calls = made.map(({ written, ending }) => ({
      tool_name: written.tool,
      tool_input: written.input,
      tool_use_id: written.toolUseId,
      tool_response: ending.text,
    }));
    const fired = await fire(log, 'PostToolBatch', { tool_calls });
    const feedback = afterthought(fired);
    cause = feedback && log.place(feedback);
    log.halt = fired.halt && log.place(fired.halt);
    noteHalt(log);
  }
  if (made.some(({ ending }) => ending.interrupts))
    await fire(log, 'Interrupt', { source: 'user', reason: 'permission_denied' });
  for (const { ending } of made) await ending.afterwards?.();
  return cause;
}

/** A message with one call. */
export async function runCall(log: StepLog, use: ToolUse, fields?: JsonObject): Promise<Ending> {
  const made = await makeCalls(log, [use], fields);
  const feedback = await afterCalls(log, made);
  const { ending } = made[0] as Made;
  return feedback && ending.outcome === 'proceeded' && !ending.cause.hookId ? { ...ending, cause: feedback } : ending;
}

export async function runBatch(log: StepLog, uses: ToolUse[]): Promise<Ending> {
  const made = await makeCalls(log, uses);
  await afterCalls(log, made);
  const batch = made.map(
    ({ written, log: own, ending }): BatchedCall => ({
      tool: written.tool,
      outcome: ending.outcome,
      asked: own.asked,
      ...ending.yields,
      verdict: judge(own, ending),
    }),
  );
  const endsTurn = batch.some(({ outcome }) => outcome === 'deferred');
  return { ...sumUp(made, endsTurn), endsTurn, yields: { batch } };
}

/** A batch counts as blocked only where none of its tools ran. */
function sumUp(made: Made[], isDeferred: boolean): Ending {
  const stopped = made.filter(({ ending }) => ending.outcome !== 'proceeded');
  const { cause } = (stopped[0] ?? (made[0] as Made)).ending;
  if (stopped.length === 0) {
    const text = made.length === 1 ? cause.text : `nothing stopped any of the ${made.length} calls`;
    return { outcome: 'proceeded', word: CALL_WORDS.proceeded, cause: { text, phase: cause.phase } };
  }
  if (stopped.length === made.length) {
    const outcome = isDeferred ? 'deferred' : 'blocked';
    return { outcome, word: CALL_WORDS[outcome], cause };
  }
  const text = `${made.length - stopped.length} of the ${made.length} calls went ahead, but ${cause.text}`;
  return { outcome: 'proceeded', word: 'Partly runs', tone: 'warn', cause: { ...cause, text } };
}
