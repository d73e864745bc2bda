import { expect, test } from 'vitest';
import { caseFor, suggestedName, whyNoTest } from './tests';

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
  expect(suggestedName(runOf(long('two'), { cases }))).toBe(`${name} (2)`);
});

test('a call is named by what it does, and not by its description', () => {
  const step = { tool: 'Bash', input: { description: 'List files', command: 'rm -rf x' } };
  expect(suggestedName(runOf(step))).toBe('Bash rm -rf x is blocked');
});

test('a session with a step that is not reached is refused', () => {
  expect(whyNoTest(runOf(bash('ls'), { after: [bash('pwd')] }))).toMatch(/^Step 2 is not reached/);
});
