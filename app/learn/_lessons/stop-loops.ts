import type { Lesson } from './lesson';

const HOOKS = `import type { HookCallback } from "@anthropic-ai/claude-agent-sdk";

const askForTests: HookCallback = async (input) => {
  if (!("stop_hook_active" in input)) return {};
  const summary = input.last_assistant_message ?? "";
  if (summary.includes("tests pass")) return {};

  return {
    decision: "block",
    reason: "Run the tests, and say whether they pass.",
  };
};

export const hooks = {
  Stop: [{ hooks: [askForTests] }],
};
`;

export const stopLoops: Lesson = {
  id: 'stop-loops',
  title: 'Stop loops and subagents',
  summary: 'Send Claude back to work, once.',
  body: [
    '`Stop` fires when Claude thinks it has finished. Blocking it means “go on”, and the reason becomes Claude’s next instruction. Then it stops again, and your hook runs again. A hook that always blocks runs nine times before Claude Code gives up.',
    'Follow the session’s steps. Claude says it is done and is sent back, rightly. It tries the tests, reports that they cannot run, and is sent back again, with nothing left that it could do.',
    'The input’s `stop_hook_active` is true when Claude is already going on because of such a hook. Select step 4, then `askForTests` on its timeline, to see it. Subagents do not fire `Stop` at all: they end with `SubagentStop`, which takes the same answer.',
  ],
  task: 'Let the second stop through, and hold subagents to the same rule.',
  hint: 'Return `{}` when `input.stop_hook_active` is true. Then add a `SubagentStop` key to `hooks`, with the same group.',
  takeaway:
    'On `SubagentStop` the reason goes to the subagent, not to its parent. Its matcher picks the type of agent, such as `Explore`.',
  setup: { callbacks: 'hooks.ts', files: { 'hooks.ts': HOOKS } },
  checks: [
    {
      name: 'Claude is sent back once, and may then stop',
      steps: [
        { prompt: 'Fix the parser.' },
        { reply: 'Done.', expect: { outcome: 'blocked', model: { includes: ['tests'] } } },
        { tool: 'Bash', input: { command: 'npm test' }, error: 'Missing script: "test"' },
        { reply: 'There are no tests to run.', expect: { outcome: 'proceeded' } },
      ],
    },
    {
      name: 'The next turn is held to the rule again',
      steps: [
        { prompt: 'Fix the parser.' },
        { reply: 'Done.', expect: { outcome: 'blocked' } },
        { reply: 'Done, really.', expect: { outcome: 'proceeded' } },
        { prompt: 'Now fix the printer.' },
        { reply: 'Done.', expect: { outcome: 'blocked' } },
      ],
    },
    {
      name: 'A subagent is sent back once too',
      steps: [
        { event: 'SubagentStop', input: { last_assistant_message: 'Done.' }, expect: { outcome: 'blocked' } },
        {
          event: 'SubagentStop',
          input: { stop_hook_active: true, last_assistant_message: 'Done.' },
          expect: { outcome: 'proceeded' },
        },
      ],
    },
    {
      name: 'Tested work stops at once',
      steps: [{ prompt: 'Fix the parser.' }, { reply: 'Done, and the tests pass.', expect: { outcome: 'proceeded' } }],
    },
  ],
  solution: [
    {
      file: 'hooks.ts',
      find: '  const summary',
      replace: `  if (input.stop_hook_active) return {};
  const summary`,
    },
    {
      file: 'hooks.ts',
      find: `  Stop: [{ hooks: [askForTests] }],
`,
      replace: `  Stop: [{ hooks: [askForTests] }],
  SubagentStop: [{ hooks: [askForTests] }],
`,
    },
  ],
};
