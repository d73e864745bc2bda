import { expect, test } from 'vitest';
import { replaceInjection } from './injections';

const other = { hook: 'audit', fault: 'crash' };
const byName = { hook: 'guard', fault: 'timeout' };
const run = { hook: { id: 'sdk:PreToolUse:0:0' }, injected: byName };

test('a new injection replaces one that named the hook in another way', () => {
  expect(replaceInjection([byName, other], run, { durationMs: 5 })).toEqual([
    other,
    { hook: run.hook.id, durationMs: 5 },
  ]);
});

test('taking an injection out leaves those of other hooks', () => {
  expect(replaceInjection([byName, other], run)).toEqual([other]);
});
