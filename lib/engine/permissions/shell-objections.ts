// Commands that no pattern allows, because they can run others or reach what their words do not show.
import type { ShellCommand, ShellLine } from './shell-line';
import { findActs, isFlag, names } from './shell-programs';
import { AWK_ESCAPE } from './shell-text';
import { innerWords, valuesOf } from './shell-wrappers';
import type { PermissionState } from './types';

const EVALUATORS = names(
  'eval source . exec trap alias enable hash fc let mapfile readarray bind complete compgen coproc',
);
const STARTERS = names('watch setsid ionice chrt taskset strace ltrace flock script unshare nsenter');
/** These can evaluate an argument, so each must be known. */
const NEED_KNOWN_WORDS = names('export declare typeset readonly unset printf awk gawk');

const anyFits = (pattern: RegExp) => (args: string[]) => args.some((argument) => pattern.test(argument));
const comparesText = (args: string[]) =>
  args.some(
    (one, index) =>
      /^-(eq|ne|[lg][te])$/.test(one) && ![-1, 1].every((side) => /^-?\d+$/.test(args[index + side] ?? '')),
  );

const OBJECTIONS: [programs: string, test: (args: string[]) => boolean, what: string][] = [
  ['find', findActs, 'can run commands or change files'],
  ['awk gawk', anyFits(AWK_ESCAPE), 'can run commands'],
  ['awk gawk', anyFits(/^(-[efiElW]|--(source|file|include|exec|load))/), 'takes its program from a file'],
  [
    'jq',
    anyFits(/^(-[a-zA-Z]*[fL]$|-L|--(from-file|rawfile|slurpfile|library-path|run-tests))/),
    'reads further files',
  ],
  ['jq', anyFits(/\bsystem\s*\(|\b(include|import)\s*"/), 'can run other code'],
  ['export unset', anyFits(/^(?!-|\w+(\+?=|$))/), 'names no plain variable'],
  ['cd', (args) => args.filter((argument) => !isFlag(argument)).length > 1, 'has several folders'],
  ['[', (args) => args.at(-1) !== ']', 'is not closed'],
  ['set', anyFits(/^-[a-z]*[ak]|^(allexport|keyword)$/), 'changes how variables are set'],
  ['test [', comparesText, 'computes with a text'],
  ['timeout', anyFits(/^-/), 'has a flag that the runtime does not know'],
];

export function commandObjection({ words }: ShellCommand): string | undefined {
  const inner = innerWords(words);
  const [program = '', ...args] = valuesOf(inner);
  if (EVALUATORS.has(program) || STARTERS.has(program)) return `\`${program}\` can run other commands`;
  if (NEED_KNOWN_WORDS.has(program) && inner.some(({ isDynamic }) => isDynamic)) {
    return `an argument of \`${program}\` is known only when it runs`;
  }
  if (/^(find|g?awk)$/.test(program) && inner.some(({ hasGlob }) => hasGlob))
    return `a pattern without quotes could give \`${program}\` a flag`;
  if (anyFits(/\/proc\/.*\/environ/)(args)) return "it names a process's environment";
  const found = OBJECTIONS.find(([programs, test]) => programs.split(' ').includes(program) && test(args));
  return found && `this \`${program}\` ${found[2]}`;
}

const USUAL_ENVIRONMENT = names('USER LOGNAME SHELL PWD OLDPWD SHLVL TMPDIR EDITOR GIT_EDITOR CLAUDECODE');

/** A new value for an exported variable would reach later commands. Until one has run, any could be exported. */
export function variableObjection({ sets, commands }: ShellLine, state: PermissionState): string | undefined {
  const name = sets.find((one) => !state.knowsShell || USUAL_ENVIRONMENT.has(one) || state.environment.includes(one));
  if (name) return `it sets \`${name}\`${state.knowsShell ? ', which is exported' : ' before any command has run'}`;
  return commands.length === 0 && sets.length > 1 ? 'it does nothing but set variables' : undefined;
}
