// Each paragraph of a table in e2e/fixtures/emulation runs in the sandbox and in the real program, and must give the
// same exit code and stdout. One that starts with a `refused:` comment must be refused by that name, and never really runs.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { commandJob } from '../page/emulation-jobs';
import { runsOf } from '../page/sandbox-jobs';
import { useSandboxThread } from './sandbox';

const sandbox = useSandboxThread();

const PROJECT = {
  'notes.md': 'one\ntwo\nthree\n',
  'package.json': '{ "name": "sample" }\n',
  'lib.sh': 'declare -a NAMES=(a b)\ngreet() { echo "hello $1 from $(basename "${BASH_SOURCE[0]}")"; }\n',
  'helper.py': 'NAME = "helper"\n',
  'src/a.ts': '// TODO\n',
  'src/twice.mjs': 'export const twice = (text) => text + text;\n',
};

const TABLES = [
  { table: 'bash', program: 'bash', file: 'hook.sh' },
  { table: 'sh', program: 'dash' },
  { table: 'commonjs', program: 'node', file: 'hook.cjs' },
  { table: 'module', program: 'node', file: 'hook.mjs' },
  { table: 'python', program: 'python3', file: 'hook.py' },
];

function runForReal(program, args, files, stdin) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'hooklab-emulation-')));
  const [project, home] = [join(folder, 'project'), join(folder, 'home')];
  mkdirSync(home);
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(project, name)), { recursive: true });
    writeFileSync(join(project, name), text);
  }
  const env = { PATH: process.env.PATH, HOME: home, CLAUDE_PROJECT_DIR: project, LANG: 'C.UTF-8' };
  // Node hands a child sockets, as the runtime does. Given a socket, bash would read .bashrc.
  const words = program === 'bash' ? ['--norc', ...args] : args;
  const { status, stdout } = spawnSync(program, words, { cwd: project, env, input: stdin, encoding: 'utf8' });
  rmSync(folder, { recursive: true });
  return { exitCode: status, stdout };
}

for (const { table, program, file } of TABLES) {
  test(`the idioms in ${table}.txt behave as in real ${program}`, async ({ skip }) => {
    const missing = [program, 'jq', 'tac', 'python3'].filter((name) => spawnSync(name, ['--version']).error);
    skip(missing.length > 0, `Needs ${missing.join(' and ')}.`);

    for (const text of readFileSync(`e2e/fixtures/emulation/${table}.txt`, 'utf8').trim().split('\n\n')) {
      const files = file ? { ...PROJECT, [file]: `${text}\n` } : PROJECT;
      const trace = await sandbox.run(commandJob(file ? { command: program, args: [file] } : text, files));
      const [{ reply }] = runsOf(trace);
      const lacking = /^(?:#|\/\/) refused: (.*)/.exec(text)?.[1];
      if (lacking) {
        expect.soft(reply, text).toEqual({ kind: 'unknown', message: expect.stringContaining(lacking) });
        continue;
      }
      const stdin = `${JSON.stringify(trace.steps[0].phases.find((phase) => phase.kind === 'hooks').input)}\n`;
      expect.soft(reply, text).toMatchObject(runForReal(program, file ? [file] : ['-c', text], files, stdin));
    }
  });
}
