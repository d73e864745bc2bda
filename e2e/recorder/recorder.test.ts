import { spawnSync } from 'node:child_process';
import { expect, test, vi } from 'vitest';
import { changesBetween, keepSeenKeys } from './changes';
import { recorderJob, recordJob } from './isolate';
import { NOBODY } from './types';

test('changes are listed by key', () => {
  expect(
    changesBetween({ outcome: 'blocked', asked: false }, { outcome: 'proceeded', asked: false, hooks: ['a'] }),
  ).toEqual(['outcome: "blocked" -> "proceeded"', 'hooks: nothing -> ["a"]']);
});

test('a key that an earlier recording left out on purpose stays out', () => {
  const fresh = { outcome: 'blocked', hooks: [] };
  expect(keepSeenKeys({ outcome: 'blocked' }, fresh)).toEqual({ outcome: 'blocked' });
  expect(keepSeenKeys(undefined, fresh)).toEqual(fresh);
});

test('a project on disk is never recorded', () => {
  expect(() => recorderJob({ root: '.' }, { name: 'mine', tool: 'Bash' })).toThrow('`root` cannot be recorded');
});

test('the command refuses a file outside the recordings', () => {
  const { status, stderr } = spawnSync('npm', ['run', '-s', 'record', '--', 'package.json'], { encoding: 'utf8' });
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining('is not in e2e/recordings') });
});

const canIsolate =
  process.getuid?.() === 0 &&
  spawnSync('unshare', ['--net', '--pid', '--fork', '--mount-proc', 'ip', 'link']).status === 0 &&
  spawnSync('test', ['-r', import.meta.filename, '-a', '-x', process.execPath], { uid: NOBODY, gid: NOBODY }).status ===
    0;

test.runIf(canIsolate)("a session runs as nobody, without a network or the caller's environment", async () => {
  vi.stubEnv('CALLERS_SECRET', 'leaked');
  const command =
    'echo "$(id -u) $(id -G) [$CALLERS_SECRET] $ANTHROPIC_BASE_URL $HOME routes:$(tail -n +2 /proc/net/route)"';
  const { steps, log } = await recordJob({ steps: [{ tool: 'Bash', input: { command } }] });
  expect(steps[0].expect.outcome).toBe('proceeded');
  expect(log.find(({ kind }) => kind === 'watch').input.tool_response.stdout).toMatch(
    /^65534 65534 \[\] http:\/\/127\.0\.0\.1:\d+ \{\{home\}\} routes:$/,
  );
});

test.runIf(canIsolate)('a session that never ends is killed at its limit', async () => {
  const hooks = { UserPromptSubmit: [{ hooks: [{ type: 'command', command: 'sleep 600' }] }] };
  const job = { files: { '.claude/settings.json': JSON.stringify({ hooks }) }, steps: [{ event: 'UserPromptSubmit' }] };
  await expect(recordJob(job, { limitS: 2 })).rejects.toThrow('no result within 2 s');
});
