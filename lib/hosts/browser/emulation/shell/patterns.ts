import { resolve } from 'path-browserify';
import { bracketSource, compileRegex, escapeRegex } from '../posix-regex';
import { refuse } from '../process';
import type { Shell } from './state';

const TOKEN = /\\(.)|\[([!^]?)(\]?(?:\[:\w+:\]|\\.|[^\]])*)\]|[?*+@!]\(|./gsu;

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

export function wholeGlob(pattern: string, ignoreCase = false): RegExp {
  return compileRegex(`^(?:${globSource(pattern)})$`, ignoreCase ? 'i' : '');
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
  const regex = wholeGlob(segment);
  return files.list(path).filter((name) => regex.test(name) && (showsHidden || !name.startsWith('.')));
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
