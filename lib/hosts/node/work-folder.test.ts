import { dirname, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { removeAll } from './project/remove';
import { createNodeRunner } from './runner';
import { commandJob, contentsOf, firstRun, folderWith, repositoryWith, sh } from './test-support';
import { flawOf, makeWorkFolder } from './work-folder';

function workFolder(...args) {
  const folder = makeWorkFolder(...args);
  onTestFinished(() => removeAll(folder.path));
  return folder;
}

function runnerWith(env) {
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  const runner = createNodeRunner();
  vi.unstubAllEnvs();
  onTestFinished(() => runner.dispose());
  return runner;
}

test('a fence that lets temporary folders by still blocks the project, wherever the home is', async () => {
  const fence = 'case $PWD in /tmp/* | /var/tmp/* | /dev/* | */.cache/* | "$TMPDIR"/*) exit 0;; esac; exit 2';
  const [step] = (await runnerWith({ HOME: '/tmp' }).run(commandJob({ command: fence }))).steps;
  expect([step.outcome, step.warnings]).toEqual(['blocked', undefined]);
});

test.each(['/tmp', '/var/tmp/a', '/private/var/folders/x/T', '/dev/shm', '/home/a/.cache', '/a/node_modules/b'])(
  '%s is a last resort',
  (place) => expect(flawOf(place).weight).toBe(3),
);

test('passes over places in a repository or a package, the home that hooks get, and what cannot be written', () => {
  const { path } = workFolder();
  sh(path, 'mkdir -p repo/.git repo/in package home good; touch package/package.json file');
  const places = ['repo/in', 'package', 'home', 'file', 'good'].map((name) => join(path, name));
  const chosen = workFolder(join(path, 'home'), places);
  expect([dirname(chosen.path), chosen.caution]).toEqual([join(path, 'good'), undefined]);
});

test('a flawed place is named in the step, and git does not climb out of it', async () => {
  const runner = runnerWith({ HOOKLAB_WORK_DIR: repositoryWith({ a: '' }) });
  const trace = await runner.run(commandJob({ command: 'git rev-parse --show-toplevel' }));
  expect(firstRun(trace).reply.stderr).toContain('not a git repository');
  expect(trace.steps[0].warnings).toEqual([expect.stringContaining('HOOKLAB_WORK_DIR')]);
});

test('a wish that cannot be met is not dropped without a word', async () => {
  const trace = await runnerWith({ HOOKLAB_WORK_DIR: '/no/such/folder' }).run(commandJob({ command: ':' }));
  expect(trace.steps[0].warnings).toEqual([expect.stringContaining('/no/such/folder')]);
});

test('the folder is removed even where the PATH has no programs', async () => {
  const place = folderWith();
  await runnerWith({ HOOKLAB_WORK_DIR: place, PATH: place }).dispose();
  expect(contentsOf(place)).toEqual({});
});
