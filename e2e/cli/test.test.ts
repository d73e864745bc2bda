import { resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { GUARD, Project, scenario, settings, writeCase } from './project';

const WAIT = { timeout: 40_000 };
const blocked = { outcome: 'blocked' };
const names = (report) => report.cases.map(({ name }) => name);

test('a failure shows expected, actual and why, with its line', async () => {
  const project = new Project({
    'hooks.ts': GUARD,
    'node_modules/other/ignored.hooks.yaml': 'not a scenario',
    'tests/a.hooks.yaml': `version: 1
callbacks: hooks.ts
cases:
  - name: writing
    tool: Write
    input: { file_path: .env, content: x }
    expect: { outcome: blocked }
  - name: reading
    tool: Read
    input: { file_path: .env }
    expect:
      outcome: blocked
`,
  });
  const { code, stdout } = await project.run(['test']);
  expect(code).toBe(1);
  expect(stdout).toContain(
    'FAIL reading  tests/a.hooks.yaml:12\n  outcome\n    expected  blocked\n    actual    proceeded\n    why ',
  );
  expect(stdout).toMatch(/`protect` was not started\..*Read/);
  expect(stdout).toContain('1 failed, 1 passed');
  expect(await project.json(['test'])).toMatchObject({
    passed: 1,
    failed: 1,
    cases: [
      { file: 'tests/a.hooks.yaml', name: 'writing', status: 'passed', steps: [{ outcome: 'blocked' }] },
      {
        name: 'reading',
        status: 'failed',
        steps: [{ outcome: 'proceeded' }],
        mismatches: [{ key: 'outcome', line: 12 }],
      },
    ],
  });
});

test('scenarios of version 1 always pass', async () => {
  const report = await new Project().json(['test', resolve('e2e/fixtures/cli/version-1'), '--strict']);
  expect(report).toMatchObject({ code: 0, passed: 9, failed: 0 });
});

describe('exits 2', () => {
  test('for each file that cannot be used, and runs nothing', async () => {
    const good = [writeCase('a', '.env', blocked)];
    const project = new Project({
      'good.hooks.json': scenario(good),
      'blank.hooks.json': scenario([writeCase('a', '.env', {})]),
      'typo.hooks.yaml': 'version: 1\ncase: []\n',
      'root.hooks.json': scenario(good, { root: 'gone' }),
      'silence.hooks.json': scenario(good, { silence: ['matcher-cas'] }),
      'wide.hooks.yaml': Buffer.from('\uFEFFversion: 1', 'utf16le'),
    });
    const { code, stdout, stderr } = await project.run(['test']);
    expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
    expect(stderr.trim().split('\n')).toEqual([
      expect.stringContaining('blank.hooks.json:5: The case "a" expects nothing'),
      expect.stringContaining('root.hooks.json:3: "root" leads to'),
      expect.stringContaining('Did you mean "matcher-case"?'),
      'error: typo.hooks.yaml:2: "case" is not a known key. Did you mean "cases"?',
      expect.stringContaining('wide.hooks.yaml is not UTF-8'),
    ]);
  });

  test.each([
    [[], 'No case was found'],
    [['gone.hooks.yaml'], 'it does not exist'],
    [['--shard', '3/2'], 'i/n'],
    [['--jobs', '0'], 'whole number'],
    [['--reporter', 'tap'], 'Choose from'],
    [['--reporter', 'json', '--reporter', 'junit'], 'cannot share the output'],
    [['--bial'], 'Did you mean --bail'],
  ])('for %j', async (args, message) => {
    expect(await new Project().run(['test', ...args])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(message),
    });
  });

  test('for files past a limit, within 128 MB of heap', async () => {
    const levels = Array.from({ length: 30 }, (_, n) => `- &a${n + 1} [*a${n}, *a${n}]`);
    const project = new Project({
      'aliases.hooks.yaml': ['- &a0 x', ...levels].join('\n'),
      'deep.hooks.json': '['.repeat(400_000),
      'large.hooks.yaml': Buffer.alloc(9 * 1024 * 1024, 'x'),
      'many.hooks.yaml': `[${'1,'.repeat(4_000_000)}]`,
    });
    const { code, errors } = await project.json(['test'], { env: { NODE_OPTIONS: '--max-old-space-size=128' } });
    expect(code).toBe(2);
    expect(errors.map(({ message }) => message)).toEqual(Array(4).fill(expect.stringContaining('which is the limit')));
  });
});

