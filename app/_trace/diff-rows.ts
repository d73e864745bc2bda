import { diffLines, diffWordsWithSpace } from 'diff';

export interface DiffRow {
  kind: 'same' | 'removed' | 'added' | 'gap';
  pieces: { text: string; changed: boolean }[];
}

const CONTEXT_LINES = 3;
/** Texts that differ by more edits than this count as replaced whole, since finding the edits takes quadratic time. */
const MAX_EDITS = 400;

function linesOf(text: string): string[] {
  return text.replace(/\n$/, '').split('\n');
}

function asText(value: unknown): string {
  if (value === undefined) return '';
  return `${typeof value === 'string' ? value : JSON.stringify(value, null, 2)}\n`;
}

function plainRow(kind: DiffRow['kind'], text: string): DiffRow {
  return { kind, pieces: [{ text, changed: false }] };
}

function unchangedRows(lines: string[]): DiffRow[] {
  const rows = lines.map((line) => plainRow('same', line));
  const hidden = rows.length - 2 * CONTEXT_LINES;
  if (hidden < 2) return rows;
  return rows.toSpliced(CONTEXT_LINES, hidden, plainRow('gap', `${hidden} unchanged lines`));
}

const textOf = (row: DiffRow) => row.pieces.map(({ text }) => text).join('');

function markChangedWords(removed: DiffRow, added: DiffRow): void {
  const words = diffWordsWithSpace(textOf(removed), textOf(added), { maxEditLength: MAX_EDITS });
  if (!words) return;
  removed.pieces = words.filter((word) => !word.added).map((word) => ({ text: word.value, changed: word.removed }));
  added.pieces = words.filter((word) => !word.removed).map((word) => ({ text: word.value, changed: word.added }));
}

/** A line diff of two values. Where lines are replaced one for one, the words that changed are marked. */
export function diffRows(before: unknown, after: unknown): DiffRow[] {
  const changes = diffLines(asText(before), asText(after), { maxEditLength: MAX_EDITS }) ?? [
    { value: asText(before), removed: true, added: false },
    { value: asText(after), removed: false, added: true },
  ];
  const blocks = changes.map(({ value, added, removed }) => {
    if (!added && !removed) return unchangedRows(linesOf(value));
    return linesOf(value).map((line) => plainRow(added ? 'added' : 'removed', line));
  });
  for (const [index, block] of blocks.entries()) {
    const next = blocks[index + 1];
    if (next?.length !== block.length) continue;
    for (const [line, row] of block.entries()) {
      const replacement = next[line];
      if (row.kind === 'removed' && replacement?.kind === 'added') markChangedWords(row, replacement);
    }
  }
  return blocks.flat();
}
