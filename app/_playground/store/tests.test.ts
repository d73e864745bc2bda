import { expect, test } from 'vitest';
import { caseFor, replacedBeside, suggestedName, whyNoTest } from './tests';

const folders = { project: '/workspace/project', home: '/workspace/home' };
const bash = (command) => ({ tool: 'Bash', input: { command } });

function runOf(step, { code = '', cases = [], after } = {}) {
  const seen = { step, outcome: 'blocked', asked: false, halted: false, phases: [], model: [], user: [] };
  const scenario = { version: 1, files: { 'hooks.ts': code }, cases };
  return { snapshot: { scenario, step, after }, trace: { folders, steps: [seen] } };
}

test('a saved test holds neither the sandbox’s folders nor its date by accident', () => {
  const step = bash('rm /workspace/project/a /workspace/home/b');
  expect(caseFor(runOf(step), 'a')).toEqual({
    name: 'a',
    ...bash('rm {{project}}/a {{home}}/b'),
    expect: { outcome: 'blocked', asked: false, hooks: [] },
  });
  expect(caseFor(runOf(step, { code: 'new Date().getDay()' }), 'a').now).toBe('2026-01-05T09:00:00Z');
});

test('a suggested name takes the place only of a test with the same steps', () => {
  const long = (middle) => bash(`${'a'.repeat(60)} ${middle} ${'z'.repeat(60)}`);
  const name = suggestedName(runOf(long('one')));
  const cases = [{ name, ...long('one') }];
  expect(suggestedName(runOf(long('one'), { cases }))).toBe(name);
  expect(suggestedName(runOf(long('two'), { cases }))).toMatch(/^Bash a+ two z+ is blocked$/);
  const taken = [{ name: 'Bash ls is blocked', ...bash('ls'), answer: 'deny' }];
  expect(suggestedName(runOf(bash('ls'), { cases: taken }))).toBe('Bash ls is blocked (2)');
});

test('a call is named by what it does, and not by its description', () => {
  const step = { tool: 'Bash', input: { description: 'List files', command: 'rm -rf x' } };
  expect(suggestedName(runOf(step))).toBe('Bash rm -rf x is blocked');
});

test('a session with a step that is not reached is refused', () => {
  expect(whyNoTest(runOf(bash('ls'), { after: [bash('pwd')] }))).toMatch(/^Step 2 is not reached/);
});

test('tests that bring files or set-up say which of the visitor’s they would replace', () => {
  const { snapshot } = runOf(bash('ls'), { code: 'mine' });
  snapshot.scenario.env = { A: '1' };
  const given = { version: 1, cases: [], files: { 'hooks.ts': 'theirs', 'new.txt': '' }, env: { B: '2' }, now: '2030' };
  expect(replacedBeside(snapshot, given)).toEqual(['hooks.ts', 'env']);
  expect(replacedBeside(snapshot, { version: 1, cases: [], files: { 'hooks.ts': 'mine' } })).toEqual([]);
});
