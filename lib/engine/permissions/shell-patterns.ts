// Matches `Bash(…)` patterns against single commands.
import { fitsWildcard } from './rule';
import type { ShellCommand, ShellWord } from './shell-line';

interface Wrapper {
  /** Flags that take the next word as their value. */
  valueFlags?: string[];
  /** How many words stand between its flags and the program. */
  operands?: number;
  /** It changes nothing that matters, so allow rules see through it too. */
  harmless?: boolean;
}

const WRAPPERS = new Map<string, Wrapper>([
  ['timeout', { valueFlags: ['-s', '-k'], operands: 1, harmless: true }],
  ['nice', { valueFlags: ['-n'], harmless: true }],
  ['stdbuf', { valueFlags: ['-i', '-o', '-e'], harmless: true }],
  ['nohup', { harmless: true }],
  ['time', { harmless: true }],
  ['command', { harmless: true }],
  ['env', { valueFlags: ['-u', '-C'] }],
  ['xargs', { valueFlags: ['-n', '-I', '-P', '-d', '-L'] }],
  ['sudo', { valueFlags: ['-u', '-g'] }],
  ['flock', { valueFlags: ['-w'], operands: 1 }],
  ['exec', {}],
  ['setsid', {}],
]);

const MAX_WRAPPERS = 10;

const HARMLESS_VARIABLE =
  /^(NODE_ENV|CI|LANG|LANGUAGE|LC_\w+|TZ|TERM|NO_COLOR|FORCE_COLOR|RUST_(LOG|BACKTRACE)|GO(OS|ARCH))$/;

/** The command that a wrapper such as `timeout 5` starts. */
function wrapped([program, ...rest]: ShellWord[], onlyHarmless: boolean): ShellWord[] | undefined {
  const wrapper = WRAPPERS.get(program?.value ?? '');
  if (!wrapper || (onlyHarmless && !wrapper.harmless)) return undefined;
  // `command -v` only looks a program up.
  if (program?.value === 'command' && /^-[vV]/.test(rest[0]?.value ?? '')) return undefined;
  let start = 0;
  while (/^-|^\w+=/.test(rest[start]?.value ?? ''))
    start += wrapper.valueFlags?.includes(rest[start]?.value ?? '') ? 2 : 1;
  const inner = rest.slice(start + (wrapper.operands ?? 0));
  return inner.length > 0 ? inner : undefined;
}

/** A command as written, then with one wrapper after another taken off. */
export function unwrappings(words: ShellWord[], onlyHarmless = false): ShellWord[][] {
  const forms = [words];
  let inner = wrapped(words, onlyHarmless);
  while (inner && forms.length <= MAX_WRAPPERS) {
    forms.push(inner);
    inner = wrapped(inner, onlyHarmless);
  }
  return forms;
}

export const valuesOf = (words: ShellWord[]) => words.map((word) => word.value);
const written = (words: ShellWord[]) => words.map((word) => word.text).join(' ');

export function fitsCommand(pattern: string, command: string): boolean {
  const spaced = pattern.replace(/:\*$/, ' *');
  // A lone star after a space also matches the bare command.
  return fitsWildcard(spaced, command) || (/^[^*]* \*$/.test(spaced) && command === spaced.slice(0, -2));
}

const fitsValues = (pattern: string, form: ShellWord[]) => fitsCommand(pattern, valuesOf(form).join(' '));

/** How `if` fits closely: the words without their quotes, and with no wrapper taken off but an `xargs` without flags. */
export function isCommand(pattern: string, { words }: ShellCommand): boolean {
  return fitsValues(pattern, words) || (words[0]?.value === 'xargs' && fitsValues(pattern, words.slice(1)));
}

/** How `if` fits loosely: also as written, and through wrappers. Redirects are never part of a command. */
export function fitsLoosely(pattern: string, command: ShellCommand): boolean {
  const whole = [...command.assignments, ...command.words].map(({ text }) => text).join(' ');
  return fitsCommand(pattern, whole) || startsCommand(pattern, command);
}

function startsCommand(pattern: string, { words }: ShellCommand): boolean {
  return unwrappings(words).some((form) => fitsValues(pattern, form) || fitsCommand(pattern, written(form)));
}

/** How deny and ask rules match: through assignments, quotes, wrappers and the folder of a program. */
export function restrictsCommand(pattern: string, command: ShellCommand): boolean {
  const withoutFolder = (words: ShellWord[]) =>
    words.map((word, index) => (index === 0 ? { ...word, value: word.value.replace(/^.*\//, '') } : word));
  const bare = unwrappings(command.words).map((form) => ({ ...command, words: withoutFolder(form) }));
  return fitsLoosely(pattern, command) || bare.some((form) => startsCommand(pattern, form));
}

/** How allow rules match: only through what is harmless. A pattern without a star wants the very same spelling. */
export function allowsCommand(pattern: string, { assignments, words }: ShellCommand): boolean {
  if (!assignments.every(({ name }) => HARMLESS_VARIABLE.test(name))) return false;
  return unwrappings(words, true).some(
    (form) =>
      fitsCommand(pattern, written(form)) || (pattern.includes('*') && fitsCommand(pattern, valuesOf(form).join(' '))),
  );
}
