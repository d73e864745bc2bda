import path from 'path-browserify';
import { type CaseTrace, type RunError, startedRuns } from '../../../engine/trace';
import { absolutePath, displayPath, isInside } from '../../shared/project-layout';
import { SANDBOX_FOLDERS as folders } from '../folders';
import type { MemoryDisk } from './memory-disk';

/** Where the project came from a folder on the visitor's disk, what the page could not learn of that folder. */
export interface PickedFolder {
  /** A hook reads or tests this path. */
  look(file: string): void;
  list(folder: string): void;
  /** A hook starts this file as a program. */
  launch(file: string): void;
  addWarnings(trace: CaseTrace): void;
}

/** `unread` is absent where the project came from no folder, and then nothing is in doubt. */
export function createPickedFolder(
  unread: string[] | undefined,
  disk: MemoryDisk,
  fail: (error: RunError) => void,
): PickedFolder {
  const withheld = new Set(unread?.map((name) => absolutePath(name, folders)));
  const launched = new Set<string>();
  for (const folder of new Set([...withheld].map((file) => path.dirname(file)))) {
    if (!disk.stat(folder)) disk.mkdir(folder, { recursive: true });
  }

  function look(file: string): void {
    if (!withheld.has(file) || disk.stat(file)) return;
    const message = `A hook needs \`${displayPath(file, folders)}\`. It is in the folder that you opened, but was not read, since it may be private. Add a file of that name here, or run \`hooklab run\` in the folder.`;
    fail({ kind: 'setup', message });
  }

  function modeWarning(file: string): string {
    const guess =
      (disk.stat(file)?.mode ?? 0) & 0o100 ? 'executable, as it starts' : 'not executable, as it does not start';
    return `A browser cannot see file modes. \`${displayPath(file, folders)}\` is taken to be ${guess} with \`#!\`. To be sure, run \`hooklab run\` in the folder.`;
  }

  return {
    look,
    list(folder) {
      for (const file of withheld) if (isInside(folder, file)) look(file);
    },
    launch(file) {
      look(file);
      if (unread && disk.stat(file)?.kind === 'file') launched.add(file);
    },
    addWarnings({ steps }) {
      for (const step of steps) {
        const startsIt = (file: string) =>
          startedRuns(step).some(({ hook }) => hook.signature.includes(path.basename(file)));
        const warnings = [...launched].filter(startsIt).map(modeWarning);
        if (warnings.length > 0) step.warnings = [...(step.warnings ?? []), ...warnings];
      }
    },
  };
}
