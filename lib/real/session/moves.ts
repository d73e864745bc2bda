// The steps that the model and the user can act out in one conversation.
import type { EventStep, Step } from '../../engine/job';
import type { JsonObject } from '../../protocol/json';
import type { HookEvent } from '../../protocol/names';
import { ownInput } from '../../protocol/payloads';

/** With `only`, it stands for that one event, and the others that come with it do not count. */
export type SpokenStep = Exclude<Step, EventStep> & { only?: HookEvent };

export const callId = (step: number, call: number) => `toolu_step${step}_call${call}`;

/** It has SessionStart before it and SessionEnd after it. */
export const isWholeSession = ([first]: SpokenStep[]) => Boolean(first && 'prompt' in first && !first.only);

/** The events of a turn are provoked by a prompt, a call or a reply. Throws for the others. */
export function spoken(step: Step): SpokenStep {
  if (!('event' in step)) return step;
  const { event, cwd, agent, answer } = step;
  const input: JsonObject = { ...ownInput(event), ...step.input };
  const common = { only: event, cwd, agent };
  const call = { ...common, tool: String(input.tool_name), input: input.tool_input as JsonObject };
  if (event === 'UserPromptSubmit') return { ...common, prompt: String(input.prompt) };
  if (event === 'Stop') return { ...common, reply: String(input.last_assistant_message) };
  if (event === 'PreToolUse') return { ...call, answer };
  if (event === 'PostToolUse') return { ...call, response: step.input?.tool_response };
  if (event === 'PostToolUseFailure') return { ...call, error: String(input.error) };
  if (event === 'TeammateIdle') throw new Error('TeammateIdle cannot be provoked');
  throw new Error(`${event} can only be provoked as the one step of its case`);
}
