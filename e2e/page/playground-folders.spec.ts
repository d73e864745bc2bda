import { resolve } from 'node:path';
import { expect } from '@playwright/test';
import { test } from './playground-page';

const BLOCKED = /Blocked/;
const MODE_ASSUMED = /cannot see file modes/;

// What the CLI says of `rm -rf build` in each folder, or why the page cannot.
const VERDICTS = {
  'absolute-path': /Unknown.*\/Users\/someone/s,
  'broken-scenario': BLOCKED,
  'no-extension': BLOCKED,
  'no-shebang': MODE_ASSUMED,
  'not-executable': MODE_ASSUMED,
  'other-settings-at-top': BLOCKED,
  personal: BLOCKED,
  'personal-python': BLOCKED,
  'plugin-and-project': BLOCKED,
  'react-hooks-at-top': BLOCKED,
  'reads-a-list': BLOCKED,
  'sources-a-sibling': BLOCKED,
  'type-module': /Runs/,
};

test('a folder gives the verdict of the CLI, or says why it cannot', async ({ playground }) => {
  test.slow();
  await playground.goto();
  for (const [name, verdict] of Object.entries(VERDICTS)) {
    await playground.openFromDisk('Folder', resolve('e2e/fixtures/folders', name));
    await expect(playground.button(new RegExp(`^Draft: ${name}\\.`))).toBeVisible();
    if (name === 'broken-scenario') await expect(playground.alert(/a\.hooks\.yaml, line 5/)).toBeVisible();
    await playground.replaceText('{ "command": "rm -rf build" }', 'Payload');
    await expect(playground.verdict, name).toContainText('rm -rf build');
    await expect.soft(playground.verdict, name).toContainText(verdict);
  }
});

test('a scenario keeps the cases that have a set-up of their own, and the folder outlasts a reload', async ({
  playground,
}) => {
  await playground.goto();
  await playground.editToDeny('an older draft');
  await playground.openFromDisk('Folder', resolve('e2e/fixtures/folders/case-with-own-env'));
  await expect(playground.result).toContainText('the test “a1”, with its own env');
  await playground.reload();
  await playground.openTab('Tests');
  await expect(playground.panels).toContainText('1 of 2 tests failed');
});
