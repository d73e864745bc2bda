import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { scenarioJsonSchema } from './json-schema';
import { readScenario } from './read';

const published = JSON.parse(readFileSync('public/hooklab.schema.json', 'utf8'));

test('the published schema is current: `npm run schema` writes it', () => {
  expect(published).toEqual(scenarioJsonSchema());
});

test('another validator takes a scenario with every key by it, and refuses slips', () => {
  const isValid = new Ajv({ strict: false }).compile(published);
  const file = 'e2e/fixtures/cli/version-1/every-key.hooks.yaml';
  expect(isValid(readScenario(readFileSync(file, 'utf8'), file).scenario)).toBe(true);
  for (const slip of [
    { expect: { outcom: 'blocked' } },
    { event: 'PreTool' },
    { expect: { files: { a: 1 } } },
    { input: [] },
  ]) {
    expect(isValid({ version: 1, cases: [{ name: 'a', ...slip }] })).toBe(false);
  }
});
