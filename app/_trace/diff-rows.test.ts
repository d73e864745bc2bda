import { expect, test } from 'vitest';
import { diffRows } from './diff-rows';

const draw = (rows) =>
  rows.map(
    ({ kind, pieces }) => `${kind} ${pieces.map(({ text, changed }) => (changed ? `[${text}]` : text)).join('')}`,
  );

test('marks the words that changed in a replaced line', () => {
  expect(draw(diffRows({ command: 'git push' }, { command: 'git pull' }))).toEqual([
    'same {',
    'removed   "command": "git [push]"',
    'added   "command": "git [pull]"',
    'same }',
  ]);
});

test('folds a long unchanged stretch', () => {
  const body = 'line\n'.repeat(50);
  const rows = draw(diffRows(`${body}old`, `${body}new`));
  expect(rows).toHaveLength(9);
  expect(rows[3]).toBe('gap 44 unchanged lines');
});

test('texts with nothing in common are shown whole', () => {
  const lines = (word) => Array.from({ length: 500 }, (_, index) => `${word}${index}`).join('\n');
  const kinds = diffRows(lines('a'), lines('b')).map(({ kind }) => kind);
  expect(kinds).toEqual([...Array(500).fill('removed'), ...Array(500).fill('added')]);
});
