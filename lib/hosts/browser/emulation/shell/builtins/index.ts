import { refuse } from '../../process';
import { runTest } from '../conditions';
import type { Shell } from '../state';
import type { Builtin } from './builtin';
import { declare, getopts, letBuiltin, shift, unset } from './declare';
import { cd, command, describe, evaluate, exec, jump, kill, pwd, source, trap, wait } from './flow';
import { set, shopt } from './options';
import { echo, printf } from './print';
import { mapfile, read } from './read';

const BASH_ONLY =
  /^(\[\[|builtin|declare|disown|function|let|mapfile|popd|pushd|readarray|select|shopt|source|typeset)$/;
const MISSING = /^(alias|bg|builtin|caller|compgen|dirs|enable|fg|jobs|popd|pushd|times|ulimit|unalias)$/;

/** A function, since these modules and the interpreter import each other. */
function builtins(): Record<string, Builtin> {
  return {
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
}

export function isBashOnly(name: string): boolean {
  return BASH_ONLY.test(name);
}

export function findBuiltin(shell: Shell, name: string): Builtin | undefined {
  if (shell.dialect === 'dash' && isBashOnly(name)) return undefined;
  if (MISSING.test(name)) refuse(`the shell builtin \`${name}\``);
  const table = builtins();
  return Object.hasOwn(table, name) ? table[name] : undefined;
}
