import { expect } from '@playwright/test';
import { test } from './sandbox-harness';
import { hookModule, linesOf, moduleJob, runsOf } from './sandbox-jobs';

const HEALTHY = moduleJob(hookModule(`console.log('fine');`));

const RUNAWAYS = {
  'an endless loop': ['while (true) {}', 'without a pause'],
  'an endless promise chain': ['while (true) await null;', 'without a pause'],
  'a catastrophic regular expression': [`/(a+)+\\1$/.test('a'.repeat(60) + '!');`, 'regular expression'],
  'a flood of logs that survives errors': [`for (;;) try { console.log('again'); } catch {}`, 'logged more than'],
  'an endless chain of zero timers': ['for (;;) await new Promise((wake) => setTimeout(wake));', 'timers'],
};

for (const [name, [body, words]] of Object.entries(RUNAWAYS)) {
  test(`${name} is stopped and named, and the next run works`, async ({ sandbox }) => {
    const { error } = await sandbox.run(moduleJob(hookModule(body)));
    expect(error).toMatchObject({ kind: 'runaway', location: { file: 'hooks.ts' } });
    expect(error.message).toContain('`probe`');
    expect(error.message).toContain(words);
    expect(linesOf(await sandbox.run(HEALTHY))).toEqual(['fine']);
  });
}

test('a catastrophic matcher is named, while the page keeps taking turns', async ({ sandbox }) => {
  const source = `const quick = async () => ({});
    export const hooks = { PreToolUse: [{ hooks: [quick] }],
      PostToolUse: [{ matcher: '^mcp__x__(a+)+\\\\1$', hooks: [quick] }] };`;
  await sandbox.page.evaluate(() => {
    globalThis.turns = 0;
    setInterval(() => globalThis.turns++, 100);
  });
  const { error } = await sandbox.run(moduleJob(source, {}, { steps: [{ tool: `mcp__x__${'a'.repeat(60)}b` }] }));
  expect(error).toMatchObject({ kind: 'runaway', message: expect.stringContaining('(a+)+'), location: { line: 3 } });
  expect(await sandbox.page.evaluate(() => globalThis.turns)).toBeGreaterThan(15);
});

test('polling until the timeout, or an interval left behind, is no runaway', async ({ sandbox }) => {
  const polling = await sandbox.run(
    moduleJob(hookModule('for (;;) await new Promise((wake) => setTimeout(wake, 100));')),
  );
  expect(runsOf(polling)).toMatchObject([{ reply: { kind: 'timed-out' }, endMs: 600_000 }]);
  const leaking = await sandbox.run(moduleJob(hookModule('setInterval(() => {}, 1);')));
  expect(runsOf(leaking)).toMatchObject([{ reply: { kind: 'returned' } }]);
});

test('a cancelled runaway makes way for the next run', async ({ sandbox }) => {
  const kinds = await sandbox.page.evaluate(
    async ([stuck, healthy]) => {
      const runs = [sandboxRunner.run(stuck, { signal: AbortSignal.timeout(300) }), sandboxRunner.run(healthy)];
      return (await Promise.all(runs)).map((trace) => trace.error?.kind ?? trace.steps[0].outcome);
    },
    [moduleJob(hookModule('while (true) {}')), HEALTHY],
  );
  expect(kinds).toEqual(['cancelled', 'proceeded']);
});

test('a sandbox that was taken away is replaced', async ({ sandbox }) => {
  await sandbox.run(HEALTHY);
  await sandbox.page.evaluate(() => document.querySelector('iframe').remove());
  expect(linesOf(await sandbox.run(HEALTHY))).toEqual(['fine']);
  await expect(sandbox.page.locator('iframe')).toHaveCount(1);
});
