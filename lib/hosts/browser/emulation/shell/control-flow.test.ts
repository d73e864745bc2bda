// Each row is a script, then the stdout and the exit code that the real shell gives, with GNU's tools.
import { expect, test } from 'vitest';
import { emulate } from '../test-support';

test.each([
  ['if false; then echo a; elif true; then echo b; else echo c; fi', 'b\n', 0],
  ['false && echo a || echo b; ! true; echo $?', 'b\n1\n', 0],
  ['case a.ts in *.js) echo js;; *.ts) echo ts;& *) echo next;; esac', 'ts\nnext\n', 0],
  [
    'for i in 1 2 3; do for j in a b; do ((i == 2)) && continue 2; ((i == 3)) && break 2; echo $i$j; done; done',
    '1a\n1b\n',
    0,
  ],
  ['for ((i = 0; i < 2; i++)); do echo $i; done; until ((i == 0)); do echo $((i--)); done', '0\n1\n2\n1\n', 0],
  ['[[ "rm -rf" =~ ^rm\\ +(-[a-z]+) && a.env == *.env ]] && echo ${BASH_REMATCH[1]}', '-rf\n', 0],
])('branches and loops: %j', async (script, stdout, exitCode) => {
  expect(await emulate(script)).toMatchObject({ stdout, exitCode });
});

test.each([
  ['f() { local a=$1; g; return 3; }; g() { echo $a; }; a=outer; f inner; echo $? $a', 'inner\n3 outer\n', 0],
  ['a=1; (a=2; exit 4); echo $? $a; echo 3 | read -r a; echo $a', '4 1\n1\n', 0],
  ['echo "a=\\$1; return 5" > lib; source ./lib x; echo $? $a', '5 x\n', 0],
  [
    'echo() { printf own; }; echo; command echo " builtin"; type -t echo cd cat',
    'own builtin\nfunction\nbuiltin\nfile\n',
    0,
  ],
  ['eval "a=1; echo \\$a"; A=2 bash -c "echo \\$A"; echo "[$A]"', '1\n2\n[]\n', 0],
  ['(exit 3) & wait $!; echo $?', '3\n', 0],
])('functions and subshells: %j', async (script, stdout, exitCode) => {
  expect(await emulate(script)).toMatchObject({ stdout, exitCode });
});

test.each([
  ['set -e; false; echo unreached', '', 1],
  ['set -e; f() { false; echo tested; }; f || echo no; f; echo unreached', 'tested\n', 1],
  ['false | true; echo $?; set -o pipefail; (exit 3) | true; echo $? ${PIPESTATUS[@]}', '0\n3 3 0\n', 0],
  ['trap "echo bye \\$?" EXIT; exit 2', 'bye 2\n', 2],
  ['trap "echo failed" ERR; false; false || true; echo end', 'failed\nend\n', 0],
  ['echo before\nfi\necho after', 'before\n', 2],
  ['exit 258', '', 2],
])('failure: %j', async (script, stdout, exitCode) => {
  expect(await emulate(script)).toMatchObject({ stdout, exitCode });
});

test.each([
  ['[[ a = a ]]; echo $?', '127\n', 0],
  ['echo before; cat <<< a', '', 2],
  ['set -o pipefail; echo unreached', '', 2],
  ['a=abc; echo ${a/b/x}', '', 2],
  ['echo "a\\nb" {1,2}', 'a\nb {1,2}\n', 0],
])('sh is dash: %j', async (script, stdout, exitCode) => {
  expect(await emulate(script, 'sh')).toMatchObject({ stdout, exitCode });
});
