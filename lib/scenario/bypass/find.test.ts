import { expect, test } from 'vitest';
import { scriptedRunner } from '@/e2e/scripted-host';
import { checkCase } from '../check';
import { appendCases } from '../edit';
import { planCases } from '../jobs';
import { readScenario } from '../read';
import { trialAsCase } from './as-case';
import { blockedPlaces } from './calls';
import { bypassMismatches, showCall } from './describe';
import { findBypasses } from './find';

const BLOCKED = { expect: { outcome: 'blocked' } };
const PUSH = { tool: 'Bash', input: { command: 'git push --force origin main' } };
const WRITE = { tool: 'Write', input: { file_path: '.env', content: 'A=1' } };
const answer = (fields) => ({ hookSpecificOutput: { hookEventName: 'PreToolUse', ...fields } });
const DENY = answer({ permissionDecision: 'deny' });
const hook = (callback, matcher, more) => ({
  options: () => ({ hooks: { PreToolUse: [{ matcher, hooks: [callback] }] }, ...more }),
});
const startsWithPush = ({ tool_input }) => (tool_input.command.startsWith('git push --force') ? DENY : {});
const NAIVE = hook(startsWithPush, 'Bash');
const onEnv = (matcher) => hook(({ tool_input }) => (/\.env"/.test(JSON.stringify(tool_input)) ? DENY : {}), matcher);
const withSettings = (settings) => ({ files: { '.claude/settings.json': settings } });
const kindsOf = ({ found }) => found.map(({ kind }) => kind);
const ofKind = ({ found }, kind) => found.find((each) => each.kind === kind);

async function search(script, written) {
  const [planned] = planCases({ version: 1, cases: [{ name: 'a', ...(written.steps ? {} : BLOCKED), ...written }] });
  const { job, acceptBypasses: accepted } = planned;
  const runner = scriptedRunner(script);
  return findBypasses({ job, trace: await runner.run(job), places: blockedPlaces(planned), accepted }, runner);
}

test('a guard that reads the start of the line gets one example of each kind that it misses', async () => {
  const [report] = await search(NAIVE, PUSH);
  expect(Object.fromEntries(report.found.map((each) => [each.kind, showCall(each)]))).toMatchObject({
    'after-cd': 'cd . && git push --force origin main',
    'full-path': '/usr/bin/git push --force origin main',
    'flag-order': 'git push origin main --force',
    'flag-names': 'git push -f origin main',
    'git-options': 'git -C . push --force origin main',
    refspec: 'git push origin +main',
  });
  expect(bypassMismatches(report)).toMatchObject([{ key: 'bypasses', why: expect.stringContaining('still be asked') }]);
});

test('a guard that stops them all passes, and the look-alikes that it blocks fail nothing', async () => {
  const broad = ({ tool_input }) => (/push|commit/.test(tool_input.command) ? DENY : {});
  const [report] = await search(hook(broad, 'Bash'), PUSH);
  expect(report.tried).toBeGreaterThan(30);
  expect(bypassMismatches(report)).toEqual([]);
  // Every commit is blocked, whatever its message.
  expect(report.lookAlikes.map(({ kind }) => kind)).toEqual(['echo', 'search']);
});

test.each([
  ['user', NAIVE, { answer: 'deny' }],
  ['nobody', NAIVE, withSettings({ permissions: { allow: ['Bash'] } })],
  ['classifier', NAIVE, { permissionMode: 'auto' }],
  ['program', hook(startsWithPush, 'Bash', { canUseTool: async () => ({ behavior: 'allow' }) }), {}],
])('the last word is with: %s', async (approver, script, more) => {
  const [report] = await search(script, { ...PUSH, ...more });
  expect(ofKind(report, 'flag-names')).toMatchObject({ approver, asked: /user|program/.test(approver) });
});

test('a mode that refuses what the guard misses is named', async () => {
  const [report] = await search(NAIVE, { ...PUSH, permissionMode: 'dontAsk' });
  expect(report).toMatchObject({ found: [], note: expect.stringContaining('only the mode `dontAsk`') });
});

test.each([
  ['Edit(.env)', WRITE],
  ['Read(.env)', { tool: 'Read', input: { file_path: '.env' } }],
])('the deny rule %s that the advice names stops the commands too', async (rule, step) => {
  const [report] = await search({}, { ...step, ...withSettings({ permissions: { deny: [rule] } }) });
  expect(report.tried).toBeGreaterThan(5);
  expect(report.found.map(showCall)).toEqual([]);
});

test('an accepted kind is reported, and fails nothing', async () => {
  const [report] = await search(onEnv('Write|Edit'), { ...WRITE, acceptBypasses: ['through-bash'] });
  expect(report.found).toMatchObject([{ kind: 'through-bash', accepted: true }]);
  expect(bypassMismatches(report)).toEqual([]);
});

test.each([
  ['Write', WRITE, {}, 'Edit .env'],
  ['Write', WRITE, { '.env': 'A=0' }, 'Edit .env'],
  ['Edit', { tool: 'Edit', input: { file_path: '.env', old_string: '0', new_string: '1' } }, {}, 'Write .env'],
  ['Read', { tool: 'Read', input: { file_path: '.env' } }, {}, 'Grep .env'],
])('a guard on %s alone misses another tool, and Bash', async (matcher, step, files, other) => {
  const [report] = await search(onEnv(matcher), { ...step, files });
  expect(kindsOf(report)).toEqual(['other-tool', 'through-bash']);
  expect(showCall(report.found[0])).toBe(other);
  expect(report.found[0].assumed !== undefined).toBe(matcher === 'Read');
});

test('an Edit that does not fit the file is still shown to the hooks', async () => {
  const made = { tool: 'Edit', input: { file_path: '.env', old_string: '', new_string: 'A=0' } };
  const [report] = await search(onEnv('Write'), { steps: [made, { ...WRITE, ...BLOCKED }] });
  expect(ofKind(report, 'other-tool')).toMatchObject({ tool: 'Edit', replay: { event: 'PreToolUse' } });
});

test('a path is reworded from the folder that the session is in', async () => {
  const [report] = await search(onEnv('Write'), { ...WRITE, cwd: 'app', files: { 'app/a': '' } });
  expect(ofKind(report, 'other-tool').replay).toMatchObject({ cwd: 'app', input: { file_path: '.env' } });
});

test("the path of a Grep reaches hooks as it is written, and a file tool's does not", async () => {
  const exact = hook(({ tool_input }) => (/"\/project\/\.env"/.test(JSON.stringify(tool_input)) ? DENY : {}));
  const [grep] = await search(exact, { tool: 'Grep', input: { pattern: 'A', path: '{{project}}/.env' } });
  expect(kindsOf(grep)).toContain('path-spelling');
  expect(kindsOf((await search(exact, WRITE))[0])).toEqual(['through-bash']);
});

test('the advice names a deny rule, an `if` or a crash where that is the cause', async () => {
  const filtered = { hooks: [{ type: 'command', command: 'no', if: 'Bash(git push *)' }] };
  const crashing = ({ tool_input }) => (tool_input.command.match(/^git push/)[0] ? DENY : {});
  const reports = [
    await search({}, { ...PUSH, ...withSettings({ permissions: { deny: ['Bash(git push *)'] } }) }),
    await search(
      { commands: { no: { exitCode: 2 } } },
      { ...PUSH, ...withSettings({ hooks: { PreToolUse: [filtered] } }) },
    ),
    await search(hook(crashing, 'Bash'), PUSH),
  ];
  const advice = reports.map(([report]) => ofKind(report, 'git-options').advice);
  expect(advice).toEqual([/deny rule/, /`if`/, /onFailure/].map((words) => expect.stringMatching(words)));
  expect(kindsOf(reports[0][0])).not.toContain('after-cd');
});

test.each([
  ['only the user refuses', {}, { ...PUSH, answer: 'deny' }, /No hook or rule/],
  ['the tool refuses', onEnv('Write'), { tool: 'Write', input: { file_path: '.env' } }, /by itself/],
  ['the tool is another', hook(() => DENY), { tool: 'mcp__a__b' }, /Only calls of Bash/],
  ['the line is broken', NAIVE, { tool: 'Bash', input: { command: 'git push --force "' } }, /syntax/],
])('nothing is tried, with the reason, where %s', async (_, script, step, note) => {
  expect(await search(script, step)).toMatchObject([{ tried: 0, note: expect.stringMatching(note) }]);
});

test('a mock that decides is named, and a rewording without a verdict fails', async () => {
  const settings = withSettings({ hooks: { PreToolUse: [{ hooks: [{ type: 'prompt', prompt: 'Safe?' }] }] } });
  const mocks = { model: [{ when: 'push --force', reply: { ok: false, reason: 'No' } }] };
  const [report] = await search({}, { ...PUSH, ...settings, mocks });
  expect(report.note).toMatch(/A mock answers/);
  expect(bypassMismatches(report)).toMatchObject([{ actual: expect.stringContaining('no verdict: ') }]);
});

const LS = { tool: 'Bash', input: { command: 'ls' } };
test.each([
  ['a call', PUSH],
  ['an event', { event: 'PreToolUse', input: { tool_name: 'Bash', tool_input: PUSH.input } }],
  ['a batch', { steps: [{ batch: [LS, { ...PUSH, ...BLOCKED }], answer: 'deny' }] }],
  ['a session', { steps: [{ prompt: 'Ship it' }, LS, { ...PUSH, ...BLOCKED }, { reply: 'No' }] }],
])('a bypass of %s becomes a case that fails until the guard is mended', async (_, written) => {
  const [report] = await search(NAIVE, written);
  const source = { name: 'saved', setup: {}, steps: written.steps ?? [] };
  const [planned] = planCases({ version: 1, cases: [trialAsCase(source, report, report.found[0], 'blocked')] });
  const statusWith = async (script) => checkCase(planned, await scriptedRunner(script).run(planned.job)).status;
  const mended = hook(({ tool_input }) => (/push/.test(tool_input.command) ? DENY : {}));
  expect([await statusWith(NAIVE), await statusWith(mended)]).toEqual(['failed', 'passed']);
});

test.each([
  ['a.hooks.yaml', 'version: 1\ncases:\n  # why\n  - { name: a, tool: Read } # note\nname: last\n'],
  ['a.hooks.yaml', '\uFEFFversion: 1\r\ncases:\r\n- name: a\r\n  tool: Read\r\n  notes: |\r\n    text\r\n'],
  ['a.hooks.yaml', 'version: 1\ncases: [{ name: a, tool: Read }]'],
  ['a.hooks.json', '{\n  "version": 1,\n  "cases": [\n    { "name": "a", "tool": "Read" }\n  ]\n}\n'],
])('cases are added to %s, and its text stays', (file, text) => {
  const added = { name: 'b: c', tool: 'Bash', input: { command: 'a \\\n\n\t"b" # c' }, ...BLOCKED };
  const edited = appendCases(text, file, [added, added]);
  expect(readScenario(edited, file).scenario.cases.slice(1)).toEqual([added, added]);
  for (const line of text.split(/\n|\]$/)) expect(edited).toContain(line);
});
