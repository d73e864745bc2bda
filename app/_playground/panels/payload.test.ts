import { expect, test } from 'vitest';
import { scriptedRunner } from '@/e2e/scripted-host';
import { hookPhases } from '@/lib/engine/trace';
import { HOOK_EVENTS } from '@/lib/protocol/names';
import { payloadText, readPayload } from './payload';
import { payloadChanges } from './payload-changes';

/** Runs a step whose payload on screen has had `typed` laid over it. */
async function typeInto(blank, typed, setup = {}) {
  const step = { ...blank, ...readPayload(blank, JSON.stringify({ ...JSON.parse(payloadText(blank)), ...typed })) };
  const trace = await scriptedRunner({}).run({ project: { files: {} }, steps: [step], ...setup });
  return { got: hookPhases(trace.steps[0])[0].input, note: payloadChanges(step, trace, 0) };
}

test('hooks get every event’s payload as it is first shown, but for a path of the session', async () => {
  const notes = [];
  for (const event of HOOK_EVENTS) notes.push((await typeInto({ event }, {})).note);
  expect(notes.filter(Boolean)).toEqual([expect.stringContaining('`agent_transcript_path: ')]);
});

test('a typed `permission_mode` reaches the hooks in any mode, and is said not to set it', async () => {
  const { got, note } = await typeInto(
    { event: 'PreToolUse' },
    { permission_mode: 'default' },
    { permissionMode: 'plan' },
  );
  expect([got.permission_mode, note]).toEqual(['default', expect.stringContaining('Mode menu')]);
});

test.each([
  [{ event: 'PermissionRequest' }, { permission_suggestions: [] }, /hooks get `permission_suggestions: \[\{/],
  [{ event: 'PermissionRequest' }, { tool_input: { command: 'ls' } }, /PermissionRequest does not fire/],
  [{ event: 'PreToolUse' }, { tool_name: 'Task', tool_input: {} }, /`tool_name: "Agent"`/],
  [{ tool: 'Read' }, { file_path: 'a' }, /`file_path: "\/project\/a"`/],
])('%o with %o says what hooks get instead', async (step, typed, note) => {
  expect((await typeInto(step, typed)).note).toMatch(note);
});
