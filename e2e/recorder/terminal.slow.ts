import { expect, test } from 'vitest';
import { expectationsOf, recordJob } from './isolate';

const defer = '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer"}}';
const hook = (command) => [{ hooks: [{ type: 'command', command }] }];
const touch = (answer) => ({ tool: 'Bash', input: { command: `touch ${answer}` }, answer });

test('a session in the terminal gets past its dialogs, is answered at the keyboard, and is read off the screen', async () => {
  const recording = await recordJob({
    surface: 'terminal',
    trusted: false,
    files: {
      '.claude/settings.json': {
        hooks: { PreToolUse: hook(`echo '${defer}'`), PostToolUse: hook('echo MARK_ERR >&2; exit 1') },
      },
      '.claude/settings.local.json': '{,}',
    },
    steps: [{ prompt: 'start' }, touch('allow'), touch('deny')],
  });
  expect(expectationsOf(recording)).toMatchObject([
    { outcome: 'proceeded' },
    { outcome: 'proceeded', asked: true, halted: false, user: { includes: ['MARK_ERR'] } },
    { outcome: 'blocked', asked: true, halted: true, user: { excludes: ['MARK_ERR'] } },
  ]);
}, 90_000);
