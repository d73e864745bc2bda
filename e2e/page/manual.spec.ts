import { expect } from '@playwright/test';
import { seriousViolations } from './axe';
import { test } from './playground-page';

test('the manual is accessible on a phone in the dark, and its tables scroll by themselves', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto('./manual/');
  await page.getByRole('link', { name: 'Test an SDK agent' }).click();
  const table = page.getByRole('table').first().locator('..');
  await table.press('ArrowRight');
  await expect.poll(() => table.evaluate(({ scrollLeft }) => scrollLeft)).toBeGreaterThan(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  expect(await seriousViolations(page)).toEqual([]);

  await page.getByRole('link', { name: 'Install Hooklab' }).click();
  await expect(page.getByRole('heading', { name: 'Install' })).toBeInViewport();
});
