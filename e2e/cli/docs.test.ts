import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createProgram } from '@/lib/cli/program';
import { GUARD, Project } from './project';

test('the scenarios in the manual pass', async () => {
  const blocks = readFileSync('docs/scenarios.md', 'utf8').matchAll(/```yaml\n(version: 1\n.*?)```/gs);
  const files = Object.fromEntries([...blocks].map(([, text], index) => [`${index}.hooks.yaml`, text]));
  const project = new Project({ ...files, 'hooks.ts': GUARD.replaceAll('protect', 'protectEnvFiles') });
  expect(await project.json(['test', '--strict'])).toMatchObject({ code: 0, passed: 5, diagnoses: [] });
});

test('the manual names every flag', () => {
  const manual = readFileSync('docs/cli.md', 'utf8');
  const flags = createProgram().commands.flatMap(({ options }) => options.map(({ long }) => long));
  expect(flags.filter((flag) => !manual.includes(flag))).toEqual([]);
});
