import { spawn } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { packagePath } from './package-path';
import { createNodeRunner } from './runner';
import { commandJob, firstRun, folderWith, hookSource, isAlive, logsOf, moduleJob, READ } from './test-support';
import { OUTPUT_LIMIT_BYTES } from './worker/command';

const runner = createNodeRunner({ jobs: 1 });
afterAll(() => runner.dispose());

const replyTo = async (...args) => firstRun(await runner.run(commandJob(...args))).reply;
const PATIENCE = { timeout: 20_000 };

function ownRunner(options) {
  const own = createNodeRunner(options);
  onTestFinished(() => own.dispose());
  return own;
}

/** A command that starts a child, tells its id, and waits for it. */
function sleeper(start = 'sleep 100') {
  const file = join(folderWith(), 'pid');
  const pid = () => Number(readFileSync(file, 'utf8'));
  return {
    command: `${start} & echo $! > "${file}"; wait`,
    started: () => vi.waitFor(() => expect(pid()).toBeGreaterThan(0), PATIENCE),
    gone: () => vi.waitFor(() => expect(pid() > 0 && !isAlive(pid())).toBe(true), PATIENCE),
  };
}

describe('a command', () => {
  test('runs in the project, with the payload and a clean environment', async () => {
    const script = '#!/bin/sh\npwd; echo "$HOME|$VITEST|$OWN"; grep -c PreToolUse; echo oops >&2; exit 3';
    const trace = await runner.run(commandJob({ command: './a.sh' }, { 'a.sh': script }, { env: { OWN: 'x' } }));
    const { project, home } = trace.folders;
    expect(firstRun(trace).reply).toEqual({
      kind: 'exited',
      exitCode: 3,
      stdout: `${project}\n${home}||x\n1\n`,
      stderr: 'oops\n',
    });
    expect(existsSync(project)).toBe(false);
  });

  test('in exec form gets its arguments untouched, or does not start', async () => {
    expect((await replyTo({ command: 'echo', args: ['$HOME; *'] })).stdout).toBe('$HOME; *\n');
    expect((await replyTo({ command: './gone', args: [] })).kind).toBe('not-started');
  });

  test('need not read a large payload', async () => {
    const steps = [{ tool: 'Write', input: { file_path: 'a', content: 'x'.repeat(1e6) } }];
    expect((await replyTo({ command: 'exit 2' }, {}, { steps })).exitCode).toBe(2);
  });

  test('may print 1 GB', async () => {
    const reply = await replyTo({ command: 'dd if=/dev/zero bs=1048576 count=1024 2>/dev/null; exit 2' });
    expect(reply).toMatchObject({ exitCode: 2, truncated: true });
    expect(reply.stdout.length).toBeLessThanOrEqual(OUTPUT_LIMIT_BYTES);
  });

  test.each(['yes', 'while :; do :; done'])('times out while it is busy: %s', async (command) => {
    expect((await replyTo({ command, timeout: 0.1 })).kind).toBe('timed-out');
  });

  test('is not waited for through a background child, which dies with the case', async () => {
    const child = sleeper();
    expect((await replyTo({ command: child.command.replace('wait', 'exit 2') })).exitCode).toBe(2);
    await child.gone();
  });
});

describe('no process is left', () => {
  test('after a timeout', async () => {
    const child = sleeper(process.platform === 'linux' ? 'timeout 100 sleep 100' : undefined);
    expect((await replyTo({ command: child.command, timeout: 0.5 })).kind).toBe('timed-out');
    await child.gone();
  });

  test('after a cancellation, which also ends the queued jobs', async () => {
    const child = sleeper();
    const controller = new AbortController();
    const runs = [1, 2].map(() => runner.run(commandJob({ command: child.command }), { signal: controller.signal }));
    await child.started();
    controller.abort();
    expect((await Promise.all(runs)).map((trace) => trace.error.kind)).toEqual(['cancelled', 'cancelled']);
    await child.gone();
  });

  test('after the worker has died', async () => {
    const child = sleeper();
    const trace = await runner.run(commandJob({ command: child.command.replace('wait', 'kill -9 $PPID; wait') }));
    expect(trace.error.kind).toBe('crash');
    await child.gone();
  });

  test.runIf(process.platform === 'linux')('of a daemon, once the runner is disposed of', async () => {
    const own = ownRunner();
    const child = sleeper('setsid sleep 100 >/dev/null 2>&1');
    await own.run(commandJob({ command: child.command.replace('wait', 'sleep 0.2') }));
    await own.dispose();
    await child.gone();
  });

  test('and no folder, after the runner itself was killed', async () => {
    const child = sleeper();
    const temp = folderWith();
    const files = commandJob({ command: child.command }).project.files;
    const code = `import { runStep } from 'hooklab'; await runStep(${JSON.stringify({ files, ...READ })});`;
    const options = { cwd: packagePath(), env: { ...process.env, HOOKLAB_WORK_DIR: temp } };
    const parent = spawn(process.execPath, ['--input-type=module', '-e', code], options);
    await child.started();
    parent.kill('SIGKILL');
    await child.gone();
    await vi.waitFor(() => expect(readdirSync(temp)).toEqual([]), PATIENCE);
  });
});

