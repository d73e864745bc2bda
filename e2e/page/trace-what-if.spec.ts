import { expect } from '@playwright/test';
import { seriousViolations } from './axe';
import { NO_EDITOR, PlaygroundPage, test } from './playground-page';
import { IN_TIME, settingsSnapshot, TWO_REWRITES } from './trace-snapshots';

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

test(
  'a hook can be dragged across its deadline, by pointer and by keyboard',
  NO_EDITOR,
  async ({ playground, page }) => {
    await playground.run(IN_TIME);
    await expect(playground.verdict).toContainText('Runs');
    const handle = page.getByRole('slider', { name: 'Duration of guard' });
    await expect(handle).toHaveAttribute('aria-valuenow', '2000');

    const [deadlineX, y] = await centreOf(page.getByTitle('Deadline: 5 s'));
    await handle.hover();
    await page.mouse.down();
    await page.mouse.move(deadlineX + 40, y, { steps: 4 });
    await expect(playground.verdict).toContainText('Blocked: guard did not answer in 5 s');
    await page.mouse.move(deadlineX - 40, y, { steps: 4 });
    await expect(playground.verdict).toContainText('Runs');
    await page.mouse.up();
    await expect(playground.result).toContainText(/What if: guard takes 4(\.\d)? s/);

    await page.keyboard.press('PageUp');
    await expect(playground.verdict).toContainText('Blocked');
    await page.keyboard.press('Home');
    await expect(playground.verdict).toContainText('Runs');
    await expect(handle).toBeFocused();

    await playground.button('Back to the real run').click();
    await expect(handle).toHaveAttribute('aria-valuenow', '2000');
    await expect(playground.result).not.toContainText('What if:');
  },
);

test('a fault can be switched on and off, and the run replayed', NO_EDITOR, async ({ playground, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await playground.run(IN_TIME);
  await playground.button('times out').click();
  await expect(playground.verdict).toContainText('Blocked');
  await expect(playground.button('times out')).toHaveAttribute('aria-pressed', 'true');
  await playground.button('times out').click();
  await expect(playground.verdict).toContainText('Runs');

  await playground.button('Replay').click();
  await expect(playground.button('Stop')).toBeVisible();
  await expect(playground.button('Replay')).toBeVisible();
});

test('a race shows two orders, each replayable by link', async ({ playground, page, context }) => {
  await playground.run(TWO_REWRITES);
  await playground.openTab('Races');
  await expect(page.getByRole('status', { name: 'Races' })).toContainText('A race: the tool’s input');
  await expect(playground.result).toContainText('tried all 2 orders');
  expect(await seriousViolations(page)).toEqual([]);

  const order = (flag) => page.getByRole('region', { name: /(One|Another) order/ }).filter({ hasText: flag });
  const link = await order('ls -l').getByRole('link').getAttribute('href');
  const visitor = await PlaygroundPage.inNewTab(context);
  await visitor.page.goto(link);
  await visitor.button('Run this code').click();
  await expect(visitor.result.getByRole('insertion')).toContainText('ls -l');

  await order('ls -a').getByRole('button', { name: 'Replay this order' }).click();
  await expect(playground.result).toContainText('What if:');
  await expect(playground.result.getByRole('insertion')).toContainText('ls -a');
});

test('the faults view shows a command guard failing open, with the cure', async ({ playground, page }) => {
  await playground.run(settingsSnapshot({ type: 'command', command: 'exit 2', timeout: 5 }));
  await expect(page.getByRole('list', { name: 'Timeline' })).toContainText('emulated');
  await playground.openTab('Faults');
  await expect(page.getByRole('status', { name: 'Faults' })).toContainText('can fail open');
  const timeout = playground.result.getByRole('listitem').filter({ hasText: 'If it times out' });
  await expect(timeout).toContainText(/Fails open.*onFailure/);
  expect(await seriousViolations(page)).toEqual([]);

  await timeout.getByRole('button').click();
  await expect(playground.verdict).toContainText('Runs');
  await expect(playground.result).toContainText('What if: exit 2 times out');

  await playground.openTab('Faults');
  await expect(page.getByRole('status', { name: 'Faults' })).toContainText('Cannot tell');
  await playground.button('Back to the real run').click();
  await expect(page.getByRole('status', { name: 'Faults' })).toContainText('can fail open');
});
