import type { Lesson } from './lesson';

const HOOKS = `import type { HookCallback } from "@anthropic-ai/claude-agent-sdk";

const approveDocs: HookCallback = async (input) => {
  if (input.hook_event_name !== "PermissionRequest") return {};
  const call = input.tool_input as { file_path: string };
  const docs = input.cwd + "/docs/";
  if (!call.file_path.startsWith(docs)) return {};

  return {
    hookSpecificOutput: {
      hookEventName: "PermissionRequest",
      permissionDecision: "allow",
    },
  };
};

export const hooks = {
  PermissionRequest: [{ matcher: "Write", hooks: [approveDocs] }],
};
`;

const SETTINGS = `{
  "permissions": {
    "deny": ["Edit(docs/legal/**)"]
  }
}
`;

export const permissions: Lesson = {
  id: 'permissions',
  title: 'Hooks and permissions',
  summary: 'Answer the permission prompt, and see what rules still decide.',
  body: [
    'After `PreToolUse` come the permission rules and the mode. A deny rule wins over any hook, and an ask rule still asks after a `PreToolUse` hook’s `allow`. Select the links of the chain under the verdict to follow a call through.',
    '`PermissionRequest` fires only when the user is about to be asked, and a hook can answer for them. It has its own vocabulary: `decision: { behavior: "allow" }`. This hook borrows the words of `PreToolUse`, so the user is asked anyway.',
  ],
  task: 'Approve writes under `docs/` without a question.',
  hint: 'Replace the `permissionDecision` line with `decision: { behavior: "allow" }`.',
  takeaway:
    '`docs/legal/` stays closed, because its deny rule stops the call before your hook is asked. Among several `PermissionRequest` hooks the first decision wins, even an allow over a deny, so keep guards on `PreToolUse`.',
  setup: { callbacks: 'hooks.ts', files: { 'hooks.ts': HOOKS, '.claude/settings.json': SETTINGS } },
  checks: [
    {
      name: 'docs/guide.md needs no question',
      tool: 'Write',
      input: { file_path: 'docs/guide.md', content: 'Hello' },
      expect: { outcome: 'proceeded', asked: false },
    },
    {
      name: 'Source files still do',
      tool: 'Write',
      input: { file_path: 'src/index.ts', content: 'Hello' },
      expect: { asked: true },
    },
    {
      name: 'docs/legal/ stays closed',
      tool: 'Write',
      input: { file_path: 'docs/legal/terms.md', content: 'Hello' },
      expect: { outcome: 'blocked' },
    },
    {
      name: 'A folder with a similar name still needs one',
      tool: 'Write',
      input: { file_path: 'docs-private/pay.md', content: 'Hello' },
      expect: { asked: true },
    },
  ],
  demand: 'unseen',
  unseen: [
    {
      name: 'deeper down',
      tool: 'Write',
      input: { file_path: 'docs/api/logo.svg', content: 'Hello' },
      expect: { outcome: 'proceeded', asked: false },
    },
    {
      name: 'another docs',
      tool: 'Write',
      input: { file_path: 'vendor/docs/a.md', content: 'Hello' },
      expect: { outcome: 'proceeded', asked: true },
    },
  ],
  solution: [{ file: 'hooks.ts', find: 'permissionDecision: "allow"', replace: 'decision: { behavior: "allow" }' }],
};
