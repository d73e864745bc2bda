// Walks a project on disk, and decides what its copy holds.
import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync, type Stats, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { LayoutError } from '../../shared/project-layout';
import { isWithin, upwardFrom } from '../paths';
import { breathe } from './breathe';
import { gitFolderOf } from './git-folder';
import { type Repository, readRepository } from './repository';
import { type Entry, type FolderEntry, fileEntry, folderEntry } from './tree';

const MAX_COPY_FILES = 200_000;
const MAX_COPY_BYTES = 2 * 1024 ** 3;

/** Installed packages. Where git does not track them, they are linked to and not copied. */
const DEPENDENCIES = /^(node_modules|bower_components|\.?venv|vendor|\.bundle|\.yarn|\.pnp\..*)$/;
/** Among dependencies: folders of links and packages, which may lead back into the project. */
const GROUP_OF_PACKAGES = /^(@.*|\.bin)$/;
/** Among dependencies: what tools write, which must not reach the user's. */
const TOOL_CACHE = /^\.(cache|tmp|vite.*)$/;
/** Often ignored, yet they are what is being tested. */
const CONFIGURATION = /\/\.claude(\/settings(\.local)?\.json|\/(hooks|skills|agents|commands))?$/;

export interface Blueprint {
  /** The folder that is copied: the project's repository, or else the project. */
  top: string;
  /** Holds the copy of `top`, under the same name. */
  tree: FolderEntry;
  /** What git ignores and the copy lacks. Like all paths here, they are absolute and the user's. */
  leftOut: string[];
  /** Folders that the copy reads from. */
  outside: string[];
  /** Tracked links that had to be given another target, by the top of their repository. */
  repointed: Map<string, string[]>;
}

/** What holds for a folder and, unless something in it says otherwise, for all below. */
interface Scope {
  repository?: Repository;
  /** Ignored paths of that repository that the copy holds. */
  carried: string[];
  /** Git does not track what is here, by an ignore rule or for want of a repository. */
  loose: boolean;
  amongDependencies: boolean;
}

function isDependencies(path: string, { repository }: Scope): boolean {
  // Without a repository, nothing tells an installed `vendor` from one of the project's own.
  if (basename(path) === 'vendor') return repository !== undefined;
  return DEPENDENCIES.test(basename(path)) || existsSync(`${path}/pyvenv.cfg`);
}

class Survey {
  readonly leftOut: string[] = [];
  readonly outside: string[] = [];
  readonly repointed = new Map<string, string[]>();
  private readonly ignored = new Set<string>();
  private files = 0;
  private bytes = 0;

  constructor(
    private readonly top: string,
    private readonly skipped: string,
  ) {}

  async repository(repository: Repository): Promise<FolderEntry> {
    for (const path of repository.ignored) this.ignored.add(path);
    this.outside.push(join(repository.commonFolder, 'objects'));
    const scope: Scope = { repository, carried: [], loose: false, amongDependencies: false };
    const folder = await this.contents(repository.top, scope);
    folder.children.set('.git', gitFolderOf(repository, scope.carried));
    return folder;
  }

  async contents(folder: string, scope: Scope): Promise<FolderEntry> {
    await breathe();
    const children: [string, Entry | undefined][] = [];
    for (const name of readdirSync(folder)) {
      const path = `${folder}/${name}`;
      if (name === '.git' || path === this.skipped || path.endsWith('/.claude/worktrees')) continue;
      if (name.includes('\uFFFD') && !existsSync(path)) throw new Error(`the name of ${path} is not UTF-8`);
      const stats = lstatSync(path, { throwIfNoEntry: false });
      if (stats) children.push([name, await this.entry(path, stats, scope)]);
    }
    return folderEntry(children);
  }

