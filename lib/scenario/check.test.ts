import { describe, expect, test } from 'vitest';
import { checkCase, expectsNothing } from './check';
import { holds, pairUp } from './compare';
import { planCases } from './jobs';
import { expectationFor, withPlaceholders } from './suggest';

const folders = { project: '/p', home: '/h' };

function run(type, signature, more = {}) {
  const hook = { id: `id:${signature}`, name: signature, signature, handler: { type }, origin: {} };
  return { hook, reply: { kind: 'returned' }, summary: 'no decision', logs: [], activities: [], ...more };
}

function traceOf({ runs = [], ...step } = {}, more = {}) {
  const phases = [{ kind: 'hooks', event: 'PreToolUse', runs, matches: [], effects: [] }];
  const verdict = { word: 'Runs', cause: 'nothing objects' };
  const base = { step: { tool: 'Write' }, outcome: 'proceeded', asked: false, halted: false, model: [], user: [] };
  return { folders, steps: [{ ...base, verdict, phases, ...step }], ...more };
}

const check = (expectations, trace, options) => checkCase({ name: 'a', expectations }, trace, options);
const failedKeys = (expectation, step) => check([expectation], traceOf(step)).mismatches.map(({ key }) => key);

test('objects match by their given keys, and arrays whole', () => {
  expect(holds({ a: { b: 1, c: 2 }, d: [{ e: 1, f: 2 }] }, { a: { b: 1 }, d: [{ e: 1 }] })).toBe(true);
  expect(holds({ a: [1, 2] }, { a: [1] })).toBe(false);
  expect(holds({}, { a: null })).toBe(false);
  expect(holds({ a: [] }, { a: {} })).toBe(false);
});

test('pairing does not take the first fit', () => {
  const paired = pairUp(['guard', 'env'], ['guard-env.sh', 'guard.sh'], (entry, item) => item.includes(entry));
  expect(paired).toEqual({ missing: [], extra: [] });
});

describe('each key holds for the right value and fails for a wrong one', () => {
  const request = { url: 'https://a.example/x', method: 'POST', headers: { 'X-A': '1' }, body: '{"a":1,"b":2}' };
  const step = {
    toolInput: { file_path: '/p/a.txt', content: 'x' },
    toolOutput: { stdout: 'hi' },
    result: { retry: true },
    model: [{ text: 'Branch main in /p' }],
    files: { '/h/log': 'one\n', gone: null },
    runs: [
      run('callback', 'guard', { activities: [{ request }] }),
      run('command', './bin/lint.sh --fix', {
        failure: { message: 'exit 1' },
        activities: [{ call: { program: 'git', args: ['status', '-s'] } }],
      }),
      run('callback', 'skipped', { forced: true }),
    ],
  };
  const sent = (more) => [{ url: 'a.example', ...more }];
  test.each([
    ['outcome', 'proceeded', 'blocked'],
    ['asked', false, true],
    ['halted', false, true],
    ['toolInput', { file_path: './a.txt' }, { file_path: 'b/a.txt' }],
    ['toolInput', { file_path: '{{project}}/a.txt' }, { file_path: '~/a.txt' }],
    ['toolOutput', { stdout: 'hi' }, 'hi'],
    ['result', { retry: true }, { retry: false }],
    ['hooks', ['lint.sh', 'guard'], ['lint.sh', 'guar']],
    ['hooks', ['--fix', 'guard'], ['guard']],
    ['hooks', ['lint', 'guard'], ['lint', 'guard', 'guard']],
    ['failures', ['lint.sh'], []],
    ['model', { includes: ['in {{project}}'] }, { includes: ['branch'] }],
    ['model', { excludes: ['dev'] }, { excludes: ['main'] }],
    ['model', { matches: ['/^branch \\w+/i'] }, { matches: ['^branch'] }],
    ['model', { notMatches: ['\\d'] }, { notMatches: ['ma.n'] }],
    ['user', { excludes: ['main'] }, { includes: ['main'] }],
    ['calls', ['git status'], []],
    ['requests', sent({ method: 'post', headers: { 'x-a': '1' }, body: { a: 1 } }), sent({ body: { a: 2 } })],
    ['requests', sent({ body: '"b"' }), sent({ method: 'GET' })],
    ['files', { '{{home}}/log': 'one\n', gone: false }, { '{{home}}/log': 'one' }],
    ['files', { '/h/log': { includes: ['one'] } }, { gone: { excludes: ['one'] } }],
    ['files', { '/h/log': true }, { '/h/log': false }],
  ])('%s: %j, %j', (key, right, wrong) => {
    expect(failedKeys({ [key]: right }, step)).toEqual([]);
    expect(failedKeys({ [key]: wrong }, step)).toEqual([expect.stringMatching(`^${key}`)]);
  });

  test('the suggested expectation holds', () => {
    const suggested = expectationFor(traceOf(step).steps[0], folders);
    expect(suggested).toMatchObject({
      outcome: 'proceeded',
      calls: ['git status -s'],
      failures: ['./bin/lint.sh --fix'],
    });
    expect(failedKeys(suggested, step)).toEqual([]);
  });
});

