import { expect } from '@playwright/test';
import { seriousViolations } from './axe';
import { callbackSnapshot, LIST_FILES, NO_EDITOR, test } from './playground-page';

const region = (page, name) => page.getByRole('region', { name });

const STOP_GATE = `const gate = async (input) => (input.stop_hook_active ? {} : { decision: "block", reason: "Run the tests." });
const notify = async () => ({});
export const hooks = { Stop: [{ hooks: [gate] }], Notification: [{ hooks: [notify] }] };`;

test('an example is a strip of verdicts, and each step opens with its files and transcript', async ({
  playground,
  page,
}) => {
  await playground.goto('examples/test-first/');
  await expect(playground.steps).toHaveText([
    /Prompt/,
    /Write.*sum\.js.*Blocked/,
    /sum\.test\.js.*Runs.*1 file changed/,
    /npm test.*the tool fails/,
    /sum\.js.*Runs/,
    /npm test/,
    /Reply/,
  ]);
  await expect(playground.verdict).toContainText(/Blocked.*see it fail/);
  await expect(region(page, 'Files changed')).toBeHidden();
  await expect(region(page, 'The transcript so far')).not.toContainText('sum.test.js');

  await playground.steps.nth(4).click();
  await expect(playground.verdict).toContainText('Runs');
  await expect(region(page, 'Files changed')).toContainText(/src\/sum\.js is new.*a \+ b/);
  await expect(region(page, 'The transcript so far')).toContainText(
    /Add a sum function.*sum\.test\.js.*Cannot find module/,
  );
  await playground.button('As hooks read it').click();
  await expect(region(page, 'The transcript so far')).toContainText('"parentUuid"');
  await expect(playground.button(/^Example:/)).toBeVisible();

  for (const [colorScheme, width] of [
    ['light', 1440],
    ['dark', 390],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 844 });
    await expect(playground.verdict).toBeVisible();
    expect(await seriousViolations(page)).toEqual([]);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

  await playground.goto('?example=format-after-edit');
  await playground.steps.nth(2).click();
  await expect(region(page, 'Files changed')).toContainText(/Hooks then changed config\.json.*"port": 3000/);
});

test('one click makes a whole turn, which the keyboard edits, and a link, a draft and a test keep', async ({
  playground,
  page,
}) => {
  await playground.run(callbackSnapshot(STOP_GATE));
  await expect(playground.verdict).toContainText('Runs');
  await expect(region(page, 'Session')).toBeHidden();
  await playground.button('Whole turn').click();
  await expect(playground.steps).toHaveText([/Prompt/, /Bash ls/, /Write/, /Reply.*gate/]);
  await expect(region(page, 'Session')).toContainText('No step started notify on Notification');
  await playground.button('Whole turn').click();
  await expect(page.getByRole('note')).toContainText('a whole turn already');
  await playground.button('Add its next reply').click();
  await expect(playground.steps).toHaveCount(5);
  await expect(region(page, 'Session')).not.toContainText('not over');
  await playground.openTab('Console');
  await playground.button('Edit step 5').click();
  await expect(page.getByLabel('Claude replies')).toBeFocused();
  await page.getByLabel('Claude replies').fill('They pass.');
  await expect(playground.verdict).toContainText('They pass.');

  await playground.steps.last().focus();
  for (const number of [4, 3]) {
    await page.keyboard.press('ArrowLeft');
    await expect(playground.steps.nth(number - 1)).toBeFocused();
  }
  await page.keyboard.press('Shift+ArrowLeft');
  await expect(playground.steps).toHaveText([/Prompt/, /Write/, /Bash ls/, /Reply/, /They pass/]);
  await expect(playground.steps.nth(1)).toBeFocused();
  await page.keyboard.press('Delete');
  await expect(playground.steps).toHaveCount(4);
  await playground.button('Undo').click();

  await playground.steps.last().click();
  await playground.addStep('Tool call');
  await expect(playground.verdict).toContainText('Not reached');
  await playground.button('Save as test').click();
  await expect(playground.dialog).toContainText('Step 6 is not reached');
  await playground.button('Close').click();
  await playground.button('Remove step 6').click();
  await playground.button('Save as test').click();
  await playground.button('Save').click();
  await expect(page.getByRole('tab', { name: 'Tests 1/1' })).toBeVisible();

  await playground.reload();
  await playground.steps.nth(3).click();
  await page.goto(await playground.share());
  await expect(playground.steps).toHaveText(Array(5).fill(/Not run yet/));
  await playground.button('Run this code').click();
  await expect(playground.verdict).toContainText(/gate/);

  await playground.replaceText(STOP_GATE.replace('input.stop_hook_active', 'false'));
  await playground.openTab('Tests');
  await expect(playground.panels).toContainText('Step 5: Expected outcome proceeded, but got blocked');
});

test('canUseTool has a phase, and each call of a batch its verdict', async ({ playground, page }) => {
  const source = `export const options = { canUseTool: async (tool, input) => {
  console.log("asked about " + tool);
  return tool === "Write" ? { behavior: "allow", updatedInput: { ...input, content: "rewritten" } } : { behavior: "deny", message: "Only writes." };
} };`;
  await playground.run(callbackSnapshot(source, { tool: 'Bash', input: { command: 'npm publish' } }));
  await expect(playground.verdict).toContainText(/Blocked.*canUseTool/);
  await expect(region(page, 'canUseTool')).toContainText(/Only writes\..*asked about Bash/s);

  await playground.pick('Event', 'Batch');
  await playground.replaceText(
    '[{ "tool": "Bash", "input": { "command": "npm publish" } }, { "tol": "Write" }]',
    'Payload',
  );
  await expect(playground.alert('The last valid calls are used')).toBeVisible();
  const calls = [
    { tool: 'Bash', input: { command: 'npm publish' } },
    { tool: 'Write', input: { file_path: 'a.md', content: 'mine' } },
  ];
  await playground.replaceText(JSON.stringify(calls), 'Payload');
  await expect(playground.result).toContainText(/Bash npm publish\s*Blocked.*Write a\.md\s*Runs/);
  await page.getByRole('list', { name: 'Phases of call 2' }).getByRole('button', { name: 'canUseTool' }).click();
  await expect(region(page, 'canUseTool')).toContainText('It rewrote the input');
  await expect(region(page, 'Files changed')).toContainText('rewritten');
});

test('the surface changes the verdict, and a verdict says what it assumes', NO_EDITOR, async ({ playground }) => {
  const defer = JSON.stringify({ hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'defer' } });
  const settings = { hooks: { PreToolUse: [{ hooks: [{ type: 'command', command: `echo '${defer}'` }] }] } };
  await playground.run({
    scenario: { version: 1, files: { '.claude/settings.json': settings }, cases: [] },
    step: LIST_FILES,
  });
  await expect(playground.verdict).toContainText('Deferred');
  await playground.choose('Runs in: SDK', /^Terminal/);
  await expect(playground.verdict).toContainText(/in the terminal.*Runs/);

  await playground.run(
    callbackSnapshot('export const options = { sandbox: { enabled: true } };', {
      tool: 'Bash',
      input: { command: 'npm test' },
    }),
  );
  await expect(playground.verdict).toContainText(/Assumed:.*sandbox.*hooklab test --real/s);
});
