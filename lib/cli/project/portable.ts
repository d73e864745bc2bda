import type { Job } from '../../engine/job';
import { caseSetup } from '../../scenario/jobs';
import type { PlannedCase, Scenario, ScenarioCase, Setup } from '../../scenario/types';
import { caseSnapshot } from '../../share/snapshot-job';
import type { Snapshot } from '../../share/types';
import type { ScenarioFile } from '../scenario-files';
import { type GatherOptions, gatherProject, mergeGathered } from './gather';
import type { Gathered } from './gathering';
import { placePlugins } from './plugin-paths';

export interface Portable {
  snapshot: Snapshot;
  skipped: string[];
}

const COPY_LEFT_OUT =
  'Of the copied project, only the files that its hooks need are taken, and not its git repository.';
const SETUP_LEFT_OUT = 'What `setup` makes is left out. The commands are kept, and may need more than the page has.';

const rootOf = ({ project }: Job) => ('root' in project ? project.root : undefined);

function gatherFor(cases: PlannedCase[], options: GatherOptions): Gathered {
  const setups = new Map(cases.map(({ job }) => [JSON.stringify([job.callbacks, job.plugins]), job]));
  return mergeGathered([...setups.values()].map((job) => gatherProject(rootOf(job), job, options)));
}

/** Without what points at the disk. `job` is one that the set-up's `plugins` went into. */
function offDisk<T extends Setup>({ root: _root, copy: _copy, ...rest }: T, job: Job | undefined): T {
  const plugins = job && rest.plugins && placePlugins(job.plugins, rootOf(job)).map(({ name }) => name);
  return { ...rest, ...(plugins && { plugins }) } as T;
}

/** Selects a case, with those of `cases` that share its project as tests. A project on disk becomes `files`. */
export function portableCase(
  { scenario }: ScenarioFile,
  chosen: PlannedCase,
  cases: PlannedCase[],
  options: GatherOptions = {},
): Portable {
  const kept = cases.filter(({ job }) => rootOf(job) === rootOf(chosen.job));
  const jobs = new Map(kept.map(({ index, job }) => [index, job]));
  const { files, executable, skipped } = gatherFor(kept, options);
  // A file that is laid over one on disk has a first line of its own.
  const modes = Object.entries(executable).filter(([name, may]) => may || !(name in (scenario.files ?? {})));
  const withTopsPlugins = kept.find(({ index }) => !scenario.cases[index]?.plugins);
  const portable: Scenario = {
    version: 1,
    name: scenario.name,
    ...offDisk(caseSetup(scenario, {}), withTopsPlugins?.job),
    files: { ...files, ...scenario.files },
    ...(modes.length > 0 && { executable: { ...Object.fromEntries(modes), ...scenario.executable } }),
    cases: [...jobs].map(([index, job]) => offDisk(scenario.cases[index] as ScenarioCase, job)),
  };
  const snapshot = caseSnapshot(portable, [...jobs.keys()].indexOf(chosen.index), chosen.row);
  const lost = new Set(cases.map(({ index }) => index)).size - snapshot.scenario.cases.length;
  const notes = [
    kept.some(({ job }) => 'root' in job.project && job.project.copy) && COPY_LEFT_OUT,
    kept.some(({ job }) => job.setup?.length) && SETUP_LEFT_OUT,
    lost > 0 && `Cases with another set-up than "${chosen.name}" are left out: ${lost}.`,
  ];
  return { snapshot, skipped: [...skipped, ...notes.filter((note) => note !== false)] };
}
