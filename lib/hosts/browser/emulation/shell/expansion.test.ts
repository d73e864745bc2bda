// Each row is a script, then the stdout and the exit code that the real shell gives, with GNU's tools.
import { expect, test } from 'vitest';
import { emulate } from '../test-support';

test.each([
  ['a=; echo "${a:-empty} ${a-unset} ${b-unset} ${a:+set}"', 'empty  unset \n', 0],
  ['echo "${a:=first} ${a:=second}"', 'first first\n', 0],
  ['p=src/a.test.ts; echo ${p#*.} ${p##*.} ${p%.*} ${p%%.*}', 'test.ts ts src/a.test src/a\n', 0],
  ['p=a-b-c; echo ${p/-/_} ${p//-/_} ${p/#a/x} ${p/%c/x}', 'a_b-c a_b_c x-b-c a-b-x\n', 0],
  ['p=abcdef; echo ${#p} ${p:2} ${p:1:2} ${p: -2} ${p^} ${p^^}', '6 cdef bc ef Abcdef ABCDEF\n', 0],
  ['a=b; b=c; echo ${!a}', 'c\n', 0],
  ['a=(x "y z"); a+=(w); printf "<%s>" "${a[@]}" ${#a[@]} "${a[-1]}"', '<x><y z><w><3><w>', 0],
  ['declare -A m=([k]=v); m[k]+=w; echo ${m[k]} ${m[no]:-none}', 'vw none\n', 0],
  ['set -u; (echo $nope); echo $?', '1\n', 0],
])('parameters: %j', async (script, stdout, exitCode) => {
  expect(await emulate(script)).toMatchObject({ stdout, exitCode });
});

test.each([
  ['x=" a  b "; printf "<%s>" $x "$x"', '<a><b>< a  b >', 0],
  ['IFS=,; x=a,,b; printf "<%s>" $x', '<a><><b>', 0],
  ['set -- a "b c"; printf "<%s>" "$@" "$*" $*', '<a><b c><a b c><a><b><c>', 0],
  ['echo {a,b}{1..2} {x}', 'a1 a2 b1 b2 {x}\n', 0],
  ['echo src/*.ts "src/*.ts" none*', 'src/a.ts src/b.ts src/*.ts none*\n', 0],
  ['shopt -s nullglob; echo none* end', 'end\n', 0],
  ['[ ~/a = "$HOME/a" ]; echo $? "~"', '0 ~\n', 0],
  ['echo "[$(printf "a\\n\\n")]" `echo b` "$(echo "$(echo c)")"', '[a] b c\n', 0],
  ['echo "$(<notes.md)"', 'one\ntwo\nthree\n', 0],
  ['echo ${a:-$(echo ${b:-$((1 + 1))})}', '2\n', 0],
])('words: %j', async (script, stdout, exitCode) => {
  expect(await emulate(script)).toMatchObject({ stdout, exitCode });
});

test.each([
  ['echo $((2 + 3 * 4)) $((7 / 2)) $((-7 % 3)) $((2 ** 10)) $((010 + 0x10))', '14 3 -1 1024 24\n', 0],
  ['i=1; echo $((i++)) $((++i)) $((i > 2 ? 10 : 20))', '1 3 10\n', 0],
  ['echo $((9223372036854775807 + 1))', '-9223372036854775808\n', 0],
  ['((1 / 0)); echo $?', '1\n', 0],
])('arithmetic: %j', async (script, stdout, exitCode) => {
  expect(await emulate(script)).toMatchObject({ stdout, exitCode });
});
