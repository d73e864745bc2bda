import { refuse } from '../interruptions';
import { lineNumber, type Shell } from './state';

export const OPTION_FLAGS: Record<string, string> = {
  a: 'allexport',
  e: 'errexit',
  E: 'errtrace',
  f: 'noglob',
  u: 'nounset',
  x: 'xtrace',
};

type Table = Record<string, (shell: Shell) => string | number | undefined>;

const POSIX: Table = {
  '?': (shell) => shell.status,
  '#': (shell) => shell.args.length,
  $: (shell) => shell.pid,
  '!': (shell) => shell.lastJob,
  '-': (shell) =>
    Object.entries(OPTION_FLAGS)
      .flatMap(([flag, name]) => (shell.options.has(name) ? flag : []))
      .join(''),
  PPID: () => 1,
};

const BASH: Table = {
  BASH: () => '/bin/bash',
  BASH_VERSION: () => '5.2.15(1)-release',
  EPOCHSECONDS: () => Math.floor(Date.now() / 1000),
  EPOCHREALTIME: () => (Date.now() / 1000).toFixed(6),
  EUID: () => 1000,
  UID: () => 1000,
  HOSTNAME: () => 'sandbox',
  OSTYPE: () => 'linux-gnu',
  LINENO: lineNumber,
  RANDOM: () => Math.floor(Math.random() * 32768),
  SECONDS: ({ process }) => Math.floor(process.machine.elapsedMs() / 1000),
};

const NOT_KEPT = /^(_|BASHPID|BASH_(COMMAND|LINENO|SUBSHELL|ARGV|ARGC)|BASHOPTS|SHELLOPTS|DIRSTACK|GROUPS|SRANDOM)$/;

/** The arrays that bash keeps by itself. */
export function builtInArray(shell: Shell, name: string): string[] | undefined {
  if (shell.dialect === 'dash') return undefined;
  const calls = shell.calls.toReversed();
  if (name === 'BASH_SOURCE') return [shell.source.file, ...calls.map((call) => call.file)].filter(Boolean);
  if (name === 'FUNCNAME') return calls.length > 0 ? [...calls.map((call) => call.name), 'main'] : [];
  return name === 'BASH_VERSINFO' ? ['5', '2', '15'] : undefined;
}

export function builtInVariable(shell: Shell, name: string): string | undefined {
  if (/^\d+$/.test(name)) return [shell.name, ...shell.args][Number(name)];
  if (Object.hasOwn(POSIX, name)) return POSIX[name]?.(shell)?.toString();
  if (shell.dialect === 'dash') return undefined;
  if (NOT_KEPT.test(name)) refuse(`the shell variable \`$${name}\``);
  return Object.hasOwn(BASH, name) ? BASH[name]?.(shell)?.toString() : builtInArray(shell, name)?.[0];
}
