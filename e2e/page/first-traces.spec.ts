import { expect } from '@playwright/test';
import { openings } from '@/lib/build/first-traces';
import { readFirstTrace } from '@/lib/build/read-first-trace';
import { snapshotJob } from '@/lib/share/snapshot-job';
import { test } from './sandbox-harness';

test('every opening has a trace from build time, and it is the one that the browser makes', async ({ sandbox }) => {
  for (const { name, snapshot } of openings()) {
    expect.soft(await sandbox.run(snapshotJob(snapshot)), name).toEqual(readFirstTrace(name));
  }
});
