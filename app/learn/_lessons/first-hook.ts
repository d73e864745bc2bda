import type { Lesson } from './lesson';

const HOOKS = `import type { HookCallback } from "@anthropic-ai/claude-agent-sdk";

const protectEnv: HookCallback = async (input) => {
  if (input.hook_event_name !== "PreToolUse") return {};
  const call = input.tool_input as { file_path: string };
  if (!call.file_path.endsWith("/.env")) return {};

  return {
    hookSpecificOutput: {
      hookEventName: "PreToolUse",
      permissionDecision: "deny",
      permissionDecisionReason: ".env holds secrets.",
    },
  };
};

export const hooks = {
  PreToolUse: [{ matcher: "Write", hooks: [] }],
};
`;

export const firstHook: Lesson = {
  id: 'first-hook',
  title: 'Your first hook',
  summary: 'Stop Claude from writing to `.env`.',
  body: [
    'A hook is your own code, which Claude Code calls at a fixed moment. `PreToolUse` is the moment just before a tool runs: the hook is told what Claude wants to do, and it can say no.',
    'In the playground, Claude is about to write to `.env`. The function `protectEnv` would refuse, but nothing calls it yet, so the verdict says that the write runs. Everything here is simulated, and runs again as you type.',
  ],
  task: 'Register `protectEnv`, so that the write is blocked.',
  hint: 'At the end of `hooks.ts`, the list `hooks: []` is empty. Put the function’s name in it, without calling it.',
  takeaway:
    'Under the verdict you can follow the three steps of every event: which hooks match, how they run, and how their answers combine. In an Agent SDK program, this `hooks` object goes in `query({ prompt, options: { hooks } })`.',
  setup: { callbacks: 'hooks.ts', files: { 'hooks.ts': HOOKS } },
  checks: [
    {
      name: 'Writing .env is blocked',
      tool: 'Write',
      input: { file_path: '.env', content: 'DEBUG=1' },
      expect: { outcome: 'blocked' },
    },
    {
      name: 'Writing notes.md still works',
      tool: 'Write',
      input: { file_path: 'notes.md', content: 'Hello' },
      expect: { outcome: 'proceeded' },
    },
  ],
  solution: [{ file: 'hooks.ts', find: 'hooks: []', replace: 'hooks: [protectEnv]' }],
};
