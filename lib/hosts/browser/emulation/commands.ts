import type { CommandRequest, CommandResult, Probe } from '../../../engine/host';
import type { EmulationKit } from '../worker/emulation-kit';
import { Killed, Unsupported } from './interruptions';
import { CannotStart, launch } from './launch';
import { Machine } from './machine';
import { findProgram } from './programs';
import { Input, Pipe, SOCKETS } from './streams';

/** After a script has ended, the runtime reads on until its background jobs have been quiet for this long. */
const LINGER_MS = 500;

async function linger(machine: Machine, pipes: Pipe[], signal: AbortSignal): Promise<void> {
  let cancel = () => {};
  const quiet = new Promise<void>((resolve) => {
    const startOver = () => {
      cancel();
      cancel = machine.kit.clock.after(LINGER_MS, resolve);
    };
    for (const pipe of pipes) pipe.onWrite = startOver;
    startOver();
  });
  await Promise.race([quiet, Promise.all(pipes.map((pipe) => pipe.drain()))]).finally(() => cancel());
  for (const pipe of pipes) pipe.onWrite = undefined;
  // Jobs left behind get as far as they can at this instant, so that what they lack is always noticed.
  await machine.wait(0, signal);
}

async function runToEnd(machine: Machine, request: CommandRequest, stdout: Pipe, stderr: Pipe): Promise<number> {
  const { command, cwd, signal } = request;
  const [name, args] = request.args ? [command, request.args] : ['/bin/sh', ['-c', command]];
  const env = { LANG: 'C.UTF-8', ...machine.kit.env, ...request.env };
  if (machine.files.stat(cwd)?.kind !== 'folder') throw new CannotStart(name, 'ENOENT');
  const stdin = new Input(request.stdin);
  for (const stream of [stdin, stdout, stderr]) SOCKETS.add(stream);
  const exitCode = await launch({
    machine,
    findProgram,
    name,
    args,
    cwd,
    env,
    stdin,
    stdout,
    stderr,
    signal,
    depth: 0,
  });
  if (machine.hasBackgroundJobs) await linger(machine, [stdout, stderr], signal);
  return exitCode;
}

/** `Host.runCommand` in the sandbox. */
export async function runCommand(request: CommandRequest, probe: Probe, kit: EmulationKit): Promise<CommandResult> {
  const machine = new Machine(kit, probe);
  const [stdout, stderr] = [new Pipe(), new Pipe()];
  const refused = new AbortController();
  const signal = AbortSignal.any([request.signal, refused.signal]);
  const exited = (exitCode: number | null): CommandResult => ({
    kind: 'exited',
    exitCode,
    stdout: stdout.text,
    stderr: stderr.text,
    ...((stdout.truncated || stderr.truncated) && { truncated: true }),
    emulated: true,
  });
  try {
    const running = runToEnd(machine, { ...request, signal }, stdout, stderr);
    const exitCode = await Promise.race([running, machine.backgroundFailure]);
    return exited(signal.aborted ? null : exitCode);
  } catch (thrown) {
    refused.abort();
    if (thrown instanceof Killed) return exited(null);
    if (thrown instanceof CannotStart) return { kind: 'not-started', message: thrown.message };
    if (!(thrown instanceof Unsupported)) throw thrown;
    return { kind: 'unsupported', message: `The hook needs ${thrown.message}, so it cannot be run here. Use the CLI.` };
  }
}
