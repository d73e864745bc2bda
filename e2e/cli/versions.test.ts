import { expect, test } from 'vitest';
import { Project } from './project';

const FAILS_CLOSED = {
  '.claude/settings.json': {
    hooks: { PreToolUse: [{ hooks: [{ type: 'command', command: 'jq -e .cwd >&2 || exit 2', onFailure: 'block' }] }] },
  },
};
const OLD_SDK = { 'node_modules/@anthropic-ai/claude-agent-sdk/package.json': { version: '0.3.240' } };
const IGNORED = {
  code: 1,
  diagnoses: [{ rule: 'needs-newer-version', message: expect.stringContaining('2.1.240 ignores it') }],
};

test('check predicts that an older version ignores onFailure', async () => {
  const project = new Project(FAILS_CLOSED);
  expect(await project.json(['check', '--claude-version', '2.1.240'])).toMatchObject(IGNORED);
  expect(await project.json(['check'])).toMatchObject({ code: 0, diagnoses: [] });
});

test("the version is that of the project's SDK, unless the flag gives another", async () => {
  const project = new Project({ ...FAILS_CLOSED, ...OLD_SDK });
  expect(await project.json(['check'])).toMatchObject(IGNORED);
  expect(await project.json(['check', '--claude-version', '2.1.295'])).toMatchObject({ code: 0, diagnoses: [] });
});
