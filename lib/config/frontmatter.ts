import { isObject, type JsonObject } from '../protocol/json';
import { type ConfigDocument, frontmatterDocument, frontmatterOf } from './document';
import { shownPath } from './paths';
import type { ProjectFiles } from './types';

/** A folder with skills/, commands/ and agents/ in it. */
export interface DefinitionFolder {
  path: string;
  source: 'user' | 'project' | 'plugin';
  /** Its definitions' names start with this one. */
  plugin?: string;
}

export type Frontmatter = ConfigDocument & { value: JsonObject };

/** Undefined where it has none of the keys: parsing YAML for every definition would slow every case. */
export function readFrontmatter(file: string, files: ProjectFiles, keys: string[]): Frontmatter | undefined {
  const text = frontmatterOf(files.read(file) ?? '');
  if (!new RegExp(`^["']?(${keys.join('|')})["']?\\s*:`, 'm').test(text)) return undefined;
  const document = frontmatterDocument(shownPath(file, files), text);
  return { ...document, value: isObject(document.value) ? document.value : {} };
}

export function markdownFiles(folder: string, files: ProjectFiles): string[] {
  return files
    .list(folder)
    .filter((name) => name.endsWith('.md'))
    .map((name) => `${folder}/${name}`);
}
