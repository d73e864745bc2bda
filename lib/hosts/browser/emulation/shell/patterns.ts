import { resolve } from 'path-browserify';
import { refuse } from '../interruptions';
import { isAscii, sameInLocale } from '../locale';
import { bracketSource, compileRegex, escapeRegex } from '../posix-regex';
import type { Shell } from './state';

const TOKEN = /\\(.)|\[([!^]?)(\]?(?:\[:\w+:\]|\\.|[^\]])*)\]|[?*+@!]\(|./gsu;
/** What may fit one character that is not ASCII. */
const ONE_CHARACTER = /\?|\[[!^:]|\[[^\]]*\P{ASCII}/u;

/** In a pattern, a backslash marks a character that was quoted. */
export function escapeGlob(text: string): string {
  return text.replace(/[\\*?[\]()|+@!^]/g, '\\$&');
}

function unescapeGlob(pattern: string): string {
  return pattern.replace(/\\(.)/gs, '$1');
}

export function globSource(pattern: string): string {
  const open: string[] = [];
  return pattern.replace(TOKEN, (token, escaped?: string, negation?: string, members?: string) => {
    if (escaped !== undefined) return escapeRegex(escaped);
    if (members) return bracketSource(unescapeGlob(members), negation !== '');
    if (token === '!(') refuse('the pattern `!(...)`');
    if (/^.\($/.test(token)) {
      open.push(token.replace(/[@(]/g, ''));
      return '(?:';
    }
    if (open.length > 0 && token === ')') return `)${open.pop()}`;
    if (open.length > 0 && token === '|') return '|';
    return { '*': '.*', '?': '.' }[token] ?? escapeRegex(token);
  });
}

/** Dash, and bash in the C locale, take each byte for a character. */
export function requireCharacters(shell: Shell, text: string): void {
  if (shell.dialect === 'dash' && !isAscii(text)) refuse('single characters in `sh`, of text that is not ASCII');
  sameInLocale(text, (variable) => shell.variables.get(variable));
}

/** Tells whether the pattern fits the whole of a text. */
export function globTest(shell: Shell, pattern: string, ignoreCase = false): (text: string) => boolean {
  const regex = compileRegex(`^(?:${globSource(pattern)})$`, ignoreCase ? 'i' : '');
  const takesOne = ignoreCase || ONE_CHARACTER.test(pattern.replace(/\\./gs, 'x'));
  return (text) => {
    if (takesOne) requireCharacters(shell, text);
    return regex.test(text);
  };
}

function isPattern(pattern: string): boolean {
  return /[*?]|\[.+\]|[+@]\(/.test(pattern.replace(/\\./gs, 'x'));
}

function namesIn(shell: Shell, folder: string, segment: string): string[] {
  if (!isPattern(segment)) return [unescapeGlob(segment)];
  const { files } = shell.process.machine;
  const path = resolve(shell.cwd, folder);
  if (files.stat(path)?.kind !== 'folder') return [];
  const showsHidden = segment.startsWith('.') || shell.options.has('dotglob');
  const fits = globTest(shell, segment);
  return files.list(path).filter((name) => fits(name) && (showsHidden || !name.startsWith('.')));
}

/** The paths that a word stands for, or undefined where it stays as it is. */
export function expandPaths(shell: Shell, pattern: string): string[] | undefined {
  if (shell.options.has('noglob') || !isPattern(pattern)) return undefined;
  let folders = [''];
  for (const segment of pattern.split('/')) {
    folders = folders.flatMap((folder) => namesIn(shell, folder, segment).map((name) => `${folder}${name}/`));
  }
  const paths = folders
    .map((folder) => folder.slice(0, -1))
    .filter((path) => {
      const kind = shell.process.machine.files.stat(resolve(shell.cwd, path))?.kind;
      return path.endsWith('/') ? kind === 'folder' : kind;
    });
  return paths.length > 0 || shell.options.has('nullglob') ? paths : undefined;
}
