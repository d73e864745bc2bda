import Link from 'next/link';
import { silenceHint } from '@/lib/diagnose/silence';
import type { Diagnosis } from '@/lib/diagnose/types';
import { LocationLink } from '../../_trace/location-link';
import { Prose } from '../../_trace/prose';
import { QuirkLink } from '../../_trace/quirk-link';
import { ToneIcon } from '../../_trace/tone';
import { Button, DropdownButton } from '../../_ui/button';
import { Popover } from '../../_ui/popover';
import { usePlayground, usePlaygroundContext } from '../store/context';
import { applyQuickFix, withScenario } from '../store/files';
import type { PlaygroundState } from '../store/state';
import styles from './panels.module.css';

export function problemCount({ diagnoses, run }: PlaygroundState): number {
  return diagnoses.length + (run?.trace.error ? 1 : 0);
}

function Problem(diagnosis: Diagnosis) {
  const { rule, severity, message, cure, location, quirk, quickFix } = diagnosis;
  const { edit, reveal } = usePlaygroundContext().store.getState();
  const silence = () =>
    edit((snapshot) => withScenario(snapshot, { silence: [...(snapshot.scenario.silence ?? []), rule] }));
  return (
    <li className={styles.row}>
      <ToneIcon tone={severity === 'error' ? 'block' : 'warn'} label={severity} />
      <div className={styles.rowBody}>
        <p>
          <Prose text={message} />
        </p>
        <p className={styles.muted}>
          <Prose text={cure} /> <QuirkLink quirk={quirk} />
        </p>
        <div className={styles.actions}>
          {quickFix && (
            <Button small onClick={() => edit((snapshot) => applyQuickFix(snapshot, quickFix))}>
              Fix: {quickFix.title.replaceAll('`', '')}
            </Button>
          )}
          <LocationLink location={location} onReveal={reveal} />
          <Link prefetch={false} href={`/?diagnosis=${rule}`}>
            See an example
          </Link>
          <Popover
            label={`Silence ${rule}`}
            trigger={
              <DropdownButton small variant="quiet">
                Silence {rule}
              </DropdownButton>
            }
          >
            <p>
              <Prose text={silenceHint(diagnosis)} />
            </p>
            <Button onClick={silence}>Silence it in the whole scenario</Button>
          </Popover>
        </div>
      </div>
    </li>
  );
}

export function ProblemsPanel() {
  const { edit, reveal } = usePlaygroundContext().store.getState();
  const diagnoses = usePlayground((state) => state.diagnoses);
  const trace = usePlayground(({ run }) => run?.trace);
  const silenced = usePlayground(({ work }) => work.snapshot.scenario.silence);
  const isClean = diagnoses.length === 0 && !trace?.error;
  return (
    <>
      {isClean && (
        <p className={styles.empty}>
          {trace ? 'No problems were found in the configuration or in this run.' : 'Problems show here after a run.'}
        </p>
      )}
      <ul className={styles.list}>
        {trace?.error && (
          <li className={styles.row}>
            <ToneIcon tone="block" label="error" />
            <p className={styles.rowBody}>
              <Prose text={trace.error.message} /> <LocationLink location={trace.error.location} onReveal={reveal} />
            </p>
          </li>
        )}
        {diagnoses.map((diagnosis) => (
          <Problem key={JSON.stringify(diagnosis)} {...diagnosis} />
        ))}
      </ul>
      {silenced && silenced.length > 0 && (
        <p className={styles.empty}>
          Silenced: {silenced.join(', ')}.{' '}
          <Button small onClick={() => edit((snapshot) => withScenario(snapshot, { silence: undefined }))}>
            Show them again
          </Button>
        </p>
      )}
    </>
  );
}
