import { EVENTS } from '../../protocol/events';
import type { JsonObject } from '../../protocol/json';
import type { HookEvent } from '../../protocol/names';
import { isModelVerdict, isOutputField, parseOutput } from '../../protocol/outputs';
import type { HookRun, Reply } from '../trace';
import { code, duration, excerpt } from '../words';
import { type Answer, commandOf, emptyAnswer, type Failure } from './answer';
import { readStdout, tryJson } from './stdout';
import { withholdPowers } from './withhold';

export const CALLBACK_FAILED = 'Hook callback failed: the SDK host replied with an error or an invalid answer.';
const MISSING_SCRIPT = /no such file|can't open/i;

export function readReply(run: HookRun, event: HookEvent): Answer {
  const answer = applyOnFailure(read(run, event), event);
  return run.looseFit ? withholdPowers(answer) : answer;
}

function read(run: HookRun, event: HookEvent): Answer {
  const { reply } = run;
  const isCallback = run.hook.handler.type === 'callback';
  switch (reply.kind) {
    case 'returned':
      return readOutput(run, event, reply.value);
    case 'exited':
      return readExit(run, event, reply);
    case 'responded':
      return readResponse(run, event, reply);
    case 'threw':
      return failed(run, {
        kind: 'threw',
        part: isCallback ? 'throw' : 'error',
        clause: `${isCallback ? 'threw' : 'failed with'} ${code(excerpt(reply.error.message, 120))}`,
        quoted: reply.error.message,
        ...(isCallback && { quirk: 'throw-passes' }),
      });
    case 'not-started':
      return failed(run, {
        kind: 'not-started',
        part: 'not started',
        clause: `could not be started (${excerpt(reply.message)})`,
        quoted: reply.message,
      });
    case 'timed-out':
      return readTimeout(run, event);
    case 'unknown':
      return emptyAnswer(run);
  }
}

function failed(run: HookRun, failure: Failure): Answer {
  return { ...emptyAnswer(run), failure };
}

function invalid(run: HookRun, problem: string, quoted: string): Answer {
  const clause = `gave an invalid answer (${problem})`;
  return failed(run, {
    kind: 'invalid-output',
    part: 'invalid output',
    clause,
    quoted,
    quirk: 'invalid-output-passes',
  });
}

function readTimeout(run: HookRun, event: HookEvent): Answer {
  const row = EVENTS[event];
  const isCallback = run.hook.handler.type === 'callback';
  const clause = `did not answer in ${duration(run.deadlineMs - run.startMs)}`;
  const passes = !isCallback && row.block === 'blocks' && row.onFailure && row.commandTimeout === 'open';
  const answer = failed(run, {
    kind: 'timed-out',
    part: 'timeout',
    clause,
    ...(passes && { quirk: 'command-timeout-passes' }),
  });
  return { ...answer, breaksOff: isCallback && row.timeoutLoses !== 'none' };
}

function readOutput(run: HookRun, event: HookEvent, value: unknown): Answer {
  const parsed = parseOutput(value);
  if (parsed.kind === 'async')
    return { ...emptyAnswer(run), written: value as JsonObject, async: { timeoutMs: parsed.timeoutMs } };
  if (parsed.kind === 'invalid') {
    // The runtime's first line, which is all that the terminal shows, leaves out the value.
    const [expected] = parsed.problem.split(', not ');
    const quoted = `Hook JSON output validation failed: ${expected}\nThe hook's output was: ${JSON.stringify(value)}`;
    return invalid(run, parsed.problem, quoted);
  }

  const { output } = parsed;
  const row = EVENTS[event];
  const named = output.hookSpecificOutput?.hookEventName ?? event;
  const fits = named === event || named === row.alsoReads;
  // A block survives the wrong name, and so does every answer to an event outside the turn.
  if (!fits && row.inTurn && output.decision !== 'block') return wrongEvent(run, event, named, value);

  const specific = (fits && output.hookSpecificOutput) || {};
  const answer: Answer = { run, output, specific, written: value as JsonObject };
  const denies = answer.specific.permissionDecision === 'deny';
  if (denies || output.decision === 'block') {
    const own = (denies && answer.specific.permissionDecisionReason) || output.reason;
    answer.block = { by: 'decision', reason: own || 'Blocked by hook', own };
  }
  if (output.continue === false) answer.halt = { reason: output.stopReason };
  return answer;
}

