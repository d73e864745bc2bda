// `npm run drift`: records generated cases on the real runtime, and compares Hooklab with them.
import { readFileSync, writeFileSync } from 'node:fs';
import { Command, Option } from 'commander';
import pLimit from 'p-limit';
import type { Runner } from '@/lib/engine/host';
import { createNodeRunner } from '@/lib/hosts/node/runner';
import { readScenario } from '@/lib/scenario/read';
import type { Scenario, ScenarioCase } from '@/lib/scenario/types';
import { writeScenario } from '@/lib/scenario/write';
import { applyRecording } from '../changes';
import { messageOf, runCommand, wholeNumber } from '../command';
import { assertCanIsolate, recorderJob, recordJob } from '../isolate';
import { type Comparison, compare, describeDisagreement, summarise } from './compare';
import { generatePlan } from './generate';
import { generateSession } from './generate-session';
import type { Plan } from './plan';
import { renderPlan } from './render';
import { shrink } from './shrink';

interface Flags {
  seed: number;
  cases: number;
  sessions?: boolean;
  runs: number;
  jobs: number;
  out?: string;
  from?: string;
  shrink?: string;
}

/** A session with slow hooks on every step takes a while. */
const LIMIT_S = 180;

const scenarioOf = (cases: ScenarioCase[]): Scenario => ({ version: 1, name: 'generated cases', cases });
const disagrees = ({ status }: Comparison) => status === 'failed';

async function recordPlan(plan: Plan, runs: number): Promise<ScenarioCase> {
  const rendered = renderPlan(plan);
  applyRecording(rendered, await recordJob(recorderJob({}, rendered), { runs, limitS: LIMIT_S }));
  return rendered;
}

/** A case that crashes the runtime, or comes out two ways, has no expectation to compare with. It is named and left out. */
async function recordAll(plans: Plan[], { jobs, runs }: Flags): Promise<Scenario> {
  assertCanIsolate();
  let done = 0;
  const recorded = await pLimit(jobs).map(plans, async (plan) => {
    const cases = await recordPlan(plan, runs).catch((error) => {
      console.log(`not recorded: ${plan.name}\n    ${messageOf(error)}`);
      return [];
    });
    if (++done % 25 === 0) console.error(`recorded ${done} of ${plans.length}`);
    return cases;
  });
  const cases = recorded.flat();
  if (cases.length < plans.length)
    console.log(`${plans.length - cases.length} of ${plans.length} could not be recorded`);
  if (cases.length === 0) throw new Error('No case could be recorded.');
  return scenarioOf(cases);
}

/** Keeps to disagreements on the same key, so that a case does not shrink into another fault. */
function shrinkDisagreement(plan: Plan, original: Comparison, runner: Runner): Promise<Plan> {
  const key = original.mismatches[0]?.key;
  return shrink(plan, async (smaller) => {
    const recorded = await recordPlan(smaller, 1).catch(() => undefined);
    const [comparison] = recorded ? await compare(scenarioOf([recorded]), runner) : [];
    return comparison?.mismatches.some((mismatch) => mismatch.key === key) ?? false;
  });
}

async function shrinkAll(plans: Plan[], failed: Comparison[], runner: Runner, flags: Flags): Promise<Scenario> {
  assertCanIsolate();
  const shrunk = await pLimit(flags.jobs).map(failed, (comparison) => {
    const plan = plans.find(({ name }) => name === comparison.name);
    if (!plan) throw new Error(`"${comparison.name}" is not among the cases of this --seed and --cases.`);
    return shrinkDisagreement(plan, comparison, runner);
  });
  return recordAll(shrunk, { ...flags, runs: Math.max(2, flags.runs) });
}

async function drift(flags: Flags): Promise<void> {
  const generate = flags.sessions ? generateSession : generatePlan;
  const plans = Array.from({ length: flags.cases }, (_, index) => generate(flags.seed, index + 1));
  const scenario = flags.from
    ? readScenario(readFileSync(flags.from, 'utf8'), flags.from).scenario
    : await recordAll(plans, flags);
  if (flags.out) writeFileSync(flags.out, writeScenario(scenario));

  const runner = createNodeRunner();
  try {
    const comparisons = await compare(scenario, runner);
    const failed = comparisons.filter(disagrees);
    for (const comparison of failed) console.log(describeDisagreement(comparison));
    console.log(summarise(comparisons));
    if (failed.length === 0) return;
    process.exitCode = 1;
    if (flags.shrink) writeFileSync(flags.shrink, writeScenario(await shrinkAll(plans, failed, runner, flags)));
  } finally {
    await runner.dispose();
  }
}

await runCommand(
  new Command('npm run drift --')
    .description('Records generated cases on the installed SDK, in isolation, and compares Hooklab with them.')
    .option('--seed <n>', 'which cases to generate', wholeNumber, 1)
    .option('--cases <n>', 'how many', wholeNumber, 100)
    .option('--sessions', 'whole sessions, in place of single calls and events')
    .option('--out <file>', 'save the recorded cases')
    .addOption(new Option('--from <file>', 'compare with saved cases, without recording').conflicts('out'))
    .option('--shrink <file>', 'shrink each disagreement, record it twice, and save it')
    .option('--runs <n>', 'runs of each case, which must all agree', wholeNumber, 1)
    .option('--jobs <n>', 'recordings at once', wholeNumber, 2)
    .action(drift),
);
