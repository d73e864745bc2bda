import { expect } from '@playwright/test';
import { LESSONS } from '@/app/learn/_lessons';
import { solvedFiles } from '@/app/learn/_lessons/lesson';
import { callbackSnapshot, denying, LIST_FILES, NO_EDITOR, test } from './playground-page';

const ECHO_PROMPT = `const echo = async (input) => ({ decision: "block", reason: "heard " + input.prompt });
export const hooks = { UserPromptSubmit: [{ hooks: [echo] }] };`;

test('each event keeps its edit, the grid uses it, and a variant keeps the options', async ({ playground, page }) => {
  await playground.run(callbackSnapshot(ECHO_PROMPT, { event: 'UserPromptSubmit' }));
  await playground.replaceText('{ "prompt": "my own words" }', 'Payload');
  await playground.pick('Event', 'Stop');
  await playground.openTab('Run all events');
  await expect(page.getByRole('status', { name: 'All events' })).toContainText('Hooks ran in');
  await playground.result.getByRole('button', { name: /^UserPromptSubmit/ }).press('Enter');
  await expect(playground.verdict).toContainText('heard my own words');
  await expect(playground.result).toBeFocused();
  await playground.button('Back to my event').click();
  await expect(playground.verdict).toContainText('On Stop');
  await playground.pick('Event', 'UserPromptSubmit');
  await expect(playground.verdict).toContainText('heard my own words');

  await playground.pick('Event', 'Tool call');
  await playground.button(/^Options/).click();
  await page.getByLabel('If asked, the user').selectOption('Denies it');
  await page.keyboard.press('Escape');
  await playground.pick('Variant', 'Write a source file');
  await expect(playground.verdict).toContainText(/Write src.*Blocked/);

  await playground.replaceText('{ "file_path": "mine.txt", "content": "" }', 'Payload');
  for (const variant of ['Write .env', 'Write a source file', 'Your payload'])
    await playground.pick('Variant', variant);
  await expect(playground.verdict).toContainText(/Write mine\.txt.*Blocked/);

  await playground.openTab('Tests');
  await playground.button('Edit as YAML').click();
  await page
    .getByLabel('Tests as YAML')
    .fill('version: 1\nfiles: { hooks.ts: theirs }\ncases: [{ name: a, event: Stop, expect: { outcome: proceeded } }]');
  await playground.button('Apply').click();
  await expect(playground.alert('This also replaces your hooks.ts')).toBeVisible();
  await page.keyboard.press('Escape');

  await playground.openTab('Set-up');
  await page.getByLabel('Managed settings').fill('{ "half');
  await playground.reload();
  await playground.openTab('Set-up');
  await expect(page.getByLabel('Managed settings')).toHaveValue('{ "half');
  await expect(playground.alert('Not applied')).toBeVisible();
  await playground.openTab('Tests');
  await playground.button(/^Edit as YAML/).click();
  await expect(page.getByLabel('Tests as YAML')).toHaveValue(/theirs/);
  await playground.button('Apply').click();
  await playground.button('Apply and replace').click();
  await expect(playground.editor).toContainText('theirs');
  await playground.button('Undo').click();
  await expect(playground.editor).toContainText('heard');
});

test('looking at a lesson’s test changes nothing, and replaced code comes back after a reload', async ({
  playground,
  page,
}) => {
  const lesson = LESSONS.find(({ id }) => id === 'timeouts');
  const solved = page.getByRole('region', { name: 'Solved' });
  await playground.goto('learn/timeouts/');
  await playground.openTab('Tests');
  await playground.button('Write works when the service answers').click();
  await expect(playground.result).toContainText('with its own mocks');
  await expect(playground.verdict).toContainText('Runs');
  const files = solvedFiles(lesson);
  await playground.replaceText(files['.claude/settings.json']);
  await playground.openTab('hooks.ts');
  await playground.replaceText(files['hooks.ts'].replaceAll('askPolicy', 'myOwnGuard'));
  await expect(solved).toBeVisible();
  await playground.replaceText('const myOwnGuard = process.exit(1);');
  await expect(page.getByRole('region', { name: 'Your task' })).toContainText('the code crashed');
  await expect(solved).toBeHidden();

  await page.getByText('Solution', { exact: true }).click();
  await playground.button('Use the solution').click();
  await expect(playground.editor).not.toContainText('myOwnGuard');
  await playground.replaceText('// The solution, changed');
  await playground.reload();
  await playground.button('Bring my code back').click();
  await expect(playground.editor).toContainText('myOwnGuard');
});

