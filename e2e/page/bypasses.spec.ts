import { expect } from '@playwright/test';
import { bypasses as lesson } from '@/app/learn/_lessons/bypasses';
import { solvedFiles } from '@/app/learn/_lessons/lesson';
import { seriousViolations } from './axe';
import { test } from './playground-page';

const summary = (page) => page.getByRole('status', { name: 'Bypasses' });
const solved = (page) => page.getByRole('region', { name: 'Solved' });

test('a bypass can be shown, saved as a test and accepted', async ({ playground, page }) => {
  await playground.goto();
  await playground.openTab('Bypasses');
  await expect(summary(page)).toContainText('1 kind of rewording gets through');
  const row = page.getByRole('listitem', { name: 'through-bash' });
  await expect(row).toContainText('> .env');
  await expect(row).toContainText('The user would still be asked');
  expect(await seriousViolations(page)).toEqual([]);

  await row.getByRole('button', { name: 'Show' }).click();
  await expect(playground.verdict).toContainText('Runs');
  await playground.openTab('Bypasses');
  await row.getByRole('button', { name: 'Save as test' }).click();
  await playground.openTab('Tests');
  await expect(playground.panels.getByRole('listitem').filter({ hasText: 'reworded: through-bash' })).toContainText(
    'proceeded',
  );

  await row.getByRole('button', { name: 'Accept' }).click();
  await expect(summary(page)).toContainText('Only what you have accepted gets through');
});

test('the lesson is solved only while no rewording gets through and the code runs', async ({ playground, page }) => {
  const code = solvedFiles(lesson)['hooks.ts'];
  await playground.goto(`learn/${lesson.id}/`);
  await playground.replaceText(code.replace('|\\+', ''));
  await expect(page.getByText('Bypasses lists those that do')).toBeVisible();
  await playground.openTab('Bypasses');
  await expect(page.getByRole('listitem', { name: 'refspec' })).toContainText('git push origin +main');
  await expect(solved(page)).toBeHidden();

  await playground.replaceText(code);
  await expect(solved(page)).toBeVisible();
  await expect(summary(page)).toContainText('None of these rewordings gets through');
  await playground.replaceText(`${code}throw new Error("broken");`);
  await expect(solved(page)).toBeHidden();
});
