import { expect } from '@playwright/test';
import { HOOK_EVENTS } from '@/lib/protocol/names';
import { callbackSnapshot, denying, LIST_FILES, NO_EDITOR, test } from './playground-page';

test('every event reaches its hook, from the picker and in the grid', async ({ playground, page }) => {
  await playground.run(
    callbackSnapshot(`const note = async (input) => { console.log("got " + input.hook_event_name + "."); return {}; };
export const hooks = Object.fromEntries(${JSON.stringify(HOOK_EVENTS)}.map((event) => [event, [{ hooks: [note] }]]));`),
  );
  await playground.button(/^Event:/).click();
  // The one beside the events is Prompt.
  await expect(page.getByRole('option').filter({ hasText: '1 hook' })).toHaveCount(HOOK_EVENTS.length + 1);
  await page.keyboard.press('Escape');

  await playground.openTab('Run all events');
  await expect(page.getByRole('status', { name: 'All events' })).toContainText('Hooks ran in');
  const cells = await playground.result.getByRole('button').allInnerTexts();
  expect(cells.map((text) => text.split(/\s/)[0])).toEqual(expect.arrayContaining([...HOOK_EVENTS]));
  expect(cells.join()).not.toContain('No verdict');
  await playground.result.getByRole('button', { name: /^SessionStart/ }).click();
  await expect(playground.result).toContainText('SessionStart');
  await expect(page.getByRole('tab', { name: 'Console', exact: true })).toBeVisible();
  await playground.result.getByRole('button', { name: /^Call/ }).click();
  await playground.openTab('Console');
  await expect(playground.panels).toContainText('got SessionStart.');

  await playground.button('Back to my event').click();
  await playground.openTab('Event');
  await playground.pick('Event', 'WorktreeRemove');
  await playground.openTab('Console');
  await expect(playground.panels).toContainText('got WorktreeRemove.');

  for (const event of HOOK_EVENTS) {
    await page.evaluate((name) => history.pushState(null, '', `?event=${name}`), event);
    await expect(playground.editor).toContainText(new RegExp(`on${event}(:|\\.sh)`));
    const timeline = playground.result.getByRole('region', { name: /run/ });
    await expect(timeline.getByRole('button', { name: new RegExp(`^on${event}(\\.sh)?$`) })).toBeVisible();
    await expect(playground.verdict).not.toContainText(/No verdict|Failed|Blocked/);
  }
});

test('a callback that times out blocks; a command, an http hook and async work do not', async ({ playground }) => {
  const slow = 'const slow = () => new Promise(() => {});\nexport const hooks = { PreToolUse: [{ hooks: [slow] }] };';
  await playground.run(callbackSnapshot(slow));
  await expect(playground.verdict).toContainText(/Blocked.*slow.*600 s/);

  const url = 'https://policy.example/check';
  const mocks = { http: [{ url, delayMs: 9000 }], model: [{ when: '', reply: { ok: false }, delayMs: 9000 }] };
  const handlers = [
    { type: 'command', command: 'sleep 9; exit 2' },
    { type: 'http', url },
    { type: 'prompt', prompt: 'Is it safe?' },
  ];
  for (const handler of handlers) {
    const settings = { hooks: { PreToolUse: [{ hooks: [{ ...handler, timeout: 2 }] }] } };
    await playground.run({
      scenario: { version: 1, files: { '.claude/settings.json': settings }, mocks, cases: [] },
      step: LIST_FILES,
    });
    await expect(playground.verdict).toContainText('Runs');
    await expect(playground.editor).toContainText(/timed\sout.*2\ss/);
  }

  const background = `const log = async () => { setTimeout(() => {}, 9000); return { async: true, asyncTimeout: 2000 }; };
export const hooks = { PreToolUse: [{ hooks: [log] }] };`;
  await playground.run(callbackSnapshot(background));
  await expect(playground.verdict).toContainText('Runs');
  await expect(playground.result).toContainText(/background/);
});

test('a runaway is stopped, and the next edit runs', async ({ playground }) => {
  await playground.run(callbackSnapshot('export const hooks = { PreToolUse: [{ hooks: [() => { for (;;); }] }] };'));
  await expect(playground.verdict).toContainText('ran away');
  await playground.editToDeny('working again');
});

