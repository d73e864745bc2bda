import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll } from 'vitest';
import { buildSandbox } from '@/lib/build/sandbox';
import { startSandboxThread } from '@/lib/build/sandbox-thread';

/** Gives a file's tests the page's worker, freshly built, in a thread of Node. */
export function useSandboxThread() {
  const folder = mkdtempSync(join(tmpdir(), 'hooklab-sandbox-'));
  const sandbox = startSandboxThread(folder);
  beforeAll(() => buildSandbox(folder));
  afterAll(async () => {
    await sandbox.stop();
    rmSync(folder, { recursive: true });
  });
  return sandbox;
}
