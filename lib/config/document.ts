import { load, type YAMLException } from 'js-yaml';
import { parse as parseLeniently, printParseErrorCode, visit } from 'jsonc-parser';
import { nearestPlace } from './place';
import type { SourceLocation } from './types';
import { yamlPlaces } from './yaml-places';

export type KeyPath = (string | number)[];

/** A configuration value that knows where its parts are written. */
export interface ConfigDocument {
  /** How messages name it: the file, or the SDK option. */
  label: string;
  /** Where the text is malformed, as much as could be made out. */
  value: unknown;
  /** The place of a part, or of the nearest part around it. */
  locate(path: KeyPath): SourceLocation | undefined;
  syntaxError?: { what: string; location: SourceLocation };
  /** Keys whose value a later copy replaces. */
  repeatedKeys?: { path: KeyPath; location: SourceLocation }[];
}

const withoutBom = (text: string) => text.replace(/^\uFEFF/, '');

export function inlineDocument(label: string, value: unknown, location?: SourceLocation): ConfigDocument {
  return { label, value, locate: () => location };
}

/** `places` is keyed by the JSON of a path. */
function locator(file: string, places: Map<string, SourceLocation>) {
  const locate = (path: KeyPath): SourceLocation =>
    places.get(JSON.stringify(path)) ?? (path.length > 0 ? locate(path.slice(0, -1)) : { file, line: 1 });
  return locate;
}

function describeSyntaxError(code: string, textBefore: string): string {
  if (code === 'InvalidCommentToken') return 'a comment';
  if (/,\s*$/.test(textBefore) && /^(PropertyName|Value)Expected/.test(code)) return 'a trailing comma';
  return `a syntax error (${code.replace(/\B[A-Z]/g, ' $&').toLowerCase()})`;
}

export function jsonDocument(file: string, written: string): ConfigDocument {
  const text = withoutBom(written);
  const places = new Map<string, SourceLocation>();
  const repeatedKeys: ConfigDocument['repeatedKeys'] = [];
  let syntaxError: ConfigDocument['syntaxError'];

  const at = (line: number, column: number) => ({ file, line: line + 1, column: column + 1 });
  const openObjects: Map<string, SourceLocation>[] = [];
  const noteValue = (_offset: number, _length: number, line: number, column: number, pathOf: () => KeyPath) => {
    const path = pathOf();
    if (typeof path.at(-1) !== 'string') places.set(JSON.stringify(path), at(line, column));
  };
  visit(
    text,
    {
      onObjectBegin(...place) {
        noteValue(...place);
        openObjects.push(new Map());
      },
      onObjectEnd: () => openObjects.pop(),
      onLiteralValue: (_value, ...place) => noteValue(...place),
      onObjectProperty(key, _offset, _length, line, column, pathOf) {
        const path = [...pathOf(), key];
        const earlier = openObjects.at(-1)?.get(key);
        if (earlier) repeatedKeys.push({ path, location: earlier });
        openObjects.at(-1)?.set(key, at(line, column));
        places.set(JSON.stringify(path), at(line, column));
      },
      onError(code, offset, _length, line, column) {
        syntaxError ??= {
          what: describeSyntaxError(printParseErrorCode(code), text.slice(0, offset)),
          location: at(line, column),
        };
      },
    },
    { disallowComments: true, allowEmptyContent: true },
  );

  return { label: file, value: parseLeniently(text) ?? {}, locate: locator(file, places), syntaxError, repeatedKeys };
}

/** The YAML at the top of a Markdown file. For the runtime it ends at the next three dashes, even within a line. */
export function frontmatterOf(text: string): string {
  return /^---[ \t]*\r?\n([\s\S]*?)---/.exec(withoutBom(text))?.[1] ?? '';
}

/** The start of a Markdown file, up to the end of what its author means as frontmatter, whether or not the runtime reads it. */
export function meantAsFrontmatter(text: string): string {
  return /^\s*---[ \t]*[\r\n][\s\S]*?[\r\n](?=---)/.exec(text)?.[0] ?? '';
}

function frontmatterLocator(file: string, text: string): ConfigDocument['locate'] {
  const root = yamlPlaces(text);
  return (path) => {
    const { place } = nearestPlace(root, path);
    // The line of dashes comes before the text, and stands for the whole.
    return { file, line: place === root ? 1 : text.slice(0, place.head).split('\n').length + 1 };
  };
}

function isYaml(text: string): boolean {
  try {
    load(text, { json: true });
    return true;
  } catch {
    return false;
  }
}

/** The runtime forgives a top-level text that YAML would reject, as in `description: Use when: asked`. */
function quoteLooseText(frontmatter: string): string {
  const loose = /^((?!hooks)[\w-]+: +)([^'"|>\s].*?)[ \t]*$/gm;
  return frontmatter.replace(loose, (line, key: string, text: string) =>
    isYaml(line) ? line : key + JSON.stringify(text),
  );
}

export function frontmatterDocument(file: string, frontmatter: string): ConfigDocument {
  const text = isYaml(frontmatter) ? frontmatter : quoteLooseText(frontmatter);
  try {
    const value = load(text, { json: true });
    return { label: file, value, locate: frontmatterLocator(file, text) };
  } catch (error) {
    const { name, mark, reason } = error as YAMLException;
    if (name !== 'YAMLException') throw error;
    const location = { file, line: (mark?.line ?? 0) + 2 };
    const what = `frontmatter that is not valid YAML (${reason})`;
    return { ...inlineDocument(file, {}, location), syntaxError: { what, location } };
  }
}
