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

test('a hook that needs an unread file of a picked folder gets no verdict', async ({ sandbox }) => {
  const unread = ['config/rules.json', 'audit.log'];
  const needing = [
    commandJob('test -f config/rules.json || exit 0'),
    commandJob('cat config/*.json'),
    commandJob(`python3 -c "import os; os.path.exists('config/rules.json')"`),
    moduleJob(hookModule(`try { require('fs').readFileSync('config/rules.json') } catch {}`)),
  ];
  for (const job of needing) {
    expect((await sandbox.run({ ...job, unread })).error?.message).toContain('`config/rules.json`');
  }
  expect(printed(await sandbox.run({ ...commandJob('echo a >> audit.log; test -d config && echo ok'), unread }))).toBe(
    'ok\n',
  );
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