test('a tool that did not run has no input', () => {
  expect(failedKeys({ toolInput: {} }, { outcome: 'blocked' })).toEqual(['toolInput']);
});

test('an unknown outcome, an error and an unreached step fail whatever is expected', () => {
  const actualOf = (expectations, trace) => check(expectations, trace).mismatches.map(({ actual }) => actual);
  expect(actualOf([{ asked: false }], traceOf({ outcome: 'unknown' }))).toEqual(['unknown']);
  expect(actualOf([{ asked: false }], traceOf({}, { error: { kind: 'crash', message: 'gone' } }))).toEqual([
    'the case crashed',
  ]);
  expect(actualOf([{ halted: true }, undefined], traceOf({ halted: true }))).toEqual(['the step was not reached']);
});

test('a failure that is not listed warns, and fails under strict unless it was injected', () => {
  const failing = (more) => traceOf({ runs: [run('callback', 'guard', { failure: { message: 'boom' }, ...more })] });
  expect(check([{ asked: false }], failing())).toMatchObject({ status: 'passed', warnings: ['`guard` failed: boom'] });
  expect(check([{ asked: false }], failing(), { strict: true }).status).toBe('failed');
  expect(check([{ failures: ['guard'] }], failing(), { strict: true })).toMatchObject({
    status: 'passed',
    warnings: [],
  });
  expect(check([{ asked: false }], failing({ injected: { fault: 'crash' } }), { strict: true }).status).toBe('passed');
});

test("slips in a step's own input are pointed out", () => {
  const warningsOf = (step) => check([{ asked: false }], traceOf(step)).warnings.join();
  expect(warningsOf({ step: { tool: 'bash' } })).toContain('Did you mean `Bash`?');
  expect(warningsOf({ step: { event: 'UserPromptSubmit', input: { promt: 'a' } } })).toContain(
    'Did you mean `prompt`?',
  );
  expect(warningsOf({ phases: [{ kind: 'tool', rejected: true, summary: 'No content.' }] })).toContain(
    'no guard saw the call',
  );
});

test('empty lists and maps expect nothing, but "no hooks" does', () => {
  for (const blank of [undefined, {}, { model: {} }, { user: { includes: [] } }, { files: {} }]) {
    expect(expectsNothing({ expectations: [blank] })).toBe(true);
  }
  expect(expectsNothing({ expectations: [undefined, { hooks: [] }] })).toBe(false);
});

test("a case's files are laid over the top's, its other keys replace them, and rows are laid over its input", () => {
  const own = { files: { b: { c: 1 } }, env: { B: '2' }, input: { x: 1, y: 1 }, each: [{ y: 2 }, { y: 3 }] };
  const scenario = {
    version: 1,
    files: { a: 'a', b: 'b' },
    env: { A: '1' },
    cases: [{ name: 'n', tool: 'T', ...own }],
  };
  const [first, second] = planCases(scenario);
  expect(first.job).toEqual({
    project: { files: { a: 'a', b: '{\n  "c": 1\n}\n' } },
    env: { B: '2' },
    steps: [{ tool: 'T', input: { x: 1, y: 2 } }],
  });
  expect(second).toMatchObject({ name: 'n [3]', path: ['cases', 0, 'each', 1] });
});

test('only a whole folder becomes a placeholder', () => {
  const restored = withPlaceholders('/h/p/a /h/b /help /x/h', { project: '/h/p', home: '/h' });
  expect(restored).toBe('{{project}}/a {{home}}/b /help /x/h');
});
