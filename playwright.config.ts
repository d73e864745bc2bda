import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { CHROMIUM_ARGS, findChromium } from './e2e/page/chromium';

/** Each has a browser of its own. */
const MOST_WORKERS = 4;
const PORT = Number(process.env.HOOKLAB_PORT ?? 4317);
/** A site that is already running, such as `next dev`. Without it, the production build in out/ is served. */
const runningSite = process.env.HOOKLAB_BASE_URL;
const baseURL = runningSite ?? `http://127.0.0.1:${PORT}`;

export default defineConfig({
  testDir: 'e2e',
  testMatch: '**/*.spec.ts',
  // Playwright empties this folder when it starts, so runs side by side need one each.
  outputDir: `test-results/${process.env.HOOKLAB_RESULTS ?? 'page'}`,
  forbidOnly: !!process.env.CI,
  workers: Math.min(availableParallelism(), MOST_WORKERS),
  timeout: 240_000,
  expect: { timeout: 45_000 },
  reporter: 'list',
  use: {
    baseURL,
    screenshot: 'only-on-failure',
    // The full browser, unlike the headless shell, gives a sandboxed frame its own process as users' browsers do.
    channel: 'chromium',
    launchOptions: { executablePath: findChromium(), args: CHROMIUM_ARGS },
  },
  webServer: runningSite ? undefined : { command: `tsx e2e/page/serve-site.ts ${PORT}`, url: baseURL },
});
