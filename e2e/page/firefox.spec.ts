import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, firefox, test } from '@playwright/test';
import { findOnPath } from './chromium';
import { callbackSnapshot, denying, PlaygroundPage } from './playground-page';
import { hookModule } from './sandbox-jobs';

test('Firefox runs the first visit, a link and a shell hook, in a sandbox that holds', { tag: '@slow' }, async ({
  baseURL,
}) => {
  const executablePath = process.env.HOOKLAB_FIREFOX ?? findOnPath(['firefox-esr', 'firefox']);
  expect(executablePath, 'Install Firefox, such as Debian’s firefox-esr, or set HOOKLAB_FIREFOX.').toBeDefined();
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response.writeHead(200, { 'access-control-allow-origin': '*', 'content-type': 'text/javascript' }).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  // This channel drives an ordinary Firefox, over WebDriver BiDi.
  const browser = await firefox.launch({ channel: 'moz-firefox', executablePath });
  try {
    const page = await browser.newPage({ baseURL, viewport: { width: 1440, height: 900 } });
    const playground = new PlaygroundPage(page);
    // The first verdict is made at build time, so only the tests show that the sandbox ran.
    await playground.goto();
    await expect(page.getByRole('tab', { name: 'Tests 2/2' })).toBeVisible();
    await playground.goto('?example=block-dangerous-commands');
    await expect(page.getByRole('tab', { name: /^Tests (\d+)\/\1$/ })).toBeVisible();

    await playground.run(callbackSnapshot(denying('from a link')));
    await expect(playground.verdict).toContainText('from a link');

    const body = `const real = Function('return this')();
      let fetched;
      real.fetch('${url}/fetch', { mode: 'no-cors' }).then(() => (fetched = 'reached'), () => (fetched = 'refused'));
      while (!fetched) { await new Blob(['wait']).text(); await new Promise((wake) => setTimeout(wake)); }
      let imported = 'reached';
      try { real.importScripts('${url}/script'); } catch { imported = 'refused'; }
      const found = ['document', 'localStorage', 'indexedDB', 'caches'].filter((name) => name in real);
      return { systemMessage: [real.origin, fetched, imported, found.length].join(' ') };`;
    await playground.run(callbackSnapshot(hookModule(body)));
    await expect(playground.result).toContainText('null refused refused 0');
    await page.evaluate((address) => fetch(`${address}/page`).then(() => {}), url);
    expect(requests).toEqual(['/page']);
  } finally {
    await browser.close();
    server.closeAllConnections();
    server.close();
  }
});
