// How far the runtime's checks follow a `cd` within one line.
import { absolutePath } from '../../config/paths';
import { programOf } from './named-files';
import { shellFolders } from './paths';
import type { ShellCommand, ShellLine } from './shell-line';
import { isFlag, onlyReads } from './shell-programs';
import { fileWords, valuesOf } from './shell-wrappers';
import type { PermissionState } from './types';

export const movesShell = (command: ShellCommand) => ['cd', 'pushd', 'popd'].includes(programOf(command));

export function destination({ words }: ShellCommand): string {
  const [, ...args] = valuesOf(fileWords(words));
  return args.find((value) => !isFlag(value)) ?? '~';
}

/** A `cd` to the shell's own folder, spelt just so. No rule is asked about it. */
export function isIdle({ text, hasRedirect }: ShellCommand, state: PermissionState): boolean {
  return text === `cd ${state.cwd}` && !hasRedirect;
}

export interface Moves {
  count: number;
  /** The folder that the line's relative paths are judged from, if the runtime is sure of one. */
  folder?: string;
  /** Without a sure folder, the runtime still knows the few places from which the line reads. */
  knowsReads: boolean;
  /** It may end up in another repository. */
  leaves: boolean;
}

/** `CDPATH` cannot redirect these. */
const SURE_TARGET = /^(\/|\.(\/|$))(?!.*\.\.)[^$`*?[]*$/s;

export function readMoves(line: ShellLine, state: PermissionState): Moves {
  const moves = line.commands.filter((command) => movesShell(command) && (line.hasPipe || !isIdle(command, state)));
  const target = (command: ShellCommand) => absolutePath(destination(command), shellFolders(state));
  const leaves = moves.some((one) => one.hasRedirect || destination(one).includes('..') || target(one) !== state.cwd);
  const count = moves.filter((command) => !isIdle(command, state)).length;
  const [move] = moves;
  if (!move) return { count, folder: state.cwd, knowsReads: true, leaves };

  const [first, ...rest] = line.commands;
  const isSure =
    moves.length === 1 &&
    move === first &&
    move.words[0]?.text === 'cd' &&
    !move.hasRedirect &&
    SURE_TARGET.test(destination(move));
  const isChain = !line.hasPipe && !/[;\n]|\|\||(?<!&)&(?!&)/.test(line.source);
  const isHarmless = (command: ShellCommand) =>
    onlyReads(command) && programOf(command) !== 'git' && !command.words.some(({ hasGlob }) => hasGlob);
  const isSimple = !/['"]/.test(move.text) && !/[={$`]/.test(line.source) && rest.every(isHarmless);
  const knowsReads = isSure && isSimple && state.files.kind(target(move)) === 'folder';
  return { count, folder: isSure && isChain ? target(move) : undefined, knowsReads, leaves };
}
