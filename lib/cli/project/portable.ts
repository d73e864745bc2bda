import { caseSetup } from '../../scenario/jobs';
import type { PlannedCase, Scenario, ScenarioCase } from '../../scenario/types';
import { caseSnapshot } from '../../share/snapshot-job';
import type { Snapshot } from '../../share/types';
import type { ScenarioFile } from '../scenario-files';
import { type Gathered, type GatherOptions, gatherProject } from './gather';

export interface Portable {
  snapshot: Snapshot;
  skipped: string[];
}

function withoutRoot<T extends Scenario | ScenarioCase>({ root: _, ...rest }: T): T {
  return rest as T;
}

function gatherFor(root: string, cases: PlannedCase[], options: GatherOptions): Gathered {
  const setups = new Map(cases.map(({ job }) => [JSON.stringify([job.callbacks, job.plugins]), job]));
  const all = [...setups.values()].map((job) => gatherProject(root, job, options));
  return {
    files: Object.assign({}, ...all.map(({ files }) => files)),
    skipped: [...new Set(all.flatMap(({ skipped }) => skipped))],
  };
}

/** Selects a case, with those of `cases` that share its project as tests. A project on disk becomes `files`. */
export function portableCase(
  { scenario }: ScenarioFile,
  chosen: PlannedCase,
  cases: PlannedCase[],
  options: GatherOptions = {},
): Portable {
  const rootOf = ({ job }: PlannedCase) => ('root' in job.project ? job.project.root : undefined);
  const root = rootOf(chosen);
  const kept = cases.filter((planned) => rootOf(planned) === root);
  const indexes = [...new Set(kept.map(({ index }) => index))];
  const { files, skipped } = root ? gatherFor(root, kept, options) : { files: scenario.files, skipped: [] };
  const portable: Scenario = {
    version: 1,
    name: scenario.name,
    ...caseSetup(withoutRoot(scenario), {}),
    files,
    cases: indexes.map((index) => withoutRoot(scenario.cases[index] as ScenarioCase)),
  };
  const snapshot = caseSnapshot(portable, indexes.indexOf(chosen.index), chosen.row);
  const lost = new Set(cases.map(({ index }) => index)).size - snapshot.scenario.cases.length;
  const lostCases = lost > 0 ? [`Cases with another set-up than "${chosen.name}" are left out: ${lost}.`] : [];
  return { snapshot, skipped: [...skipped, ...lostCases] };
}
