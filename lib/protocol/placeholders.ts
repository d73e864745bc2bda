import { isObject } from './json';

/** The two absolute folders of a run. */
export interface Folders {
  project: string;
  home: string;
}

/** Replaces `{{project}}` and `{{home}}` in every string of a JSON value, keys included. */
export function expandPlaceholders<T>(value: T, folders: Folders): T {
  const expandText = (text: string) =>
    text.includes('{{') ? text.replace(/\{\{(project|home)\}\}/g, (_, name: keyof Folders) => folders[name]) : text;
  const expand = (part: unknown): unknown => {
    if (typeof part === 'string') return expandText(part);
    if (Array.isArray(part)) return part.map(expand);
    if (!isObject(part)) return part;
    return Object.fromEntries(Object.entries(part).map(([key, inner]) => [expandText(key), expand(inner)]));
  };
  return expand(value) as T;
}
