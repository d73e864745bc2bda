import { expect } from '@playwright/test';
import { test } from '../page/playground-page';

test('the switch opens Python, is remembered, and the editor completes keys', async ({ page, playground }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await playground.goto();
  await expect(playground.button('TypeScript')).toHaveAttribute('aria-pressed', 'true');
  await expect(playground.verdict).toContainText('protectEnv');
  expect(fetched.filter((url) => /sandbox\/(python|pyodide)/.test(url))).toEqual([]);

  await playground.button('Python').click();
  await expect(playground.verdict).toContainText('protect_env');

  await playground.editor.getByText('import asyncio').click();
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.type('data["tool_i');
  await expect(page.getByRole('option', { name: /^tool_input/ })).toBeVisible();
  await expect(playground.button('Python')).toBeHidden();

  await page.goto('./events/Stop/');
  await expect(playground.button('Python')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByRole('link', { name: 'Try it' })).toHaveAttribute('href', /event=Stop&language=python/);
  await page.goto('./examples/');
  await expect(page.getByRole('link', { name: 'Track subagents', exact: true })).toHaveAttribute('href', /-python$/);
});
