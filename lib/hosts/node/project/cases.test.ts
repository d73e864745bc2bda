import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { createNodeRunner } from '../runner';
import { commandJob, contentsOf, firstRun, folderWith, isAlive, READ, repositoryWith, sh } from '../test-support';
import { makeWorkFolder } from '../work-folder';
import { Workspace } from '../worker/workspace';
import { removeAll } from './remove';

const runner = createNodeRunner({ jobs: 2 });
afterAll(() => runner.dispose());

function copyJob(root, command, files = {}, rest = {}) {
  const job = commandJob({ command }, files, rest);
  return { ...job, project: { root, copy: job.project } };
}
const outputOf = async (job) => firstRun(await runner.run(job)).reply.stdout;

describe('a case with `copy`', () => {
  test('starts clean, however many run at once', async () => {
    const root = repositoryWith({ count: '0\n' });
    const jobs = Array.from({ length: 8 }, () => copyJob(root, 'echo 1 >> count; cat count; basename "$PWD"'));
    expect(new Set(await Promise.all(jobs.map(outputOf)))).toEqual(new Set([`0\n1\n${basename(root)}\n`]));
  });

  test('sees what the user has changed since the last one', async () => {
    const root = repositoryWith({ a: 'old' });
    expect(await outputOf(copyJob(root, 'cat a'))).toBe('old');
    writeFileSync(join(root, 'a'), 'new');
    expect(await outputOf(copyJob(root, 'cat a'))).toBe('new');
  });

  test.each(['rm -rf "$(dirname "$PWD")"', 'touch "$(printf \'\\377\')"', 'kill -9 $PPID'])(
    'is not harmed by an earlier one: %s',
    async (harm) => {
      const root = join(folderWith({ 'project/a': '' }), 'project');
      await runner.run(copyJob(root, `rm a; ${harm}`));
      expect(await outputOf(copyJob(root, 'ls'))).toBe('a\n');
    },
  );

  test.runIf(process.platform === 'linux')('leaves no daemon behind in the copy', async () => {
    const daemon = `setsid sh -c 'echo $$ > pid; exec sleep 100' >/dev/null 2>&1 & until [ -s pid ]; do :; done; cat pid`;
    const pid = Number(await outputOf(copyJob(folderWith(), daemon)));
    await expect.poll(() => isAlive(pid)).toBe(false);
  });

  test('has its `files` laid over the copy, never through a link', async () => {
    const outside = folderWith({ kept: 'kept ', swapped: 'real' });
    const root = repositoryWith({ a: 'disk' }, `ln -s "${outside}" folder; ln -s "${outside}/swapped" file`);
    const before = contentsOf(outside);
    const files = { a: 'a ', 'folder/swapped': 'b ', file: 'c ', '~/mine': 'd' };
    expect(await outputOf(copyJob(root, 'cat a folder/* file ~/mine', files))).toBe('a kept b c d');
    expect(contentsOf(outside)).toEqual(before);
  });

  test('is told when a hook needs what git ignores, and the cure works', async () => {
    const root = repositoryWith({ '.gitignore': 'dist/', 'dist/guard.sh': 'exit 2' });
    const job = copyJob(root, 'bash "$CLAUDE_PROJECT_DIR/dist/guard.sh"');
    const [warning] = (await runner.run(job)).steps[0].warnings;
    expect(warning).toContain('The copy lacks `dist`');
    const [step] = (await runner.run({ ...job, setup: [/`(cp .*)`/.exec(warning)[1]] })).steps;
    expect([step.outcome, step.warnings]).toEqual(['blocked', undefined]);
  });

  test('can be cancelled while it waits for a copy', async () => {
    const own = createNodeRunner({ jobs: 1 });
    const runs = [1, 2, 3].map(() => own.run(copyJob(folderWith(), 'sleep 100')));
    await own.dispose();
    expect((await Promise.all(runs)).map(({ error }) => error.kind)).toEqual(['cancelled', 'cancelled', 'cancelled']);
  });
});

test('a simulated tool may write only where no link leads out of the throw-away folders', () => {
  const work = makeWorkFolder();
  onTestFinished(() => removeAll(work.path));
  const outside = folderWith({ file: '' });
  const holder = folderWith({ 'p/own': '', 'p/twin': '' });
  const project = join(holder, 'p');
  sh(
    project,
    `ln -s "${outside}" out; ln -s "${outside}/new" dangling; ln -s own in; ln -s loop loop; ln -f "${outside}/file" twin`,
  );
  const job = { project: { root: project, copy: { files: {} } }, steps: [READ] };
  const workspace = new Workspace(job, { folder: work.path, work }, { project, holder });
  const names = [
    'own',
    'in',
    'new/file',
    'out/file',
    'out/new/file',
    'out/../x',
    'dangling',
    'loop',
    'twin',
    '../../x',
  ];
  expect(names.filter((name) => workspace.isThrowAway(`${project}/${name}`))).toEqual(['own', 'in', 'new/file']);
});

describe('`setup`', () => {
  const programs = [{ program: 'git', stdout: 'stub ' }];

  test('prepares a project of files with the real programs, before its settings are read', async () => {
    const { files } = commandJob({ command: 'git log; cat branch' }).project;
    const setup = ['git init -qb work\ngit commit -qm first --allow-empty', 'git branch > branch; mv later .claude'];
    const project = { files: { 'later/settings.json': files['.claude/settings.json'] } };
    const run = firstRun(await runner.run({ project, setup, mocks: { programs }, steps: [READ] }));
    expect([run.reply.stdout, run.activities.length]).toEqual(['stub * work\n', 1]);
  });

  test('runs afresh for each case in a copy', async () => {
    const root = repositoryWith({ a: '' });
    const job = copyJob(root, 'git branch --show-current', {}, { setup: ['git checkout -qb side'] });
    expect([await outputOf(job), await outputOf(job), sh(root, 'git branch')]).toEqual([
      'side\n',
      'side\n',
      '* main\n',
    ]);
  });

  test('never runs in place', async () => {
    const root = folderWith();
    const { error } = await runner.run({ project: { root }, setup: ['touch a'], steps: [READ] });
    expect([error.kind, error.message, contentsOf(root)]).toEqual([
      'setup',
      expect.stringContaining('`copy: true`'),
      {},
    ]);
  });

  test('that fails names its line and output', async () => {
    const { error } = await runner.run({
      project: { files: {} },
      setup: [':', 'echo why >&2; false; :'],
      steps: [READ],
    });
    expect(error).toEqual({
      kind: 'setup',
      message: 'The `setup` command `echo why >&2; false; :` exited with code 1.\nwhy',
    });
  });

  test('may start a server, which ends with the case', async () => {
    const pid = Number(
      await outputOf(commandJob({ command: 'cat pid' }, {}, { setup: ['sleep 100 & echo $! > pid'] })),
    );
    expect(pid).toBeGreaterThan(0);
    await expect.poll(() => isAlive(pid)).toBe(false);
  });
});
