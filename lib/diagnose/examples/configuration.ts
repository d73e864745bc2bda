import {
  answer,
  bash,
  callback,
  commandHook,
  DENY,
  type Example,
  edit,
  FORCE_PUSH,
  GUARD,
  handler,
  json,
  LOGGER,
  MODULE,
  POLICY_URL,
  pair,
  remoteGuard,
  SCRIPT,
  SETTINGS,
  snapshot,
  spoil,
  WRITE_ENV,
} from './example';

const guard = commandHook();
const denier = callback('PreToolUse', DENY, "matcher: 'Bash', ");
const factory = {
  [MODULE]: `${denier[MODULE]?.split('\nexport')[0]}
export function makeHooks() {
  return { PreToolUse: [{ matcher: 'Bash', hooks: [check] }] };
}
`,
};
const table = { PreToolUse: [{ matcher: 'Bash', hooks: [handler()] }] };
const withSettings = (settings: object) => ({ ...guard, [SETTINGS]: json(settings) });
const logger = (options: Parameters<typeof commandHook>[0]) => commandHook({ script: LOGGER, ...options });
const rules = (permissions: object) => ({ [SETTINGS]: json({ permissions }) });
const audit = { type: 'command', command: 'cat >> /dev/null' };
const plugin = { [SCRIPT]: GUARD, 'team/hooks/hooks.json': json({ hooks: table }) };

function withManifest(mistake: object, twin: object): Example {
  const files = (more: object) => ({ ...plugin, 'team/.claude-plugin/plugin.json': json({ name: 'team', ...more }) });
  return pair(files(mistake), files(twin), FORCE_PUSH, { plugins: ['team'] });
}

const reviewer = {
  [SCRIPT]: GUARD,
  '.claude/agents/reviewer.md': `---
name: reviewer
description: Reviews code
hooks:
  PreToolUse:
    - matcher: Bash
      hooks:
        - type: command
          command: '${handler().command}'
---
Review the change.
`,
};

const policy = { mocks: { http: [{ url: POLICY_URL, body: {} }] } };

const dropped: Record<string, Example> = {
  'syntax-error': spoil(guard, ['"matcher"', '// No force pushes\n        "matcher"']),
  'bad-entry-drops-file': pair(
    withSettings({ hooks: { PreToolUse: [audit, ...table.PreToolUse] } }),
    withSettings({ hooks: { PreToolUse: [{ hooks: [audit] }, ...table.PreToolUse] } }),
  ),
  'bad-entry': spoil(logger({ event: 'PostToolUse' }), ['"type": "command"', '"type": "shell"']),
  'bad-setting': spoil(commandHook({ settings: { cleanupPeriodDays: 30 } }), ['30', '"30"']),
  'event-outside-hooks': pair(withSettings(table), guard),
  'unknown-event': spoil(guard, ['PreToolUse', 'preToolUse']),
  'repeated-key': spoil(guard, ['    ]\n  }', '    ],\n    "PreToolUse": []\n  }']),
  'matcher-not-string': spoil(denier, ["'Bash'", '/Bash/']),
  'malformed-callbacks': spoil(denier, ["{ matcher: 'Bash', hooks: [check] }", 'check']),
  'managed-hooks-dropped': {
    mistake: snapshot({ [SCRIPT]: GUARD }, FORCE_PUSH, { managedSettings: { hooks: table } }),
    twin: snapshot(guard, FORCE_PUSH),
  },
  'plugin-missing': {
    mistake: snapshot(plugin, FORCE_PUSH, { plugins: ['teams'] }),
    twin: snapshot(plugin, FORCE_PUSH, { plugins: ['team'] }),
  },
  'plugin-invalid': withManifest({ version: 1 }, { version: '1.0.0' }),
  'plugin-dependency': withManifest({ dependencies: ['base'] }, {}),
  'plugin-off': withManifest({ defaultEnabled: false }, {}),
  'agent-hooks-dropped': {
    mistake: snapshot(reviewer, { ...FORCE_PUSH, agent: 'reviewer' }, { trusted: false }),
    twin: snapshot(reviewer, { ...FORCE_PUSH, agent: 'reviewer' }),
  },
  'frontmatter-not-read': spoil(reviewer, ['Reviews code', 'Reviews code --- strictly'], {
    ...FORCE_PUSH,
    agent: 'reviewer',
  }),
  'ignored-key': pair(
    withSettings({ hooks: { PreToolUse: [{ matcher: 'Bash', if: 'Bash(git *)', hooks: [handler()] }] } }),
    commandHook({ handler: { if: 'Bash(git *)' } }),
  ),
  'once-ignored': pair(commandHook({ handler: { once: true } }), guard),
  'hooks-disabled': pair(commandHook({ settings: { disableAllHooks: true } }), guard),
  'source-not-loaded': spoil({ ...guard, [MODULE]: "export const options = { settingSources: ['project'] };\n" }, [
    "['project']",
    '[]',
  ]),
  'untrusted-allow': pair(
    rules({ allow: ['Bash(npm test)'] }),
    { '.claude/settings.local.json': json({ permissions: { allow: ['Bash(npm test)'] } }) },
    bash('npm test'),
    { trusted: false },
  ),
  'hooks-not-built': pair(factory, { [MODULE]: `${factory[MODULE]}\nexport const hooks = makeHooks();\n` }),
  'callback-not-registered': pair({ [MODULE]: `export ${denier[MODULE]?.split('\nexport')[0]}` }, denier),
};

