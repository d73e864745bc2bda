// Rewords the blocked step on show, and then each test that expects a block.
import type { Runner } from '@/lib/engine/host';
import type { Job } from '@/lib/engine/job';
import type { CaseTrace } from '@/lib/engine/trace';
import { blockedPlaces } from '@/lib/scenario/bypass/calls';
import { findBypasses } from '@/lib/scenario/bypass/find';
import type { BypassKind } from '@/lib/scenario/bypass/kinds';
import type { BypassReport, CallPlace } from '@/lib/scenario/bypass/types';
import { errorSentence, verdictSentence } from '@/lib/scenario/explain';
import { caseSetup, planCases } from '@/lib/scenario/jobs';
import { withPlaceholders } from '@/lib/scenario/suggest';
import type { Setup } from '@/lib/scenario/types';
import { snapshotJob } from '@/lib/share/snapshot-job';
import type { Snapshot } from '@/lib/share/types';
import { describeStep } from '../../_trace/describe-step';
import { withoutUndefined, withScenario } from '../store/files';
import { selectedIndex } from '../store/session';
import type { Run } from '../store/state';

/** A test, or the step on show. */
export interface Subject {
  name: string;
  /** What it has beyond the set-up of the work. */
  setup: Setup;
  job: Job;
  places: CallPlace[];
  accepted?: BypassKind[];
  /** Where it has been run already. */
  trace?: CaseTrace;
}

export interface Findings {
  reports: (BypassReport & { subject: Subject })[];
  /** Sentences on the subjects that gave no verdict to start from. */
  unjudged: string[];
}

function shownSubject({ snapshot, trace }: Run, previewSetup?: Setup): Subject {
  const step = selectedIndex(snapshot);
  const calls = trace.steps[step]?.batch;
  return {
    name: describeStep(snapshot.step),
    setup: withoutUndefined({ ...previewSetup, permissionMode: snapshot.permissionMode }),
    job: snapshotJob(snapshot),
    places: calls ? calls.map((_, call) => ({ step, call })) : [{ step }],
    accepted: snapshot.scenario.acceptBypasses,
    trace,
  };
}

export function subjectsOf({ scenario }: Snapshot, run: Run, previewSetup?: Setup): Subject[] {
  const tests = planCases(scenario).flatMap((planned): Subject[] => {
    const { name, job, index, skip, acceptBypasses: accepted } = planned;
    const places = skip === undefined ? blockedPlaces(planned) : [];
    return places.length > 0
      ? [{ name, job, places, accepted, setup: caseSetup({}, scenario.cases[index] ?? {}) }]
      : [];
  });
  const shown = shownSubject(run, previewSetup);
  const keyOf = ({ job, setup }: Subject) => JSON.stringify(withPlaceholders([job.steps, setup], run.trace.folders));
  const isTested = ({ step, call }: CallPlace) =>
    tests.some(
      (test) => keyOf(test) === keyOf(shown) && test.places.some((at) => at.step === step && at.call === call),
    );
  return [{ ...shown, places: shown.places.filter((place) => !isTested(place)) }, ...tests];
}

function whyUnjudged({ error, steps }: CaseTrace): string | undefined {
  const unknown = steps.find(({ outcome }) => outcome === 'unknown');
  return error ? errorSentence(error) : unknown && verdictSentence(unknown);
}

export async function searchAll(
  subjects: Subject[],
  runner: Runner,
  onProgress: (done: number) => void,
): Promise<Findings> {
  const findings: Findings = { reports: [], unjudged: [] };
  for (const [index, subject] of subjects.entries()) {
    onProgress(index);
    if (subject.places.length === 0) continue;
    const trace = subject.trace ?? (await runner.run(subject.job));
    const obstacle = whyUnjudged(trace);
    if (obstacle) findings.unjudged.push(`${subject.name}: ${obstacle}`);
    const reports = await findBypasses({ ...subject, trace }, runner);
    findings.reports.push(...reports.map((report) => ({ ...report, subject })));
  }
  return findings;
}

/** A test's own list replaces the scenario's, so those change too. */
export function withAccepted(snapshot: Snapshot, kind: BypassKind, isAccepted: boolean): Snapshot {
  const changed = (kinds: BypassKind[] = []) => [
    ...kinds.filter((other) => other !== kind),
    ...(isAccepted ? [kind] : []),
  ];
  const { acceptBypasses, cases } = snapshot.scenario;
  const top = changed(acceptBypasses);
  return withScenario(snapshot, {
    acceptBypasses: top.length > 0 ? top : undefined,
    cases: cases.map((each) =>
      each.acceptBypasses ? { ...each, acceptBypasses: changed(each.acceptBypasses) } : each,
    ),
  });
}
