// Where the real session differed from what the step describes, or cannot show what a key asks.
import { mainEvent, type Step, type ToolUse } from '../../engine/job';
import { type StepTrace, startedRuns } from '../../engine/trace';
import { holds, show } from '../../scenario/compare';
import { blocksOf } from '../session/journal';
import type { Entry, Observation, ObservedCall } from '../types';

/** A reason for each key of `expect` that cannot be confirmed. */
export type Doubts = Partial<Record<string, string>>;

const AFTER_THE_TOOL = ['halted', 'toolOutput', 'hooks', 'failures', 'model', 'user', 'calls', 'requests', 'files'];
/** The call itself carries these, and the runtime tidies them. */
const CALL_FIELDS = ['tool_name', 'tool_input', 'tool_response', 'tool_calls', 'error'];
const NOT_FOUND = /^.*(: (command )?not found|: No such file or directory)$/m;
const TOOL_LACKS = /No such tool available: [\w-]+|(File|file) (has not been read yet|does not exist)/;

const isScripted = (tool: string) => tool === 'Bash' || tool.startsWith('mcp__');

function whyAnotherResult({ tool, response, error }: ToolUse, seen: ObservedCall | undefined): string | undefined {
  if (seen?.outcome !== 'proceeded' || isScripted(tool)) return undefined;
  if (seen.error !== undefined && error === undefined) return `the real ${tool} failed: ${show(seen.error)}`;
  if (seen.error === undefined && error !== undefined) return `the real ${tool} does not fail as \`error\` says`;
  const isTaken = response === undefined || (tool === 'Agent' && typeof response === 'string');
  return isTaken ? undefined : `the real ${tool} gives its own result, not \`response\``;
}

/** The verdict on a call comes before its tool runs. All else may depend on what the tool gave. */
export function toolDoubts(uses: ToolUse[], { calls = [] }: Observation): Doubts {
  const reason = uses.map((use, index) => whyAnotherResult(use, calls[index])).find(Boolean);
  return reason ? Object.fromEntries(AFTER_THE_TOOL.map((key) => [key, reason])) : {};
}

function whyAnotherPayload(step: Step, entries: Entry[]): string | undefined {
  if ('tool' in step || 'batch' in step) return undefined;
  const payloads = entries.flatMap(({ input }) => (input?.hook_event_name === mainEvent(step) ? [input] : []));
  const given = Object.entries(step.input ?? {}).filter(([key]) => !CALL_FIELDS.includes(key));
  const [key] = given.find(([name, value]) => !payloads.some((payload) => holds(payload[name], value))) ?? [];
  return key && payloads[0] && `the runtime sent ${show(payloads[0][key])} as \`${key}\`, which a case cannot set`;
}

/** A hook that fails for want of something that the sandbox hides says nothing about the runtime. */
function whyHookLacked(entries: Entry[], simulated: StepTrace | undefined): string | undefined {
  const complaint = entries.map(({ message }) => NOT_FOUND.exec(message?.stderr ?? '')?.[0]).find(Boolean);
  const isUsual = (simulated ? startedRuns(simulated) : []).some(
    ({ reply }) => reply.kind === 'not-started' || (reply.kind === 'exited' && NOT_FOUND.test(reply.stderr)),
  );
  return complaint && !isUsual ? `a hook lacks something inside the sandbox: ${show(complaint)}` : undefined;
}

/** The runtime refuses such a call before any hook, which must not pass for a guard at work. */
function whyToolLacked({ calls = [] }: Observation, simulated: StepTrace | undefined): string | undefined {
  const lack = calls.map(({ refusal = '' }) => TOOL_LACKS.exec(refusal)?.[0]).find(Boolean);
  const isExpected = lack && simulated?.model.some(({ text }) => TOOL_LACKS.test(text));
  const isRefusedAnyway = simulated?.outcome === 'blocked' && startedRuns(simulated).length === 0;
  return lack && !isExpected && !isRefusedAnyway ? `the call never reached the hooks: ${show(lack)}` : undefined;
}

/** Many events are provoked by a tool call, and the tool may refuse an input before the event fires. */
function whyEventLacked(
  step: Step,
  { entries, calls }: Observation,
  simulated: StepTrace | undefined,
): string | undefined {
  const isHeard = entries.some(({ kind, message }) => kind === 'hook' || message?.hook_event === mainEvent(step));
  if (!('event' in step) || calls || isHeard || !simulated || startedRuns(simulated).length === 0) return undefined;
  const refusal = entries.flatMap(({ message }) => blocksOf(message)).find((block) => block.is_error);
  return refusal && `the call that leads to ${step.event} failed first: ${show(refusal.content)}`;
}

/** Why what was played is not the step at all. */
export function whyAnotherStep(step: Step, seen: Observation, simulated: StepTrace | undefined): string | undefined {
  const followsTool = 'event' in step && (step.event === 'PostToolUse' || step.event === 'PostToolUseFailure');
  if (followsTool && seen.outcome !== 'proceeded') return `the call that leads to ${step.event} was refused`;
  return (
    whyAnotherPayload(step, seen.entries) ??
    whyHookLacked(seen.entries, simulated) ??
    whyToolLacked(seen, simulated) ??
    whyEventLacked(step, seen, simulated)
  );
}
