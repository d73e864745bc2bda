import { useMemo, useState } from 'react';
import { planCases } from '@/lib/scenario/jobs';
import type { CaseResult, PlannedCase } from '@/lib/scenario/types';
import { caseSnapshot } from '@/lib/share/snapshot-job';
import { plural } from '../../_trace/plural';
import { Prose } from '../../_trace/prose';
import { ToneIcon } from '../../_trace/tone';
import { Button, IconButton } from '../../_ui/button';
import { runExport } from '../export/run-export';
import { usePlayground, usePlaygroundContext } from '../store/context';
import { deleteTest, selectTest } from '../store/tests';
import styles from './panels.module.css';
import { TestsDialog } from './tests-dialog';

function StatusIcon({ result }: { result?: CaseResult }) {
  if (!result) return <ToneIcon tone="skipped" label="Not run" />;
  return result.status === 'passed' ? (
    <ToneIcon tone="pass" label="Passed" />
  ) : (
    <ToneIcon tone="block" label="Failed" />
  );
}

function TestRow({ planned, result }: { planned: PlannedCase; result?: CaseResult }) {
  const { store, embedded } = usePlaygroundContext();

  function show() {
    const { work, edit, open } = store.getState();
    const selected = selectTest(work.snapshot, planned, result?.mismatches[0]?.step ?? planned.job.steps.length - 1);
    if (selected) edit(() => selected);
    else
      open({
        origin: 'Test',
        title: planned.name,
        hold: work.hold,
        snapshot: caseSnapshot(work.snapshot.scenario, planned.index, planned.row),
      });
    store.setState({ view: 'trace' });
  }

  const remove = () => store.getState().edit((snapshot) => deleteTest(snapshot, planned));
  return (
    <li className={styles.row}>
      <StatusIcon result={result} />
      <div className={styles.rowBody}>
        <button type="button" className={styles.testName} title="Show its trace" onClick={show}>
          {planned.name}
        </button>
        {result?.mismatches.map(({ step, key, expected, actual, why }) => (
          <p key={`${step} ${key} ${expected}`}>
            Expected <code>{key}</code> <b>{expected}</b>, but got <b>{actual}</b>.{'\n'}
            <span className={styles.muted}>
              <Prose text={why} />
            </span>
          </p>
        ))}
        {result?.warnings.map((warning) => (
          <p key={warning} className={styles.muted}>
            Warning: <Prose text={warning} />
          </p>
        ))}
      </div>
      {!embedded && <IconButton small icon="trash" label={`Delete the test ${planned.name}`} onClick={remove} />}
    </li>
  );
}

function summary(count: number, results: CaseResult[] | undefined): string {
  if (!results) return `${plural(count, 'test')}, not run yet`;
  const failed = results.filter(({ status }) => status === 'failed').length;
  return failed > 0 ? `${failed} of ${plural(count, 'test')} failed` : `${plural(count, 'test')} passed`;
}

export default function TestsPanel() {
  const { store, embedded } = usePlaygroundContext();
  const scenario = usePlayground(({ work }) => work.snapshot.scenario);
  const results = usePlayground((state) => state.testResults);
  const isRecording = usePlayground(({ origin, draftId }) => origin === 'Recording' && draftId === undefined);
  const [editing, setEditing] = useState(false);
  const cases = useMemo(() => planCases(scenario), [scenario]);
  return (
    <>
      <div className={styles.bar}>
        <span aria-live="polite">{cases.length > 0 ? summary(cases.length, results) : 'No tests yet'}</span>
        <span className={styles.end} />
        {!embedded && <Button onClick={() => setEditing(true)}>Edit as YAML</Button>}
        <Button disabled={cases.length === 0} onClick={() => runExport(store, 'tests')}>
          Download
        </Button>
      </div>
      {cases.length === 0 ? (
        <p className={styles.empty}>
          When a run does what you want, press “Save as test” under Event. Tests run after every change, and the
          download runs in CI with <code>hooklab test</code>.
        </p>
      ) : (
        <ul className={styles.list}>
          {cases.map((planned, index) => (
            <TestRow key={planned.path.join()} planned={planned} result={results?.[index]} />
          ))}
        </ul>
      )}
      {isRecording && <p className={styles.empty}>What this test expects was recorded on the real runtime.</p>}
      {editing && <TestsDialog onClose={() => setEditing(false)} />}
    </>
  );
}
