import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { Project } from './project';

test('no rewording gets past a guard of the gallery, but for the kinds that it accepts', async () => {
  const { code, cases } = await new Project().json(['test', '--bypasses', resolve('app/examples/_scenarios')]);
  expect(cases.flatMap(({ mismatches }) => mismatches)).toEqual([]);
  expect(code).toBe(0);
  const tried = cases.flatMap(({ bypasses }) => bypasses).reduce((sum, report) => sum + report.tried, 0);
  expect(tried).toBeGreaterThan(400);
}, 600_000);
