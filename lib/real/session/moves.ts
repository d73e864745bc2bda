// The steps that the model and the user can act out in one conversation.
import type { EventStep, Step } from '../../engine/job';

export type SpokenStep = Exclude<Step, EventStep>;

export const callId = (step: number, call: number) => `toolu_step${step}_call${call}`;

/** Among other steps, Stop stands for a reply and UserPromptSubmit for a prompt. Other events cannot be provoked there. */
export function spoken(step: Step): SpokenStep {
  if (!('event' in step)) return step;
  const { event, input = {}, cwd } = step;
  if (event === 'Stop') return { reply: String(input.last_assistant_message ?? 'done'), cwd };
  if (event === 'UserPromptSubmit') return { prompt: String(input.prompt ?? 'fix the build'), cwd };
  throw new Error(`${event} must be alone in its case`);
}
