import { expect } from '@playwright/test';
import { openings } from '@/lib/build/first-traces';
import { readFirstTrace } from '@/lib/build/read-first-trace';
import { snapshotJob } from '@/lib/share/snapshot-job';
import { test } from './sandbox-harness';

test('a trace that was made at build time is the one that the browser makes', async ({ sandbox }) => {
  for (const { name, snapshot } of openings()) {
    const built = readFirstTrace(name);
    if (built) expect.soft(await sandbox.run(snapshotJob(snapshot)), name).toEqual(built);
    else expect.soft(JSON.stringify(snapshot.scenario.files), name).toContain('python');
  }
});
