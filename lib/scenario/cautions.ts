// Slips in a step's own input. They let a case pass without testing what its author meant.
import { nearestName } from '../config/nearest';
import { toolUses } from '../engine/job';
import type { StepTrace } from '../engine/trace';
import { ownInput } from '../protocol/payloads';
import { TOOL_NAMES } from '../protocol/tools';
import type { Expectation } from './types';

function misspellings(written: string[], known: readonly string[], noun: string): string[] {
  return written.flatMap((name) => {
    const meant = known.includes(name) ? undefined : nearestName(name, known);
    return meant ? `There is no ${noun} \`${name}\`. Did you mean \`${meant}\`?` : [];
  });
}

export function inputCautions({ step, phases }: StepTrace, expectation: Expectation = {}): string[] {
  if ('event' in step)
    return misspellings(Object.keys(step.input ?? {}), Object.keys(ownInput(step.event)), `${step.event} field`);
  const isMeant = expectation.hooks?.length === 0;
  const rejections = phases.flatMap((phase) =>
    phase.kind === 'tool' && phase.rejected && !isMeant
      ? `${toolUses(step)[phase.call ?? 0]?.tool} rejects this input, so no guard saw the call. ${phase.summary}`
      : [],
  );
  const tools = toolUses(step).map(({ tool }) => tool);
  return [...rejections, ...misspellings(tools, TOOL_NAMES, 'tool')];
}
