import { execFileSync } from 'node:child_process';
import { chmodSync, readdirSync, writeFileSync } from 'node:fs';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { createNodeRunner } from '@/lib/hosts/node/runner';
import { folderWith, isAlive } from '@/lib/hosts/node/test-support';
import { BEHAVIOURS, ENDINGS, hooksJob, pythonJob, summary, withMatchers } from './behaviours';

const runner = createNodeRunner({ jobs: 1 });
afterAll(() => runner.dispose());

const run = async (job, own = runner) => summary(await own.run(job));

function runnerWith(options) {
  const own = createNodeRunner({ jobs: 1, ...options });
  onTestFinished(() => own.dispose());
  return own;
}

test.for(Object.entries({ ...BEHAVIOURS, ...ENDINGS }))('%s', async ([, [job, expected]]) => {
  expect(await run(job)).toMatchObject(withMatchers(expected, expect));
});

test("the project's virtual environment and packages are used, and the project stays as it was", async () => {
  const root = folderWith({
    'src/shop/__init__.py': '',
    'src/shop/rules.py': 'WORD = "own"',
    'src/shop/agent.py': 'import installed\nfrom .rules import WORD\nprint(WORD, installed.WORD)\nhooks = {}',
  });
  execFileSync('python3', ['-m', 'venv', '--without-pip', `${root}/.venv`]);
  const [version] = readdirSync(`${root}/.venv/lib`);
  writeFileSync(`${root}/.venv/lib/${version}/site-packages/installed.py`, 'WORD = "installed"');
  for (const project of [{ root }, { root, copy: { files: {} } }]) {
    expect((await run({ project, callbacks: 'src/shop/agent.py', steps: [] })).top).toEqual(['3: own installed']);
  }
  expect(readdirSync(`${root}/src/shop`)).not.toContain('__pycache__');
});

test('a missing Python is named', async () => {
  const { error } = await run(pythonJob(''), runnerWith({ python: 'python-absent' }));
  expect(error).toMatch(/`--python` names `python-absent`/);
});

test('an old Python is named', async () => {
  const pretend = 'import runpy, sys; sys.version_info = (3, 8, 10); runpy.run_path(sys.argv[1])';
  const python = `${folderWith({ python: `#!/bin/sh\nexec python3 -c '${pretend}' "$@"\n` })}/python`;
  chmodSync(python, 0o755);
  expect((await run(pythonJob(''), runnerWith({ python }))).error).toMatch(/is Python 3\.8\.10.*3\.10 or later/);
});

test('a process that ends is a crash, and the next case runs', async () => {
  expect((await run(hooksJob(['import os; os._exit(3)']))).error).toMatch(/^crash.*exited with code 3/);
  expect((await run(hooksJob(['pass']))).outcome).toBe('proceeded');
});

test('programs are stubbed, also under asyncio, and what is left running is killed', async () => {
  const bodies = [
    'import subprocess\nprint(subprocess.check_output(["git", "branch"], text=True), subprocess.Popen(["sleep", "60"]).pid)',
  ];
  const mocks = { programs: [{ program: 'git', stdout: 'main' }] };
  const { logs, waits } = await run(hooksJob(bodies, { mocks }));
  const [, branch, pid] = logs[0][0].split(' ');
  expect(branch).toBe('main');
  expect(waits).toContainEqual(expect.stringMatching(/^git branch .* exit 0/));
  await expect.poll(() => isAlive(Number(pid))).toBe(false);

  const awaited = 'git = await asyncio.create_subprocess_exec("git", stdout=-1)\nprint((await git.communicate())[0])';
  expect(await run(hooksJob([awaited], { mocks }))).toMatchObject({ outcome: 'proceeded', logs: [["4: b'main'"]] });
});

test('a callback that waits for a thread of its own does not time out', async () => {
  const body = `import threading
loop, done = asyncio.get_running_loop(), asyncio.Event()
threading.Timer(0.2, loop.call_soon_threadsafe, [done.set]).start()
await done.wait()`;
  expect((await run(hooksJob([body]))).outcome).toBe('proceeded');
});

test('an endless loop is stopped at the limit', async () => {
  expect((await run(hooksJob(['while True: pass']), runnerWith({ limitMs: 1000 }))).error).toMatch(/^runaway/);
});
