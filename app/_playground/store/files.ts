import type { QuickFix } from '@/lib/diagnose/types';
import { fileTexts } from '@/lib/scenario/jobs';
import type { Scenario } from '@/lib/scenario/types';
import type { Snapshot } from '@/lib/share/types';

/** A scenario may hold a file as a JSON value, but the editor needs text. */
export function withTextFiles(snapshot: Snapshot): Snapshot {
  return withScenario(snapshot, { files: fileTexts(snapshot.scenario.files) });
}

/** The format tells a key that is absent from one that is undefined. */
export function withoutUndefined<T extends object>(value: T): T {
  return Object.fromEntries(Object.entries(value).filter(([, inner]) => inner !== undefined)) as T;
}

const NO_FILES = {};

/** The files of a snapshot that has been through `withTextFiles`, as all in the store have. */
export function filesOf(snapshot: Snapshot): Record<string, string> {
  return (snapshot.scenario.files ?? NO_FILES) as Record<string, string>;
}

export function activeFileOf(snapshot: Snapshot): string | undefined {
  const paths = Object.keys(filesOf(snapshot));
  const preferred = [snapshot.activeFile, snapshot.scenario.callbacks, '.claude/settings.json'];
  return preferred.find((path) => path !== undefined && paths.includes(path)) ?? paths[0];
}

export function withScenario(snapshot: Snapshot, change: Partial<Scenario>): Snapshot {
  return { ...snapshot, scenario: withoutUndefined({ ...snapshot.scenario, ...change }) };
}

export function writeFile(snapshot: Snapshot, path: string, text: string): Snapshot {
  return withScenario(snapshot, { files: { ...filesOf(snapshot), [path]: text } });
}

export function renameFile(snapshot: Snapshot, from: string, to: string): Snapshot {
  const { callbacks, executable } = snapshot.scenario;
  const renamed = <T>(byPath: Record<string, T>) =>
    Object.fromEntries(Object.entries(byPath).map(([path, value]) => [path === from ? to : path, value]));
  const change = {
    files: renamed(filesOf(snapshot)),
    executable: executable && renamed(executable),
    callbacks: callbacks === from ? to : callbacks,
  };
  return { ...withScenario(snapshot, change), activeFile: to };
}

export function deleteFile(snapshot: Snapshot, path: string): Snapshot {
  const { callbacks, executable: { [path]: _mode, ...modes } = {} } = snapshot.scenario;
  const { [path]: _deleted, ...files } = filesOf(snapshot);
  const change = {
    files,
    executable: Object.keys(modes).length > 0 ? modes : undefined,
    callbacks: callbacks === path ? undefined : callbacks,
  };
  return { ...withScenario(snapshot, change), activeFile: undefined };
}

/** Leaves the snapshot alone where the text to replace has gone since the diagnosis. */
export function applyQuickFix(snapshot: Snapshot, fix: QuickFix): Snapshot {
  const text = filesOf(snapshot)[fix.file] ?? '';
  const at = quickFixOffset(text, fix);
  if (at === undefined) return snapshot;
  const mended = text.slice(0, at) + fix.replace + text.slice(at + fix.find.length);
  return { ...writeFile(snapshot, fix.file, mended), activeFile: fix.file };
}

export function quickFixOffset(text: string, { line, find }: QuickFix): number | undefined {
  const linesBefore = text.split('\n').slice(0, line - 1);
  const lineStart = linesBefore.reduce((length, before) => length + before.length + 1, 0);
  const at = text.indexOf(find, lineStart);
  return at < 0 ? undefined : at;
}