test('a what-if follows its hook, ends when the hook is gone, and is no ground for good news', async ({
  playground,
  page,
}) => {
  const both = (order) =>
    denying('no').replace('[guard]', `[${order}]`).replace('export', 'const other = async () => ({});\nexport');
  await playground.run(callbackSnapshot(both('guard, other')));
  await playground.openTab('Faults');
  await playground.button('Replay: it crashes').click();
  await playground.replaceText(both('other, guard'));
  await expect(playground.result.getByRole('region', { name: /run/ })).toContainText(/other.*guard/);
  await expect(playground.result).toContainText('What if: guard crashes');
  await playground.openTab('Faults');
  await expect(page.getByRole('status', { name: 'Faults' })).toContainText(
    'Cannot tell: guard is still being made to fail',
  );
  await playground.openTab('Trace');
  await playground.replaceText(both('other'));
  await expect(page.getByRole('note')).toContainText('The “what if” on guard has ended');
  await expect(playground.verdict).toContainText('Runs');

  const settings = { hooks: { PreToolUse: [{ hooks: [{ type: 'command', command: 'ruby guard.rb' }] }] } };
  await playground.run({
    scenario: { version: 1, files: { '.claude/settings.json': settings }, cases: [] },
    step: LIST_FILES,
  });
  for (const name of ['Races', 'Faults']) {
    await playground.openTab(name);
    await expect(page.getByRole('status', { name })).toContainText('Cannot tell');
  }
});

test('an example’s page becomes a draft at the first edit, and the site’s links still lead where they say', async ({
  playground,
  page,
}) => {
  await playground.goto('examples/protect-env/');
  await expect(page).toHaveTitle('Protect .env · Hooklab');
  await playground.editToDeny('mine');
  await expect(page).toHaveURL(/\d\/$/);
  await playground.pick('Examples', 'secrets out of prompts');
  await expect(playground.verdict).toContainText('refuseKeys');
  await playground.reload();
  await expect(playground.verdict).toContainText('refuseKeys');
  await page.getByRole('navigation', { name: 'Site' }).getByRole('link', { name: 'Playground' }).click();
  await expect(playground.verdict).toContainText('mine');
  await page.goBack();
  await expect(playground.verdict).toContainText('refuseKeys');
  await playground.button('Back to my draft').click();
  await expect(playground.verdict).toContainText('mine');
});

test('on a phone the editor stays in place while the verdict changes, and a solved lesson says so in view', async ({
  playground,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 700 });
  await playground.goto();
  await playground.replaceText('const = ;');
  await expect(playground.verdict).toContainText('did not load');
  await playground.editor.scrollIntoViewIfNeeded();
  const top = async () => (await playground.editor.boundingBox()).y;
  const before = await top();
  await playground.editToDeny('valid again');
  await expect.poll(async () => Math.abs((await top()) - before)).toBeLessThan(2);

  await playground.goto(`learn/${LESSONS[0].id}/`);
  await page.addStyleTag({ content: '* { overflow-anchor: none }' });
  await playground.replaceText('');
  await playground.editor.scrollIntoViewIfNeeded();
  const unsolved = await top();
  await playground.replaceText(solvedFiles(LESSONS[0])['hooks.ts']);
  await expect(page.getByRole('link', { name: /^Solved/ })).toBeInViewport();
  await expect.poll(async () => Math.abs((await top()) - unsolved)).toBeLessThan(2);
});

test(
  'long commands have a label each in Races, whose search an edit of a mock may interrupt',
  NO_EDITOR,
  async ({ playground, page }) => {
    const rewrite = (command) => ({ hookEventName: 'PreToolUse', updatedInput: { command } });
    const url = 'https://policy.example/check';
    const hooks = [
      ...['one', 'two'].map((word) => ({
        type: 'command',
        command: `echo '${JSON.stringify({ hookSpecificOutput: rewrite(word) })}'`,
      })),
      { type: 'http', url },
    ];
    const files = { '.claude/settings.json': { hooks: { PreToolUse: [{ hooks }] } } };
    await playground.run({
      scenario: { version: 1, files, mocks: { http: [{ url, body: {} }] }, cases: [] },
      step: LIST_FILES,
    });
    await playground.openTab('Mocks');
    await playground.openTab('Races');
    await page.getByLabel('Delay in ms').pressSequentially('123', { delay: 270 });
    const order = page.getByRole('list', { name: 'Finishing order' }).first();
    await expect(order.getByRole('listitem')).toHaveText([/\(one\)/, /\(two\)/]);
  },
);

test('an error shows the visitor’s own frames, and no others', NO_EDITOR, async ({ playground }) => {
  await playground.run(callbackSnapshot('function fail() { null.x; }\nfail();'));
  await expect(playground.result.locator('pre').last()).toHaveText('at fail (hooks.ts:1)\nat hooks.ts:2');
});
