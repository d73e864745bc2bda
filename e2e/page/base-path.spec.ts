import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect } from '@playwright/test';
import sirv from 'sirv';
import { globSync } from 'tinyglobby';
import { PlaygroundPage, test } from './playground-page';

const BASE_PATH = '/some/folder';
const OUT_DIR = '.next-base-path';

test.use({ editorParts: 'all' });

test('no source names an address from the root, but through next/link', () => {
  const fromRoot = /(fetch\(|assetBase: |<(a|img)\s[^>]*(href|src)=\{?|url\(|State\(null, '', )["'`]\//;
  const sources = globSync('app/**/*.{ts,tsx,css}', { ignore: '**/*.test.*' });
  expect(sources.length).toBeGreaterThan(0);
  expect(sources.filter((path) => fromRoot.test(readFileSync(path, 'utf8')))).toEqual([]);
});

test('the site works under a base path', { tag: '@slow' }, async ({ page }) => {
  test.setTimeout(600_000);
  const env = { ...process.env, HOOKLAB_BASE_PATH: BASE_PATH, HOOKLAB_OUT_DIR: OUT_DIR, NEXT_TELEMETRY_DISABLED: '1' };
  execFileSync('node_modules/.bin/next', ['build'], { env });
  const site = sirv(OUT_DIR);
  const missed = [];
  const server = createServer((request, response) => {
    const { url } = request;
    const miss = () => response.writeHead(404).end(String(missed.push(url)));
    if (!url.startsWith(`${BASE_PATH}/`)) return miss();
    site(Object.assign(request, { url: url.slice(BASE_PATH.length) }), response, miss);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));

  try {
    const home = `http://127.0.0.1:${server.address().port}${BASE_PATH}/`;
    const playground = new PlaygroundPage(page);
    await page.goto(home);
    await expect(playground.verdict).toContainText('Blocked');
    await playground.replaceText('import type { Missing } from "@anthropic-ai/claude-agent-sdk";');
    await playground.editor.locator('.squiggly-error').waitFor();
    expect(await playground.share()).toContain(`${home}#`);
    await playground.pick('Examples', 'dry run');
    await expect(playground.button(/^Example: .*dry run/i)).toBeVisible();
    await expect(page.getByRole('tab', { name: /^Tests (\d+)\/\1$/ })).toBeVisible();
    for (const name of ['Learn', 'Examples', 'Events', 'Manual']) {
      await page.getByRole('navigation', { name: 'Site' }).getByRole('link', { name }).click();
      await expect(page).toHaveURL(`${home}${name.toLowerCase()}/`);
    }
    await page.getByRole('main').getByRole('link', { name: 'The playground' }).click();
    await expect(page.getByRole('article').getByRole('img')).toHaveJSProperty('naturalWidth', 1440);
    await page.getByRole('link', { name: 'set-up keys' }).click();
    await expect(page).toHaveURL(`${home}manual/scenarios/#set-up`);
    expect(missed).toEqual([]);
  } finally {
    server.close();
    server.closeAllConnections();
  }
});
