// Hooks that look sound and do nothing: their input, their files or their words go astray.
import type { Step } from '../../engine/job';
import {
  answer,
  bash,
  callback,
  commandHook,
  DENY,
  type Example,
  edit,
  type Files,
  FORCE_PUSH,
  GUARD,
  json,
  LOGGER,
  MODULE,
  pair,
  SCRIPT,
  script,
  snapshot,
  spoil,
  WRITE_ENV,
} from './example';

const guard = commandHook();
const READ = "$(jq -r '.tool_input.command')";
const ROOT = '\\"$CLAUDE_PROJECT_DIR\\"';
const TEAM = { plugins: ['team'] };

function plugin(event: string, group: object, handler: object, body: string) {
  const hooks = [{ type: 'command', command: '"${CLAUDE_PLUGIN_ROOT}/hooks/run.sh"', ...handler }];
  return { 'team/hooks/hooks.json': json({ hooks: { [event]: [{ ...group, hooks }] } }), 'team/hooks/run.sh': body };
}

const inPython = `python3 -c 'import os, sys; sys.exit("--force" in os.environ.get("LINE", ""))' && exit 0`;
const exported = commandHook({
  script: script(`LINE=${READ}`, 'export LINE', inPython, "echo 'No force pushes.' >&2", 'exit 2'),
});
const SAVE = script('echo "export STAGE=test" >> "$CLAUDE_ENV_FILE"');

const input: Record<string, Example> = {
  'input-as-argument': spoil(guard, [READ, '$1']),
  'stdin-used-up': spoil(guard, ['command=', 'tool=$(jq -r .tool_name)\ncommand=']),
  'variable-not-exported': spoil(exported, ['export LINE\n', '']),
  'env-file-not-set': pair(
    commandHook({ event: 'UserPromptSubmit', script: SAVE }),
    commandHook({ event: 'SessionStart', script: SAVE }),
    { event: 'UserPromptSubmit' },
  ),
};

const pluginGuard = plugin('PreToolUse', { matcher: 'Bash' }, {}, GUARD);
const LIST = '.claude/refused.txt';
const listed = {
  ...commandHook({
    script: script(
      `jq -r .tool_input.command | grep -qFf "$CLAUDE_PROJECT_DIR"/${LIST} || exit 0`,
      "echo 'That command is on the list.' >&2",
      'exit 2',
    ),
  }),
  [LIST]: '--force\n',
};

const elsewhere: Record<string, Example> = {
  'variable-set-elsewhere': spoil(pluginGuard, ['CLAUDE_PLUGIN_ROOT', 'PLUGIN_ROOT'], FORCE_PUSH, TEAM),
  'single-quoted-variable': spoil(guard, [ROOT, "'$CLAUDE_PROJECT_DIR'"]),
  'path-in-home': spoil(guard, [ROOT, '/Users/author/shop']),
  'relative-file-path': spoil(listed, [`"$CLAUDE_PROJECT_DIR"/${LIST}`, LIST]),
};

const AGENT: Step = { tool: 'Agent', input: { description: 'Look around', prompt: 'Look around.' } };
const noAgents = commandHook({
  matcher: 'Agent',
  script: script('[ "$(jq -r .tool_name)" = "Agent" ] || exit 0', "echo 'No subagents here.' >&2", 'exit 2'),
});
const ticketGuard = {
  ...plugin('PreToolUse', { matcher: 'mcp__plugin_team_tickets__.*' }, {}, LOGGER),
  'team/.mcp.json': json({ mcpServers: { tickets: { command: 'true' } } }),
};

const names: Record<string, Example> = {
  'tool-name-never-sent': spoil(noAgents, ['= "Agent"', '= "Task"'], AGENT),
  'mcp-plugin-prefix': spoil(ticketGuard, ['plugin_team_', ''], { tool: 'mcp__plugin_team_tickets__close' }, TEAM),
};

const denier = callback('PreToolUse', DENY);
const keepGoing = callback(
  'Stop',
  "if (input.stop_hook_active) return {};\nreturn { decision: 'block', reason: 'Run the tests.' };",
);
const warner = commandHook({
  event: 'PostToolUse',
  matcher: 'Write',
  script: script("echo 'Warning: line 1 holds a secret.' >&2", 'exit 2'),
});
const NOTE = "systemMessage: 'The notes are saved.'";
const rules = (times: number) =>
  callback('PostToolUse', answer('PostToolUse', `additionalContext: 'Keep secrets out of files. '.repeat(${times})`));

const texts: Record<string, Example> = {
  'reason-on-stdout': spoil(guard, [' >&2', '']),
  'reason-in-stop-reason': spoil(keepGoing, ['reason:', 'stopReason:'], { event: 'Stop' }),
  'denial-without-reason': spoil(denier, ["    permissionDecisionReason: 'No force pushes.',\n", '']),
  'stderr-reaches-nobody': spoil(warner, ['exit 2', 'exit 0'], WRITE_ENV),
  'text-reaches-nobody': pair(
    callback('Notification', `return { ${NOTE} };`),
    callback('Stop', `return { ${NOTE} };`),
    {
      event: 'Notification',
    },
  ),
  'text-cut-short': pair(rules(400), rules(1), WRITE_ENV),
};

const needsPolicy = commandHook({
  script: script(`[ -f "$CLAUDE_PROJECT_DIR/policy.txt" ] || { echo 'policy.txt not found' >&2; exit 1; }`),
});
const SLOW_SAVE = script('sleep 2');

const failures: Record<string, Example> = {
  'crash-blocks': pair(edit(guard, '\nfi\n', '\n'), guard, bash('ls')),
  'refusal-swallowed': spoil(guard, ['guard.sh"', 'guard.sh || true"']),
  'crash-fails-open': pair(needsPolicy, { ...needsPolicy, 'policy.txt': '' }),
  'session-end-cut-short': {
    mistake: snapshot(plugin('SessionEnd', {}, { timeout: 10 }, SLOW_SAVE), { event: 'SessionEnd' }, TEAM),
    twin: snapshot(
      { ...commandHook({ event: 'SessionEnd', handler: { timeout: 10 } }), [SCRIPT]: SLOW_SAVE },
      { event: 'SessionEnd' },
    ),
  },
};

const policy = {
  [MODULE]: `export const options = {
  allowedTools: ['Read'],
  canUseTool: async (tool: string, input: any) =>
    tool === 'Bash' && input.command.includes('--force')
      ? { behavior: 'deny', message: 'No force pushes.' }
      : { behavior: 'allow', updatedInput: input },
};
`,
};
const tireless = edit(keepGoing, 'if (input.stop_hook_active)', 'if (input.stop_hook_active && input.tests_pass)');
const DONE: Step = { reply: 'Done.' };

function loop(files: Files): Example['mistake'] {
  return { ...snapshot(files, DONE, { env: { CLAUDE_CODE_STOP_HOOK_BLOCK_CAP: '1' } }), before: [DONE] };
}

const sessions: Record<string, Example> = {
  'can-use-tool-not-asked': spoil(policy, ["['Read']", "['Read', 'Bash']"]),
  'stop-loop-limit': { mistake: loop(tireless), twin: loop(keepGoing) },
};

export const CAUSE_EXAMPLES = { ...sessions, ...input, ...elsewhere, ...names, ...texts, ...failures };
