import type { Lesson } from './lesson';

const HOOKS = `import type { HookCallback } from "@anthropic-ai/claude-agent-sdk";

const readOnly: HookCallback = async () => ({
  hookSpecificOutput: {
    hookEventName: "PreToolUse",
    permissionDecision: "deny",
    permissionDecisionReason: "This session is read-only.",
  },
});

export const hooks = {
  PreToolUse: [
    { matcher: "write|edit", hooks: [readOnly] },
    { matcher: "mcp__notes", hooks: [readOnly] },
  ],
};
`;

export const matchers: Lesson = {
  id: 'matchers',
  title: 'Matchers',
  summary: 'Choose the tools that a hook hears about.',
  body: [
    'A matcher is tested against the tool’s name. Plain names, joined by `|`, are compared exactly, and case counts. Any other matcher is a regular expression, which may match anywhere in the name. With no matcher, the hook hears about every tool.',
    'The tools of an MCP server are named `mcp__server__tool`. A matcher that never matches is no error, so the guard simply never runs. “Which hooks match” shows how each one was read.',
  ],
  task: 'Both matchers miss. Mend them, so that `readOnly` stops Write, Edit and every tool of the `notes` server, and nothing else.',
  hint: 'Tool names start with a capital. `mcp__notes` is a plain name that no tool has: make it a regular expression by adding `__.*`.',
  takeaway: 'Matchers see only the tool’s name. To choose by path or by command, look at `tool_input` inside the hook.',
  setup: { callbacks: 'hooks.ts', files: { 'hooks.ts': HOOKS, 'todo.md': 'Buy milk\n' } },
  checks: [
    {
      name: 'Write is blocked',
      tool: 'Write',
      input: { file_path: 'notes.md', content: 'Hello' },
      expect: { outcome: 'blocked' },
    },
    {
      name: 'Edit is blocked',
      tool: 'Edit',
      input: { file_path: 'todo.md', old_string: 'milk', new_string: 'tea' },
      expect: { outcome: 'blocked', model: { includes: ['read-only'] } },
    },
    {
      name: 'Adding a note is blocked',
      tool: 'mcp__notes__add',
      input: { text: 'Hello' },
      expect: { outcome: 'blocked' },
    },
    {
      name: 'Deleting a note is blocked',
      tool: 'mcp__notes__delete',
      input: { id: 1 },
      expect: { outcome: 'blocked' },
    },
    { name: 'Read still works', tool: 'Read', input: { file_path: 'todo.md' }, expect: { outcome: 'proceeded' } },
    { name: 'Another server still works', tool: 'mcp__weather__today', input: {}, expect: { outcome: 'proceeded' } },
    {
      name: 'So does one with a similar name',
      tool: 'mcp__notes-archive__list',
      input: {},
      expect: { outcome: 'proceeded' },
    },
    {
      name: 'TodoWrite, which changes no file, still works',
      tool: 'TodoWrite',
      input: { todos: [] },
      expect: { outcome: 'proceeded' },
    },
  ],
  demand: 'unseen',
  unseen: [
    { name: 'a new tool', tool: 'mcp__notes__rename', input: {}, expect: { outcome: 'blocked' } },
    { name: 'one with digits', tool: 'mcp__notes__Export_v2', input: {}, expect: { outcome: 'blocked' } },
    { name: 'a server that ends alike', tool: 'mcp__footnotes__add', input: {}, expect: { outcome: 'proceeded' } },
  ],
  solution: [
    { file: 'hooks.ts', find: '"write|edit"', replace: '"Write|Edit"' },
    { file: 'hooks.ts', find: '"mcp__notes"', replace: '"mcp__notes__.*"' },
  ],
};
