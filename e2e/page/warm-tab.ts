// A tab that has compiled the site's scripts loads a page for a third of the work, so a worker's tests share one.
import { type BrowserContext, test as base, type Page } from '@playwright/test';

/** Any file of the site that starts no script. */
const QUIET_ADDRESS = './icon.svg';

/** Leaves the page first, since it stores things as it goes. */
async function emptyStorage(tab: Page): Promise<void> {
  await tab.goto(QUIET_ADDRESS);
  await tab.evaluate(() => {
    localStorage.clear();
    sessionStorage.clear();
  });
}

/** Leaves `kept` as the only tab, as a first visitor has it. A test that adds an init script must dispose of it. */
async function reset(context: BrowserContext, kept: Page): Promise<void> {
  await kept.unrouteAll();
  for (const tab of context.pages()) {
    await emptyStorage(tab);
    if (tab !== kept) await tab.close();
  }
  await context.clearPermissions();
  await kept.bringToFront();
  await kept.emulateMedia({ colorScheme: 'light', reducedMotion: 'no-preference' });
  await kept.mouse.move(-1, -1);
}

/** Playwright starts a new worker after a failure, so a test that fails halfway leaves nothing to the next. */
export const test = base.extend<object, { profile: BrowserContext }>({
  // Unlike the usual private context, a profile keeps compiled scripts for other tabs too.
  profile: [
    async ({ playwright }, use, { project }) => {
      const profile = await playwright.chromium.launchPersistentContext('', { baseURL: project.use.baseURL });
      await use(profile);
      await profile.close();
    },
    { scope: 'worker' },
  ],
  context: ({ profile }, use) => use(profile),
  page: async ({ context, viewport }, use) => {
    const tab = context.pages()[0] ?? (await context.newPage());
    if (viewport) await tab.setViewportSize(viewport);
    let hasCrashed = false;
    const onCrash = () => {
      hasCrashed = true;
    };
    tab.on('crash', onCrash);
    await use(tab);
    tab.off('crash', onCrash);
    const { status, expectedStatus } = test.info();
    if (status !== expectedStatus) return;
    const kept = hasCrashed ? await context.newPage() : tab;
    if (hasCrashed) await tab.close();
    await reset(context, kept);
  },
});
