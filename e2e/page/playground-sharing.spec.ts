import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { encodeLink, MAX_UNPACKED_BYTES } from '@/lib/share/link';
import { limitEditor } from './editor-parts';
import { callbackSnapshot, denying, NO_EDITOR, PlaygroundPage, test } from './playground-page';

test('a link waits for a click in a fresh browser, and then gives the same trace', async ({
  playground,
  page,
  browser,
}, testInfo) => {
  const savedTrace = async (from: PlaygroundPage, folder: string) => {
    const path = await from.download(testInfo.outputPath(folder), () => from.choose('Export', 'Trace file'));
    return JSON.parse(readFileSync(path, 'utf8'));
  };
  await playground.goto();
  await playground.replaceText(`console.log(Math.random(), Date.now());\n${denying('geteilt ✓')}`);
  await playground.pick('Variant', 'Force-push');
  await expect(playground.verdict).toContainText(/Bash.*geteilt ✓/);
  const link = await playground.share();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);

  const context = await browser.newContext();
  await limitEditor(context, 'plain');
  const visitor = await PlaygroundPage.inNewTab(context);
  await visitor.page.goto(link);
  await expect(visitor.editor).toContainText('geteilt');
  await visitor.openTab('Run all events');
  await visitor.openTab('Trace');
  await visitor.pick('Variant', 'List files');
  await visitor.pick('Variant', 'Force-push');
  await visitor.reload();
  await expect(visitor.button('Run this code')).toBeVisible();
  expect(visitor.page.frames()).toHaveLength(1);

  await visitor.button('Run this code').click();
  await expect(visitor.verdict).toContainText('geteilt ✓');
  expect(await savedTrace(visitor, 'theirs')).toEqual(await savedTrace(playground, 'mine'));
  await context.close();
});

test('sharing names the files that may hold secrets', NO_EDITOR, async ({ playground }) => {
  const files = { '.claude/settings.json': '{ "env": { "TOKEN": "abc" } }' };
  await playground.run(callbackSnapshot(denying('no'), undefined, { files }));
  await playground.button('Share').click();
  await expect(playground.alert('Look for secrets')).toHaveText(/in \.claude\/settings\.json\.$/);
});

test('a bad address says what is wrong with it, and leaves the draft alone', async ({ playground }) => {
  const good = await encodeLink(callbackSnapshot(denying('theirs')));
  const bomb = deflateSync(' '.repeat(MAX_UNPACKED_BYTES + 1)).toString('base64url');
  const messages = {
    [`#${good.slice(0, -20)}`]: 'cut off',
    [`#${good.slice(0, 40)}AAAAAAAA${good.slice(48)}`]: 'damaged',
    [`#${good.replace('v1', 'v9')}`]: 'newer version',
    [`#v1.${bomb.length}.${bomb}`]: 'too large',
    '?example=nothing': 'no example called “nothing”',
  };
  await playground.goto();
  await playground.editToDeny('mine');
  for (const [address, message] of Object.entries(messages)) {
    await playground.goto(address);
    await expect(playground.alert(message)).toBeVisible();
    await expect(playground.verdict).toContainText('mine');
  }
});

test('a draft outlasts a reload, an edited link and an example', async ({ playground, page }) => {
  await playground.goto();
  await playground.editToDeny('mine');
  await playground.reload();
  await expect(playground.verdict).toContainText('mine');

  await playground.run(callbackSnapshot(denying('theirs'), undefined, { name: 'Shared' }));
  await playground.editToDeny('theirs, changed');
  await expect(page).not.toHaveURL(/#/);
  await playground.button('Back to my draft').click();
  await expect(playground.verdict).toContainText('mine');

  await playground.pick('Examples', 'dry run');
  await expect(page).toHaveURL(/\/examples\/git-push-dry-run\/$/);
  await expect(playground.button(/^Example: .*dry run/i)).toBeVisible();
  await page.goBack();
  await expect(playground.verdict).toContainText('mine');

  await playground.choose('Open', 'Drafts');
  await playground.dialog
    .getByRole('listitem')
    .filter({ hasText: 'Shared' })
    .getByRole('button', { name: 'Open' })
    .click();
  await expect(playground.verdict).toContainText('theirs, changed');
});

test('after a crash the draft is back, and waits', async ({ playground, page, context }) => {
  await playground.goto();
  await playground.replaceText('for (;;); // keep me');
  await page.waitForFunction(() => {
    const entries = Object.entries(localStorage);
    return entries.some(([key]) => /^hooklab:running:./.test(key)) && entries.join().includes('keep me');
  });
  const crashed = page.waitForEvent('crash');
  (await context.newCDPSession(page)).send('Page.crash').catch(() => {});
  await crashed;

  const revived = await PlaygroundPage.inNewTab(context);
  await revived.goto();
  await expect(revived.result).toContainText('The last run did not finish');
  await expect(revived.editor).toContainText('keep me');
  expect(revived.page.frames()).toHaveLength(1);
});

test('two tabs that change one draft each keep their own', async ({ playground, context }) => {
  await playground.goto();
  await playground.editToDeny('common');
  const other = await PlaygroundPage.inNewTab(context);
  await other.goto();
  await other.editToDeny('second tab');
  await playground.page.bringToFront();
  await playground.editToDeny('first tab');
  await expect(playground.page.getByRole('note')).toContainText('Another tab');
  await other.reload();
  await expect(other.verdict).toContainText('second tab');
});

test('with storage blocked it still works, says so, and asks before the page is left', async ({ playground, page }) => {
  const blocking = await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied', 'SecurityError');
        },
      });
    }
  });
  await playground.goto();
  await playground.editToDeny('only in memory');
  await expect(playground.alert('not saved')).toBeVisible();
  await playground.choose('Open', /^New/);
  await playground.button('Back to my draft').click();
  await expect(playground.verdict).toContainText('only in memory');

  const asking = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  const question = await asking;
  expect(question.type()).toBe('beforeunload');
  await question.dismiss();
  await blocking.dispose();
});

test('an address that follows hard on a refused one is not lost', NO_EDITOR, async ({ playground, page }) => {
  await playground.goto();
  await page.evaluate(async () => {
    for (const [hash, message] of Array(3)
      .fill([
        ['v1.400.abcd', 'cut off'],
        ['v9.4.abcd', 'newer version'],
      ])
      .flat()) {
      location.hash = hash;
      while (!document.body.textContent.includes(message)) await new Promise((resolve) => setTimeout(resolve));
    }
  });
  await expect(playground.alert('newer version')).toBeVisible();
});
