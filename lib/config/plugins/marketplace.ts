import { parse } from 'jsonc-parser';
import posix from 'path-browserify';
import { isObject } from '../../protocol/json';
import type { ProjectFiles } from '../types';

const { join, normalize } = posix;

const MARKETPLACE_FILE = '.claude-plugin/marketplace.json';
const MOST_NAMED = 5;

export interface Marketplace {
  /** The folders of its plugins that lie in it, from the project's. */
  plugins: string[];
  /** A sentence for each thing in it that Hooklab does not load. */
  notes: string[];
}

function listed(names: string[]): string {
  const more = names.length - MOST_NAMED;
  return names.slice(0, MOST_NAMED).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

/** Empty where the project is no marketplace. */
export function marketplaceIn(disk: ProjectFiles): Marketplace {
  const root = disk.project;
  const text = disk.read(join(root, MARKETPLACE_FILE));
  if (text === undefined) return { plugins: [], notes: [] };
  const json: unknown = parse(text.replace(/^\uFEFF/, ''));
  if (!isObject(json) || !Array.isArray(json.plugins)) {
    return { plugins: [], notes: [`${MARKETPLACE_FILE} has no list of "plugins", so none was loaded from it.`] };
  }
  const bareRoot = isObject(json.metadata) ? String(json.metadata.pluginRoot ?? '.') : '.';
  const plugins = new Set<string>();
  const notLoaded = { elsewhere: [] as string[], missing: [] as string[], inline: [] as string[] };
  for (const { name, source, hooks } of json.plugins.filter(isObject)) {
    const written = typeof source === 'string' ? join(/^\.|\//.test(source) ? '.' : bareRoot, source) : undefined;
    const folder = written && normalize(`${written}/`).slice(0, -1);
    if (folder === undefined) notLoaded.elsewhere.push(String(name));
    else if (folder.startsWith('..') || disk.kind(join(root, folder)) !== 'folder')
      notLoaded.missing.push(String(name));
    else plugins.add(folder);
    if (hooks !== undefined && !/^(\.\/)?hooks\/hooks\.json$/.test(String(hooks))) notLoaded.inline.push(String(name));
  }
  const note = (names: string[], words: string) =>
    names.length > 0 ? `${MARKETPLACE_FILE}: ${words}: ${listed(names)}.` : [];
  const notes = [
    note(notLoaded.elsewhere, 'plugins that are fetched from elsewhere are not loaded'),
    note(notLoaded.missing, 'these plugins have no folder in the marketplace'),
    note(notLoaded.inline, 'the "hooks" of these entries are not read, only those in their folders'),
  ];
  return { plugins: [...plugins], notes: notes.flat() };
}
