import { StepView } from '../_trace/step-view';
import { CodePreview } from './editor/code-preview';
import styles from './layout.module.css';
import { usePlayground, usePlaygroundContext } from './store/context';
import { activeFileOf, filesOf } from './store/files';

/** The code and its trace, laid out as the workbench will be, with as little script as possible. */
export function FirstPaint() {
  const { embedded } = usePlaygroundContext();
  const snapshot = usePlayground(({ generation, work }) => (generation > 0 ? work.snapshot : undefined));
  const run = usePlayground((state) => state.run);
  const path = snapshot && activeFileOf(snapshot);
  return (
    <div className={styles.firstPaint} data-embedded={embedded} aria-busy="true">
      <div className={styles.firstCode}>
        <div className={styles.firstTab}>{path}</div>
        <div className={styles.firstText}>{path && <CodePreview text={filesOf(snapshot)[path] ?? ''} />}</div>
      </div>
      <div className={styles.firstResult}>
        <div className={styles.firstTab}>Trace</div>
        <div className={styles.result}>
          {run ? (
            <StepView trace={run.trace} stepIndex={run.snapshot.before?.length ?? 0} />
          ) : (
            <p className={styles.waiting}>Starting the sandbox…</p>
          )}
        </div>
      </div>
    </div>
  );
}
