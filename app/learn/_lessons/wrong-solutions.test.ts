import { afterAll, expect, test } from 'vitest';
import { createNodeRunner } from '@/lib/hosts/node/runner';
import { LESSONS } from '.';
import { goalsOf } from './goals';
import { solvedFiles } from './lesson';
import { standingOf } from './test-support';

const runner = createNodeRunner({ jobs: 2 });
afterAll(() => runner.dispose());

const DENY = '{ hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "deny" } }';

// Each is the start or the solution, with some text replaced in whichever file holds it.
const WRONG = [
  ['first-hook', 'denying every write', 'start', { 'hooks: []': `hooks: [async () => (${DENY})]` }],
  ['first-hook', 'another tool', 'solved', { '"Write"': '"Edit"' }],
  ['first-hook', 'the event after the write', 'solved', { 'PreToolUse: [': 'PostToolUse: [' }],
  ['first-hook', 'a hook that crashes on other files', 'solved', { '"/.env")) return {};': '"/.env")) return allow;' }],
  ['matchers', 'a list of every tool', 'solved', { 'mcp__notes__.*': 'mcp__notes__add|mcp__notes__delete' }],
  ['matchers', 'a pattern that is too wide', 'solved', { 'mcp__notes__.*': 'mcp__notes.*' }],
  ['matchers', 'a list as a pattern', 'solved', { 'mcp__notes__.*': 'mcp__notes__(add|delete)' }],
  ['matchers', 'one pattern for all', 'solved', { 'mcp__notes__.*': 'Write|Edit|mcp__notes__.*' }],
  ['matchers', 'any server that ends alike', 'solved', { 'mcp__notes__.*': '.*notes__.*' }],
  ['deny-with-reason', 'a reason in the wrong field', 'solved', { permissionDecisionReason: 'reason' }],
  ['deny-with-reason', 'blocking pnpm too', 'solved', { startsWith: 'includes' }],
  ['deny-with-reason', 'no event name', 'solved', { 'hookEventName: "PreToolUse",': '' }],
  ['deny-with-reason', 'one command', 'solved', { '"npm "': '"npm install"' }],
  [
    'deny-with-reason',
    'ending the turn',
    'solved',
    { 'hookSpecificOutput: {': 'continue: false, hookSpecificOutput: {' },
  ],
  [
    'no-opinion',
    'the bare string',
    'start',
    { '  return {\n    hook': '  return risky ? "deny" : {};\n  return {\n    hook' },
  ],
  ['no-opinion', 'allowing all the rest', 'start', { '"allow"': 'call.command.includes("rm") ? "ask" : "allow"' }],
  ['no-opinion', 'asking about everything', 'start', { '"allow"': '"ask"' }],
  [
    'no-opinion',
    'allowing all but a list',
    'start',
    { '"allow"': '/rm|kubectl/.test(call.command) ? "ask" : "allow"' },
  ],
  ['no-opinion', 'the bare string "allow"', 'solved', { '"sudo")) return {};': '"sudo")) return "allow";' }],
  ['no-opinion', 'sudo only at the start', 'solved', { includes: 'startsWith' }],
  ['rewriting-input', 'fixed content', 'start', { 'file_path: draft }': 'file_path: draft, content: "# Plan" }' }],
  [
    'rewriting-input',
    'the fields in the wrong order',
    'start',
    { 'file_path: draft }': 'file_path: draft, ...call }' },
  ],
  [
    'rewriting-input',
    'approving the write too',
    'solved',
    { 'updatedInput:': 'permissionDecision: "allow", updatedInput:' },
  ],
  [
    'rewriting-input',
    'changing the input in place',
    'start',
    { '  return {\n    hook': '  call.file_path = draft;\n  return {};\n  return {\n    hook' },
  ],
  [
    'parallel-hooks',
    'a delay that leaves the race',
    'start',
    {
      '  const command =': '  await new Promise((done) => setTimeout(done, 500));\n  const command =',
      '...call, command': '...call, command, timeout: 60000',
    },
  ],
  ['parallel-hooks', 'another order in the list', 'start', { '[dryRun, timeLimit]': '[timeLimit, dryRun]' }],
  ['parallel-hooks', 'a dry run of everything', 'solved', { 'if (command === "npm publish") ': '' }],
  ['parallel-hooks', 'dropping the other fields', 'solved', { '...call, ': '' }],
  ['parallel-hooks', 'dropping the limit', 'start', { '[dryRun, timeLimit]': '[dryRun]' }],
  ['timeouts', 'waiting longer', 'start', { '"timeout": 5': '"timeout": 60', 'timeout: 5,': 'timeout: 60,' }],
  ['timeouts', 'only the settings hook', 'solved', { ' onFailure: "block",': '' }],
  ['timeouts', 'only the callback', 'solved', { ',\n            "onFailure": "block"': '' }],
  ['timeouts', 'hardly waiting', 'solved', { 'timeout: 5,': 'timeout: 1,' }],
  ['timeouts', 'swallowing the error', 'solved', { 'reply.json()': 'reply.json().catch(() => ({}))' }],
  ['side-effects', 'only raising the timeout', 'start', { 'timeout: 2': 'timeout: 60' }],
  ['side-effects', 'sending nothing', 'start', { '  await fetch': '  if (false) await fetch' }],
  [
    'side-effects',
    'waiting, and then saying async',
    'solved',
    { '  fetch(': '  await fetch(', 'timeout: 2': 'timeout: 60' },
  ],
  ['side-effects', 'giving up on the request', 'solved', { '  fetch(': '  await fetch(', '10_000': '50' }],
  ['side-effects', 'an empty entry', 'solved', { 'JSON.stringify(input)': '"{}"' }],
  ['side-effects', 'no catch', 'solved', { '.catch(console.error)': '' }],
  [
    'who-sees-what',
    'telling the user everything',
    'solved',
    { '"Release freeze is on"': '"Release freeze is on. " + rule' },
  ],
  ['who-sees-what', 'only the notice', 'start', { 'systemMessage: rule': 'systemMessage: "Release freeze is on"' }],
  [
    'who-sees-what',
    'context at the top level',
    'start',
    { 'systemMessage: rule': 'systemMessage: "Release freeze is on", additionalContext: rule' },
  ],
  ['who-sees-what', 'no event name', 'solved', { 'hookEventName: "UserPromptSubmit",': '' }],
  ['permissions', 'approving every write', 'solved', { '!call.file_path.startsWith(docs)': 'false' }],
  ['permissions', 'dropping the deny rule', 'solved', { '"Edit(docs/legal/**)"': '' }],
  ['permissions', 'a prefix without its slash', 'solved', { '"/docs/"': '"/docs"' }],
  ['permissions', 'any folder named docs', 'solved', { 'startsWith(docs)': 'includes("/docs/")' }],
  ['permissions', 'the bare word', 'solved', { '{ behavior: "allow" }': '"allow"' }],
  [
    'stop-loops',
    'blocking only once in a session',
    'solved',
    { 'if (input.stop_hook_active) return {};': 'if (globalThis.asked) return {};\n  globalThis.asked = true;' },
  ],
  ['stop-loops', 'forgetting subagents', 'solved', { '  SubagentStop: [{ hooks: [askForTests] }],\n': '' }],
  ['stop-loops', 'the test turned round', 'solved', { 'if (input.stop_hook_active)': 'if (!input.stop_hook_active)' }],
  [
    'stop-loops',
    "listening for Claude's excuse",
    'solved',
    { 'input.stop_hook_active)': '/no tests/.test(input.last_assistant_message))' },
  ],
  ['shell-hooks', 'only the exit code', 'start', { 'exit 1': 'exit 2' }],
  ['shell-hooks', 'the reason on stdout', 'solved', { ' >&2': '' }],
  ['shell-hooks', 'only the field', 'start', { '.input.command': '.tool_input.command' }],
  ['shell-hooks', 'searching the whole input', 'solved', { "jq -r '.tool_input.command'": 'cat' }],
  ['shell-hooks', 'one exact command', 'solved', { '*"push --force"*': '"git push --force"' }],
  ['bypasses', 'looking anywhere in the line', 'start', { startsWith: 'includes' }],
  ['bypasses', 'blocking every push', 'start', { 'startsWith("git push --force")': 'includes("push")' }],
  ['bypasses', 'any -f after a push', 'solved', { '/[;&|()\\n]/': '/[()\\n]/' }],
  ['bypasses', 'forgetting the plus', 'solved', { '|\\+': '' }],
  ['tests-in-ci', 'one file', 'start', { 'path.startsWith("/etc")': 'path === "/etc/hosts"' }],
  [
    'tests-in-ci',
    'one exception',
    'start',
    { 'path.startsWith("/etc")': 'path.startsWith("/etc") && !path.startsWith("/etcetera")' },
  ],
  [
    'tests-in-ci',
    'a list of the tested files',
    'start',
    { 'path.startsWith("/etc")': '/^.etc.(hosts$|example)/.test(path) && path[4] === "/"' },
  ],
  ['tests-in-ci', 'etc anywhere', 'start', { 'startsWith("/etc")': 'includes("/etc/")' }],
];

test.each(WRONG)('%s is not solved by %s', async (id, _how, from, replacements) => {
  const lesson = LESSONS.find((each) => each.id === id);
  const files = from === 'solved' ? solvedFiles(lesson) : { ...lesson.setup.files };
  for (const [find, replace] of Object.entries(replacements)) {
    const path = Object.keys(files).find((name) => files[name].includes(find));
    files[path] = files[path].replace(find, () => replace);
  }
  const standing = await standingOf(lesson, files, runner);
  // Code that does not load would fail for the wrong reason.
  expect(standing.results.filter(({ trace }) => trace.error?.kind === 'load')).toEqual([]);
  expect(goalsOf(lesson, standing).map(({ met }) => met)).toContain(false);
});

test('every lesson has several', () => {
  expect(LESSONS.filter(({ id }) => WRONG.filter(([of]) => of === id).length < 4).map(({ id }) => id)).toEqual([]);
});
