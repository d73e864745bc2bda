import { expect } from '@playwright/test';
import { callbackSnapshot, denying, test } from './playground-page';

test.use({ editorParts: 'all' });

test('the editor completes and checks SDK types and settings', async ({ playground, page }) => {
  await playground.goto();
  await expect(playground.editor).toContainText(/deny\s·\s0\sms/);
  await playground.replaceText(`import { readFileSync } from "node:fs";
import { type PreToolUseHookInput } from "@anthropic-ai/claude-agent-sdk";
const text: string = await Promise.resolve(readFileSync(process.cwd() + "/hooks.ts", "utf8"));
const wrong: PreToolUseHookInput["hook_event_name"] = "Stop";
const name = (input: PreToolUseHookInput) => input`);
  await page.keyboard.type('.tool_');
  await expect(page.getByRole('listbox', { name: 'Suggest' })).toContainText('tool_use_id');
  await page.keyboard.press('Enter');
  await expect(playground.editor.locator('.squiggly-error')).toHaveCount(1);
  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.press('F8');
  await expect(playground.editor).toContainText(`Type '"Stop"' is not assignable`);

  await playground.replaceText('\nlet later: ');
  await page.keyboard.type('PostCompactHookIn');
  await expect(page.getByRole('listbox', { name: 'Suggest' })).toContainText('PostCompactHookInput');
  await page.keyboard.press('Enter');
  await expect(playground.editor).toContainText(/import\stype\s\{\sPostCompactHookInput\s\}/);

  await playground.button('Add a file').click();
  await playground.button('.claude/settings.json').click();
  await expect(playground.dialog).toBeHidden();
  await playground.replaceText('{ "hooks": { "PreCom');
  await page.keyboard.press('Control+Space');
  await expect(page.getByRole('listbox', { name: 'Suggest' })).toContainText('PreCompact');
});

test('files can be added, imported, renamed and deleted', async ({ playground, page }) => {
  const path = page.getByRole('textbox', { name: 'Path' });
  await playground.run(callbackSnapshot('export { hooks } from "./lib/my policy";'));
  await expect(playground.verdict).toContainText('did not load');

  await playground.button('Add a file').click();
  await path.fill('../policy.ts');
  await path.press('Enter');
  await expect(playground.alert('inside the project')).toBeVisible();
  await path.fill('lib/my policy.ts');
  await path.press('Enter');
  await playground.editToDeny('from the policy');

  await playground.openTab('hooks.ts');
  await playground.choose('File actions', 'Rename');
  await path.fill('main.ts');
  await path.press('Enter');
  await expect(page.getByRole('tablist', { name: 'Files' }).getByRole('tab')).toHaveText(['main.ts', 'my policy.ts']);
  await expect(playground.verdict).toContainText('from the policy');

  await playground.choose('File actions', 'Delete');
  await playground.button('Delete').click();
  await expect(playground.verdict).toContainText('Runs');
});

test('a lone callback is registered with one click', async ({ playground }) => {
  await playground.run(callbackSnapshot(denying('all alone').replace(/export.*/, '')));
  await playground.button('Register guard').click();
  await expect(playground.verdict).toContainText('all alone');
});

test('a diagnosis is marked, mended, undone and silenced', async ({ playground, page }) => {
  await playground.run(callbackSnapshot(denying('mended').replace('[{ hooks', '[{ matcher: "bash", hooks')));
  await playground.openTab('Problems');
  await playground.panels.getByRole('button', { name: 'hooks.ts:2' }).click();
  await expect(playground.editor.locator('.squiggly-error').first()).toBeVisible();
  await playground.focusEditor();
  await expect(playground.editor.getByRole('listbox', { name: /Quick Fix Available/ })).toBeVisible();
  await page.keyboard.press('ControlOrMeta+.');
  await expect(page.getByRole('option', { name: /Bash/ })).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(playground.verdict).toContainText('mended');

  await page.keyboard.press('ControlOrMeta+Z');
  await playground.button('Silence matcher-case').click();
  await expect(playground.dialog).toContainText('// hooklab-ignore matcher-case');
  await playground.button('Silence it in the whole scenario').click();
  await expect(playground.panels).toContainText('No problems were found');
  await playground.button('Show them again').click();
  await playground.panels.getByRole('button', { name: /^Fix/ }).click();
  await expect(playground.verdict).toContainText('mended');

  await playground.focusEditor();
  await page.keyboard.press('ControlOrMeta+Z');
  await playground.panels.getByRole('link', { name: 'See an example' }).click();
  await expect(playground.button('Back to my draft')).toBeVisible();
  await expect(playground.panels).toContainText('matcher-case');
});

test('the keyboard gets through the editor and out of it, and resizes the panes', async ({ playground, page }) => {
  const code = page.getByRole('textbox', { name: 'Code', exact: true });
  await playground.goto();
  await code.waitFor();
  await playground.button('File actions').focus();
  await page.keyboard.press('Tab');
  await expect(code).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Tab');
  await expect(code).toBeFocused();
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');

  const separator = page.getByRole('separator', { name: 'Resize the editor and the panels' });
  await expect(separator).toBeFocused();
  const before = await separator.getAttribute('aria-valuenow');
  await page.keyboard.press('ArrowUp');
  await expect(separator).not.toHaveAttribute('aria-valuenow', String(before));
});
