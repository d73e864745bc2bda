import { usePlayground } from '../store/context';
import { allSteps, selectedIndex } from '../store/session';
import type { Run } from '../store/state';
import styles from './session.module.css';
import { SessionNotes } from './session-notes';
import { StepCard } from './step-card';

export const STRIP_HINT = 'Select a step for its trace';

/** The strip as the HTML has it, before the workbench's script has come. */
export function FirstStrip({ run: { snapshot, trace } }: { run: Run }) {
  const selectStep = usePlayground((state) => state.selectStep);
  const steps = allSteps(snapshot);
  if (steps.length < 2) return null;
  return (
    <div className={styles.session}>
      <div className={styles.head}>
        <h3>Session</h3>
        <span className={styles.hint}>{STRIP_HINT}</span>
      </div>
      <div className={styles.steps}>
        {steps.map((step, index) => (
          <StepCard
            key={index}
            step={step}
            index={index}
            trace={trace}
            aria-current={index === selectedIndex(snapshot) && 'step'}
            onClick={() => selectStep(index)}
          />
        ))}
      </div>
      <SessionNotes trace={trace} steps={steps} editable={false} />
    </div>
  );
}
