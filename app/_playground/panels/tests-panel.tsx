import { useMemo, useState } from 'react';
import type { CaseTrace } from '@/lib/engine/trace';
import { planCases } from '@/lib/scenario/jobs';
import type { CaseResult, PlannedCase } from '@/lib/scenario/types';
import { plural } from '../../_trace/plural';
import { Prose } from '../../_trace/prose';
import { ToneIcon } from '../../_trace/tone';
import { Badge } from '../../_ui/badge';
import { Button, IconButton } from '../../_ui/button';
import { runExport } from '../export/run-export';
import { usePlayground, usePlaygroundContext } from '../store/context';
import { tellingStep } from '../store/opening-snapshot';
import { deleteTest, testPreview } from '../store/tests';
import styles from './panels.module.css';
import { TestsDialog, UNFINISHED_TESTS } from './tests-dialog';

function StatusIcon({ result }: { result?: CaseResult }) {
  if (!result) return <ToneIcon tone="skipped" label="Not run" />;
  return result.status === 'passed' ? (
    <ToneIcon tone="pass" label="Passed" />
  ) : (
    <ToneIcon tone="block" label="Failed" />
  );
}

function assumptionsOf({ steps }: CaseTrace): string[] {
  return [...new Set(steps.flatMap(({ assumed = [] }) => assumed))];
}

function TestRow({ planned, result }: { planned: PlannedCase; result?: CaseResult }) {
  const { store, embedded } = usePlaygroundContext();

  function show() {
    const { work, showPreview } = store.getState();
    showPreview(testPreview(work.snapshot, planned, result?.mismatches[0]?.step ?? tellingStep(planned.expectations)));
    store.setState({ view: 'trace' });
  }

  const remove = () =>
    store
      .getState()
      .edit((snapshot) => deleteTest(snapshot, planned), { undoable: `The test “${planned.name}” was deleted.` });
  return (
    <li className={styles.row}>
      <StatusIcon result={result} />
      <div className={styles.rowBody}>
        <button type="button" className={styles.testName} title="Show its trace" onClick={show}>
          {planned.name}
        </button>
        {planned.skip !== undefined && <p className={styles.muted}>Skipped{planned.skip && `: ${planned.skip}`}</p>}
        {result?.mismatches.map(({ step, key, expected, actual, why }) => (
          <p key={`${step} ${key} ${expected}`}>
            {planned.job.steps.length > 1 && `Step ${step + 1}: `}
            {key === 'run' ? (
              'No verdict'
            ) : (
              <>
                Expected <code>{key}</code> <b>{expected}</b>, but got <b>{actual}</b>
              </>
            )}
            .{'\n'}
            <span className={styles.muted}>
              <Prose text={why} />
            </span>
          </p>
        ))}
        {result &&
          assumptionsOf(result.trace).map((sentence) => (
            <p key={sentence} className={styles.muted}>
              Assumed: <Prose text={sentence} />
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
  if (count === 0) return 'No test ran';
  if (!results) return `${plural(count, 'test')}, not run yet`;
  if (results.length === 0) return `${plural(count, 'test')}, not run: the code crashed or ran away`;
  const failed = results.filter(({ status }) => status === 'failed').length;
  return failed > 0 ? `${failed} of ${plural(count, 'test')} failed` : `${plural(count, 'test')} passed`;
}

export default function TestsPanel() {
  const { store, embedded } = usePlaygroundContext();
  const scenario = usePlayground(({ work }) => work.snapshot.scenario);
  const results = usePlayground((state) => state.testResults);
  const isRecording = usePlayground(({ origin, draftId }) => origin === 'Recording' && draftId === undefined);
  const halfEdited = usePlayground(({ work }) => work.unfinished?.[UNFINISHED_TESTS] !== undefined);
  const [editing, setEditing] = useState(false);
  const cases = useMemo(() => planCases(scenario), [scenario]);
  const toRun = cases.filter(({ skip }) => skip === undefined);
  const skipped = cases.length > toRun.length ? `, ${cases.length - toRun.length} skipped` : '';
  return (
    <>
      <div className={styles.bar}>
        <span aria-live="polite">{cases.length > 0 ? summary(toRun.length, results) + skipped : 'No tests yet'}</span>
        <span className={styles.end} />
        {!embedded && (
          <Button onClick={() => setEditing(true)}>
            Edit as YAML {halfEdited && <Badge tone="warn">not applied</Badge>}
          </Button>
        )}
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
          {cases.map((planned) => (
            <TestRow key={planned.path.join()} planned={planned} result={results?.[toRun.indexOf(planned)]} />
          ))}
        </ul>
      )}
      {isRecording && <p className={styles.empty}>What this test expects was recorded on the real runtime.</p>}
      {editing && <TestsDialog onClose={() => setEditing(false)} />}
    </>
  );
}