test('--filter, --shard and --bail choose the cases', async () => {
  const cases = ['One', 'two', 'three', 'none'].map((name) => writeCase(name, 'a.txt', blocked));
  const project = new Project({
    'hooks.ts': GUARD,
    'a.hooks.json': scenario(cases, { callbacks: 'hooks.ts', serial: true }),
  });
  expect(names(await project.json(['test', '-t', 'one']))).toEqual(['One', 'none']);
  expect(names(await project.json(['test', '--shard', '1/2']))).toEqual(['One', 'three']);
  expect(names(await project.json(['test', '--shard', '2/2']))).toEqual(['two', 'none']);
  expect(await project.json(['test', '--shard', '5/5'])).toMatchObject({ code: 0, cases: [] });
  expect(await project.json(['test', '--bail'])).toMatchObject({ code: 1, failed: 1, skipped: 3 });
});

test('cases that assert on files have their project to themselves', async () => {
  const cases = ['a', 'b', 'c'].map((prompt) => ({
    name: prompt,
    event: 'UserPromptSubmit',
    input: { prompt },
    expect: { files: { last: `${prompt}\n` } },
  }));
  const project = new Project({
    '.claude/settings.json': settings('UserPromptSubmit', { '': 'jq -r .prompt > last; sleep 0.2' }),
    'a.hooks.json': scenario(cases, {}),
  });
  expect(await project.json(['test', '--jobs', '3'])).toMatchObject({ code: 0, passed: 3 });
});

test('a hook that spins or exits fails its own case only', async () => {
  const hooks = `const act = async ({ prompt }) => {
    if (prompt === 'exit') process.exit(0);
    while (prompt === 'spin');
    return {};
  };
  export const hooks = { UserPromptSubmit: [{ hooks: [act] }] };`;
  const each = ['spin', 'exit', 'fine'].map((prompt) => ({ prompt }));
  const cases = [{ name: 'a', event: 'UserPromptSubmit', each, expect: { outcome: 'proceeded' } }];
  const report = await new Project({ 'hooks.ts': hooks, 'a.hooks.json': scenario(cases) }).json([
    'test',
    '--limit',
    '3',
  ]);
  expect(report.cases.map(({ status }) => status)).toEqual(['failed', 'failed', 'passed']);
});

test('a pattern that backtracks without end fails its case', async () => {
  const endless = {
    name: 'a',
    tool: 'Bash',
    input: { command: 'ls' },
    error: 'a'.repeat(60),
    expect: { model: { matches: ['(a+)+b'] } },
  };
  const { cases } = await new Project({ 'a.hooks.json': scenario([endless], {}) }).json(['test']);
  expect(cases[0].mismatches).toMatchObject([{ actual: 'no answer in 2 s' }]);
});

test('Ctrl-C ends the processes that hooks started', async () => {
  const project = new Project({
    '.claude/settings.json': settings('Stop', { '': 'echo $$ > pid; exec sleep 100' }),
    'a.hooks.json': scenario([{ name: 'a', event: 'Stop', expect: blocked }], {}),
  });
  const { child, ended } = project.start(['test']);
  await expect.poll(() => project.read('pid'), WAIT).toMatch(/\n/);
  child.kill('SIGINT');
  expect(await ended).toMatchObject({ code: 130, stdout: expect.stringContaining('1 not run') });
  await expect.poll(() => isAlive(Number(project.read('pid'))), WAIT).toBe(false);
});

function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

test('--watch runs again after an edit, and not for what hooks write', async () => {
  const project = new Project({
    'hooks.ts': GUARD,
    '.claude/settings.json': settings('PreToolUse', { Write: 'echo run >> runs.log' }),
    'a.hooks.json': scenario([writeCase('a', '.env', blocked)]),
  });
  const { output } = project.start(['test', '--watch']);
  const rounds = () => output.stderr.split('Watching').length - 1;
  await expect.poll(rounds, WAIT).toBe(1);
  project.write({ 'hooks.ts': GUARD.replace("endsWith('.env')", "endsWith('.key')") });
  await expect.poll(rounds, WAIT).toBe(2);
  expect(output.stdout).toMatch(/\n1 passed.*\n1 failed/s);
  expect(output.stderr).toContain('Changed: hooks.ts\n');
  expect(project.read('runs.log')).toBe('run\nrun\n');
});

