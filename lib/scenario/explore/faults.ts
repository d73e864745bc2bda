import type { Runner } from '../../engine/host';
import { FAULTS, type Fault, type Job } from '../../engine/job';
import { recombine, tellingAnswers } from '../../engine/recombine';
import { type CaseTrace, type HookPhase, type HookRun, hookPhases } from '../../engine/trace';
import { verdictSentence } from '../explain';
import { differences, known, type Rerun, rerun } from './rerun';
import type { FaultReport, FaultResult } from './types';

type Baseline = Omit<Rerun, 'inject'>;

/** Runs each step again for every fault of every hook that decides it. */
export async function findFaults(job: Job, trace: CaseTrace, runner: Runner): Promise<FaultReport[]> {
  const reports: FaultReport[] = [];
  for (const [step, stepTrace] of trace.steps.entries()) {
    if (stepTrace.outcome === 'unknown') continue;
    const baseline = { trace: stepTrace, folders: trace.folders };
    // A subagent that is kept going stops several times in one step.
    const tried = new Set<string>();
    for (const phase of hookPhases(stepTrace)) {
      for (const run of phase.runs.filter((run) => decides(phase, run))) {
        const key = `${run.hook.id} ${phase.call}`;
        if (tried.has(key)) continue;
        tried.add(key);
        const results: FaultResult[] = [];
        for (const fault of faultsOf(run)) {
          const faulty = await rerun(job, step, [{ hook: run.hook.id, fault }], runner);
          // Where a call gets past the hook that blocked it, that hook has failed open, whatever comes next.
          if (run.tone !== 'block') known(faulty, `if \`${run.hook.name}\` fails`);
          results.push(judge(fault, run, phase, ofCall(baseline, phase), ofCall(faulty, phase)));
        }
        reports.push({ step, event: phase.event, hook: run.hook, results });
      }
    }
  }
  return reports;
}

/** In a batch, a hook is judged by the call that it ran on. */
function ofCall<Run extends Baseline>(run: Run, { call }: HookPhase): Run {
  const own = call === undefined ? undefined : run.trace.batch?.[call];
  return own ? { ...run, trace: { ...run.trace, ...own, batch: undefined } } : run;
}

/** A hook that agrees with the winner counts too: which of them wins is a matter of timing. */
function decides({ effects, rewrite }: HookPhase, { hook, tone }: HookRun): boolean {
  const counts = (fate: string) => fate === 'decides' || (fate === 'applied' && tone !== 'neutral');
  return rewrite?.hookId === hook.id || effects.some(({ hookId, fate }) => hookId === hook.id && counts(fate));
}

/** A callback is part of the program, and cannot go missing by itself. */
function faultsOf({ hook }: HookRun): Fault[] {
  return FAULTS.filter((fault) => fault !== 'missing' || hook.handler.type !== 'callback');
}

function judge(fault: Fault, run: HookRun, phase: HookPhase, baseline: Baseline, faulty: Rerun): FaultResult {
  const { outcome } = faulty.trace;
  const coveredBy = coverOf(run, phase, faulty);
  const fails = coveredBy ? 'open' : failsHow(run, baseline, faulty);
  const remedy = fails === 'open' && closesWithOnFailure(run, phase, faulty) ? remedyFor(run, fault) : undefined;
  return {
    fault,
    inject: faulty.inject,
    outcome,
    fails,
    verdict: verdictSentence(faulty.trace),
    ...(coveredBy && { coveredBy }),
    ...(remedy && { remedy }),
  };
}

/** What blocks the step, where the faulty hook held it back before and no longer does. */
function coverOf({ hook, tone }: HookRun, { event, call }: HookPhase, { trace, folders }: Rerun): string | undefined {
  const phases = hookPhases(trace);
  const phase = phases.find((other) => other.event === event && other.call === call);
  if (!phase || trace.outcome === 'proceeded' || (tone !== 'block' && tone !== 'defer')) return undefined;
  const alone = tellingAnswers(
    event,
    phase.runs.filter((run) => run.hook.id === hook.id),
  );
  if (recombine(phase, alone, folders).decision === 'deny') return undefined;
  const { hookId, cause } = trace.verdict;
  const other = phases.flatMap(({ runs }) => runs).find((run) => run.hook.id === hookId && hookId !== hook.id);
  return other?.hook.name ?? cause;
}

function failsHow({ tone }: HookRun, baseline: Baseline, faulty: Rerun): FaultResult['fails'] {
  const [before, after] = [baseline.trace, faulty.trace];
  if (after.outcome === 'blocked' || after.outcome === 'deferred') return 'closed';
  // A question or a halt that only the fault brings about loses nothing.
  const isLost = differences(baseline, faulty).some((aspect) =>
    aspect === 'asked' || aspect === 'halted' ? before[aspect] : true,
  );
  const feedbackLost = tone === 'block' && before.outcome === 'proceeded' && !after.halted;
  if (isLost || feedbackLost) return 'open';
  return (tone === 'ask' && after.asked) || after.halted ? 'closed' : 'unchanged';
}

function closesWithOnFailure({ hook }: HookRun, { event, call }: HookPhase, { trace, folders }: Rerun): boolean {
  const phase = hookPhases(trace).find((other) => other.event === event && other.call === call);
  if (!phase) return false;
  const own = phase.runs.filter((run) => run.hook.id === hook.id);
  const mended = own.map((run): HookRun => ({ ...run, hook: { ...run.hook, onFailure: 'block' } }));
  const { decision, halt } = recombine(phase, tellingAnswers(event, mended), folders);
  return decision === 'deny' || halt !== undefined;
}

function remedyFor({ hook }: HookRun, fault: Fault): string {
  if (hook.handler.type === 'callback' && hook.handler.language === 'python')
    return 'Catch its errors and return a refusal: `HookMatcher` has no `onFailure`.';
  if (hook.handler.type === 'callback') return "Set `onFailure: 'block'` on its matcher group.";
  const caveat =
    fault === 'garbage' && hook.handler.type === 'command' ? ' That catches broken JSON; plain text still passes.' : '';
  return `Set \`"onFailure": "block"\` on the hook.${caveat}`;
}
