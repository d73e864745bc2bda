import { expect, test } from 'vitest';
import { createLocator, findLoneCallbacks } from './locate';

const source = (text, file = 'hooks.ts') => ({ file, text });

test('groups and callbacks are found across files, past comments and strings', () => {
  const entry = `\uFEFF// PreToolUse: [ const guard
const note = "PreToolUse: [";
const shared = { matcher: 'Read', hooks: [guard] };
export const hooks = {
  'PreToolUse': [
    shared,
    {
      matcher: /,/.source,
      hooks: [guard,
        async () => ({})],
    },
    { hooks: [guard] },
  ],
};`.replaceAll('\n', '\r\n');
  const guard = () => {};
  const [anonymous] = [() => {}];
  const hooks = { PreToolUse: [{ hooks: [guard] }, { hooks: [guard, anonymous] }, { hooks: [guard] }] };
  const locator = createLocator([source(entry), source('\nexport function guard() {}', 'guard.ts')], { hooks });

  expect([0, 1, 2].map((index) => locator.locateGroup('PreToolUse', index).line)).toEqual([3, 8, 12]);
  expect(locator.locateCallback(guard)).toEqual({ file: 'guard.ts', line: 2, column: 17 });
  expect(locator.locateCallback(anonymous).line).toBe(10);
});

test('groups made by a loop point at their event', () => {
  const text = 'export const hooks = {\n  Stop: [\n    ...groups,\n  ],\n};';
  expect(createLocator([source(text)], { hooks: { Stop: [{}, {}] } }).locateGroup('Stop', 1).line).toBe(2);
});

test('lone callbacks are the unused functions that look like hooks', () => {
  const text = `
    const limit = 3
    const isSecret = (input) => input.includes('.env')
    export const typed: HookCallback = async (a) => ({})
    async function plain(input) { return isSecret(input.prompt) }
    const expression = async function (data) { return { systemMessage: 'hi' } }
    function twice(n) { return n * 2 }`;
  expect(findLoneCallbacks(source(text)).map(({ name }) => name)).toEqual(['typed', 'plain', 'expression']);
});
