// Gives a scenario file's cases the projects that the CLI would run them on.
import posix from 'path-browserify';
import { caseSetup } from '@/lib/scenario/jobs';
import type { Scenario, ScenarioCase, Setup } from '@/lib/scenario/types';
import type { Snapshot } from '@/lib/share/types';
import { withoutUndefined } from '../store/files';
import { openingSnapshot } from '../store/opening-snapshot';
import type { Choice } from '../store/state';
import { isScenarioPath } from './folder-layout';
import type { PickedFile } from './picked-files';
import { readProject } from './project-files';

export const FIRST_STEP = { tool: 'Bash', input: { command: 'git status' } };
const PROJECT_MARKS = ['.claude/settings.json', 'package.json'];
const PLUGIN_MARKS = ['.claude-plugin/plugin.json', 'hooks/hooks.json'];

export interface ProjectChoice extends Choice {
  leftOut: string[];
}

const holds = (offered: PickedFile[], folder: string, marks: string[]) =>
  marks.map((mark) => posix.join(folder, mark)).some((mark) => offered.some(({ path }) => path === mark));

function upwardFrom(folder: string): string[] {
  return folder === '.' ? [folder] : [folder, ...upwardFrom(posix.dirname(folder))];
}

/** The files in a folder, as if it lay at `to`. */
function moved(offered: PickedFile[], folder: string, to = ''): PickedFile[] {
  const prefix = folder === '.' ? '' : `${folder}/`;
  const inside = offered.filter(({ path }) => path.startsWith(prefix));
  return inside.map((each) => ({ ...each, path: to + each.path.slice(prefix.length) }));
}

/** The folder of a case's project, from the top of what was picked. Undefined for a project of `files` alone. */
function rootOf({ root, copy, files }: Setup, label: string, offered: PickedFile[]): string | undefined {
  if (files && !copy) return undefined;
  const folder = posix.dirname(label);
  if (root !== undefined) return posix.isAbsolute(root) ? root : posix.join(folder, root, '.');
  return upwardFrom(folder).find((each) => holds(offered, each, PROJECT_MARKS)) ?? folder;
}

/** A plugin that lies on disk beside the project moves into the home folder, as it does in a link. */
function pluginsBeside(setups: Setup[], label: string, root: string | undefined, offered: PickedFile[]) {
  const isInProject = (plugin: string) =>
    (root !== undefined && holds(offered, posix.join(root, plugin), PLUGIN_MARKS)) ||
    setups.some(({ files = {} }) => PLUGIN_MARKS.some((mark) => posix.join(plugin, mark) in files));
  const names = new Map<string, string>();
  const files: PickedFile[] = [];
  for (const plugin of new Set(setups.flatMap(({ plugins = [] }) => plugins))) {
    const places = upwardFrom(posix.dirname(label)).map((folder) => posix.join(folder, plugin, '.'));
    const folder = places.find((each) => holds(offered, each, PLUGIN_MARKS));
    if (folder === undefined || isInProject(plugin)) continue;
    const name = `~/plugins/${folder === '.' ? 'plugin' : posix.basename(folder)}`;
    names.set(plugin, name);
    files.push(...moved(offered, folder, `${name}/`));
  }
  return { names, files };
}

function snapshotOf(scenario: Scenario): Snapshot {
  if (scenario.cases.length === 0) return { scenario, step: FIRST_STEP };
  const first = openingSnapshot(scenario);
  // Where lifting the first case's set-up would cost the others theirs, the top's stays.
  return first.scenario.cases.length === scenario.cases.length ? first : { ...first, scenario };
}

async function choiceOn(root: string | undefined, label: string, scenario: Scenario, offered: PickedFile[]) {
  const setups = [scenario, ...scenario.cases];
  const beside = pluginsBeside(setups, label, root, offered);
  // The page's project is a throw-away copy already.
  const inMemory = <T extends Setup>(setup: T) =>
    withoutUndefined({
      ...setup,
      root: undefined,
      copy: undefined,
      plugins: setup.plugins?.map((plugin) => beside.names.get(plugin) ?? plugin),
    });
  const onDisk = root === undefined ? [] : moved(offered, root);
  if (root !== undefined && onDisk.every(({ path }) => isScenarioPath(path) || path.endsWith('/'))) {
    throw new Error(
      `${label} tests a project on disk that is not among these files. Open that project's folder, or run “hooklab ui” in it.`,
    );
  }
  const picked = [...onDisk, ...beside.files];
  const { files, leftOut, unread } = await readProject(picked, setups.map(inMemory));
  const whole = { ...inMemory(scenario), files: { ...files, ...scenario.files }, cases: scenario.cases.map(inMemory) };
  return { snapshot: snapshotOf(whole), leftOut, unread: picked.length > 0 ? unread : undefined };
}

/** The page holds one project at a time, so cases that run on different ones become a choice each. None is lost. */
export async function scenarioChoices(
  label: string,
  scenario: Scenario,
  offered: PickedFile[],
): Promise<ProjectChoice[]> {
  const byRoot = new Map<string | undefined, ScenarioCase[]>();
  for (const each of scenario.cases) {
    const root = rootOf(caseSetup(scenario, each), label, offered);
    byRoot.set(root, [...(byRoot.get(root) ?? []), each]);
  }
  if (byRoot.size === 0) byRoot.set(rootOf(scenario, label, offered), []);
  const choices: ProjectChoice[] = [];
  for (const [root, cases] of byRoot) {
    const where = root === undefined ? 'with their own files' : `on ${root === '.' ? 'the project' : root}`;
    const part = byRoot.size > 1 ? `: ${cases.length} of ${scenario.cases.length} cases, ${where}` : '';
    choices.push({ label: label + part, ...(await choiceOn(root, label, { ...scenario, cases }, offered)) });
  }
  return choices;
}
