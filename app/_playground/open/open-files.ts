import { ScenarioError } from '@/lib/scenario/error';
import { planCases } from '@/lib/scenario/jobs';
import { MAX_SCENARIO_BYTES, megabytes } from '@/lib/scenario/limits';
import { readScenario } from '@/lib/scenario/read';
import type { Scenario, Setup } from '@/lib/scenario/types';
import { caseSnapshot, parseSnapshot } from '@/lib/share/snapshot';
import { MAX_TRACE_FILE_BYTES } from '@/lib/share/trace-file';
import type { Snapshot } from '@/lib/share/types';
import { readDraft } from '../drafts/read-draft';
import { errorMessage } from '../error-message';
import { withoutUndefined } from '../store/files';
import { openingSnapshot } from '../store/opening-snapshot';
import { selectedIndex } from '../store/session';
import type { Choice, Preview } from '../store/state';
import { testPreview } from '../store/tests';
import { folderLayout, isScenarioPath, type Layout, looseLayout } from './folder-layout';
import type { Found } from './found';
import { openTrace } from './open-trace';
import { type PickedFile, readText } from './picked-files';
import { readProjectFiles } from './project-files';

const FIRST_STEP = { tool: 'Bash', input: { command: 'git status' } };
const MOST_NAMED = 5;
const PERSONAL = 'Its settings name scripts in ~/.claude, so it was opened as your personal folder.';

/** Works out what the visitor has picked. Throws a message for them. */
export async function openFiles(picked: PickedFile[]): Promise<Found> {
  const [first] = picked;
  if (!first) throw new Error('There are no files in this folder.');
  if (picked.length === 1 && /\.(json|ya?ml)$/.test(first.path) && !first.path.includes('/')) {
    const text = await readWithin(first, MAX_TRACE_FILE_BYTES);
    if (/"format":\s*"hooklab-trace"/.test(text.slice(0, 200))) return openTrace(text);
    if (/^\{"version":\d+,"savedAt"/.test(text)) return { opening: { origin: 'File', ...readDraft(text) } };
    if (!first.path.endsWith('.json') || /"cases"\s*:/.test(text)) {
      return openProject({ name: first.path, offered: [], wanted: () => false }, picked);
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

const standsAlone = ({ files, copy, cases }: Scenario) =>
  !copy && (files !== undefined || cases.some((each) => each.files !== undefined && !each.copy));

/** A scenario that runs on a project on disk gets that project's files. Every case stays, with its own set-up. */
function scenarioSnapshot(label: string, scenario: Scenario, projectFiles: Record<string, string>): Snapshot {
  if (!standsAlone(scenario) && Object.keys(projectFiles).length === 0) {
    throw new Error(`${label} tests a project on disk. Open that project's folder, or run “hooklab ui” in it.`);
  }
  // The page's project is a throw-away copy already.
  const inMemory = <T extends Setup>(setup: T) => withoutUndefined({ ...setup, root: undefined, copy: undefined });
  const whole = {
    ...inMemory(scenario),
    files: { ...(!standsAlone(scenario) && projectFiles), ...scenario.files },
    cases: scenario.cases.map(inMemory),
  };
  if (whole.cases.length === 0) return { scenario: whole, step: FIRST_STEP };
  const first = openingSnapshot(whole);
  // Where lifting the first case's set-up would cost the others theirs, the top's stays.
  return first.scenario.cases.length === whole.cases.length ? first : { ...first, scenario: whole };
}

/** A scenario that cannot be read keeps nothing else in its folder from opening. */
async function readScenarios(files: PickedFile[]) {
  const read = await Promise.allSettled(
    files.map(async (each) => ({ label: each.path, scenario: await readScenarioFile(each) })),
  );
  return {
    scenarios: read.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : [])),
    refusals: read.flatMap((result) => (result.status === 'rejected' ? [errorMessage(result.reason)] : [])),
  };
}

function leftOutRemark(leftOut: string[]): string | false {
  const more = leftOut.length > MOST_NAMED ? ` and ${leftOut.length - MOST_NAMED} more` : '';
  return leftOut.length > 0 && `Left out: ${leftOut.slice(0, MOST_NAMED).join(', ')}${more}.`;
}

async function openProject(layout: Layout, scenarioFiles: PickedFile[]): Promise<Found> {
  const { name, offered, wanted, callbacks, plugins, personal } = layout;
  const { scenarios, refusals } = await readScenarios(scenarioFiles);
  const isUsed = (path: string) =>
    scenarios.some(
      ({ scenario }) =>
        path === scenario.callbacks || scenario.plugins?.some((plugin) => path.startsWith(`${plugin}/`)),
    );
  const { files, leftOut, unread } = await readProjectFiles(offered, (path) => wanted(path) || isUsed(path));

  const choices: Choice[] = scenarios.map(({ label, scenario }) => ({
    label,
    snapshot: scenarioSnapshot(label, scenario, files),
    unread: standsAlone(scenario) ? undefined : unread,
  }));
  if (choices.length === 0 && Object.keys(files).length > 0) {
    const scenario = withoutUndefined({ version: 1 as const, files, callbacks, plugins, cases: [] });
    choices.push({ label: name, snapshot: { scenario, step: FIRST_STEP }, unread });
  }
  const remarks = [...refusals, leftOutRemark(leftOut), personal && PERSONAL].filter(Boolean);
  const remark = remarks.join(' ') || undefined;
  const [first] = choices;
  if (!first) {
    throw new Error(
      remark ?? `There are no hooks in ${name}. Open a .claude folder, or a settings, scenario or trace file.`,
    );
  }
  for (const { snapshot } of choices) parseSnapshot(snapshot);
  const { label: title, ...work } = first;
  return {
    opening: { origin: 'Project', title, ...work, preview: firstCasePreview(first.snapshot) },
    projectChoices: choices.length > 1 ? choices : caseChoices(first),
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
