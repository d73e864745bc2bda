import type { Assignment, Command } from 'unbash';
import { type Binding, bind, expandAssignment } from './assign';
import { runBuiltinOrProgram } from './builtins';
import { callFunction } from './calls';
import { expandWords } from './expand';
import { redirect, redirectionFailure, withRedirections } from './redirect';
import { Jump, outputOf, type Shell } from './state';

/** POSIX's special builtins: under dash, a failed redirection on one ends the shell. */
const SPECIAL = /^([:.]|break|continue|eval|exec|exit|export|local|readonly|return|set|shift|trap|unset)$/;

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
