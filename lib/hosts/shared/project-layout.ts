import path from 'path-browserify';
import { absolutePath } from '../../config/paths';
import type { Job } from '../../engine/job';
import { expandPlaceholders, type Folders } from '../../protocol/placeholders';

export interface LaidOutFile {
  /** Absolute. */
  path: string;
  text: string;
  executable: boolean;
}

/** A job's `files` cannot be laid out. Runners report it as a `setup` error. */
export class LayoutError extends Error {}

/** Gives each of a job's `files` its absolute path and expands the placeholders in its text. */
export function layOutProject(
  files: Record<string, string>,
  folders: Folders,
  executable: Job['executable'] = {},
): LaidOutFile[] {
  const stated = new Map(Object.entries(expandPlaceholders(executable, folders)));
  const laidOut = Object.entries(expandPlaceholders(files, folders)).map(([name, text]) => ({
    path: placeFile(name, folders),
    text,
    executable: stated.get(name) ?? text.startsWith('#!'),
  }));
  refuseFilesAsFolders(laidOut, folders);
  return laidOut;
}

/** The name that traces give a file: relative to the project or starting with `~/`, and absolute elsewhere. */
export function displayPath(absolute: string, folders: Folders): string {
  if (isInside(folders.project, absolute)) return absolute.slice(folders.project.length + 1);
  if (isInside(folders.home, absolute)) return `~${absolute.slice(folders.home.length)}`;
  return absolute;
}

export function isInside(folder: string, absolute: string): boolean {
  return absolute.startsWith(`${folder}/`);
}

function placeFile(name: string, folders: Folders): string {
  if (name.includes('\0') || name.endsWith('/')) throw new LayoutError(`${JSON.stringify(name)} is not a file's name.`);
  // A file may be called `~`, which as a path means the home folder.
  const absolute = absolutePath(name === '~' ? './~' : name, folders);
  const inHome = name.startsWith('~/') || isInside(folders.home, name);
  if (isInside(inHome ? folders.home : folders.project, absolute)) return absolute;
  throw new LayoutError(
    `The file \`${name}\` lies outside the project. Use a path relative to the project, or \`~/\` for the home folder.`,
  );
}

function refuseFilesAsFolders(files: LaidOutFile[], folders: Folders): void {
  const paths = new Set(files.map((file) => file.path));
  for (const file of paths) {
    for (let folder = path.dirname(file); folder !== '/'; folder = path.dirname(folder)) {
      if (!paths.has(folder)) continue;
      const [outer, inner] = [folder, file].map((absolute) => displayPath(absolute, folders));
      throw new LayoutError(`\`${outer}\` is a file, so it cannot hold \`${inner}\`. Rename one of them.`);
    }
  }
}
