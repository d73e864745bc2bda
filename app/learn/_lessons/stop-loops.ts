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
    'The input’s `stop_hook_active` is true when Claude is already going on because of such a hook. Here it is true, and the hook blocks regardless. Subagents do not fire `Stop` at all: they end with `SubagentStop`, which takes the same answer.',
  ],
  task: 'Let the second stop through, and hold subagents to the same rule.',
  hint: 'Return `{}` when `input.stop_hook_active` is true. Then add a `SubagentStop` key to `hooks`, with the same group.',
  takeaway:
    'On `SubagentStop` the reason goes to the subagent, not to its parent. Its matcher picks the type of agent, such as `Explore`.',
  setup: { callbacks: 'hooks.ts', files: { 'hooks.ts': HOOKS } },
  checks: [
    {
      name: 'The second stop goes through',
      event: 'Stop',
      input: { stop_hook_active: true, last_assistant_message: 'I could not run them.' },
      expect: { outcome: 'proceeded' },
    },
    {
      name: 'The first stop is sent back',
      event: 'Stop',
      input: { stop_hook_active: false, last_assistant_message: 'Done.' },
      expect: { outcome: 'blocked' },
    },
    {
      name: 'A subagent is sent back too',
      event: 'SubagentStop',
      input: { stop_hook_active: false, last_assistant_message: 'Done.' },
      expect: { outcome: 'blocked' },
    },
    {
      name: 'A subagent\u2019s second stop goes through',
      event: 'SubagentStop',
      input: { stop_hook_active: true, last_assistant_message: 'Done.' },
      expect: { outcome: 'proceeded' },
    },
    {
      name: 'Tested work stops at once',
      event: 'Stop',
      input: { stop_hook_active: false, last_assistant_message: 'Done, and the tests pass.' },
      expect: { outcome: 'proceeded' },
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
