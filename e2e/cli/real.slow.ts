import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { packagePath } from '@/lib/hosts/node/package-path';
import { RUNTIME_VERSION } from '@/lib/protocol/names';
import { Project, scenario, settings } from './project';

const CLAUDE = createRequire(import.meta.url).resolve(`@anthropic-ai/claude-agent-sdk-linux-${process.arch}/claude`);
const bash = (name, command, expect) => ({ name, tool: 'Bash', input: { command }, expect });

function withSdk(files) {
  const project = new Project(files);
  mkdirSync(join(project.folder, 'node_modules'));
  symlinkSync(packagePath('node_modules/@anthropic-ai'), join(project.folder, 'node_modules/@anthropic-ai'));
  return project;
}

test('confirms a project on disk, with its stubs and mocks, and leaves it as it was', async () => {
  const hooks = {
    PreToolUse: [{ hooks: [{ type: 'command', command: './guard.sh' }] }],
    PostToolUse: [{ hooks: [{ type: 'http', url: 'https://audit.example/log' }] }],
    Stop: [{ hooks: [{ type: 'command', command: 'git stash' }] }],
  };
  const mocks = {
    programs: [{ program: 'git', when: 'branch', stdout: 'main' }],
    http: [{ url: 'https://audit.example/log', body: {} }],
  };
  const allowed = {
    hooks: ['guard.sh', 'audit'],
    failures: [],
    calls: ['git branch'],
    files: { made: false, seen: 'main' },
  };
  const project = withSdk({
    '.claude/settings.json': { hooks },
    'guard.sh': '#!/bin/sh\ngit branch > seen\nif grep -q push; then echo No pushing >&2; exit 2; fi\n',
    'a.hooks.yaml': scenario(
      [
        bash('blocked', 'git push', { outcome: 'blocked', model: { includes: ['No pushing'] } }),
        {
          ...bash('allowed', 'touch made', {
            ...allowed,
            requests: [{ url: 'audit', body: { tool_response: { stdout: 'hi' } } }],
          }),
          response: { stdout: 'hi', stderr: '', interrupted: false },
        },
        {
          ...bash('crashed', 'git push', { outcome: 'proceeded', failures: ['guard.sh'] }),
          inject: [{ hook: 'guard', fault: 'crash' }],
        },
        { name: 'idle', event: 'TeammateIdle', expect: { outcome: 'proceeded' } },
      ],
      { mocks },
    ),
  });
  const before = readdirSync(project.folder);
  const report = await project.json(['test', '--real']);
  expect(report.cases.map(({ real }) => real[0])).toMatchObject([
    ...Array(3).fill({ status: 'confirmed', disagreements: [] }),
    { status: 'unconfirmed', unconfirmed: [{ reason: 'TeammateIdle cannot be provoked' }] },
  ]);
  expect(report).toMatchObject({ code: 0, runtime: RUNTIME_VERSION, runtimes: [{ confirmed: 3, unconfirmed: 1 }] });
  expect(readdirSync(project.folder)).toEqual(before);
  expect((await project.run(['test', '--real', '-t', 'idle'])).code).toBe(1);
});

test('shows both sides of a disagreement, and writes a recording that the simulation fails', async () => {
  const project = withSdk({
    '.claude/settings.json': settings('PreToolUse', { Bash: '[ "$ANTHROPIC_API_KEY" = stand-in ] || exit 2' }),
    'a.hooks.yaml': scenario([bash('fails open', 'touch ~/made', { outcome: 'blocked' })], {}),
  });
  const { code, stdout } = await project.run(['test', '--real']);
  expect(code).toBe(1);
  expect(stdout).toMatch(/outcome\n +Claude Code [\d.]+ +proceeded\n +simulation +blocked\n/);
  expect(project.read('home/made')).toBeUndefined();
  const replay = await project.json(['test', /hooklab-recordings\/\S+/.exec(stdout)[0]]);
  expect(replay.cases[0].mismatches[0]).toMatchObject({ key: 'outcome', expected: 'proceeded', actual: 'blocked' });

  const run = await project.json(['run', '--claude', CLAUDE, '--tool', 'Bash', 'command=ls']);
  expect(run).toMatchObject({
    outcome: 'proceeded',
    runtime: RUNTIME_VERSION,
    trace: { steps: [{ outcome: 'blocked' }] },
  });
});

