import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { applyRecording, changesBetween, keepSeenKeys } from './changes';
import { recorderJob } from './isolate';

test('changes are listed by key', () => {
  expect(
    changesBetween({ outcome: 'blocked', asked: false }, { outcome: 'proceeded', asked: false, hooks: ['a'] }),
  ).toEqual(['outcome: "blocked" -> "proceeded"', 'hooks: nothing -> ["a"]']);
});

test('a key that an earlier recording left out on purpose stays out', () => {
  const fresh = { outcome: 'blocked', hooks: [] };
  expect(keepSeenKeys({ outcome: 'blocked' }, fresh)).toEqual({ outcome: 'blocked' });
  expect(keepSeenKeys(undefined, fresh)).toEqual(fresh);
});

test('a project on disk is never recorded', () => {
  expect(() => recorderJob({ root: '.' }, { name: 'mine', tool: 'Bash' })).toThrow('`root` cannot be recorded');
});

test('the command refuses a file outside the recordings', () => {
  const { status, stderr } = spawnSync('npm', ['run', '-s', 'record', '--', 'package.json'], { encoding: 'utf8' });
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining('is not in e2e/recordings') });
});

test('steps that were never reached are left out', () => {
  const scenarioCase = { name: 'halt', steps: [{ tool: 'Bash' }, { reply: 'done' }] };
  const changes = applyRecording(scenarioCase, { steps: [{ expect: { halted: true } }] });
  expect(changes).toEqual(['step 1, {"halted":true}', 'step 2, never reached']);
  expect(scenarioCase.steps).toEqual([{ tool: 'Bash', expect: { halted: true } }]);
});