const matching: Record<string, Example> = {
  'matcher-case': spoil(guard, ['"Bash"', '"bash"']),
  'matcher-mcp-server': spoil(logger({ matcher: 'mcp__memory__.*' }), ['__.*', ''], {
    tool: 'mcp__memory__create_entities',
    input: {},
  }),
  'matcher-permission-rule': pair(
    commandHook({ matcher: 'Bash(git push *)' }),
    commandHook({ handler: { if: 'Bash(git push *)' } }),
  ),
  'matcher-invalid-regex': spoil(logger({ matcher: '.*Edit|Write' }), ['.*Edit', '*Edit'], WRITE_ENV),
  'matcher-matches-everything': spoil(logger({ matcher: 'Write|mcp__.*' }), ['mcp__.*', 'mcp__.*|']),
  'matcher-matches-nothing': spoil(guard, ['"Bash"', '"/Bash/"']),
  'matcher-unknown-name': spoil(logger({ matcher: 'Write|Edit' }), ['Write|Edit', 'Write|MultiEdit'], WRITE_ENV),
  'matcher-ignored': pair(
    logger({ event: 'UserPromptSubmit', matcher: 'deploy' }),
    logger({ event: 'UserPromptSubmit' }),
    { event: 'UserPromptSubmit' },
  ),
  'if-without-tool': pair(logger({ event: 'Stop', handler: { if: 'Bash(git *)' } }), logger({ event: 'Stop' }), {
    event: 'Stop',
  }),
  'if-never-matches': spoil(commandHook({ handler: { if: 'Bash(git *)' } }), ['git *', 'git *|gh *']),
  'if-edit-misses-write': pair(
    logger({ matcher: 'Write|Edit', handler: { if: 'Edit(.env)' } }),
    {
      [SCRIPT]: LOGGER,
      [SETTINGS]: json({
        hooks: { PreToolUse: [{ hooks: [handler({ if: 'Edit(.env)' }), handler({ if: 'Write(.env)' })] }] },
      }),
    },
    WRITE_ENV,
  ),
};

const failsClosed = commandHook({ handler: { onFailure: 'block' } });
const branchNote = answer('SessionStart', "additionalContext: 'The branch is main.'");

