import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { upwardFrom } from '../../hosts/node/paths';
import { UsageError } from '../errors';
import { findUp, statOf } from '../files';

export const PLUGIN_MARKS = ['.claude-plugin/plugin.json', 'hooks/hooks.json'];
const PROJECT_MARKS = [
  ...PLUGIN_MARKS,
  '.claude-plugin/marketplace.json',
  '.claude/settings.json',
  'package.json',
  '.git',
];

/** A scenario's project, unless it names one: the nearest folder upward with settings or a package.json, else `start` itself. */
export function defaultRoot(start: string): string {
  const found = findUp(start, ['.claude/settings.json', 'package.json']);
  // The settings in the home folder are the user's own, which are read only on request.
  return realpathSync(found === undefined || found === homedir() ? resolve(start) : found);
}

/** Like `defaultRoot`, but a plugin, a marketplace or a repository that is nearer comes first. */
export function nearestProject(start: string): string {
  const isProject = (folder: string) =>
    basename(folder) !== '.claude' && PROJECT_MARKS.some((mark) => existsSync(join(folder, mark)));
  const found = upwardFrom(resolve(start)).find(isProject);
  return realpathSync(found === undefined || found === homedir() ? resolve(start) : found);
}

/** The folder that the user named, or the project around the current folder. */
export function projectRoot(folder: string | undefined): string {
  if (folder === undefined) return nearestProject('.');
  if (!statOf(folder).isDirectory()) throw new UsageError(`${folder} is a file. Give the project's folder.`);
  return realpathSync(folder);
}
