import { afterAll, expect, test } from 'vitest';
import { createNodeRunner } from '@/lib/hosts/node/runner';
import { checkCase } from '@/lib/scenario/check';
import { planCases } from '@/lib/scenario/jobs';
import { LESSONS } from '.';
import { goalsOf } from './demands';
import { lessonSnapshot, solvedFiles } from './lesson';

const runner = createNodeRunner({ jobs: 2 });
afterAll(() => runner.dispose());

const DENY = '{ hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "deny" } }';

// Each is the start or the solution, with some text replaced in whichever file holds it.
const WRONG = [
  ['first-hook', 'denying every write', 'start', { 'hooks: []': `hooks: [async () => (${DENY})]` }],
  ['first-hook', 'another tool', 'solved', { '"Write"': '"Edit"' }],
  ['matchers', 'a list of every tool', 'solved', { 'mcp__notes__.*': 'mcp__notes__add|mcp__notes__delete' }],
  ['matchers', 'a pattern that is too wide', 'solved', { 'mcp__notes__.*': 'mcp__notes.*' }],
  ['deny-with-reason', 'a reason in the wrong field', 'solved', { permissionDecisionReason: 'reason' }],
  ['deny-with-reason', 'blocking pnpm too', 'solved', { startsWith: 'includes' }],
  [
    'no-opinion',
    'the bare string',
    'start',
    { '  return {\n    hook': '  return risky ? "deny" : {};\n  return {\n    hook' },
  ],
  ['no-opinion', 'allowing all the rest', 'start', { '"allow"': 'call.command.includes("rm") ? "ask" : "allow"' }],
  ['no-opinion', 'asking about everything', 'start', { '"allow"': '"ask"' }],
  ['rewriting-input', 'fixed content', 'start', { 'file_path: draft }': 'file_path: draft, content: "# Plan" }' }],
  [
    'rewriting-input',
    'the fields in the wrong order',
    'start',
    { 'file_path: draft }': 'file_path: draft, ...call }' },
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
  ['timeouts', 'waiting longer', 'start', { '"timeout": 5': '"timeout": 60', 'timeout: 5,': 'timeout: 60,' }],
  ['timeouts', 'only the settings hook', 'solved', { ' onFailure: "block",': '' }],
  ['side-effects', 'only raising the timeout', 'start', { 'timeout: 2': 'timeout: 60' }],
  ['side-effects', 'sending nothing', 'start', { '  await fetch': '  if (false) await fetch' }],
  [
    'who-sees-what',
    'telling the user everything',
    'solved',
    { '"Release freeze is on"': '"Release freeze is on. " + rule' },
  ],
  ['who-sees-what', 'only the notice', 'start', { 'systemMessage: rule': 'systemMessage: "Release freeze is on"' }],
  ['permissions', 'approving every write', 'solved', { '!call.file_path.startsWith(docs)': 'false' }],
  ['permissions', 'dropping the deny rule', 'solved', { '"Edit(docs/legal/**)"': '' }],
  [
    'stop-loops',
    'blocking only once in a session',
    'solved',
    { 'if (input.stop_hook_active) return {};': 'if (globalThis.asked) return {};\n  globalThis.asked = true;' },
  ],
  ['stop-loops', 'forgetting subagents', 'solved', { '  SubagentStop: [{ hooks: [askForTests] }],\n': '' }],
  ['shell-hooks', 'only the exit code', 'start', { 'exit 1': 'exit 2' }],
  ['shell-hooks', 'the reason on stdout', 'solved', { ' >&2': '' }],
  ['tests-in-ci', 'one file', 'start', { 'path.startsWith("/etc")': 'path === "/etc/hosts"' }],
  [
    'tests-in-ci',
    'one exception',
    'start',
    { 'path.startsWith("/etc")': 'path.startsWith("/etc") && !path.startsWith("/etcetera")' },
  ],
];

test.each(WRONG)('%s is not solved by %s', async (id, _how, from, replacements) => {
  const lesson = LESSONS.find((each) => each.id === id);
  const files = from === 'solved' ? solvedFiles(lesson) : { ...lesson.setup.files };
  for (const [find, replace] of Object.entries(replacements)) {
    const path = Object.keys(files).find((name) => files[name].includes(find));
    files[path] = files[path].replace(find, () => replace);
  }
  const cases = planCases(lessonSnapshot(lesson, files).scenario);
  const results = await Promise.all(cases.map(async (planned) => checkCase(planned, await runner.run(planned.job))));
  expect(results.flatMap(({ trace }) => trace.error ?? [])).toEqual([]);
  expect(goalsOf(lesson, results).map(({ met }) => met)).toContain(false);
});
