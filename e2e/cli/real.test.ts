// What `--real` does before it needs bubblewrap. The rest is in real.slow.ts.
import { load } from 'js-yaml';
import { expect, test } from 'vitest';
import { Project, scenario } from './project';

const files = { 'a.hooks.yaml': scenario([{ name: 'any', event: 'Stop', expect: { outcome: 'proceeded' } }], {}) };

test.each([['test'], ['run', '--event', 'Stop']])('%s refuses to run without bubblewrap', async (...args) => {
  const project = new Project(files);
  const { code, stdout, stderr } = await project.run([...args, '--real'], { env: { PATH: project.folder } });
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
  expect(stderr).toContain('only run inside bubblewrap');
});

test.each([
  [['--real', '--allow-network'], 'cannot be used with'],
  [['--runtime', 'latest', '--real-home'], 'cannot be used with'],
  [['--runtime', '../0.3.240'], 'Give a version of the Agent SDK'],
])('refuses %j', async (flags, message) => {
  const { code, stderr } = await new Project(files).run(['test', ...flags]);
  expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringContaining(message) });
});

test('init --real adds a scheduled job against the latest runtime', async () => {
  const project = new Project();
  await project.run(['init', '--real']);
  const { on, jobs } = load(project.read('.github/workflows/hooklab-latest.yml'));
  expect(on.schedule).toHaveLength(1);
  expect(jobs.hooklab.steps.map(({ run }) => run).join('\n')).toMatch(/bubblewrap.*hooklab test --runtime latest/s);
});
