import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FEATURES } from '@/lib/protocol/features';
import { RUNTIME_VERSION } from '@/lib/protocol/names';
import { EVENT_VERSIONS, isOlder } from '@/lib/protocol/versions';
import { loadRecordings } from './recordings';

const FACTS = Object.entries({ ...EVENT_VERSIONS, ...FEATURES });

test('each bisected fact has its recording', () => {
  const recorded = loadRecordings(['probes/versions.hooks.yaml']).map(({ name }) => name);
  expect(recorded).toEqual(
    expect.arrayContaining(FACTS.flatMap(([id, { evidence }]) => (evidence === 'bisected' ? id : []))),
  );
});

test('the version that is simulated lacks nothing', () => {
  expect(FACTS.filter(([, { since }]) => isOlder(RUNTIME_VERSION, since))).toEqual([]);
});

test('the manual gives each fact with its version and evidence', () => {
  const rows = readFileSync('docs/diagnoses.md', 'utf8').split('\n');
  const isListed = ([id, { since, evidence, what = id }]) =>
    rows.some((row) => row.startsWith(`| ${since} |`) && row.includes(what) && row.endsWith(`| ${evidence} |`));
  expect(FACTS.filter((fact) => !isListed(fact))).toEqual([]);
});
