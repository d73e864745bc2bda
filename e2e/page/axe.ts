import type { Page } from '@playwright/test';
import axe from 'axe-core';

/** Runs in the page. Styles follow the colour scheme at once, but a script switches Monaco a frame later. */
function editorsFollowScheme(): boolean {
  const chosen = document.documentElement.dataset.theme;
  const isDark = chosen ? chosen === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  const editors = [...document.querySelectorAll('.monaco-editor[data-uri]')];
  return editors.every((editor) => editor.classList.contains('vs-dark') === isDark);
}

/** One line for each element with a serious or critical accessibility violation. */
export async function seriousViolations(page: Page): Promise<string[]> {
  await page.waitForFunction(editorsFollowScheme);
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    (window as unknown as { axe: typeof axe }).axe.run({ iframes: false, resultTypes: ['violations'] }),
  );
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`));
}
