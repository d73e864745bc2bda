import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { loadExamples } from '@/app/examples/_gallery/catalog';
import { checkCase } from '@/lib/scenario/check';
import { planCases } from '@/lib/scenario/jobs';
import { parseSnapshot } from '@/lib/share/snapshot';
import { seriousViolations } from './axe';
import { NO_EDITOR, test } from './playground-page';
import { test as sandboxTest } from './sandbox-harness';

const examples = loadExamples();

sandboxTest('every example passes in the browser, as the playground opens it', async ({ sandbox }) => {
  const twins = examples.flatMap(({ card }) => (card.hasPython ? { card: { ...card, id: `${card.id}-python` } } : []));
  for (const { card } of [...examples, ...twins]) {
    const { scenario } = parseSnapshot(JSON.parse(await readFile(`public/generated/examples/${card.id}.json`, 'utf8')));
    const cases = planCases(scenario);
    expect.soft(cases, card.id).toHaveLength(card.tests);
    for (const planned of cases) {
      const { mismatches } = checkCase(planned, await sandbox.run(planned.job), { strict: true });
      expect.soft(mismatches, `${card.id} › ${planned.name}`).toEqual([]);
    }
  }
});

test('the gallery is searched and filtered, and opens an example', NO_EDITOR, async ({ page, playground }) => {
  await page.goto('./examples/', { waitUntil: 'networkidle' });
  const titles = page.getByRole('heading', { level: 3 });
  await expect(titles).toHaveCount(examples.length);

  const titleFor = { slack: /to chat/, notify: /to chat/, formatting: /^Format after/ };
  for (const [word, title] of Object.entries(titleFor)) {
    await page.getByRole('searchbox').fill(word);
    await expect(titles.filter({ hasText: title })).toBeVisible();
    expect(await titles.count()).toBeLessThan(10);
  }
  await page.getByRole('searchbox').fill('UPDATEDINPUT');
  await expect(titles).toHaveText(['Redirect writes to a sandbox folder', 'Turn git push into a dry run']);
  await page.getByRole('combobox', { name: 'Kind of hook' }).selectOption('Python');
  await expect(page.getByRole('status')).toHaveText(`0 of ${examples.length} examples`);
  await page.getByRole('button', { name: 'Show all examples' }).click();
  await page.getByRole('combobox', { name: 'Event' }).selectOption('UserPromptSubmit');
  await expect(titles).toHaveText(['Keep secrets out of prompts']);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: /^Download/ }).click(),
  ]);
  expect(download.suggestedFilename()).toBe('secrets-in-prompts.hooks.yaml');
  expect(await readFile(await download.path(), 'utf8')).toContain('suppressOriginalPrompt');

  await titles.getByRole('link').click();
  await expect(playground.verdict).toContainText('refuseKeys');
  await page.goBack();
  await expect(titles).toHaveText(['Keep secrets out of prompts']);
});

for (const colorScheme of ['light', 'dark']) {
  test(`the gallery is accessible and fits a phone in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 390, height: 800 });
    await page.goto('./examples/');
    expect(await seriousViolations(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
}
