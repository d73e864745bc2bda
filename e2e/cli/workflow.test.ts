// The workflow from `init`. Its steps are run in a fresh clone.
import { execSync } from 'node:child_process';
import { join } from 'node:path';
import { load } from 'js-yaml';
import { expect, test } from 'vitest';
import { Project, settings } from './project';

const hooks = (command) => ({ '.claude/settings.json': settings('PreToolUse', { Bash: command }) });
const stepsOf = (project, file = 'hooklab') => load(project.read(`.github/workflows/${file}.yml`)).jobs.hooklab.steps;
const installs = (project, file) =>
  stepsOf(project, file)
    .slice(2, -3)
    .map(({ uses, run }) => uses ?? run);

test('a repository without Node packages brings its own Hooklab', async () => {
  const project = new Project(hooks('true'));
  const sh = (line, cwd = project.folder) => {
    const prefix = join(project.folder, 'global');
    const env = {
      PATH: `${prefix}/bin:${process.env.PATH}`,
      HOME: prefix,
      npm_config_prefix: prefix,
      npm_config_offline: 'true',
    };
    return execSync(line, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
  };
  sh('rm package.json && git init');
  await project.run(['init']);
  sh('git add . && git -c user.name=a -c user.email=a@example.invalid commit -m a && git clone . clone');
  const outputs = stepsOf(project).flatMap(({ run }) => (run ? sh(run, join(project.folder, 'clone')) : []));
  expect(outputs.at(-1)).toContain('1 passed');
}, 120_000);

test.each([
  ['file:vendor/hooklab.tgz', ['npm ci']],
  ['git+https://a.example/hooklab.git', ['npm ci']],
  ['file:../hooklab.tgz', ['npm install -D hooklab@file:./.github/hooklab.tar.gz']],
])('Hooklab from %s', async (hooklab, expected) => {
  const packages = {
    'package.json': { devDependencies: { hooklab } },
    'package-lock.json': {},
    'vendor/hooklab.tgz': '',
  };
  const project = new Project({ ...hooks('uv run guard.py'), ...packages, '.git/HEAD': '' });
  await project.run(['init']);
  expect(installs(project)).toEqual(['astral-sh/setup-uv@v6', ...expected]);
  expect(project.read('.github/hooklab.tar.gz') !== undefined).toBe(hooklab.includes('..'));
});

test("an SDK program is named and not started, and its folder's workflow checks it", async () => {
  const project = new Project({
    '.git/HEAD': '',
    'package.json': { devDependencies: { hooklab: 'github:a/hooklab' } },
    'my app/main.ts': `import { query } from '@anthropic-ai/claude-agent-sdk';
query({ prompt: '', options: { hooks: { Stop: [{ hooks: [async () => ({})] }] } } });`,
  });
  expect(await project.run(['init', 'my app'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--callbacks my app/main.ts'),
  });
  await project.run(['init', 'my app', '--callbacks', 'main.ts']);
  expect(stepsOf(project, 'hooklab-my-app').slice(2, 4)).toEqual([
    { run: 'npm install', 'working-directory': '.' },
    { run: 'npx --no hooklab check . --callbacks main.ts --reporter github' },
  ]);
});

test('the starter leaves personal hooks out, which CI does not have', async () => {
  const project = new Project({
    ...hooks('true'),
    '.claude/settings.local.json': settings('PreToolUse', { Bash: 'false mine' }),
  });
  await project.run(['init']);
  expect(project.read('starter.hooks.yaml')).not.toContain('mine');
  expect(await project.json(['test'])).toMatchObject({ code: 0, passed: 1 });
});
