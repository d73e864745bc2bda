import { expect, test } from 'vitest';
import { decodeLink } from '@/lib/share/link';
import { GUARD, Project, scenario, settings, writeCase } from './project';

function rewriting(hooks) {
  const code = `const rewrite = (command) => ({ hookSpecificOutput: { hookEventName: 'PreToolUse', updatedInput: { command } } });
    const long = async () => rewrite('ls -l');
    const all = async () => rewrite('ls -a');
    const silent = async () => ({});
    export const hooks = { PreToolUse: [{ hooks: [${hooks}] }] };`;
  const listing = { name: 'listing', tool: 'Bash', input: { command: 'ls' }, expect: { outcome: 'proceeded' } };
  return new Project({ 'hooks.ts': code, 'a.hooks.json': scenario([listing]) });
}

test('two hooks that both rewrite input fail --races, and each link replays its order', async () => {
  const project = rewriting('long, all');
  expect((await project.run(['test'])).code).toBe(0);
  const { code, cases } = await project.json(['test', '--races']);
  expect(code).toBe(1);
  expect(cases[0].races).toMatchObject([{ coverage: 'all', tried: 2, differs: ['input'] }]);

  const replays = [];
  for (const { link, names } of cases[0].races[0].orders) {
    const { scenario: shared, step } = await decodeLink(link);
    const command = names.at(-1) === 'long' ? 'ls -l' : 'ls -a';
    replays.push({ name: command, files: shared.files, ...step, expect: { toolInput: { command } } });
  }
  project.write({ 'a.hooks.json': scenario(replays) });
  expect(await project.json(['test'])).toMatchObject({ code: 0, passed: 2 });
});

test('one that rewrites beside one that is silent passes --races', async () => {
  expect(await rewriting('long, silent').run(['test', '--races'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Races:'),
  });
});

test('--faults shows a command guard failing open on timeout, and a callback failing closed', async () => {
  const removal = { name: 'removal', tool: 'Bash', input: { command: 'rm x' }, expect: { outcome: 'blocked' } };
  const project = new Project({
    'hooks.ts': GUARD,
    '.claude/settings.json': settings('PreToolUse', { Bash: 'echo no >&2; exit 2' }),
    'a.hooks.json': scenario([removal, writeCase('secret', '.env', { outcome: 'blocked' })]),
  });
  const { code, stdout } = await project.run(['test', '--faults']);
  expect(code).toBe(0);
  expect(stdout).toMatch(/in "removal".*\n +times out +fails open +Set `"onFailure": "block"`/);
  expect(stdout).toMatch(/protect on PreToolUse, in "secret" +hooks.ts:1\n +times out +fails closed/);
});
