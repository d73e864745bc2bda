import { beforeAll, expect, test } from 'vitest';
import { createNodeRunner } from '@/lib/hosts/node/runner';
import { audit } from './audit';
import { KNOWN_DISAGREEMENTS, LEAST_AGREEMENT } from './known-disagreements';
import { type Comparison, compare, loadRecordings } from './recordings';

let comparisons: Comparison[];
let report: ReturnType<typeof audit>;

beforeAll(async () => {
  const runner = createNodeRunner();
  comparisons = await Promise.all(loadRecordings().map(async (one) => compare(one, await runner.run(one.job))));
  await runner.dispose();
  report = audit('node', comparisons, KNOWN_DISAGREEMENTS);
}, 600_000);

test('no step is called blocked where the runtime went ahead', () => {
  expect(report.findings.falseBlocks).toEqual([]);
});

test('every disagreement is listed', () => {
  expect(report.findings.unlisted).toEqual([]);
});

test('every listed disagreement still occurs', () => {
  expect(report.findings.stale).toEqual([]);
});

test('enough recordings agree', () => {
  expect(comparisons.length).toBeGreaterThanOrEqual(917);
  expect(report.agreement).toBeGreaterThanOrEqual(LEAST_AGREEMENT.node);
});

test('every field report agrees', () => {
  const reports = comparisons.filter(({ file }) => file === 'field-reports.hooks.yaml');
  expect(reports).not.toEqual([]);
  expect(reports.flatMap(({ differences }) => differences)).toEqual([]);
});
