// What a copy is to hold. Files are named, not read, so the description of a large project stays small.
import type { Stats } from 'node:fs';

export interface FolderEntry {
  kind: 'folder';
  children: Map<string, Entry>;
}

export type Entry =
  | FolderEntry
  /** `changedMs` is there so that two descriptions differ whenever the file does. */
  | { kind: 'file'; from: string; modifiedMs: number; changedMs: number }
  | { kind: 'link'; target: string }
  | { kind: 'text'; text: string };

export function folderEntry(children: Iterable<[string, Entry | undefined]> = []): FolderEntry {
  return { kind: 'folder', children: new Map([...children].filter((child): child is [string, Entry] => !!child[1])) };
}

export function fileEntry(from: string, stats: Stats): Entry {
  return { kind: 'file', from, modifiedMs: stats.mtimeMs, changedMs: stats.ctimeMs };
}

/** Puts an entry at a path below `folder`, with the folders on the way. */
export function put(folder: FolderEntry, path: string, entry: Entry): void {
  const [name = '', ...rest] = path.split('/');
  const present = folder.children.get(name);
  if (rest.length > 0) {
    const inner = present?.kind === 'folder' ? present : folderEntry();
    folder.children.set(name, inner);
    put(inner, rest.join('/'), entry);
  } else if (present?.kind === 'folder' && entry.kind === 'folder') {
    for (const [childName, child] of entry.children) put(present, childName, child);
  } else folder.children.set(name, entry);
}
