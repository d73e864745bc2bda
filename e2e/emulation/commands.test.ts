import { expect, test } from 'vitest';
import { commandJob } from '../page/emulation-jobs';
import { runsOf } from '../page/sandbox-jobs';
import { useSandboxThread } from './sandbox';

const sandbox = useSandboxThread();

async function run(...job) {
  const trace = await sandbox.run(commandJob(...job));
  return { ...runsOf(trace)[0], step: trace.steps[0] };
}

const GIT = {
  programs: [
    { program: 'git', when: 'branch', stdout: 'main\n', delayMs: 250 },
    { program: 'git', when: 'push', stderr: 'rejected\n', exitCode: 1 },
  ],
};
const calls = ({ activities }) => activities.map(({ label, ending }) => `${label}: ${ending}`);

test('stubs answer a shell, take their time and are reported', async () => {
  const command = 'command -v git >/dev/null && git branch; git push; echo $?; git log 2>/dev/null; echo $?';
  const hook = await run(command, {}, { mocks: GIT });
  expect(hook.reply).toEqual({
    kind: 'exited',
    exitCode: 0,
    stdout: 'main\n1\n127\n',
    stderr: 'rejected\n',
    emulated: true,
  });
  expect(hook.endMs - hook.startMs).toBe(250);
  expect(calls(hook)).toEqual(['git branch: exit 0', 'git push: exit 1', 'git log: no stub fits these arguments']);
});

test('a stub that execSync calls is called once, and the script writes once', async () => {
  const script = `const { execSync } = require('child_process');
    require('fs').appendFileSync('log', 'line\\n');
    console.log(execSync('git branch') + execSync('git branch -a'));`;
  const hook = await run('node hook.js', { 'hook.js': script }, { mocks: GIT, readBack: ['log'] });
  expect(hook.reply.stdout).toBe('main\nmain\n\n');
  expect(calls(hook)).toEqual(['git branch: exit 0', 'git branch -a: exit 0']);
  expect(hook.step.files).toEqual({ log: 'line\n' });
});

const SLEEPERS = {
  bash: '#!/bin/bash\necho a > before; sleep 3600; echo b > after; exit 2',
  node: `#!/usr/bin/env node
    const fs = require('fs'); fs.writeFileSync('before', 'a\\n');
    setTimeout(() => { fs.writeFileSync('after', 'b'); process.exit(2); }, 3_600_000);`,
  python: `#!/usr/bin/env -S uv run --script
# /// script
# dependencies = []
# ///
import time, pathlib
pathlib.Path("before").write_text("a\\n")
time.sleep(3600)
pathlib.Path("after").write_text("b")
raise SystemExit(2)`,
};

for (const [language, script] of Object.entries(SLEEPERS)) {
  test(`a sleeping ${language} script is killed at its deadline, or else finishes`, async () => {
    const withTimeout = (timeout) =>
      run({ command: './hook', timeout }, { hook: script }, { readBack: ['before', 'after'] });
    const killed = await withTimeout(5);
    expect(killed.failure.kind).toBe('timed-out');
    expect(killed.step).toMatchObject({ outcome: 'proceeded', files: { before: 'a\n', after: null } });

    const finished = await withTimeout(4000);
    expect(finished.endMs - finished.startMs).toBe(3_600_000);
    expect(finished.step).toMatchObject({ outcome: 'blocked', files: { after: expect.stringContaining('b') } });
  });
}

const TYPED = `import { readFileSync } from 'node:fs';
import { isRisky } from './rules';
const input: { tool_input: { command: string } } = JSON.parse(readFileSync(0, 'utf8'));
if (isRisky(input.tool_input.command)) process.exit(2);`;
const RULES = 'export const isRisky = (command: string): boolean => command.includes("rm -rf");';

test('TypeScript runs through npx tsx and bun', async () => {
  const files = {
    'hook.ts': TYPED,
    'rules.ts': RULES,
    'text.ts':
      '#!/usr/bin/env bun\nconst { tool_name } = await Bun.stdin.json(); process.exit(tool_name === "Bash" ? 2 : 0);',
    'stream.ts':
      'const text = await new Response(Bun.stdin.stream()).text(); process.exit(text.includes("rm -rf") ? 2 : 0);',
    'chunks.ts':
      'for await (const chunk of Bun.stdin.stream()) if (Buffer.from(chunk).includes("rm -rf")) process.exit(2);',
  };
  for (const command of ['npx -y tsx hook.ts', 'bun run hook.ts', './text.ts', 'bun stream.ts', 'bun chunks.ts']) {
    expect((await run(command, files)).reply, command).toMatchObject({ exitCode: 2, stderr: '' });
  }
});

test('package.json decides the kind of module, as under real node and tsx', async () => {
  const asModule = { 'package.json': '{ "type": "module" }' };
  const requires = { 'hook.js': 'const fs = require("fs"); process.exit(2);' };
  const awaits = { 'hook.ts': 'try { await null; } finally { process.exit(2); }' };
  const exitCode = async (command, files) => (await run(command, files)).reply.exitCode;
  expect(await exitCode('node hook.js', requires)).toBe(2);
  expect(await exitCode('node hook.js', { ...requires, ...asModule })).toBe(1);
  expect(await exitCode('npx tsx hook.ts', awaits)).toBe(1);
  expect(await exitCode('npx tsx hook.ts', { ...awaits, ...asModule })).toBe(2);
});

test('what cannot be run leaves the outcome unknown, and says what to do', async () => {
  const hook = await run('git status 2>/dev/null || exit 2');
  expect(hook.step.outcome).toBe('unknown');
  expect(hook.reply.message).toBe(
    'The hook needs the program `git` (or a stub for it in `mocks.programs`), so it cannot be run here. Use the CLI.',
  );
});

test('a script saved with CRLF does not start, and a flood of output is cut', async () => {
  const crlf = await run('./hook.sh', { 'hook.sh': '#!/usr/bin/env bash\r\nexit 2\r\n' });
  expect(crlf.reply).toMatchObject({ exitCode: 127, stderr: expect.stringContaining('bash\r') });

  const flood = await run("for n in 1 2 3 4 5; do printf '%1000000s' ''; done");
  expect(flood.reply).toMatchObject({ exitCode: 0, truncated: true });
});
