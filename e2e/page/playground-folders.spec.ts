import { resolve } from 'node:path';
import { expect } from '@playwright/test';
import { test } from './playground-page';

async function openAndRemove(playground, name) {
  await playground.openFromDisk('Folder', resolve('e2e/fixtures/folders', name));
  await expect(playground.button(new RegExp(`^Draft: ${name}\\.`))).toBeVisible();
  await playground.replaceText('{ "command": "rm -rf build" }', 'Payload');
}

test('what the page cannot know of a folder, the visitor can tell it', async ({ playground }) => {
  await playground.goto();
  await openAndRemove(playground, 'not-executable');
  await expect(playground.verdict).toContainText(/Blocked.*cannot see file modes/s);
  await playground.openTab('.claude/hooks/guard.sh');
  await playground.choose('File actions', 'Mark as not executable');
  await expect(playground.verdict).toContainText('Runs');
  await expect(playground.verdict).not.toContainText('file modes');

  await openAndRemove(playground, 'broken-scenario');
  await expect(playground.alert(/a\.hooks\.yaml, line 5/)).toBeVisible();
  await expect(playground.verdict).toContainText('Blocked');

  await openAndRemove(playground, 'list-elsewhere');
  await expect(playground.verdict).toContainText('No verdict');
  await playground.button('Read config/denied.txt').click();
  await expect(playground.verdict).toContainText(/rm -rf build.*Blocked/s);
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
