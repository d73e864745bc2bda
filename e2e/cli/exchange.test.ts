// init, share, import and ui: the commands that move hooks into and out of a project.
import { once } from 'node:events';
import { symlinkSync } from 'node:fs';
import { get } from 'node:http';
import { load } from 'js-yaml';
import { expect, onTestFinished, test } from 'vitest';
import { loadServed } from '@/lib/cli/project/served';
import { serve } from '@/lib/cli/ui-server';
import { decodeLink } from '@/lib/share/link';
import { GUARD, Project, scenario, settings, writeCase } from './project';

function projectWithSecrets() {
  const project = new Project({
    '.env': 'A=hunter2',
    'src/keys.ts': 'export const key = "hunter2";',
    'hooks.ts': `import './lib/words.js';\n${GUARD}`,
    'lib/words.ts': 'export {};',
    'bin/guard.sh': '#!/bin/bash\nsource "$(dirname "$0")/common.sh"\nif grep -q src/keys.ts; then refuse; fi\n',
    'bin/common.sh': 'refuse() { echo No >&2; exit 2; }\n',
    '.claude/hooks/.env': 'A=hunter2',
    '.claude/hooks/audit.log': 'hunter2',
    '.claude/settings.local.json': { env: { TOKEN: 'hunter2' } },
    '.claude/settings.json': {
      env: { API_KEY: 'hunter2', LEVEL: 'high' },
      permissions: { deny: ['Read(./src/keys.pem)'] },
      ...settings('PreToolUse', { Read: '"$CLAUDE_PROJECT_DIR"/bin/guard.sh .env' }),
    },
    'a.hooks.json': scenario([
      writeCase('secret', 'api/.env', { hooks: ['protect'], outcome: 'blocked' }),
      { name: 'keys', tool: 'Read', input: { file_path: 'src/keys.ts' }, expect: { model: { includes: ['No'] } } },
    ]),
  });
  symlinkSync('../../.env', `${project.folder}/.claude/hooks/innocent.txt`);
  return project;
}

test('init writes a scenario that passes and a workflow, runs no hook, and overwrites nothing', async () => {
  const commands = { 'Edit|Write': 'touch ran', 'mcp__memory__.*': 'echo memory', bash: 'echo never' };
  const project = new Project({
    '.claude/settings.json': settings('PostToolUse', commands),
    'hooks.ts': GUARD,
    '.git/HEAD': '',
  });
  const { stdout } = await project.run(['init']);
  expect(stdout).toContain('No event was found that starts echo never');
  expect(project.read('ran')).toBeUndefined();
  expect(await project.json(['test'])).toMatchObject({ code: 0, passed: 3 });
  const { steps } = load(project.read('.github/workflows/hooklab.yml')).jobs.hooklab;
  expect(steps.map(({ run }) => run)).toContainEqual(expect.stringMatching(/^hooklab test/));

  project.write({ 'starter.hooks.yaml': 'mine' });
  expect((await project.run(['init'])).stdout.match(/Kept/g)).toHaveLength(3);
  expect(project.read('starter.hooks.yaml')).toBe('mine');
});

test('a shared link holds the listed files and no secret, and imported elsewhere it passes', async () => {
  const { stdout, stderr } = await projectWithSecrets().run([
    'share',
    'a.hooks.json',
    '--base-url',
    'https://a.example/lab/',
  ]);
  expect(stdout).toMatch(/^https:\/\/a\.example\/lab\/#v1\.\S+\n$/);
  const snapshot = await decodeLink(stdout);
  const files = ['.claude/settings.json', 'bin/common.sh', 'bin/guard.sh', 'hooks.ts', 'lib/words.ts'];
  expect(Object.keys(snapshot.scenario.files).sort()).toEqual(files);
  expect(stderr.match(/(?<=^ {2})\S+/gm)).toEqual(files);
  expect(stderr).toContain('The value of API_KEY in .claude/settings.json is left out');
  expect(JSON.stringify(snapshot)).not.toContain('hunter2');

  const elsewhere = new Project();
  expect((await elsewhere.run(['import', '-'], { stdin: stdout })).code).toBe(0);
  expect(await elsewhere.json(['test', '--strict'])).toMatchObject({ code: 0, passed: 2 });
  expect(await elsewhere.run(['import', stdout.trim()])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('exists already'),
  });
  const cut = await elsewhere.run(['import', stdout.slice(0, 99), '-o', 'b.hooks.yaml']);
  expect(cut).toMatchObject({ code: 2, stderr: expect.stringContaining('cut off') });
});

