// Reads what a project's hooks need. All else stays unread: whatever is opened may be shared, and a project holds secrets.
import posix from 'path-browserify';
import { meantAsFrontmatter } from '@/lib/config/document';
import { loadConfig } from '@/lib/config/load';
import { absolutePath } from '@/lib/config/paths';
import type { RegisteredHook } from '@/lib/config/types';
import { SANDBOX_FOLDERS as folders } from '@/lib/hosts/browser/folders';
import { isInside } from '@/lib/hosts/shared/project-layout';
import { commandPaths, isScript, namedPaths, pythonModulePaths, scriptPaths } from '@/lib/hosts/shared/references';
import { expandPlaceholders } from '@/lib/protocol/placeholders';
import type { Setup } from '@/lib/scenario/types';
import { isRecord, isSecretFile } from '@/lib/share/withhold';
import { OfferedFiles } from './offered-files';
import { type PickedFile, readText } from './picked-files';
import { unreadPaths } from './unread';

const MOST_FILES = 500;
const MOST_BYTES = 2 * 1024 * 1024;
/** Past this, a skill, command or subagent gives only its frontmatter, so that there is room for the hooks. */
const MOST_DEFINITION_BYTES = MOST_BYTES / 4;
/** Where a project that is also a plugin keeps what belongs to Claude Code. */
const PLUGIN_PARTS = ['hooks', 'skills', 'agents', 'commands'];

export interface Project {
  files: Record<string, string>;
  unread: string[];
  /** Each with its reason. */
  leftOut: string[];
}

const place = (name: string) => absolutePath(expandPlaceholders(name, folders), folders);
const isDefinition = (path: string) => path.endsWith('.md');

class Reading {
  readonly files: Record<string, string> = {};
  readonly leftOut: string[] = [];
  readonly #tried = new Set<PickedFile>();
  readonly #followed = new Set<string>();
  #bytes = 0;

  constructor(
    private readonly offered: OfferedFiles,
    private readonly plugins: string[],
  ) {}

  async read(picked: PickedFile, asDefinition = false): Promise<string | undefined> {
    const { path } = picked;
    if (this.#tried.has(picked)) return this.files[path];
    this.#tried.add(picked);
    const file = await picked.file();
    const isShort = asDefinition && this.#bytes + file.size > MOST_DEFINITION_BYTES;
    const fits = (isShort || this.#bytes + file.size <= MOST_BYTES) && this.#tried.size <= MOST_FILES;
    if (!fits) return void this.leftOut.push(`${path} (past the limit of ${MOST_FILES} files or 2 MB)`);
    const whole = await readText(file);
    if (whole.includes('\0')) return void this.leftOut.push(`${path} (not UTF-8 text)`);
    const text = isShort ? meantAsFrontmatter(whole).replace(/[\r\n]$/, '$&---\n') : whole;
    if (isShort) this.leftOut.push(`${path} (all but its frontmatter)`);
    this.#bytes += text.length;
    this.files[path] = text;
    return text;
  }

  /** A script, and all that it leads to. */
  async follow(path: string): Promise<void> {
    const picked = this.offered.byPath.get(path);
    if (!picked || this.#followed.has(path)) return;
    this.#followed.add(path);
    const text = await this.read(picked);
    if (text === undefined || !isScript(path, text)) return;
    const homes = [...this.plugins.filter((plugin) => isInside(plugin, path)), folders.home];
    for (const other of scriptPaths(path, text, folders.project, homes)) await this.follow(other);
    for (const other of namedPaths(path, text, [...homes, folders.project])) await this.followNamed(other);
    if (/\.[jt]s$/.test(path)) await this.#readManifest(posix.dirname(path));
  }

  /** A guard also names the files that it protects. So a named file is taken only from the hooks' own folders. */
  async followNamed(path: string): Promise<void> {
    const picked = this.offered.byPath.get(path);
    if (!picked || isSecretFile(picked.path) || isRecord(picked.path)) return;
    const bundled = this.plugins.flatMap((plugin) =>
      plugin === folders.project ? PLUGIN_PARTS.map((part) => `${plugin}/${part}`) : plugin,
    );
    const own = [place('.claude'), place('~/.claude'), ...bundled];
    if (own.some((folder) => isInside(folder, path))) await this.follow(path);
  }

  async followCommand({ handler, pluginRoot }: RegisteredHook): Promise<void> {
    if (handler.type !== 'command') return;
    const line = [handler.command, ...(handler.args ?? []).map((arg) => `"${arg}"`)]
      .join(' ')
      .replaceAll('~/', '$HOME/');
    const tops = [...(pluginRoot ? [pluginRoot] : []), folders.project, folders.home];
    for (const path of new Set([...commandPaths(line, tops), ...pythonModulePaths(line, tops)])) {
      const start = await (await this.offered.byPath.get(path)?.file())?.slice(0, 2).text();
      if (start !== undefined) await (isScript(path, start) ? this.follow(path) : this.followNamed(path));
    }
  }

  /** The nearest one says whether a script is an ES module. */
  async #readManifest(folder: string): Promise<void> {
    const manifest = this.offered.byPath.get(`${folder}/package.json`);
    if (manifest) await this.read(manifest);
    else if (folder !== '/') await this.#readManifest(posix.dirname(folder));
  }
}

/** `setups` are the ways in which the project will be run. `also` are paths to read in any case. */
export async function readProject(picked: PickedFile[], setups: Setup[], also: string[] = []): Promise<Project> {
  const offered = new OfferedFiles(picked);
  const plugins = [...new Set(setups.flatMap((setup) => setup.plugins ?? []))];
  const reading = new Reading(offered, plugins.map(place));
  const { config } = await offered.serve(
    (files) => loadConfig({ files, plugins: expandPlaceholders(plugins, folders), trusted: true }),
    (each) => reading.read(each, isDefinition(each.path)),
  );
  for (const name of [...setups.flatMap(({ callbacks }) => callbacks ?? []), ...also])
    await reading.follow(place(name));
  for (const hook of config.groups.flatMap(({ hooks }) => hooks)) await reading.followCommand(hook);
  // Scripts that nothing starts yet are what a broken settings file is mended with.
  const beside = ['.claude', '~/.claude', ...plugins].map((name) => `${place(name)}/hooks`);
  for (const path of offered.byPath.keys()) {
    const isHidden = posix.basename(path).startsWith('.');
    if (!isHidden && beside.some((folder) => isInside(folder, path))) await reading.followNamed(path);
  }
  const read = Object.entries(reading.files);
  const files = Object.fromEntries(read.toSorted(([a], [b]) => Number(isDefinition(a)) - Number(isDefinition(b))));
  return { files, leftOut: reading.leftOut, unread: unreadPaths(picked, files) };
}
