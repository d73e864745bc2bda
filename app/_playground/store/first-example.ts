import type { Snapshot } from '@/lib/share/types';

const HOOKS = `import type { HookCallback } from "@anthropic-ai/claude-agent-sdk";
import { basename } from "node:path";

// Change anything: it runs again by itself.
const protectEnv: HookCallback = async (input) => {
  if (input.hook_event_name !== "PreToolUse") return {};
  const write = input.tool_input as { file_path: string };
  const name = basename(write.file_path);
  if (!/^\\.env($|\\.)/i.test(name)) return {};
  return {
    hookSpecificOutput: {
      hookEventName: "PreToolUse",
      permissionDecision: "deny",
      permissionDecisionReason: ".env files hold secrets.",
    },
  };
};

const auditLog: HookCallback = async (input) => {
  await new Promise((done) => setTimeout(done, 120));
  console.log("audited", input.hook_event_name);
  return {};
};

export const hooks = {
  PreToolUse: [
    { matcher: "Write|Edit", hooks: [protectEnv] },
    { hooks: [auditLog] },
  ],
};
`;

const WRITE_ENV = { tool: 'Write', input: { file_path: '.env', content: 'API_KEY=secret' } };

/** What a first visit shows. */
export const FIRST_EXAMPLE: Snapshot = {
  scenario: {
    version: 1,
    name: 'Protect .env',
    files: { 'hooks.ts': HOOKS },
    callbacks: 'hooks.ts',
    cases: [
      { name: 'writing .env is blocked', ...WRITE_ENV, expect: { outcome: 'blocked' } },
      {
        name: 'other files can be written',
        tool: 'Write',
        input: { file_path: 'README.md', content: '# Notes' },
        expect: { outcome: 'proceeded' },
      },
    ],
  },
  step: WRITE_ENV,
};
