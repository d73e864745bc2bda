import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { GUARD, Project, scenario, writeCase } from './project';

const skipped = { ...writeCase('later', '.env', { outcome: 'proceeded' }), skip: 'waits for a fix' };
const projectOf = (cases) => new Project({ 'hooks.ts': GUARD, 'a.hooks.yaml': scenario(cases) });

test('a case with skip is not run, and every report gives its reason', async () => {
  const project = projectOf([writeCase('now', '.env', { outcome: 'blocked' }), skipped]);
  const { code, stdout } = await project.run(['test', '--reporter', 'junit=a.xml', '--reporter', 'json=a.json']);
  expect(code).toBe(0);
  expect(stdout).toMatch(/skipped later.*\n +waits for a fix\n\n1 passed, 1 skipped/);
  expect(project.read('a.xml')).toMatch(/skipped="1".*<skipped message="waits for a fix"/s);
  expect(JSON.parse(project.read('a.json'))).toMatchObject({
    skipped: 1,
    skippedCases: [{ name: 'later', reason: 'waits for a fix' }],
  });
  expect(await project.run(['test', '-t', 'later'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('nothing was tested'),
  });
});

test('--update writes beside a skipped case, and names the case that it cannot edit', async () => {
  const table = { name: 'table', tool: 'Write', each: ['.env', 'a'].map((file_path) => ({ file_path, content: 'x' })) };
  const report = await projectOf([writeCase('blank', '.env'), skipped, table]).json(['test', '--update']);
  expect(report).toMatchObject({
    updated: [{ cases: 1 }],
    notUpdated: [{ reason: expect.stringContaining('Split the table') }],
  });
});

test('a write that fails leaves the scenario as it was', () => {
  const project = projectOf([{ ...writeCase('blank', '.env'), notes: 'long '.repeat(2000) }]);
  const before = { text: project.read('a.hooks.yaml'), files: readdirSync(project.folder) };
  const line = ['-c', 'ulimit -f 4; exec "$@"', 'sh', process.execPath, resolve('dist/cli.js'), 'test', '--update'];
  const { status, stderr } = spawnSync('sh', line, { cwd: project.folder, encoding: 'utf8' });
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining('It is unchanged') });
  expect({ text: project.read('a.hooks.yaml'), files: readdirSync(project.folder) }).toEqual(before);
});

test.runIf(process.platform === 'linux')('a report whose folder cannot be made is an error', async () => {
  const project = projectOf([writeCase('now', '.env', { outcome: 'blocked' })]);
  const { code, stderr } = await project.run(['test', '--reporter', 'junit=/proc/x/y.xml']);
  expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringContaining('Cannot write /proc/x/y.xml') });
});
