import { Bash, defineCommand, type ExecResult } from 'just-bash/browser';
import type { Process } from '../process';
import { asFileSystem } from './file-system';

const READS_NO_INPUT = /^(chmod|cp|expr|find|ls|mkdir|mktemp|mv|rm|rmdir|seq|touch)$/;

/** Runs one of just-bash's programs. Its shell only starts it. */
export async function runInJustBash({ machine, name, args, cwd, env, stdin }: Process): Promise<ExecResult> {
  const failures: unknown[] = [];
  const input = READS_NO_INPUT.test(name) ? '' : await stdin.peek();
  // Run with descriptor 3 as its input, a program leaves there what it did not read.
  const takeInput = defineCommand('take-input', async (_, context) => {
    if (String(context.stdin) === '' && input !== '') await stdin.take();
    return { stdout: '', stderr: '', exitCode: 0 };
  });
  const bash = new Bash({
    fs: asFileSystem(machine.files, { '/dev/stdin': input }, (failure) => failures.push(failure)),
    cwd,
    env: { TMPDIR: env.TMPDIR ?? '/tmp' },
    customCommands: [takeInput],
    defenseInDepth: false,
    // Otherwise it sets a timer of its own, to which the virtual clock would jump.
    executionLimits: { maxExecutionTimeMs: Number.POSITIVE_INFINITY },
  });
  const words = [name, ...args].map((word) => `'${word.replaceAll("'", `'\\''`)}'`).join(' ');
  const script = `exec 3</dev/stdin; ${words} <&3; status=$?; take-input <&3; exit $status`;
  const result = await machine.kit.hold(bash.exec(script, { rawScript: true }));
  if (failures.length > 0) throw failures[0];
  return result;
}
