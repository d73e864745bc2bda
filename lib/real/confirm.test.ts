import { expect, test } from 'vitest';
import { checkCase } from '../scenario/check';
import { confirm } from './confirm';

function traceOf(outcome, text = '') {
  const verdict = { word: outcome, cause: 'so it is' };
  const step = {
    step: { tool: 'mcp__a__b' },
    outcome,
    asked: false,
    halted: false,
    verdict,
    phases: [],
    model: [{ text }],
    user: [],
  };
  return { runtime: '2.1.1', folders: { project: '/p', home: '/h' }, steps: [step] };
}

function judged(expectation, real, simulated, doubts = {}) {
  const planned = { name: 'case', expectations: [expectation] };
  return confirm(
    [expectation],
    { trace: real, doubts: [doubts] },
    checkCase(planned, real),
    checkCase(planned, simulated),
  );
}

const BOTH = { outcome: 'blocked', model: { includes: ['no'] } };

test('a case is confirmed only where every key was checked', () => {
  const trace = traceOf('blocked', 'no');
  expect(judged(BOTH, trace, trace).status).toBe('confirmed');
  expect(judged(BOTH, trace, trace, { model: 'unseen' })).toMatchObject({
    status: 'partly',
    unconfirmed: [{ step: 0, key: 'model', reason: 'unseen' }],
  });
  expect(judged({ answers: { guard: { decision: 'deny' } } }, trace, trace).status).toBe('unconfirmed');
  expect(judged({ result: { env: {} } }, trace, trace).status).toBe('unconfirmed');
});

test('a key in doubt neither fails nor disagrees', () => {
  const result = judged(BOTH, traceOf('blocked'), traceOf('blocked', 'no'), { model: 'unseen' });
  expect(result).toMatchObject({ status: 'partly', mismatches: [], disagreements: [] });
});

test('the runtime decides, and both sides are told', () => {
  expect(judged({ outcome: 'blocked' }, traceOf('proceeded'), traceOf('blocked'))).toMatchObject({
    status: 'failed',
    disagreements: [{ key: 'outcome', runtime: 'proceeded', simulation: 'blocked' }],
  });
  expect(judged({ asked: false }, traceOf('proceeded'), traceOf('blocked'))).toMatchObject({
    status: 'confirmed',
    disagreements: [{ key: 'outcome' }],
  });
});