function wrongEvent(run: HookRun, event: HookEvent, named: string, value: unknown): Answer {
  const breaksOff = run.hook.handler.type === 'callback' && run.hook.onFailure !== 'block';
  const failure: Failure = {
    kind: 'invalid-output',
    part: 'hookEventName',
    clause: `answered for ${named} instead of ${event}`,
    quoted: `Hook returned incorrect event name: expected '${event}' but got '${named}'. Full stdout: ${JSON.stringify(value, null, 2)}`,
    ...(breaksOff && { quirk: 'wrong-event-name' }),
  };
  return { ...failed(run, failure), breaksOff };
}

function readText(run: HookRun, event: HookEvent, text: string): Answer {
  const stdout = readStdout(text);
  if (stdout.kind === 'json') return readOutput(run, event, stdout.value);
  if (stdout.kind === 'broken') {
    const problem = stdout.holdsSeveral ? 'it holds more than one JSON object' : 'it is not valid JSON';
    return invalid(run, problem, `The output looks like JSON but cannot be parsed: ${stdout.parserSays}`);
  }
  return { ...emptyAnswer(run), ...(stdout.text && { text: stdout.text }) };
}

/** Valid JSON is honoured whatever the exit code; only exit code 2 adds a block of its own. */
function readExit(run: HookRun, event: HookEvent, reply: Extract<Reply, { kind: 'exited' }>): Answer {
  const answer = readText(run, event, reply.stdout);
  const blocks = answer.block && (EVENTS[event].policy !== 'first-decision' || reply.exitCode === 2);
  if (reply.exitCode === 0 || blocks || answer.async) return answer;

  const rest = { ...answer, text: undefined };
  const stderr = reply.stderr.trim();
  const exit = { kind: 'exit-code', part: `exit ${reply.exitCode}`, quoted: stderr } as const;
  if (reply.exitCode === 2) {
    if (answer.failure?.part === 'hookEventName') return exitTwoBesideWrongName(answer, answer.failure, event);
    if (EVENTS[event].forgivesMissingScript && !reply.stdout.trim() && MISSING_SCRIPT.test(stderr)) {
      const clause = 'exited with code 2, but its stderr reads as if the script were missing';
      return failed(run, { ...exit, clause, quirk: 'missing-file-unblocks-stop' });
    }
    return {
      ...rest,
      failure: undefined,
      block: { by: 'exit-code', reason: `[${commandOf(run)}]: ${stderr || 'No stderr output'}`, own: stderr },
    };
  }
  if (answer.failure) {
    const quoted = `${answer.failure.quoted}\nHook exited ${reply.exitCode} with stderr:\n${stderr}`;
    return stderr ? { ...answer, failure: { ...answer.failure, quoted } } : answer;
  }
  if (answer.written && run.hook.onFailure !== 'block') return answer;
  if (reply.exitCode === null)
    return { ...rest, failure: { ...exit, part: 'killed', clause: 'was killed by a signal' } };
  if (reply.exitCode === 126 || reply.exitCode === 127) {
    return {
      ...rest,
      failure: { ...exit, kind: 'not-started', clause: `could not be started (${excerpt(stderr) || exit.part})` },
    };
  }
  return { ...rest, failure: { ...exit, clause: `exited with code ${reply.exitCode}`, quirk: 'exit-1-passes' } };
}

function exitTwoBesideWrongName({ run }: Answer, failure: Failure, event: HookEvent): Answer {
  if (!EVENTS[event].keepsExitTwo) return failed(run, { ...failure, quirk: 'wrong-name-loses-exit-2' });
  const own = 'blocked (exit 2); its output could not be processed';
  return { ...emptyAnswer(run), block: { by: 'exit-code', reason: `[${commandOf(run)}]: ${own}`, own } };
}

