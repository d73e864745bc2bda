// Picks the files of a project on disk that its hooks need, for links, trace files and the playground.
import { join, relative, resolve } from 'node:path';
import { globSync } from 'tinyglobby';
import { loadConfig } from '../../config/load';
import type { HookGroup, RegisteredHook } from '../../config/types';
import { diskFiles } from '../../hosts/node/disk-files';
import { commandPaths, isScript, pythonModulePaths } from '../../hosts/shared/references';
import type { Setup } from '../../scenario/types';
import { isRecord } from '../../share/withhold';
import { UsageError } from '../errors';
import { type Gathered, Gathering, type Source } from './gathering';
import { placePlugins } from './plugin-paths';

const PERSONAL_SETTINGS = '.claude/settings.local.json';
const PLUGIN_FILES = ['.claude-plugin/plugin.json', 'settings.json', '.mcp.json'];
const DEFINITIONS = ['skills/*/SKILL.md', 'commands/**/*.md', 'agents/**/*.md'];
const NEVER_SEARCHED = ['**/node_modules/**', '**/.git/**', '**/.venv/**', '**/__pycache__/**'];
/** No folder can be inside it, so it stands for one with no settings. */
const NOWHERE = '/dev/null';

export interface GatherOptions {
  /** Patterns, from the project's folder, of files to add whatever they hold. */
  include?: string[];
  /** Also take `.claude/settings.local.json`. */
  personal?: boolean;
}

function glob(patterns: string[], cwd: string): string[] {
  const options = { cwd, absolute: true, dot: true, followSymbolicLinks: true, ignore: NEVER_SEARCHED };
  return globSync(patterns, options).sort();
}

/** Adds the scripts that a hook's command starts, and notes the other files that it names. */
function addCommand(gathering: Gathering, { handler, pluginRoot, name }: RegisteredHook, root: string): void {
  if (handler.type !== 'command') return;
  const line = [handler.command, ...(handler.args ?? []).map((arg) => `"${arg}"`)].join(' ');
  const folders = pluginRoot ? [pluginRoot, root] : [root];
  const disk = diskFiles({ project: root, home: NOWHERE });
  for (const path of new Set([...commandPaths(line, folders), ...pythonModulePaths(line, folders)])) {
    if (/^(\/usr)?\/s?bin\//.test(path)) continue;
    const isProgram = isScript(path) || (disk.kind(path) === 'file' && isScript(path, disk.read(path)));
    if (isProgram || disk.isExecutable?.(path)) gathering.add(path);
    else gathering.addNamed(path, name);
  }
}

function addHooks(gathering: Gathering, { root, plugins }: Source, groups: HookGroup[], folders: string[]): Gathered {
  const needed = [
    ...plugins.flatMap((folder) => PLUGIN_FILES.map((name) => join(folder, name))),
    ...groups.flatMap(({ origin }) => (origin.location ? resolve(root, origin.location.file) : [])),
    ...folders.flatMap((folder) => glob(['hooks/**'], folder)).filter((path) => !isRecord(relative(root, path))),
  ];
  for (const path of needed) gathering.add(path);
  for (const hook of groups.flatMap(({ hooks }) => hooks)) addCommand(gathering, hook, root);
  for (const path of folders.flatMap((folder) => glob(DEFINITIONS, folder))) gathering.addDefinition(path);
  const { files, executable, skipped } = gathering;
  return { files, executable, skipped };
}

function groupsOf(project: string, plugins: string[]): HookGroup[] {
  return loadConfig({ files: diskFiles({ project, home: NOWHERE }), plugins, trusted: true }).config.groups;
}

function addAsked(gathering: Gathering, root: string, patterns: string[]): string[] {
  return patterns.filter((pattern) => {
    const found = glob([pattern], root).filter((path) => !relative(root, path).startsWith('../'));
    for (const path of found) gathering.add(path, true);
    return found.length > 0;
  });
}

/** A plugin on disk that is not in the project. Its files' names start with `prefix`. */
function gatherPlugin(root: string, prefix: string, include: string[]) {
  const source = { root, plugins: [root], prefix };
  const gathering = new Gathering(source);
  const fitted = addAsked(
    gathering,
    root,
    include.map((pattern) => pattern.replace(`${prefix}/`, '')),
  );
  return { ...addHooks(gathering, source, groupsOf(NOWHERE, [root]), [root]), fitted };
}

function gatherRoot(
  root: string,
  setup: Pick<Setup, 'callbacks' | 'plugins'>,
  { include = [], personal }: GatherOptions,
) {
  const inProject = (path: string) => resolve(root, path.replace('{{project}}', root));
  const source = { root, plugins: (setup.plugins ?? []).map(inProject), personal };
  const gathering = new Gathering(source);
  const fitted = addAsked(gathering, root, include);
  for (const name of ['.claude/settings.json', PERSONAL_SETTINGS, setup.callbacks ?? ''])
    gathering.add(inProject(name));
  const hasPersonal = PERSONAL_SETTINGS in gathering.files;
  const groups = groupsOf(root, source.plugins).filter(({ origin }) => hasPersonal || origin.source !== 'local');
  return { ...addHooks(gathering, source, groups, [inProject('.claude'), ...source.plugins]), fitted };
}

export function mergeGathered(all: Gathered[]): Gathered {
  return {
    files: Object.assign({}, ...all.map(({ files }) => files)),
    executable: Object.assign({}, ...all.map(({ executable }) => executable)),
    skipped: [...new Set(all.flatMap(({ skipped }) => skipped))],
  };
}

/** What a set-up takes from the disk. `root` is undefined for a project of `files`. */
export function gatherProject(
  root: string | undefined,
  { callbacks, plugins }: Pick<Setup, 'callbacks' | 'plugins'>,
  options: GatherOptions = {},
): Gathered {
  const { include = [] } = options;
  const placed = placePlugins(plugins, root);
  const inProject = placed.flatMap(({ name, beside }) => (beside ? [] : name));
  const all = [
    ...(root ? [gatherRoot(root, { callbacks, plugins: inProject }, options)] : []),
    ...placed.flatMap(({ name, beside }) => (beside ? gatherPlugin(beside, name, include) : [])),
  ];
  const fits = (pattern: string) => all.some(({ fitted }) => fitted.some((each) => pattern.endsWith(each)));
  const unfit = all.length > 0 && include.find((pattern) => !fits(pattern));
  if (unfit) throw new UsageError(`--include ${unfit} fits no file in ${root ?? 'the plugins'}.`);
  return mergeGathered(all);
}
