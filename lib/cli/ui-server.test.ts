import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { serve } from './ui-server';

test('an address that leads nowhere gets the site’s own page', async () => {
  const site = mkdtempSync(join(tmpdir(), 'site-'));
  writeFileSync(join(site, '404.html'), '<h1>There is no such page</h1>');
  const server = await serve(site, {}, 0);
  onTestFinished(() => {
    server.close();
    rmSync(site, { recursive: true });
  });
  const response = await fetch(`http://127.0.0.1:${server.address().port}/nowhere`);
  expect([response.status, await response.text()]).toEqual([404, '<h1>There is no such page</h1>']);
});
