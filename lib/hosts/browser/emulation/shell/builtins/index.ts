// The table of builtins, with those that look a name up in it.

import { readFlags } from '../../flags';
import { refuse } from '../../interruptions';
import { locate } from '../../launch';
import type { Binding } from '../assign';
import { runProgram } from '../calls';
import { runTest } from '../conditions';
import { isBashOnly } from '../dialect';
import { childProcess, print, type Shell } from '../state';
import type { Builtin } from './builtin';
import { declare, getopts, letBuiltin, shift, unset } from './declare';
import { cd, evaluate, exec, jump, kill, pwd, source, trap, wait } from './flow';
import { set, shopt } from './options';
import { echo, printf } from './print';
import { mapfile, read } from './read';

const MISSING = /^(alias|bg|builtin|caller|compgen|dirs|enable|fg|jobs|popd|pushd|times|ulimit|unalias)$/;

function whatIs(shell: Shell, name: string): { kind: string; place: string } | undefined {
  if (shell.functions.has(name)) return { kind: 'function', place: name };
  if (findBuiltin(shell, name)) return { kind: 'builtin', place: name };
  const place = locate(childProcess(shell, [name]));
  return place ? { kind: 'file', place } : undefined;
}

/** `type`, `hash` and `command -v`. */
const describe: Builtin = (shell, args, command) => {
  const { flags, operands } = readFlags(command, args, shell.dialect === 'dash' ? '' : 'tpP');
  let status = 0;
  for (const name of operands) {
    const found = whatIs(shell, name);
    if (!found) status = shell.dialect === 'dash' ? 127 : 1;
    else if (flags.has('t')) print(shell, `${found.kind}\n`);
    else if (command === 'command' || flags.size > 0) print(shell, `${found.place}\n`);
    else if (command === 'type')
      print(shell, `${name} is ${found.kind === 'file' ? found.place : `a shell ${found.kind}`}\n`);
  }
  return status;
};

const command: Builtin = (shell, args, name, bindings) => {
  const { flags, operands } = readFlags(name, args, 'pv');
  if (flags.has('v')) return describe(shell, operands, name, []);
  return operands.length > 0 ? runBuiltinOrProgram(shell, operands, bindings) : 0;
};

const BUILTINS: Record<string, Builtin> = {
  ':': () => 0,
  '.': source,
  '[': runTest,
  break: jump,
  cd,
  command,
  continue: jump,
  declare,
  disown: () => 0,
  echo,
  eval: evaluate,
  exec,
  exit: jump,
  export: declare,
  false: () => 1,
  getopts,
  hash: describe,
  kill,
  let: letBuiltin,
  local: declare,
  mapfile,
  printf,
  pwd,
  read,
  readarray: mapfile,
  readonly: declare,
  return: jump,
  set,
  shift,
  shopt,
  source,
  test: runTest,
  trap,
  true: () => 0,
  type: describe,
  typeset: declare,
  umask: (_, args) => (args.length > 0 ? 0 : refuse('`umask`')),
  unset,
  wait,
};

function findBuiltin(shell: Shell, name: string): Builtin | undefined {
  if (shell.dialect === 'dash' && isBashOnly(name)) return undefined;
  if (MISSING.test(name)) refuse(`the shell builtin \`${name}\``);
  return Object.hasOwn(BUILTINS, name) ? BUILTINS[name] : undefined;
}

export async function runBuiltinOrProgram(shell: Shell, words: string[], bindings: Binding[] = []): Promise<number> {
  const [name = '', ...args] = words;
  return (await findBuiltin(shell, name)?.(shell, args, name, bindings)) ?? runProgram(shell, words);
}
