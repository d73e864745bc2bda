// What `--real` does before it needs bubblewrap. The rest is in real.slow.ts.
import { load } from 'js-yaml';
import { expect, test } from 'vitest';
import { Project, scenario, settings } from './project';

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

test('the version of the flag, or else of the installed SDK, brings warnings about what it lacks', async () => {
  const project = new Project({
    '.claude/settings.json': settings('PreToolUse', { Bash: 'exit 1' }, { onFailure: 'block' }),
    'node_modules/@anthropic-ai/claude-agent-sdk/package.json': { version: '0.3.240' },
    'a.hooks.yaml': scenario(
      [{ name: 'any', tool: 'Bash', input: { command: 'ls' }, expect: { outcome: 'blocked' } }],
      {},
    ),
  });
  const rulesOf = async (...args) => (await project.json(args)).diagnoses.map(({ rule }) => rule);
  expect(await rulesOf('test')).toContain('needs-newer-version');
  expect(await rulesOf('run', '--event', 'Stop')).toContain('needs-newer-version');
  expect(await rulesOf('test', '--claude-version', '2.1.358')).not.toContain('needs-newer-version');
});
