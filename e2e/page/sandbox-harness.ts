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
  /** Runs the jobs in order, with one trip to the browser for all of them. */
  runAll(jobs: Job[]): Promise<CaseTrace[]>;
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
      const runAll = (jobs: Job[]) => runOn(page, jobs);
      await use({ page, runAll, run: async (job) => (await runAll([job]))[0] as CaseTrace, dispose: async () => {} });
      await page.close();
      server.close();
    },
    { scope: 'worker' },
  ],
});

// Text crosses to the browser many times faster than Playwright's own form of objects.
async function runOn(page: Page, jobs: Job[]): Promise<CaseTrace[]> {
  const run = async (json: string) =>
    JSON.stringify(await Promise.all(JSON.parse(json).map((job: Job) => sandboxRunner.run(job))));
  return JSON.parse(await page.evaluate(run, JSON.stringify(jobs)));
}