test('--update fills in and refreshes expectations, and leaves the rest of the text', async () => {
  const text = (first, second, third) => `# Guards
version: 1
callbacks:   "hooks.ts"
cases:
  - name: blank
    tool: Write
    input: {file_path: .env, content: x}   # the secret
${first}
  - name: stale
    tool: Write
    input: { file_path: .env, content: x }
    expect:
      # It is refused.
      outcome: ${second} # really
      hooks: [protect]
  - name: table
    tool: Write
    input: { content: x }
    each: [{ file_path: a }, { file_path: b }]
${third}`;
  const project = new Project({ 'hooks.ts': GUARD, 'a.hooks.yaml': text('', 'proceeded', '') });
  expect(await project.json(['test', '-u'])).toMatchObject({ code: 0, updated: [{ file: 'a.hooks.yaml', cases: 3 }] });
  const filled = (outcome, asked) =>
    `    expect:\n      outcome: ${outcome}\n      asked: ${asked}\n      hooks: [protect]\n`;
  const reason = '      model:\n        includes: [Not .env]\n';
  expect(project.read('a.hooks.yaml')).toBe(
    text(filled('blocked', false) + reason, 'blocked', filled('proceeded', true)),
  );
  expect(await project.json(['test', '-u'])).toMatchObject({ code: 0, updated: [] });
});

test('--update leaves a table whose rows disagree, and what must not appear', async () => {
  const table = { ...writeCase('table', 'a'), each: [{ file_path: '.env' }, { file_path: 'b' }] };
  const project = new Project({
    'hooks.ts': GUARD,
    'a.hooks.json': scenario([table, writeCase('leak', '.env', { model: { excludes: ['Not'] } })]),
  });
  const before = project.read('a.hooks.json');
  expect(await project.json(['test', '-u'])).toMatchObject({ code: 1, failed: 3 });
  expect(project.read('a.hooks.json')).toBe(before);
});

test('--coverage names what no case showed, and the threshold sets the exit code', async () => {
  const project = new Project({
    'hooks.ts': GUARD,
    '.claude/settings.json': settings('PreToolUse', { Write: 'true', Bash: 'exit 2' }),
    'a.hooks.json': scenario([writeCase('secret', '.env', blocked)]),
  });
  const { code, coverage } = await project.json(['test', '--coverage-threshold', '60']);
  expect(code).toBe(1);
  expect(coverage).toMatchObject({ percent: 50, guards: { covered: 0, total: 2 } });
  expect(coverage.gaps.map(({ kind, name, location }) => `${kind} ${name} ${location.file}`)).toEqual([
    'matcher Bash .claude/settings.json',
    'hook exit 2 .claude/settings.json',
    'never-passed protect hooks.ts',
  ]);
  project.write({ 'b.hooks.json': scenario([writeCase('plain', 'a', { outcome: 'proceeded' })]) });
  expect(await project.json(['test', '--coverage-threshold', '60'])).toMatchObject({
    code: 0,
    coverage: { percent: 62.5 },
  });
});

test('diagnoses are shown once, do not fail the run, and can be silenced', async () => {
  const cases = ['a', 'b'].map((name) => writeCase(name, name, { outcome: 'proceeded' }));
  const files = { '.claude/settings.json': settings('PreToolUse', { write: 'exit 2' }) };
  const project = new Project({ ...files, 'a.hooks.json': scenario(cases, {}) });
  const location = { file: '.claude/settings.json', line: 5 };
  expect(await project.json(['test'])).toMatchObject({ code: 0, diagnoses: [{ rule: 'matcher-case', location }] });
  project.write({ 'a.hooks.json': scenario(cases, { silence: ['matcher-case'] }) });
  expect((await project.json(['test'])).diagnoses).toEqual([]);
});
