// Which arguments of a command the runtime takes for files.
import path from 'path-browserify';
import { sedOnlyReads } from './sed-scripts';
import type { ShellCommand, ShellWord } from './shell-line';
import { isFlag, names } from './shell-programs';
import { baseName, fileWords, valuesOf } from './shell-wrappers';

export interface NamedFile extends ShellWord {
  /** It needs what a write needs: a folder or rule that allows edits, and no protected path. */
  writes: boolean;
  /** The deny rules that cover it. */
  deniedBy: ('Read' | 'Edit')[];
  redirected?: boolean;
}

const READERS =
  names(`cat head tail wc ls cd nl tac rev cut paste column fold expand unexpand fmt pr stat file od hexdump
  strings md5sum sha1sum sha256sum base64 diff cmp comm sort tsort uniq man numfmt`);
const WRITERS = names('touch mkdir rm rmdir tee');

/** Flags whose value is skipped. For any other flag, the next word counts as a file. */
const VALUE_FLAGS: Partial<Record<string, RegExp>> = {
  cut: /^(-[dfcb]|--(delimiter|fields|characters|bytes|output-delimiter))$/,
  paste: /^(-s?d|--delimiters)$/,
  column: /^(-[soc]|--(separator|output-separator))$/,
  grep: /^(-[ABCm]|--(include|exclude|exclude-dir|max-count|(after-|before-)?context))$/,
  rg: /^(-[ABCmgtTr]|--(glob|type|type-not|max-count|max-depth|replace|(after-|before-)?context))$/,
  awk: /^(-[Fv]|--(field-separator|assign))$/,
  jq: /^--indent$/,
};
/** The flags that give a pattern or script, which is otherwise the first operand. */
const SCRIPT_FLAG = /^(-e|-[a-zA-Z]*f$|--(regexp|file|expression|from-file)(=|$))/;
/** A flag with a file joined to it. */
const JOINED_FILE =
  /^(?:-f(?=.)|--(?:file|files0?-from|from-file|to-file|exclude-from|ignore-file|input|target-directory)=)(.*)$/s;
const FILE_FLAG = /^(-[a-zA-Z]*f|--(file|from-file|exclude-from|ignore-file))$/;
const FIND_FILE_FLAG = /^-([ac]?newer|newer[acmB][acmB]|samefile|i?path|i?wholename|i?lname)$/;

function operands(args: ShellWord[], valueFlag?: RegExp): ShellWord[] {
  const end = args.findIndex(({ value }) => value === '--');
  const before = (end < 0 ? args : args.slice(0, end)).flatMap((word, index) => {
    if (valueFlag?.test(args[index - 1]?.value ?? '') || word.value === '-') return [];
    const joined = word.value.startsWith('--') && JOINED_FILE.exec(word.value)?.[1];
    return joined ? [{ ...word, value: joined }] : isFlag(word.value) ? [] : [word];
  });
  return end < 0 ? before : [...before, ...args.slice(end + 1)];
}

/** The files of a program whose first operand is a pattern or a script. After that one, flags have no values. */
function afterScript(program: string, args: ShellWord[]): ShellWord[] {
  const files: ShellWord[] = [];
  const rest = [...args];
  let hasScript = false;
  for (let word = rest.shift(); word; word = rest.shift()) {
    const { value } = word;
    const joined = JOINED_FILE.exec(value)?.[1];
    if (program === 'jq' && /^--(json)?args$/.test(value)) return files;
    if (value === '--') return [...files, ...rest.slice(hasScript ? 0 : 1)];
    if (!isFlag(value) && !hasScript) return [...files, ...operands(rest, program === 'sed' ? /^-e$/ : undefined)];
    if (!isFlag(value)) files.push(word);
    else if (joined) files.push({ ...word, value: joined });
    else if (FILE_FLAG.test(value)) files.push(...rest.splice(0, 1));
    else if (program === 'jq' && /^--(rawfile|slurpfile)$/.test(value)) files.push(...rest.splice(0, 2).slice(1));
    else if (program === 'jq' && /^--arg(json)?$/.test(value)) rest.shift();
    else if (VALUE_FLAGS[program]?.test(value) || (program !== 'jq' && /^(-e|--regexp|--expression)$/.test(value)))
      rest.shift();
    // To jq, `-e` is a flag without a value.
    hasScript ||= SCRIPT_FLAG.test(value) && !(program === 'jq' && value === '-e');
  }
  return files;
}

