import { expect, test } from 'vitest';
import { quote } from '../../hosts/node/shell-quote';
import { answerTo, readInvocation } from './shell-answer';

const wrapped = (command) => `{ 'eval' 'setup' || :; } && eval ${quote(command)} < /dev/null && pwd -P >| /tmp/cwd`;

test.each(['ls', `echo 'a"b' | grep !x`, 'cat <<E\nx\nE', "eval 'x' && pwd -P >| /elsewhere"])(
  'finds the command %j',
  (command) => {
    expect(readInvocation(wrapped(command))).toEqual({ command, cwdFile: '/tmp/cwd' });
    expect(readInvocation(`/prefix ${quote(wrapped(command))}`)).toEqual({ command, cwdFile: '/tmp/cwd' });
  },
);

test("the runtime's own housekeeping is no command", () => {
  expect(readInvocation("{ 'eval' 'setup' || :; } && env")).toBeUndefined();
});

test("a step's error gives the exit code", () => {
  expect(answerTo('make', { error: 'Exit code 3\nno rule' })).toEqual({ stdout: '', stderr: 'no rule', exitCode: 3 });
  expect(answerTo('make', { error: 'no rule' })).toEqual({ stdout: '', stderr: 'no rule', exitCode: 1 });
});
