import { isObject, type JsonObject } from '../protocol/json';
import {
  type ConfigDocument,
  frontmatterDocument,
  frontmatterOf,
  inlineDocument,
  meantAsFrontmatter,
} from './document';
import { shownPath } from './paths';
import type { ConfigProblem, ProjectFiles } from './types';

export type Frontmatter = ConfigDocument & { value: JsonObject };

/** Far more than anyone nests definitions, and an end to folders that link to themselves. */
const DEEPEST_FOLDER = 6;

const keyPattern = (keys: string[]) => new RegExp(`^["']?(${keys.join('|')})["']?\\s*:`, 'm');

function whyUnread(text: string, read: string) {
  if (read) {
    const line = read.split('\n').length + 1;
    return { cause: 'three dashes end it, even within a line', fix: 'Take these dashes out.', line };
  }
  return /^\uFEFF?---/.test(text)
    ? { cause: 'its lines end in a carriage return alone', fix: 'Save the file with LF or CRLF line ends.', line: 1 }
    : { cause: 'it does not start on the first line', fix: 'Remove what stands before the dashes.', line: 1 };
}

/** Where one of the `keys` is written as frontmatter, and the runtime takes it for text. */
export function unreadFrontmatter(file: string, files: ProjectFiles, keys: string[]): ConfigProblem[] {
  const text = files.read(file) ?? '';
  const read = frontmatterOf(text);
  const end = read ? text.indexOf('\n') + 1 + read.length : 0;
  const lost = keyPattern(keys).exec(meantAsFrontmatter(text).slice(end))?.[1];
  if (!lost) return [];
  const { cause, fix, line } = whyUnread(text, read);
  return [
    {
      code: 'frontmatter-not-read',
      loses: read ? 'key' : 'file',
      message: `The runtime does not read \`${lost}\` in this frontmatter, because ${cause}.`,
      fix,
      location: { file: shownPath(file, files), line },
      quirk: 'frontmatter-bounds',
    },
  ];
}

/** Without any of the `keys` it holds only `name` and `description`: parsing all YAML would slow every case. */
export function readFrontmatter(file: string, files: ProjectFiles, keys: string[]): Frontmatter {
  const text = frontmatterOf(files.read(file) ?? '');
  const label = shownPath(file, files);
  if (keyPattern(keys).test(text)) {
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
