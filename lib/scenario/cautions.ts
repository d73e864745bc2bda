// Slips in a step's own input. They let a case pass without testing what its author meant.
import { nearestName } from '../config/nearest';
import type { StepTrace } from '../engine/trace';
import { ownInput } from '../protocol/payloads';
import { TOOL_NAMES } from '../protocol/tools';
import type { Expectation } from './types';

function slips(written: string[], known: readonly string[], noun: string): string[] {
  return written.flatMap((name) => {
    const meant = known.includes(name) ? undefined : nearestName(name, known);
    return meant ? `There is no ${noun} \`${name}\`. Did you mean \`${meant}\`?` : [];
  });
}

export function inputCautions({ step, phases }: StepTrace, expectation: Expectation = {}): string[] {
  if ('event' in step)
    return slips(Object.keys(step.input ?? {}), Object.keys(ownInput(step.event)), `${step.event} field`);
  const [first] = phases;
  const isMeant = expectation.hooks?.length === 0;
  if (first?.kind === 'tool' && !isMeant) {
    return [`${step.tool} rejects this input, so no guard saw the call. ${first.summary}`];
  }
  return slips([step.tool], TOOL_NAMES, 'tool');
}
