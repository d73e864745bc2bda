import path from 'path-browserify';
import type { ProjectFiles } from '../../config/types';
import type { Folders } from '../../protocol/placeholders';
import { layOutProject } from './project-layout';

/** A job's `files` to read from, with no disk. Throws `LayoutError`. */
export function memoryFiles(
  files: Record<string, string>,
  folders: Folders,
  executable?: Record<string, boolean>,
): ProjectFiles {
  const laidOut = layOutProject(files, folders, executable);
  const texts = new Map(laidOut.map((file) => [file.path, file.text]));
  const normal = (absolute: string) => path.resolve('/', absolute);

  function list(folder: string): string[] {
    const prefix = path.join(normal(folder), '/');
    const inside = [...texts.keys()].filter((file) => file.startsWith(prefix));
    return [...new Set(inside.map((file) => file.slice(prefix.length).replace(/\/.*/s, '')))].sort();
  }

  function kind(absolute: string) {
    if (texts.has(normal(absolute))) return 'file';
    const isRoot = [folders.project, folders.home].includes(normal(absolute));
    return isRoot || list(absolute).length > 0 ? 'folder' : undefined;
  }

  const isExecutable = (absolute: string) => laidOut.some((file) => file.executable && file.path === normal(absolute));
  return {
    isExecutable,
    project: folders.project,
    home: folders.home,
    read: (file) => texts.get(normal(file)),
    list,
    kind,
  };
}
