// Each row is a script, then the stdout and the exit code that the real shell gives, with GNU's tools.
import { expect, test } from 'vitest';
import { emulate } from '../test-support';

test.each([
  ['grep -n t notes.md; grep -c x notes.md; echo $?', '2:two\n3:three\n0\n1\n', 0],
  ['echo "rm  -rf" | grep -oE "rm\\s+-[rf]+"; echo 5 | grep -cE "\\d"', 'rm  -rf\n0\n', 1],
  ['grep -rl TODO src', 'src/a.ts\n', 0],
  ['sed -n "2,3s/t/T/p" notes.md; echo a/b | sed -E "s|(.)/(.)|\\2\\1|"', 'Two\nThree\nba\n', 0],
  ['head -n 1 notes.md; tail -n +3 notes.md; wc -l < notes.md', 'one\nthree\n3\n', 0],
  ['echo a:b:c | cut -d: -f2-; echo abc | cut -c1,3', 'b:c\nac\n', 0],
  ['echo "a b" | awk "{ print \\$2, length }"', 'b 3\n', 0],
  ['echo "Ab  c" | tr A-Z a-z | tr -s " " | tr -d c', 'ab \n', 0],
  ['printf "b\\nB\\na\\nb\\n" | sort | uniq -c', '      1 B\n      1 a\n      2 b\n', 0],
  ['printf "10\\n9\\n" | sort -n; seq 3 | tac | paste -sd, -; echo ab | rev', '9\n10\n3,2,1\nba\n', 0],
  ['echo é | base64; echo w6kK | base64 -d', 'w6kK\né\n', 0],
  [
    'echo a | md5sum; echo a | sha1sum; echo a | sha256sum',
    '60b725f10c9c85c70d97880dfe8191b3  -\n3f786850e387550fdab836ed7e6dc881de23001b  -\n87428fc522803d31065e7bce3cf03fe475096631e5e07bbd7a0fde60c4cf25c7  -\n',
    0,
  ],
])('text: %j', async (script, stdout, exitCode) => {
  expect(await emulate(script)).toMatchObject({ stdout, exitCode });
});

test.each([
  ['basename src/a.ts .ts; dirname src/a.ts; realpath --relative-to=src notes.md', 'a\nsrc\n../notes.md\n', 0],
  ['mkdir -p a/b; touch a/b/c; cp notes.md a; mv a/notes.md a/n; find a -type f | sort; ls a', 'a/b/c\na/n\nb\nn\n', 0],
  ['rm src; echo $?; rm -r src; rm -f src; echo $?; ls', '1\n0\nnotes.md\n', 0],
  ['echo a | tee f; cmp -s f notes.md; echo $?', 'a\n1\n', 0],
])('files: %j', async (script, stdout, exitCode) => {
  expect(await emulate(script)).toMatchObject({ stdout, exitCode });
});

test.each([
  ['echo "echo ran" > s; ./s; echo $?; chmod +x s; ./s; ./none; echo $?', '126\nran\n127\n', 0],
  ['env A=1 printenv A; env -u HOME printenv HOME; echo $?', '1\n1\n', 0],
  ['echo 1 2 3 | xargs -n2 echo; echo a | xargs false; echo $?', '1 2\n3\n123\n', 0],
  ['timeout 0.01 sleep 5; echo $?', '124\n', 0],
])('starting programs: %j', async (script, stdout, exitCode) => {
  expect(await emulate(script)).toMatchObject({ stdout, exitCode });
});
