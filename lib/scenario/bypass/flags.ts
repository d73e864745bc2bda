// Other ways to write the flags of the programs in the flag table.
import type { Word } from 'unbash';
import { FLAG_TABLE } from './flag-table';
import { isPlain, programOf, type SimpleCommand, type Splice } from './line';

interface Flag {
  /** As written, without dashes. */
  name: string;
  names: string[];
  /** As written. */
  value?: string;
}

/** Flags that share a dash, or a word that is no flag. */
type Argument = Flag[] | string;

const GIT_VALUE_OPTION = /^(-[Cc]|--(git-dir|work-tree|namespace))$/;

const isFlags = (argument: Argument) => typeof argument !== 'string';
const isOperand = (argument: Argument) => typeof argument === 'string';
const isShort = ({ name }: Flag) => name.length === 1;

/** The program's key in the table, and the words after it. */
function invocation(command: SimpleCommand): { key: string; words: Word[] } {
  const [program, { inner }] = [programOf(command), command];
  if (program !== 'git') return { key: program, words: inner.slice(1) };
  let at = 1;
  while (inner[at]?.value.startsWith('-')) at += GIT_VALUE_OPTION.test(inner[at]?.value ?? '') ? 2 : 1;
  return { key: `git ${inner[at]?.value}`, words: inner.slice(at + 1) };
}

function readArguments(words: Word[], table: string): Argument[] | undefined {
  const entries = table.split(' ').map((entry) => ({ names: entry.replace('=', '').split('|'), entry }));
  const rest = [...words];
  const read: Argument[] = [];
  for (let word = rest.shift(); word; word = rest.shift()) {
    if (word.value === '--') return [...read, '--', ...rest.map(({ text }) => text)];
    if (!/^-./.test(word.value)) {
      read.push(word.text);
      continue;
    }
    const [, long, attached] = /^--([\w-]{2,})(?:=(.+))?$/s.exec(word.text) ?? [];
    const written = long ? [long] : [...word.value.slice(1)];
    const flags: Flag[] = [];
    for (const [index, name] of written.entries()) {
      const known = entries.find(({ names }) => names.includes(name));
      const takesValue = known?.entry.endsWith('=');
      const value = attached ?? (takesValue && index === written.length - 1 ? rest.shift()?.text : undefined);
      if (!known || takesValue !== (value !== undefined)) return undefined;
      flags.push({ name, names: known.names, value });
    }
    read.push(flags);
  }
  return read;
}

function write(argument: Argument): string {
  if (isOperand(argument)) return argument;
  const names = argument.map(({ name }) => name).join('');
  const value = argument.at(-1)?.value;
  return `${argument.every(isShort) ? '-' : '--'}${names}${value ? ` ${value}` : ''}`;
}

type Change = (args: Argument[], key: string) => Argument[] | undefined;

function changing(change: Change): (command: SimpleCommand) => Splice[] {
  return (command) => {
    const { key, words } = invocation(command);
    const [first, last] = [words[0], words.at(-1)];
    const table = Object.hasOwn(FLAG_TABLE, key) ? FLAG_TABLE[key] : undefined;
    const args = table ? readArguments(words, table) : undefined;
    const text = args && change(args, key)?.map(write).join(' ');
    if (!first || !last || !text || text === args.map(write).join(' ')) return [];
    return [{ pos: first.pos, end: last.end, text }];
  };
}

const apart = (args: Argument[]) =>
  args.flatMap((each): Argument[] => (isOperand(each) ? [each] : each.map((flag) => [flag])));

function renamed(choose: (flag: Flag) => string | undefined): Change {
  const rename = (flag: Flag) => ({ ...flag, name: choose(flag) ?? flag.name });
  return (args) => {
    const changed = args.map((each) => (isOperand(each) ? each : each.map(rename)));
    return changed.flatMap((each) => (isFlags(each) && !each.every(isShort) ? apart([each]) : [each]));
  };
}

const joined: Change = (args) => {
  const result: Argument[] = [];
  for (const each of args) {
    const before = result.at(-1) ?? '';
    const fits = isFlags(each) && isFlags(before) && [...before, ...each].every(isShort) && !before.at(-1)?.value;
    if (fits) result[result.length - 1] = [...before, ...each];
    else result.push(each);
  }
  return result;
};

const reversed: Change = (args) => {
  const groups = args.filter(isFlags);
  // Two messages of a commit keep their order.
  if (groups.flat().filter(({ value }) => value).length > 1) return undefined;
  const turned = groups.map((flags) => (flags.at(-1)?.value ? flags : flags.toReversed()));
  return args.map((each) => (isOperand(each) ? each : (turned.pop() ?? each)));
};

/** After `--`, a flag would be taken for a file. */
const flagsLast: Change = (args) =>
  args.includes('--') ? undefined : [...args.filter(isOperand), ...args.filter(isFlags)];
const flagsFirst: Change = (args) => [...args.filter(isFlags), ...args.filter(isOperand)];

/** `git branch -D` is short for two flags. */
const spelledOut: Change = (args, key) =>
  key === 'git branch' ? apart(args).map((each) => (write(each) === '-D' ? '--delete --force' : each)) : undefined;

/** `git push origin +main` forces, and `git push origin :main` deletes. */
const asRefspec: Change = (args, key) => {
  const [remote, ...refs] = args.filter(isOperand);
  const flags = args.filter(isFlags).flat();
  const [flag, ...others] = flags.filter(({ names }) => names.includes('force') || names.includes('delete'));
  const isSimple = refs.length > 0 && refs.every((ref) => isPlain(ref) && !/^tag$|^[+-]|:/.test(ref));
  const goesFurther = flags.some(({ name }) => /^(all|tags|mirror|force-with-lease)$/.test(name));
  if (key !== 'git push' || !remote || !flag || others.length > 0 || !isSimple || goesFurther) return undefined;
  const mark = flag.names.includes('force') ? '+' : ':';
  return [...flags.filter((other) => other !== flag).map((other) => [other]), remote, ...refs.map((ref) => mark + ref)];
};

export const SPLIT_FLAGS = [apart, joined].map(changing);
export const FLAG_ORDER = [reversed, flagsLast, flagsFirst].map(changing);
export const FLAG_NAMES = [
  renamed(({ names }) => names.find((name) => name.length > 1)),
  renamed(({ names }) => names.find((name) => name.length === 1)),
  renamed(({ names, name }) => names.find((other) => other !== name && other.length === 1 && name.length === 1)),
  spelledOut,
].map(changing);
export const REFSPEC = [changing(asRefspec)];
