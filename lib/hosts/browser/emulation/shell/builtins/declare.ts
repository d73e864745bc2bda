import { readFlags } from '../../flags';
import { refuse } from '../../interruptions';
import { calculate, itemKey, orBadArithmetic } from '../arithmetic';
import { type Binding, bind } from '../assign';
import { fatal, setVariable, warn } from '../state';
import { NAME } from '../variables';
import type { Builtin } from './builtin';

function toBinding(word: string): Binding | { name: string; value?: undefined } {
  const [name = '', ...rest] = word.split('=');
  return rest.length > 0 ? { name, value: { text: rest.join('=') } } : { name };
}

/** `declare`, `typeset`, `local`, `export` and `readonly`. */
export const declare: Builtin = (shell, args, command, bindings) => {
  const { flags, operands } = readFlags(command, args, shell.dialect === 'dash' ? '' : 'aAFfgirx');
  if (flags.has('F') || flags.has('f')) {
    if (command === 'export' || operands.length === 0) refuse(`\`${command} -f\``);
    return Number(!operands.every((name) => shell.functions.has(name)));
  }
  const inFunction = shell.calls.some((call) => !call.sourced);
  if (command === 'local' && !inFunction) {
    return shell.dialect === 'dash'
      ? fatal(shell, 'local: not in a function')
      : warn(shell, 'local: can only be used in a function');
  }
  const declared = [...bindings, ...operands.map(toBinding)];
  if (declared.length === 0) refuse(`the list of variables that \`${command}\` prints`);
  const isLocal = inFunction && !flags.has('g') && command !== 'export' && command !== 'readonly';
  let status = 0;
  for (const binding of declared) {
    const { name } = binding;
    if (!NAME.test(name)) {
      if (shell.dialect === 'dash') fatal(shell, `${command}: ${name}: bad variable name`);
      status = warn(shell, `${command}: \`${name}': not a valid identifier`);
      continue;
    }
    const variable = isLocal ? shell.variables.declareLocal(name) : shell.variables.declare(name);
    if (flags.has('a')) variable.array = 'indexed';
    if (flags.has('A')) variable.array = 'associative';
    variable.integer ||= flags.has('i');
    variable.exported ||= flags.has('x') || command === 'export';
    if (binding.value) bind(shell, binding);
    variable.readonly ||= flags.has('r') || command === 'readonly';
  }
  return status;
};

export const unset: Builtin = (shell, args) => {
  const { flags, operands } = readFlags('unset', args, 'fv');
  for (const operand of operands) {
    const [, name = operand, subscript] = /^(\w+)\[(.+)\]$/.exec(operand) ?? [];
    if (shell.variables.find(name)?.readonly || subscript?.includes('$')) refuse(`\`unset ${operand}\``);
    if (flags.has('f')) shell.functions.delete(name);
    else if (subscript) shell.variables.find(name)?.items.delete(itemKey(shell, name, subscript));
    else shell.variables.unset(name);
  }
  return 0;
};

export const shift: Builtin = (shell, [count = '1']) => {
  if (!/^\d+$/.test(count)) refuse(`\`shift ${count}\``);
  if (Number(count) > shell.args.length)
    return shell.dialect === 'dash' ? fatal(shell, "shift: can't shift that many") : 1;
  shell.args = shell.args.slice(Number(count));
  return 0;
};

export const letBuiltin: Builtin = (shell, args, _, bindings) => {
  if (bindings.length > 0) refuse('this form of `let`');
  const run = async () => Number(!args.map((text) => calculate(shell, text)).at(-1));
  return orBadArithmetic(shell, run());
};

export const getopts: Builtin = (shell, [known = '', name = '', ...given]) => {
  const words = given.length > 0 ? given : shell.args;
  const index = Number(shell.variables.get('OPTIND'));
  const word = words[index - 1] ?? '';
  const answer = (flag: string, value: string, wordsUsed: number, offset = 0) => {
    setVariable(shell, name, flag);
    setVariable(shell, 'OPTARG', value);
    setVariable(shell, 'OPTIND', String(index + wordsUsed));
    shell.flagOffset = offset;
    return 0;
  };
  if (!/^-./.test(word) || word === '--') return answer('?', '', Number(word === '--')) + 1;
  const offset = shell.flagOffset + 1;
  const flag = word.charAt(offset);
  const attached = word.slice(offset + 1);
  if (flag === ':' || !known.includes(flag)) refuse(`the handling of the unknown flag \`-${flag}\` by \`getopts\``);
  if (!known.includes(`${flag}:`)) return attached ? answer(flag, '', 0, offset) : answer(flag, '', 1);
  if (attached) return answer(flag, attached, 1);
  return answer(flag, words[index] ?? refuse(`the handling of a missing value for \`-${flag}\` by \`getopts\``), 2);
};
