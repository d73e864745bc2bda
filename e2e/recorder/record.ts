// `npm run record`: records cases again on the installed SDK, and shows what changed.
import { readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { Command } from 'commander';
import pLimit, { type LimitFunction } from 'p-limit';
import { globSync } from 'tinyglobby';
import { stepsOf } from '@/lib/scenario/jobs';
import { readScenario } from '@/lib/scenario/read';
import type { Scenario, ScenarioCase } from '@/lib/scenario/types';
import { writeScenario } from '@/lib/scenario/write';
import { applyRecording, stamp } from './changes';
import { messageOf, runCommand, wholeNumber } from './command';
import { assertCanIsolate, recorderJob, recordJob } from './isolate';
import type { Recording } from './types';

const RECORDINGS = join(import.meta.dirname, '../recordings');

/** Its cases sit out timeouts of ten minutes. */
const SLOW_FILE = 'probes/default-timeouts.hooks.yaml';
const SLOW_LIMIT_S = 700;

interface Flags {
  only: string;
  new?: boolean;
  write?: boolean;
  log?: boolean;
  runs: number;
  jobs: number;
  python?: string;
}

type Status = 'same' | 'new' | 'changed' | 'failed';

/** Tools really run, so nobody's own scenario may get here by a slip of the hand. */
function nameInRecordings(path: string): string {
  const name = relative(RECORDINGS, realpathSync(path));
  if (name.startsWith('..')) throw new Error(`${path} is not in e2e/recordings. The recorder takes no other files.`);
  return name;
}

function printLog({ log, transcripts }: Recording): void {
  for (const entry of log) console.log(JSON.stringify(entry).slice(0, 1500));
  for (const [path, text] of Object.entries(transcripts)) {
    // The runtime also keeps each request to the model there, with its whole system prompt.
    console.log(`transcript ${path}\n${text.replace(/^(\{"type":"api-request.{100}).*/gm, '$1…')}`);
  }
}

/** Replaces the case's expectations with what the runtime does now. */
async function recordCase(scenario: Scenario, scenarioCase: ScenarioCase, file: string, flags: Flags) {
  const limitS = file === SLOW_FILE ? SLOW_LIMIT_S : undefined;
  const recording = await recordJob(recorderJob(scenario, scenarioCase), {
    runs: flags.runs,
    limitS,
    python: flags.python,
  });
  if (flags.log) printLog(recording);

  const isNew = stepsOf(scenarioCase).some((step) => !step.expect);
  const changes = applyRecording(scenarioCase, recording);
  const differs = isNew ? 'new' : 'changed';
  return { status: changes.length > 0 ? differs : 'same', changes, version: recording.version } as const;
}

async function recordFile(file: string, flags: Flags, limit: LimitFunction): Promise<Status[]> {
  const path = join(RECORDINGS, file);
  const { scenario } = readScenario(readFileSync(path, 'utf8'), file);
  const wanted = scenario.cases
    .filter(({ name }) => name.includes(flags.only))
    .filter((scenarioCase) => !flags.new || stepsOf(scenarioCase).some((step) => !step.expect));

  const versions = new Map<ScenarioCase, string | undefined>();
  const statuses = await limit.map(wanted, async (scenarioCase) => {
    const { status, changes, version } = await recordCase(scenario, scenarioCase, file, flags).catch((error) => ({
      status: 'failed' as const,
      changes: [messageOf(error)],
      version: undefined,
    }));
    versions.set(scenarioCase, version);
    if (status !== 'same') console.log([`${status}: ${file}: ${scenarioCase.name}`, ...changes].join('\n    '));
    return status;
  });
  const differs = statuses.includes('new') || statuses.includes('changed');
  const isNewVersion = [...versions].some(
    ([each, version]) => version && version !== (each.claudeVersion ?? scenario.claudeVersion),
  );
  stamp(scenario, versions);
  if (flags.write && (differs || isNewVersion)) writeFileSync(path, writeScenario(scenario));
  return statuses;
}

async function record(paths: string[], flags: Flags): Promise<void> {
  const files =
    paths.length > 0
      ? paths.map(nameInRecordings)
      : globSync('**/*.hooks.yaml', { cwd: RECORDINGS, ignore: [SLOW_FILE, ...(flags.python ? [] : ['python/**'])] });
  assertCanIsolate();
  const limit = pLimit(flags.jobs);
  const statuses = (await Promise.all(files.sort().map((file) => recordFile(file, flags, limit)))).flat();
  if (statuses.length === 0) throw new Error('No case fits.');

  const count = (wanted: Status) => statuses.filter((status) => status === wanted).length;
  console.log(`${count('same')} same, ${count('changed')} changed, ${count('new')} new, ${count('failed')} failed`);
  if (count('failed') > 0 || (count('changed') > 0 && !flags.write)) process.exitCode = 1;
}

await runCommand(
  new Command('npm run record --')
    .description('Records cases on the installed SDK, in isolation, and shows what changed. Tools really run.')
    .argument('[files...]', `files in e2e/recordings (default: all but ${SLOW_FILE})`)
    .option('--only <text>', 'only cases whose name contains this', '')
    .option('--new', 'only cases that have no `expect` yet')
    .option('--write', 'save what was recorded')
    .option('--log', "print each case's journal and transcripts")
    .option('--runs <n>', 'runs of each case, which must all agree', wholeNumber, 2)
    .option('--jobs <n>', 'cases at once', wholeNumber, 2)
    .option('--python <program>', 'a Python that has the Python SDK; without it, the Python recordings are left out')
    .action(record),
);
