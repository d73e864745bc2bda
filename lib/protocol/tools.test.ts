// What prepareToolInput accepts and refuses is pinned by e2e/recordings/probes/tool-inputs.hooks.yaml.
import { expect, test } from 'vitest';
import { cannedResponse, currentName, prepareToolInput, responseText } from './tools';

const folders = { project: '/project', home: '/home' };

test('a refusal names every field that is wrong', () => {
  expect(prepareToolInput('Bash', { cmd: 'ls', timeout: 'soon' }, folders)).toEqual({
    error:
      'Bash refuses this input: `command` is missing; `timeout` must be number, not "soon"; it has no field `cmd`.',
  });
});

test("tools named like an object's built-in keys are unknown tools", () => {
  expect(prepareToolInput('constructor', { a: 1 }, folders)).toEqual({ input: { a: 1 } });
  expect(
    responseText(
      'constructor',
      cannedResponse('constructor', {}, () => undefined),
    ),
  ).toBe('ok');
});

test('Read answers with the numbered lines of the range', () => {
  const response = cannedResponse('Read', { file_path: '/a', offset: 2, limit: 2 }, () => 'a\nb\nc\nd');
  expect(responseText('Read', response)).toBe('2\tb\n3\tc');
});

test("a response that lacks the tool's shape is read as it stands", () => {
  expect(responseText('Bash', 'plain')).toBe('plain');
  expect(responseText('Bash', { stdout: 'a' })).toBe('{"stdout":"a"}');
});

test('a former name leads to the current one', () => {
  expect(['Task', 'Bash'].map(currentName)).toEqual(['Agent', 'Bash']);
});
