import type { Runner } from '../../engine/host';
import type { CaseTrace, StepTrace } from '../../engine/trace';
import { show } from '../../scenario/compare';
import { findFaults } from '../../scenario/explore/faults';
import { raceMismatch } from '../../scenario/explore/race-mismatch';
import { findRaces } from '../../scenario/explore/races';
import type { FinishOrder, RaceReport } from '../../scenario/explore/types';
import { bareStep } from '../../scenario/jobs';
import { entryFor } from '../../scenario/suggest';
import type { CaseResult } from '../../scenario/types';
import { inlineYaml } from '../../scenario/write';
import { LinkError } from '../../share/error';
import { UsageError } from '../errors';
import { linkTo } from '../links';
import { portableCase } from '../project/portable';
import type { Observer } from './observer';
import type { RaceSummary } from './report';
import { placeOnDisk, type TestCase } from './select';

type Difference = NonNullable<RaceReport['conflict']>['differs'][number];

const ASPECTS: Record<Difference, (step: StepTrace) => string> = {
  outcome: ({ outcome }) => `outcome ${outcome}`,
  asked: ({ asked }) => `asked ${asked}`,
  halted: ({ halted }) => `halted ${halted}`,
  input: ({ toolInput }) => `input ${show(toolInput)}`,
  output: ({ toolOutput, result }) => `output ${show(toolOutput ?? result)}`,
};

async function replayLink({ source, planned }: TestCase, step: number, { inject }: FinishOrder) {
  try {
    const { snapshot } = portableCase(source, planned, [planned]);
    const before = planned.job.steps.slice(0, step + 1).map(bareStep);
    return await linkTo({ ...snapshot, step: { ...(before.pop() ?? snapshot.step), inject }, before });
  } catch (error) {
    // A project too large for a link still has its race.
    if (error instanceof LinkError || error instanceof UsageError) return undefined;
    throw error;
  }
}

/** Names in place of ids where they are distinct, since an id changes when hooks are reordered. */
function readableInject({ inject }: FinishOrder, trace: CaseTrace): string {
  const hooks = trace.config?.groups.flatMap((group) => group.hooks) ?? [];
  const nameOf = (id: string) => {
    const hook = hooks.find((other) => other.id === id);
    const entry = hook ? entryFor(hook) : id;
    return hooks.filter(({ signature }) => signature.includes(entry)).length === 1 && entry ? entry : id;
  };
  return inlineYaml(inject.map((injection) => ({ ...injection, hook: nameOf(injection.hook) })));
}

async function summariseRace(
  { conflict, ...race }: RaceReport,
  testCase: TestCase,
  trace: CaseTrace,
): Promise<RaceSummary> {
  if (!conflict) return race;
  const orders = conflict.orders.map(async (order) => ({
    names: order.names,
    result: conflict.differs.map((aspect) => ASPECTS[aspect](order.trace)).join(', '),
    inject: readableInject(order, trace),
    link: await replayLink(testCase, race.step, order),
  }));
  return { ...race, differs: conflict.differs, orders: await Promise.all(orders) };
}

/** A case that cannot be run a second time fails, since nothing is known of its other courses. */
function exploring(
  explore: (testCase: TestCase, result: CaseResult, runner: Runner) => ReturnType<Observer['onCase']>,
): Observer {
  return {
    async onCase(testCase, result, runner) {
      if (result.trace.error) return {};
      try {
        return (await explore(testCase, result, runner)) ?? {};
      } catch (error) {
        const why = (error as Error).message;
        result.mismatches.push({ step: 0, key: 'run', expected: 'a second run', actual: 'none', why });
        return {};
      }
    },
  };
}

export const raceObserver = exploring(async (testCase, { trace, mismatches }, runner) => {
  const found = await findRaces(testCase.planned.job, trace, runner);
  const races = await Promise.all(found.map((race) => summariseRace(race, testCase, trace)));
  mismatches.push(...found.flatMap((race) => raceMismatch(race) ?? []));
  return { races };
});

export const faultObserver = exploring(async (testCase, { trace }, runner) => {
  const found = await findFaults(testCase.planned.job, trace, runner);
  const faults = found.map(({ step, event, hook, results }) => ({
    step,
    event,
    hook: hook.name,
    location: hook.origin.location && placeOnDisk(hook.origin.location, testCase),
    results: results.map(({ inject: _, ...result }) => result),
  }));
  return { faults };
});
