import { expect, test } from 'vitest';
import { scriptedRunner } from '@/e2e/scripted-host';
import { snapshotJob } from '@/lib/share/snapshot-job';
import { diagnoseRun, runTests } from './checks';

const { run } = scriptedRunner({});

test('a script of a picked folder that was not read is not called missing', async () => {
  const hooks = { Stop: [{ hooks: [{ type: 'command', command: 'sh "$CLAUDE_PROJECT_DIR"/tools/check.sh' }] }] };
  const scenario = { version: 1, files: { '.claude/settings.json': JSON.stringify({ hooks }) }, cases: [] };
  const snapshot = { scenario, step: { event: 'Notification' } };
  const trace = await run(snapshotJob(snapshot));
  const counts = [[], ['tools/check.sh'], ['tools/']].map((unread) => diagnoseRun(snapshot, trace, unread).length);
  expect(counts).toEqual([1, 0, 0]);
});

test('a skipped case is not run', async () => {
  const cases = [true, false].map((skip) => ({ name: `skip ${skip}`, skip, event: 'Stop', expect: { hooks: [] } }));
  const results = await runTests({ version: 1, files: {}, cases }, run, () => true);
  expect(results.map(({ name }) => name)).toEqual(['skip false']);
});
