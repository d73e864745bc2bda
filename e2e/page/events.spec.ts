import { expect } from '@playwright/test';
import { HOOK_EVENTS } from '@/lib/protocol/names';
import { seriousViolations } from './axe';
import { NO_EDITOR, PlaygroundPage, test } from './playground-page';

test('the table is filtered by words, group, blocking and Python support', async ({ page }) => {
  await page.goto('./events/');
  const names = page.getByRole('table', { name: 'Events' }).getByRole('link');
  await expect(names).toHaveText([...HOOK_EVENTS]);

  // Typing before the page has hydrated filters nothing.
  await expect(async () => {
    await page.getByRole('searchbox').clear();
    await page.getByRole('searchbox').fill('stop_hook_active');
    await expect(names).toHaveText(['Stop', 'SubagentStop'], { timeout: 1000 });
  }).toPass();
  await page.getByRole('combobox', { name: 'Group' }).selectOption('Tool calls');
  await expect(page.getByRole('status')).toHaveText('0 of 35 events');

  await page.getByRole('button', { name: 'Clear the filters' }).click();
  await page.getByRole('checkbox', { name: 'Can block' }).check();
  await page.getByRole('checkbox', { name: 'In the Python SDK' }).check();
  await page.getByRole('combobox', { name: 'Group' }).selectOption('Tool calls');
  await expect(names).toHaveText(['PreToolUse', 'PermissionRequest']);
});

test(
  'the map leads to an event, and "Try it" to the playground on that event',
  NO_EDITOR,
  async ({ page, playground }) => {
    await page.goto('./events/');
    await page.getByRole('region', { name: 'When they fire' }).getByRole('link', { name: 'UserPromptSubmit' }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('UserPromptSubmit');
    await expect(page.getByRole('region', { name: 'Behaviour' })).toContainText('30 s by default');
    await expect(page.getByRole('region', { name: 'Output' })).toContainText('additionalContext');

    await page.getByRole('link', { name: 'Try it' }).click();
    await expect(playground.verdict).toContainText('Sent');
  },
);

test('every event has a static page that says whether it was recorded', async ({ request }) => {
  for (const event of HOOK_EVENTS) {
    const html = await (await request.get(`./events/${event}/`)).text();
    expect(html).toContain(`<h1>${event}</h1>`);
    expect(html.includes('Recorded in the terminal only'), event).toBe(event === 'TeammateIdle');
  }
});

test('a surprise opens its recording in the playground', NO_EDITOR, async ({ page, context }) => {
  await page.goto('./events/PreToolUse/');
  const opened = context.waitForEvent('page');
  await page.getByRole('listitem').filter({ hasText: 'Only exit code 2 blocks' }).getByRole('link').click();
  await expect(new PlaygroundPage(await opened).verdict).toContainText('freeze.sh exited with code 1');
});

for (const [colorScheme, width] of [
  ['light', 1280],
  ['dark', 390],
] as const) {
  test(`the reference is accessible and fits ${width} px in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    for (const address of ['./events/', './events/PreToolUse/', './events/TeammateIdle/']) {
      await page.goto(address);
      for (const summary of await page.locator('summary').all()) await summary.click();
      expect(await seriousViolations(page)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  });
}
