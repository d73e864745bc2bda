import * as v from 'valibot';
import { expect, test } from 'vitest';
import { EVENTS } from './events';
import { inputSchema } from './inputs';
import { HOOK_EVENTS } from './names';
import { cannedInput } from './payloads';
import { cannedResponse, fitsToolOutput, prepareToolInput } from './tools';
import { eventVariants, TOOL_VARIANTS } from './variants';

test.each(HOOK_EVENTS)('the payload and the variants of %s fit its schema', (event) => {
  const variants = eventVariants(event);
  for (const { input } of [{ input: {} }, ...variants]) {
    expect(v.safeParse(inputSchema(event), { ...cannedInput(event), ...input }).issues).toBeUndefined();
  }
  expect(new Set(variants.map(({ label }) => label)).size).toBe(variants.length);
});

test('a matcher field with fixed values has a variant for each', () => {
  const fixed = HOOK_EVENTS.flatMap((event) => {
    const field = EVENTS[event].matcher;
    const options = inputSchema(event).entries[field]?.options;
    return options ? [{ event, field, options }] : [];
  });
  expect(fixed.length).toBeGreaterThan(8);
  for (const { event, field, options } of fixed) {
    expect(new Set(eventVariants(event).map(({ input }) => input[field])), event).toEqual(new Set(options));
  }
});

test('a misspelt field does not fit', () => {
  expect(v.is(inputSchema('Stop'), { ...cannedInput('Stop'), stop_hook_activ: true })).toBe(false);
});

test('event variants of file tools carry absolute paths', () => {
  const paths = eventVariants('PreToolUse').map(({ input }) => input.tool_input.file_path);
  expect(paths).toEqual(expect.arrayContaining(['{{project}}/.env', '{{home}}/.ssh/id_ed25519', '/etc/hosts']));
});

test("every tool variant is valid, and its canned response has the tool's shape", () => {
  for (const { tool, input, label } of TOOL_VARIANTS) {
    const prepared = prepareToolInput(tool, input, { project: '/project', home: '/home' });
    expect(prepared.error, label).toBeUndefined();
    expect(
      fitsToolOutput(
        tool,
        cannedResponse(tool, prepared.input, () => undefined),
      ),
      label,
    ).toBe(true);
  }
});
