import { expect } from '@playwright/test';
import { seriousViolations } from './axe';
import { callbackSnapshot, NO_EDITOR, test } from './playground-page';
import { BUSY, DENY, program, settingsSnapshot, TWO_REWRITES } from './trace-snapshots';

const card = (page, name) => page.getByRole('region', { name, exact: true });
const row = (page, name, text) => card(page, name).getByRole('listitem').filter({ hasText: text });
const lane = (page, name) =>
  page
    .getByRole('list', { name: 'Timeline' })
    .getByRole('listitem')
    .filter({ has: page.getByRole('button', { name, exact: true }) });

test('a trace tells which hooks matched, how they ran and which one decided', async ({ playground, page }) => {
  await playground.run(BUSY);
  await expect(playground.verdict).toContainText('Blocked: slow did not answer in 5 s');
  await expect(page.getByRole('link', { name: 'See it in the recording' })).toHaveAttribute(
    'href',
    /\?recording=[a-z-]+$/,
  );

  const hit = row(page, 'Which hooks match', 'Bash|Edit');
  await expect(hit.getByRole('img', { name: 'Matches', exact: true })).toBeVisible();
  await expect(hit).toContainText('hooks.ts:7');
  const miss = row(page, 'Which hooks match', '^mcp__');
  await expect(miss.getByRole('img', { name: 'Does not match' })).toBeVisible();
  await expect(miss).toContainText('Regular expression');

  await expect(lane(page, 'slow')).toContainText('timed out, signal aborted');
  await expect(lane(page, 'audit')).toContainText('in the background');
  await expect(card(page, 'How the answers combine').getByRole('listitem').first()).toContainText(/slow.*Decides/);
  await expect(card(page, 'How the answers combine')).toContainText('allow dropped');
  await expect(card(page, 'Claude sees')).toContainText('Tool error');

  await test.step('a hook’s details open and close by keyboard', async () => {
    const name = lane(page, 'broken').getByRole('button');
    await name.press('Enter');
    const details = card(page, 'Details of broken');
    await expect(details).toContainText('"command": "ls"');
    await expect(details).toContainText(/No policy file\s*hooks.ts:4/);
    await page.keyboard.press('Escape');
    await expect(details).toBeHidden();
    await expect(name).toBeFocused();
    await lane(page, 'slow').getByRole('button').click();
    await expect(card(page, 'Details of slow')).toContainText(/Too late, at 8 s.*asking\s*hooks.ts:3/s);
  });

  await test.step('it is accessible in both themes, and fits a phone', async () => {
    for (const colorScheme of ['light', 'dark']) {
      await page.emulateMedia({ colorScheme });
      expect(await seriousViolations(page)).toEqual([]);
    }
    await page.setViewportSize({ width: 390, height: 800 });
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });

  await test.step('a matcher’s quick fix makes it match', async () => {
    const typo = card(page, 'Which hooks match').getByRole('listitem').last();
    await typo.getByRole('button', { name: /^Fix/ }).click();
    await expect(typo.getByRole('img', { name: 'Matches', exact: true })).toBeVisible();
  });
});

test('a rewrite shows as a diff, and each phase opens its own steps', NO_EDITOR, async ({ playground, page }) => {
  await playground.run(TWO_REWRITES);
  await expect(playground.result.getByRole('deletion').filter({ hasText: 'command' })).toContainText('"ls"');
  await expect(playground.result.getByRole('insertion')).toContainText('"ls -a"');

  await expect(card(page, 'The user sees')).toContainText(/from all.*Listing all/);

  const phases = page.getByRole('list', { name: 'Phases' });
  await phases.getByRole('button', { name: 'Bash' }).click();
  await expect(card(page, 'Bash')).toContainText('"command": "ls -a"');
  await expect(card(page, 'Which hooks match')).toBeHidden();
  await phases.getByRole('button', { name: /PermissionRequest.*not reached/ }).click();
  await expect(card(page, 'PermissionRequest')).toContainText('not reached');
});

test(
  'among 200 hooks the one that decides is in view, and long text is folded',
  NO_EDITOR,
  async ({ playground, page }) => {
    const denial = DENY.replace('"Not today"', '"<b>No</b> ".repeat(500)');
    await playground.run(
      callbackSnapshot(
        program(
          `const guard = async () => ${denial};`,
          'const watchers = Array.from({ length: 199 }, (_, ms) => async () => { await sleep(ms); return {}; });',
          'export const hooks = { PreToolUse: [{ hooks: [...watchers, guard] }] };',
        ),
      ),
    );
    await expect(lane(page, 'guard')).toContainText('deny');
    await playground.button('Show all 200 hooks').click();
    await expect(page.getByRole('slider', { name: /^Duration/ })).toHaveCount(200);

    const model = card(page, 'Claude sees');
    await expect(model).toContainText('<b>No</b>');
    await model.getByRole('button', { name: /Show all .* characters/ }).click();
    await expect(model).toContainText('<b>No</b> '.repeat(499));
  },
);

test('a dropped settings file is said loudly', NO_EDITOR, async ({ playground, page }) => {
  await playground.run(settingsSnapshot({ type: 'command', command: 'exit 2', timeout: '30' }));
  await expect(playground.result).toContainText('Claude Code drops this whole file. .claude/settings.json:9');
  await expect(card(page, 'Which hooks match')).toContainText(/Never registered.*project settings/);
});

test('a hook that lacks a mock gives no guess at what Claude sees', NO_EDITOR, async ({ playground, page }) => {
  await playground.run(settingsSnapshot({ type: 'prompt', prompt: 'Is this safe?' }));
  await expect(playground.verdict).toContainText('Unknown');
  await expect(playground.result).toContainText('mocks.model');
  await expect(card(page, 'Claude sees')).toBeHidden();
});

test('code that does not load gives its error and line in place of a verdict', NO_EDITOR, async ({ playground }) => {
  await playground.run(callbackSnapshot(program('missing();')));
  await expect(playground.verdict).toHaveText('No verdict: the code did not load');
  await expect(playground.result).toContainText(/missing is not defined\s*hooks.ts:2/);
});

test('a callback that the runtime skips can be called anyway', NO_EDITOR, async ({ playground, page }) => {
  const source = program(
    'const greet = async () => ({ systemMessage: "Good morning" });',
    'export const hooks = { SessionStart: [{ hooks: [greet] }] };',
  );
  await playground.run(callbackSnapshot(source, { event: 'SessionStart', input: { source: 'startup' } }));
  await expect(card(page, 'Which hooks match')).toContainText(/Skipped\s*greet/);
  await playground.button('Call them anyway').click();
  await lane(page, 'greet').getByRole('button').click();
  await expect(card(page, 'Details of greet')).toContainText('Good morning');
  await expect(card(page, 'The user sees')).not.toContainText('Good morning');
});
