import { isObject, type JsonObject } from '../protocol/json';
import { type ConfigDocument, frontmatterDocument, frontmatterOf, inlineDocument } from './document';
import { shownPath } from './paths';
import type { ProjectFiles } from './types';

export type Frontmatter = ConfigDocument & { value: JsonObject };

/** Far more than anyone nests definitions, and an end to folders that link to themselves. */
const DEEPEST_FOLDER = 6;

/** Without any of the `keys` it holds only `name` and `description`: parsing all YAML would slow every case. */
export function readFrontmatter(file: string, files: ProjectFiles, keys: string[]): Frontmatter {
  const text = frontmatterOf(files.read(file) ?? '');
  const label = shownPath(file, files);
  if (new RegExp(`^["']?(${keys.join('|')})["']?\\s*:`, 'm').test(text)) {
    const document = frontmatterDocument(label, text);
    return { ...document, value: isObject(document.value) ? document.value : {} };
  }
  const lines = [...text.matchAll(/^(name|description):[ \t]*["']?([^"'\r\n]*)/gm)];
  const value = Object.fromEntries(lines.map(([, key, rest = '']) => [key, rest.trim()]));
  return { ...inlineDocument(label, value, { file: label, line: 1 }), value };
}

/** The Markdown files in a folder and below it, each with the names on the way to it. A file stands for itself. */
export function markdownFiles(at: string, files: ProjectFiles, way: string[] = []): { file: string; way: string[] }[] {
  if (at.endsWith('.md')) return files.kind(at) === 'file' ? [{ file: at, way: way.slice(0, -1) }] : [];
  if (way.length > DEEPEST_FOLDER) return [];
  return files.list(at).flatMap((name) => markdownFiles(`${at}/${name}`, files, [...way, name]));
}
