import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { diagnose } from '@/lib/diagnose';
import { createNodeRunner } from '@/lib/hosts/node/runner';
import { memoryFiles } from '@/lib/hosts/shared/memory-files';
import { HOOK_EVENTS } from '@/lib/protocol/names';
import { PYTHON_EVENTS } from '@/lib/protocol/python';
import { checkCase, expectsNothing } from '@/lib/scenario/check';
import { planCases, toJob } from '@/lib/scenario/jobs';
import { loadExamples } from './catalog';
import { fits, GROUPS } from './example';

const examples = loadExamples();
const runner = createNodeRunner({ jobs: 2 });
afterAll(() => runner.dispose());

const twins = examples.flatMap(({ card, python }) => (python ? { card, scenario: python.scenario } : []));

test.each([...examples, ...twins])(
  '$card.id in $scenario.callbacks passes, draws no diagnosis, and is listed under its events',
  async ({ card, scenario }) => {
    const cases = planCases(scenario);
    expect(cases.filter(expectsNothing)).toEqual([]);
    const traces = await Promise.all(cases.map(({ job }) => runner.run(job)));
    for (const [index, planned] of cases.entries()) {
      const trace = traces[index];
      expect(checkCase(planned, trace, { strict: true }).mismatches, planned.name).toEqual([]);
      const files = memoryFiles(planned.job.project.files, trace.folders);
      expect(diagnose(trace, files, { silence: planned.silence }), planned.name).toEqual([]);
    }
    expect(new Set(card.events)).toEqual(new Set(traces[0].config.groups.map((group) => group.event)));
  },
);

test('every event has an example, every example a summary, and every guard its limits', () => {
  const cards = examples.map(({ card }) => card);
  expect(new Set(cards.flatMap((card) => card.events))).toEqual(new Set(HOOK_EVENTS));
  expect(new Set(cards.map((card) => card.id)).size).toBe(cards.length);
  expect(cards.filter((card) => !card.summary || (card.group === GROUPS.guards && !card.limits))).toEqual([]);
});

test('every SDK example whose events Python takes has a twin in Python', () => {
  const expressible = examples.filter(
    ({ card }) => card.kind === 'SDK callback' && card.events.every((event) => PYTHON_EVENTS.includes(event)),
  );
  expect(expressible).not.toEqual([]);
  expect(expressible.filter(({ python }) => !python).map(({ card }) => card.id)).toEqual([]);
});

test.each([
  ['notify', 'chat-notifications'],
  ['formatting', 'format-after-edit'],
  ['logging', 'mcp-audit-log'],
  ['blocked', 'block-dangerous-commands'],
  ['stopping', 'review-before-stopping'],
  ['tests', 'test-first'],
  ['keys', 'secrets-in-prompts'],
])('a search for “%s” finds %s', (search, id) => {
  const found = examples.filter(({ card }) => fits(card, { search, event: '', kind: '' }));
  expect(found.map(({ card }) => card.id)).toContain(id);
});

// A scenario's `files` cannot hold a link, so these run on a project on disk.
describe.each([
  ['TypeScript', examples],
  ['Python', twins],
])('symbolic links in %s', (_, written) => {
  async function writeThrough(id, link, target, file_path) {
    const root = realpathSync(mkdtempSync(join(tmpdir(), 'hooklab-example-')));
    onTestFinished(() => rmSync(root, { recursive: true }));
    const { files, callbacks } = written.find(({ card }) => card.id === id).scenario;
    for (const [name, text] of Object.entries(files)) writeFileSync(join(root, name), text);
    mkdirSync(dirname(join(root, link)), { recursive: true });
    symlinkSync(target, join(root, link));
    const trace = await runner.run(toJob({ root, callbacks }, [{ tool: 'Write', input: { file_path, content: 'x' } }]));
    return trace.steps[0].outcome;
  }

  test.each([
    ['block-system-folders', 'config', '/etc', 'config/new/app.conf', 'blocked'],
    ['block-system-folders', 'dangling', '/etc/hooklab-absent', 'dangling', 'blocked'],
    ['block-system-folders', 'loop', 'loop', 'loop', 'blocked'],
    ['block-system-folders', 'here', '.', 'here/notes.txt', 'proceeded'],
    ['redirect-writes', 'sandbox/up', '..', 'up/hooks.ts', 'blocked'],
    ['redirect-writes', 'sandbox', '.', 'notes.txt', 'blocked'],
    ['redirect-writes', 'sandbox/here', '.', 'here/notes.txt', 'proceeded'],
  ])('%s with %s leading to %s', async (id, link, target, path, outcome) => {
    expect(await writeThrough(id, link, target, path)).toBe(outcome);
  });
});
