import { ScenarioError } from '@/lib/scenario/error';
import { planCases } from '@/lib/scenario/jobs';
import { MAX_SCENARIO_BYTES, megabytes } from '@/lib/scenario/limits';
import { readScenario } from '@/lib/scenario/read';
import type { Scenario } from '@/lib/scenario/types';
import { LinkError } from '@/lib/share/error';
import { caseSnapshot, parseSnapshot } from '@/lib/share/snapshot';
import { MAX_TRACE_FILE_BYTES } from '@/lib/share/trace-file';
import type { Snapshot } from '@/lib/share/types';
import { readDraft } from '../drafts/read-draft';
import { errorMessage } from '../error-message';
import { filesOf, withoutUndefined } from '../store/files';
import { selectedIndex } from '../store/session';
import type { Choice, Preview } from '../store/state';
import { testPreview } from '../store/tests';
import { folderLayout, isScenarioPath, type Layout, looseLayout } from './folder-layout';
import type { Found } from './found';
import { openTrace } from './open-trace';
import { type PickedFile, readText } from './picked-files';
import { readProject } from './project-files';
import { FIRST_STEP, type ProjectChoice, scenarioChoices } from './scenario-choices';

const MOST_NAMED = 5;

/** Works out what the visitor has picked. Throws a message for them. */
export async function openFiles(picked: PickedFile[]): Promise<Found> {
  const [first] = picked;
  if (!first) throw new Error('There are no files in this folder.');
  if (picked.length === 1 && /\.(json|ya?ml)$/.test(first.path) && !first.path.includes('/')) {
    const text = await readWithin(first, MAX_TRACE_FILE_BYTES);
    if (/"format":\s*"hooklab-trace"/.test(text.slice(0, 200))) return openTrace(text);
    if (/^\{"version":\d+,"savedAt"/.test(text)) return { opening: { origin: 'File', ...readDraft(text) } };
    if (!first.path.endsWith('.json') || /"cases"\s*:/.test(text)) {
      return openProject({ name: first.path, offered: [] }, picked);
    }
  }
  const project = picked.some(({ path }) => path.includes('/')) ? await folderLayout(picked) : looseLayout(picked);
  return openProject(
    project,
    project.offered.filter(({ path }) => isScenarioPath(path)),
  );
}

async function readWithin(picked: PickedFile, limit: number): Promise<string> {
  const file = await picked.file();
  if (file.size > limit) throw new Error(`${picked.path} is larger than ${megabytes(limit)}, which is the limit.`);
  return readText(file);
}

async function readScenarioFile(picked: PickedFile): Promise<Scenario> {
  try {
    return readScenario(await readWithin(picked, MAX_SCENARIO_BYTES), picked.path).scenario;
  } catch (error) {
    throw error instanceof ScenarioError ? new Error(`${error.file}, line ${error.line}: ${error.message}`) : error;
  }
}

/** A scenario that cannot be opened keeps nothing else in its folder from opening. */
async function openScenarios(files: PickedFile[], offered: PickedFile[]) {
  const choices: ProjectChoice[] = [];
  const refusals: string[] = [];
  for (const picked of files) {
    try {
      const own = await scenarioChoices(picked.path, await readScenarioFile(picked), offered);
      for (const { snapshot } of own) parseSnapshot(snapshot);
      choices.push(...own);
    } catch (error) {
      refusals.push(error instanceof LinkError ? `${picked.path}: ${error.message}` : errorMessage(error));
    }
  }
  return { choices, refusals };
}

/** The folder's own hooks, with no tests. */
async function bareChoice({ name, offered, wanted, callbacks, plugins }: Layout): Promise<ProjectChoice> {
  const { files, ...rest } = await readProject(offered, [{ callbacks, plugins }], wanted);
  const scenario = withoutUndefined({ version: 1 as const, files, callbacks, plugins, cases: [] });
  return { label: name, snapshot: parseSnapshot({ scenario, step: FIRST_STEP }), ...rest };
}

function leftOutRemark(choices: ProjectChoice[]): string | false {
  const leftOut = [...new Set(choices.flatMap((choice) => choice.leftOut))];
  const more = leftOut.length > MOST_NAMED ? ` and ${leftOut.length - MOST_NAMED} more` : '';
  return leftOut.length > 0 && `Left out: ${leftOut.slice(0, MOST_NAMED).join(', ')}${more}.`;
}

/** The tests on show must not pass for all of the folder's. */
function otherTestsRemark([first, ...others]: Choice[]): string | false {
  const count = others.reduce((sum, { snapshot }) => sum + planCases(snapshot.scenario).length, 0);
  return (
    count > 0 &&
    `Only the tests of ${first?.label} are open. Choose among the other ${count} in the menu that shows its name.`
  );
}

async function openProject(layout: Layout, scenarioFiles: PickedFile[]): Promise<Found> {
  const { choices, refusals } = await openScenarios(scenarioFiles, layout.offered);
  const bare = await bareChoice(layout);
  const paths = Object.keys(filesOf(bare.snapshot));
  const hasAll = ({ snapshot, unread }: Choice) => unread && paths.every((path) => path in filesOf(snapshot));
  const all = paths.length === 0 || choices.some(hasAll) ? choices : [...choices, bare];
  const remarks = [...refusals, otherTestsRemark(all), leftOutRemark([...choices, bare]), ...(layout.notes ?? [])];
  const remark = remarks.filter(Boolean).join(' ') || undefined;
  const [first] = all;
  if (!first) {
    throw new Error(
      remark ?? `There are no hooks in ${layout.name}. Open a .claude folder, or a settings, scenario or trace file.`,
    );
  }
  const { label: title, snapshot, unread } = first;
  return {
    opening: { origin: 'Project', title, snapshot, unread, preview: firstCasePreview(snapshot) },
    projectChoices: all.length > 1 ? all : caseChoices(first),
    remark,
  };
}

/** The first case's steps would give another result without its set-up, so they are shown as that test. */
function firstCasePreview(snapshot: Snapshot): Preview | undefined {
  const [planned] = planCases({ ...snapshot.scenario, cases: snapshot.scenario.cases.slice(0, 1) });
  const preview = planned && testPreview(snapshot, planned, selectedIndex(snapshot));
  return preview?.setup && preview;
}

/** The editor holds only the top's files, so the example menu offers each case that has files of its own. */
function caseChoices({ label, snapshot: { scenario }, unread }: Choice): Choice[] {
  if (scenario.cases.every(({ files }) => files === undefined)) return [];
  return scenario.cases.map(({ name }, index) => ({
    label: `${label}: ${name}`,
    snapshot: caseSnapshot(scenario, index),
    unread,
  }));
}
