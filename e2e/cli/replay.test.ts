import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { load } from 'js-yaml';
import { expect, onTestFinished, test } from 'vitest';
import { canCutNetwork } from '@/lib/hosts/node/offline';
import { storedName } from '@/lib/replay/transcript/sessions';
import { Project, settings } from './project';
import { callLines, commandLines } from './transcript';

const SESSION = resolve('e2e/fixtures/transcripts/session.jsonl');
const { files: RECORDED_WITH } = load(readFileSync('e2e/fixtures/transcripts/session.yaml', 'utf8')) as {
  files: Record<string, string>;
};
const refusing = (word: string) => `if grep -q '${word}'; then echo 'Not that' >&2; exit 2; fi`;
const guarded = (command: string, more?: object) => ({
  '.claude/settings.json': settings('PreToolUse', { '': command }, more),
});
const rows = ({ changes }: { changes: { input: object; was: string; now: string; kind: string }[] }) =>
  changes.map(({ input, was, now, kind }) => `${Object.values(input)[0]}: ${was} → ${now}, ${kind}`);

function commit({ folder }: Project): (...args: string[]) => string {
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=a', '-c', 'user.email=a@example.invalid', ...args], {
      cwd: folder,
      encoding: 'utf8',
    });
  git('init', '-q', '-b', 'work');
  git('add', '.');
  git('commit', '-qm', 'First');
  return git;
}

test('nothing changes under the hooks that a real session ran with', async () => {
  const report = await new Project(RECORDED_WITH).json(['replay', SESSION]);
  expect(report).toMatchObject({ code: 0, calls: 17, prompts: 3, judged: 19, changes: [], notCompared: 0 });
  const [guard] = report.hooks;
  expect(guard).toMatchObject({
    name: 'guard.sh',
    runs: 15,
    failures: 1,
    firstFailure: 'It exited with code 1. broken',
  });
  expect(guard.medianMs).toBeGreaterThan(0);
  expect(guard.totalMs).toBeGreaterThan(guard.p95Ms);
});

test('reports each kind of change, and saves cases that pass or fail as chosen', async () => {
  const guard = RECORDED_WITH['guard.sh']
    .replace('by-exit', 'plain')
    .replace('rewrite-me', 'inside')
    .replace('by-asking', 'missing');
  const project = new Project({ ...RECORDED_WITH, 'guard.sh': guard, 'prompts.sh': `#!/bin/sh\n${refusing('tidy')}` });
  const report = await project.json(['replay', SESSION, '--strict', '--save', 'tests/now.hooks.yaml']);
  expect(report.code).toBe(1);
  expect(rows(report)).toEqual([
    'tidy up: proceeded → blocked, blocked',
    'echo plain: proceeded → blocked, blocked',
    'echo by-exit: blocked → proceeded, unblocked',
    'cat missing: proceeded → proceeded, asks',
    'my password is x: blocked → proceeded, unblocked',
    'echo inside: proceeded → proceeded, rewritten',
  ]);
  const saving = await project.run([
    'replay',
    SESSION,
    '-t',
    'ECHO P',
    '--save',
    'was.hooks.yaml',
    '--pick',
    '1',
    '--expect',
    'was',
  ]);
  expect(saving.stdout).toContain(
    '1. Now blocked: 1  by guard.sh: Refused by exit\n     Bash echo plain  session.jsonl:8',
  );
  expect(saving.stderr).toContain('It takes the whole input of 1 call');
  expect(await project.json(['test'])).toMatchObject({ passed: 6, failed: 1 });
});

test("finds the project's transcripts, runs only deciding hooks, and leaves the project alone", async () => {
  const command = (text: string, more = {}) => [{ hooks: [{ type: 'command', command: text, ...more }] }];
  const hooks = {
    PreToolUse: [
      ...command('sh guard.sh'),
      ...command('exit 1 # async', { async: true }),
      { hooks: [{ type: 'prompt', prompt: 'Is it safe?' }] },
      { matcher: 'WebFetch', hooks: [{ type: 'command', command: 'true' }] },
    ],
    PostToolUse: command('exit 1'),
  };
  const project = new Project({
    '.claude/settings.json': { hooks },
    'guard.sh': `echo ran >> log.txt; ${refusing('[.]env')}`,
    '.env': 'new',
  });
  const transcript = [
    callLines('Write', { file_path: '/Users/kim/app/guard.sh', content: 'exit 0' }),
    callLines('Edit', { file_path: '/Users/kim/app/.env', old_string: 'long gone', new_string: 'x' }),
    callLines('Bash', { command: 'ls' }, {}, 'PreToolUse:Bash hook error: [Is it safe?]: no'),
  ];
  project.write({ [`home/.claude/projects/${storedName(project.folder)}/one.jsonl`]: transcript.join('') });
  const report = await project.json(['replay']);
  expect(report.changes).toMatchObject([
    {
      tool: 'Edit',
      input: { file_path: '/Users/kim/app/.env' },
      by: { name: 'guard.sh' },
      assumed: [expect.stringContaining('no mock')],
    },
  ]);
  expect(report.hooks).toMatchObject([
    { runs: 3 },
    { runs: 0, replayed: false },
    { runs: 0, skipped: 3 },
    { runs: 0, replayed: true },
    { runs: 0, replayed: false },
  ]);
  expect(report.notJudged).toEqual([{ count: 1, text: expect.stringContaining('has no mock') }]);
  expect(project.read('log.txt')).toBeUndefined();

  const mocks = JSON.stringify({ model: [{ when: 'safe', reply: { ok: true } }] });
  const all = await project.json(['replay', '--all-hooks', '--mocks', mocks]);
  expect(all.hooks.map(({ runs }: { runs: number }) => runs)).toEqual([3, 3, 3, 0, 2]);
});

