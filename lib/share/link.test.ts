import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { planCases } from '../scenario/jobs';
import { readScenario } from '../scenario/read';
import { decodeLink, encodeLink, LinkError, MAX_UNPACKED_BYTES } from './link';
import { caseSnapshot, snapshotJob } from './snapshot';
import { parseTraceFile } from './trace-file';

const FIXTURES = 'e2e/fixtures/cli/version-1';
const fixture = (name) => readFileSync(`${FIXTURES}/${name}`, 'utf8');
const withFile = (text) => ({ scenario: { version: 1, files: { 'a.ts': text }, cases: [] }, step: { event: 'Stop' } });
const SNAPSHOT = withFile('export const hooks = {};');
const kindOf = (promise) =>
  promise.then(
    () => 'opened',
    (error) => (error instanceof LinkError ? error.kind : error),
  );

function pack(text) {
  const data = deflateSync(text).toString('base64url');
  return `v1.${data.length}.${data}`;
}

describe('version 1 always opens:', () => {
  test('a link', async () => {
    const { scenario } = readScenario(fixture('every-key.hooks.yaml'), 'a.yaml');
    const snapshot = await decodeLink(fixture('link.txt'));
    expect(snapshot.step).toEqual({ tool: 'Write', input: { file_path: '.env', content: 'A=1' } });
    expect(scenario.cases).toEqual(expect.arrayContaining(snapshot.scenario.cases));
    expect(snapshot.scenario.cases).toHaveLength(7);
    expect(snapshot.scenario.files['hooks.ts']).toContain('const protect');
  });

  test('a trace file', () => {
    expect(parseTraceFile(fixture('failed.trace.json')).trace.steps[0].outcome).toBe('blocked');
  });
});

test('a link opens from a URL, wrapped by a mail program, and at the end of a sentence', async () => {
  const link = await encodeLink(SNAPSHOT);
  for (const text of [`https://a.example/lab/#${link}`, `#${link.replace(/.{30}/g, '$&\r\n')}`, `${link}).`]) {
    expect(await decodeLink(text)).toEqual(SNAPSHOT);
  }
});

test.each([
  ['not-a-link', '#install'],
  ['not-a-link', ''],
  ['newer-version', 'v2.anything'],
  ['newer-version', pack(JSON.stringify({ scenario: { version: 2 } }))],
  ['corrupt', 'v1.x.y'],
  ['corrupt', pack('{')],
  ['corrupt', pack('null')],
  ['corrupt', pack(JSON.stringify({ ...SNAPSHOT, step: { event: 'Nope' } }))],
  ['corrupt', pack(JSON.stringify({ ...SNAPSHOT, scenario: { version: 1, root: '/', cases: [] } }))],
  ['too-large', 'v1.2000001.abc'],
  ['too-large', pack('['.repeat(1000) + ']'.repeat(1000))],
  ['too-large', pack(Buffer.alloc(10 * MAX_UNPACKED_BYTES, ' '))],
])('%s: %#', async (kind, link) => {
  expect(await kindOf(decodeLink(link))).toBe(kind);
});

test('3 MB of code fits, and no link is made that could not be opened', async () => {
  const large = withFile('const a = 1; '.repeat(250_000));
  expect(await decodeLink(await encodeLink(large))).toEqual(large);
  expect(await kindOf(encodeLink(withFile('x'.repeat(MAX_UNPACKED_BYTES))))).toBe('too-large');
  expect(await kindOf(encodeLink(withFile(randomBytes(1_600_000).toString('base64'))))).toBe('too-large');
});

test('a link cut anywhere is called cut off', async () => {
  const link = await encodeLink(SNAPSHOT);
  for (let length = 2; length < link.length; length++)
    expect(await kindOf(decodeLink(link.slice(0, length)))).toBe('cut-off');
});

test('any text survives', async () => {
  const texts = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('\ud800', '\uFEFFa', '\r\n'));
  const survives = async (text) => {
    expect(await decodeLink(await encodeLink(withFile(text)))).toEqual(withFile(text));
  };
  await fc.assert(fc.asyncProperty(texts, survives), { seed: 3, numRuns: 100 });
});

test('a changed character never gives other content', async () => {
  const link = await encodeLink(SNAPSHOT);
  const isSafe = async (at, character) => {
    const outcome = await decodeLink(link.slice(0, at) + character + link.slice(at + 1)).catch((error) => error);
    if (!(outcome instanceof LinkError)) expect(outcome).toEqual(SNAPSHOT);
  };
  const characters = fc.constantFrom(...'Aa09-_.%é');
  await fc.assert(fc.asyncProperty(fc.nat(link.length - 1), characters, isSafe), { seed: 4, numRuns: 300 });
});

test("a case's snapshot runs the case's job, and changes no test that it keeps", () => {
  const cases = [
    { name: 'plain', event: 'Stop' },
    {
      name: 'own',
      files: { b: 'b' },
      env: { A: '1' },
      permissionMode: 'plan',
      steps: [{ event: 'Setup' }, { tool: 'T' }],
    },
    { name: 'rows', files: { b: 'c' }, env: {}, tool: 'T', each: [{ a: 1 }, { a: 2 }] },
  ];
  const scenario = { version: 1, files: { a: 'a' }, cases };
  const jobs = new Map(planCases(scenario).map(({ name, job }) => [name, job]));
  for (const { index, row, job } of planCases(scenario)) {
    const snapshot = caseSnapshot(scenario, index, row);
    expect(snapshotJob(snapshot)).toEqual(job);
    for (const kept of planCases(snapshot.scenario)) expect(kept.job).toEqual(jobs.get(kept.name));
  }
  expect(caseSnapshot(scenario, 0).scenario.cases).toHaveLength(3);
});

test.each([
  ['corrupt', (text) => text.slice(0, 200)],
  ['corrupt', (text) => text.replace('"phases"', '"stages"')],
  ['not-a-link', () => '{}'],
  ['newer-version', (text) => text.replace('"version":1', '"version":2')],
])('a trace file that is %s', (kind, damage) => {
  expect(() => parseTraceFile(damage(fixture('failed.trace.json')))).toThrow(expect.objectContaining({ kind }));
});
