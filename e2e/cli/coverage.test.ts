import { expect, test } from 'vitest';
import { Project, scenario, settings } from './project';

const CALLBACKS = `import { deny } from './deny';
type Input = { tool_input: { command: string } };

// Two rules.
async function guard({ tool_input: { command } }: Input) {
  if (command.includes('--force')) return deny('force');
  if (command.includes('sudo')) {
    return deny('sudo');
  }
  return {};
}
export const hooks = { PreToolUse: [{ hooks: [guard] }] };
`;
const SCRIPT = `#!/usr/bin/env node
const { command } = JSON.parse(require('node:fs').readFileSync(0, 'utf8')).tool_input;
if (command.includes('--force')) process.exit(2);
if (command.includes('sudo')) {
  process.exit(2);
}
`;
const FILES = {
  'hooks.ts': CALLBACKS,
  'deny.js': "exports.deny = (reason) => ({ decision: 'block', reason });\n",
  'guard.js': SCRIPT.replaceAll('\n', '\r\n'),
  'never.ts': 'type A = 1;\nconsole.log(1 as A);\n',
  '.claude/settings.json': settings('PreToolUse', { Bash: 'node guard.js', Read: 'tsx never.ts', '': 'true' }),
};
const cases = (...commands) =>
  commands.map((command) => ({ name: command, tool: 'Bash', input: { command }, expect: { failures: [] } }));
const gaps = ({ coverage }) => coverage.lines.files.map(({ file, missed, partial }) => [file, missed, partial]);

test('lines show the rules that no case has tried, in callbacks and in scripts', async () => {
  const project = new Project({ ...FILES, 'a.hooks.json': scenario(cases('ls', 'sudo ls')) });
  const report = await project.json([
    'test',
    '--jobs',
    '1',
    '--reporter',
    'lcov=lcov.info',
    '--reporter',
    'terminal=out',
  ]);
  expect(gaps(report)).toEqual([
    ['deny.js', [], []],
    ['guard.js', [], [3]],
    ['hooks.ts', [], [6]],
    ['never.ts', [2], []],
  ]);
  expect(report.coverage.lines).toMatchObject({ covered: 10, total: 13, unmeasured: ['true'] });
  expect(project.read('lcov.info')).toContain(
    'SF:guard.js\nDA:2,2\nDA:3,2\nDA:4,2\nDA:5,1\nLF:4\nLH:4\nBRDA:3,0,0,2\nBRDA:3,0,1,0\nBRF:2\nBRH:1\nend_of_record\n',
  );
  expect(project.read('out')).toMatch(/not the rules inside a hook[\s\S]*hooks\.ts {2}6\/7 {2}run in part: 6/);
});

test("a copy's lines are the project's, and a scenario's own files stay out of lcov", async () => {
  const project = new Project({
    ...FILES,
    'a.hooks.json': scenario(cases('push --force'), {
      callbacks: 'hooks.ts',
      copy: true,
      files: { 'guard.js': SCRIPT },
    }),
  });
  const report = await project.json(['test', '--reporter', 'lcov=lcov.info']);
  expect(gaps(report).slice(1, 3)).toEqual([
    ['guard.js', [4, 5], []],
    ['hooks.ts', [7, 8, 10], []],
  ]);
  expect(project.read('lcov.info').match(/(?<=SF:).*/g)).toEqual(['deny.js', 'hooks.ts', 'never.ts']);
});
