import type { Step } from '../../engine/job';
import type { ScenarioCase, ScenarioStep, Setup } from '../types';
import type { CallPlace, Trial } from './types';

/** A case that replays a trial after the steps that came before it, and expects the given outcome. */
export function trialAsCase(
  { name, setup, steps }: { name: string; setup: Setup; steps: Step[] },
  place: CallPlace,
  { replay }: Trial,
  outcome: 'blocked' | 'proceeded',
): ScenarioCase {
  const expect = { outcome };
  const last: ScenarioStep =
    'batch' in replay
      ? { ...replay, batch: replay.batch.map((call, index) => (index === place.call ? { ...call, expect } : call)) }
      : { ...replay, expect };
  return { name, ...setup, ...(place.step === 0 ? last : { steps: [...steps.slice(0, place.step), last] }) };
}
