// check, init and test in repositories of several shapes, with no hand edits.
import { spawnSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { Project, scenario, settings } from './project';

const plugin = (folder, command = 'true') => ({
  [`${folder}/.claude-plugin/plugin.json`]: { name: folder.split('/').at(-1) },
  [`${folder}/hooks/hooks.json`]: settings('PreToolUse', { Bash: command }),
});

test.each([
  ['a syntax error', 'PreToolUse', {}, 'if then'],
  ['a syntax error behind an `if`', 'PreToolUse', { if: 'Bash(git push *)' }, 'if then'],
  ['a syntax error after the tool has run', 'PostToolUse', {}, 'if then'],
  ['a syntax error where nothing can be blocked', 'Notification', {}, 'if then'],
  ['a program that is missing', 'UserPromptSubmit', {}, 'no-such-program'],
])('the starter fails on %s', async (_, event, more, script) => {
  const project = new Project({
    '.claude/settings.json': settings(event, { '': 'bash hook.sh' }, more),
    'hook.sh': script,
  });
  await project.run(['init']);
  expect(await project.json(['test'])).toMatchObject({ code: 1, passed: 0, failed: 1 });
});

test('the starter passes on a guard behind an `if` and on a linter, and leaves the project alone', async () => {
  const guard = settings('PreToolUse', { Bash: 'echo No pushing >&2; exit 2' }, { if: 'Bash(git push *)' });
  const linter = settings('PostToolUse', { Write: 'cat "$(jq -r .tool_input.file_path)" > lint.log' });
  const project = new Project({ '.claude/settings.json': { hooks: { ...guard.hooks, ...linter.hooks } } });
  await project.run(['init']);
  expect(await project.json(['test'])).toMatchObject({ code: 0, passed: 2 });
  expect(project.read('lint.log')).toBeUndefined();
});

test("the starter has a case for each `if` of one script, and for a subagent's hook", async () => {
  const hooks = ['Bash(git push *)', 'Bash(npm publish *)'].map((rule) => ({
    type: 'command',
    command: 'true',
    if: rule,
  }));
  const own = JSON.stringify(settings('PostToolUse', { Read: 'echo read' }).hooks);
  const project = new Project({
    '.claude/settings.json': { hooks: { PreToolUse: [{ matcher: 'Bash', hooks }] } },
    '.claude/agents/team/reader.md': `---\nname: reader\ndescription: Reads\nhooks: ${own}\n---\n`,
  });
  await project.run(['init']);
  expect(await project.json(['test', '--coverage'])).toMatchObject({ passed: 3, coverage: { percent: 100 } });
});

test('in a monorepo the nearest plugin is the project', async () => {
  const project = new Project(plugin('plugins/one'));
  const inPlugin = (...args) =>
    spawnSync(process.execPath, [resolve('dist/cli.js'), ...args], {
      cwd: join(project.folder, 'plugins/one/hooks'),
      encoding: 'utf8',
    }).stdout;
  expect(inPlugin('check')).toContain('No problem found in 1 hook.');
  inPlugin('init');
  expect(await project.json(['test'])).toMatchObject({ code: 0, cases: [{ file: 'plugins/one/starter.hooks.yaml' }] });
});

test("a marketplace's plugins are all checked, and each is tested alone", async () => {
  const entries = [
    { name: 'one', source: './plugins/one' },
    { name: 'two', source: 'two' },
    { name: 'far', source: { source: 'github', repo: 'a/b' } },
  ];
  const project = new Project({
    ...plugin('plugins/one'),
    ...plugin('plugins/two', 'echo Never >&2; exit 2'),
    '.claude-plugin/marketplace.json': { name: 'shop', metadata: { pluginRoot: './plugins' }, plugins: entries },
  });
  expect(await project.json(['check'])).toMatchObject({ hooks: 2, notes: [expect.stringMatching(/elsewhere.*far/)] });
  await project.run(['init']);
  const { cases } = await project.json(['test']);
  expect(cases.map(({ name, status }) => `${name.split(':')[0]} ${status}`)).toEqual(['one passed', 'two failed']);
});

test('a check that finds no hook says where it looked, and fails under --strict', async () => {
  const { code, stdout } = await new Project(plugin('tools/one')).run(['check', '--strict']);
  expect(code).toBe(1);
  expect(stdout).toMatch(/No hooks were found in .*\.claude\/settings\.json[\s\S]*tools\/one/);
});

test('so does a case, unless it expects that', async () => {
  const step = { tool: 'Bash', input: { command: 'ls' } };
  const cases = [
    { name: 'blind', ...step, expect: { outcome: 'proceeded' } },
    { name: 'meant', ...step, expect: { hooks: [] } },
  ];
  const report = await new Project({ 'a.hooks.json': scenario(cases, {}) }).json(['test']);
  expect(report.cases.map(({ warnings }) => warnings)).toEqual([
    [expect.stringContaining('No hooks were found in')],
    [],
  ]);
});

const BLOCK = "{ decision: 'block', reason: 'No' }";

test('callbacks without a name of their own are told apart by place', async () => {
  const project = new Project({
    'hooks.ts': `const make = (word) => async function guard(input) { return input.prompt === word ? ${BLOCK} : {}; };
export const hooks = {
  UserPromptSubmit: [{ hooks: [make('a'), make('b')] }],
  PreToolUse: [
    { matcher: 'Bash', hooks: [async () => ({})] },
    { matcher: 'Write', hooks: [async () => ({})] },
  ],
};`,
  });
  await project.run(['init']);
  const starter = await project.json(['test', '--coverage']);
  expect(starter).toMatchObject({ passed: 3, coverage: { hooks: { covered: 4, total: 4 } } });
  expect(starter.cases.map(({ name }) => name.split(' starts ')[1])).toEqual([
    'guard (sdk:UserPromptSubmit:0:0)',
    'anonymous (hooks.ts:5)',
    'anonymous (hooks.ts:6)',
  ]);
  const entries = ['anonymous', 'anonymous (hooks.ts:5)', 'anonymous (hooks.ts:6)', 'sdk:PreToolUse:1:0'];
  const cases = entries.map((name) => ({ name, tool: 'Bash', input: { command: 'ls' }, expect: { hooks: [name] } }));
  project.write({ 'a.hooks.json': scenario(cases) });
  const report = await project.json(['test', 'a.hooks.json']);
  expect(report.cases.map(({ status }) => status)).toEqual(['passed', 'passed', 'failed', 'failed']);
});

test.each([
  ['export class Guards { all() { return TABLE; } }', 'new Guards()'],
  ['export const makeHooks = (config) => (TABLE);', 'makeHooks(…)'],
  ['export const makeHooks = function () { return TABLE; };', 'makeHooks(…)'],
  ['export const teamHooks = TABLE;', '= teamHooks`'],
])('hooks that nothing builds get a hint: %s', async (code, cure) => {
  const project = new Project({ 'agent.ts': code.replace('TABLE', '{ Stop: [{ hooks: [async () => ({})] }] }') });
  const { diagnoses } = await project.json(['check', '--callbacks', 'agent.ts']);
  expect(diagnoses).toMatchObject([{ rule: 'hooks-not-built', cure: expect.stringContaining(cure) }]);
});