test('--include adds what would be left out', async () => {
  const { stdout } = await projectWithSecrets().run(['share', '--list', '--include', '.env']);
  expect(stdout).toContain('\n  .env (9 bytes)\n');
});

test('a log becomes one case a call, with its paths made portable', async () => {
  const session = { session_id: 's', cwd: '/srv/app', transcript_path: '/home/a/.claude/projects/x/s.jsonl' };
  const call = { ...session, tool_name: 'Write', tool_input: { file_path: '/srv/app/.env', content: '/home/a/b' } };
  const payloads = [
    { ...session, hook_event_name: 'UserPromptSubmit', prompt: 'hi' },
    { ...call, hook_event_name: 'PreToolUse', tool_use_id: '1' },
    { ...call, hook_event_name: 'PermissionRequest' },
    { ...call, hook_event_name: 'PostToolUseFailure', tool_use_id: '1', error: 'full' },
    { ...session, hook_event_name: 'UserPromptSubmit', prompt: 'hi' },
  ];
  const log = `\uFEFF${payloads.map((payload) => `${JSON.stringify(payload)}\r\n`).join('')}`;
  const project = new Project({ 'hooks.ts': GUARD, 'log.jsonl': log, 'cut.jsonl': `${log}{"a` });
  expect((await project.run(['import', 'cut.jsonl'])).stderr).toContain('cut.jsonl:6: This line is not valid JSON');
  await project.run(['import', 'log.jsonl']);
  expect(load(project.read('imported.hooks.yaml')).cases).toEqual([
    { name: 'UserPromptSubmit hi', event: 'UserPromptSubmit', input: { prompt: 'hi' } },
    {
      name: 'Write .env',
      tool: 'Write',
      input: { file_path: '{{project}}/.env', content: '{{home}}/b' },
      error: 'full',
    },
  ]);
  const { code, cases } = await project.json(['test', '--update']);
  expect([code, cases[1].steps[0].outcome]).toEqual([0, 'blocked']);
});

test("ui serves the site and the project's hooks to localhost, and none of its other files", async () => {
  const project = projectWithSecrets();
  project.write({ 'site/index.html': 'the playground', 'broken.hooks.yaml': 'version: 3' });
  const documents = { '/project.json': () => JSON.stringify(loadServed(project.folder, {})) };
  const server = await serve(`${project.folder}/site`, documents, 0);
  onTestFinished(() => void server.close());
  const { address, port } = server.address();
  const request = async (path, headers) => {
    const [response] = await once(get({ host: address, port, path, headers, agent: false }), 'response');
    return { status: response.statusCode, text: (await response.toArray()).join('') };
  };

  expect(address).toBe('127.0.0.1');
  expect((await request('/?project')).text).toBe('the playground');
  const { text } = await request('/project.json');
  const { snapshots, skipped } = JSON.parse(text);
  expect(snapshots[0].snapshot.scenario.cases).toHaveLength(2);
  expect(skipped).toContainEqual(expect.stringContaining('broken.hooks.yaml:1 is left out'));
  expect(text).not.toContain('hunter2');
  for (const path of ['/.env', '/../.env', '/%2e%2e/.env']) expect((await request(path)).status).toBe(404);
  expect((await request('/project.json', { host: 'other.example' })).status).toBe(403);
});
