import { useEffect, useState } from 'react';
import type { Runner } from '@/lib/engine/host';
import type { CaseTrace } from '@/lib/engine/trace';
import { trialAsCase } from '@/lib/scenario/bypass/as-case';
import { withPlaceholders } from '@/lib/scenario/suggest';
import { type BypassActions, BypassesView } from '../../_trace/bypasses-view';
import { errorMessage } from '../error-message';
import { usePlayground, usePlaygroundContext } from '../store/context';
import { withSteps } from '../store/session';
import { currentRun } from '../store/shown';
import { saveTest } from '../store/tests';
import { type Findings, searchAll, subjectsOf, withAccepted } from './bypass-search';
import { TraceView } from './trace-view';

type Report = Findings['reports'][number];

/** The findings of the last search that ended stay on show during the next, which follows each edit. */
function useSearch() {
  const { store } = usePlaygroundContext();
  const run = usePlayground(currentRun);
  const [ended, setEnded] = useState<Findings & { trace: CaseTrace }>();
  const [progress, setProgress] = useState(0);

  useEffect(() => {
    if (!run || run.trace.error) return;
    const { work, preview, runJob } = store.getState();
    const unwanted = new AbortController();
    const { signal } = unwanted;
    const runner: Runner = {
      async run(job) {
        const trace = await runJob(job);
        signal.throwIfAborted();
        return trace;
      },
      dispose: async () => {},
    };
    const subjects = subjectsOf(work.snapshot, run, preview?.setup);
    searchAll(subjects, runner, (done) => setProgress(done / subjects.length))
      .catch((error): Findings => ({ reports: [], unjudged: [errorMessage(error)] }))
      .then((findings) => signal.aborted || setEnded({ ...findings, trace: run.trace }));
    return () => unwanted.abort();
  }, [store, run]);

  return { findings: ended, progress: ended && ended.trace === run?.trace ? undefined : progress };
}

export default function Bypasses() {
  const { store, embedded } = usePlaygroundContext();
  const failed = usePlayground((state) => state.run?.trace.error !== undefined);
  const cases = usePlayground(({ work }) => work.snapshot.scenario.cases);
  const { findings, progress } = useSearch();
  if (failed) return <TraceView />;

  const nameOf = ({ subject }: Report, kind: string) => `${subject.name}, reworded: ${kind}`;
  const show: BypassActions<Report>['show'] = ({ subject, step }, { kind, replay }) => {
    const { permissionMode, ...setup } = subject.setup;
    store.getState().showPreview({
      label: `a rewording (${kind})`,
      session: withSteps({ step: replay }, [...subject.job.steps.slice(0, step), replay], step),
      permissionMode,
      setup: Object.keys(setup).length > 0 ? setup : undefined,
    });
    store.setState({ view: 'trace' });
  };
  const keeping: BypassActions<Report>['keeping'] = {
    isSaved: (report, { kind }) => cases.some(({ name }) => name === nameOf(report, kind)),
    save(report, trial, outcome) {
      const { setup, job } = report.subject;
      const saved = trialAsCase({ name: nameOf(report, trial.kind), setup, steps: job.steps }, report, trial, outcome);
      const { edit, run } = store.getState();
      edit((snapshot) => saveTest(snapshot, run ? withPlaceholders(saved, run.trace.folders) : saved));
    },
    accept: (kind, isAccepted) => store.getState().edit((snapshot) => withAccepted(snapshot, kind, isAccepted)),
  };
  // A lesson's tests are fixed.
  return <BypassesView {...findings} progress={progress} actions={{ show, keeping: embedded ? undefined : keeping }} />;
}
