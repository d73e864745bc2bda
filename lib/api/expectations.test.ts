// A pass has to mean something, and the API finds what the command line does.
import { describe, expect, test } from 'vitest';
import { loadCases, runScenario, runStep } from './index';

const LS = { tool: 'Bash', input: { command: 'ls' } };
const guard = (command) => ({
  files: { '.claude/settings.json': { hooks: { PreToolUse: [{ hooks: [{ type: 'command', command }] }] } } },
});
const pre = (fields) => ({ hookSpecificOutput: { hookEventName: 'PreToolUse', ...fields } });

describe('what would pass without testing anything fails', () => {
  test.each([
    ['a pattern with g', 'echo SECRET >&2; exit 2', { model: { notMatches: ['/SECRET/g'] } }, 'model.notMatches'],
    [
      'a flag of another language',
      'echo SECRET >&2; exit 2',
      { model: { notMatches: ['/SECRET/x'] } },
      'no JavaScript flag',
    ],
    ['a flag in capitals', 'true', { user: { notMatches: ['/secret/I'] } }, 'no JavaScript flag'],
    ['no calls, with nothing stubbed', 'git --version', { calls: [] }, 'stubs none'],
    ['no requests, of a command', 'true', { requests: [] }, 'stub `curl`'],
    ['a folder called absent', 'mkdir out', { files: { out: false } }, 'a folder'],
    ['the answer of a hook that never ran', 'true', { answers: { other: { decision: 'none' } } }, 'no answer'],
  ])('%s', async (_, command, expected, message) => {
    await expect(runStep({ ...guard(command), ...LS, expect: expected })).rejects.toThrow(message);
  });

  test.each(['.', 'nowhere'])('the plugin folder %s, which holds no plugin', async (folder) => {
    await expect(runStep({ files: { 'notes.md': 'x' }, plugins: [folder], ...LS })).rejects.toThrow('holds no plugin');
  });

  test('a path is still a pattern', async () => {
    const expected = { model: { matches: ['/etc/passwd', '/bin/sh'] } };
    const step = await runStep({ ...guard('echo /etc/passwd /bin/sh >&2; exit 2'), ...LS, expect: expected });
    expect(step.outcome).toBe('blocked');
  });
});

test.each([
  ['true', { decision: 'none', exitCode: 0 }, { decision: 'allow' }],
  [`echo '${JSON.stringify(pre({ permissionDecision: 'allow' }))}'`, { decision: 'allow' }, { decision: 'none' }],
  ['exit 2', { decision: 'deny', exitCode: 2 }, { exitCode: 0 }],
  ['exit 1', { decision: 'failed', exitCode: 1 }, { decision: 'none' }],
])('the answer of `%s`', async (command, right, wrong) => {
  const cases = [right, wrong].map((answer) => ({ name: 'case', ...LS, expect: { answers: { [command]: answer } } }));
  const report = await runScenario({ version: 1, ...guard(command), cases });
  expect(report.cases.map(({ status }) => status)).toEqual(['passed', 'failed']);
});

test("a case whose mocks drop the file's stub is warned, unless it says so", async () => {
  const cases = [{ http: [] }, { programs: [] }].map((mocks) => ({
    name: 'case',
    mocks,
    ...LS,
    expect: { asked: false },
  }));
  const report = await runScenario({ version: 1, files: {}, mocks: { programs: [{ program: 'git' }] }, cases });
  expect(report.cases.map(({ warnings }) => warnings)).toEqual([[expect.stringContaining('the real `git` runs')], []]);
});

test('a skipped case is named, and neither run nor counted as passed', async () => {
  const scenario = { version: 1, files: {}, cases: [{ name: 'later', skip: 'flaky', ...LS, expect: { asked: true } }] };
  expect(await runScenario(scenario)).toEqual({ passed: 0, failed: 0, skipped: ['later'], cases: [] });
  expect(loadCases(scenario)).toMatchObject([{ name: 'later', skip: true }]);
});

test('diagnoses and faults come with the step', async () => {
  const { diagnoses } = await runStep({ ...guard('echo refused >&2; exit 1'), ...LS });
  expect(diagnoses.map(({ rule }) => rule)).toContain('exit-1');
  const { faults } = await runStep({ ...guard('exit 2'), ...LS, faults: true });
  expect(faults[0].results.map(({ fails }) => fails)).toEqual(['open', 'open', 'open', 'open']);
});

test('a race fails the step', async () => {
  const rewrite = (command) => () => pre({ permissionDecision: 'allow', updatedInput: { command } });
  const hooks = { PreToolUse: [{ hooks: [rewrite('ls a'), rewrite('ls b')] }] };
  await expect(runStep({ hooks, ...LS, races: true })).rejects.toThrow('input differs');
});
