// The files of a picked folder that the page has not read.
import type { PickedFile } from './picked-files';

/** A draft keeps their paths. */
const MOST_UNREAD = 3000;

/** The browser lets go of the files at a reload, and so does this. */
const offers = new WeakMap<string[], PickedFile[]>();

function foldersOf(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1));
}

/** Where there are too many, the fullest folders that hold no file that was read stand for all that is in them. */
function withinLimit(paths: string[], read: string[]): string[] {
  const entered = new Set(read.flatMap(foldersOf));
  const groups = new Map<string, string[]>();
  for (const path of paths) {
    const key = foldersOf(path).find((folder) => !entered.has(folder)) ?? path;
    const group = groups.get(key) ?? [];
    group.push(path);
    groups.set(key, group);
  }
  let count = paths.length;
  return [...groups]
    .sort(([, a], [, b]) => b.length - a.length)
    .flatMap(([folder, inside]) => {
      if (count <= MOST_UNREAD) return inside;
      count -= inside.length - 1;
      return folder;
    });
}

export function unreadPaths(offered: PickedFile[], files: Record<string, string>): string[] {
  const others = offered.map(({ path }) => path).filter((path) => !Object.hasOwn(files, path));
  const unread = withinLimit(others, Object.keys(files));
  offers.set(unread, offered);
  return unread;
}

/** `unread` is the very list that `unreadPaths` gave. */
export function offeredFile(unread: string[], path: string): PickedFile | undefined {
  return offers.get(unread)?.find((picked) => picked.path === path);
}
