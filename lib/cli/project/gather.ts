// Picks the files of a project on disk that its hooks need, for links, trace files and the playground.
import { existsSync, realpathSync, statSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { globSync } from 'tinyglobby';
import { loadConfig } from '../../config/load';
import type { RegisteredHook } from '../../config/types';
import { diskFiles } from '../../hosts/node/disk-files';
import { commandPaths, isScript, scriptPaths } from '../../hosts/shared/references';
import type { Setup } from '../../scenario/types';
import { UsageError } from '../errors';
import { readText } from '../files';
import { isSecretFile, withoutSecrets } from './secrets';

export const MAX_FILE_BYTES = 1024 * 1024;
export const MAX_FILES = 500;
const PERSONAL_SETTINGS = '.claude/settings.local.json';
const NEVER_SEARCHED = ['**/node_modules/**', '**/.git/**', '**/.venv/**', '**/__pycache__/**'];
/** What hooks write beside themselves, which may quote whole sessions. */
const RECORDS = /\.(log|jsonl|ndjson|db|sqlite3?)$|(^|\/)(logs?|\.?cache|state)\//;

export interface GatherOptions {
  /** Patterns, from the project's folder, of files to add whatever they hold. */
  include?: string[];
  /** Also take `.claude/settings.local.json`. */
  personal?: boolean;
}

export interface Gathered {
  files: Record<string, string>;
  /** A sentence for each thing that was left out. */
  skipped: string[];
}

function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

/** The existing scripts that a hook's command names. */
function scriptsOf({ handler, pluginRoot }: RegisteredHook, root: string): string[] {
  if (handler.type !== 'command') return [];
  const line = [handler.command, ...(handler.args ?? []).map((arg) => `"${arg}"`)].join(' ');
  const folders = pluginRoot ? [pluginRoot, root] : [root];
  return [...new Set(commandPaths(line, folders))].filter(isFile);
}

class Gathering implements Gathered {
  readonly files: Record<string, string> = {};
  readonly skipped: string[] = [];
  private readonly seen = new Set<string>();

  constructor(private readonly root: string) {}

  /** `asked`: the user named it. `needed`: hooks use it. `mentioned`: it is taken only if it is a script. */
  add(path: string, claim: 'asked' | 'needed' | 'mentioned'): void {
    const name = relative(this.root, path);
    if (this.seen.has(name) || name.startsWith('../') || name.includes('node_modules/') || !isFile(path)) return;
    const text = this.read(path, name, claim === 'asked');
    if (claim === 'mentioned' && !isScript(name, text)) return;
    this.seen.add(name);
    if (text === undefined) return;
    if (this.seen.size > MAX_FILES)
      throw new UsageError(`The hooks need more than ${MAX_FILES} files, which is the limit.`);
    this.files[name] = claim !== 'asked' && name.endsWith('.json') ? this.blanked(name, text) : text;
    for (const other of scriptPaths(path, text, this.root)) this.add(other, 'needed');
  }

  skip(name: string, reason: string): undefined {
    const sentence = `${name} is left out: ${reason}`;
    if (!this.skipped.includes(sentence)) this.skipped.push(sentence);
  }

  private read(path: string, name: string, isAsked: boolean): string | undefined {
    const target = relative(this.root, realpathSync(path));
    if (!isAsked && (isSecretFile(name) || isSecretFile(target))) return this.skip(name, 'it may hold secrets.');
    if (!isAsked && target.startsWith('../')) return this.skip(name, 'it links to a file outside the project.');
    try {
      const text = readText(path, MAX_FILE_BYTES);
      return text.includes('\0') ? this.skip(name, 'it is not text.') : text;
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      return this.skip(name, error.message.replace(path, 'it'));
    }
  }

  private blanked(name: string, original: string): string {
    const { text, names } = withoutSecrets(original);
    for (const key of names) this.skip(`The value of ${key} in ${name}`, 'it may be a secret.');
    return text;
  }
}

function glob(patterns: string[], cwd: string): string[] {
  const options = { cwd, absolute: true, dot: true, followSymbolicLinks: true, ignore: NEVER_SEARCHED };
  return globSync(patterns, options).sort();
}

function askedFiles(root: string, patterns: string[]): string[] {
  return patterns.flatMap((pattern) => {
    const found = glob([pattern], root).filter((path) => !relative(root, path).startsWith('../'));
    if (found.length === 0) throw new UsageError(`--include ${pattern} fits no file in ${root}.`);
    return found;
  });
}

export function gatherProject(
  root: string,
  setup: Pick<Setup, 'callbacks' | 'plugins'>,
  options: GatherOptions = {},
): Gathered {
  const inProject = (path: string) => resolve(root, path.replace('{{project}}', root));
  const gathering = new Gathering(root);
  for (const path of askedFiles(root, options.include ?? [])) gathering.add(path, 'asked');

  const hasPersonal = options.personal || PERSONAL_SETTINGS in gathering.files;
  if (!hasPersonal && isFile(inProject(PERSONAL_SETTINGS))) gathering.skip(PERSONAL_SETTINGS, 'it is personal.');
  const plugins = (setup.plugins ?? []).map(inProject);
  // No folder can be inside /dev/null, so the user's own settings stay out.
  const { config } = loadConfig({ files: diskFiles({ project: root, home: '/dev/null' }), plugins, trusted: true });
  const groups = config.groups.filter(({ origin }) => hasPersonal || origin.source !== 'local');
  const hookFolders = [inProject('.claude'), ...plugins].flatMap((folder) => glob(['hooks/**'], folder));
  const needed = [
    ...['.claude/settings.json', ...(hasPersonal ? [PERSONAL_SETTINGS] : []), setup.callbacks ?? ''].map(inProject),
    ...plugins.map((folder) => join(folder, '.claude-plugin/plugin.json')),
    ...groups.flatMap(({ origin }) => (origin.location ? inProject(origin.location.file) : [])),
    ...hookFolders.filter((path) => !RECORDS.test(relative(root, path))),
  ];
  for (const path of needed) gathering.add(path, 'needed');
  for (const hook of groups.flatMap(({ hooks }) => hooks)) {
    for (const path of scriptsOf(hook, root)) gathering.add(path, 'mentioned');
  }
  return { files: gathering.files, skipped: gathering.skipped };
}
