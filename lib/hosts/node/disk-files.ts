import { readdirSync, readFileSync, statSync } from 'node:fs';
import type { ProjectFiles } from '../../config/types';
import type { Folders } from '../../protocol/placeholders';

/** What cannot be read counts as absent, as it does for the runtime. */
function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** Pipes and devices are neither files nor folders: reading one might never end. */
function kind(path: string): 'file' | 'folder' | undefined {
  const stats = attempt(() => statSync(path, { throwIfNoEntry: false }));
  if (stats?.isFile()) return 'file';
  return stats?.isDirectory() ? 'folder' : undefined;
}

export function diskFiles({ project, home }: Folders): ProjectFiles {
  return {
    project,
    home,
    kind,
    isExecutable: (path) => ((attempt(() => statSync(path).mode) ?? 0) & 0o111) !== 0,
    read: (path) => (kind(path) === 'file' ? attempt(() => readFileSync(path, 'utf8')) : undefined),
    list: (path) => (kind(path) === 'folder' ? (attempt(() => readdirSync(path).sort()) ?? []) : []),
  };
}
