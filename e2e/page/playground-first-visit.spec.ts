import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { seriousViolations } from './axe';
import { test } from './playground-page';

const SCRIPT_BUDGET = 300_000;

test('the first visit shows a blocked .env write on under 300 KB of gzipped script', async ({ playground, page }) => {
  await page.addInitScript(() => {
    new MutationObserver((_changes, observer) => {
      if (!document.querySelector('[role="status"]')) return;
      performance.mark('verdict');
      observer.disconnect();
    }).observe(document, { childList: true, subtree: true });
  });
  await playground.goto();
  await expect(playground.verdict).toContainText(/Write \.env.*Blocked.*hold secrets/);
  const urls = await page.evaluate(() => {
    const [verdict] = performance.getEntriesByName('verdict');
    const early = performance.getEntriesByType('resource').filter(({ startTime }) => startTime < verdict.startTime);
    return early.map(({ name }) => name).filter((name) => /\.js(\?|$)/.test(name));
  });
  const sizes = await Promise.all(urls.map(async (url) => gzipSync(await (await page.request.get(url)).body()).length));
  expect(urls.join()).toContain('worker');
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(SCRIPT_BUDGET);
});

test('axe finds nothing serious in either theme, and a phone needs no sideways scrolling', async ({
  playground,
  page,
}) => {
  await playground.goto();
  await page.getByRole('textbox', { name: 'Payload' }).waitFor();
  await expect(page.getByRole('tab', { name: 'Tests 2/2' })).toBeVisible();
  expect(await seriousViolations(page)).toEqual([]);

  await playground.button('Switch to the dark theme').click();
  await page.setViewportSize({ width: 390, height: 844 });
  await playground.reload();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await page.getByRole('textbox', { name: 'Payload' }).waitFor();
  await expect(playground.verdict).toBeInViewport();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await playground.button(/^Event:/).click();
  expect(await seriousViolations(page)).toEqual([]);
});
