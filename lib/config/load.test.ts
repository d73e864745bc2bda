import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { memoryFiles } from '../hosts/shared/memory-files';
import { loadConfig } from './load';

const FOLDERS = { project: '/my project', home: '/home/me' };
const SETTINGS = '.claude/settings.json';

function load(files, { options, ...request } = {}) {
  const module = options && { options, loneCallbacks: [], locateCallback() {}, locateGroup() {} };
  return loadConfig({ files: memoryFiles(files, FOLDERS), trusted: true, module, ...request }).config;
}

const json = (value) => JSON.stringify(value, null, 2);
const group = (command) => ({ matcher: 'Bash', hooks: [{ type: 'command', command }] });
const settings = (command) => json({ hooks: { PreToolUse: [group(command)] } });
const place = ({ location }) => `${location.file}:${location.line}`;
const problems = (config) => config.problems.map((problem) => [problem.code, problem.loses, problem.location?.line]);
const live = (config) =>
  config.groups.filter((one) => !one.dropped).flatMap((one) => one.hooks.map(({ name }) => name));

const frontmatter = (event, head = 'name: careful\ndescription: Checks twice') => `---
${head}
hooks:
  ${event}:
    - hooks:
        - type: command
          command: first.sh
    - matcher: Bash
      hooks:
        - type: command
          command: second.sh
---
Text.
`;

test('every hook has its origin, file and line', () => {
  const { groups } = load(
    {
      '~/.claude/settings.json': settings('user.sh'),
      [SETTINGS]: settings('project.sh'),
      'kit/hooks/hooks.json': settings('plugin.sh'),
      '.claude/skills/tidy/SKILL.md': frontmatter('PreToolUse'),
      '~/.claude/agents/file-name.md': frontmatter('Stop'),
    },
    { plugins: ['kit'] },
  );
  const hooks = groups.flatMap(({ event, hooks }) =>
    hooks.map(({ id, origin }) => `${id} ${event} ${origin.name ?? origin.source} ${place(origin)}`),
  );
  expect(hooks).toEqual([
    'user:PreToolUse:0:0 PreToolUse user ~/.claude/settings.json:9',
    'project:PreToolUse:0:0 PreToolUse project .claude/settings.json:9',
    'plugin:kit:PreToolUse:0:0 PreToolUse kit kit/hooks/hooks.json:9',
    'skill:tidy:PreToolUse:0:0 PreToolUse tidy .claude/skills/tidy/SKILL.md:8',
    'skill:tidy:PreToolUse:1:0 PreToolUse tidy .claude/skills/tidy/SKILL.md:12',
    'agent:careful:Stop:0:0 SubagentStop careful ~/.claude/agents/file-name.md:8',
    'agent:careful:Stop:1:0 SubagentStop careful ~/.claude/agents/file-name.md:12',
  ]);
  expect(groups.map(({ origin }) => origin.location.line)).toEqual([5, 5, 5, 6, 9, 6, 9]);
});

test.for([
  [SETTINGS, settings('guard.sh')],
  ['.claude/skills/tidy/SKILL.md', frontmatter('PreToolUse')],
])('%s reads the same with a byte order mark and CRLF', ([file, text]) => {
  const saved = load({ [file]: `\uFEFF${text.replaceAll('\n', '\r\n')}` });
  expect(saved).toEqual(load({ [file]: text }));
  expect(live(saved)).not.toEqual([]);
});

