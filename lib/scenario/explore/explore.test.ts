import { describe, expect, test } from 'vitest';
import { scriptedRunner } from '@/e2e/scripted-host';
import { findFaults } from './faults';
import { searchObstacle } from './obstacle';
import { ordersOf } from './orders';
import { findRaces } from './races';

const BASH = { tool: 'Bash', input: { command: 'touch a' } };
const pre = (fields) => () => ({ hookSpecificOutput: { hookEventName: 'PreToolUse', ...fields } });
const rewrite = (command) => pre({ permissionDecision: 'allow', updatedInput: { command } });
const callbacks = (hooks, event = 'PreToolUse') => ({ options: () => ({ hooks: { [event]: [{ hooks }] } }) });

async function explore(find, script, { step = BASH, files = {} } = {}) {
  const runner = scriptedRunner(script);
  const job = { project: { files }, steps: [step] };
  return find(job, await runner.run(job), runner);
}

describe('races', () => {
  test('two rewrites race, and each order replays', async () => {
    const script = callbacks([rewrite('touch b'), rewrite('touch c')]);
    const [{ conflict, coverage, tried }] = await explore(findRaces, script);
    expect([conflict.differs, coverage, tried]).toEqual([['input'], 'all', 2]);
    const replay = ({ inject }) => scriptedRunner(script).run({ project: { files: {} }, steps: [{ ...BASH, inject }] });
    const traces = await Promise.all(conflict.orders.map(replay));
    expect(traces.map(({ steps }) => steps[0].toolInput.command)).toEqual(['touch c', 'touch b']);
  });

  test.each([
    ['a rewrite beside a silent hook', [rewrite('touch b'), () => ({})]],
    ['two equal rewrites', [rewrite('touch b'), rewrite('touch b')]],
    [
      'two rewrites of a call that is denied',
      [rewrite('touch b'), rewrite('touch c'), pre({ permissionDecision: 'deny' })],
    ],
    ['two contexts', [pre({ additionalContext: 'a' }), pre({ additionalContext: 'b' })]],
  ])('%s is no race', async (_, hooks) => {
    const reports = await explore(findRaces, callbacks(hooks));
    expect(reports.filter(({ conflict }) => conflict)).toEqual([]);
  });

  test('an allow and a deny race on PermissionRequest', async () => {
    const decide = (behavior) => () => ({
      hookSpecificOutput: { hookEventName: 'PermissionRequest', decision: { behavior } },
    });
    const [{ conflict }] = await explore(findRaces, callbacks([decide('allow'), decide('deny')], 'PermissionRequest'));
    expect(conflict.differs).toContain('outcome');
  });

  test("a halt races with a sibling's timeout", async () => {
    const options = (sleep) => ({
      hooks: { PostToolUse: [{ hooks: [() => ({ continue: false })] }, { timeout: 1, hooks: [() => sleep(2000)] }] },
    });
    const [{ conflict }] = await explore(findRaces, { options });
    expect(conflict.differs).toEqual(['halted']);
  });

  test('six hooks are tried in all orders, and seven in a sample that still finds the race', async () => {
    const contexts = (count) => Array.from({ length: count }, () => pre({ additionalContext: 'a' }));
    expect(await explore(findRaces, callbacks(contexts(6)))).toMatchObject([{ coverage: 'all', tried: 720 }]);
    const [report] = await explore(findRaces, callbacks([...contexts(5), rewrite('touch b'), rewrite('touch c')]));
    expect(report).toMatchObject({ coverage: 'sample', tried: 720, conflict: { differs: ['input'] } });
  });

  test('the sample is the same each time, and holds no order twice', () => {
    const items = [...'abcdefgh'];
    expect(ordersOf(items)).toEqual(ordersOf(items));
    expect(new Set(ordersOf(items).map(String)).size).toBe(720);
  });
});

