import type { Runner } from '../../engine/host';
import type { Injection, Job } from '../../engine/job';
import type { Answer } from '../../engine/read/answer';
import { recombine, tellingAnswers } from '../../engine/recombine';
import { type CaseTrace, type HookPhase, hookPhases } from '../../engine/trace';
import { EXHAUSTIVE_LIMIT, ordersOf } from './orders';
import { canonical, differences, known, type Rerun, rerun } from './rerun';
import type { RaceReport } from './types';

interface Order {
  names: string[];
  inject: Injection[];
}

/**
 * Tries the orders in which each event's hooks can finish. Every order is combined from the answers in `trace`; only
 * orders that come to different rulings are really run, to see whether the step then ends differently.
 */
export async function findRaces(job: Job, trace: CaseTrace, runner: Runner): Promise<RaceReport[]> {
  const reports: RaceReport[] = [];
  for (const [step, stepTrace] of trace.steps.entries()) {
    if (stepTrace.outcome === 'unknown') continue;
    for (const phase of hookPhases(stepTrace)) {
      const answers = tellingAnswers(phase.event, phase.runs);
      if (answers.length < 2) continue;
      const { tried, distinct } = tryOrders(phase, answers, trace);
      const conflict = await findConflict(distinct, async ({ names, inject }) =>
        known(await rerun(job, step, inject, runner), `if \`${names[0]}\` finishes first`),
      );
      reports.push({
        step,
        event: phase.event,
        hooks: answers.map(({ run }) => run.hook.name),
        coverage: answers.length <= EXHAUSTIVE_LIMIT ? 'all' : 'sample',
        tried,
        ...(conflict && { conflict }),
      });
    }
  }
  return reports;
}

function tryOrders(
  phase: HookPhase,
  answers: Answer[],
  { folders, surface }: CaseTrace,
): { tried: number; distinct: Order[] } {
  const byRuling = new Map<string, Order>();
  let tried = 0;
  for (const arrivals of ordersOf(answers)) {
    const inject = durationsFor(arrivals);
    if (!inject) continue;
    tried++;
    const { decision, halt, rewrite, result, permissionUpdates } = recombine(phase, arrivals, folders, surface);
    const key = canonical([decision, halt !== undefined, rewrite?.after, result, permissionUpdates]);
    if (!byRuling.has(key)) byRuling.set(key, { names: arrivals.map(({ run }) => run.hook.name), inject });
  }
  return { tried, distinct: [...byRuling.values()] };
}

/** Durations that bring an order about. A timeout stays at its deadline, so some orders cannot happen. */
function durationsFor(arrivals: Answer[]): Injection[] | undefined {
  const limits = arrivals.map(({ run }) => run.deadlineMs - run.startMs);
  const gapMs = Math.min(...limits) > 10 * arrivals.length ? 10 : 1;
  const inject: Injection[] = [];
  let atMs = 0;
  for (const [index, { run }] of arrivals.entries()) {
    const limitMs = limits[index] ?? 0;
    const timesOut = run.reply.kind === 'timed-out';
    if (timesOut ? atMs > limitMs : atMs + gapMs >= limitMs) return undefined;
    atMs = timesOut ? limitMs : atMs + gapMs;
    if (!timesOut) inject.push({ hook: run.hook.id, durationMs: atMs });
  }
  return inject;
}

async function findConflict(
  [first, ...others]: Order[],
  run: (order: Order) => Promise<Rerun>,
): Promise<RaceReport['conflict']> {
  if (!first || others.length === 0) return undefined;
  const base = await run(first);
  for (const order of others) {
    const other = await run(order);
    const differs = differences(base, other);
    const shown = ({ names }: Order, { inject, trace }: Rerun) => ({ names, inject, trace });
    if (differs.length > 0) return { differs, orders: [shown(first, base), shown(order, other)] };
  }
  return undefined;
}
