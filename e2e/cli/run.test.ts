import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, onTestFinished, test } from 'vitest';
import { GUARD, Project, settings } from './project';

const FORCE_GUARD = settings('PreToolUse', { Bash: 'if grep -q -e --force; then echo "No force" >&2; exit 2; fi' });

describe('hooklab run', () => {
  test('prints the verdict and its steps, and never carries out the call', async () => {
    const project = new Project({ '.claude/settings.json': FORCE_GUARD, 'hooks.ts': GUARD });
    const { code, stdout } = await project.run(['run', '--tool', 'Bash', 'command=git push --force']);
    expect(code).toBe(0);
    expect(stdout).toMatch(/^✗ Blocked: .*PreToolUse.*protect: not started.*Claude sees\n.*No force/s);
    const allowed = await project.json(['run', '--tool', 'Bash', '--input', '{"command": "touch made"}']);
    expect(allowed).toMatchObject({ outcome: 'proceeded', toolInput: { command: 'touch made' } });
    expect(project.read('made')).toBeUndefined();
  });

  test('takes a payload from another machine on stdin', async () => {
    const tool_input = { file_path: '/srv/app/a.txt', content: 'x' };
    const payload = {
      hook_event_name: 'PreToolUse',
      cwd: '/srv/app',
      permission_mode: 'acceptEdits',
      tool_name: 'Write',
      tool_input,
    };
    const project = new Project();
    expect(await project.json(['run'], { stdin: `\uFEFF${JSON.stringify(payload)}` })).toMatchObject({
      asked: false,
      toolInput: { file_path: `${project.folder}/a.txt` },
    });
  });

  test('reads the real home only on request', async () => {
    const project = new Project({ 'home/.claude/settings.json': FORCE_GUARD });
    const args = ['run', '--tool', 'Bash', 'command=git push --force'];
    expect((await project.json(args)).outcome).toBe('proceeded');
    expect((await project.json([...args, '--real-home'])).outcome).toBe('blocked');
  });

  test('sends real requests only on request', async () => {
    const server = createServer((_, response) => response.end('{"decision": "block", "reason": "No"}'));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    const hook = { type: 'http', url: `http://127.0.0.1:${server.address().port}/` };
    const project = new Project({ '.claude/settings.json': { hooks: { UserPromptSubmit: [{ hooks: [hook] }] } } });
    const args = ['run', '--event', 'UserPromptSubmit'];
    expect((await project.json(args)).outcome).toBe('proceeded');
    expect((await project.json([...args, '--allow-network'])).outcome).toBe('blocked');
  });

  test('gives no verdict for a prompt hook until it has a mock', async () => {
    const project = new Project({
      '.claude/settings.json': { hooks: { Stop: [{ hooks: [{ type: 'prompt', prompt: 'Done?' }] }] } },
    });
    expect(await project.json(['run', '--event', 'Stop'])).toMatchObject({ code: 1, outcome: 'unknown' });
    const mocks = JSON.stringify({ model: [{ when: 'Done', reply: { ok: false, reason: 'No' } }] });
    expect(await project.json(['run', '--event', 'Stop', '--mocks', mocks])).toMatchObject({
      code: 0,
      outcome: 'blocked',
    });
  });

  test.each([
    [[], 'Say what happens'],
    [['--event', 'stop'], 'Did you mean "Stop"?'],
    [['Bash'], 'is not key=value'],
    [['--tool', 'Bash', '--input', '{a}'], '--input is not valid JSON'],
  ])('refuses %j', async (args, message) => {
    expect(await new Project().run(['run', ...args])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(message),
    });
  });
});

describe('hooklab check', () => {
  test('exits 1 on an error, with file and line, and runs nothing', async () => {
    const project = new Project({
      '.claude/settings.json': settings('PreToolUse', { bash: 'touch ran' }),
      'hooks.ts': `import { writeFileSync } from 'node:fs';\nwriteFileSync('ran', '');\n${GUARD}`,
    });
    const { code, stdout } = await project.run(['check', '--reporter', 'github']);
    expect(code).toBe(1);
    expect(stdout).toContain('error matcher-case  .claude/settings.json:5');
    expect(stdout).toContain('::error file=.claude/settings.json,line=5,title=matcher-case::');
    expect(stdout).toContain('--callbacks hooks.ts');
    expect(project.read('ran')).toBeUndefined();
    expect((await project.run(['check', '--silence', 'matcher-case'])).code).toBe(0);
  });

  test('exits 1 on a warning only with --strict', async () => {
    const project = new Project({
      '.claude/settings.json': settings('PreToolUse', { Bash: 'true' }, { timeout: 30_000 }),
    });
    expect(await project.json(['check'])).toMatchObject({ code: 0, errors: 0, warnings: 1 });
    expect((await project.json(['check', '--strict'])).code).toBe(1);
  });

  test('checks callbacks when they are named', async () => {
    const project = new Project({ 'hooks.ts': GUARD.replace("'Write'", '/Write/') });
    const report = await project.json(['check', '--callbacks', 'hooks.ts']);
    expect(report).toMatchObject({ code: 1, diagnoses: [{ location: { file: 'hooks.ts', line: 5 } }] });
  });
});
