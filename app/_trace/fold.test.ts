import { expect, test } from 'vitest';
import { foldRows } from './fold';

const upTo = (length) => Array.from({ length }, (_, index) => index);

test('a short list is shown whole', () => {
  expect(foldRows(upTo(12), () => false)).toEqual(upTo(12));
});

test('a long list keeps its notable rows, in their places', () => {
  expect(foldRows(upTo(200), (row) => row === 150 || row === 199)).toEqual([0, 1, 2, 3, 4, 5, 150, 199]);
});
