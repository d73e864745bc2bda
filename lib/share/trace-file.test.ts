import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createNodeRunner } from '../hosts/node/runner';
import { snapshotJob } from './snapshot-job';
import { parseTraceFile } from './trace-file';

const released = parseTraceFile(readFileSync('e2e/fixtures/cli/version-1/failed.trace.json', 'utf8'));

/** Each path to a value, with the value's type. */
function shapeOf(value, path = '') {
  if (typeof value !== 'object' || value === null) return [`${path}: ${typeof value}`];
  return Object.entries(value).flatMap(([key, inner]) => shapeOf(inner, `${path}.${Array.isArray(value) ? '' : key}`));
}

test("today's trace of a released case has every field of the released one, and no more of the configuration", async () => {
  const runner = createNodeRunner();
  const trace = JSON.parse(JSON.stringify(await runner.run(snapshotJob(released.snapshot))));
  await runner.dispose();
  expect(shapeOf(trace)).toEqual(expect.arrayContaining([...new Set(shapeOf(released.trace))]));
  expect(Object.keys(trace.config).sort()).toEqual([...Object.keys(released.trace.config), 'plugins'].sort());
  expect(Object.keys(trace.config.policy)).toEqual([
    'canBypass',
    'classifiesInPlan',
    'blocksOutsideReads',
    'blocksOutsideWrites',
    'neverAsks',
    'skills',
    'lockedSkills',
    'agents',
  ]);
});
