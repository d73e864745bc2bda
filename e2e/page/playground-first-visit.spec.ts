import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { seriousViolations } from './axe';
import { test } from './playground-page';

const PAGE_BUDGET = 180_000;
const WORKER_BUDGET = 260_000;

test.use({ editorParts: 'all' });

// The first verdict is in the HTML. These are what the first run of an edit waits for.
test('the page and the sandbox each keep to their budget of gzipped script', async ({ playground, page }) => {
  await playground.goto();
  await expect(page.getByRole('tab', { name: 'Tests 2/2' })).toBeVisible();
  await expect(playground.verdict).toContainText(/Write \.env.*Blocked.*hold secrets/);
  const sizeOf = async (url) => gzipSync(await (await page.request.get(url)).body()).length;
  const html = await (await page.request.get('./')).text();
  const scripts = [...html.matchAll(/<script src="([^"]+)"(?![^>]*noModule)/g)].map(([, url]) => url);
  const sizes = await Promise.all(scripts.map(sizeOf));
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(PAGE_BUDGET);
  expect(await sizeOf('./generated/sandbox/worker.js')).toBeLessThan(WORKER_BUDGET);
});

test('the first verdict needs no script, and does not show where something else will open', async ({
  playground,
  page,
}) => {
  await page.route('**/*.js', (route) => route.abort());
  for (const [address, verdict] of [
    ['', /Write \.env.*Blocked/],
    ['learn/shell-hooks/', /git push --force.*Runs/],
    ['examples/test-first/', /Write src\/sum\.js.*Blocked/],
  ]) {
    await page.goto(`./${address}`);
    await expect(playground.verdict).toContainText(verdict);
  }
  await page.goto('./?example=test-first');
  await expect(playground.verdict).toBeHidden();
  await page.evaluate(() => localStorage.setItem('hooklab:draft:playground/mine', '{}'));
  await page.goto('./');
  await expect(playground.verdict).toBeHidden();
  await page.goto('./examples/test-first/');
  await expect(playground.verdict).toBeVisible();
  await expect(page.getByRole('button', { name: /^7 Reply/ })).toBeVisible();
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
