import { expect } from '@playwright/test';
import { NO_EDITOR, test } from './playground-page';

for (const turn of ['first', 'second']) {
  test(`the ${turn} of two tests finds nothing of the other in the tab`, async ({ page, context }) => {
    await page.goto('./icon.svg');
    const look = async () => [
      localStorage.length + sessionStorage.length,
      innerWidth,
      matchMedia('(prefers-color-scheme: dark)').matches,
      (await navigator.permissions.query({ name: 'clipboard-read' })).state,
    ];
    expect([context.pages().length, ...(await page.evaluate(look))]).toEqual([1, 0, 1280, false, 'prompt']);

    await page.evaluate(() => {
      window.onpagehide = () => [localStorage, sessionStorage].map((storage) => storage.setItem('left', 'behind'));
    });
    await page.setViewportSize({ width: 390, height: 800 });
    await page.emulateMedia({ colorScheme: 'dark' });
    await context.grantPermissions(['clipboard-read']);
    await context.newPage();
  });
}

test('a test that asks for no editor gets none', NO_EDITOR, async ({ playground, page }) => {
  test.skip(!!process.env.HOOKLAB_BASE_URL, 'Only the chunks in out/ are known.');
  await playground.goto();
  await expect(page.getByRole('tab', { name: 'Tests 2/2' })).toBeVisible();
  await page.waitForLoadState('networkidle');
  expect(await page.evaluate(() => 'MonacoEnvironment' in self)).toBe(false);
});
