// The values in a settings file or in frontmatter, each with the place where it is written.
import { load } from 'js-yaml';
import { visit } from 'jsonc-parser';
import { meantAsFrontmatter } from '../config/document';

export interface WrittenValue {
  /** The keys that lead to it. */
  path: string[];
  value: string;
  /** With its quotes. Below 0 where it is not written plainly on one line. */
  start: number;
  end: number;
}

export const escapeRegExp = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

function jsonValues(text: string): WrittenValue[] {
  const values: WrittenValue[] = [];
  visit(text, {
    onLiteralValue(value, start, length, _line, _column, pathOf) {
      values.push({ path: pathOf().map(String), value: String(value), start, end: start + length });
    },
  });
  return values;
}

function yamlValues(text: string): WrittenValue[] | undefined {
  const values: WrittenValue[] = [];
  const seen = new Set<object>();
  const taken = new Set<number>();
  function walk(part: unknown, path: string[]): void {
    if (typeof part === 'object' && part !== null) {
      // Aliases may repeat a part without end.
      if (!seen.has(part) && seen.add(part))
        for (const [key, inner] of Object.entries(part)) walk(inner, [...path, key]);
      return;
    }
    const value = String(part ?? '');
    const entry = `(?<=${escapeRegExp(path.at(-1) ?? '')}["']?:[ \\t]+)(["']?)${escapeRegExp(value)}\\1(?=[ \\t]*([,}#]|$))`;
    const found =
      value.length < 10_000 && [...text.matchAll(new RegExp(entry, 'gm'))].find(({ index }) => !taken.has(index));
    if (found) taken.add(found.index);
    values.push({ path, value, start: found ? found.index : -1, end: found ? found.index + found[0].length : -1 });
  }
  try {
    walk(load(text), []);
    return values;
  } catch {
    return undefined;
  }
}

/** Undefined for YAML that cannot be read. Other kinds of file have none. */
export function writtenValues(name: string, text: string): WrittenValue[] | undefined {
  if (/\.jsonc?$/.test(name)) return jsonValues(text);
  const yaml = name.endsWith('.md') ? meantAsFrontmatter(text) : /\.ya?ml$/.test(name) && text;
  return yaml && /\b(env|headers|url)["']?:/.test(yaml) ? yamlValues(yaml) : [];
}
