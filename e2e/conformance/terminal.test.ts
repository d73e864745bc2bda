// What the terminal's recordings cannot hold: doubts, warnings, dialogs and the diagnosis.
import { afterAll, expect, test } from 'vitest';
import { diagnose } from '@/lib/diagnose';
import { answer, callback, commandHook, FORCE_PUSH, SETTINGS, script } from '@/lib/diagnose/examples/example';
import { createNodeRunner } from '@/lib/hosts/node/runner';
import { memoryFiles } from '@/lib/hosts/shared/memory-files';

const runner = createNodeRunner();
afterAll(() => runner.dispose());

const run = (files, job) => runner.run({ project: { files }, surface: 'terminal', steps: [FORCE_PUSH], ...job });
const dialogsOf = ({ user }) => user.flatMap(({ label, text }) => (label === 'Dialog' ? text.split('\n')[0] : []));

test('callbacks and canUseTool decide nothing, and the step says so', async () => {
  const files = callback('PreToolUse', answer('PreToolUse', "permissionDecision: 'deny'"));
  files['hooks.ts'] += "export const options = { hooks, canUseTool: () => ({ behavior: 'deny', message: 'No.' }) };\n";
  const { steps, config } = await run(files, { callbacks: 'hooks.ts' });
  expect(steps[0]).toMatchObject({ outcome: 'proceeded', warnings: [expect.stringContaining('no callbacks')] });
  expect(config.groups.map(({ dropped }) => dropped.reason)).toEqual(['The terminal has no callbacks']);
  expect((await run(files, { callbacks: 'hooks.ts', surface: 'sdk' })).steps[0].outcome).toBe('blocked');
});

test.for([
  ['Settings Error', { [SETTINGS]: `// A guard.\n${commandHook()[SETTINGS]}` }, {}],
  ['Settings Warning', { [SETTINGS]: '{"hooks":{"PreToolsUse":[]}}' }, {}],
  ['Settings Warning', { [SETTINGS]: '{"permissions":{"deny":["Bash(git"]}}' }, {}],
  ['Trust this folder?', {}, { trusted: false }],
])('%s is shown once, and every step assumes that the user goes on (%#)', async ([title, files, job]) => {
  const { steps } = await run(files, { ...job, steps: [FORCE_PUSH, FORCE_PUSH] });
  expect(steps.map(dialogsOf)).toEqual([[title], []]);
  for (const step of steps) {
    expect(step.outcome).toBe('proceeded');
    expect(step.assumed).toContainEqual(expect.stringContaining('terminal'));
  }
});

test('a sound project meets no dialog and assumes nothing', async () => {
  const [step] = (await run(commandHook())).steps;
  expect([step.outcome, dialogsOf(step), step.assumed, step.warnings]).toEqual(['blocked', [], undefined, undefined]);
});

test('a message of several lines assumes how MessageDisplay gets it', async () => {
  const files = commandHook({ event: 'MessageDisplay', script: script('cat > /dev/null') });
  const { steps } = await run(files, { steps: [{ reply: 'One.' }, { prompt: 'Go on.' }, { reply: 'One.\nTwo.' }] });
  expect(steps.map(({ assumed }) => assumed?.length)).toEqual([undefined, undefined, 1]);
});

/** The value is put together as the script runs, so that only a run shows it. */
const answers = (event, field, value) =>
  commandHook({
    event,
    script: script(`jq -n --arg key ${field} '{hookSpecificOutput: {hookEventName: "${event}", ($key): "${value}"}}'`),
  });
const defers = answers('PreToolUse', 'permissionDecision', 'defer');
const asksFirst = answers('PreModelSwitch', 'permissionDecision', 'ask');
const atEnd = (matcher) => commandHook({ event: 'SessionEnd', matcher, script: script('cat > /dev/null') });

test.for([
  ['defer', true, defers, FORCE_PUSH, 'sdk'],
  ['defer in the terminal', true, defers, FORCE_PUSH, 'terminal'],
  ['defer in a subagent', false, defers, { ...FORCE_PUSH, agent: 'general-purpose' }, 'sdk'],
  ['a first message', true, answers('SessionStart', 'initialUserMessage', 'Hi'), { event: 'SessionStart' }, 'sdk'],
  ['ask before a switch', true, asksFirst, { event: 'PreModelSwitch' }, 'sdk'],
  ['ask before a switch in the terminal', false, asksFirst, { event: 'PreModelSwitch' }, 'terminal'],
  ['one reason for the end', true, atEnd('other'), { prompt: 'Hi' }, 'sdk'],
  ['both reasons for the end', false, atEnd('other|prompt_input_exit'), { prompt: 'Hi' }, 'sdk'],
  ['an end by /clear', false, atEnd('clear'), { prompt: 'Hi' }, 'sdk'],
])('%s is diagnosed: %s', async ([, isFound, files, step, surface]) => {
  const trace = await run(files, { steps: [step], surface });
  const rules = diagnose(trace, memoryFiles(files, trace.folders)).map(({ rule }) => rule);
  expect(rules.includes('differs-in-terminal')).toBe(isFound);
});
