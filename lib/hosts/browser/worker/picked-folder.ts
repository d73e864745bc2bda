import path from 'path-browserify';
import { absolutePath } from '../../../config/paths';
import { type CaseTrace, failedTrace, type RunError, type StepTrace, startedRuns } from '../../../engine/trace';
import { code } from '../../../engine/words';
import { displayPath, isInside } from '../../shared/project-layout';
import { addWarning } from '../../shared/warnings';
import { SANDBOX_FOLDERS as folders } from '../folders';
import { type SandboxJob, UNSEEN_PROJECT } from '../messages';
import type { MemoryDisk } from './memory-disk';

const MOST_NAMED = 3;

/** Where the project came from a folder on the visitor's disk, what the page could not learn of that folder. */
export interface PickedFolder {
  /** A hook starts this file as a program, or asks whether it could. */
  launch(file: string): void;
  /** The trace with its doubts, or none of it where it rests on an unread file. */
  qualify(trace: CaseTrace): CaseTrace;
}

const NOTHING_IN_DOUBT: PickedFolder = { launch() {}, qualify: (trace) => trace };

const shown = (file: string) => code(displayPath(file, folders));

function unreadError(file: string, folder: string | undefined): RunError {
  const message = folder
    ? `This run needs ${shown(file)}, and the page did not look into ${shown(folder)}. Run \`hooklab run\` in the folder that you opened.`
    : `This run needs ${shown(file)}. It is in the folder that you opened, but was not read, since it may be private.`;
  return { kind: 'setup', message, ...(!folder && { unread: displayPath(file, folders) }) };
}

function modeWarning(file: string, isExecutable: boolean): string {
  const guess = isExecutable ? 'executable, as it starts' : 'not executable, as it does not start';
  return `A browser cannot see file modes. ${shown(file)} is taken to be ${guess} with \`#!\`. Set its mode in the file's menu, or run \`hooklab run\` in the folder.`;
}

function absenceWarning(files: string[]): string {
  const more = files.length > MOST_NAMED ? [`${files.length - MOST_NAMED} more`] : [];
  const names = new Intl.ListFormat('en').format([...files.slice(0, MOST_NAMED).map(shown), ...more]);
  return `Only a part of the project was opened, so ${names} ${files.length > 1 ? 'are' : 'is'} taken not to exist. To be sure, open the project's folder.`;
}

function warn(steps: StepTrace[], warning: string): void {
  for (const step of steps) addWarning(step, warning);
}

/** Puts the job's unread files on the disk, where they read as empty. The job goes on, which spares the worker. */
export function createPickedFolder({ unread, executable = {} }: SandboxJob, disk: MemoryDisk): PickedFolder {
  if (!unread) return NOTHING_IN_DOUBT;
  const stated = new Set(Object.keys(executable).map((name) => absolutePath(name, folders)));
  const guessed = new Set(disk.below('/').filter((file) => disk.peek(file)?.kind === 'file' && !stated.has(file)));
  const launched = new Map<string, boolean>();
  let lack: RunError | undefined;
  const absent = new Set<string>();
  const isUnseen = (file: string) =>
    unread.includes(UNSEEN_PROJECT) && isInside(folders.project, file) && !isInside(`${folders.project}/.claude`, file);

  for (const name of unread) {
    const path = absolutePath(name === '~' ? './~' : name, folders);
    if (name !== UNSEEN_PROJECT) disk.addUnread(path, name.endsWith('/') ? 'folder' : 'file');
  }
  disk.watcher = {
    onUnread: (file, folder) => (lack ??= unreadError(file, folder)),
    onAbsent: (file) => isUnseen(file) && absent.add(file),
  };

  return {
    launch(file) {
      // Its first line is all there is to go by.
      if (disk.isUnread(file)) disk.readBytes(file);
      if (guessed.has(file)) launched.set(file, ((disk.peek(file)?.mode ?? 0) & 0o100) !== 0);
    },
    qualify(trace) {
      if (lack) return failedTrace(lack, folders);
      const withHooks = trace.steps.filter((step) => startedRuns(step).length > 0);
      for (const [file, isExecutable] of launched) {
        const naming = withHooks.filter((step) =>
          startedRuns(step).some(({ hook }) => hook.signature.includes(path.basename(file))),
        );
        // One that no command names was started by a script.
        warn(naming.length > 0 ? naming : withHooks, modeWarning(file, isExecutable));
      }
      const stillAbsent = [...absent].filter((file) => !disk.peek(file));
      if (stillAbsent.length > 0) warn(withHooks, absenceWarning(stillAbsent));
      return trace;
    },
  };
}
