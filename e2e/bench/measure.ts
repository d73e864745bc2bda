import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { packagePath } from '@/lib/hosts/node/package-path';

/** One line of the table. */
export interface Row {
  what: string;
  measured: string;
  target?: string;
  met?: boolean;
}

export const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * share)] as number;
export const median = (values: number[]) => percentile(values, 0.5);
export const showTime = (ms: number) => (ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(2)} s`);

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const startMs = performance.now();
  await work();
  return performance.now() - startMs;
}

export async function runProgram(cwd: string, words: string[], onStart?: (pid: number) => void): Promise<string> {
  const [program, ...args] = words as [string, ...string[]];
  const child = spawn(program, args, { cwd, stdio: ['ignore', 'pipe', 'inherit'] });
  if (child.pid) onStart?.(child.pid);
  const [output, [code]] = await Promise.all([text(child.stdout), once(child, 'close')]);
  if (code !== 0) throw new Error(`\`${words.join(' ')}\` failed in ${cwd}:\n${output.slice(-2000)}`);
  return output;
}

/** A whole `hooklab test` process with default flags. It counts only if every case ran and passed. */
export async function hooklabTest(project: string, cases: number, onStart?: (pid: number) => void): Promise<void> {
  const output = await runProgram(project, [process.execPath, packagePath('dist/cli.js'), 'test'], onStart);
  if (!new RegExp(`^${cases} passed`, 'm').test(output)) throw new Error(`Expected ${cases} to pass:\n${output}`);
}

function residentMb(root: number): number {
  const table = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,rss='], { encoding: 'utf8' });
  const rows = table
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/).map(Number));
  const family = rows.filter(([pid, parent]) => pid === root || parent === root);
  return family.reduce((sum, [, , kb = 0]) => sum + kb / 1024, 0);
}

/** The most resident memory that the CLI and its workers held together. Sampling costs time, so it is a run of its own. */
export async function peakMbOf(run: (onStart: (pid: number) => void) => Promise<unknown>): Promise<number> {
  const samples: number[] = [];
  let sampler: NodeJS.Timeout | undefined;
  await run((pid) => {
    sampler = setInterval(() => samples.push(residentMb(pid)), 100);
  }).finally(() => clearInterval(sampler));
  return Math.max(...samples);
}

export const peakMemoryMb = (project: string, cases: number) =>
  peakMbOf((onStart) => hooklabTest(project, cases, onStart));
