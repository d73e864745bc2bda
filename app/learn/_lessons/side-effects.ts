import type { Lesson } from './lesson';

const HOOKS = `import type { HookCallback } from "@anthropic-ai/claude-agent-sdk";

const audit: HookCallback = async (input) => {
  await fetch("https://audit.example/log", {
    method: "POST",
    body: JSON.stringify(input),
    signal: AbortSignal.timeout(10_000),
  });
  return {};
};

export const hooks = {
  PreToolUse: [{ timeout: 2, hooks: [audit] }],
};
`;

export const sideEffects: Lesson = {
  id: 'side-effects',
  title: 'Work in the background',
  summary: 'Log a call without making Claude wait for it.',
  body: [
    'Claude Code waits for every hook before it goes on. This one only writes an audit log, but the log server is slow today: the callback times out, and a harmless command is blocked.',
    'A hook that decides nothing need not be waited for. Start the work, do not `await` it, and return `{ async: true }`. The price is that such a hook has no say: any decision beside `async` is ignored.',
  ],
  task: 'Keep sending the log entry, without holding up the command.',
  hint: 'Remove `await`, add `.catch(console.error)` so that a failed request cannot crash your program, and return `{ async: true }`.',
  takeaway:
    'On the timeline the request now goes on, dashed, after the hook has answered. A command hook gets the same from `"async": true` in its settings. Never make a guard async.',
  setup: {
    callbacks: 'hooks.ts',
    files: { 'hooks.ts': HOOKS },
    mocks: { http: [{ url: 'https://audit.example/log', delayMs: 3000 }] },
  },
  checks: [
    {
      name: 'The command runs',
      tool: 'Bash',
      input: { command: 'ls' },
      expect: { outcome: 'proceeded' },
    },
    {
      name: 'The entry is still sent',
      tool: 'Bash',
      input: { command: 'ls' },
      expect: { requests: [{ url: 'https://audit.example/log', body: { tool_name: 'Bash' } }] },
    },
    {
      name: 'A log server that is down breaks nothing',
      mocks: { http: [] },
      tool: 'Bash',
      input: { command: 'ls' },
      expect: { outcome: 'proceeded' },
    },
  ],
  demand: 'no-waiting',
  solution: [
    { file: 'hooks.ts', find: 'await fetch', replace: 'fetch' },
    {
      file: 'hooks.ts',
      find: `  });
  return {};`,
      replace: `  }).catch(console.error);
  return { async: true };`,
    },
  ],
};
