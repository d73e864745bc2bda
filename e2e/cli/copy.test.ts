// `copy`, `setup` and plugins on disk, through the commands.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadServed } from '@/lib/cli/project/served';
import { sh } from '@/lib/hosts/node/test-support';
import { decodeLink } from '@/lib/share/link';
import { parseTraceFile } from '@/lib/share/trace-file';
import { Project, scenario, settings } from './project';

const BASH = { tool: 'Bash', input: { command: 'ls' } };
const commit = (project) => sh(project.folder, 'git init -qb main; git add -A; git commit -qm first');

test('a suite whose hook deletes its fixture passes twice in a row and leaves `git status` clean', async () => {
  const deletes = { ...BASH, expect: { outcome: 'proceeded', failures: [], files: { 'fixtures/stale.txt': false } } };
  const project = new Project({
    '.claude/settings.json': settings('PostToolUse', { Bash: 'rm fixtures/stale.txt && touch cleaned' }),
    'fixtures/stale.txt': 'old',
    'a.hooks.json': scenario(
      [
        { name: 'first', ...deletes },
        { name: 'second', ...deletes },
      ],
      { copy: true },
    ),
  });
  commit(project);
  for (const jobs of ['1', '2']) {
    expect(await project.json(['test', '--strict', '--jobs', jobs])).toMatchObject({
      code: 0,
      passed: 2,
      diagnoses: [],
    });
  }
  expect(sh(project.folder, 'git status --porcelain --ignored')).toBe('');
});

/** A plugin that refuses calls where the project has a file named in its own list. */
function pluginProject(setup, expected = { outcome: 'blocked', model: { includes: ['frozen'] } }) {
  return new Project({
    '.claude-plugin/plugin.json': { name: 'freeze' },
    'hooks/hooks.json': settings('PreToolUse', { Bash: '"${CLAUDE_PLUGIN_ROOT}/scripts/guard.sh"', bash: 'true' }),
    'scripts/guard.sh':
      '#!/bin/sh\n[ -e "$(cat "$CLAUDE_PLUGIN_ROOT/marker.txt")" ] || exit 0\necho frozen >&2; exit 2\n',
    'marker.txt': 'FREEZE',
    'tests/app/.claude/settings.json': {},
    'tests/app/FREEZE': '',
    'tests/a.hooks.json': scenario([{ name: 'frozen', ...BASH, expect: expected }], setup),
  });
}

test.each([
  [{ files: { FREEZE: '' }, plugins: ['..'] }],
  [{ files: { FREEZE: '' }, plugins: ['.'] }],
  [{ root: 'app', plugins: ['../..'] }],
  [{ root: 'app', copy: true, plugins: ['..'] }],
  [{ root: 'app', copy: true, plugins: ['../..'] }, commit],
])('a plugin on disk meets a fixture, and its mistakes are placed in its own files: %j', async (setup, prepare) => {
  const project = pluginProject(setup);
  prepare?.(project);
  const { code, diagnoses } = await project.json(['test', '--strict']);
  expect([code, diagnoses.map(({ location }) => location.file)]).toEqual([0, ['hooks/hooks.json']]);
});

test('a link takes the plugin and the laid-over files along, and says what it lacks', async () => {
  const project = pluginProject({ root: 'app', copy: true, plugins: ['..'], files: { FREEZE: '' }, setup: ['true'] });
  const { stdout, stderr } = await project.run(['share', 'tests/a.hooks.json']);
  expect(stderr).toMatch(/not its git repository[\s\S]*`setup`/);
  expect((await decodeLink(stdout)).scenario).toMatchObject({ plugins: [expect.stringMatching(/^~\/plugins\//)] });
  const elsewhere = new Project();
  await elsewhere.run(['import', '-'], { stdin: stdout });
  expect(await elsewhere.json(['test', '--strict'])).toMatchObject({ code: 0, passed: 1 });
  expect(loadServed(join(project.folder, 'tests/a.hooks.json'), {}).snapshots[0].snapshot).toEqual(
    await decodeLink(stdout),
  );
});

test('the trace of a case in a copy opens', async () => {
  const project = pluginProject({ root: 'app', copy: true, plugins: ['..'] }, { outcome: 'proceeded' });
  const { cases } = await project.json(['test', '--traces', 'traces']);
  const { trace } = parseTraceFile(project.read(cases[0].traceFile));
  expect(trace.steps[0]).toMatchObject({ outcome: 'blocked', warnings: [expect.stringContaining('copied project')] });
});

test('--watch follows a plugin that lies beside a project of files', async () => {
  const project = pluginProject({ files: { FREEZE: '' }, plugins: ['..'] });
  const { output } = project.start(['test', 'tests', '--watch']);
  await expect.poll(() => output.stderr, { timeout: 20_000 }).toContain('Watching');
  project.write({ 'scripts/guard.sh': '#!/bin/sh\n' });
  await expect.poll(() => output.stdout, { timeout: 20_000 }).toMatch(/1 passed[\s\S]*1 failed/);
});
