// The `.git` of a copy: an ordinary repository with the user's branches and index, which borrows their objects.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import { LayoutError } from '../../shared/project-layout';
import type { Repository } from './repository';
import { type Entry, type FolderEntry, fileEntry, folderEntry, put } from './tree';

/** What a linked worktree takes from the main one. */
const SHARED = /^(refs|packed-refs|logs|info|hooks|shallow|description)$/;
/** Stores, and ties to the user's other folders. */
const LEFT_OUT = /^(objects|worktrees|modules|lfs|annex|commondir|gitdir|locked|gc\.pid)$/;
const STAND_IN = 'hooklab-remote';

/** Copied files keep their size and time, which is all that git is to compare, so the user's index stays valid. */
const OWN_SETTINGS = `
[core]
  bare = false
  checkStat = minimal
  trustctime = false
  fsmonitor = false
  untrackedCache = false
[gc]
  auto = 0
[maintenance]
  auto = false
`;

const text = (content: string): Entry => ({ kind: 'text', text: content });
const textOf = (path: string) => (existsSync(path) ? readFileSync(path, 'utf8') : '');

/** Links are followed, since one that stayed a link would let git write into the user's repository. */
function describe(path: string, wanted = (_name: string) => true): Entry | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.isFile() ? fileEntry(path, stats) : undefined;
  const names = readdirSync(path).filter((name) => wanted(name) && !name.endsWith('.lock'));
  return folderEntry(names.map((name) => [name, describe(join(path, name))]));
}

function configText(path: string, remoteUrls: string[]): Entry {
  const kept = textOf(path).replace(/^\s*(worktree|pushurl|pushInsteadOf)\s*=.*$/gim, '');
  const redirects = remoteUrls.map((url) => `  pushInsteadOf = ${JSON.stringify(url)}\n`);
  return text(`${kept}${OWN_SETTINGS}[url ".git/${STAND_IN}"]\n${redirects.join('')}`);
}

/** An empty bare repository that takes every push, so that a hook that pushes succeeds and reaches nobody. */
function standInRemote(objects: Entry): FolderEntry {
  const remote = folderEntry([
    ['HEAD', text('ref: refs/heads/main\n')],
    ['config', text('[core]\n  bare = true\n[receive]\n  shallowUpdate = true\n  autogc = false\n')],
    ['refs', folderEntry()],
  ]);
  put(remote, 'objects/info/alternates', objects);
  return remote;
}

/** `carried` are ignored paths that the copy holds all the same. The rule that hides them may be in the user's home. */
export function gitFolderOf({ top, gitFolder, commonFolder, remoteUrls }: Repository, carried: string[]): FolderEntry {
  const isLinked = gitFolder !== commonFolder;
  if (isLinked && existsSync(join(commonFolder, 'reftable'))) {
    throw new LayoutError(`${top} is a linked worktree with reftables, which cannot be copied. Use the main worktree.`);
  }
  const folder = isLinked ? (describe(commonFolder, (name) => SHARED.test(name)) as FolderEntry) : folderEntry();
  const own = describe(gitFolder, (name) => !LEFT_OUT.test(name)) as FolderEntry;
  for (const [name, entry] of own.children) put(folder, name, entry);

  const objects = text(`${join(commonFolder, 'objects')}\n`);
  const patterns = carried.map((path) => `/${relative(top, path).replace(/[\\*?[ ]/g, '\\$&')}\n`);
  put(folder, 'objects/info/alternates', objects);
  put(folder, 'objects/pack', folderEntry());
  put(folder, 'info/exclude', text(`${textOf(join(commonFolder, 'info/exclude'))}\n${patterns.join('')}`));
  put(folder, 'config', configText(join(commonFolder, 'config'), remoteUrls));
  if (own.children.has('config.worktree'))
    put(folder, 'config.worktree', configText(join(gitFolder, 'config.worktree'), []));
  put(folder, STAND_IN, standInRemote(objects));
  return folder;
}
