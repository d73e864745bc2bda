import { expect } from '@playwright/test';
import { commandJob } from './emulation-jobs';
import { test } from './sandbox-harness';
import { hookModule, linesOf, moduleJob, runsOf } from './sandbox-jobs';

const printed = (trace) => runsOf(trace)[0].reply.stdout;

test('`now` is the date of callbacks, shells and scripts, for that job alone', async ({ sandbox }) => {
  const now = '2031-03-07T17:30:00Z';
  const logging = moduleJob(hookModule('console.log(new Date().toISOString())'));
  expect(linesOf(await sandbox.run({ ...logging, now }))).toEqual(['2031-03-07T17:30:00.000Z']);
  const line = `date +%A; node -e "console.log(new Date().getUTCFullYear())"; python3 -c "import datetime; print(datetime.date.today())"`;
  expect(printed(await sandbox.run({ ...commandJob(line), now }))).toBe('Friday\n2031\n2031-03-07\n');
  expect(linesOf(await sandbox.run(logging))).toEqual(['2026-01-05T09:00:00.000Z']);
});

test('local time is UTC wherever the visitor is', async ({ sandbox }) => {
  const session = await sandbox.page.context().newCDPSession(sandbox.page);
  await session.send('Emulation.setTimezoneOverride', { timezoneId: 'Asia/Tokyo' });
  const values = `[new Date().getHours(), String(new Date()), new Date().toLocaleTimeString(), +new Date(1970, 0, 2),
    ...['1970-01-02', '1970-01-02T00:00', 'Jan 2, 1970', '1970-01-02T01:00+01:00', 'Fri, 02 Jan 1970 00:00:00 GMT'].map((text) => +new Date(text)),
    new Intl.DateTimeFormat().resolvedOptions().timeZone, new Date().toLocaleString('en', { timeZone: 'Asia/Tokyo', hour: 'numeric', hour12: false })]`;
  const [line] = linesOf(await sandbox.run(moduleJob(hookModule(`console.log(JSON.stringify(${values}))`))));
  const inPython = printed(await sandbox.run(commandJob('python3 -c "import time; print(time.localtime().tm_hour)"')));
  await session.detach();
  expect([...JSON.parse(line), inPython]).toEqual([
    9,
    'Mon Jan 05 2026 09:00:00 GMT+0000 (Coordinated Universal Time)',
    expect.stringMatching(/^9:00:00\sAM$/),
    ...Array(6).fill(86_400_000),
    'UTC',
    '18',
    '9\n',
  ]);
});

test('`setup` prepares the project, and what the browser cannot do is refused', async ({ sandbox }) => {
  const job = commandJob('cat build/name');
  expect(printed(await sandbox.run({ ...job, setup: ['mkdir build', 'echo made > {{project}}/build/name'] }))).toBe(
    'made\n',
  );
  const refused = [
    [{ setup: ['git init'] }, /`git init` did not run\. It needs the program `git`.*Use the CLI/],
    [{ setup: ['echo no >&2; exit 3'] }, /exited with 3\. no$/],
    [{ project: { root: '/somewhere', copy: { files: {} } } }, /a copy of one, which the browser cannot read/],
  ];
  for (const [change, message] of refused) {
    expect((await sandbox.run({ ...job, ...change })).error).toEqual({
      kind: 'setup',
      message: expect.stringMatching(message),
    });
  }
});

const python = (line) => commandJob(`python3 -c "import os, pathlib; ${line}"`);
const UNREAD = ['config/rules.json', 'helper.py', 'audit.log', 'package.json', 'node_modules/'];

test('whatever needs the contents of a picked folder’s unread file gets no verdict', async ({ sandbox }) => {
  const needing = [
    ['config/rules.json', commandJob('cat config/*.json')],
    ['config/rules.json', commandJob('test -s config/rules.json || exit 0')],
    ['config/rules.json', commandJob('test -x config/rules.json || exit 0')],
    ['config/rules.json', commandJob('mv config old; grep -r x old')],
    ['audit.log', commandJob('echo a >> audit.log; wc -l < audit.log')],
    ['package.json', commandJob('node guard.js', { 'guard.js': '' })],
    ['config/rules.json', python(`os.path.getsize('config/rules.json')`)],
    ['config/rules.json', python(`pathlib.Path('config/rules.json').stat()`)],
    ['helper.py', python('import helper')],
    ['audit.log', commandJob(`python3 -c "open('audit.log', 'a').write('a')"; cat audit.log`)],
    ['config/rules.json', moduleJob(hookModule(`try { require('fs').readFileSync('config/rules.json') } catch {}`))],
    ['audit.log', { ...commandJob('true'), readBack: ['audit.log'] }],
  ];
  for (const [path, job] of needing) {
    expect.soft((await sandbox.run({ ...job, unread: UNREAD })).error?.unread, JSON.stringify(job.project)).toBe(path);
  }
  const inside = [
    commandJob('node_modules/.bin/guard'),
    commandJob('ls node_modules'),
    python(`os.path.exists('node_modules/a')`),
  ];
  for (const job of inside) {
    expect
      .soft((await sandbox.run({ ...job, unread: UNREAD })).error?.message)
      .toContain('not look into `node_modules`');
  }
});

test('unread files can be found, added to and replaced', async ({ sandbox }) => {
  const line = `echo a >> audit.log; test -d node_modules && ls config; echo new > package.json; cat package.json
    python3 -c "import os, colorsys; print(os.path.isfile('helper.py'), os.path.exists('other.py'))"`;
  expect(printed(await sandbox.run({ ...commandJob(line), unread: UNREAD }))).toBe('rules.json\nnew\nTrue False\n');
  const steps = [{ tool: 'Read', input: { file_path: 'config/rules.json' } }];
  const guarded = await sandbox.run({ ...commandJob('exit 2', {}, { steps }), unread: UNREAD });
  expect(guarded.steps[0].outcome).toBe('blocked');
});

test('what a callback logged outlasts a crash and a runaway', async ({ sandbox }) => {
  for (const ending of ['process.exit(1)', 'setTimeout(() => { throw new Error("late") })', 'for (;;);']) {
    const { error, logs } = await sandbox.run(
      moduleJob(hookModule(`console.log("in the hook"); ${ending}`, 'console.warn("top");')),
    );
    expect(error).toBeDefined();
    expect(logs.map(({ text, location }) => `${location.line} ${text}`)).toEqual(['1 top', '2 in the hook']);
  }
});

test('an SDK program can use zod, node:crypto, dotenv and process.on', async ({ sandbox }) => {
  const imports = `import "dotenv/config"; import { z } from "zod"; import { createHash } from "node:crypto";
    process.on("exit", () => {}).on("unhandledRejection", () => {});`;
  const body = `console.log(z.object({ file_path: z.string() }).safeParse(input.tool_input).success, z.number().safeParse("a").success);
    console.log(createHash("sha256").update("a").digest("hex").slice(0, 8), process.env.TEAM, process.env.STAGE);`;
  const job = moduleJob(
    hookModule(body, imports),
    { '.env': '# Ours\r\nTEAM="docs team"\r\nSTAGE=file\r\n' },
    { env: { STAGE: 'given' } },
  );
  for (const trace of [await sandbox.run(job), await sandbox.run(job)]) {
    expect(linesOf(trace)).toEqual(['true false', 'ca978112 docs team given']);
  }
});