function readResponse(
  run: HookRun,
  event: HookEvent,
  { status = 200, body }: Extract<Reply, { kind: 'responded' }>,
): Answer {
  const { handler } = run.hook;
  if (handler.type === 'prompt' || handler.type === 'agent') return readVerdict(run, event, body);
  if (handler.type === 'mcp_tool') return readMcpText(run, event, body);
  if (status < 200 || status > 299) {
    const quoted = `HTTP ${status} from ${commandOf(run)}`;
    return failed(run, { kind: 'exit-code', part: `HTTP ${status}`, clause: `got the HTTP status ${status}`, quoted });
  }
  const text = body.trim();
  if (!text) return emptyAnswer(run);
  const value = text.startsWith('{') ? tryJson(text) : undefined;
  if (value !== undefined) return readOutput(run, event, value);
  return invalid(
    run,
    'the body is not a JSON object',
    `HTTP hook must return JSON, but got non-JSON response body: ${excerpt(text)}`,
  );
}

/** With `onFailure: "block"`, an MCP tool that guards something has to answer as a hook does, or not at all. */
function readMcpText(run: HookRun, event: HookEvent, body: string): Answer {
  const answer = readText(run, event, body);
  const { guards, onFailure, policy } = EVENTS[event];
  const textIsAnswer = policy === 'compaction' || policy === 'worktree-path';
  if (run.hook.onFailure !== 'block' || !guards || !onFailure || textIsAnswer) return answer;
  const keys = Object.keys(answer.written ?? {});
  const isForeign = keys.length > 0 && !keys.some((key) => key !== 'reason' && isOutputField(key));
  return answer.text || isForeign ? invalid(run, "it is not a hook's output", '') : answer;
}

function readVerdict(run: HookRun, event: HookEvent, body: string): Answer {
  const { handler } = run.hook;
  const verdict = tryJson(body.trim().replace(/^```\w*|```$/g, ''));
  if (!isModelVerdict(verdict)) return invalid(run, 'the model must reply with JSON that has `ok`', '');

  const { halt } = EVENTS[event];
  const givesUp = verdict.impossible && halt === 'releases' && handler.type === 'prompt';
  if (verdict.ok || givesUp) return emptyAnswer(run);
  const own = verdict.reason ?? '';
  const reason = handler.type === 'agent' ? `Agent hook condition was not met: ${own}` : `[${commandOf(run)}]: ${own}`;
  const endsTurn = handler.type === 'prompt' && !handler.continueOnBlock && halt !== 'releases' && halt !== 'ignored';
  return { ...emptyAnswer(run), block: { by: 'verdict', reason, own }, ...(endsTurn && { halt: { reason: own } }) };
}

function quotedInBlock({ part, quoted }: Failure): string | undefined {
  return part === 'hookEventName' ? `Failed to run: ${quoted?.split('\n')[0]}` : quoted;
}

function applyOnFailure(answer: Answer, event: HookEvent): Answer {
  const { failure, run } = answer;
  const { type } = run.hook.handler;
  if (!failure || answer.breaksOff || run.hook.onFailure !== 'block' || type === 'prompt' || type === 'agent')
    return answer;
  if (!EVENTS[event].onFailure) return { ...answer, failure: { ...failure, quirk: 'on-failure-ignored' } };

  const timedOut = failure.kind === 'timed-out';
  const heading = `[${commandOf(run)}]: ${timedOut ? 'timed out' : 'failed'}; blocking because onFailure is "block"`;
  // The runtime never repeats what a callback threw, or what an MCP server wrote.
  const quoted = type === 'callback' ? !timedOut && CALLBACK_FAILED : type !== 'mcp_tool' && quotedInBlock(failure);
  const reason = quoted ? `${heading}\n${quoted}` : heading;
  // Of the JSON that a failed command printed, only a halt is left, and only where halting differs from blocking.
  const halts = answer.halt && EVENTS[event].halt !== 'blocks';
  return { ...failed(run, failure), block: { by: 'failure', reason }, ...(halts && { halt: answer.halt }) };
}
