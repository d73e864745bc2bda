import { realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { UsageError } from '../errors';
import { findUp, statOf } from '../files';

/** The nearest folder upward with settings or a package.json, else `start` itself. */
export function defaultRoot(start: string): string {
  const found = findUp(start, ['.claude/settings.json', 'package.json']);
  // The settings in the home folder are the user's own, which are read only on request.
  return realpathSync(found === undefined || found === homedir() ? resolve(start) : found);
}

/** The folder that the user named, or the project around the current folder. */
export function projectRoot(folder: string | undefined): string {
  if (folder === undefined) return defaultRoot('.');
  if (!statOf(folder).isDirectory()) throw new UsageError(`${folder} is a file. Give the project's folder.`);
  return realpathSync(folder);
}
