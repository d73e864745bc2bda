import { expect, test } from 'vitest';
import { memoryFiles } from '../hosts/shared/memory-files';
import { loadConfig } from './load';

function namesOf(handlers) {
  const text = JSON.stringify({ hooks: { Stop: [{ hooks: handlers }] } }, null, 2);
  const files = memoryFiles({ '.claude/settings.json': text }, { project: '/project', home: '/home' });
  return loadConfig({ files, trusted: true }).config.groups[0].hooks.map(({ name }) => name);
}

const long = (middle) => `echo '{"hookSpecificOutput":{"additionalContext":"${middle}"}}'`;

test.for([
  [
    ['a.sh', 'b.sh', 'a.sh'],
    ['a.sh', 'b.sh', 'a.sh'],
  ],
  [
    ['guard.sh', 'guard.sh --strict'],
    ['guard.sh', 'guard.sh (--strict)'],
  ],
  [
    ['web/lint.sh', 'api/lint.sh'],
    ['lint.sh (web)', 'lint.sh (api)'],
  ],
  [
    [long('one'), long('two')],
    [`echo '{"hook… (one)`, `echo '{"hook… (two)`],
  ],
])('%j are named %j', ([commands, names]) => {
  expect(namesOf(commands.map((command) => ({ type: 'command', command })))).toEqual(names);
});

test('URLs that differ in their keys are told apart without them', () => {
  const handlers = ['one', 'two'].map((key) => ({ type: 'http', url: `https://a.example/check?key=${key}` }));
  expect(namesOf(handlers)).toEqual(['a.example/check (line 8)', 'a.example/check (line 12)']);
});
