// Records cases with the driver in lib/real.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { buildSync } from 'esbuild';
import { type Step, toolUses } from '@/lib/engine/job';
import { packagePath } from '@/lib/hosts/node/package-path';
import { isObject } from '@/lib/protocol/json';
import { isPython } from '@/lib/protocol/python';
import { launchSession, ROOT, THROW_AWAY } from '@/lib/real/launch';
import { SESSION_PROGRAMS } from '@/lib/real/programs';
import { stagePython } from '@/lib/real/python';
import { findSdk } from '@/lib/real/runtime';
import type { Runtime } from '@/lib/real/types';
import { caseSetup, fileTexts, stepsOf, toJob } from '@/lib/scenario/jobs';
import type { ScenarioCase, Setup } from '@/lib/scenario/types';
import { describeStep, tracersOf } from './describe';
import type { RecorderJob, Recording } from './types';

export { assertSandboxWorks as assertCanIsolate } from '@/lib/real/launch';

const PYTHON_FILES = 'lib/hosts/shared/python/runtime';
let bundle: string | undefined;
const proven = new Set<string>();

/** Bundled from source, so that recording needs no build. */
function bundled(): string {
  if (bundle) return bundle;
  const outdir = mkdtempSync(join(tmpdir(), 'recorder-'));
  process.on('exit', () => rmSync(outdir, { recursive: true, force: true }));
  buildSync({
    absWorkingDir: packagePath(),
    entryPoints: SESSION_PROGRAMS,
    bundle: true,
    splitting: true,
    platform: 'node',
    format: 'esm',
    mainFields: ['module', 'main'],
    banner: { js: "import { createRequire as __from } from 'node:module'; const require = __from(import.meta.url);" },
    outExtension: { '.js': '.mjs' },
    outdir,
  });
  bundle = outdir;
  return outdir;
}

/** A file or a case asks for the stand-in shell with `notes: { shell: stand-in }`. */
const asksForStandIn = (holder: object) =>
  'notes' in holder && isObject(holder.notes) && holder.notes.shell === 'stand-in';

export function recorderJob(top: Setup, scenarioCase: ScenarioCase): RecorderJob {
  const standIn = [top, scenarioCase].some(asksForStandIn);
  const job = { ...caseSetup(top, scenarioCase), steps: stepsOf(scenarioCase), standIn };
  const takesResponse = (tool: string) => tool === 'Agent' || tool.startsWith('mcp__') || (standIn && tool === 'Bash');
  const unsupported = {
    root: job.root,
    copy: job.copy,
    now: job.now,
    transcript: job.transcript,
    'mocks.programs': job.mocks?.programs,
    each: 'each' in scenarioCase,
    inject: job.steps.some((step) => step.inject),
    response: job.steps.flatMap(toolUses).some(({ tool, response }) => response !== undefined && !takesResponse(tool)),
  };
  const [key] = Object.entries(unsupported).find(([, used]) => used) ?? [];
  if (key) throw new Error(`\`${key}\` cannot be recorded`);
  return job;
}

/** Makes each shell script note its start in the journal. */
function announcing(files: Setup['files']): Record<string, string> {
  const announce = (name: string) =>
    `echo "{\\"kind\\":\\"hook\\",\\"name\\":\\"${basename(name)}\${*:+ $*}\\"}" >> ${ROOT}/journal\n`;
  const texts = Object.entries(fileTexts(files));
  return Object.fromEntries(
    texts.map(([name, text]) => [name, text.replace(/^#!.*sh\n/, (first) => first + announce(name))]),
  );
}

async function recordOnce(job: RecorderJob, options: RecordOptions): Promise<Recording> {
  const { limitS = 60, runtime } = options;
  const staged = isPython(job.callbacks)
    ? stagePython(options.python ?? 'python3', packagePath(PYTHON_FILES))
    : undefined;
  const tracers = tracersOf(job);
  const written = JSON.stringify(job.files ?? {});
  const result = await launchSession(
    {
      job: toJob({ ...job, files: announcing(job.files) }, job.steps),
      runtime: runtime ?? { sdk: String(findSdk(packagePath())) },
      python: staged?.python,
      folders: THROW_AWAY,
      shell: job.standIn ? 'stand-in' : 'real',
      proven: [...proven],
      has: { permissionHooks: written.includes('PermissionRequest'), timeouts: written.includes('timeout') },
    },
    {
      programs: bundled(),
      mounts: staged?.mounts,
      limitS,
    },
  );
  if (result.proven) proven.add(result.proven);
  const recording = {
    ...result,
    steps: result.steps.map((seen, index) => describeStep(seen, job.steps[index] as Step, tracers, job.surface)),
  };
  return JSON.parse(
    JSON.stringify(recording)
      .replaceAll(THROW_AWAY.project, '{{project}}')
      .replaceAll(THROW_AWAY.home, '{{home}}')
      .replaceAll(ROOT, '{{tmp}}'),
  );
}

export const expectationsOf = (recording: Recording) => recording.steps.map((step) => step.expect);

interface RecordOptions {
  runs?: number;
  limitS?: number;
  /** Default: the installed SDK. */
  runtime?: Runtime;
  /** One that has the Python SDK. Default: `python3`. */
  python?: string;
}

/** Rejects unless all runs come out the same. */
export async function recordJob(job: RecorderJob, options: RecordOptions = {}): Promise<Recording> {
  const { runs = 1 } = options;
  const first = await recordOnce(job, options);
  for (let run = 1; run < runs; run++) {
    const both = [first, await recordOnce(job, options)].map(({ steps }) => steps.map(({ notes, ...seen }) => seen));
    if (!isDeepStrictEqual(both[0], both[1])) throw new Error(`runs disagree: ${JSON.stringify(both)}`);
  }
  return first;
}
