import { type RefObject, useEffect, useState } from 'react';
import type { PlaygroundHandle } from '@/app/_playground/playground';
import { Prose } from '@/app/_trace/prose';
import { RewriteDiff } from '@/app/_trace/rewrite-diff';
import { Button } from '@/app/_ui/button';
import type { Snapshot } from '@/lib/share/types';
import { type Lesson, lessonSnapshot, solvedFiles } from '../_lessons/lesson';
import styles from './lesson-view.module.css';

function isOwn(lesson: Lesson, { scenario }: Snapshot): boolean {
  const text = JSON.stringify(scenario.files);
  return [lesson.setup.files, solvedFiles(lesson)].every((given) => JSON.stringify(given) !== text);
}

/** The hint, the solution and a fresh start. Whatever replaces the learner's code can be undone. */
export function Help({ lesson, playground }: { lesson: Lesson; playground: RefObject<PlaygroundHandle | null> }) {
  const [ownWork, setOwnWork] = useState<Snapshot>();
  const start = lesson.setup.files;
  const solved = solvedFiles(lesson);

  // Code that was replaced is still an earlier draft, so it can be brought back after a reload too.
  useEffect(() => {
    void playground.current?.drafts().then(([latest, ...earlier]) => {
      if (latest && !isOwn(lesson, latest)) setOwnWork(earlier.find((draft) => isOwn(lesson, draft)));
    });
  }, [lesson, playground]);

  function replaceFiles(files: Record<string, string>) {
    const current = playground.current?.snapshot();
    if (current && isOwn(lesson, current)) setOwnWork(current);
    playground.current?.load(lessonSnapshot(lesson, files));
  }

  function restore(snapshot: Snapshot) {
    playground.current?.load(snapshot);
    setOwnWork(undefined);
  }

  return (
    <div className={styles.help}>
      <details>
        <summary>Hint</summary>
        <p>
          <Prose text={lesson.hint} />
        </p>
      </details>
      <details>
        <summary>Solution</summary>
        <div className={styles.solution}>
          {Object.keys(start)
            .filter((file) => start[file] !== solved[file])
            .map((file) => (
              <RewriteDiff key={file} title={`\`${file}\``} before={start[file]} after={solved[file]} />
            ))}
          <Button onClick={() => replaceFiles(solved)}>Use the solution</Button>
        </div>
      </details>
      <div className={styles.restart}>
        <Button small onClick={() => replaceFiles(start)}>
          Start over
        </Button>
        {ownWork && (
          <Button small onClick={() => restore(ownWork)}>
            Bring my code back
          </Button>
        )}
      </div>
    </div>
  );
}
