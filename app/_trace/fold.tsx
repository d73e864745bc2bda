import { type ReactNode, useState } from 'react';
import { TextButton } from './parts';

const SHOWN = 8;
/** Hiding only a few rows saves less room than the button takes. */
const FOLDS_ABOVE = 12;

/** The rows to show of a long list: the notable ones before all others, in their own order. */
export function foldRows<T>(rows: T[], isNotable: (row: T) => boolean): T[] {
  if (rows.length <= FOLDS_ABOVE) return rows;
  const ranked = [...rows.filter(isNotable), ...rows.filter((row) => !isNotable(row))];
  const kept = new Set(ranked.slice(0, SHOWN));
  return rows.filter((row) => kept.has(row));
}

export function useFold<T>(rows: T[], noun: string, isNotable: (row: T) => boolean = () => true): [T[], ReactNode] {
  const [open, setOpen] = useState(false);
  const toggle = rows.length > FOLDS_ABOVE && (
    <p>
      <TextButton aria-expanded={open} onClick={() => setOpen(!open)}>
        {open ? `Show fewer ${noun}` : `Show all ${rows.length} ${noun}`}
      </TextButton>
    </p>
  );
  return [open ? rows : foldRows(rows, isNotable), toggle];
}
