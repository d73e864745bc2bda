import type { Lesson } from './lesson';

const HOOKS = `import { basename, join } from "node:path";
import type { HookCallback } from "@anthropic-ai/claude-agent-sdk";

const toDrafts: HookCallback = async (input) => {
  if (input.hook_event_name !== "PreToolUse") return {};
  const call = input.tool_input as { file_path: string };
  if (!call.file_path.endsWith(".md")) return {};

  const name = basename(call.file_path);
  const draft = join(input.cwd, "drafts", name);
  return {
    hookSpecificOutput: {
      hookEventName: "PreToolUse",
      updatedInput: { file_path: draft },
    },
  };
};

export const hooks = {
  PreToolUse: [{ matcher: "Write", hooks: [toDrafts] }],
};
`;

export const rewritingInput: Lesson = {
  id: 'rewriting-input',
  title: 'Rewriting input',
  summary: 'Change a call instead of refusing it.',
  body: [
    'A hook can change what a tool is given by returning `updatedInput`. It needs no decision beside it, and permission rules then judge the new input. Changing `input` in place does nothing: the hook only has a copy.',
    '`updatedInput` replaces the whole input; it is not merged. This hook sends Markdown files to `drafts/`, but returns only the new path. A Write without `content` is invalid, so the call is blocked.',
  ],
  task: 'Make the redirected write go through with its content.',
  hint: 'Spread the old input first: `{ ...call, file_path: draft }`.',
  takeaway:
    '“How the answers combine” shows the rewrite as a diff. Note the path that the hook received: it is always absolute, however Claude wrote it.',
  setup: { callbacks: 'hooks.ts', files: { 'hooks.ts': HOOKS } },
  checks: [
    {
      name: 'plan.md lands in drafts/, whole',
      tool: 'Write',
      input: { file_path: 'plan.md', content: '# Plan' },
      expect: { outcome: 'proceeded', toolInput: { file_path: 'drafts/plan.md', content: '# Plan' } },
    },
    {
      name: 'So does any other Markdown file',
      tool: 'Write',
      input: { file_path: 'docs/ideas.md', content: '# Ideas' },
      expect: { outcome: 'proceeded', toolInput: { file_path: 'drafts/ideas.md', content: '# Ideas' } },
    },
    {
      name: 'Other files stay where they are',
      tool: 'Write',
      input: { file_path: 'notes.txt', content: 'Hello' },
      expect: { outcome: 'proceeded', toolInput: { file_path: 'notes.txt' } },
    },
    {
      name: 'The user is still asked',
      tool: 'Write',
      input: { file_path: 'todo.md', content: 'Hello' },
      expect: { outcome: 'proceeded', asked: true },
    },
  ],
  solution: [{ file: 'hooks.ts', find: '{ file_path: draft }', replace: '{ ...call, file_path: draft }' }],
};
