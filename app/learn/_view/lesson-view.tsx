'use client';

import Link from 'next/link';
import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import { Playground, type PlaygroundHandle } from '@/app/_playground/playground';
import { Prose } from '@/app/_trace/prose';
import { ButtonLink } from '@/app/_ui/button';
import type { CaseTrace } from '@/lib/engine/trace';
import { allMet, goalsOf } from '../_lessons/goals';
import { type Lesson, type LessonHeading, lessonSnapshot } from '../_lessons/lesson';
import { CheckList } from './check-list';
import { Help } from './help';
import styles from './lesson-view.module.css';
import { useProgress } from './progress';
import { TakeHome } from './take-home';
import { useStanding } from './use-standing';

const SOLVED_ID = 'solved';

function CourseBar({ course, position }: { course: LessonHeading[]; position: number }) {
  const isDone = useProgress();
  const previous = course[position - 1];
  const next = course[position + 1];
  const link = (href: string, text: string) => (
    <Link href={href} prefetch={false}>
      {text}
    </Link>
  );
  return (
    <nav className={styles.course} aria-label="Lessons">
      <div className={styles.courseLinks}>
        {link('/learn', `Lesson ${position + 1} of ${course.length}`)}
        {previous && link(`/learn/${previous.id}`, 'Previous')}
        {next && link(`/learn/${next.id}`, 'Next')}
      </div>
      <div className={styles.progress} role="img" aria-label={`${course.filter(({ id }) => isDone(id)).length} done`}>
        {course.map(({ id }, index) => (
          <span key={id} data-done={isDone(id) || undefined} data-current={index === position || undefined} />
        ))}
      </div>
    </nav>
  );
}

function Solved({ takeaway, children }: { takeaway: string; children: ReactNode }) {
  const panel = useRef<HTMLElement>(null);
  // Beside the playground, the lesson scrolls by itself. Above it, scrolling would take the editor away mid-word.
  useEffect(() => {
    const lesson = panel.current?.parentElement;
    if (lesson && lesson.scrollHeight > lesson.clientHeight) panel.current?.scrollIntoView({ block: 'nearest' });
  }, []);
  return (
    <section ref={panel} id={SOLVED_ID} className={styles.solved} aria-label="Solved">
      <p>
        <strong>Solved.</strong> <Prose text={takeaway} />
      </p>
      {children}
    </section>
  );
}

interface LessonViewProps {
  lesson: Lesson;
  course: LessonHeading[];
  firstTrace?: CaseTrace;
}

export function LessonView({ lesson, course, firstTrace }: LessonViewProps) {
  const playground = useRef<PlaygroundHandle>(null);
  const initial = useMemo(() => lessonSnapshot(lesson), [lesson]);
  const { standing, onTests } = useStanding(lesson, playground);
  const goals = goalsOf(lesson, standing);
  const position = course.findIndex(({ id }) => id === lesson.id);
  const next = course[position + 1];

  return (
    <div className={styles.page}>
      <article className={styles.lesson}>
        <CourseBar course={course} position={position} />
        <h1>{lesson.title}</h1>
        {lesson.body.map((block) =>
          typeof block === 'string' ? (
            <p key={block}>
              <Prose text={block} />
            </p>
          ) : (
            <pre key={block.code}>{block.code}</pre>
          ),
        )}
        <section className={styles.task} aria-label="Your task">
          <h2>Your task</h2>
          <p>
            <Prose text={lesson.task} />
          </p>
          <CheckList goals={goals} results={standing?.results} />
        </section>
        {allMet(goals) && (
          <Solved takeaway={lesson.takeaway}>
            {next ? (
              <ButtonLink variant="primary" href={`/learn/${next.id}`}>
                Next: {next.title}
              </ButtonLink>
            ) : (
              <TakeHome playground={playground} />
            )}
          </Solved>
        )}
        <Help lesson={lesson} playground={playground} />
      </article>
      <div className={styles.playground}>
        <Playground
          embedded
          ref={playground}
          initial={initial}
          firstTrace={firstTrace}
          draftKey={`lesson:${lesson.id}`}
          onTests={onTests}
        />
        {allMet(goals) && (
          <a className={styles.solvedLink} href={`#${SOLVED_ID}`}>
            <strong>Solved.</strong> See what comes next
          </a>
        )}
      </div>
    </div>
  );
}
