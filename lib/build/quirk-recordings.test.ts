import { expect, test } from 'vitest';
import { stepsOf } from '../scenario/jobs';
import { parseSnapshot } from '../share/snapshot';
import { QUIRK_IDS, quirkEvents, quirkSnapshot } from './quirk-recordings';

test.each(QUIRK_IDS)('%s cites a recording that exists, and that the playground can open', (id) => {
  const { scenario } = parseSnapshot(JSON.parse(JSON.stringify(quirkSnapshot(id))));
  expect(scenario.cases).toHaveLength(1);
  for (const step of stepsOf(scenario.cases[0])) {
    expect(step.expect).toBeDefined();
    expect(step.notes).toBeUndefined();
  }
});

test("a quirk belongs to its step's event, or to the events of a tool call that have hooks", () => {
  expect(quirkEvents('batch-timeout-crashes')).toEqual(['PostToolBatch']);
  expect(quirkEvents('exit-1-passes')).toEqual(['PreToolUse']);
});
