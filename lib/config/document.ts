import { parse as parseLeniently, printParseErrorCode, visit } from 'jsonc-parser';
import { isNode, LineCounter, parseDocument } from 'yaml';
import type { SourceLocation } from './types';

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

export const withoutBom = (text: string) => text.replace(/^\uFEFF/, '');

export function inlineDocument(label: string, value: unknown, location?: SourceLocation): ConfigDocument {
  return { label, value, locate: () => location };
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

  const locate = (path: KeyPath): SourceLocation =>
    places.get(JSON.stringify(path)) ?? (path.length > 0 ? locate(path.slice(0, -1)) : { file, line: 1 });
  return { label: file, value: parseLeniently(text) ?? {}, locate, syntaxError, repeatedKeys };
}

/** The YAML between the dashes at the top of a Markdown file. */
export function frontmatterOf(text: string): string {
  return /^---[ \t]*\r?\n([\s\S]*?)^---/m.exec(withoutBom(text).match(/^---[\s\S]*/)?.[0] ?? '')?.[1] ?? '';
}

export function frontmatterDocument(file: string, frontmatter: string): ConfigDocument {
  const lineCounter = new LineCounter();
  const yaml = parseDocument(frontmatter, { lineCounter, uniqueKeys: false });
  const at = (offset: number) => {
    const { line, col } = lineCounter.linePos(offset);
    return { file, line: line + 1, column: col };
  };
  const locate = (path: KeyPath): SourceLocation => {
    const node = yaml.getIn(path, true);
    if (isNode(node) && node.range) return at(node.range[0]);
    return path.length > 0 ? locate(path.slice(0, -1)) : { file, line: 1 };
  };
  try {
    return { label: file, value: yaml.toJS(), locate };
  } catch (error) {
    const what = `YAML that cannot be read (${(error as Error).message})`;
    return { label: file, value: {}, locate, syntaxError: { what, location: locate([]) } };
  }
}
