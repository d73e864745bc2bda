import { ScenarioError } from '@/lib/scenario/error';
import { MAX_SCENARIO_BYTES, megabytes } from '@/lib/scenario/limits';
import { readScenario } from '@/lib/scenario/read';
import type { Scenario } from '@/lib/scenario/types';
import { caseSnapshot, parseSnapshot } from '@/lib/share/snapshot';
import { MAX_TRACE_FILE_BYTES } from '@/lib/share/trace-file';
import type { Snapshot } from '@/lib/share/types';
import { readDraft } from '../drafts/read-draft';
import { isModulePath } from '../editor/new-file';
import { withoutUndefined } from '../store/files';
import type { Choice } from '../store/state';
import type { Found } from './found';
import { openTrace } from './open-trace';
import { type PickedFile, readText } from './picked-files';
import { readProjectFiles } from './project-files';

const FIRST_STEP = { tool: 'Bash', input: { command: 'git status' } };
const MOST_NAMED = 5;

const isScenarioPath = (path: string) => /\.hooks( ?\(\d+\))?\.(ya?ml|json)$/.test(path);

interface Project {
  name: string;
  /** With paths from the top of the project. */
  offered: PickedFile[];
  wanted(path: string): boolean;
  callbacks?: string;
  plugins?: string[];
}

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
  const project = picked.some(({ path }) => path.includes('/')) ? folderProject(picked) : looseProject(picked);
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

function folderProject(picked: PickedFile[]): Project {
  const tops = new Set(picked.map(({ path }) => path.split('/')[0]));
  const [name = ''] = tops;
  const has = (path: string) => picked.some((each) => each.path === `${name}/${path}`);
  const moved = (to: string) => picked.map((each) => ({ ...each, path: to + each.path.slice(name.length + 1) }));
  if (tops.size > 1) return { name: 'Dropped files', offered: picked, wanted: () => false };
  if (has('hooks/hooks.json')) {
    const wanted = (path: string) => /^[^/]+\/(hooks|scripts|\.claude-plugin)\//.test(path);
    return { name, offered: picked, wanted, plugins: [name] };
  }
  const isClaudeFolder = name === '.claude' || has('settings.json') || has('settings.local.json');
  const callbacks = !isClaudeFolder && has('hooks.ts') ? 'hooks.ts' : undefined;
  return { name, offered: moved(isClaudeFolder ? '.claude/' : ''), wanted: (path) => path === callbacks, callbacks };
}

/** Files without their folders go where Claude Code would look for them. */
function looseProject(picked: PickedFile[]): Project {
  const names = picked.map(({ path }) => path);
  const jsonNames = names.filter((name) => name.endsWith('.json') && !isScenarioPath(name));
  const isSettings = (name: string) => /^settings(\.local)?\.json$/.test(name);
  const renamed = jsonNames.some(isSettings) ? undefined : jsonNames[0];
  function place(name: string): string {
    if (name === renamed) return '.claude/settings.json';
    if (isSettings(name)) return `.claude/${name}`;
    return jsonNames.length > 0 && !isScenarioPath(name) ? `.claude/hooks/${name}` : name;
  }
  const modules = jsonNames.length > 0 ? [] : names.filter(isModulePath);
  return {
    name: names.join(', '),
    offered: picked.map((each) => ({ ...each, path: place(each.path) })),
    wanted: (path) => modules.includes(path),
    callbacks: modules.find((name) => name.startsWith('hooks.')) ?? modules[0],
  };
}

async function readScenarioFile(picked: PickedFile): Promise<Scenario> {
  try {
    return readScenario(await readWithin(picked, MAX_SCENARIO_BYTES), picked.path).scenario;
  } catch (error) {
    throw error instanceof ScenarioError ? new Error(`${error.file}, line ${error.line}: ${error.message}`) : error;
  }
}

/** A scenario that runs on a project on disk gets that project's files. */
function scenarioSnapshot(label: string, scenario: Scenario, projectFiles: Record<string, string>): Snapshot {
  const standsAlone = scenario.files !== undefined || scenario.cases.some(({ files }) => files !== undefined);
  if (!standsAlone && Object.keys(projectFiles).length === 0) {
    throw new Error(`${label} tests a project on disk. Open that project's folder, or run “hooklab ui” in it.`);
  }
  const whole = withoutUndefined({
    ...scenario,
    root: undefined,
    files: standsAlone ? scenario.files : projectFiles,
    cases: scenario.cases.map((each) => withoutUndefined({ ...each, root: undefined })),
  });
  return whole.cases.length > 0 ? caseSnapshot(whole, 0) : { scenario: whole, step: FIRST_STEP };
}

async function openProject(
  { name, offered, wanted, callbacks, plugins }: Project,
  scenarioFiles: PickedFile[],
): Promise<Found> {
  const scenarios = await Promise.all(
    scenarioFiles.map(async (each) => ({ label: each.path, scenario: await readScenarioFile(each) })),
  );
  const isUsed = (path: string) =>
    scenarios.some(
      ({ scenario }) =>
        path === scenario.callbacks || scenario.plugins?.some((plugin) => path.startsWith(`${plugin}/`)),
    );
  const { files, leftOut } = await readProjectFiles(offered, (path) => wanted(path) || isUsed(path));

  const choices: Choice[] = scenarios.map(({ label, scenario }) => ({
    label,
    snapshot: scenarioSnapshot(label, scenario, files),
  }));
  if (choices.length === 0 && Object.keys(files).length > 0) {
    const scenario = withoutUndefined({ version: 1 as const, files, callbacks, plugins, cases: [] });
    choices.push({ label: name, snapshot: { scenario, step: FIRST_STEP } });
  }
  const more = leftOut.length > MOST_NAMED ? ` and ${leftOut.length - MOST_NAMED} more` : '';
  const remark = leftOut.length > 0 ? `Left out: ${leftOut.slice(0, MOST_NAMED).join(', ')}${more}.` : undefined;
  const [first] = choices;
  if (!first) {
    throw new Error(
      remark ?? `There are no hooks in ${name}. Open a .claude folder, or a settings, scenario or trace file.`,
    );
  }
  for (const { snapshot } of choices) parseSnapshot(snapshot);
  const projectChoices =
    scenarios.length > 1 ? choices : scenarios.flatMap(({ label, scenario }) => caseChoices(label, scenario, first));
  return { opening: { origin: 'Project', title: first.label, snapshot: first.snapshot }, projectChoices, remark };
}

/** Cases that bring their own set-up cannot all be open at once, so the example menu offers each. */
function caseChoices(label: string, scenario: Scenario, opened: Choice): Choice[] {
  if (opened.snapshot.scenario.cases.length === scenario.cases.length || scenario.root !== undefined) return [];
  return scenario.cases.map(({ name }, index) => ({
    label: `${label}: ${name}`,
    snapshot: caseSnapshot(scenario, index),
  }));
}
