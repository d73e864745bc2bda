import { formatFailure } from '../cli/format-failure';
import { caseFiles } from '../cli/project/case-files';
import { diagnose } from '../diagnose';
import type { Runner } from '../engine/host';
import { type Message, type StepTrace, startedRuns, wasSpawned } from '../engine/trace';
import { createNodeRunner, type NodeRunner } from '../hosts/node/runner';
import { blockedPlaces } from '../scenario/bypass/calls';
import { bypassMismatches } from '../scenario/bypass/describe';
import { findBypasses } from '../scenario/bypass/find';
import { checkCase } from '../scenario/check';
import { verdictSentence } from '../scenario/explain';
import { findFaults } from '../scenario/explore/faults';
import { raceMismatch } from '../scenario/explore/race-mismatch';
import { findRaces } from '../scenario/explore/races';
import type { PlannedCase } from '../scenario/types';
import { liveOptionsOf } from './plan';
import type { CaseReport, RunOptions, StepResult } from './types';

/** Kept for the life of the process, which they do not prolong. They clean up when it ends. */
const runners = new Map<string, NodeRunner>();

function runnerFor({ limitMs, allowNetwork, realHome, python }: RunOptions): NodeRunner {
  if (limitMs !== undefined && !(limitMs > 0)) throw new TypeError('"limitMs" must be a number above 0.');
  const settings = { limitMs, allowNetwork, realHome, python };
  const key = JSON.stringify(settings);
  const runner = runners.get(key) ?? createNodeRunner(settings);
  runners.set(key, runner);
  return runner;
}

function stepResult(step: StepTrace): StepResult {
  const { outcome, asked, halted, toolInput, toolOutput, result, assumed, batch } = step;
  const runs = startedRuns(step);
  const joined = (messages: Message[]) => messages.map(({ text }) => text).join('\n');
  return {
    outcome,
    asked,
    halted,
    toolInput,
    toolOutput,
    result,
    hooks: runs.filter(wasSpawned).map(({ hook }) => hook.signature),
    failures: runs.filter(({ failure }) => failure).map(({ hook }) => hook.signature),
    model: joined(step.model),
    user: joined(step.user),
    verdict: verdictSentence(step),
    ...(assumed && { assumed }),
    ...(batch && { batch: batch.map((call) => ({ ...call, verdict: verdictSentence(call) })) }),
  };
}

export async function runCase(planned: PlannedCase, options: RunOptions): Promise<CaseReport> {
  const { signal, strict } = options;
  const { job, silence } = planned;
  const shared = runnerFor(options);
  const runner: Runner = {
    run: (one) => shared.run(one, { signal, liveOptions: liveOptionsOf(options) }),
    dispose: async () => {},
  };
  const trace = await runner.run(job);
  signal?.throwIfAborted();
  const { name, warnings, mismatches } = checkCase(planned, trace, { strict });
  const races = options.races ? await findRaces(job, trace, runner) : undefined;
  const faults = options.faults ? await findFaults(job, trace, runner) : undefined;
  mismatches.push(...(races ?? []).flatMap((race) => raceMismatch(race) ?? []));
  const search = { job, trace, places: blockedPlaces(planned), accepted: planned.acceptBypasses };
  const bypasses = options.bypasses ? await findBypasses(search, runner) : undefined;
  signal?.throwIfAborted();
  mismatches.push(...(bypasses ?? []).flatMap(bypassMismatches));
  const failure = mismatches.length > 0 ? formatFailure({ mismatches }) : undefined;
  return {
    name,
    status: failure ? 'failed' : 'passed',
    failure,
    warnings,
    steps: trace.steps.map(stepResult),
    diagnoses: diagnose(trace, caseFiles(job, trace.folders), { silence }),
    ...(races && { races }),
    ...(faults && { faults }),
    ...(bypasses && { bypasses }),
    trace,
  };
}
