import { expect, test, vi } from 'vitest';
import { expectationsOf, recordJob } from './isolate';

const hook = (event, command) => ({
  '.claude/settings.json': { hooks: { [event]: [{ hooks: [{ type: 'command', command }] }] } },
});

test("a session has no network and none of the caller's environment", async () => {
  vi.stubEnv('CALLERS_SECRET', 'leaked');
  const command = 'echo "$(id -u) [$CALLERS_SECRET] $ANTHROPIC_BASE_URL $HOME routes:$(tail -n +2 /proc/net/route)"';
  const { log } = await recordJob({ steps: [{ tool: 'Bash', input: { command } }] });
  expect(log.find(({ kind }) => kind === 'watch').input.tool_response.stdout).toMatch(
    /^1000 \[\] http:\/\/127\.0\.0\.1:\d+ \{\{home\}\} routes:$/,
  );
});

test('a session that never ends is killed at its limit', async () => {
  const job = { files: hook('UserPromptSubmit', 'sleep 600'), steps: [{ event: 'UserPromptSubmit' }] };
  await expect(recordJob(job, { limitS: 2 })).rejects.toThrow('no result within 2 s');
});

test('a whole session is recorded step by step, as far as it is reached', async () => {
  const write = (answer) => ({ tool: 'Write', input: { file_path: `${answer}.txt`, content: 'x' }, answer });
  const recording = await recordJob({
    files: hook('Stop', `grep -q '"stop_hook_active":true' || exit 2`),
    steps: [
      { prompt: 'start' },
      { batch: [write('deny'), write('allow')] },
      { tool: 'Agent', input: { description: 'Look', prompt: 'Look around' } },
      { reply: 'half done' },
      { reply: 'done' },
      write('allow'),
    ],
  });
  const outcomes = expectationsOf(recording).map(({ outcome }) => outcome);
  expect(outcomes).toEqual(['proceeded', 'proceeded', 'proceeded', 'blocked', 'proceeded']);
  expect(recording.steps[1].batch.map(({ outcome }) => outcome)).toEqual(['blocked', 'proceeded']);
  expect(Object.values(recording.transcripts).join()).toContain('half done');
});
