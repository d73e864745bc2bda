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
  MODULE,
  POLICY_URL,
  pair,
  remoteGuard,
  script,
  spoil,
  WRITE_ENV,
} from './example';

const guard = commandHook();
const denier = callback('PreToolUse', DENY);
const STOP: Step = { event: 'Stop' };

const NESTED =
  '{hookSpecificOutput: {hookEventName: "PreToolUse", permissionDecision: "deny", permissionDecisionReason: "No force pushes."}}';
const PRINT = `jq -n '${NESTED}'`;
const jsonGuard = commandHook({
  script: script(`jq -e '.tool_input.command | contains("--force")' > /dev/null || exit 0`, PRINT),
});

const YIELD = '[ "$(jq .stop_hook_active)" = true ] && exit 0\n';
const stopGate = commandHook({
  event: 'Stop',
  script: script(`${YIELD}echo 'The test data is absent.' >&2`, 'exit 2'),
});

const selective = callback(
  'PreToolUse',
  `if (input.tool_input.command.includes('--force')) {\n${DENY.replace(/^/gm, '  ')}\n}\nreturn {};`,
  "matcher: 'Bash', ",
);
const DRY_RUN = "updatedInput: { ...input.tool_input, command: 'git push --dry-run' }";
const rewriter = callback('PreToolUse', answer('PreToolUse', DRY_RUN));
const WEBHOOK = 'https://chat.example/hooks';
const sleep = (ms: number) => `await new Promise((resolve) => setTimeout(resolve, ${ms}));\n`;

/** Adds a second callback, which answers at once. */
function withSibling(files: Files, body: string): Files {
  const sibling = `async function other(input: any) {\n${body.replace(/^/gm, '  ')}\n}\n\n`;
  return edit(edit(files, 'export const', `${sibling}export const`), '[check]', '[check, other]');
}

const scripts: Record<string, Example> = {
  'unknown-variable': spoil(guard, ["$(jq -r '.tool_input.command')", '$TOOL_INPUT']),
  'wrong-input-field': spoil(guard, ['.tool_input', '.input']),
  'stream-opened-by-path': spoil(guard, ['>&2', '> /dev/stderr']),
  'exit-1': spoil(guard, ['exit 2', 'exit 1']),
  'stop-loop': spoil(stopGate, [YIELD, ''], { event: 'Stop', input: { stop_hook_active: true } }),
  'allow-by-default': spoil(
    selective,
    ['return {};', "return { hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'allow' } };"],
    bash('npm publish'),
  ),
  'fetch-without-signal': spoil(
    callback(
      'Notification',
      `await fetch('${WEBHOOK}', { method: 'POST', body: input.message, signal: options.signal });\nreturn {};`,
    ),
    [', signal: options.signal', ''],
    { event: 'Notification' },
    { mocks: { http: [{ url: WEBHOOK }] } },
  ),
  'mutated-input': pair(
    callback('PreToolUse', "input.tool_input.command = 'git push --dry-run';\nreturn {};"),
    rewriter,
  ),
  'failure-skips-post-tool-use': pair(
    callback('PostToolUse', answer('PostToolUse', "additionalContext: 'It failed. Read the runbook.'")),
    callback('PostToolUseFailure', answer('PostToolUseFailure', "additionalContext: 'It failed. Read the runbook.'")),
    { ...bash('npm test'), error: 'Exit code 1' } as Step,
  ),
};

const approve = (behavior: string) =>
  answer(
    'PermissionRequest',
    `decision: { behavior: '${behavior}'${behavior === 'deny' ? ", message: 'No force pushes.'" : ''} }`,
  );
const FINDING = 'Line 1 holds a secret.';
const linter = (line: string) => commandHook({ event: 'PostToolUse', matcher: 'Write', script: script(line) });

const answers: Record<string, Example> = {
  'field-at-top-level': spoil(jsonGuard, [NESTED, '{permissionDecision: "deny"}']),
  'missing-event-name': spoil(denier, ["      hookEventName: 'PreToolUse',\n", '']),
  'wrong-event-name': spoil(callback('PreToolUse', answer('PreToolUse', "additionalContext: 'Push with care.'")), [
    "'PreToolUse'",
    "'PostToolUse'",
  ]),
  'wrong-vocabulary': spoil(
    callback('PermissionRequest', approve('allow')),
    ["decision: { behavior: 'allow' }", "permissionDecision: 'allow'"],
    WRITE_ENV,
  ),
  'ignored-field': spoil(
    callback(
      'PreToolUse',
      answer('PreToolUse', "permissionDecision: 'deny'", "permissionDecisionReason: 'No force pushes.'"),
    ),
    ['permissionDecisionReason', 'message'],
  ),
  'several-json-objects': spoil(jsonGuard, [PRINT, `${PRINT}\njq -n '{systemMessage: "Push refused"}'`]),
  'text-around-json': spoil(jsonGuard, [PRINT, `echo 'Checking the push'\n${PRINT}`]),
  'json-on-stderr': spoil(jsonGuard, [PRINT, `${PRINT} >&2`]),
  'invalid-answer': spoil(denier, ["'deny'", "'block'"]),
  'output-reaches-nobody': pair(
    linter(`echo '${FINDING}'`),
    linter(`jq -n '{hookSpecificOutput: {hookEventName: "PostToolUse", additionalContext: "${FINDING}"}}'`),
    WRITE_ENV,
  ),
};