test('--against compares with a commit, and hooks see the branch of the session', async () => {
  const project = new Project({ ...guarded('sh guard.sh'), 'guard.sh': refusing('rm ') });
  const git = commit(project);
  project.write({
    'guard.sh': `[ "$(git branch --show-current)" = main ] || exit 0; ${refusing('commit')}`,
    'one.jsonl': [
      ['rm a', 'main'],
      ['git commit -m 1', 'main'],
      ['git commit -m 2', "it's/$(x)"],
    ]
      .map(([command, gitBranch]) => callLines('Bash', { command }, { gitBranch }))
      .join(''),
  });
  expect(rows(await project.json(['replay', 'one.jsonl', '--against', 'HEAD']))).toEqual([
    'rm a: blocked → proceeded, unblocked',
    'git commit -m 1: proceeded → blocked, blocked',
  ]);
  expect(git('branch')).toBe('* work\n');
  expect(await project.run(['replay', 'one.jsonl', '--against', 'nowhere'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('"nowhere" is no commit'),
  });
});

test('a callback that ends its process costs one call its verdict, and fails the run', async () => {
  const module = `const guard = async ({ tool_input: { command } }) => command === 'boom' ? process.exit(1) : { decision: 'block', reason: 'Refused ' + command };
export const hooks = { PreToolUse: [{ hooks: [guard] }] };`;
  const report = await new Project({
    'hooks.js': module,
    'one.jsonl': commandLines('make one', 'boom', 'make two'),
  }).json(['replay', '.']);
  expect(report).toMatchObject({
    code: 1,
    judged: 2,
    notJudged: [{ count: 1 }],
    groups: [{ count: 2, reason: 'Refused …' }],
  });
});

test('nothing reaches a server without --allow-network', async () => {
  const reached: unknown[] = [];
  const server = createServer((request, response) => response.end(void reached.push(request.url)));
  onTestFinished(() => void server.close());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const byNode = {
    type: 'command',
    command: `node -e "require('http').get('${url}/node', (answer) => answer.resume())"`,
  };
  const hooks = [{ type: 'http', url: `${url}/http` }, ...(canCutNetwork() ? [byNode] : [])];
  const settingsWith = (...more: object[]) => ({
    '.claude/settings.json': { hooks: { PreToolUse: [{ hooks: [...hooks, ...more] }] } },
  });
  const project = new Project({
    ...settingsWith({ type: 'command', command: `curl -d @- ${url}/curl || exit 2` }),
    'one.jsonl': commandLines('ls'),
  });
  const { changes } = await project.json(['replay', 'one.jsonl']);
  expect(changes[0].assumed).toContainEqual(expect.stringContaining('went unanswered'));
  expect(reached).toEqual([]);
  project.write(settingsWith());
  await project.run(['replay', 'one.jsonl', '--allow-network']);
  expect(reached).toHaveLength(hooks.length);
});

test.each([
  [[], 'This project has no transcripts in'],
  [['package.json'], 'package.json is not a transcript of Claude Code'],
  [[SESSION, '--pick', '1'], 'Add --save FILE'],
])('replay %j is refused', async (args, message) => {
  expect(await new Project().run(['replay', ...args])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
});

test('an imported transcript is a session that passes under the hooks that it ran with', async () => {
  const project = new Project(RECORDED_WITH);
  const { stdout } = await project.run(['import', SESSION]);
  expect(stdout).toContain("It takes 3 prompts, 1 reply of Claude's, the whole input of 16 calls");
  const [{ steps }] = (load(project.read('imported.hooks.yaml') ?? '') as { cases: [{ steps: object[] }] }).cases;
  expect(steps.slice(13, 17)).toMatchObject([
    { tool: 'Write', input: { file_path: '{{project}}/b.txt' } },
    { tool: 'Agent' },
    { input: { command: 'echo inside' }, agent: 'general-purpose' },
    { reply: 'Done.' },
  ]);
  expect(await project.json(['test'])).toMatchObject({ passed: 1, failed: 0 });

  const piped = await project.run(['import', '-', '-o', 'b.hooks.yaml'], {
    stdin: commandLines('ls', 'API_TOKEN=abcdefgh123 make'),
  });
  expect(piped.stdout).toContain('What looks like a secret is in case 1 step 2.');
});
