// What one case does must not reach the next, and no result may depend on the machine's pace.
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { packagePath } from './package-path';
import { createNodeRunner } from './runner';
import { commandJob, firstRun, folderWith, hookSource, isAlive, logsOf, moduleJob, READ } from './test-support';

const runner = createNodeRunner({ jobs: 1 });
afterAll(() => runner.dispose());

const IMPORTS = `import fs from 'node:fs'; import os from 'node:os';`;
const logOf = async (body) => logsOf(await runner.run(moduleJob(hookSource(body, IMPORTS))))[0];
const isLinux = process.platform === 'linux';

test.each([
  ['Object.defineProperty(globalThis, Symbol.for("a"), { value: 1 })', 'globalThis[Symbol.for("a")] === 1'],
  ['Object.defineProperty(globalThis, "crypto", { value: 1, configurable: true })', 'crypto === 1'],
  ['atob = 1', 'atob === 1'],
  ['globalThis.Buffer = 1', 'Buffer === 1'],
  ['process.umask(0o057)', 'process.umask() === 0o057'],
  ['process.mine = 1', 'process.mine === 1'],
  ['Object.defineProperty(process, "platform", { value: "x" })', 'process.platform === "x"'],
  ['process.exit = 1', 'process.exit === 1'],
  ['process.stdout.write = 1', 'process.stdout.write === 1'],
  ['console.mine = 1', 'console.mine === 1'],
  ['Date.now = () => 42', 'Date.now() === 42'],
  ['Math.random = () => 2', 'Math.random() === 2'],
  ['[].constructor.prototype.last = 1', '[].last === 1'],
  ['Error.stackTraceLimit = 77', 'Error.stackTraceLimit === 77'],
  ['Object.freeze(Math)', 'Object.isFrozen(Math)'],
  ['os.hostname = () => "x y"', 'os.hostname() === "x y"'],
  ['fs.promises.mine = 1', 'fs.promises.mine === 1'],
  ['require("zlib").mine = 1', 'require("zlib").mine === 1'],
])('the next case does not see %s', async (change, look) => {
  expect([await logOf(`${change}; console.log(${look});`), await logOf(`console.log(${look});`)]).toEqual([
    'true',
    'false',
  ]);
});

test('a worker is kept where its changes can be undone', async () => {
  const body =
    'Math.random = () => 2; new Response(""); await crypto.subtle.digest("SHA-1", new Uint8Array(1)); console.log(process.pid, typeof globalThis);';
  expect(new Set([await logOf(body), await logOf(body), await logOf(body)]).size).toBeLessThan(3);
});

test('commands run in a UTF-8 locale', async () => {
  expect(firstRun(await runner.run(commandJob({ command: 'echo ПАРОЛЬ | grep -ci пароль' }))).reply.stdout).toBe('1\n');
});

const stubbed = (command) => runner.run(commandJob({ command }, {}, { mocks: { programs: [{ program: 'notify' }] } }));
const callsOf = (trace) => firstRun(trace).activities.map(({ call }) => call.args);

test.each([
  'notify done',
  '(sleep 0.3; notify done)',
  ...(isLinux ? ['setsid -f sh -c "sleep 0.1; notify done"'] : []),
])('a call in the background counts: %s', async (line) => {
  const trace = await stubbed(`${line} >/dev/null 2>&1 &`);
  expect([callsOf(trace), trace.steps[0].warnings]).toEqual([[['done']], undefined]);
});

test('a background process that outlasts the wait is named', async () => {
  const trace = await stubbed('(sleep 100; notify late) >/dev/null 2>&1 &');
  expect(trace.steps[0].warnings).toEqual([expect.stringContaining('still running')]);
});

test('long calls at the same time are kept apart', async () => {
  const trace = await stubbed(
    `long=$(head -c 30000 /dev/zero | tr '\\0' a); for n in 1 2 3 4 5 6; do notify $n $long & done; wait`,
  );
  expect(
    callsOf(trace)
      .map(([n, long]) => `${n} ${long.length}`)
      .sort(),
  ).toEqual([1, 2, 3, 4, 5, 6].map((n) => `${n} 30000`));
});

test("a tool's cache outlasts the case: the user's own, else one for the run", async () => {
  const bin = folderWith({ uv: '' });
  const cacheOf = async (home) => {
    for (const [name, value] of Object.entries({ HOME: home, XDG_CACHE_HOME: undefined, UV_CACHE_DIR: undefined }))
      vi.stubEnv(name, value);
    vi.stubEnv('PATH', `${bin}:${process.env.PATH}`);
    const own = createNodeRunner({ jobs: 1 });
    onTestFinished(() => own.dispose());
    const job = commandJob({ command: 'mkdir -p "$UV_CACHE_DIR"; cd "$UV_CACHE_DIR"; printf + >> runs; cat runs' });
    await own.run(job);
    vi.unstubAllEnvs();
    return firstRun(await own.run(job)).reply.stdout;
  };
  expect([await cacheOf(folderWith({ '.cache/uv/runs': 'warm' })), await cacheOf(folderWith())]).toEqual([
    'warm++',
    '++',
  ]);
});

test.runIf(isLinux)('SIGKILL of the runner leaves nothing that `timeout` or `setsid` started', async () => {
  const file = join(folderWith({ pids: '' }), 'pids');
  const child = `sh -c 'echo $$ >> "${file}"; exec sleep 100'`;
  const { files } = commandJob({ command: `timeout 100 env -i ${child} & setsid ${child} & wait` }).project;
  const code = `import { runStep } from 'hooklab'; await runStep(${JSON.stringify({ files, ...READ })});`;
  const parent = spawn(process.execPath, ['--input-type=module', '-e', code], { cwd: packagePath() });
  const pids = () => readFileSync(file, 'utf8').split('\n').filter(Boolean).map(Number);
  await expect.poll(() => pids().length, { timeout: 20_000 }).toBe(2);
  parent.kill('SIGKILL');
  await expect.poll(() => pids().filter(isAlive), { timeout: 20_000 }).toEqual([]);
});
