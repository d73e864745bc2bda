import { Button } from '@/app/_ui/button';
import type { Diagnosis, QuickFix } from '@/lib/diagnose/types';
import type { TraceActions } from './actions';
import styles from './diagnosis-note.module.css';
import { Prose } from './prose';
import { ToneIcon, toned } from './tone';

export function FixButton({ fix, onQuickFix }: { fix?: QuickFix; onQuickFix: TraceActions['onQuickFix'] }) {
  if (!fix || !onQuickFix) return null;
  return (
    <Button small onClick={() => onQuickFix(fix)}>
      <span className={styles.fix}>
        <Prose text={`Fix: ${fix.title}`} />
      </span>
    </Button>
  );
}

/** A warning takes one line until it is opened, so that advice does not bury what happened. */
export function DiagnosisNotes({ diagnoses, actions }: { diagnoses: Diagnosis[]; actions: TraceActions }) {
  return diagnoses.map(({ rule, severity, message, cure, quickFix, hookId }) => {
    const isError = severity === 'error';
    const tone = isError ? 'block' : 'warn';
    return (
      <div key={`${rule} ${hookId} ${message}`} className={toned(tone, styles.note)}>
        <details open={isError && !quickFix}>
          <summary className={styles.message} data-brief={!isError || undefined}>
            <ToneIcon tone={tone} label={isError ? 'Error' : 'Warning'} />
            <span>
              <Prose text={message} />
            </span>
          </summary>
          <p className={styles.cure}>
            <Prose text={cure} />
          </p>
        </details>
        <FixButton fix={quickFix} onQuickFix={actions.onQuickFix} />
      </div>
    );
  });
}
