import { type RefObject, useCallback, useEffect, useState } from 'react';
import type { ReadDraft } from '@/app/_playground/drafts/read-draft';
import type { PlaygroundHandle } from '@/app/_playground/playground';
import { Prose } from '@/app/_trace/prose';
import { RewriteDiff } from '@/app/_trace/rewrite-diff';
import { Button } from '@/app/_ui/button';
import type { Setup } from '@/lib/scenario/types';
import { type Lesson, lessonSnapshot, solvedFiles } from '../_lessons/lesson';
import styles from './lesson-view.module.css';

const codeOf = ({ files, mocks, env }: Setup) => JSON.stringify([files, mocks, env]);

function isOwn(lesson: Lesson, { snapshot }: ReadDraft): boolean {
  const given = [lesson.setup, { ...lesson.setup, files: solvedFiles(lesson) }];
  return !given.map(codeOf).includes(codeOf(snapshot.scenario));
}

/** The hint, the solution and a fresh start. Whatever replaces the learner's code can be undone. */
export function Help({ lesson, playground }: { lesson: Lesson; playground: RefObject<PlaygroundHandle | null> }) {
  const [replaced, setReplaced] = useState<ReadDraft[]>([]);
  const start = lesson.setup.files;
  const solved = solvedFiles(lesson);

  // Code that was replaced is still an earlier draft, so it can be brought back after a reload too.
  const listReplaced = useCallback(async () => {
    const drafts = (await playground.current?.otherDrafts()) ?? [];
    setReplaced(drafts.filter((draft) => isOwn(lesson, draft)));
  }, [lesson, playground]);
  useEffect(() => void listReplaced(), [listReplaced]);

  function replaceFiles(files: Record<string, string>) {
    playground.current?.load(lessonSnapshot(lesson, files));
    void listReplaced();
  }

  async function restore(id: string) {
    await playground.current?.resume(id);
    await listReplaced();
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
        {replaced.map(({ id, savedAt }) => (
          <Button key={id} small onClick={() => restore(id)}>
            Bring my code back
            {replaced.length > 1 &&
              ` from ${new Date(savedAt).toLocaleString([], { dateStyle: 'short', timeStyle: 'short' })}`}
          </Button>
        ))}
      </div>
    </div>
  );
}