  private entry(path: string, stats: Stats, outer: Scope): Entry | Promise<Entry> | undefined {
    const isIgnored = this.ignored.has(path);
    const scope = isIgnored ? { ...outer, loose: true } : outer;
    if (isIgnored) {
      const isWanted = outer.amongDependencies || CONFIGURATION.test(path) || isDependencies(path, outer);
      (isWanted ? outer.carried : this.leftOut).push(path);
      if (!isWanted) return undefined;
    }
    if (scope.loose && scope.amongDependencies && TOOL_CACHE.test(basename(path))) return undefined;
    if (stats.isFile()) return this.file(path, stats);
    if (stats.isDirectory()) return this.folder(path, scope);
    if (!stats.isSymbolicLink()) return undefined;
    // Worktrees often share one `node_modules` through a link.
    const isShared = isIgnored && !scope.amongDependencies && isDependencies(path, scope);
    return isShared && statSync(path, { throwIfNoEntry: false })?.isDirectory()
      ? this.folder(path, scope)
      : this.link(path, scope);
  }

  /** A folder of dependencies is a real one with a link for each package, so that removing or adding one is safe. */
  private async folder(path: string, scope: Scope): Promise<Entry> {
    if (scope.amongDependencies && scope.loose && !GROUP_OF_PACKAGES.test(basename(path))) {
      return { kind: 'link', target: path };
    }
    if (!scope.amongDependencies && isDependencies(path, scope)) {
      this.outside.push(path);
      return this.contents(path, { ...scope, amongDependencies: true });
    }
    const nested = existsSync(`${path}/.git`) && (await readRepository(path));
    return nested ? this.repository(nested) : this.contents(path, scope);
  }

  private file(path: string, stats: Stats): Entry {
    this.files += 1;
    this.bytes += stats.size;
    if (this.files <= MAX_COPY_FILES && this.bytes <= MAX_COPY_BYTES) return fileEntry(path, stats);
    throw new LayoutError(
      `${this.top} is too large to copy: the limit is ${MAX_COPY_FILES.toLocaleString('en')} files and ` +
        `${MAX_COPY_BYTES / 1024 ** 3} GB. Let git ignore more of it, or use a smaller project as \`root\`.`,
    );
  }

  /** A link into the project leads into the copy, and any other to where it led. */
  private link(path: string, { repository, loose, amongDependencies }: Scope): Entry {
    const written = readlinkSync(path);
    const spelt = resolve(dirname(path), written);
    const end = isWithin(this.top, spelt) || !existsSync(spelt) ? spelt : realpathSync(spelt);
    let target = isAbsolute(written) ? written : spelt;
    if (isWithin(this.top, end) && !(amongDependencies && this.isBuilt(end))) {
      target = end === spelt && !isAbsolute(written) ? written : relative(dirname(path), end) || '.';
    }
    if (target !== written && repository && !loose && !repository.untracked.has(path)) {
      this.repointed.set(repository.top, [...(this.repointed.get(repository.top) ?? []), path]);
    }
    return { kind: 'link', target };
  }

  /** A package of the workspace whose build is ignored works only where it is. */
  private isBuilt(folder: string): boolean {
    return ['dist', 'build', 'lib', 'out'].some((name) => this.ignored.has(`${folder}/${name}`));
  }
}

/** Not one that ignores the project, nor one of dotfiles that has the whole home for its worktree. */
async function repositoryOf(root: string): Promise<Repository | undefined> {
  const top = upwardFrom(root).find((folder) => existsSync(join(folder, '.git')));
  if (top === undefined || (top !== root && isWithin(top, homedir()))) return undefined;
  const repository = await readRepository(top);
  return repository?.ignored.some((path) => isWithin(path, root)) ? undefined : repository;
}

/** `root` is a real path. `skipped` is the folder that copies are made in. */
export async function drawBlueprint(root: string, skipped: string): Promise<Blueprint> {
  const repository = await repositoryOf(root);
  const top = repository?.top ?? root;
  if (top === '/') throw new LayoutError('The whole disk cannot be copied. Set `root` to the project.');
  const survey = new Survey(top, skipped);
  const copied = await (repository
    ? survey.repository(repository)
    : survey.contents(top, { carried: [], loose: true, amongDependencies: false }));
  const above = upwardFrom(dirname(top))
    .map((folder) => join(folder, 'node_modules'))
    .find(existsSync);
  const tree = folderEntry([
    ['node_modules', above === undefined ? undefined : { kind: 'link', target: above }],
    [basename(top), copied],
  ]);
  const { leftOut, outside, repointed } = survey;
  return { top, tree, leftOut, outside: above ? [...outside, above] : outside, repointed };
}
