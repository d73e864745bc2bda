import type { Assignment, Command } from 'unbash';
import { CannotStart, launch } from '../launch';
import { refuse } from '../process';
import { type Binding, bind, expandAssignment } from './assign';
import { findBuiltin } from './builtins';
import { expandWords } from './expand';
import { runCommand } from './interpret';
import { redirect, redirectionFailure, withRedirections } from './redirect';
import { childProcess, Jump, outputOf, type Shell, warn } from './state';

const MAX_CALLS = 200;

/** POSIX's special builtins: under dash, a failed redirection on one ends the shell. */
const SPECIAL = /^([:.]|break|continue|eval|exec|exit|export|local|readonly|return|set|shift|trap|unset)$/;

/** Runs a function's body or a sourced file, either of which `return` leaves. */
export async function runCall(shell: Shell, call: Omit<Shell['calls'][0], 'file'>, work: () => Promise<number>) {
  if (shell.calls.length >= MAX_CALLS) refuse(`calls nested over ${MAX_CALLS} deep`);
  shell.calls.push({ ...call, file: shell.source.file });
  try {
    return await work();
  } catch (thrown) {
    if (thrown instanceof Jump && thrown.kind === 'return') return thrown.count;
    throw thrown;
  } finally {
    shell.calls.pop();
  }
}

async function callFunction(shell: Shell, name: string, args: string[]): Promise<number | undefined> {
  const { node, source } = shell.functions.get(name) ?? {};
  if (!node || node.body.type === 'CompoundList') return undefined;
  const { body } = node;
  const outer = { args: shell.args, source: shell.source, loops: shell.loops };
  const hiddenTrap = shell.options.has('errtrace') ? undefined : shell.traps.get('ERR');
  if (hiddenTrap) shell.traps.delete('ERR');
  try {
    return await runCall(shell, { name }, () => {
      Object.assign(shell, { args, source, loops: 0 });
      return shell.variables.inNewScope(() => runCommand(shell, body));
    });
  } finally {
    Object.assign(shell, outer);
    if (hiddenTrap && !shell.traps.has('ERR')) shell.traps.set('ERR', hiddenTrap);
  }
}

export async function runProgram(shell: Shell, words: string[]): Promise<number> {
  const [name = ''] = words;
  try {
    return await launch(childProcess(shell, words));
  } catch (thrown) {
    if (!(thrown instanceof CannotStart)) throw thrown;
    if (thrown.code === 'EACCES') return warn(shell, `${name}: Permission denied`, 126);
    if (shell.dialect === 'dash') return warn(shell, `${name}: not found`, 127);
    return warn(shell, `${name}: ${name.includes('/') ? 'No such file or directory' : 'command not found'}`, 127);
  }
}

export async function runBuiltinOrProgram(shell: Shell, words: string[], bindings: Binding[] = []): Promise<number> {
  const [name = '', ...args] = words;
  return (await findBuiltin(shell, name)?.(shell, args, name, bindings)) ?? runProgram(shell, words);
}

/** Assignments in front of a command hold, exported, for that command alone. */
function withAssignments(shell: Shell, assignments: Assignment[], work: () => Promise<number>): Promise<number> {
  if (assignments.length === 0) return work();
  return shell.variables.inNewScope(async () => {
    for (const assignment of assignments) {
      const binding = await expandAssignment(shell, assignment);
      shell.variables.declareLocal(binding.name).exported = true;
      bind(shell, binding);
    }
    return work();
  });
}

export async function runSimpleCommand(shell: Shell, node: Command): Promise<number> {
  shell.substitutionStatus = undefined;
  const assignments = node.prefix.filter((item) => item.type === 'Assignment');
  const words: string[] = [];
  // Arguments such as those of `local a=$b` are assignments: they are not split.
  const bindings: Binding[] = [];
  for (const item of node.name ? [node.name, ...node.args] : []) {
    if (item.type === 'Assignment') bindings.push(await expandAssignment(shell, item));
    else for (const word of await expandWords(shell, [item])) words.push(word);
  }
  const [name, ...args] = words;
  if (name === undefined) {
    for (const assignment of assignments) bind(shell, await expandAssignment(shell, assignment));
    return withRedirections(shell, node.redirects, async () => shell.substitutionStatus ?? 0);
  }
  if (shell.options.has('xtrace')) outputOf(shell, 2).write(`+ ${words.join(' ')}\n`);

  const failed = () => {
    if (shell.dialect === 'dash' && SPECIAL.test(name)) throw new Jump('exit', 2);
    return redirectionFailure(shell);
  };
  if (name === 'exec' && args.length === 0) return (await redirect(shell, node.redirects)) ? 0 : failed();
  const run = async () => (await callFunction(shell, name, args)) ?? runBuiltinOrProgram(shell, words, bindings);
  return withRedirections(shell, node.redirects, () => withAssignments(shell, assignments, run), failed);
}
