import { refuse } from '../../interruptions';
import { OPTION_FLAGS } from '../built-in-variables';
import { fatal, type Shell, warn } from '../state';
import type { Builtin } from './builtin';

const NAMED = [...Object.values(OPTION_FLAGS), 'pipefail'];
const NOT_IN_DASH = ['pipefail', 'errtrace'];
const SHOPT = ['dotglob', 'extglob', 'inherit_errexit', 'nocasematch', 'nullglob'];

function turn(shell: Shell, option: string, on: boolean): void {
  if (on) shell.options.add(option);
  else shell.options.delete(option);
}

/** Applies leading flags such as `-euo pipefail`. Answers with the new positional parameters, if any are given. */
export function setOptions(shell: Shell, args: string[]): string[] | undefined {
  const rest = [...args];
  while (/^[-+]/.test(rest[0] ?? '')) {
    const [sign, ...flags] = rest.shift() ?? '';
    if (flags.join('') === '-') return rest;
    for (const flag of flags) {
      const option = (flag === 'o' ? rest.shift() : OPTION_FLAGS[flag]) ?? '';
      const written = flag === 'o' ? `-o ${option}` : `-${flag}`;
      if (!NAMED.includes(option)) refuse(`the shell option \`${written}\``);
      if (shell.dialect === 'dash' && NOT_IN_DASH.includes(option)) fatal(shell, `set: Illegal option ${written}`);
      turn(shell, option, sign === '-');
    }
  }
  return rest.length > 0 ? rest : undefined;
}

/** In a script saved with CRLF. Bash checks all letters before it applies any, but finds a bad name only after that. */
function rejectCarriageReturn(shell: Shell, args: string[]): number {
  const last = args.at(-1) ?? '';
  if (shell.dialect === 'dash') fatal(shell, `set: Illegal option ${last}`);
  if (!last.startsWith('-')) setOptions(shell, [...args.slice(0, -2), args.at(-2)?.replace(/o$/, '') ?? '']);
  return warn(shell, `set: ${last}: invalid option`, 2);
}

export const set: Builtin = (shell, args) => {
  if (args.length === 0) refuse('the list of variables that `set` prints');
  if (/^-.*\r$/.test(args.join(' ')) && args[0] !== '--') return rejectCarriageReturn(shell, args);
  shell.args = setOptions(shell, args) ?? shell.args;
  return 0;
};

export const shopt: Builtin = (shell, args) => {
  const [flag = '', ...options] = args;
  if (!/^-[su]$/.test(flag) || !options.every((option) => SHOPT.includes(option)))
    refuse(`\`shopt ${args.join(' ')}\``);
  for (const option of options) turn(shell, option, flag === '-s');
  return 0;
};
