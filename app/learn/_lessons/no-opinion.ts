import type { Lesson } from './lesson';

const HOOKS = `import type { HookCallback } from "@anthropic-ai/claude-agent-sdk";

const noSudo: HookCallback = async (input) => {
  if (input.hook_event_name !== "PreToolUse") return {};
  const call = input.tool_input as { command: string };
  const risky = call.command.includes("sudo");

  return {
    hookSpecificOutput: {
      hookEventName: "PreToolUse",
      permissionDecision: risky ? "deny" : "allow",
      permissionDecisionReason: "Checked for sudo.",
    },
  };
};

export const hooks = {
  PreToolUse: [{ matcher: "Bash", hooks: [noSudo] }],
};
`;

export const noOpinion: Lesson = {
  id: 'no-opinion',
  title: 'No opinion is not “allow”',
  summary: 'Why a guard should answer `{}` when it has no objection.',
  body: [
    'Claude Code normally asks the user before a command that changes something. A hook that returns `{}` has no opinion, and leaves that as it is. A hook that returns `allow` answers in the user’s place, so the question is never asked.',
    'This guard denies `sudo` and allows the rest. It looks careful, and it has switched off the permission prompt for every other command, `rm -rf` included.',
  ],
  task: 'Keep `sudo` blocked, and have the user asked about other risky commands again.',
  hint: 'Return `{}` early when the command does not contain `sudo`.',
  takeaway:
    'The chain under the verdict now passes through the user. Keep `allow` for calls that you have positively recognised as safe.',
  setup: { callbacks: 'hooks.ts', files: { 'hooks.ts': HOOKS } },
  checks: [
    {
      name: 'The user is asked about rm -rf',
      tool: 'Bash',
      input: { command: 'rm -rf build' },
      expect: { outcome: 'proceeded', asked: true },
    },
    {
      name: 'sudo is blocked',
      tool: 'Bash',
      input: { command: 'sudo true' },
      expect: { outcome: 'blocked', asked: false },
    },
    {
      name: 'The user is asked about a command that nobody thought of',
      tool: 'Bash',
      input: { command: 'kubectl delete pods --all' },
      expect: { outcome: 'proceeded', asked: true },
    },
    {
      name: 'ls needs no question',
      tool: 'Bash',
      input: { command: 'ls' },
      expect: { outcome: 'proceeded', asked: false },
    },
  ],
  demand: 'unseen',
  unseen: [
    {
      name: 'another command',
      tool: 'Bash',
      input: { command: 'npm publish' },
      expect: { outcome: 'proceeded', asked: true },
    },
    {
      name: 'a later sudo',
      tool: 'Bash',
      input: { command: 'cd /opt && sudo make install' },
      expect: { outcome: 'blocked', asked: false },
    },
  ],
  solution: [
    {
      file: 'hooks.ts',
      find: '  const risky = call.command.includes("sudo");',
      replace: '  if (!call.command.includes("sudo")) return {};',
    },
    { file: 'hooks.ts', find: 'risky ? "deny" : "allow"', replace: '"deny"' },
    { file: 'hooks.ts', find: 'Checked for sudo.', replace: 'Work without sudo.' },
  ],
};
