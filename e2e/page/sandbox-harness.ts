import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { test as base, type Page } from '@playwright/test';
import { buildSync } from 'esbuild';
import sirv from 'sirv';
import type { Runner } from '@/lib/engine/host';
import type { Job } from '@/lib/engine/job';
import type { CaseTrace } from '@/lib/engine/trace';

declare global {
  /** Only on the harness page. */
  var sandboxRunner: Runner;
}

const HARNESS = `
  import { createBrowserRunner } from './lib/hosts/browser/runner';
  globalThis.sandboxRunner = createBrowserRunner({ assetBase: '/generated' });
`;

export interface Sandbox extends Runner {
  /** An empty page that holds the real runner as `sandboxRunner`. */
  page: Page;
}

/** Gives tests the browser's runner with the built assets, and none of the playground around it. */
export const test = base.extend<object, { sandbox: Sandbox }>({
  sandbox: [
    async ({ browser }, use) => {
      const assets = sirv('public', { dev: true });
      const server = createServer((request, response) => {
        if (request.url !== '/') return assets(request, response);
        response.writeHead(200, { 'content-type': 'text/html' }).end('<!doctype html><title>Harness</title><body>');
      });
      await once(server.listen(0, '127.0.0.1'), 'listening');
      const page = await browser.newPage();
      await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
      const [script] = buildSync({
        stdin: { contents: HARNESS, resolveDir: '.' },
        bundle: true,
        write: false,
      }).outputFiles;
      await page.addScriptTag({ content: script?.text });
      await use({ page, run: (job) => runOn(page, job), dispose: async () => {} });
      await page.close();
      server.close();
    },
    { scope: 'worker' },
  ],
});

// Text crosses to the browser many times faster than Playwright's own form of objects.
async function runOn(page: Page, job: Job): Promise<CaseTrace> {
  const run = async (json: string) => JSON.stringify(await sandboxRunner.run(JSON.parse(json)));
  return JSON.parse(await page.evaluate(run, JSON.stringify(job)));
}
