// Matches `Bash(…)` patterns against single commands.
import { fitsWildcard } from './rule';
import type { ShellCommand, ShellWord } from './shell-line';
import { baseName, HARMLESS_VARIABLE, unwrappings, valuesOf } from './shell-wrappers';

export { unwrappings };

const squeezed = (text: string) => text.trim().replace(/[ \t]+/g, ' ');
const joined = (words: ShellWord[]) => valuesOf(words).join(' ');

/** A pattern without a star, or with only escaped ones, stands for one command. */
export const isExact = (pattern: string) => !/(?<!\\)\*/.test(pattern);

export function fitsCommand(pattern: string, command: string): boolean {
  if (isExact(pattern)) return command === pattern;
  const text = squeezed(command);
  if (pattern.endsWith(':*')) {
    // Before `:*`, a star is only a star.
    const prefix = pattern.slice(0, -2).replace(/[ \t]+/g, ' ');
    return text === prefix || text.startsWith(`${prefix} `);
  }
  const wildcard = squeezed(pattern);
  // A lone star after a space also matches the bare command.
  if (/^[^*]* \*$/.test(wildcard) && text === wildcard.slice(0, -2)) return true;
  return fitsWildcard(wildcard.replaceAll('\\*', '\0'), wildcard.includes('\\*') ? text.replaceAll('*', '\0') : text);
}

const quoted = (value: string) =>
  /^$|[\s"'\\$`;|&<>(){}*?[\]~#]/.test(value) ? `'${value.replaceAll("'", "'\\''")}'` : value;

/** The runtime writes a command afresh if it has a line break or a variable. Else only its program loses its quotes. */
function spelling(words: ShellWord[]): string {
  if (words.some(({ text, isFilled }) => isFilled || text.includes('\n'))) return valuesOf(words).map(quoted).join(' ');
  return words.map(({ text, value }, index) => (index === 0 ? value : text)).join(' ');
}

const written = (words: ShellWord[]) => words.map(({ text }) => text).join(' ');
const afterXargs = (words: ShellWord[]) => (words[0]?.value === 'xargs' ? [words.slice(1)] : []);

/** How `if` fits closely: the words without their quotes, and with no wrapper taken off but an `xargs` without flags. */
export function isCommand(pattern: string, { words }: ShellCommand): boolean {
  return [words, ...afterXargs(words)].some((form) => fitsCommand(pattern.trim(), joined(form)));
}

function fitsForm(pattern: string, form: ShellWord[]): boolean {
  const sure = form.filter(({ isDynamic }, index) => !isDynamic || index === 0);
  return [joined(form), joined(sure), spelling(form)].some((text) => fitsCommand(pattern, text));
}

/** How `if` fits loosely: also as written, and through wrappers. Redirects are never part of a command. */
export function fitsLoosely(pattern: string, { assignments, words }: ShellCommand): boolean {
  const assigned = [...valuesOf(assignments), spelling(words)].join(' ');
  return fitsCommand(pattern, assigned) || unwrappings(words).some((form) => fitsForm(pattern, form));
}

/** How deny and ask rules match: through assignments, quotes, wrappers and the folder of a program. */
export function restrictsCommand(pattern: string, command: ShellCommand): boolean {
  const bare = ([program, ...args]: ShellWord[]) =>
    program ? [{ ...program, value: baseName(program.value) }, ...args] : [];
  return fitsLoosely(pattern, command) || unwrappings(command.words).some((form) => fitsForm(pattern, bare(form)));
}

const isHarmless = ({ name, text }: ShellCommand['assignments'][number]) =>
  HARMLESS_VARIABLE.test(name) && /^\w+=[\w./:-]+$/.test(text);

/** A rule for one of these does not cover the arguments that `xargs` would add. */
const takesAnyArguments = ([program]: ShellWord[]) =>
  !/^(rm|rmdir|touch|mkdir|cp|mv|tee|sed|find|sort|g?awk|jq)$/.test(program?.value ?? '');

/** How allow rules match: only through what is harmless. A pattern without a star wants the very same spelling. */
export function allowsCommand(pattern: string, { assignments, words, text }: ShellCommand): boolean {
  const exact = isExact(pattern);
  if (exact && !text.includes('\n') && text !== written([...assignments, ...words])) return text === pattern;
  const first = assignments.findIndex((assignment) => !isHarmless(assignment));
  const assigned = [assignments, ...(first < 0 ? [] : [assignments.slice(first)])];
  const forms = first < 0 ? unwrappings(words, true) : [];
  return [
    ...assigned
      .flatMap((kept) => [valuesOf(kept), kept.map((one) => one.text)])
      .map((kept) => [...kept, spelling(words)].join(' ')),
    ...[...forms, ...(exact ? [] : forms.flatMap(afterXargs).filter(takesAnyArguments))].map(spelling),
  ].some((form) => fitsCommand(pattern, form));
}
