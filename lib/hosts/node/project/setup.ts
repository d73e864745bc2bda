// Through the module's object, whose functions a worker has wrapped to keep track of processes.
import childProcess from 'node:child_process';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { LayoutError } from '../../shared/project-layout';

const SHOWN_LINES = 10;
const SHOWN_CHARACTERS = 2000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export interface SetupOptions {
  cwd: string;
  env: Record<string, string>;
  /** A file for the output. A pipe would be held open by a server that a line starts in the background. */
  log: string;
  /** For all lines together. Default: none. */
  limitMs?: number;
}

function runLine(line: string, { cwd, env, log }: SetupOptions, leftMs: number): string | undefined {
  const output = openSync(log, 'w');
  const { status, signal, error } = childProcess.spawnSync('/bin/sh', ['-e', '-c', line], {
    cwd,
    env: env as NodeJS.ProcessEnv,
    stdio: ['ignore', output, output],
    timeout: Math.min(Math.max(1, Math.round(leftMs)), LONGEST_TIMER_MS),
    killSignal: 'SIGKILL',
  });
  closeSync(output);
  if ((error as NodeJS.ErrnoException)?.code === 'ETIMEDOUT') return "did not end within the case's time limit";
  if (error) return `could not be started: ${error.message}`;
  if (signal) return `was killed by ${signal}`;
  return status === 0 ? undefined : `exited with code ${status}`;
}

/** Runs a job's `setup`, each line in a shell of its own. Throws `LayoutError` at the first that fails. */
export function runSetup(lines: string[], options: SetupOptions): void {
  const endMs = process.uptime() * 1000 + (options.limitMs ?? Number.POSITIVE_INFINITY);
  for (const line of lines) {
    const failure = runLine(line, options, endMs - process.uptime() * 1000);
    if (!failure) continue;
    const output = readFileSync(options.log, 'utf8').trim().split('\n').slice(-SHOWN_LINES).join('\n');
    const sentence = `The \`setup\` command \`${line.trim()}\` ${failure}.`;
    throw new LayoutError(`${sentence}\n${output.slice(-SHOWN_CHARACTERS)}`.trim());
  }
}
