// What the emulation does is tested under Node, in e2e/emulation. These tests need the browser.
import { expect } from '@playwright/test';
import { commandJob } from './emulation-jobs';
import { test } from './sandbox-harness';
import { runsOf } from './sandbox-jobs';

test('each part is loaded when first needed, with progress', async ({ sandbox }) => {
  const labelsFor = (command) =>
    sandbox.page.evaluate(async (job) => {
      const labels = new Set();
      await sandboxRunner.run(job, { onProgress: ({ label }) => labels.add(label) });
      return [...labels];
    }, commandJob(command));
  // An endless loop costs the worker, and with it all that was loaded.
  expect((await sandbox.run(commandJob('while true; do :; done'))).error.kind).toBe('runaway');
  expect((await labelsFor('echo a')).join()).not.toMatch(/jq|Python|utilities/);
  expect(await labelsFor('jq .')).toContain('Starting jq');
  expect(await labelsFor('jq .')).toEqual([]);
});

test('the parts run where there is no network and no origin', async ({ sandbox }) => {
  const command = `jq -r .tool_name | tr a-z A-Z | sha1sum | cut -c1-8
    node -e 'console.log(require("path").extname("a.ts"))'
    python3 -c 'import sys; print(6 * 7); sys.exit(2)'`;
  const [{ reply }] = runsOf(await sandbox.run(commandJob(command)));
  expect(reply).toEqual({ kind: 'exited', exitCode: 2, stdout: 'bdac88d9\n.ts\n42\n', stderr: '', emulated: true });
});
