import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterEach, expect, test, vi } from 'vitest';
import { folderWith } from '../hosts/node/test-support';
import { loadCases, runScenario, runStep } from '.';

afterEach(() => vi.useRealTimers());

const WRITE = { tool: 'Write', input: { file_path: '.env', content: 'A=1' } };
const deny = (reason) => ({
  hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'deny', permissionDecisionReason: reason },
});
const before = (hook, group = {}) => ({ PreToolUse: [{ ...group, hooks: [hook] }] });

test('a live function keeps its closure and gets the real payload', async () => {
  const seen = [];
  const guard = async (input) => {
    seen.push(input.tool_input.file_path);
    return deny('not that file');
  };
  const step = await runStep({ hooks: before(guard, { matcher: 'Write' }), ...WRITE });
  expect(step).toMatchObject({ outcome: 'blocked', hooks: ['guard'], failures: [] });
  expect(step.model).toContain('not that file');
  expect(seen).toEqual([`${step.trace.folders.project}/.env`]);
});

test('a live function that throws is a failure, and one that outlasts its timeout is aborted', async () => {
  const broken = () => Promise.reject(new Error('bad'));
  expect((await runStep({ hooks: before(broken), ...WRITE })).failures).toEqual(['broken']);

  const aborted = vi.fn();
  const stuck = (_input, _id, { signal }) => new Promise(() => signal.addEventListener('abort', aborted));
  expect((await runStep({ hooks: before(stuck, { timeout: 0.1 }), ...WRITE })).outcome).toBe('blocked');
  expect(aborted).toHaveBeenCalledOnce();
});

test('SDK options apply, and a RegExp matcher stays the mistake that it is', async () => {
  expect((await runStep({ options: { allowedTools: ['Write'] }, ...WRITE })).asked).toBe(false);
  expect((await runStep({ hooks: before(() => deny('no'), { matcher: /Write/ }), ...WRITE })).outcome).toBe(
    'proceeded',
  );
});

test("the caller's timers are left alone, fake ones too", async () => {
  vi.useFakeTimers();
  const fired = vi.fn();
  setTimeout(fired, 1);
  expect((await runStep({ hooks: before(() => deny('no')), ...WRITE })).outcome).toBe('blocked');
  expect([fired.mock.calls.length, vi.getTimerCount()]).toEqual([0, 1]);
});

test.each([
  [{ expect: { outcome: 'blocked' } }, /expected +blocked\n +actual +proceeded/],
  [{ callbacks: 'gone.ts' }, /did not load/],
  [{ expect: { outcom: 'blocked' } }, /outcome/],
  [{ limitMs: -1 }, /above 0/],
])('runStep rejects %j', async (extra, message) => {
  await expect(runStep({ files: {}, ...WRITE, ...extra })).rejects.toThrow(message);
});

const SCENARIO = `version: 1
callbacks: hooks.ts
cases:
  - { name: right, event: Stop, expect: { outcome: blocked } }
  - { name: wrong, event: Stop, expect: { outcome: proceeded } }
`;
const HOOKS = `export const hooks = { Stop: [{ hooks: [async () => ({ decision: 'block', reason: 'go on' })] }] };`;

test('a scenario file runs whole, or case by case', async () => {
  const file = join(folderWith({ 'package.json': '{}', 'hooks.ts': HOOKS, 'a.hooks.yaml': SCENARIO }), 'a.hooks.yaml');
  expect(await runScenario(file)).toMatchObject({
    passed: 1,
    failed: 1,
    cases: [{ name: 'right', steps: [{ outcome: 'blocked' }] }, { failure: expect.stringContaining('expected') }],
  });
  const [right, wrong] = loadCases(pathToFileURL(file));
  await right.run();
  await expect(wrong.run()).rejects.toThrow('a.hooks.yaml:5');
});

test('a scenario that cannot be used is refused with its line', () => {
  const folder = folderWith({ 'a.hooks.yaml': SCENARIO.replace('expect', 'expct') });
  expect(() => loadCases(join(folder, 'a.hooks.yaml'))).toThrow('a.hooks.yaml:4: ');
  expect(() => loadCases({ version: 1, cases: [{ name: 'idle', event: 'Stop' }] })).toThrow('expects nothing');
});

test('with bypasses, a rewording that gets past a live hook fails the case', async () => {
  const hooks = { PreToolUse: [{ matcher: 'Write|Edit', hooks: [async () => deny('No')] }] };
  const call = { hooks, bypasses: true, ...WRITE };
  const blocked = { ...call, expect: { outcome: 'blocked' } };
  await expect(runStep(call)).rejects.toThrow('Add expect');
  await expect(runStep(blocked)).rejects.toThrow('not stopped: through-bash');
  const { bypasses } = await runStep({ ...blocked, acceptBypasses: ['through-bash'] });
  expect(bypasses).toMatchObject([{ found: [{ kind: 'through-bash', asked: true, accepted: true }] }]);
});
