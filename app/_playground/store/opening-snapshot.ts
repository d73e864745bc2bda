import { stepsOf } from '@/lib/scenario/jobs';
import type { Expectation, Scenario } from '@/lib/scenario/types';
import { caseSnapshot } from '@/lib/share/snapshot-job';
import type { Snapshot } from '@/lib/share/types';
import { withSelection } from './session';

/** The step to open a test on: the first at which a hook is expected to step in, or else the last. */
export function tellingStep(expectations: (Expectation | undefined)[]): number {
  const at = expectations.findIndex((expect) => expect?.outcome === 'blocked' || expect?.model?.includes);
  return at < 0 ? expectations.length - 1 : at;
}

/** A scenario as the playground opens it: on the telling step of its first case. */
export function openingSnapshot(scenario: Scenario): Snapshot {
  const expectations = scenario.cases
    .slice(0, 1)
    .flatMap(stepsOf)
    .map(({ expect }) => expect);
  return withSelection(caseSnapshot(scenario, 0), tellingStep(expectations));
}

/** An example opens on its first file. */
export function exampleSnapshot(scenario: Scenario): Snapshot {
  return { ...openingSnapshot(scenario), activeFile: Object.keys(scenario.files ?? {})[0] };
}
