import fc from 'fast-check';
import { expect, test } from 'vitest';
import { editScenario } from './edit';
import { readScenario } from './read';

const HEAD = 'version: 1\ncases:\n  - name: a # first\n    tool: Bash\n';
const edit = (text, keys, value, name = 'a.yaml') => editScenario(text, name, [{ path: ['cases', 0, ...keys], value }]);

test.each([
  [
    'a scalar',
    '    expect:\n      asked:   true # why\n',
    ['asked'],
    false,
    '    expect:\n      asked:   false # why\n',
  ],
  [
    'in braces',
    '    expect: {asked: true,  hooks: [ a ]}\n',
    ['hooks'],
    ['b, c'],
    "    expect: {asked: true,  hooks: ['b, c']}\n",
  ],
  [
    'a list',
    '    expect:\n      hooks:\n      - a\n      # end\n',
    ['hooks'],
    ['b', 'c'],
    '    expect:\n      hooks:\n      - b\n      - c\n      # end\n',
  ],
  [
    'an item',
    '    expect:\n      hooks:\n        - a # gone\n        # above\n        - "b" # beside\n',
    ['hooks'],
    ['b', 'c'],
    '    expect:\n      hooks:\n        # above\n        - "b" # beside\n        - c\n',
  ],
  [
    'an emptied list',
    '    expect:\n      hooks:\n      - a\n',
    ['hooks'],
    [],
    '    expect:\n      hooks:\n        []\n',
  ],
  [
    'a block of text',
    '    expect:\n      toolOutput: |\n        a\n\n',
    ['toolOutput'],
    'b',
    '    expect:\n      toolOutput: b\n\n',
  ],
  [
    'a removed line',
    '    expect:\n      result:\n        a: 1\n      asked: true\n',
    ['result'],
    undefined,
    '    expect:\n      asked: true\n',
  ],
  [
    'a removed pair',
    '    expect: { result: {}, asked: true }\n',
    ['result'],
    undefined,
    '    expect: { asked: true }\n',
  ],
])('changes only %s', (_, before, keys, value, after) => {
  expect(edit(HEAD + before, ['expect', ...keys], value)).toBe(HEAD + after);
});

test('adds a key after the comment on the last line, keeping the BOM and CRLF', () => {
  const windows = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
  const [before, rest] = [`${HEAD}    input: { a: 1 } # last\n`, '\n  # next\n  - { name: b, tool: Bash }\n'];
  expect(edit(windows(before + rest), ['expect'], { hooks: ['a'] })).toBe(
    windows(`${before}    expect:\n      hooks: [a]\n${rest}`),
  );
});

test('keeps the layout of JSON', () => {
  const json = (more) => JSON.stringify({ version: 1, cases: [{ name: 'a', tool: 'Bash', ...more }] }, null, 2);
  expect(edit(json({}), ['expect'], { asked: true }, 'a.json')).toBe(json({ expect: { asked: true } }));
});

test('refuses to change a value that an alias shares', () => {
  const text = `${HEAD}    expect: &same { asked: true }\n  - { name: b, tool: Bash, expect: *same }\n`;
  expect(edit(text, ['expect', 'asked'], false)).toBeUndefined();
});

test('any value can be set in any layout', () => {
  const layouts = fc.constantFrom(
    [HEAD, 'a.yaml'],
    [`${HEAD}    notes:\n`, 'a.yaml'],
    [`${HEAD}    input:\n      command: |\n        ls\n`, 'a.yaml'],
    [`${HEAD}    notes:\n      a: [1, {b: "]"}] # }\n      c: 'x'`, 'a.yaml'],
    ['version: 1\ncases: [{ name: a, tool: Bash, notes: [] }]', 'a.yaml'],
    ['version: 1\ncases: [{ name: a, tool: Bash, }]', 'a.yaml'],
    ['\uFEFF{"version":1,"cases":[{"name":"a","tool":"Bash"}]}', 'a.json'],
  );
  const text = fc.string({ unit: fc.constantFrom(...'\n :#-[]{},"\'a') });
  const values = fc.oneof(text, fc.array(text), fc.dictionary(text, fc.oneof(text, fc.array(text))));
  fc.assert(
    fc.property(layouts, values, ([before, name], value) => {
      expect(readScenario(edit(before, ['notes'], value, name), name).scenario.cases[0].notes).toEqual(value);
    }),
    { seed: 2, numRuns: 500 },
  );
});

test.each(['', '\n', '\n\n'])('a key is added after a kept block with %j after it', (after) => {
  const text = `version: 1\ncases:\n  - name: a\n    tool: Write\n    input:\n      content: |+\n        x\n${after}`;
  const edited = editScenario(text, 'a.hooks.yaml', [{ path: ['cases', 0, 'expect'], value: { asked: true } }]);
  expect(edited).toBe(`${text}    expect:\n      asked: true\n`);
});
