import type { SourceLocation } from '../../config/types';
import { readShell, type ShellFacts } from './shell';

export type Language = 'shell' | 'python' | 'javascript' | 'other';

/** One piece of a hook's code: its command line, its script or its function. */
export interface Passage {
  language: Language;
  /** With spaces in place of its comments, so that offsets and lines still count right. */
  code: string;
  /** A command line, all of which is written in one place. */
  inline: boolean;
  /** Empty for other languages. Parsed when first asked for. */
  shell: ShellFacts;
  locate(offset: number): SourceLocation | undefined;
}

/** Longer lines are generated code, on which the rules' patterns would be slow. */
export const isTooLong = (line: string) => line.length > 2000;

const withoutLongLines = (text: string) =>
  text
    .split('\n')
    .map((line) => (isTooLong(line) ? '' : line))
    .join('\n');

const HASH_COMMENT = /^[ \t]*#.*$|[ \t]# [^'"`\n]*$/gm;
const COMMENTS: Record<Language, RegExp> = {
  shell: HASH_COMMENT,
  other: HASH_COMMENT,
  python: new RegExp(String.raw`(?<=^[ \t]*|=[ \t]*)[rf]?("""|''')[\s\S]*?\1|${HASH_COMMENT.source}`, 'gm'),
  javascript: /^#!.*|^[ \t]*\/\*[\s\S]*?\*\/|^[ \t]*\/\/.*$|[ \t]\/\/ [^'"`\n]*$/gm,
};

function withoutComments(text: string, language: Language): string {
  return withoutLongLines(text).replace(COMMENTS[language], (comment) => comment.replace(/./g, ' '));
}

export function languageOf(path: string, text: string): Language {
  const hint = /\.(\w+)$/.exec(path)?.[1] ?? /^#!.*/.exec(text)?.[0] ?? '';
  if (/^py$|python|\buv\b/.test(hint)) return 'python';
  if (/^[cm]?[jt]sx?$|\b(node|bun|deno|tsx)\b/.test(hint)) return 'javascript';
  return /\b(ba|z|da)?sh\b/.test(hint) ? 'shell' : 'other';
}

export function toPassage(text: string, language: Language, start?: SourceLocation, inline = false): Passage {
  const code = withoutComments(text, language);
  let shell: ShellFacts | undefined;
  return {
    language,
    code,
    inline,
    get shell() {
      shell ??= readShell(language === 'shell' ? withoutLongLines(text) : '');
      return shell;
    },
    locate(offset) {
      if (!start || inline) return start;
      return { file: start.file, line: start.line + code.slice(0, offset).split('\n').length - 1 };
    },
  };
}

/** The line around an offset. */
export function lineAt({ code }: Passage, offset: number): string {
  const end = code.indexOf('\n', offset);
  return code.slice(code.lastIndexOf('\n', offset) + 1, end < 0 ? undefined : end);
}
