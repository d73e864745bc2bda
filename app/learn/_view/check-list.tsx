import { ToneIcon } from '@/app/_trace/tone';
import type { CaseResult } from '@/lib/scenario/types';
import type { Check } from '../_lessons/lesson';
import styles from './lesson-view.module.css';

function StatusIcon({ result }: { result?: CaseResult }) {
  if (!result) return <ToneIcon tone="skipped" label="Not run yet" />;
  return result.status === 'passed' ? <ToneIcon tone="pass" label="Passes" /> : <ToneIcon tone="block" label="Fails" />;
}

export function CheckList({ checks, results }: { checks: Check[]; results?: CaseResult[] }) {
  const passed = results?.filter(({ status }) => status === 'passed').length;
  return (
    <>
      <ul className={styles.checks}>
        {checks.map(({ name }, index) => (
          <li key={name}>
            <StatusIcon result={results?.[index]} />
            {name}
          </li>
        ))}
      </ul>
      <p className={styles.tally} aria-live="polite">
        {results ? `${passed} of ${checks.length} checks pass.` : 'Checking…'}
        {results && passed !== checks.length && ' Under Tests, each one says why and opens its trace.'}
      </p>
    </>
  );
}