const handlers: Record<string, Example> = {
  'timeout-in-milliseconds': spoil(commandHook({ handler: { timeout: 5 } }), ['"timeout": 5', '"timeout": 5000']),
  'async-guard': pair(commandHook({ handler: { async: true } }), guard),
  'handler-not-supported': pair(
    { [SETTINGS]: json({ hooks: { SessionStart: [{ hooks: [{ type: 'prompt', prompt: 'Is the tree clean?' }] }] } }) },
    logger({ event: 'SessionStart' }),
    { event: 'SessionStart' },
  ),
  'callback-never-fires': pair(
    callback('SessionStart', branchNote),
    commandHook({ event: 'SessionStart', script: "#!/bin/bash\necho 'The branch is main.'\n" }),
    { event: 'SessionStart', input: { source: 'startup' } },
  ),
  'file-not-watched': spoil(logger({ event: 'FileChanged', matcher: '.env' }), ['".env"', '".*"'], {
    event: 'FileChanged',
    input: { file_path: '{{project}}/.env' },
  }),
  'on-failure-ignored': pair(logger({ event: 'Stop', handler: { onFailure: 'block' } }), logger({ event: 'Stop' }), {
    event: 'Stop',
  }),
  'needs-newer-version': {
    mistake: snapshot(failsClosed, FORCE_PUSH, { claudeVersion: '2.1.240' }),
    twin: snapshot(failsClosed, FORCE_PUSH, { claudeVersion: '2.1.295' }),
  },
  'duplicate-loses-options': pair(
    { ...commandHook({ handler: { onFailure: 'block' } }), '.claude/settings.local.json': json({ hooks: table }) },
    commandHook({ handler: { onFailure: 'block' } }),
  ),
  'url-not-allowed': spoil(
    remoteGuard({}, { allowedHttpHookUrls: ['https://policy.example/*'] }),
    ['policy.example/*', 'audit.example/*'],
    FORCE_PUSH,
    policy,
  ),
  'header-variable-empty': spoil(
    remoteGuard({ headers: { 'X-Team': '$TEAM' }, allowedEnvVars: ['TEAM'] }),
    ['"TEAM"', '"REGION"'],
    FORCE_PUSH,
    { ...policy, env: { TEAM: 'platform' } },
  ),
};

const inline = (command: string) => ({ [SETTINGS]: commandHook({ handler: { command } })[SETTINGS] ?? '' });
const ROOT = '\\"$CLAUDE_PROJECT_DIR\\"';

const commandLines: Record<string, Example> = {
  'unquoted-path': spoil(guard, [ROOT, '$CLAUDE_PROJECT_DIR']),
  'relative-script-path': spoil(guard, [`${ROOT}/`, '']),
  'script-missing': spoil(guard, ['hooks/guard.sh', 'guard.sh']),
  'script-not-executable': spoil(guard, ['#!/bin/bash\n', '']),
  'script-line-ends': pair({ ...guard, [SCRIPT]: GUARD.replaceAll('\n', '\r\n') }, guard),
  'bash-syntax-under-sh': pair(inline('if [[ $(jq -r .tool_input.command) == *--force* ]]; then exit 2; fi'), guard),
  'exec-form-variable': spoil(commandHook({ handler: { command: `\${CLAUDE_PROJECT_DIR}/${SCRIPT}`, args: [] } }), [
    '${CLAUDE_PROJECT_DIR}',
    '$CLAUDE_PROJECT_DIR',
  ]),
};

const noEnvEdits = rules({ deny: ['Edit(.env)'] });

const permissions: Record<string, Example> = {
  'rule-write-path': spoil(noEnvEdits, ['Edit', 'Write'], WRITE_ENV),
  'rule-single-slash': pair(edit(noEnvEdits, '.env', '/etc/**'), edit(noEnvEdits, '.env', '//etc/**'), {
    tool: 'Write',
    input: { file_path: '/etc/hosts', content: '' },
  }),
  'rule-never-matches': spoil(rules({ deny: ['Bash(git push *)'] }), ['Bash', 'bash']),
};

export const CONFIGURATION_EXAMPLES = { ...dropped, ...matching, ...handlers, ...commandLines, ...permissions };
