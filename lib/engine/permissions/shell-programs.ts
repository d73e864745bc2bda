// What the runtime knows about common programs: which only read, and which of their arguments are files.
import type { ShellCommand } from './shell-line';
import { unwrappings, valuesOf } from './shell-patterns';

const names = (list: string) => new Set(list.split(/\s+/));
const isFlag = (argument: string) => argument.startsWith('-');
const operandsOf = (args: string[]) => args.filter((argument) => !isFlag(argument));

const FILE_READERS = names(`cat head tail wc ls cd nl tac rev cut paste column fold expand unexpand fmt pr stat file du
  od hexdump strings md5sum sha1sum sha256sum base64 tree diff cmp comm sort tsort uniq test`);
/** Their first operand is a pattern or a script, not a file. */
const SEARCHERS = names('grep egrep fgrep rg sed');
const INFORMERS = names(`echo printf true false sleep which type date id groups uname hostname uptime free
  nproc ps df seq expr tr basename dirname realpath readlink history cal locale arch lsof ss pgrep
  man help numfmt tput`);
const FILE_WRITERS = names('touch mkdir rm rmdir cp mv tee');
/** These pass only when written just so. */
const EXACT_READERS =
  /^(node (-v|--version)|python3? --version|claude (-h|--help)|pwd|whoami|ip addr|ifconfig( \w+)?)$/;

const GIT_READERS = names(`status log diff show blame grep describe shortlog rev-parse rev-list ls-files ls-tree
  cat-file merge-base for-each-ref`);
const GIT_LISTINGS =
  /^(stash (list|show)|worktree list|config --get |reflog( show| -|$)|remote( -v| --verbose)?$|ls-remote$)/;

function gitOnlyReads([action = '', ...args]: string[]): boolean {
  if (args.some((argument) => /^--(output|ext-diff)/.test(argument))) return false;
  if (action === 'branch' || action === 'tag') {
    const lists = ['-l', '--list', '--contains'].some((flag) => args.includes(flag));
    return lists || args.every((argument) => /^(-[arv]+|--(all|remotes|verbose|show-current|merged))$/.test(argument));
  }
  return GIT_READERS.has(action) || GIT_LISTINGS.test([action, ...args].join(' '));
}

const editsInPlace = (args: string[]) => args.some((argument) => /^(-[a-zA-Z]*i|--in-place)/.test(argument));
/** The runtime takes a `y` anywhere beside an `e` or `w`, as in `s/bye/hi/`, for commands that run or write. */
const looksRisky = (script: string) => script.includes('y') && /[ew]/i.test(script);
const isSubstitution = (script: string) => /^s\/[^/]*\/[^/]*\/[gpiI\d]*$/.test(script) && !looksRisky(script);

function sedOnlyReads(args: string[]): boolean {
  const [script = '', ...inputs] = operandsOf(args);
  if (editsInPlace(args)) return false;
  return args.includes('-n') ? /^(\d+(,\d+)?)?p$/.test(script) : isSubstitution(script) && inputs.length === 0;
}

const findsOnly = (args: string[]) => !args.some((argument) => /^(-[a-zA-Z]*[xX]|--exec)/.test(argument));

/** Programs that only read unless their arguments say otherwise. */
const CONDITIONS = new Map<string, (args: string[]) => boolean>([
  ['git', gitOnlyReads],
  ['sed', sedOnlyReads],
  ['find', (args) => !args.some((argument) => /^-(delete|exec|ok|fprint|fls)/.test(argument))],
  ['sort', (args) => !args.some((argument) => /^(-o|--output)/.test(argument))],
  ['uniq', (args) => operandsOf(args).length === 0],
  ['jq', (args) => operandsOf(args).length > 0],
  ['rg', (args) => !args.some((argument) => argument.startsWith('--pre'))],
  ['date', (args) => !args.some((argument) => /^(-s|--set)/.test(argument))],
  ['netstat', (args) => args.every((argument) => /^-[alnrstu]+$/.test(argument))],
  ['fd', findsOnly],
  ['fdfind', findsOnly],
  ['docker', ([action = '']) => ['ps', 'images', 'logs', 'inspect'].includes(action)],
  ['xargs', ([program]) => program === 'echo' || program === 'printf'],
]);

export function onlyReads({ words }: ShellCommand): boolean {
  const seesThrough = ['timeout', 'command'].includes(words[0]?.value ?? '');
  const values = valuesOf((seesThrough && unwrappings(words, true)[1]) || words);
  const [program = '', ...args] = values;
  const known = FILE_READERS.has(program) || SEARCHERS.has(program) || INFORMERS.has(program);
  return CONDITIONS.get(program)?.(args) ?? (known || EXACT_READERS.test(values.join(' ')));
}

/** The file commands that `acceptEdits` passes. */
export function onlyEdits({ words }: ShellCommand): boolean {
  const inner = unwrappings(words, true).at(-1) ?? words;
  const [program = '', ...args] = valuesOf(inner);
  // Of these programs, only `touch` asks behind a wrapper.
  if (program === 'touch' && inner !== words) return false;
  if (program === 'sed') return isSubstitution(operandsOf(args)[0] ?? '');
  if (program === 'cp') return !args.some(isFlag);
  return ['touch', 'mkdir', 'rm', 'rmdir'].includes(program);
}

export interface NamedFile {
  /** As written. */
  target: string;
  writes: boolean;
  /** It must be in the workspace, but deny rules do not cover it. */
  onlyLooks?: boolean;
}

const ONLOOKERS = names('cd du tree test');

/** The operands of a searcher after its pattern, which `-e` can give instead. */
function searchedFiles(args: string[]): string[] {
  const operands = operandsOf(args.filter((_, index) => !/^-[ABCmegt]$/.test(args[index - 1] ?? '')));
  return args.includes('-e') ? operands : operands.slice(1);
}

function fileOperands(program: string, args: string[]): string[] {
  if (program === 'git') return args[0] === 'diff' ? operandsOf(args.slice(1)) : [];
  if (program === 'find') return args.slice(0, args.some(isFlag) ? args.findIndex(isFlag) : undefined);
  // To jq, `-e` is a flag without a value.
  if (program === 'jq' || program === 'awk') return operandsOf(args).slice(1);
  if (SEARCHERS.has(program)) return searchedFiles(args);
  return FILE_READERS.has(program) || FILE_WRITERS.has(program) ? operandsOf(args) : [];
}

/** The runtime counts every file of `cp` and `mv` as both read and written. */
export function namedFiles({ words }: ShellCommand): NamedFile[] {
  const seesThroughAll = words[0]?.value === 'env';
  const [program = '', ...args] = valuesOf(unwrappings(words, !seesThroughAll).at(-1) ?? words);
  const writes = FILE_WRITERS.has(program) || (program === 'sed' && editsInPlace(args));
  const kinds = program === 'cp' || program === 'mv' ? [true, false] : [writes];
  return fileOperands(program, args).flatMap((target) =>
    kinds.map((kind) => ({ target, writes: kind, onlyLooks: ONLOOKERS.has(program) })),
  );
}
