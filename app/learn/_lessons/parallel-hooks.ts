import type { Lesson } from './lesson';

const HOOKS = `import type { HookCallback } from "@anthropic-ai/claude-agent-sdk";

const dryRun: HookCallback = async (input) => {
  if (input.hook_event_name !== "PreToolUse") return {};
  const call = input.tool_input as { command: string };
  if (call.command !== "npm publish") return {};

  const command = call.command + " --dry-run";
  return {
    hookSpecificOutput: {
      hookEventName: "PreToolUse",
      updatedInput: { ...call, command },
    },
  };
};

const timeLimit: HookCallback = async (input) => {
  if (input.hook_event_name !== "PreToolUse") return {};
  const call = input.tool_input as { command: string };
  await new Promise((done) => setTimeout(done, 200));

  return {
    hookSpecificOutput: {
      hookEventName: "PreToolUse",
      updatedInput: { ...call, timeout: 60000 },
    },
  };
};

export const hooks = {
  PreToolUse: [{ matcher: "Bash", hooks: [dryRun, timeLimit] }],
};
`;

export const parallelHooks: Lesson = {
  id: 'parallel-hooks',
  title: 'Hooks run in parallel',
  summary: 'What happens when several hooks answer at once.',
  body: [
    'All matching hooks start together, each with the original input. Their order in the list means nothing. On `PreToolUse`, decisions combine safely: deny beats defer, defer beats ask, and ask beats allow, whichever comes first.',
    'Rewrites do not combine. Here one hook adds `--dry-run` and a slower one adds a time limit. The last to finish wins, so the package is really published. Drag the end of `dryRun`’s bar past the other one, and watch the diff change.',
  ],
  task: 'Make `npm publish` run with both the flag and the limit, whatever the timing.',
  hint: 'Only one hook should rewrite a call. Have `timeLimit` build the command too, and stop registering `dryRun`.',
  takeaway:
    'A race like this passes a test by luck. `hooklab test --races` tries the orders in which your hooks can finish.',
  setup: { callbacks: 'hooks.ts', files: { 'hooks.ts': HOOKS } },
  checks: [
    {
      name: 'npm publish gets the flag and the limit',
      tool: 'Bash',
      input: { command: 'npm publish' },
      expect: { toolInput: { command: 'npm publish --dry-run', timeout: 60000 } },
    },
    {
      name: 'npm test gets only the limit',
      tool: 'Bash',
      input: { command: 'npm test' },
      expect: { toolInput: { command: 'npm test', timeout: 60000 } },
    },
    {
      name: 'The description is kept, and the user is still asked',
      tool: 'Bash',
      input: { command: 'npm publish', description: 'Release' },
      expect: { asked: true, toolInput: { description: 'Release' } },
    },
  ],
  demand: 'no-race',
  solution: [
    {
      file: 'hooks.ts',
      find: `const dryRun: HookCallback = async (input) => {
  if (input.hook_event_name !== "PreToolUse") return {};
  const call = input.tool_input as { command: string };
  if (call.command !== "npm publish") return {};

  const command = call.command + " --dry-run";
  return {
    hookSpecificOutput: {
      hookEventName: "PreToolUse",
      updatedInput: { ...call, command },
    },
  };
};

`,
      replace: '',
    },
    {
      file: 'hooks.ts',
      find: `200));

`,
      replace: `200));

  let { command } = call;
  if (command === "npm publish") command += " --dry-run";
`,
    },
    { file: 'hooks.ts', find: '...call, timeout', replace: '...call, command, timeout' },
    { file: 'hooks.ts', find: '[dryRun, timeLimit]', replace: '[timeLimit]' },
  ],
};
