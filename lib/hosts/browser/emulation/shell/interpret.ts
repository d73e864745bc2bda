import type { AndOr, CommandNode, Pipeline, PipelineNode, Redirection, Statement } from 'unbash';
import { refuse } from '../interruptions';
import { unlessKilled, wholeText } from '../process';
import { Input, Pipe } from '../streams';
import { targetsOf } from './redirect';
import { fork, Jump, outputOf, type Shell, type Source, warn } from './state';
import { readProgram } from './syntax';

const KILLED_BY_TERM = 143;

/** The kinds of command whose own failure `set -e` looks at. The others fail only through a command inside them. */
const CHECKED = new Set(['Command', 'Subshell', 'TestCommand', 'ArithmeticCommand']);

export async function whileTesting(shell: Shell, work: () => Promise<number>): Promise<number> {
  shell.testing++;
  try {
    return await work();
  } finally {
    shell.testing--;
  }
}

/** Runs text in the shell itself: a script, a sourced file, `eval` or a trap. */
export async function runSource(shell: Shell, source: Source): Promise<number> {
  const { script, text, error } = shell.process.machine.kit.whileCompiling(source.text, () =>
    readProgram(source.text, shell.dialect),
  );
  const { source: outer, position } = shell;
  shell.source = { ...source, text };
  try {
    const status = await runList(shell, script.commands);
    if (!error) return status;
    shell.position = error.pos;
    if (shell.dialect === 'dash') throw new Jump('exit', warn(shell, `Syntax error: ${error.message}`, 2));
    // Bash gives up on a malformed `[[` with whatever status it had, in ways that vary by version.
    if (/\[\[|\]\]/.test(error.message + (text.slice(error.pos).split('\n')[0] ?? ''))) {
      refuse(`bash's handling of a syntax error in \`[[ ]]\` (${error.message})`);
    }
    return warn(shell, `syntax error: ${error.message}`, 2);
  } finally {
    Object.assign(shell, { source: outer, position });
  }
}

async function runTrap(shell: Shell, signal: string): Promise<void> {
  const text = shell.traps.get(signal);
  if (!text) return;
  const { status } = shell;
  shell.traps.delete(signal);
  await runSource(shell, { file: shell.source.file, text });
  if (!shell.traps.has(signal)) shell.traps.set(signal, text);
  shell.status = status;
}

async function untilExit(shell: Shell, work: () => Promise<number>): Promise<void> {
  try {
    shell.status = await work();
  } catch (thrown) {
    if (!(thrown instanceof Jump)) throw thrown;
    shell.status = thrown.kind === 'exit' || thrown.kind === 'return' ? thrown.count : 0;
  }
}

/** Runs the whole life of a shell or of a fork of it, its EXIT trap included. */
export async function runSubshell(shell: Shell, work: () => Promise<number>): Promise<number> {
  await untilExit(shell, work);
  await untilExit(shell, () => runTrap(shell, 'EXIT').then(() => shell.status));
  return shell.status;
}

async function noticeFailure(shell: Shell): Promise<void> {
  if (shell.status === 0 || shell.testing > 0) return;
  await runTrap(shell, 'ERR');
  if (shell.options.has('errexit')) throw new Jump('exit', shell.status);
}

/** The stages run side by side, though one that reads waits for all of its input. */
async function runStages(shell: Shell, { commands, operators }: Pipeline): Promise<number[]> {
  const running: Promise<unknown>[] = [];
  const statuses: number[] = [];
  let input: Input | undefined;
  for (const [index, command] of commands.entries()) {
    const child = fork(shell);
    const pipe = new Pipe();
    if (input) child.descriptors.set(0, input);
    if (operators[index]) child.descriptors.set(1, pipe);
    if (operators[index] === '|&') child.descriptors.set(2, pipe);
    const output = runSubshell(child, () => child.interpreter.runCommand(child, command)).then((status) => {
      statuses[index] = status;
      return wholeText(pipe);
    });
    input = new Input(output);
    running.push(input.peek());
  }
  await Promise.all(running);
  return statuses;
}

function isChecked(node: CommandNode): boolean {
  return CHECKED.has(node.type === 'Redirected' ? node.command.type : node.type);
}

async function runPipeline(shell: Shell, node: PipelineNode): Promise<number> {
  if (node.type === 'Pipeline' && node.prefixes.length > 0) {
    if (node.prefixes.some((prefix) => prefix.type === 'Time')) refuse('`time`');
    const status = await whileTesting(shell, () => runPipeline(shell, { ...node, prefixes: [] }));
    shell.status = Number((status === 0) === (node.prefixes.length % 2 === 1));
    return shell.status;
  }
  if (node.type === 'Pipeline' && node.commands.length < 2)
    return node.commands[0] ? runPipeline(shell, node.commands[0]) : 0;
  const statuses =
    node.type === 'Pipeline' ? await runStages(shell, node) : [await shell.interpreter.runCommand(shell, node)];
  shell.status = (shell.options.has('pipefail') ? statuses.findLast(Boolean) : statuses.at(-1)) ?? 0;
  if (node.type === 'Pipeline' || isChecked(node)) {
    if (shell.dialect === 'bash') shell.variables.setArray('PIPESTATUS', statuses.map(String));
    await noticeFailure(shell);
  }
  return shell.status;
}

async function runAndOr(shell: Shell, node: PipelineNode | AndOr): Promise<number> {
  if (node.type !== 'AndOr') return runPipeline(shell, node);
  for (const [index, pipeline] of node.commands.entries()) {
    if (index > 0 && (node.operators[index - 1] === '&&') !== (shell.status === 0)) continue;
    if (index < node.operators.length) await whileTesting(shell, () => runPipeline(shell, pipeline));
    else await runPipeline(shell, pipeline);
  }
  return shell.status;
}

/** Which of stdout and stderr a job still holds after its own redirections. */
function heldOutputs(redirections: readonly Redirection[]): number[] {
  const held = new Map([1, 2].map((descriptor) => [descriptor, descriptor]));
  for (const redirection of redirections) {
    const copied = redirection.operator === '>&' ? held.get(Number(redirection.target?.value)) : undefined;
    for (const target of targetsOf(redirection)) held.set(target, copied ?? 0);
  }
  return [...held.values()].filter(Boolean);
}

function startJob(shell: Shell, node: PipelineNode | AndOr): number {
  const { machine, signal } = shell.process;
  const controller = new AbortController();
  const child = fork(shell);
  child.process = { ...shell.process, signal: AbortSignal.any([signal, controller.signal]) };
  child.descriptors.set(0, new Input(''));
  const ended = machine.inBackground(
    unlessKilled(
      runSubshell(child, () => runAndOr(child, node)),
      KILLED_BY_TERM,
    ),
  );
  for (const descriptor of heldOutputs('redirects' in node ? node.redirects : [])) {
    const output = outputOf(shell, descriptor);
    if (output instanceof Pipe) output.holdOpen(ended);
  }
  shell.lastJob = machine.newPid();
  shell.jobs.set(shell.lastJob, { ended, controller });
  return 0;
}

export async function runList(shell: Shell, statements: readonly Statement[]): Promise<number> {
  if (statements.length === 0) return 0;
  for (const { command, background } of statements) {
    shell.status = background ? startJob(shell, command) : await runAndOr(shell, command);
  }
  return shell.status;
}
