import type { Answer } from './answer';

const REFUSALS = ['deny', 'block'];

/** Takes out of an answer whatever would let a call through, put it off or change it. Refusals and texts stay. */
export function withholdPowers(answer: Answer): Answer {
  const { output, specific } = answer;
  const decides = (decision: string | undefined) => decision !== undefined && !REFUSALS.includes(decision);
  const withheld = [
    ...(decides(specific.permissionDecision) ? ['permissionDecision'] : []),
    ...(decides(specific.decision?.behavior ?? output.decision) ? ['decision'] : []),
    ...Object.keys(specific).filter((key) => key.startsWith('updated')),
  ];
  const without = <T extends object>(fields: T) =>
    Object.fromEntries(Object.entries(fields).filter(([key]) => !withheld.includes(key))) as T;
  return { ...answer, output: without(output), specific: without(specific), withheld };
}
