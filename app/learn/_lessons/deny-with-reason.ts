import type { Lesson } from './lesson';

const HOOKS = `import type { HookCallback } from "@anthropic-ai/claude-agent-sdk";

const noNpm: HookCallback = async (input) => {
  if (input.hook_event_name !== "PreToolUse") return {};
  const call = input.tool_input as { command: string };
  if (!call.command.startsWith("npm ")) return {};

  return { permissionDecision: "deny" };
};

export const hooks = {
  PreToolUse: [{ matcher: "Bash", hooks: [noNpm] }],
};
`;

export const denyWithReason: Lesson = {
  id: 'deny-with-reason',
  title: 'Deny, and say why',
  summary: 'Put the decision where it is read, and tell Claude what to do instead.',
  body: [
    'This hook runs and returns `permissionDecision: "deny"`, yet the command goes ahead. Claude Code looks for a decision only inside `hookSpecificOutput`, beside the event’s name. Anywhere else it is ignored, without a word.',
    {
      code: `hookSpecificOutput: {
  hookEventName: "PreToolUse",
  permissionDecision: "deny",
  permissionDecisionReason: "…",
}`,
    },
    'Claude reads the reason in place of the tool’s result. A bare “no” invites another try; a reason that names the alternative gets the job done.',
  ],
  task: 'Make the denial count, with a reason that tells Claude to use `pnpm`.',
  hint: 'Return an object whose one key is `hookSpecificOutput`. Keep `hookEventName`: without it the whole answer is thrown away, denial included.',
  takeaway: '“Claude sees” shows your reason as the model gets it. Write reasons as instructions to a colleague.',
  setup: { callbacks: 'hooks.ts', files: { 'hooks.ts': HOOKS } },
  checks: [
    { name: 'npm is blocked', tool: 'Bash', input: { command: 'npm install' }, expect: { outcome: 'blocked' } },
    {
      name: 'Claude is told to use pnpm',
      tool: 'Bash',
      input: { command: 'npm install' },
      expect: { model: { includes: ['pnpm'] } },
    },
    { name: 'pnpm still works', tool: 'Bash', input: { command: 'pnpm install' }, expect: { outcome: 'proceeded' } },
    {
      name: 'Any other npm command is blocked, and Claude goes on',
      tool: 'Bash',
      input: { command: 'npm run build' },
      expect: { outcome: 'blocked', halted: false },
    },
  ],
  solution: [
    {
      file: 'hooks.ts',
      find: `  return { permissionDecision: "deny" };
};

`,
      replace: `  return {
    hookSpecificOutput: {
      hookEventName: "PreToolUse",
      permissionDecision: "deny",
      permissionDecisionReason: "This project uses pnpm.",
    },
  };
};

`,
    },
  ],
};