function findFiles(args: ShellWord[]): ShellWord[] {
  const end = args.findIndex(({ value }) => isFlag(value) && !/^-[HLP-]$/.test(value));
  const isStart = (word: ShellWord, index: number) =>
    !isFlag(word.value) &&
    (end < 0 || index < end || (word.value.startsWith('/') && !isFlag(args[index - 1]?.value ?? '')));
  return args.filter((word, index) => isStart(word, index) || FIND_FILE_FLAG.test(args[index - 1]?.value ?? ''));
}

function gitFiles([action, ...rest]: ShellWord[]): ShellWord[] {
  if (action?.value === '-C') {
    const from = (file: ShellWord) =>
      /^[/~]/.test(file.value) ? file : { ...file, value: path.join(rest[0]?.value ?? '', file.value) };
    return gitFiles(rest.slice(1)).map(from);
  }
  if (action && isFlag(action.value)) return gitFiles(rest.slice(action.value === '-c' ? 1 : 0));
  if (action?.value === 'grep') return afterScript('grep', rest);
  return action?.value === 'diff' ? operands(rest).filter(({ value }) => value !== '/dev/null') : [];
}

function readFiles(program: string, args: ShellWord[]): ShellWord[] {
  if (program === 'git') return gitFiles(args);
  if (program === 'find') return findFiles(args);
  if (/^([ef]?grep|rg|g?awk|jq)$/.test(program))
    return afterScript(program.replace(/^[ef](?=grep)|^g(?=awk)/, ''), args);
  if (program === 'cd') {
    const folder = valuesOf(operands(args)).join(' ') || (args.length > 0 ? '.' : '~');
    return [{ ...args.at(-1), text: folder, value: folder }];
  }
  return READERS.has(program) ? operands(args, VALUE_FLAGS[program]).filter(({ value }) => !STREAM.test(value)) : [];
}

const STREAM = /^\/dev\/std(in|out|err)$/;
const as =
  (writes: boolean, ...deniedBy: NamedFile['deniedBy']) =>
  (word: ShellWord): NamedFile => ({ ...word, writes, deniedBy });

/** Whether or not the target is a folder, each source's name is also tried inside it. */
function copiedFiles(program: string, args: ShellWord[]): NamedFile[] {
  const files = operands(args);
  if (args.some(({ value }) => /^(-t|--target-directory)/.test(value))) return files.map(as(true, 'Read', 'Edit'));
  const target = files.pop();
  if (!target) return [];
  const copies = files.map((file) => ({ ...target, value: `${target.value}/${path.basename(file.value)}` }));
  // A recursive copy, or one that links, counts as a change of its source.
  const isSimple = args.every(({ value }) => !isFlag(value) || /^-([pfvni]+|-)$/.test(value));
  const source = program === 'mv' || !isSimple ? as(true, 'Read', 'Edit') : as(true, 'Read');
  return [...files.map(source), ...[target, ...copies].map(as(true, 'Edit'))];
}

export function programOf({ words }: ShellCommand): string {
  const program = fileWords(words)[0]?.value ?? '';
  return /\/(rm|rmdir|cp|mv|tee)$/.test(program) ? baseName(program) : program;
}

function argumentFiles(command: ShellCommand): NamedFile[] {
  const program = programOf(command);
  const args = fileWords(command.words).slice(1);
  if (program === 'cp' || program === 'mv') return copiedFiles(program, args);
  if (program === 'sed') {
    const files = afterScript(
      program,
      args.filter(({ value }) => value !== ''),
    );
    return files.map(
      sedOnlyReads(valuesOf(args)) && !args.some(({ hasGlob }) => hasGlob)
        ? as(false, 'Read')
        : as(true, 'Read', 'Edit'),
    );
  }
  if (!WRITERS.has(program)) return readFiles(program, args).map(as(false, 'Read'));
  const isDevice = ({ value }: ShellWord) => program === 'tee' && (value === '/dev/null' || STREAM.test(value));
  return operands(args)
    .filter((word) => !isDevice(word))
    .map(as(true, 'Edit'));
}

export function namedFiles(command: ShellCommand): NamedFile[] {
  const redirects = command.redirects.filter(({ writes, value }) => writes || !STREAM.test(value));
  return [
    ...argumentFiles(command),
    ...redirects.map((word) => ({ ...as(word.writes, word.writes ? 'Edit' : 'Read')(word), redirected: true })),
  ];
}

/** Whether the command counts as one that changes files, even where it names none. */
export function changesFiles(command: ShellCommand): boolean {
  const [, ...args] = valuesOf(fileWords(command.words));
  return programOf(command) === 'sed' ? !sedOnlyReads(args) : argumentFiles(command).some(({ writes }) => writes);
}
