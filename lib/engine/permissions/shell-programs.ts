// Which commands pass without a rule: those that only read, and the file commands of `acceptEdits`.
import { type FlagValue, readingFlags } from './reading-flags';
import { sedOnlyReads, substitutes } from './sed-scripts';
import type { ShellCommand, ShellWord } from './shell-line';
import { innerWords, unwrappings, valuesOf } from './shell-wrappers';

export const names = (list: string) => new Set(list.split(/\s+/));
export const isFlag = (argument: string) => /^-./s.test(argument);

/** They only read, whatever their arguments. */
const READERS = names(`cat head tail wc ls nl tac rev cut column stat od hexdump strings diff cmp paste fold expand
  unexpand fmt pr comm tsort numfmt du df echo tr basename dirname realpath readlink true false sleep type id groups
  uname uptime free nproc seq expr cal locale`);
/** An unquoted pattern could expand to a flag, so only these take one. Their flags then go unchecked. */
const GLOB_READERS = names(`cat head tail wc ls nl tac rev cut column stat od hexdump strings diff cmp du df echo tr
  basename dirname realpath readlink md5sum sha1sum sha256sum grep egrep fgrep cd`);
const EXACT_READERS =
  /^(node (-v|--version)|python3? --version|claude (-h|--help)|pwd|whoami|ip addr|ifconfig( [a-z]\S*)?|history( \d+)?|arch( -h| --help)?)$/;
/** The wrappers behind which a command still counts as only reading. */
const READING_WRAPPER = /^(timeout [\d.]+[smhd]?|command( -p)?|builtin|noglob)$/;

const FIND_ACTION = /^-(delete|exec|execdir|ok|okdir|fprint|fprint0|fprintf|fls|files0-from)$/;
const FIND_PATTERN = /^-(i?name|i?path|i?regex|i?wholename|printf)$/;
export const findActs = (args: string[]) =>
  args.some((one, index) => FIND_ACTION.test(one) && !FIND_PATTERN.test(args[index - 1] ?? ''));

function printfOnlyPrints(args: string[]): boolean {
  const [format = '', ...values] = args[0] === '--' ? args.slice(1) : args;
  if ((isFlag(args[0] ?? '') && args[0] !== '--') || /\\[uU]/.test(format)) return false;
  const fields = format.replaceAll('%%', '').match(/%[^a-zA-Z]*[a-zA-Z]/g) ?? [];
  const takesNumbers = fields.some((field) => !/[sbqc]$/.test(field) || field.includes('*'));
  return !takesNumbers || values.every((value) => /^[-+]?[\d.]+$/.test(value));
}

