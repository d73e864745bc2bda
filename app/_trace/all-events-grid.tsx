'use client';

import { type CaseTrace, hookPhases, startedRuns, type Tone } from '@/lib/engine/trace';
import styles from './all-events-grid.module.css';
import { Banner, Card, Note, Stack } from './parts';
import { plural } from './plural';
import { Prose } from './prose';
import { ToneIcon, toned } from './tone';

export interface GridCell {
  label: string;
  group?: string;
  /** Absent while it runs. The cell shows the last step. */
  trace?: CaseTrace;
}

interface Result {
  tone: Tone;
  word: string;
  cause: string;
  hooks: number;
  /** No hook had a part in it, and it went ahead. */
  idle: boolean;
}

function resultOf(trace: CaseTrace | undefined): Result {
  const step = trace?.steps.at(-1);
  if (trace?.error) return { tone: 'warn', word: 'No verdict', cause: trace.error.message, hooks: 0, idle: false };
  if (!step) return { tone: 'skipped', word: 'Running…', cause: '', hooks: 0, idle: true };
  const hooks = startedRuns(step).length;
  const idle = hooks === 0 && step.outcome === 'proceeded';
  const { tone, word, cause } = step.verdict;
  const unhooked = idle && hookPhases(step).every(({ matches }) => matches.length === 0);
  if (unhooked) return { tone: 'skipped', word: 'No hooks', cause: '', hooks, idle };
  return { tone: idle ? 'skipped' : tone, word, cause, hooks, idle };
}

function tally(results: Result[]): string {
  const counts = new Map<string, number>();
  for (const { word, idle } of results) {
    if (!idle) counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  return [...counts].map(([word, count]) => `${word}: ${count}. `).join('');
}

function Cell({ label, result, onOpen }: { label: string; result: Result; onOpen(): void }) {
  const { tone, word, cause, idle } = result;
  return (
    <button type="button" className={toned(tone, styles.cell)} data-idle={idle || undefined} onClick={onOpen}>
      <span className={styles.label}>{label}</span>
      <span className={styles.verdict}>
        <ToneIcon tone={tone} /> <b>{word}</b>
        {cause && <Prose text={`: ${cause}`} />}
      </span>
    </button>
  );
}

export function AllEventsGrid({ cells, onOpen }: { cells: GridCell[]; onOpen(index: number): void }) {
  const entries = cells.map((cell, index) => ({ ...cell, index, result: resultOf(cell.trace) }));
  const results = entries.map(({ result }) => result);
  const finished = cells.filter(({ trace }) => trace).length;
  const reached = results.filter(({ hooks }) => hooks > 0).length;
  const running = finished < cells.length;
  const headline = running ? 'Running every event…' : `Hooks ran in ${reached} of ${plural(cells.length, 'run')}`;

  return (
    <Stack>
      <Banner status="All events" tone="neutral" headline={headline}>
        <Note>
          {running ? `${finished} of ${cells.length} done.` : `${tally(results)}Select one to open its trace.`}
        </Note>
      </Banner>
      {[...new Set(cells.map(({ group }) => group))].map((name) => (
        <Card key={name ?? ''} title={name ?? 'Events'}>
          <div className={styles.grid}>
            {entries
              .filter(({ group }) => group === name)
              .map(({ label, result, index }) => (
                <Cell key={index} label={label} result={result} onOpen={() => onOpen(index)} />
              ))}
          </div>
        </Card>
      ))}
    </Stack>
  );
}
