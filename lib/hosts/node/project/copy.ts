import {
  chmodSync,
  constants,
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  renameSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { isWithin } from '../paths';
import { type Blueprint, drawBlueprint } from './blueprint';
import { breathe } from './breathe';
import { type Changes, changesSince, setStamp } from './changes';
import { removeAll } from './remove';
import { git } from './repository';
import type { Entry, FolderEntry } from './tree';
import { type Watched, Watcher } from './watcher';

const FOLDER_MODE = 0o755;
/** In a smaller copy, a look at every entry takes only a few milliseconds. */
const WATCH_FROM = 1000;

interface CopyOptions {
  /** Spares a second copy the walk through the project. */
  blueprint?: Blueprint;
  signal?: AbortSignal;
  /** The number of entries from which a watcher is started. It ends with this process, or with `remove`. */
  watchFrom?: number;
}

function copyFile({ from, modifiedMs }: Extract<Entry, { kind: 'file' }>, path: string): void {
  try {
    copyFileSync(from, path, constants.COPYFILE_EXCL | constants.COPYFILE_FICLONE);
  } catch (error) {
    // The user has removed it since.
    if (!existsSync(from)) return;
    throw error;
  }
  utimesSync(path, modifiedMs / 1000, modifiedMs / 1000);
}

/** A throw-away copy of a project on disk. Making it takes a while, and putting it back after a case does not. */
export class ProjectCopy {
  /** Tells a folder from another that was moved to its place, whose files would all look unchanged. */
  private readonly inodes = new Map<FolderEntry, bigint>();
  private readonly stamp: string;
  private resets = 0;
  private watcher?: Watcher;
  /** What has been made since the last seal. */
  private built: Watched[] = [];

  private constructor(
    readonly blueprint: Blueprint,
    readonly root: string,
    private readonly folder: string,
    private readonly signal?: AbortSignal,
  ) {
    this.stamp = join(folder, 'stamp');
  }

  /** Makes a copy of the project at `root` inside `folder`, which the caller removes. Throws `LayoutError`. */
  static async make(
    root: string,
    folder: string,
    { blueprint, signal, watchFrom = WATCH_FROM }: CopyOptions = {},
  ): Promise<ProjectCopy> {
    mkdirSync(folder, { recursive: true });
    const [realRoot, realFolder] = [realpathSync(root), realpathSync(folder)];
    const copy = new ProjectCopy(
      blueprint ?? (await drawBlueprint(realRoot, realFolder)),
      realRoot,
      realFolder,
      signal,
    );
    await copy.build(copy.blueprint.tree, copy.holder);
    if (copy.built.length >= watchFrom) copy.watcher = Watcher.start(copy.built.length);
    await copy.seal();
    return copy;
  }

  /** Holds all that `reset` puts back. It is new each time, so what hooks keep by the project's path is not found again. */
  get holder(): string {
    return join(this.folder, String(this.resets));
  }

  get project(): string {
    return this.inCopy(this.root);
  }

  /** The user's folders that it reads from. */
  get outside(): string[] {
    return this.blueprint.outside;
  }

  /** Undoes every change, and moves the copy. Nothing may be running in it. */
  async reset(): Promise<void> {
    const old = this.holder;
    this.resets += 1;
    renameSync(old, this.holder);
    const touched = await this.watcher?.touched();
    // A watcher that has not even heard of the move cannot be trusted.
    const suspects = touched?.includes('.') ? touched.map((name) => join(this.holder, name)) : undefined;
    await this.restore(this.blueprint.tree, this.holder, await changesSince(this.stamp, this.holder, suspects));
    await this.seal();
  }

  remove(): void {
    this.watcher?.close();
    removeAll(this.folder);
  }

  /** For a caller that removes the folder itself. */
  stopWatching(): void {
    this.watcher?.close();
  }

  /** The twin of one of the user's paths. */
  inCopy(path: string): string {
    return join(this.holder, relative(dirname(this.blueprint.top), path));
  }

  /** The reverse of `inCopy`. A path outside the copy stays as it is. */
  original(path: string): string {
    return isWithin(this.holder, path) ? join(dirname(this.blueprint.top), relative(this.holder, path)) : path;
  }

  private async seal(): Promise<void> {
    for (const [top, links] of this.blueprint.repointed) {
      const names = links.map((link) => relative(top, link));
      // Git puts a new file in the index's place.
      this.noteBuilt(`${this.inCopy(top)}/.git/index`, false);
      await git(this.inCopy(top), [
        '-c',
        'core.hooksPath=/dev/null',
        'update-index',
        '--assume-unchanged',
        '--',
        ...names,
      ]);
    }
    await this.watcher?.add(this.holder, this.built);
    this.built = [];
    await setStamp(this.stamp);
  }

  private async build(entry: Entry, path: string): Promise<void> {
    this.noteBuilt(path, entry.kind === 'folder');
    if (entry.kind === 'file') return copyFile(entry, path);
    if (entry.kind === 'link') return symlinkSync(entry.target, path);
    if (entry.kind === 'text') return writeFileSync(path, entry.text, { flag: 'wx' });
    await breathe();
    this.signal?.throwIfAborted();
    mkdirSync(path, FOLDER_MODE);
    this.inodes.set(entry, lstatSync(path, { bigint: true }).ino);
    for (const [name, child] of entry.children) await this.build(child, `${path}/${name}`);
  }

  private noteBuilt(path: string, isFolder: boolean): void {
    this.built.push({ name: path.slice(this.holder.length + 1) || '.', isFolder });
  }

  private isSameFolder(entry: Entry, path: string): entry is FolderEntry {
    const stats = lstatSync(path, { bigint: true });
    return entry.kind === 'folder' && stats.isDirectory() && stats.ino === this.inodes.get(entry);
  }

  private async restore(entry: Entry, path: string, changes: Changes): Promise<void> {
    const changed = changes.has(path);
    if (!changed && entry.kind !== 'folder') return;
    if (!this.isSameFolder(entry, path)) {
      removeAll(path);
      return this.build(entry, path);
    }
    if (changed) chmodSync(path, FOLDER_MODE);
    const present = changed ? new Set(readdirSync(path)) : undefined;
    for (const name of present ?? []) {
      // Such a name has lost bytes on its way here, and cannot be removed by it.
      if (name.includes('\uFFFD') && !entry.children.has(name)) throw new Error(`A name in ${path} is not UTF-8.`);
      if (!entry.children.has(name)) removeAll(`${path}/${name}`);
    }
    for (const [name, child] of entry.children) {
      const childPath = `${path}/${name}`;
      if (present && !present.has(name)) await this.build(child, childPath);
      else if (changed || changes.reaches(childPath)) await this.restore(child, childPath, changes);
    }
  }
}
