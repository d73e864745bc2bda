import { Button } from '@/app/_ui/button';
import type { Diagnosis } from '@/lib/diagnose/types';
import type { TraceActions } from './actions';
import { Callout } from './parts';
import { Prose } from './prose';

export function DiagnosisNotes({ diagnoses, actions }: { diagnoses: Diagnosis[]; actions: TraceActions }) {
  const { onQuickFix } = actions;
  return diagnoses.map(({ rule, severity, message, cure, quickFix, hookId }) => (
    <Callout key={`${rule} ${hookId} ${message}`} tone={severity === 'error' ? 'block' : 'warn'}>
      <p>
        <Prose text={`${message} ${cure}`} />
      </p>
      {quickFix && onQuickFix && (
        <p>
          <Button small onClick={() => onQuickFix(quickFix)}>
            <span>
              <Prose text={`Fix: ${quickFix.title}`} />
            </span>
          </Button>
        </p>
      )}
    </Callout>
  ));
}
