// What leaves a project in links, traces and reports. A canary sits in each place where it can hold a secret.
import { chmodSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { decodeLink } from '@/lib/share/link';
import { parseTraceFile } from '@/lib/share/trace-file';
import { Project, scenario, settings } from './project';

const CANARY = /canary\W?\w*/gi;
const SKILL = `---
name: deploy
hooks:
  Stop:
    - hooks: [{ type: http, url: 'https://a.example/', headers: { X-Who: canary-frontmatter } }]
---
Text.
`;

function leakyProject(setup) {
  const http = {
    type: 'http',
    url: 'https://me:canary-password@a.example/?k=canary-query',
    headers: { 'X-Auth-Token': 'canary-header' },
  };
  const command = {
    type: 'command',
    command: 'echo "$GH_PAT $MINE $QUOTED" >&2; cat .env .claude/hooks/.env >&2; exit 2',
  };
  const expected = {
    outcome: 'proceeded',
    hooks: [],
    model: { includes: ['never'] },
    requests: [],
    files: { '.env': true, 'api/.env': 'other', 'notes.txt': true },
  };
  return new Project({
    '.env': 'export A="canary-dotenv" # note\n',
    '.claude/hooks/.env': 'C=canary-beside\n',
    'api/.env': 'B=canary-nested\n',
    'notes.txt': 'canary-only-checked-for',
    '.claude/skills/deploy/SKILL.md': SKILL,
    '.claude/settings.json': {
      env: { GH_PAT: 'canary-env', QUOTED: 'canary-"quoted"' },
      pluginConfigs: { 'a@b': { options: { id: 'canary-option' } } },
      hooks: { PreToolUse: [{ hooks: [http, command] }] },
    },
    '.claude/settings.local.json': {
      env: { MINE: 'canary-local-env' },
      permissions: { allow: ['Bash(curl -u canary-rule *)'] },
      ...settings('PreToolUse', { Bash: 'false canary-command' }),
    },
    'a.hooks.json': scenario([{ name: 'fails', tool: 'Bash', input: { command: 'ls' }, expect: expected }], setup),
  });
}

test.each([[{}], [{ copy: true }]])('no secret reaches a trace or a report: %j', async (setup) => {
  const project = leakyProject(setup);
  const reporters = ['json=out/a.json', 'junit=out/a.xml', 'github=out/a.txt'].flatMap((each) => ['--reporter', each]);
  const { code, stdout, stderr } = await project.run([
    'test',
    '--verbose',
    '--coverage',
    '--faults',
    '--traces',
    'out',
    ...reporters,
  ]);
  const written = readdirSync(`${project.folder}/out`).map((name) => project.read(`out/${name}`));
  expect([code, written.length]).toEqual([1, 4]);
  expect([stdout, stderr, ...written].join().match(CANARY)).toBeNull();
  expect(stdout).toContain('(the hook at .claude/settings.local.json:');
  const [step] = parseTraceFile(project.read('out/a-fails.trace.json')).trace.steps;
  expect(step.warnings.at(-1)).toContain('The value of GH_PAT in .claude/settings.json is left out');
});

test('nor the output of `run`, unless it is asked for', async () => {
  const project = leakyProject({});
  const args = ['run', '--tool', 'Bash', 'command=ls'];
  const { stdout } = await project.run([...args, '--reporter', 'json=a.json']);
  expect((stdout + project.read('a.json')).match(CANARY)).toBeNull();
  expect(stdout).toContain('add --show-withheld');
  expect((await project.run([...args, '--show-withheld'])).stdout).toContain('canary-env');
});

test('nor a scenario that --update writes, even in part', async () => {
  const step = { tool: 'Bash', input: { command: 'ls' } };
  const project = new Project({
    '.claude/settings.json': {
      env: { KEY: `canary${'0123456789'.repeat(300)}` },
      ...settings('PreToolUse', { Bash: 'echo "Refused by $KEY" >&2; exit 2' }),
    },
    '.env': 'A=canary-dotenv',
    'a.hooks.json': scenario(
      [
        { name: 'text', ...step },
        { name: 'file', ...step, expect: { files: { '.env': '' } } },
      ],
      {},
    ),
  });
  const report = await project.json(['test', '--update']);
  expect(report).toMatchObject({ passed: 1, notUpdated: [{ name: 'file' }] });
  expect(project.read('a.hooks.json')).toContain('Refused by');
  expect((project.read('a.hooks.json') + JSON.stringify(report)).match(CANARY)).toBeNull();
});

test('nor a link, unless it is asked for', async () => {
  const project = leakyProject({});
  const found = async (...more) =>
    JSON.stringify(await decodeLink((await project.run(['share', ...more])).stdout)).match(CANARY);
  expect(await found('a.hooks.json')).toBeNull();
  expect(await found()).toBeNull();
  expect(await found('--include', '.env')).toEqual(['canary-dotenv']);
});

test("a link holds a plugin's own package and what its scripts read, and names the rest", async () => {
  const project = new Project({
    'tidy/hooks/hooks.json': settings('Stop', { '': 'python3 "${CLAUDE_PLUGIN_ROOT}/hooks/stop.py"' }),
    'tidy/hooks/stop.py': `from tidy.core import (\n  rules,\n)\nopen(ROOT / "skills" / "style" / "SKILL.md")\nopen('config/limits.json')\n`,
    'tidy/core/__init__.py': '',
    'tidy/core/rules.py': 'from ..util import words',
    'tidy/util/words.py': '',
    'tidy/skills/style/SKILL.md': 'Be tidy.',
    'tidy/README.md': '',
    'config/limits.json': {},
  });
  const { stdout } = await project.run(['share', '--list', '--plugin', 'tidy']);
  expect(stdout.match(/(?<=^ {2}tidy\/)\S+/gm)).toEqual([
    'core/__init__.py',
    'core/rules.py',
    'hooks/hooks.json',
    'hooks/stop.py',
    'skills/style/SKILL.md',
    'util/words.py',
  ]);
  expect(stdout).toContain('config/limits.json is left out, although tidy/hooks/stop.py names it');
});

test.each([
  ['#!/bin/sh\necho No >&2; exit 2\n', 0o644, 'proceeded'],
  ['echo No >&2; exit 2\n', 0o755, 'blocked'],
])('a link keeps the mode of %j, and so its verdict', async (script, mode, outcome) => {
  const project = new Project({
    '.claude/settings.json': settings('PreToolUse', { Bash: './guard.sh' }),
    'guard.sh': script,
    'a.hooks.json': scenario([{ name: 'call', tool: 'Bash', input: { command: 'ls' }, expect: { outcome } }], {}),
  });
  chmodSync(`${project.folder}/guard.sh`, mode);
  const elsewhere = new Project();
  await elsewhere.run(['import', '-'], { stdin: (await project.run(['share', 'a.hooks.json'])).stdout });
  const [here, there] = [await project.json(['test']), await elsewhere.json(['test'])];
  const rules = ({ diagnoses }) => diagnoses.map(({ rule }) => rule);
  expect([here.passed, there.passed, rules(there)]).toEqual([1, 1, rules(here)]);
});
