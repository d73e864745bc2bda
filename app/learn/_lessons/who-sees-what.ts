import type { Lesson } from './lesson';

const HOOKS = `import type { HookCallback } from "@anthropic-ai/claude-agent-sdk";

const rule = "Do not change any dependency this week.";

const releaseFreeze: HookCallback = async () => ({
  systemMessage: rule,
});

export const hooks = {
  UserPromptSubmit: [{ hooks: [releaseFreeze] }],
};
`;

export const whoSeesWhat: Lesson = {
  id: 'who-sees-what',
  title: 'Who sees which text',
  summary: 'Talk to Claude, to the user, or to both.',
  body: [
    'A hook has two audiences. `systemMessage`, at the top level of the answer, is a notice for the user. `additionalContext`, inside `hookSpecificOutput`, is for Claude. On this event, neither sees the other’s text.',
    '`UserPromptSubmit` fires when the user sends a prompt, before Claude reads it. This hook means to tell Claude about a release freeze, but only the user ever hears of it. Compare the two cards at the bottom of the trace.',
  ],
  task: 'Give Claude the instruction, and show the user only “Release freeze is on”.',
  hint: 'Return both keys. The one for Claude is `hookSpecificOutput: { hookEventName: "UserPromptSubmit", additionalContext: rule }`.',
  takeaway: 'Where text goes differs by event, and many events drop it altogether. The event reference lists each one.',
  setup: { callbacks: 'hooks.ts', files: { 'hooks.ts': HOOKS } },
  checks: [
    {
      name: 'Claude gets the instruction',
      event: 'UserPromptSubmit',
      input: { prompt: 'Upgrade React' },
      expect: { outcome: 'proceeded', model: { includes: ['Do not change any dependency'] } },
    },
    {
      name: 'The user gets only the short notice',
      event: 'UserPromptSubmit',
      input: { prompt: 'Upgrade React' },
      expect: { user: { includes: ['Release freeze is on'], excludes: ['dependency'] } },
    },
  ],
  solution: [
    {
      file: 'hooks.ts',
      find: `  systemMessage: rule,
`,
      replace: `  systemMessage: "Release freeze is on",
  hookSpecificOutput: {
    hookEventName: "UserPromptSubmit",
    additionalContext: rule,
  },
`,
    },
  ],
};
