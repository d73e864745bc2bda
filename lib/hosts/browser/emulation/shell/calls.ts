import { refuse } from '../interruptions';
import { CannotStart, launch } from '../launch';
import { childProcess, Jump, type Shell, warn } from './state';

const MAX_CALLS = 200;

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

/** Undefined where there is no such function. */
export async function callFunction(shell: Shell, name: string, args: string[]): Promise<number | undefined> {
  const { node, source } = shell.functions.get(name) ?? {};
  if (!node || node.body.type === 'CompoundList') return undefined;
  const { body } = node;
  const outer = { args: shell.args, source: shell.source, loops: shell.loops };
  const hiddenTrap = shell.options.has('errtrace') ? undefined : shell.traps.get('ERR');
  if (hiddenTrap) shell.traps.delete('ERR');
  try {
    return await runCall(shell, { name }, () => {
      Object.assign(shell, { args, source, loops: 0 });
      return shell.variables.inNewScope(() => shell.interpreter.runCommand(shell, body));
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
