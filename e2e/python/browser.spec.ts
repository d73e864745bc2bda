import { expect } from '@playwright/test';
import { test } from '../page/sandbox-harness';
import { BEHAVIOURS, ENDINGS, hooksJob, pythonJob, summary, withMatchers } from './behaviours';

test('Python callbacks behave as in the CLI', async ({ sandbox }) => {
  for (const [name, [job, expected]] of Object.entries(BEHAVIOURS)) {
    expect.soft(summary(await sandbox.run(job)), name).toMatchObject(withMatchers(expected, expect));
  }
});

test('what the browser lacks ends the case, even where it is caught', async ({ sandbox }) => {
  for (const need of ['import requests', 'import subprocess; subprocess.run(["ls"])', 'import js']) {
    const { error } = summary(await sandbox.run(pythonJob(`try: ${need}\nexcept BaseException: pass`)));
    expect(error).toMatch(/^load at 2: .*browser lacks/);
  }
});

test('a clean-up that runs early is named', async ({ sandbox }) => {
  const program =
    'async def main():\n    async for message in query(prompt=""): pass\nwith open("log", "w"):\n    asyncio.run(main())';
  expect(summary(await sandbox.run(pythonJob(program))).assumed).toContain('agent.py:4');
});

test('a Python command hook runs beside Python callbacks', async ({ sandbox }) => {
  const hooks = { PreToolUse: [{ hooks: [{ type: 'command', command: 'python3 -c "raise SystemExit(2)"' }] }] };
  const files = { '.claude/settings.json': JSON.stringify({ hooks }) };
  const trace = await sandbox.run(hooksJob(['await asyncio.sleep(1)\nprint("alive")'], { files }));
  expect(summary(trace)).toMatchObject({ outcome: 'blocked', logs: [[], ['4: alive']] });
});

// Last, since the next job would have to start Python again.
test('a callback that ends the program ends the case', async ({ sandbox }) => {
  const [job, expected] = ENDINGS['sys.exit in a callback'];
  expect(summary(await sandbox.run(job))).toMatchObject(withMatchers(expected, expect));
});
