import path from 'path-browserify';
import type { Folders } from '../protocol/placeholders';

/** The absolute form of a path that is relative to the project or starts with `~`. */
export function absolutePath(written: string, folders: Folders): string {
  if (written === '~' || written.startsWith('~/')) return path.resolve(folders.home, `.${written.slice(1)}`);
  return path.resolve(folders.project, written);
}

/** The path from a folder down to something in it; undefined where it lies outside. */
export function pathWithin(folder: string, target: string): string | undefined {
  const relative = path.relative(folder, target);
  return relative === '..' || relative.startsWith('../') ? undefined : relative;
}

/** A path as locations give it: relative to the project, or starting with `~/`. */
export function shownPath(target: string, folders: Folders): string {
  const inProject = pathWithin(folders.project, target);
  if (inProject !== undefined) return inProject;
  const inHome = pathWithin(folders.home, target);
  return inHome === undefined ? target : `~/${inHome}`;
}

/** What `${CLAUDE_PLUGIN_DATA}` stands for. */
export function pluginDataFolder(configFolder: string, pluginId: string): string {
  return `${configFolder}/plugins/data/${pluginId.replace(/[^\w-]/g, '-')}`;
}