const slowGuard = (more: object) =>
  edit(commandHook({ handler: { timeout: 0.1, ...more } }), 'command=', 'sleep 1\ncommand=');
const policy = commandHook({ script: script('jq -f "$CLAUDE_PROJECT_DIR/policy.jq"') });

const failures: Record<string, Example> = {
  'timeout-fails-open': pair(slowGuard({}), slowGuard({ onFailure: 'block' })),
  'timeout-fails-closed': spoil(callback('PreToolUse', `${sleep(3000)}return {};`, 'timeout: 10, '), [
    'timeout: 10',
    'timeout: 1',
  ]),
  'throw-fails-open': pair(callback('PreToolUse', "throw new Error('No force pushes.');"), denier),
  'unreachable-fails-open': pair(remoteGuard({}), remoteGuard({ onFailure: 'block' }), FORCE_PUSH, {
    mocks: { http: [{ url: POLICY_URL, status: 503 }] },
  }),
  'missing-file-blocks': pair(policy, { ...policy, 'policy.jq': 'empty\n' }, bash('ls')),
  'block-read-as-missing-script': spoil(stopGate, ['The test data is absent.', 'No such file: test data'], STOP),
};

const keepGoing = "if (input.stop_hook_active) return {};\nreturn { decision: 'block', reason: 'Run the tests.' };";
const lateDenial = callback('PermissionRequest', sleep(500) + approve('deny'));
const redaction = "updatedToolOutput: { ...input.tool_response, stdout: 'redacted' }";
const formReply = '{hookSpecificOutput: {hookEventName: "Elicitation", action: "accept", content: {name: "test"}}}';

const combining: Record<string, Example> = {
  'halt-lets-tool-run': pair(
    callback('PreToolUse', 'return { continue: false };'),
    edit(denier, 'return {', 'return {\n    continue: false,'),
  ),
  'halt-releases-block': spoil(callback('Stop', keepGoing), ['{ decision', '{ continue: false, decision'], STOP),
  'halt-ignored': pair(
    callback('PermissionRequest', 'return { continue: false };'),
    callback('PermissionRequest', approve('deny')),
  ),
  'partial-rewrite': spoil(
    callback('PreToolUse', answer('PreToolUse', "updatedInput: { ...input.tool_input, file_path: '.env.example' }")),
    ['...input.tool_input, ', ''],
    WRITE_ENV,
  ),
  'rewrite-with-defer': spoil(callback('PreToolUse', answer('PreToolUse', "permissionDecision: 'ask'", DRY_RUN)), [
    "'ask'",
    "'defer'",
  ]),
  'rewrite-lost': pair(
    withSibling(rewriter, answer('PreToolUse', 'updatedInput: { ...input.tool_input, timeout: 60000 }')),
    rewriter,
  ),
  'denial-too-late': pair(withSibling(lateDenial, approve('allow')), denier, FORCE_PUSH),
  'event-cannot-block': pair(
    callback('SubagentStart', "return { decision: 'block', reason: 'No subagents.' };"),
    callback('PreToolUse', DENY, "matcher: 'Agent', "),
    { event: 'SubagentStart' },
  ),
  'output-does-not-fit': spoil(
    callback('PostToolUse', answer('PostToolUse', redaction)),
    [redaction, "updatedToolOutput: 'redacted'"],
    bash('cat .env'),
  ),
  'callback-cannot-fill-form': pair(
    callback('Elicitation', answer('Elicitation', "action: 'accept'", "content: { name: 'test' }")),
    commandHook({ event: 'Elicitation', script: script(`jq -n '${formReply}'`) }),
    { event: 'Elicitation' },
  ),
  'worktree-needs-path': pair(
    callback('WorktreeCreate', "console.log('New worktree:', input.name);\nreturn {};"),
    { [MODULE]: 'export const hooks = {};\n' },
    { event: 'WorktreeCreate' },
  ),
};

export const BEHAVIOUR_EXAMPLES = { ...scripts, ...answers, ...failures, ...combining };