describe('faults', () => {
  test('a guard that a second one covers still fails open, and the cover is named', async () => {
    const first = () => pre({ permissionDecision: 'deny' })();
    const second = () => first();
    const reports = await explore(findFaults, callbacks([first, second]));
    const { results } = reports.find(({ hook }) => hook.name === 'first');
    expect(results.map(({ fault, fails, coveredBy }) => [fault, fails, coveredBy])).toEqual([
      ['timeout', 'closed', undefined],
      ['crash', 'open', 'second'],
      ['garbage', 'open', 'second'],
    ]);
  });

  test('a guard in a batch is judged by the call that it stops', async () => {
    const guard = ({ tool_input }) => (tool_input.command === 'touch a' ? pre({ permissionDecision: 'deny' })() : {});
    const step = { batch: [{ tool: 'Bash', input: { command: 'ls' } }, BASH] };
    const [{ results }, ...others] = await explore(findFaults, callbacks([guard]), { step });
    expect(others).toEqual([]);
    expect(results.map(({ fault, fails }) => `${fault} ${fails}`)).toEqual([
      'timeout closed',
      'crash open',
      'garbage open',
    ]);
  });

  const summary = ({ results }) =>
    Object.fromEntries(results.map(({ fault, fails, remedy }) => [fault, remedy ? `${fails}, mendable` : fails]));
  const guard = (event, fields) => ({
    files: {
      '.claude/settings.json': JSON.stringify({
        hooks: { [event]: [{ hooks: [{ type: 'command', command: 'guard', ...fields }] }] },
      }),
    },
  });
  const blocks = { commands: { guard: { exitCode: 2 } } };

  test('a command guard fails open on every fault, and onFailure closes each', async () => {
    const [open] = await explore(findFaults, blocks, guard('PreToolUse'));
    expect(Object.values(summary(open))).toEqual(Array(4).fill('open, mendable'));
    const [closed] = await explore(findFaults, blocks, guard('PreToolUse', { onFailure: 'block' }));
    expect(Object.values(summary(closed))).toEqual(Array(4).fill('closed'));
  });

  test('a callback fails closed on a timeout only', async () => {
    const [report] = await explore(findFaults, callbacks([pre({ permissionDecision: 'deny' })]));
    expect(summary(report)).toEqual({ timeout: 'closed', crash: 'open, mendable', garbage: 'open, mendable' });
  });

  test('nothing closes a Stop gate', async () => {
    const [report] = await explore(findFaults, blocks, { ...guard('Stop'), step: { event: 'Stop' } });
    expect(Object.values(summary(report))).toEqual(Array(4).fill('open'));
  });

  test('a lost rewrite is an open failure, and a silent hook is not tried', async () => {
    const reports = await explore(findFaults, callbacks([rewrite('touch b'), () => ({})]));
    expect(reports.map(summary)).toMatchObject([{ crash: 'open, mendable' }]);
  });
});

describe('what cannot be told', () => {
  const commands = { lost: { unsupported: 'It needs `git`.' }, guard: { exitCode: 2 } };
  const files = (event, command) => ({
    '.claude/settings.json': JSON.stringify({
      hooks: { [event]: [{ hooks: [{ type: 'command', command, timeout: 5 }] }] },
    }),
  });
  const obstacleAt = async (script, project, steps) =>
    searchObstacle(await scriptedRunner(script).run({ project: { files: project }, steps }), steps.length - 1);

  test('two racing hooks beside one that cannot run', async () => {
    const script = { ...callbacks([rewrite('touch b'), rewrite('touch c')]), commands };
    expect(await obstacleAt(script, files('PreToolUse', 'lost'), [BASH])).toEqual({
      why: expect.stringContaining('`lost`'),
    });
  });

  test.each([
    ['a fault', [{ ...BASH, inject: [{ hook: 'guard', fault: 'crash' }] }], true],
    ['a bar dragged past its deadline', [{ ...BASH, inject: [{ hook: 'guard', durationMs: 6000 }] }], true],
    ['a fault in an earlier step', [{ ...BASH, inject: [{ hook: 'guard', fault: 'crash' }] }, BASH], true],
    ['a replayed order', [{ ...BASH, inject: [{ hook: 'guard', durationMs: 10 }] }], undefined],
  ])('with %s', async (_, steps, isInjected) => {
    expect((await obstacleAt({ commands }, files('PreToolUse', 'guard'), steps))?.isInjected).toBe(isInjected);
  });

  test('an order or a fault that leads to a hook that cannot run', async () => {
    const decide = (behavior) => () => ({
      hookSpecificOutput: { hookEventName: 'PermissionRequest', decision: { behavior } },
    });
    const racing = { ...callbacks([decide('deny'), decide('allow')], 'PermissionRequest'), commands };
    await expect(explore(findRaces, racing, { files: files('PostToolUse', 'lost') })).rejects.toThrow(
      /finishes first, `lost`/,
    );
    const allowing = { ...callbacks([pre({ permissionDecision: 'allow' })]), commands };
    await expect(explore(findFaults, allowing, { files: files('PermissionRequest', 'lost') })).rejects.toThrow(
      /fails, `lost`/,
    );
  });
});
