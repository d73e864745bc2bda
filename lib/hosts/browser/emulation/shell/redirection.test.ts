// Each row is a script, then the stdout and the exit code that the real shell gives, with GNU's tools.
import { expect, test } from 'vitest';
import { emulate } from '../test-support';

test.each([
  ['echo a > f; echo b >> f; cat < f', 'a\nb\n', 0],
  ['echo a > f; : > f; wc -c < f', '0\n', 0],
  ['{ echo a; echo b >&2; } &> f; cat f', 'a\nb\n', 0],
  ['echo a > missing/f; echo $?', '1\n', 0],
  ['cat < missing; echo $?', '1\n', 0],
  ['f="a b"; echo x > $f; echo $?', '1\n', 0],
])('files: %j', async (script, stdout, exitCode) => {
  expect(await emulate(script)).toMatchObject({ stdout, exitCode });
});

test.each([
  ['{ echo a; echo b >&2; } 2>&1 >/dev/null', 'b\n', 0],
  ['{ echo a; echo b >&2; } >/dev/null 2>&1; echo end', 'end\n', 0],
  ['exec 3>&1 >f; echo a; exec >&3; echo b; cat f', 'b\na\n', 0],
  ['echo a >&7; echo $?', '1\n', 0],
  ['{ read -r first; cat; } < notes.md', 'two\nthree\n', 0],
  ['f() { echo a >&2; }; f |& cat', 'a\n', 0],
])('descriptors: %j', async (script, stdout, exitCode) => {
  expect(await emulate(script)).toMatchObject({ stdout, exitCode });
});

test.each([
  ['x=1; cat <<END\n$x \\$x $(echo 2)\nEND', '1 $x 2\n', 0],
  ['x=1; cat <<"END"\n$x\nEND', '$x\n', 0],
  ['cat <<-END\n\ta\n\tEND', 'a\n', 0],
  ['read -r a b <<< "1 2 3"; echo "$a|$b"', '1|2 3\n', 0],
  ['cat <(echo a) <(echo b)', 'a\nb\n', 0],
])('text as input: %j', async (script, stdout, exitCode) => {
  expect(await emulate(script)).toMatchObject({ stdout, exitCode });
});
