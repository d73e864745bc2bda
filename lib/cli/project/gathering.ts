// The files taken from one folder on disk, and a sentence for each that was not.
import { existsSync, realpathSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import { meantAsFrontmatter } from '../../config/document';
import { isWithin } from '../../hosts/node/paths';
import { isScript, namedPaths, scriptPaths } from '../../hosts/shared/references';
import { isPersonalFile, isRecord, isSecretFile, withhold } from '../../share/withhold';
import { UsageError } from '../errors';
import { readText } from '../files';

const MAX_FILE_BYTES = 1024 * 1024;
const MAX_FILES = 500;
/** Where a plugin that is also the project keeps what belongs to Claude Code. */
const PLUGIN_PARTS = ['hooks', 'skills', 'agents', 'commands'];
const ONLY_FRONTMATTER = 'Of skills, commands and subagents without hooks, only the frontmatter is taken.';
const TOO_MANY_DEFINITIONS = `Some skills, commands and subagents without hooks are left out: the limit is ${MAX_FILES} files.`;

export interface Gathered {
  files: Record<string, string>;
  /** Whether a file may be run, where its first line does not say so. */
  executable: Record<string, boolean>;
  /** A sentence for each thing that was left out. */
  skipped: string[];
}

export interface Source {
  root: string;
  /** Absolute folders in `root`. */
  plugins: string[];
  /** What stands for `root` in the files' names. */
  prefix?: string;
  /** Also take `.claude/settings.local.json`. */
  personal?: boolean;
}

function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

export class Gathering implements Gathered {
  readonly files: Record<string, string> = {};
  readonly executable: Record<string, boolean> = {};
  private readonly notes = new Set<string>();
  private readonly seen = new Set<string>();
  /** Files that were not taken, and the script that names each. */
  private readonly named = new Map<string, string>();

  constructor(private readonly source: Source) {}

  get skipped(): string[] {
    const missing = [...this.named].filter(([path]) => !this.seen.has(path));
    const sentence = ([path, by]: [string, string]) =>
      `${this.nameOf(path)} is left out, although ${by} names it. If the hook reads it, add it with --include.`;
    return [...this.notes, ...missing.map(sentence)];
  }

  /** `asked`: the user named it, so it is taken as it is. */
  add(path: string, asked = false): void {
    const { root, plugins } = this.source;
    if (this.seen.has(path) || !isFile(path)) return;
    this.seen.add(path);
    const name = this.nameOf(path);
    if (!isWithin(root, path)) return void this.skip(path, 'it lies outside the project.');
    if (name.includes('node_modules/')) return void this.skip(name, 'it belongs to an installed package.');
    const text = this.read(path, name, asked);
    if (text === undefined) return;
    if (Object.keys(this.files).length >= MAX_FILES) {
      throw new UsageError(`The hooks need more than ${MAX_FILES} files, which is the limit.`);
    }
    this.files[name] = text;
    const isExecutable = (statSync(path).mode & 0o111) !== 0;
    const mayBeRun = isScript(name, text) || !/\.(json|md|ya?ml|txt)$/.test(name);
    if (mayBeRun && isExecutable !== text.startsWith('#!')) this.executable[name] = isExecutable;

    const homes = plugins.filter((plugin) => isWithin(plugin, path));
    for (const other of scriptPaths(path, text, root, homes)) this.add(other);
    if (isScript(path, text)) for (const other of namedPaths(path, text, [...homes, root])) this.addNamed(other, name);
  }

  /** Of a skill, command or subagent that no hook needs, the runtime's checks read only the frontmatter. */
  addDefinition(path: string): void {
    if (this.seen.has(path)) return;
    const name = this.nameOf(path);
    if (Object.keys(this.files).length >= MAX_FILES) return void this.notes.add(TOO_MANY_DEFINITIONS);
    const text = this.read(path, name, false);
    if (text === undefined) return;
    const start = meantAsFrontmatter(text);
    this.files[name] = start && start + /^---\r?\n?/.exec(text.slice(start.length))?.[0];
    if (this.files[name] !== text) this.notes.add(ONLY_FRONTMATTER);
  }

  /** A guard also names the files that it protects. So a named file is taken only from the hooks' own folders. */
  addNamed(path: string, by: string): void {
    const { root, plugins } = this.source;
    if (!isWithin(root, path) || /\/\.git\//.test(path) || !isFile(path)) return;
    const folders = plugins.flatMap((plugin) =>
      plugin === root && !this.source.prefix ? PLUGIN_PARTS.map((part) => join(plugin, part)) : plugin,
    );
    const isOwn = [join(root, '.claude'), ...folders].some((folder) => isWithin(folder, path));
    if (isOwn && !isRecord(relative(root, path))) this.add(path);
    else if (!this.named.has(path)) this.named.set(path, by);
  }

  private nameOf(path: string): string {
    return join(this.source.prefix ?? '', relative(this.source.root, path));
  }

  private skip(name: string, reason: string): undefined {
    this.notes.add(`${name} is left out: ${reason}`);
  }

  private read(path: string, name: string, asked: boolean): string | undefined {
    const target = relative(realpathSync(this.source.root), realpathSync(path));
    if (!asked && target.startsWith('../')) return this.skip(name, 'it links to a file outside the project.');
    let text: string;
    try {
      text = readText(path, MAX_FILE_BYTES);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      return this.skip(name, error.message.replace(path, 'it'));
    }
    if (text.includes('\0')) return this.skip(name, 'it is not text.');
    if (asked) return text;
    const isDisguised = target !== relative(this.source.root, path) && (isSecretFile(target) || isPersonalFile(target));
    if (isDisguised) return this.skip(name, 'it may hold secrets.');
    const withheld = withhold(name, text, this.source);
    for (const note of withheld.notes) this.notes.add(note);
    return withheld.text;
  }
}
