import { afterAll, expect, test } from 'vitest';
import { createNodeRunner } from '../runner';
import { commandJob, firstRun, hookSource, logsOf, moduleJob } from '../test-support';

const runner = createNodeRunner({ jobs: 1 });
afterAll(() => runner.dispose());

const now = '2024-03-01T17:30:00Z';
const run = (command, files = {}, rest = {}) => runner.run(commandJob({ command }, files, { now, ...rest }));

test('callbacks and their child processes start at `now`, and the next case does not', async () => {
  const body = 'console.log(new Date().toISOString(), String(execSync("date +%F")).trim());';
  const job = moduleJob(hookSource(body, `import { execSync } from 'node:child_process';`));
  expect(logsOf(await runner.run({ ...job, now }))).toEqual(['2024-03-01T17:30:00.000Z 2024-03-01']);
  expect(logsOf(await runner.run(job))[0]).not.toContain('2024-');
});

test.each([
  ['date "+%F %T %a"', '2024-03-01 17:30:00 Fri'],
  ['TZ=Asia/Tokyo date +%F', '2024-03-02'],
  ['end=$(($(date +%s) + 1)); while [ $(date +%s) -lt $end ]; do sleep 0.5; done; date -u +%T', '17:30:01'],
  [
    `node -p 'new Date().toISOString() + (new Date(0) instanceof Date) + new Date(0).getTime()'`,
    '2024-03-01T17:30:00.000Ztrue0',
  ],
  [`node -p 'new Intl.DateTimeFormat("en").format()'`, '3/1/2024'],
  [
    `python3 -c 'from datetime import *; print(datetime.now(timezone.utc), date.today(), datetime.utcnow().hour)'`,
    '2024-03-01 17:30:00+00:00 2024-03-01 17',
  ],
  [
    `python3 -c 'import logging, time; print(time.strftime("%F"), logging.Formatter("%(asctime).4s").format(logging.makeLogRecord({})))'`,
    '2024-03-01 2024',
  ],
  [`perl -e 'print scalar gmtime'`, 'Fri Mar  1 17:30:00 2024'],
  [
    'git init -q; git commit -qm a --allow-empty; git log --since=yesterday --format="%as %ar"',
    '2024-03-01 0 seconds ago',
  ],
])('%s', async (command, output) => {
  const trace = await run(command, {}, { setup: [] });
  expect([firstRun(trace).reply.stdout.trim(), trace.steps[0].warnings]).toEqual([output, undefined]);
});

test.runIf(process.platform === 'linux').each([
  ['-d yesterday', '2024-02-29 17:30'],
  ['--date="+2 hours"', '2024-03-01 19:30'],
  ['-ud "3 days ago"', '2024-02-27 17:30'],
  ['-d "tomorrow 09:00"', '2024-03-02 09:00'],
  ['-d 2020-01-05', '2020-01-05 00:00'],
  ['-d "2020-01-05 +1 day"', '2020-01-06 00:00'],
  ['-d @0', '1970-01-01 00:00'],
])("GNU's date %s", async (words, output) => {
  expect(firstRun(await run(`date ${words} "+%F %R"`)).reply.stdout.trim()).toBe(output);
});

test("reaches past the settings' own variables, and `setup` sees it too", async () => {
  const files = {
    '.claude/settings.local.json': '{ "env": { "NODE_OPTIONS": "--no-warnings" } }',
  };
  const trace = await run(`cat day; node -p 'new Date().getFullYear()'`, files, { setup: ['date +%F > day'] });
  expect(firstRun(trace).reply.stdout).toBe('2024-03-01\n2024\n');
});

test.each([
  ['/bin/date +%u', 'other than the one on the PATH'],
  ['date -d "next friday"', 'weekday'],
  ['echo $EPOCHSECONDS', "shell's own clock"],
  ["printf '%(%F)T'", "shell's own clock"],
  ["jq -n 'now | todate'", "jq's"],
  ['jq -n now', "jq's"],
  ['find . -mmin -5', 'times of files'],
  ["ruby -e 'puts Time.now'", "Ruby's"],
  ["python3 -I -c 'import datetime'", '`-I`'],
  ['PATH=/usr/bin:/bin; date +%F', 'replaces a variable'],
])('warns of a clock that stays real: %s', async (line, words) => {
  const files = { 'hook.sh': '. "$(dirname "$0")/more.sh"', 'more.sh': `exit 0\n${line}` };
  expect((await run('sh hook.sh', files)).steps[0].warnings).toEqual([expect.stringContaining(words)]);
});
