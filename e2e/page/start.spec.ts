import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect } from '@playwright/test';
import { NO_EDITOR, test } from './playground-page';

test('under npm start, an address that leads nowhere says so and leads back', NO_EDITOR, async ({ page }) => {
  const server = spawn(process.execPath, ['--import', 'tsx', 'lib/build/serve.ts'], {
    env: { ...process.env, PORT: '0' },
  });
  try {
    const [, port] = /localhost:(\d+)/.exec(String(await once(server.stdout, 'data')));
    const response = await page.goto(`http://127.0.0.1:${port}/examples/nowhere/`);
    expect(response.status()).toBe(404);
    await page.getByRole('link', { name: 'Go to the playground' }).click();
    await expect(page.getByRole('status', { name: 'Verdict' })).toContainText('Blocked');
  } finally {
    server.kill();
  }
});