test('the event panel sets the payload, mode, answer, ending and subagent', async ({ playground, page }) => {
  await playground.run(
    callbackSnapshot(`const tell = async (input) => ({ hookSpecificOutput: {
  hookEventName: "PostToolUseFailure", additionalContext: input.agent_type + " failed with " + input.error } });
export const hooks = { PostToolUseFailure: [{ hooks: [tell] }] };`),
  );
  await playground.pick('Variant', 'Write a source file');
  await playground.choose(/^Mode:/, /^dontAsk/);
  await expect(playground.verdict).toContainText('Blocked');
  await playground.choose(/^Mode:/, /^As configured/);
  await expect(playground.verdict).toContainText('Runs');

  await playground.button(/^Options/).click();
  await page.getByLabel('The tool', { exact: true }).selectOption('Fails');
  await page.getByLabel('Error', { exact: true }).fill('disk full');
  await page.getByLabel('Inside a subagent').fill('general-purpose');
  await expect(playground.result).toContainText('general-purpose failed with disk full');
  await page.getByLabel('If asked, the user').selectOption('Denies it');
  await expect(playground.verdict).toContainText('Blocked');
  await page.keyboard.press('Escape');

  await playground.pick('Event', 'PreToolUse');
  await playground.replaceText(
    '{ "tool_name": "Read", "tool_input": { "file_path": "a" }, "tool_use_id": "x" }',
    'Payload',
  );
  await expect(playground.panels).toContainText('hooks get tool_input: {"file_path":"/workspace/project/a"}');

  await playground.pick('Event', 'UserPromptSubmit');
  await playground.replaceText('{ "prompt": 7 }', 'Payload');
  await expect(playground.alert('prompt must be string, but is 7')).toBeVisible();
  await playground.replaceText('{ "prompt": half typed', 'Payload');
  await expect(playground.alert('not JSON')).toBeVisible();
  await playground.reload();
  await expect(playground.panels).toContainText('half typed');
});

test('mocks and variables reach the hooks', NO_EDITOR, async ({ playground, page }) => {
  await playground.run(
    callbackSnapshot(`const ask = async (input, id, { signal }) => {
  const reply = await (await fetch("https://policy.example/v2", { signal })).json();
  return { systemMessage: reply.word + " for " + process.env.TEAM };
};
export const hooks = { PreToolUse: [{ hooks: [ask] }] };`),
  );
  await playground.openTab('Mocks');
  await playground.button('Mock policy.example').click();
  await page.getByLabel('Body').fill('{ "word": "fine" }');
  await page.getByLabel('Status').fill('9');
  await expect(playground.alert('from 200 to 599')).toBeVisible();
  await playground.openTab('Set-up');
  await page.getByLabel('Environment').fill('TEAM=docs');
  await expect(playground.result).toContainText('fine for docs');
});

test(
  'a version of Claude Code that lacks what a guard relies on gets a warning',
  NO_EDITOR,
  async ({ playground, page }) => {
    await playground.run(callbackSnapshot(denying('no').replace('[{ hooks', '[{ onFailure: "block", hooks')));
    await playground.openTab('Set-up');
    await page.getByLabel('Claude Code version').fill('2.1.240');
    await playground.openTab('Problems');
    await expect(playground.panels).toContainText(/2\.1\.240.*Silence needs-newer-version/s);
    await page.goto('./events/PermissionDenied/');
    await expect(page.getByText('Since Claude Code 2.1.89')).toBeVisible();
  },
);

test('races and faults can be replayed, and the replay undone', NO_EDITOR, async ({ playground, page }) => {
  await playground.run(
    callbackSnapshot(`const to = (command) => ({ hookSpecificOutput: { hookEventName: "PreToolUse", updatedInput: { command } } });
const long = async () => to("ls -l");
const all = async () => to("ls -a");
export const hooks = { PreToolUse: [{ hooks: [long, all] }] };`),
  );
  await playground.openTab('Races');
  await expect(page.getByRole('status', { name: 'Races' })).toContainText('A race');
  const secondOrder = page.getByRole('link', { name: 'Link to this order' }).nth(1);
  await secondOrder.evaluate((link) => link.removeAttribute('target'));
  await secondOrder.click();
  await playground.button('Run this code').click();
  await expect(playground.result).toContainText('What if:');

  await playground.run(callbackSnapshot(denying('not today')));
  await playground.openTab('Faults');
  await playground.button('Replay: it crashes').click();
  await expect(playground.verdict).toContainText('Runs');
  await playground.button('Back to the real run').click();
  await expect(playground.verdict).toContainText('not today');
});
