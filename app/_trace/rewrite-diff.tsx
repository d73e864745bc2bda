// biome-ignore-all lint/suspicious/noArrayIndexKey: the lines of a diff have no identity but their place
import { useMemo } from 'react';
import { type DiffRow, diffRows } from './diff-rows';
import { Prose } from './prose';
import styles from './rewrite-diff.module.css';

const LINES = {
  same: { Element: 'div', sign: ' ' },
  gap: { Element: 'div', sign: '⋯' },
  removed: { Element: 'del', sign: '−' },
  added: { Element: 'ins', sign: '+' },
} as const;

function Line({ row }: { row: DiffRow }) {
  const { Element, sign } = LINES[row.kind];
  return (
    <Element className={styles.line}>
      <span>{sign}</span>
      <span>{row.pieces.map(({ text, changed }, index) => (changed ? <mark key={index}>{text}</mark> : text))}</span>
    </Element>
  );
}

export function RewriteDiff({ title, before, after }: { title: string; before: unknown; after: unknown }) {
  const rows = useMemo(() => diffRows(before, after), [before, after]);
  return (
    <figure className={styles.diff}>
      <figcaption>
        <Prose text={title} />
      </figcaption>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div className={styles.lines} tabIndex={0}>
        {rows.map((row, index) => (
          <Line key={index} row={row} />
        ))}
      </div>
    </figure>
  );
}