describe('what the runtime drops stays visible', () => {
  test('a trailing comma is named, and the hooks of its file show as dropped', () => {
    const config = load({ [SETTINGS]: settings('guard.sh').replace('"guard.sh"', '"guard.sh",') });
    expect(config.problems).toMatchObject([{ message: expect.stringContaining('a trailing comma') }]);
    expect(config.groups).toMatchObject([{ hooks: [{ name: 'guard.sh' }], dropped: { quirk: 'strict-json' } }]);
  });

  test('a bad guard entry takes the rules and variables of its file with it', () => {
    const hooks = { PreToolUse: [{ hooks: [{ type: 'command', command: 'a.sh', timeout: '30' }] }, group('b.sh')] };
    const config = load({ [SETTINGS]: json({ hooks, env: { A: '1' }, permissions: { deny: ['Bash'] } }) });
    expect(problems(config)).toEqual([['bad-entry-drops-file', 'file', 9]]);
    expect(config.problems[0].message).toContain('`timeout` must be a number, not `"30"`');
    expect(config).toMatchObject({ rules: [], groups: [{ dropped: {} }, { dropped: {} }] });
    expect(config.env).toEqual({});
  });

  test.for([
    [{ worktree: [] }, '`worktree` must be an object, not a list'],
    [{ permissions: [] }, '`permissions` must be an object, not a list'],
    [{ sandbox: { enabled: 'true' } }, '`sandbox.enabled` must be true or false'],
    [{ defaultShell: 'zsh' }, '`defaultShell` must be "bash" or "powershell"'],
  ])('%j drops its file', ([setting, message]) => {
    const config = load({ [SETTINGS]: json({ ...setting, hooks: { PreToolUse: [group('a.sh')] } }) });
    expect(config.problems).toMatchObject([{ loses: 'file', message: expect.stringContaining(message) }]);
    expect(live(config)).toEqual([]);
  });

  test('under another event only the entry is dropped', () => {
    const hooks = { Stop: [{ hooks: [{ command: 'lost.sh' }, { type: 'command', command: 'kept.sh' }] }] };
    const config = load({ [SETTINGS]: json({ hooks }) });
    expect(live(config)).toEqual(['kept.sh']);
    expect(config.groups[1]).toMatchObject({ hooks: [{ name: 'lost.sh' }], dropped: {} });
  });

  test('a misspelt key is reported with the key that was meant', () => {
    const config = load({ [SETTINGS]: settings('guard.sh').replace('matcher', 'matchers') });
    expect(config.problems).toMatchObject([{ code: 'ignored-key', rename: { from: 'matchers', to: 'matcher' } }]);
  });

  test('a RegExp matcher drops the callbacks of every event, but no settings hook', () => {
    const check = () => ({});
    const hooks = { PreToolUse: [{ matcher: /Write/, hooks: [check] }], Stop: [{ hooks: [check] }] };
    const config = load({ [SETTINGS]: settings('guard.sh') }, { options: { hooks } });
    expect(config.groups).toHaveLength(3);
    expect(live(config)).toEqual(['guard.sh']);
    expect(config.problems[0].fix).toContain('"Write"');
  });

  test('broken frontmatter is reported on its line', () => {
    const config = load({ '.claude/agents/a.md': '---\nname: a\nhooks:\n  Stop: [\n---\n' });
    expect(problems(config)).toEqual([['syntax-error', 'file', 5]]);
  });
});

test('a description with a colon does not spoil the frontmatter', () => {
  const text = frontmatter('PreToolUse', 'description: Use when: the user asks');
  expect(live(load({ '.claude/skills/tidy/SKILL.md': text }))).toEqual(['first.sh', 'second.sh']);
});

test('frontmatter that holds itself ends', () => {
  const config = load({ '.claude/skills/tidy/SKILL.md': '---\nhooks: &a\n  Stop: [*a, *a]\n  more: *a\n---\n' });
  expect(live(config)).toEqual([]);
});

test('variables and allow-lists merge across sources', () => {
  const config = load(
    {
      '~/.claude/settings.json': json({ env: { A: 'user', B: 'user' }, allowedHttpHookUrls: ['https://a.example/*'] }),
      [SETTINGS]: json({ env: { B: 2 }, allowedHttpHookUrls: ['https://b.example/*'] }),
    },
    { options: { env: { A: 'option', C: 'option', D: undefined } } },
  );
  expect(config.env).toEqual({ A: 'user', B: '2', C: 'option' });
  expect(config.allowedHttpHookUrls).toEqual(['https://a.example/*', 'https://b.example/*']);
  expect(config.httpHookAllowedEnvVars).toBeUndefined();
});

test("the case's mode beats the SDK's, which beats that of the settings", () => {
  const files = { [SETTINGS]: json({ permissions: { defaultMode: 'acceptEdits' } }) };
  const options = { permissionMode: 'plan' };
  expect(load(files).permissionMode).toBe('acceptEdits');
  expect(load(files, { options: {}, trusted: false }).permissionMode).toBe('acceptEdits');
  expect(load(files, { options }).permissionMode).toBe('plan');
  expect(load(files, { options, permissionMode: 'dontAsk' }).permissionMode).toBe('dontAsk');
});

test.for(['auto', 'bypassPermissions'])(
  'only settings outside the project can start a session in %s',
  (defaultMode) => {
    const mode = json({ permissions: { defaultMode } });
    const user = '~/.claude/settings.json';
    expect(load({ [user]: mode }).permissionMode).toBe(defaultMode);
    expect(load({ [user]: json({ permissions: { defaultMode: 'plan' } }), [SETTINGS]: mode }).permissionMode).toBe(
      'plan',
    );
  },
);

test('any settings and options load, into groups with ids of their own', () => {
  const key = fc.constantFrom(
    'hooks',
    'PreToolUse',
    'Stop',
    'stop',
    'type',
    'command',
    'matcher',
    'permissions',
    'env',
  );
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 6, depthSize: 'large' },
      fc.constantFrom(null, 0, true, '', 'command'),
      fc.array(tie('value'), { maxLength: 2 }),
      fc.dictionary(key, tie('value'), { maxKeys: 3 }),
    ),
  }));
  const loads = (hooks, whole) => {
    const files = { [SETTINGS]: json({ hooks }), '~/.claude/settings.json': json(whole) };
    const ids = load(files, { options: { hooks, settings: whole, plugins: whole } }).groups.map(({ id }) => id);
    expect(new Set(ids).size).toBe(ids.length);
  };
  fc.assert(fc.property(value, value, loads), { seed: 1, numRuns: 400 });
});