test('a whole session is confirmed, with hooks that have `args`', async () => {
  const only = (matcher) => ({ matcher, hooks: [{ type: 'command', command: 'true', args: [matcher] }] });
  const steps = [
    { prompt: 'start', expect: { outcome: 'proceeded', model: { excludes: ['Environment'] } } },
    { tool: 'Bash', input: { command: 'mkdir web && cd web' }, expect: { hooks: [] } },
    {
      tool: 'Write',
      input: { file_path: 'a', content: 'x' },
      expect: { hooks: ['true Write'], files: { 'web/a': 'x' } },
    },
    { tool: 'Grep', input: { pattern: 'x' }, expect: { outcome: 'proceeded', hooks: ['true Grep'] } },
    { reply: 'done', expect: { outcome: 'proceeded' } },
  ];
  const files = { '.claude/settings.json': { hooks: { PreToolUse: [only('Write'), only('Grep')] } } };
  const project = withSdk({ 'a.hooks.yaml': scenario([{ name: 'session', steps }], { files }) });
  expect((await project.json(['test', '--real'])).cases[0].real).toMatchObject([
    { status: 'confirmed', disagreements: [] },
  ]);
});

test('the terminal is judged in a terminal, where `defer` lets the call run and no command does', async () => {
  const defer = '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer"}}';
  const hooks = { PreToolUse: [{ hooks: [{ type: 'command', command: `echo '${defer}'` }] }] };
  const cases = [
    bash('sdk', 'touch ran', { outcome: 'deferred' }),
    { ...bash('terminal', 'touch ran', { outcome: 'proceeded', files: { ran: false } }), surface: 'terminal' },
    { name: 'typed command', surface: 'terminal', steps: [{ prompt: '!touch ran', expect: { outcome: 'proceeded' } }] },
  ];
  const project = withSdk({ 'a.hooks.yaml': scenario(cases, { files: { '.claude/settings.json': { hooks } } }) });
  const report = await project.json(['test', '--real']);
  expect(report.cases.map(({ real }) => real[0].status)).toEqual(['confirmed', 'confirmed', 'unconfirmed']);
});

test('a tool that ran is not called blocked where no hook could watch it', async () => {
  const cases = [bash('any', 'touch ran', { outcome: 'proceeded' })];
  const program = `export const options = { hooks: { PreToolUse: [{ matcher: ['Bash'], hooks: [async () => ({})] }] } };`;
  const project = withSdk({ 'a.hooks.yaml': scenario(cases, { callbacks: 'a.js', files: { 'a.js': program } }) });
  expect((await project.json(['test', '--real'])).cases[0].real).toMatchObject([{ status: 'confirmed' }]);
});

test('a case with a shell prefix of its own is not confirmed, wherever it is set', async () => {
  const env = { CLAUDE_CODE_SHELL_PREFIX: '/bin/true' };
  const hooks = { PreToolUse: [{ hooks: [{ type: 'command', command: 'exit 2' }] }] };
  const blocked = (name, setup) => ({ ...bash(name, 'ls', { outcome: 'blocked' }), ...setup });
  const cases = [
    blocked('case', { env, files: { '.claude/settings.json': { hooks } } }),
    blocked('settings', { files: { '.claude/settings.json': { env, hooks } } }),
  ];
  const report = await withSdk({ 'a.hooks.yaml': scenario(cases, {}) }).json(['test', '--real']);
  const unconfirmed = [{ status: 'unconfirmed', unconfirmed: [{ reason: expect.stringContaining('SHELL_PREFIX') }] }];
  expect(report.cases.map(({ real }) => real)).toMatchObject([unconfirmed, unconfirmed]);
});

test('refuses a runtime that does not take the stand-in shell', async () => {
  const project = withSdk({
    claude: `#!/bin/bash\nunset CLAUDE_CODE_SHELL\nexec ${CLAUDE} "\${@//CLAUDE_CODE_SHELL/IGNORED}"\n`,
    'a.hooks.yaml': scenario([bash('any', 'ls', { outcome: 'proceeded' })], {}),
  });
  const { code, stdout, stderr } = await project.run(['test', '--claude', 'claude']);
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
  expect(stderr).toContain('did not take the stand-in shell');
});

test('Ctrl-C leaves no process and no folder', async () => {
  const wait = `sleep 300.${process.pid}`;
  const isRunning = () => execFileSync('ps', ['-A', '-o', 'args='], { encoding: 'utf8' }).includes(wait);
  const project = withSdk({
    '.claude/settings.json': settings('PreToolUse', { Bash: `[ "$ANTHROPIC_API_KEY" != stand-in ] || setsid ${wait}` }),
    'a.hooks.yaml': scenario([bash('slow', 'ls', { outcome: 'proceeded' })], {}),
  });
  const work = new Project().folder;
  const { child, ended } = project.start(['test', '--real'], { env: { HOOKLAB_WORK_DIR: work, TMPDIR: work } });
  await vi.waitFor(() => expect(isRunning()).toBe(true), { timeout: 40_000, interval: 200 });
  expect(readdirSync(work).length).toBeGreaterThan(1);
  child.kill('SIGINT');
  expect((await ended).code).toBe(130);
  expect({ running: isRunning(), left: readdirSync(work) }).toEqual({ running: false, left: ['package.json'] });
});
