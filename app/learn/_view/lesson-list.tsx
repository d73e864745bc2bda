'use client';

import Link from 'next/link';
import { Prose } from '@/app/_trace/prose';
import { ToneIcon } from '@/app/_trace/tone';
import { ButtonLink } from '@/app/_ui/button';
import type { LessonHeading } from '../_lessons/lesson';
import styles from './lesson-list.module.css';
import { useProgress } from './progress';

export function LessonList({ lessons }: { lessons: LessonHeading[] }) {
  const isDone = useProgress();
  const done = lessons.filter(({ id }) => isDone(id)).length;
  const next = lessons.find(({ id }) => !isDone(id));

  return (
    <div className={styles.page}>
      <h1>Learn hooks</h1>
      <p className={styles.lead}>
        Each lesson is a hook with something wrong, and a minute or two to mend it. Your code is checked as you type,
        and kept in this browser. The last lesson leaves you with a tested guard for your own project.
      </p>
      <div className={styles.start}>
        {next && (
          <ButtonLink variant="primary" href={`/learn/${next.id}`}>
            {done === 0 ? 'Start the first lesson' : `Continue: ${next.title}`}
          </ButtonLink>
        )}
        <span>
          {done} of {lessons.length} done
        </span>
      </div>
      <ol className={styles.lessons}>
        {lessons.map(({ id, title, summary }, index) => (
          <li key={id}>
            <Link href={`/learn/${id}`} prefetch={false}>
              <span className={styles.number} data-done={isDone(id) || undefined}>
                {isDone(id) ? <ToneIcon tone="pass" label="Done" /> : index + 1}
              </span>
              <strong>{title}</strong>
              <span className={styles.summary}>
                <Prose text={summary} />
              </span>
            </Link>
          </li>
        ))}
      </ol>
      <p className={styles.lead}>
        Short of time, and using Claude Code without the Agent SDK? Take the first lesson, then go to{' '}
        <Link href="/learn/shell-hooks" prefetch={false}>
          the last two
        </Link>
        .
      </p>
    </div>
  );
}
