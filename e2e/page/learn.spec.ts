import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect } from '@playwright/test';
import { unzipSync } from 'fflate';
import { LESSONS } from '@/app/learn/_lessons';
import { solvedFiles } from '@/app/learn/_lessons/lesson';
import { seriousViolations } from './axe';
import { test } from './playground-page';

const [FIRST] = LESSONS;
const solved = (page) => page.getByRole('region', { name: 'Solved' });
const task = (page) => page.getByRole('region', { name: 'Your task' });

async function useSolution(playground) {
  await playground.page.getByText('Solution', { exact: true }).click();
  await playground.button('Use the solution').click();
}

async function expectAccessible(page) {
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    expect(await seriousViolations(page)).toEqual([]);
  }
}

function unzip(archive, folder) {
  for (const [path, bytes] of Object.entries(unzipSync(readFileSync(archive)))) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
}

test('the lessons lead to a project that passes hooklab test', { tag: '@slow' }, async ({ playground, page }, info) => {
  test.slow();
  await page.goto('./learn/');
  await page.getByRole('link', { name: 'Start the first lesson' }).click();

  for (const lesson of LESSONS) {
    await expect(page.getByRole('heading', { level: 1, name: lesson.title })).toBeVisible();
    await expect(task(page).getByRole('listitem').first().getByRole('img', { name: 'Fails' })).toBeVisible();
    await expect(solved(page)).toBeHidden();
    await useSolution(playground);
    await expect(solved(page)).toBeVisible();
    if (lesson !== LESSONS.at(-1)) await solved(page).getByRole('link', { name: /^Next/ }).click();
  }
  await expectAccessible(page);

  const folder = info.outputPath('my downloads');
  unzip(await playground.download(folder, () => playground.button('Download the project').click()), folder);
  const cwd = join(folder, 'my-guard');
  const command = [resolve('dist/cli.js'), 'test', '--strict', '--reporter', 'json'];
  const report = JSON.parse(execFileSync(process.execPath, command, { cwd, encoding: 'utf8' }));
  expect(report).toMatchObject({ passed: LESSONS.at(-1).checks.length, failed: 0 });

  // The tests must be of the script on disk, or they would go on passing whatever became of it.
  const [[script, buggy]] = Object.entries(LESSONS.at(-1).setup.files);
  writeFileSync(join(cwd, script), buggy);
  expect(spawnSync(process.execPath, command, { cwd }).status).toBe(1);

  await page.goto('./learn/');
  await expect(page.getByText(`${LESSONS.length} of ${LESSONS.length} done`)).toBeVisible();
  await expectAccessible(page);
});

test('the learner’s own code solves a lesson, and outlasts a reload and a fresh start', async ({
  playground,
  page,
}) => {
  await playground.goto(`learn/${FIRST.id}/`);
  await expect(task(page)).toContainText('1 of 2 checks pass');
  await page.getByText('Hint', { exact: true }).click();
  await expect(page.getByText('without calling it')).toBeVisible();

  await playground.replaceText(solvedFiles(FIRST)['hooks.ts'].replaceAll('protectEnv', 'myOwnGuard'));
  await expect(solved(page)).toBeVisible();
  await playground.reload();
  await expect(playground.verdict).toContainText('myOwnGuard');

  await playground.button('Start over').click();
  await expect(solved(page)).toBeHidden();
  await playground.button('Bring my code back').click();
  await expect(playground.verdict).toContainText('myOwnGuard');

  await page.getByRole('link', { name: /^Lesson 1 of/ }).click();
  await expect(page.getByRole('link', { name: `Continue: ${LESSONS[1].title}` })).toBeVisible();
});
