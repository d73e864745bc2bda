import { Killed, refuse } from './interruptions';
import type { Machine } from './machine';
import { type Input, OUTPUT_LIMIT, type Output, type Pipe } from './streams';

export interface Process {
  machine: Machine;
  /** The emulated program of a name. Programs start programs, so each hands this on to its children. */
  findProgram(name: string): Program | undefined;
  /** The program as it was named. */
  name: string;
  args: string[];
  cwd: string;
  env: Record<string, string>;
  stdin: Input;
  stdout: Output;
  stderr: Output;
  signal: AbortSignal;
  /** How many processes stand above it. */
  depth: number;
}

/** Answers with the exit code. */
export type Program = (process: Process) => number | Promise<number>;

export function stopIfKilled({ signal }: Process): void {
  if (signal.aborted) throw new Killed();
}

export function refuseCall({ name, args }: Process): never {
  return refuse(`\`${[name, ...args].join(' ')}\``);
}

export function complain({ name, stderr }: Process, message: string, exitCode = 1): number {
  stderr.write(`${name}: ${message}\n`);
  return exitCode;
}

/** The text of a pipe that another part of the script reads, where a cut would change the result. */
export async function wholeText(pipe: Pipe): Promise<string> {
  const text = await pipe.drain();
  if (pipe.truncated) refuse(`a pipe that carries over ${OUTPUT_LIMIT / 1024 / 1024} MB`);
  return text;
}

/** Turns being killed into the exit code that a parent would see. */
export async function unlessKilled(running: Promise<number>, exitCode: number): Promise<number> {
  try {
    return await running;
  } catch (thrown) {
    if (thrown instanceof Killed) return exitCode;
    throw thrown;
  }
}
