import { absolutePath } from '../config/paths';
import type { ProjectFiles, SourceLocation } from '../config/types';
import { code } from '../engine/words';
import type { QuickFix } from './types';

/** How far from a hook's location its other keys are looked for, nearest first. */
export const NEARBY = [0, 1, -1, 2, -2, 3, -3, 4, -4];

export const escapeRegExp = (text: string) => text.replace(/\W/g, '\\$&');

export function linesOf(files: ProjectFiles, file: string): string[] {
  return files.read(absolutePath(file, files))?.split('\n') ?? [];
}

/**
 * Replaces what `find` matches on the line of `location`, or on one at the given distances from it.
 * There is no fix unless exactly one piece of that line can be meant.
 */
export function replacement(
  files: ProjectFiles,
  location: SourceLocation | undefined,
  change: { find: string | RegExp; replace: string; title?: string; distances?: number[] },
): QuickFix | undefined {
  if (!location) return undefined;
  const lines = linesOf(files, location.file);
  for (const line of (change.distances ?? [0]).map((distance) => location.line + distance)) {
    const text = lines[line - 1] ?? '';
    const find = typeof change.find === 'string' ? change.find : change.find.exec(text)?.[0];
    if (!find || !text.includes(find)) continue;
    if (text.indexOf(find) !== text.lastIndexOf(find)) return undefined;
    const { find: pattern, replace: wanted } = change;
    const replace = typeof pattern === 'string' || !wanted.includes('$') ? wanted : find.replace(pattern, wanted);
    return { title: change.title ?? `Change to ${code(replace)}`, file: location.file, line, find, replace };
  }
  return undefined;
}
