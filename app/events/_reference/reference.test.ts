import { expect, test } from 'vitest';
import { EVENTS } from '@/lib/protocol/events';
import { HOOK_EVENTS } from '@/lib/protocol/names';
import { behaviourOf } from './behaviour';
import { blockingFields, commonInputFields, commonOutputFields, inputFields, outputFields } from './fields';
import { SESSION, SIDE_STAGES } from './lifecycle';

const eventsIn = (part) => part.events ?? part.parts.flatMap(eventsIn);
const fact = (event, term) => behaviourOf(event).find((candidate) => candidate.term === term).text;

test('the lifecycle map holds every event once', () => {
  expect([SESSION, ...SIDE_STAGES].flatMap(eventsIn).sort()).toEqual([...HOOK_EVENTS].sort());
});

test.each(HOOK_EVENTS)('every field and fact of %s has its words', (event) => {
  const fields = [...inputFields(event), ...outputFields(event), ...commonInputFields(), ...commonOutputFields()];
  expect(fields.filter(({ description }) => !description)).toEqual([]);
  expect(behaviourOf(event).filter(({ text }) => !text || text.includes('undefined'))).toEqual([]);
  if (EVENTS[event].matcher) expect(inputFields(event).map(({ name }) => name)).toContain(EVENTS[event].matcher);
});

test('types are written as in TypeScript', () => {
  expect(inputFields('PreCompact').map(({ type }) => type)).toEqual(["'manual' | 'auto'", 'string | null']);
  expect(outputFields('PreToolUse').find(({ name }) => name === 'updatedInput').type).toBe('object');
  expect(outputFields('FileChanged').at(-1)).toMatchObject({ name: 'watchPaths', type: 'string[]', optional: true });
});

test('an event’s main answer is spelt out', () => {
  expect(outputFields('PermissionRequest').at(-1).type).toMatch(
    /^\{ behavior: 'allow'.* \| \{ behavior: 'deny', message\?: string/,
  );
  expect(blockingFields('Stop').map(({ name }) => name)).toEqual(['decision', 'reason']);
  expect(blockingFields('Notification')).toEqual([]);
});

test('a timeout is described by whom it blocks', () => {
  expect(fact('PreToolUse', 'Timeout')).toMatch(
    /^600 s .* callback that times out blocks .* settings hook .* does not/,
  );
  expect(fact('PreModelSwitch', 'Timeout')).toMatch(/^30 s .* Any hook that times out blocks/);
  expect(fact('Stop', 'Timeout')).toMatch(/work goes on/);
  expect(fact('PostToolBatch', 'Timeout')).toMatch(/crashes/);
});
