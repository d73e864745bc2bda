import { useState } from 'react';
import type { CaseTrace } from '@/lib/engine/trace';
import { excerpt } from '@/lib/engine/words';
import { useFold } from '../fold';
import { LongText } from '../long-text';
import { Card, TextButton } from '../parts';
import styles from './transcript.module.css';
import { transcriptRows } from './transcript-rows';

export function TranscriptCard({ trace, stepIndex }: { trace: CaseTrace; stepIndex: number }) {
  const [raw, setRaw] = useState(false);
  const lines = trace.steps
    .slice(0, stepIndex + 1)
    .flatMap(({ transcript = [] }, index) => transcript.map((line) => ({ line, isNew: index === stepIndex })));
  const rows = lines
    .flatMap(({ line, isNew }) => transcriptRows(line, trace.folders.project).map((row) => ({ ...row, isNew })))
    .map((row, position) => ({ ...row, position }));
  const [shown, toggle] = useFold(rows, 'entries', ({ isNew }) => isNew);
  if (lines.length === 0) return null;
  return (
    <Card
      title="The transcript so far"
      note="this step’s entries are marked"
      action={<TextButton onClick={() => setRaw(!raw)}>{raw ? 'As a conversation' : 'As hooks read it'}</TextButton>}
    >
      {raw ? (
        <LongText code text={lines.map(({ line }) => line.trimEnd()).join('\n')} />
      ) : (
        <>
          <ol>
            {shown.map(({ speaker, text, isNew, position }) => (
              <li key={position} className={styles.entry} data-new={isNew || undefined}>
                <span>{speaker}</span> <span>{excerpt(text)}</span>
                {isNew && <span className="visually-hidden">, new</span>}
              </li>
            ))}
          </ol>
          {toggle}
        </>
      )}
    </Card>
  );
}
