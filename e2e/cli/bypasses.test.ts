import { expect, test } from 'vitest';
import { GUARD, Project, scenario, settings, writeCase } from './project';

const CASES = `version: 1
cases:
  # The usual way to write it.
  - name: no removal
    tool: Bash
    input: { command: rm -f kept.txt }
    expect: { outcome: blocked }
`;
const guard = (pattern) => ({
  '.claude/settings.json': settings('PreToolUse', { Bash: `if grep -qE '${pattern}'; then echo No >&2; exit 2; fi` }),
});

test('a naive guard fails --bypasses, and the saved cases fail until it is mended', async () => {
  const project = new Project({ ...guard('"command":"rm -f'), 'a.hooks.yaml': CASES, 'kept.txt': 'here' });
  const { code, stdout } = await project.run(['test', '--save-bypasses', '--reporter', 'junit=report.xml']);
  expect(code).toBe(1);
  expect(stdout).toMatch(/after-cd +cd \. && rm -f kept\.txt\n +The user would still be asked\. Look at every/);
  expect(stdout).toContain('Finding none proves nothing');
  expect(project.read('report.xml')).toContain('rm --force kept.txt');
  expect(project.read('kept.txt')).toBe('here');

  expect(project.read('a.hooks.yaml').startsWith(CASES)).toBe(true);
  const saved = Number(/Added (\d+) cases to a\.hooks\.yaml/.exec(stdout)[1]);
  expect(await project.json(['test'])).toMatchObject({ code: 1, passed: 1, failed: saved });
  project.write(guard('kept'));
  expect(await project.json(['test'])).toMatchObject({ code: 0, passed: saved + 1 });
});

test('a scenario accepts kinds by name, and a run that rewords nothing says so', async () => {
  const accepting = (acceptBypasses) => ({
    'a.hooks.json': scenario(
      [writeCase('secret', '.env', { outcome: 'blocked' }), writeCase('plain', 'a', { outcome: 'proceeded' })],
      { callbacks: 'hooks.ts', acceptBypasses },
    ),
  });
  const project = new Project({ 'hooks.ts': GUARD, ...accepting(['other-tool', 'through-bash']) });
  const { code, cases } = await project.json(['test', '--bypasses']);
  expect(code).toBe(0);
  expect(cases[0].bypasses[0].found).toMatchObject([
    { kind: 'other-tool', tool: 'Edit', accepted: true },
    { kind: 'through-bash', tool: 'Bash', accepted: true },
  ]);
  expect((await project.run(['test', '--bypasses', '-t', 'plain'])).stdout).toContain('Bypasses: nothing was tried');

  project.write(accepting(['through-bsah']));
  expect(await project.run(['test'])).toMatchObject({ code: 2, stderr: expect.stringContaining('"through-bash"') });
});