describe('stubs', () => {
  const programs = [
    { program: 'git', when: "it's *", stdout: "100%s 'sure'\\n", stderr: 'note', exitCode: 4 },
    { program: 'git', when: 'branch', stdout: 'main' },
    { program: 'npx', delayMs: 5000 },
  ];
  const callsOf = (run) => run.activities.flatMap((activity) => (activity.call ? [activity.call.args] : []));

  test('answer a script, and record its calls', async () => {
    const run = firstRun(
      await runner.run(commandJob({ command: `git branch ''; git "it's *" 'a\nb'` }, {}, { mocks: { programs } })),
    );
    expect(run.reply).toMatchObject({ exitCode: 4, stdout: "main100%s 'sure'\\n", stderr: 'note' });
    expect(callsOf(run)).toEqual([
      ['branch', ''],
      ["it's *", 'a\nb'],
    ]);
  });

  test('never fall back on the real program', async () => {
    expect(await replyTo({ command: 'git --version' }, {}, { mocks: { programs } })).toMatchObject({
      exitCode: 127,
      stdout: '',
    });
  });

  test('come before a PATH from the settings', async () => {
    const files = { '.claude/settings.local.json': '{ "env": { "PATH": "/usr/bin:/bin" } }' };
    expect((await replyTo({ command: 'git branch' }, files, { mocks: { programs } })).stdout).toBe('main');
  });

  test('can be slow', async () => {
    const run = firstRun(await runner.run(commandJob({ command: 'npx x', timeout: 0.5 }, {}, { mocks: { programs } })));
    expect([run.reply.kind, callsOf(run)]).toEqual(['timed-out', [['x']]]);
  });

  test("answer a callback's child processes", async () => {
    const top = `import { execSync, execFile } from 'node:child_process'; import { promisify } from 'util';`;
    const body = `console.log(String(execSync('git branch 1')), (await promisify(execFile)('git', ['branch', '2'])).stdout);`;
    const trace = await runner.run(moduleJob(hookSource(body, top), {}, { mocks: { programs } }));
    expect(logsOf(trace)).toEqual(['main main']);
    expect(callsOf(firstRun(trace))).toEqual([
      ['branch', '1'],
      ['branch', '2'],
    ]);
  });
});

describe('set-up', () => {
  test('real requests are sent only on request', async () => {
    let received = 0;
    const server = createServer((_, response) => response.end(`{"decision":"block","reason":"${++received}"}`));
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    onTestFinished(() => server.close());
    const job = commandJob({ type: 'http', url: `http://127.0.0.1:${server.address().port}/` });
    expect([(await runner.run(job)).steps[0].outcome, received]).toEqual(['proceeded', 0]);
    expect([(await ownRunner({ allowNetwork: true }).run(job)).steps[0].outcome, received]).toEqual(['blocked', 1]);
  });

  test("the real home is used only on request, and never gets a job's files", async () => {
    vi.stubEnv('HOME', folderWith(commandJob({ command: 'exit 2' }).project.files));
    onTestFinished(() => vi.unstubAllEnvs());
    const job = { project: { files: {} }, steps: [READ] };
    const own = ownRunner({ realHome: true });
    expect((await ownRunner().run(job)).steps[0].outcome).toBe('proceeded');
    expect((await own.run(job)).steps[0].outcome).toBe('blocked');
    await own.run(commandJob({ command: 'true' }, { '~/mine': '' }));
    expect(readdirSync(homedir())).toEqual(['.claude']);
  });

  test.each([
    [{ project: { files: { '../out': '' } } }, 'outside the project'],
    [{ project: { root: '/no/such/folder' } }, 'does not exist'],
    [{ project: { files: {} }, mocks: { programs: [{ program: '../git' }] } }, 'bare name'],
  ])('refuses %j', async (job, message) => {
    const { error } = await runner.run({ ...job, steps: [READ] });
    expect(error).toMatchObject({ kind: 'setup', message: expect.stringContaining(message) });
  });
});
