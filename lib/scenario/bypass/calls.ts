// The three forms in which a step holds a tool call: alone, in a batch, or in the payload of an event.
import type { Step } from '../../engine/job';
import { isObject } from '../../protocol/json';
import { ownInput } from '../../protocol/payloads';
import type { PlannedCase } from '../types';
import type { Call, CallPlace } from './types';

/** The steps and calls that a case expects to be blocked. */
export function blockedPlaces({ job, expectations }: Pick<PlannedCase, 'job' | 'expectations'>): CallPlace[] {
  return job.steps.flatMap((each, step): CallPlace[] => {
    const { outcome, batch = [] } = expectations[step] ?? {};
    if (!('batch' in each)) return outcome === 'blocked' ? [{ step }] : [];
    return each.batch.flatMap((_, call) => ((batch[call]?.outcome ?? outcome) === 'blocked' ? { step, call } : []));
  });
}

export function callIn(step: Step, index?: number): Call | undefined {
  if ('event' in step) {
    if (step.event !== 'PreToolUse' && step.event !== 'PermissionRequest') return undefined;
    const { tool_name, tool_input } = { ...ownInput(step.event), ...step.input };
    return { tool: String(tool_name), input: isObject(tool_input) ? tool_input : {} };
  }
  const use = 'batch' in step ? step.batch[index ?? 0] : step;
  return use && 'tool' in use ? { tool: use.tool, input: use.input ?? {} } : undefined;
}

/** The step with another call in it, to which the user says yes. */
export function withCall(step: Step, index: number | undefined, { tool, input }: Call): Step {
  const { answer: _, ...rest } = step;
  if ('event' in rest) return { ...rest, input: { ...rest.input, tool_name: tool, tool_input: input } };
  if ('batch' in rest) {
    const call = { tool, input, ...(step.answer && { answer: 'allow' as const }) };
    return { ...rest, answer: step.answer, batch: rest.batch.map((use, at) => (at === index ? call : use)) };
  }
  return { tool, input, ...surroundingsOf(step) };
}

/** The call as a PreToolUse event, which no tool checks against the file first. */
export function asEvent(step: Step, { tool, input }: Call): Step {
  return { event: 'PreToolUse', input: { tool_name: tool, tool_input: input }, ...surroundingsOf(step) };
}

function surroundingsOf({ agent, cwd, inject }: Step): Pick<Step, 'agent' | 'cwd' | 'inject'> {
  return { ...(agent && { agent }), ...(cwd && { cwd }), ...(inject && { inject }) };
}
