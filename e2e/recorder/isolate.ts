// Runs cases on the real runtime. Tools really run there, so each case gets namespaces of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, chownSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { isDeepStrictEqual } from 'node:util';
import { buildSync } from 'esbuild';
import { caseSetup, stepsOf } from '@/lib/scenario/jobs';
import type { ScenarioCase, Setup } from '@/lib/scenario/types';
import { NOBODY, RESULT_PREFIX, type RecorderJob, type Recording } from './types';

const NAMESPACES = ['--net', '--pid', '--fork', '--kill-child', '--mount-proc'];
// The shell stays as the namespace's first process: one that changes its user no longer dies with `unshare`.
const START = 'ip link set lo up && node "$0" "$1"; exit';

/** What is still to be undone if the process ends now. */
const cleanUps = new Set<() => void>();
process.on('exit', () => {
  for (const cleanUp of cleanUps) cleanUp();
});

// A session that was just killed may still be writing.
const removeFolder = (path: string) => rmSync(path, { recursive: true, force: true, maxRetries: 5 });

let bundleFolder: string | undefined;

/** The session as plain JavaScript, in a place from where `nobody` can import the SDK. */
function sessionScript(): string {
  if (!bundleFolder) {
    const cache = join(import.meta.dirname, '../../node_modules/.cache');
    mkdirSync(cache, { recursive: true });
    const outdir = mkdtempSync(join(cache, 'recorder-'));
    chmodSync(outdir, 0o755);
    cleanUps.add(() => removeFolder(outdir));
    buildSync({
      entryPoints: ['main.ts', 'mcp-server.ts'].map((name) => join(import.meta.dirname, 'session', name)),
      bundle: true,
      platform: 'node',
      format: 'esm',
      external: ['@anthropic-ai/claude-agent-sdk', 'esbuild'],
      outExtension: { '.js': '.mjs' },
      outdir,
    });
    bundleFolder = outdir;
  }
  return join(bundleFolder, 'main.mjs');
}

export function recorderJob(top: Setup, scenarioCase: ScenarioCase): RecorderJob {
  const job = { ...caseSetup(top, scenarioCase), steps: stepsOf(scenarioCase) };
  const unsupported = {
    root: job.root,
    transcript: job.transcript,
    'mocks.programs': job.mocks?.programs,
    each: 'each' in scenarioCase,
    inject: job.steps.some((step) => step.inject),
    response: job.steps.some((step) => 'response' in step),
  };
  const [key] = Object.entries(unsupported).find(([, used]) => used) ?? [];
  if (key) throw new Error(`\`${key}\` cannot be recorded`);
  return job;
}

export function assertCanIsolate(): void {
  if (process.platform === 'linux' && process.getuid?.() === 0) return;
  throw new Error('Recording needs Linux and root, to make namespaces and become `nobody`. See docs/recording.md.');
}

/** One run, with loopback as its only network and none of the caller's environment. */
async function runIsolated(job: RecorderJob, limitS: number): Promise<Recording> {
  const script = sessionScript();
  const root = mkdtempSync(join(tmpdir(), 'case-'));
  const stop = new AbortController();
  const cleanUp = () => {
    stop.abort();
    removeFolder(root);
    cleanUps.delete(cleanUp);
  };
  cleanUps.add(cleanUp);
  try {
    chownSync(root, NOBODY, NOBODY);
    const child = spawn('unshare', [...NAMESPACES, 'sh', '-c', START, script, root], {
      env: { PATH: process.env.PATH, LANG: 'C.UTF-8' } as Partial<NodeJS.ProcessEnv> as NodeJS.ProcessEnv,
      timeout: limitS * 1000,
      signal: stop.signal,
      killSignal: 'SIGKILL',
    });
    // A session that fails before it reads its job says why on stderr.
    child.stdin.on('error', () => {}).end(JSON.stringify(job));
    const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
    const line = stdout.split('\n').find((candidate) => candidate.startsWith(RESULT_PREFIX));
    if (!line) throw new Error(stderr.trim() || `no result within ${limitS} s`);
    return JSON.parse(line.slice(RESULT_PREFIX.length));
  } finally {
    cleanUp();
  }
}

export const expectationsOf = (recording: Recording) => recording.steps.map((step) => step.expect);

/** Rejects unless all runs come out the same. */
export async function recordJob(job: RecorderJob, { runs = 1, limitS = 60 } = {}): Promise<Recording> {
  const first = await runIsolated(job, limitS);
  for (let run = 1; run < runs; run++) {
    const both = [first, await runIsolated(job, limitS)].map(expectationsOf);
    if (!isDeepStrictEqual(both[0], both[1])) throw new Error(`runs disagree: ${JSON.stringify(both)}`);
  }
  return first;
}
