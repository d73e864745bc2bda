import { join, relative } from 'node:path';
import type { ProjectFiles } from '../../config/types';
import type { Job } from '../../engine/job';
import { diskFiles } from '../../hosts/node/disk-files';
import { isWithin } from '../../hosts/node/paths';
import { memoryFiles } from '../../hosts/shared/memory-files';
import type { Folders } from '../../protocol/placeholders';

/** The files that a case started with, by the paths that it saw. Its throw-away folders are gone by now. */
export function caseFiles({ project, executable }: Job, folders: Folders): ProjectFiles {
  const disk = diskFiles(folders);
  if ('root' in project && !project.copy) return disk;
  const given = memoryFiles('files' in project ? project.files : (project.copy?.files ?? {}), folders, executable);
  const onDisk = (path: string) =>
    'root' in project && isWithin(folders.project, path) ? join(project.root, relative(folders.project, path)) : path;
  // The disk is not asked about a project of `files`, since the next case may be using the same folder.
  const isOnlyGiven = (path: string) => 'files' in project && isWithin(folders.project, path);
  const either = <T>(path: string, ask: (files: ProjectFiles, path: string) => T) =>
    isOnlyGiven(path) ? ask(given, path) : (ask(given, path) ?? ask(disk, onDisk(path)));
  return {
    ...folders,
    read: (path) => either(path, (files, at) => files.read(at)),
    kind: (path) => either(path, (files, at) => files.kind(at)),
    list: (path) => [...new Set([...given.list(path), ...(isOnlyGiven(path) ? [] : disk.list(onDisk(path)))])].sort(),
    isExecutable: (path) =>
      given.isExecutable?.(path) || (!isOnlyGiven(path) && disk.isExecutable?.(onDisk(path)) === true),
  };
}
