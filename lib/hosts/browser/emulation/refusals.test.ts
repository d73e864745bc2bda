import { expect, test } from 'vitest';
import { emulate } from './test-support';

const refusal = (need: string) => ({ kind: 'unsupported', message: expect.stringContaining(need) });

test.each([
  ['git status', 'the program `git`'],
  ['command -v prettier', 'the program `prettier`'],
  ['npx prettier', 'the npm package `prettier`'],
  ['cat /etc/hosts', '`/etc/hosts`, outside the project'],
  ['ls /etc', '`/etc`, outside the project'],
  ['pushd src', 'the shell builtin `pushd`'],
  ['coproc cat', '`coproc`'],
  ['time true', '`time`'],
  ['echo a > >(cat)', '`>(...)`'],
  ['echo $BASHPID', '`$BASHPID`'],
  ['grep -z a notes.md', '`grep -z`'],
  ['sort -V notes.md', '`sort -V`'],
  ['awk \'BEGIN { system("true") }\'', '`system` in awk'],
  ['LC_ALL=C sort notes.md', '`sort` in the C locale'],
  ['f() { f; }; f', 'calls nested over 200 deep'],
])('%j gets no verdict', async (script, need) => {
  expect(await emulate(script)).toEqual(refusal(need));
});

test.each([
  'git status 2>/dev/null || true',
  'if git status; then :; fi',
  'branch=$(git status); exit 0',
  'git status | cat',
  'git status & exit 0',
  'trap "exit 0" EXIT; git status',
  'echo status | xargs git',
  'sh -c "git status"; exit 0',
])('%j cannot hide a refusal', async (script) => {
  expect(await emulate(script)).toEqual(refusal('the program `git`'));
});

test('what no machine has installed is not found, as in bash', async () => {
  expect(await emulate('missing.sh')).toMatchObject({ kind: 'exited', exitCode: 127 });
});
