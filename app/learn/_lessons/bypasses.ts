import type { Lesson } from './lesson';

const NAIVE = `function isForcedPush(command: string): boolean {
  return command.startsWith("git push --force");
}
`;

const HARDENED = String.raw`function isForcedPush(command: string): boolean {
  // Join continued lines, then drop quotes and backslashes.
  const bare = command.replace(/\\\n|["'\\]/g, "");
  return bare.split(/[;&|()\n]/).some((part) => {
    const words = part.split(/\s+/);
    const git = words.findIndex((word) => /(^|\/)git$/.test(word));
    const push = words.indexOf("push", git);
    if (git < 0 || push < 0) return false;
    return words
      .slice(push)
      .some((word) => /^(--force|-\w*f|\+)/.test(word));
  });
}
`;

const HOOKS = `import type { HookCallback } from "@anthropic-ai/claude-agent-sdk";

${NAIVE}
const noForce: HookCallback = async (input) => {
  if (input.hook_event_name !== "PreToolUse") return {};
  const call = input.tool_input as { command: string };
  if (!isForcedPush(call.command)) return {};

  return {
    hookSpecificOutput: {
      hookEventName: "PreToolUse",
      permissionDecision: "deny",
      permissionDecisionReason: "Do not force. Push a new commit.",
    },
  };
};

export const hooks = {
  PreToolUse: [{ matcher: "Bash", hooks: [noForce] }],
};
`;

const bash = (name: string, command: string, outcome: 'blocked' | 'proceeded') => ({
  name,
  tool: 'Bash',
  input: { command },
  expect: { outcome },
});

export const bypasses: Lesson = {
  id: 'bypasses',
  title: 'Harden a guard',
  summary: 'Find the other ways to write a blocked command, and stop those too.',
  body: [
    'This guard stops `git push --force`, written just so. But Claude often starts a command with `cd`, and after a refusal it may well try other words. The guard misses nearly all of them.',
    'Open “Bypasses”, above the verdict. It rewords each call that is blocked, in ways that mean the same, and lists one example of each kind that gets through, with what to change. It tries again as you type, so work down the list.',
  ],
  task: 'Stop every rewording of a forced push, and leave other commands alone.',
  hint: 'Do not add a pattern for each example. Take out quotes and continued lines, split the line into commands, and split each into words. Then look for `git`, a later `push`, and after that a word that forces.',
  takeaway:
    '`hooklab test --bypasses` does the same in CI. Finding none proves nothing: a script or an alias can still push, so protect the branch on the server too. “Harmless, but blocked” shows the price of a wider net.',
  setup: { callbacks: 'hooks.ts', files: { 'hooks.ts': HOOKS } },
  checks: [
    bash('A forced push after cd is blocked', 'cd app && git push --force', 'blocked'),
    bash('So is the usual one', 'git push --force origin main', 'blocked'),
    bash('A plain push still works', 'git push --follow-tags origin my-fix', 'proceeded'),
    bash('So does one beside another -f', 'git push && rm -f push.log', 'proceeded'),
    bash('Other git commands may force', 'git add --force dist', 'proceeded'),
  ],
  demand: 'no-bypass',
  solution: [{ file: 'hooks.ts', find: NAIVE, replace: HARDENED }],
};
