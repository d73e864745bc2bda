import { type FSWatcher, readdirSync, statSync, watch } from 'node:fs';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isScript } from '../../hosts/shared/references';
import { EXIT } from '../errors';
import { shownPath } from '../files';
import type { TestFlags } from '../options';
import { isSearched, SCENARIO_NAME } from '../scenario-files';
import { print } from '../text';
import { withRunner } from '../with-runner';
import { rootOf, selectCases, type TestCase } from './select';
import { testOnce } from './test-once';

/** Editors save in several writes. */
const SETTLE_MS = 100;
const CLEAR_SCREEN = '\x1b[2J\x1b[H';
const EDITOR_FILE = /(~|\.sw[a-p]x?|\/4913)$/;

/** Node's own recursive watching would walk node_modules, and loses files that editors replace. */
class TreeWatcher {
  readonly changed = new Set<string>();
  private readonly watchers = new Map<string, FSWatcher>();
  private wake = () => {};

  add(folder: string): void {
    if (this.watchers.has(folder) || !isSearched(folder)) return;
    try {
      const entries = readdirSync(folder, { withFileTypes: true });
      const watcher = watch(folder, (_, name) => this.notice(join(folder, name ?? '')));
      this.watchers.set(
        folder,
        watcher.on('error', () => {}),
      );
      for (const entry of entries.filter((each) => each.isDirectory())) this.add(join(folder, entry.name));
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code !== 'ENOENT' && code !== 'ENOTDIR' && code !== 'EACCES') throw error;
    }
  }

  /** Resolves once `changed` holds something. */
  async change(): Promise<void> {
    if (this.changed.size === 0) await new Promise<void>((resolve) => (this.wake = resolve));
    await sleep(SETTLE_MS);
  }

  close(): void {
    for (const watcher of this.watchers.values()) watcher.close();
    this.watchers.clear();
  }

  private notice(path: string): void {
    if (EDITOR_FILE.test(path) || !isSearched(path)) return;
    this.changed.add(path);
    this.wake();
  }
}

function folderOf(path: string): string {
  return resolve(statSync(path, { throwIfNoEntry: false })?.isDirectory() ? path : dirname(path));
}

/** The case's project, and its plugins and callbacks where they lie beside that. */
function foldersOnDisk(testCase: TestCase): string[] {
  const { plugins = [], callbacks } = testCase.planned.job;
  const root = rootOf(testCase);
  const parts = [...plugins, ...(callbacks ? [dirname(callbacks)] : [])];
  return root ? [root, ...parts.map((part) => resolve(root, part))] : parts.filter(isAbsolute);
}

function isSource(path: string): boolean {
  return isScript(path) || SCENARIO_NAME.test(path) || /(settings(\.local)?|hooks)\.json$|\.claude\/.*\.md$/.test(path);
}

/** Runs until it is interrupted, and returns that exit code. */
export async function watchTests(paths: string[], flags: TestFlags): Promise<number> {
  const watcher = new TreeWatcher();
  let changedLastRun = new Set<string>();
  try {
    for (;;) {
      const selection = selectCases(paths, flags);
      // Afresh each time, since folders come and go.
      watcher.close();
      for (const folder of new Set([...paths.map(folderOf), ...selection.cases.flatMap(foldersOnDisk)])) {
        watcher.add(folder);
      }
      // A new runner each time, so that nothing of the old code stays loaded.
      let interruption: AbortSignal | undefined;
      const code = await withRunner(flags, (runner, signal) => {
        interruption = signal;
        return testOnce(paths, flags, runner, signal);
      });
      // Ctrl-C may come while the runner cleans up, when the run already has its code.
      if (interruption?.aborted) return interruption.reason;
      if (code > EXIT.unusable) return code;
      await sleep(SETTLE_MS);

      // Hooks and reporters write files too. Of what changed during the run, only a first change to a source is the user's.
      const changedThisRun = new Set(watcher.changed);
      for (const path of changedThisRun) if (!isSource(path) || changedLastRun.has(path)) watcher.changed.delete(path);
      changedLastRun = changedThisRun;
      print([[], [['dim', 'Watching for changes. Ctrl-C ends it.']]], process.stderr);
      await watcher.change();
      if (process.stderr.isTTY) process.stderr.write(CLEAR_SCREEN);
      print([[['dim', `Changed: ${[...watcher.changed].slice(0, 3).map(shownPath).join(', ')}`]], []], process.stderr);
      watcher.changed.clear();
    }
  } finally {
    watcher.close();
  }
}
