import { ToneIcon } from '@/app/_trace/tone';
import type { CaseResult } from '@/lib/scenario/types';
import type { Goal } from '../_lessons/goals';
import styles from './lesson-view.module.css';

function StatusIcon({ met }: Goal) {
  if (met === undefined) return <ToneIcon tone="skipped" label="Not run yet" />;
  return met ? <ToneIcon tone="pass" label="Passes" /> : <ToneIcon tone="block" label="Fails" />;
}

function tally(goals: Goal[], results: CaseResult[] | undefined): string {
  if (!results) return 'Checking…';
  if (results.length === 0) return 'Nothing was checked: the code crashed or ran away.';
  const pointer = results.some(({ status }) => status === 'failed')
    ? ' Under Tests, each one says why and opens its trace.'
    : '';
  const advice = goals.flatMap((goal) => (goal.met === false && goal.advice ? ` ${goal.advice}` : [])).join('');
  return `${goals.filter(({ met }) => met).length} of ${goals.length} checks pass.${pointer}${advice}`;
}

export function CheckList({ goals, results }: { goals: Goal[]; results?: CaseResult[] }) {
  return (
    <>
      <ul className={styles.checks}>
        {goals.map((goal) => (
          <li key={goal.name}>
            <StatusIcon {...goal} />
            {goal.name}
          </li>
        ))}
      </ul>
      <p className={styles.tally} aria-live="polite">
        {tally(goals, results)}
      </p>
    </>
  );
}
