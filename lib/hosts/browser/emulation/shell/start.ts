import { resolve } from 'path-browserify';
import { refuse } from '../interruptions';
import { BadPattern } from '../posix-regex';
import { complain, type Process } from '../process';
import { BadArithmetic } from './arithmetic';
import { setOptions } from './builtins/options';
import { runCommand } from './command';
import type { Dialect } from './dialect';
import { runSource, runSubshell } from './interpret';
import { createShell, type Shell } from './state';
import { expandParts } from './word-parts';

async function runScript(shell: Shell): Promise<number> {
  const { process } = shell;
  const isCommandFlag = (word: string) => /^-[a-zA-Z]*c[a-zA-Z]*$/.test(word);
  const firstOperand = process.args.findIndex(
    (word, index) => !/^[-+]/.test(word) && !/^[-+]\w*o$/.test(process.args[index - 1] ?? ''),
  );
  const flags = firstOperand < 0 ? process.args : process.args.slice(0, firstOperand);
  const [first, ...rest] = process.args.slice(flags.length);
  const ownFlags = flags.filter((flag) => !/^(-c|--noprofile|--norc)$/.test(flag));
  setOptions(
    shell,
    ownFlags.map((flag) => (isCommandFlag(flag) ? flag.replace('c', '') : flag)),
  );

  if (first === undefined) return runSource(shell, { file: '', text: await process.stdin.take() });
  if (flags.some(isCommandFlag)) {
    Object.assign(shell, { name: rest[0] ?? process.name, args: rest.slice(1) });
    return runSource(shell, { file: '', text: first });
  }
  const path = resolve(process.cwd, first);
  const kind = process.machine.files.stat(path)?.kind;
  if (kind === 'folder') refuse(`to run the folder \`${first}\` as a script`);
  if (!kind && shell.dialect === 'dash') return complain(process, `0: cannot open ${first}: No such file`, 2);
  if (!kind) return complain(process, `${first}: No such file or directory`, 127);
  Object.assign(shell, { name: first, args: rest });
  return runSource(shell, { file: first, text: process.machine.files.read(path) });
}

/** The programs `bash` and `sh`. */
export async function runShell(process: Process, dialect: Dialect): Promise<number> {
  const shell = createShell({ runCommand, expandParts }, process, dialect);
  try {
    return await runSubshell(shell, () => runScript(shell));
  } catch (thrown) {
    if (thrown instanceof BadArithmetic) refuse(`the shell's handling of bad arithmetic (${thrown.message})`);
    if (thrown instanceof BadPattern) refuse(`the shell's handling of a bad pattern (${thrown.message})`);
    throw thrown;
  }
}