function testOnlyLooks(args: string[]): boolean {
  const known = /^-([b-hknprstuwxzGLNOS]|eq|ne|[lg][te]|[no]t|ef)$/;
  return args.every((argument) => (isFlag(argument) ? known.test(argument) : !/[$`[]/.test(argument)));
}

function jqOnlyReads(args: string[]): boolean {
  const start = args.findIndex((argument) => !isFlag(argument));
  return (
    start >= 0 &&
    !args.some((one) => /^-\w*\d/.test(one)) &&
    !args.slice(start).some(isFlag) &&
    !args.some((one) => /\benv\b|\$ENV|`|\b(import|include)\b/.test(one))
  );
}

/** Programs with a test of their own instead of a list of flags. */
const CONDITIONS = new Map<string, (args: string[]) => boolean>(
  Object.entries({
    cd: (args) => args.length <= 1 && !args.some(isFlag),
    find: (args) => !findActs(args),
    jq: jqOnlyReads,
    printf: printfOnlyPrints,
    sed: (args) => sedOnlyReads(args) && !args.some((argument) => argument.includes('$')),
    test: testOnlyLooks,
    which: (args) => args.every((argument) => !isFlag(argument) || /^(-[a-z]|--help|--version)$/.test(argument)),
    uniq: (args) => /^( -[a-zA-Z]+| --[a-z-]+(=\S+)?| -[fsw] \d+)*$/.test(args.map((one) => ` ${one}`).join('')),
    'docker ps': (args) => !args.some((argument) => /^(-H|-c|--(host|context|config|url|connection))/.test(argument)),
    'docker images': (args) =>
      !args.some((argument) => /^(-H|-c|--(host|context|config|url|connection))/.test(argument)),
  } satisfies Record<string, (args: string[]) => boolean>),
);

const lists = (args: string[]) => args.some((argument) => /^(--list|-[a-z]*l[a-z]*|--(no-)?merged)$/.test(argument));
const XARGS_TARGETS = names('echo printf wc grep egrep fgrep head tail');

/** What some programs with a list of flags ask of their other arguments. */
const OPERAND_CONDITIONS = new Map<string, (operands: string[], args: string[]) => boolean>(
  Object.entries({
    'git branch': (operands, args) => operands.length === 0 || lists(args),
    'git tag': (operands, args) => operands.length === 0 || lists(args),
    'git reflog': (operands, [action = 'show']) =>
      /^(show$|list$|-)/.test(action) && !operands.some((one) => /^(expire|delete|exists)$/.test(one)),
    'git remote': (operands) => operands.length === 0,
    'git remote show': (operands, args) => operands.length === 1 && args.includes('-n'),
    'git ls-remote': (operands) => operands.length === 0,
    date: (operands) => operands.every((operand) => operand.startsWith('+')),
    hostname: (operands) => operands.length === 0,
    lsof: (operands) => !operands.some((operand) => /^\+m|@/.test(operand)),
    man: (operands) => !operands.some((operand) => operand.includes('/')),
    // In the BSD style, which an operand brings on, `e` shows each process's environment.
    ps: (operands, args) => operands.length === 0 || !args.some((argument) => /^-?[a-zA-Z]*e[a-zA-Z]*$/.test(argument)),
    ss: (operands) => operands.every((operand) => /^(state|all|listening|established|connected|\d+)$/.test(operand)),
    tput: (operands) => !operands.some((operand) => /^(init|reset|clear|flash|[sr]mcup|[ri]s\d)$/.test(operand)),
    xargs: ([program = 'echo']) => XARGS_TARGETS.has(program),
  } satisfies Record<string, (operands: string[], args: string[]) => boolean>),
);

function isValueFor(program: string, flag: string, kind: FlagValue, value: string | undefined): boolean {
  if (value === undefined || kind === 'none') return false;
  if (kind === 'number') return /^\d+$/.test(value);
  if (program === 'xargs') return flag === '-I' ? value === '{}' : value.length === 1 || value === 'EOF';
  if (program.startsWith('git ') && /^--(format|pretty)$/.test(flag)) {
    return (
      /%|^t?format:|^(oneline|short|medium|full|fuller|reference|email|raw)?$/.test(value) &&
      !/%[-+ ]?G|%\(\*?signature/.test(value)
    );
  }
  return !value.startsWith('-') || (flag === '--sort' && program.startsWith('git '));
}

export interface Reading {
  onlyReads: boolean;
  /** The flag that is in no list, if that is why not. */
  unlisted?: string;
}

function readFlags(program: string, flags: Map<string, FlagValue>, args: string[]): Reading {
  const operands: string[] = [];
  const rest = [...args];
  for (let argument = rest.shift(); argument !== undefined; argument = rest.shift()) {
    if (argument === '--' || (program === 'xargs' && !isFlag(argument))) {
      operands.push(...(argument === '--' ? [] : [argument]), ...rest.splice(0));
    } else if (!isFlag(argument)) operands.push(argument);
    else if (!(program.startsWith('git ') && /^-\d+$/.test(argument))) {
      const [, flag = '', given] = /^([^=]*)(?:=(.*))?$/s.exec(argument) ?? [];
      const kind = flags.get(flag);
      const letters = /^-\w{2,}$/.test(argument) ? [...argument.slice(1)].map((letter) => flags.get(`-${letter}`)) : [];
      if (!kind && /^[ef]?grep$|^rg$/.test(program) && /^-\w\d+$/.test(argument) && letters[0] === 'number') continue;
      if (!kind && letters.length > 0 && letters.every((one) => one === 'none')) continue;
      const isJoined =
        /^-[^-]./s.test(argument) &&
        letters.concat(flags.get(argument.slice(0, 2))).some((one) => one && one !== 'none');
      if (!kind) return { onlyReads: false, unlisted: isJoined || !/^--?[a-z]/i.test(flag) ? undefined : flag };
      if (kind === 'none' && given === undefined) continue;
      if (!isValueFor(program, flag, kind, given ?? rest.shift())) return { onlyReads: false };
    }
  }
  return { onlyReads: OPERAND_CONDITIONS.get(program)?.(operands, args) ?? true };
}

/** Even inside quotes, these keep a program with a list of flags from passing. */
const looksExpanded = (argument: string) =>
  /[$`\n]/.test(argument) || (argument.includes('{') && /,|\.\./.test(argument));

function withoutReadingWrappers(words: ShellWord[]): ShellWord[] {
  const forms = unwrappings(words, true);
  const stops = (form: ShellWord[], index: number) =>
    !READING_WRAPPER.test(valuesOf(form.slice(0, form.length - (forms[index + 1]?.length ?? 0))).join(' '));
  return forms.find(stops) ?? words;
}

export function reading({ words }: ShellCommand): Reading {
  const inner = withoutReadingWrappers(words);
  const values = valuesOf(inner);
  const [program = ''] = values;
  if (inner.some(({ hasGlob }) => hasGlob)) return { onlyReads: GLOB_READERS.has(program) };
  if (READERS.has(program) || EXACT_READERS.test(values.join(' '))) return { onlyReads: true };
  for (const length of [3, 2, 1]) {
    const name = values.slice(0, length).join(' ');
    if (values.length < length || name.split(' ').length > length) continue;
    const args = values.slice(length);
    const condition = CONDITIONS.get(name);
    if (condition) return { onlyReads: condition(args) };
    const flags = readingFlags(name);
    if (flags) return args.some(looksExpanded) ? { onlyReads: false } : readFlags(name, flags, args);
  }
  return { onlyReads: false };
}

export const onlyReads = (command: ShellCommand) => reading(command).onlyReads;

/** The file commands that `acceptEdits` passes. `mv` is not one, whatever the reference says. */
export function onlyEdits({ words }: ShellCommand): boolean {
  const inner = innerWords(words);
  const [program = '', ...args] = valuesOf(inner);
  if (program === 'touch') return inner === words && !args.some(isFlag);
  if (program === 'sed') return substitutes(args, true);
  return ['mkdir', 'rm', 'rmdir', 'cp'].includes(program);
}
