import type { Lesson } from './lesson';

const POLICY = 'https://policy.example/check';

const SETTINGS = `{
  "hooks": {
    "PreToolUse": [
      {
        "matcher": "Bash",
        "hooks": [
          {
            "type": "http",
            "url": "${POLICY}",
            "timeout": 5
          }
        ]
      }
    ]
  }
}
`;

const HOOKS = `import type {
  HookCallback,
  HookJSONOutput,
} from "@anthropic-ai/claude-agent-sdk";

const askPolicy: HookCallback = async (input, _id, { signal }) => {
  const reply = await fetch("${POLICY}", {
    method: "POST",
    body: JSON.stringify(input),
    signal,
  });
  return (await reply.json()) as HookJSONOutput;
};

export const hooks = {
  PreToolUse: [
    { matcher: "Write", timeout: 5, hooks: [askPolicy] },
  ],
};
`;

export const timeouts: Lesson = {
  id: 'timeouts',
  title: 'When a guard fails',
  summary: 'Timeouts and crashes: which fail open, and which closed.',
  body: [
    'A guard fails closed if its failure blocks the call, and open if the call goes ahead. On `PreToolUse`, a callback that outlasts its `timeout` (in seconds) fails closed, but one that throws fails open. A command or HTTP hook from a settings file fails open both ways.',
    'Two guards here ask a policy service: an HTTP hook for Bash, and a callback for Write. The service takes eight seconds and they wait five. Time is simulated, so you need not wait with them. The setting `onFailure` with the value `"block"` closes both gaps.',
  ],
  task: 'Block both tools whenever the service is slow or down.',
  hint: 'In `settings.json`, add `"onFailure": "block"` beside `"timeout"`. In `hooks.ts`, add `onFailure: "block"` beside the matcher.',
  takeaway:
    'Try the “What if” buttons under the timeline on any guard you write. `hooklab test --faults` does the same from the command line.',
  setup: {
    callbacks: 'hooks.ts',
    files: { '.claude/settings.json': SETTINGS, 'hooks.ts': HOOKS },
    mocks: { http: [{ url: POLICY, body: {}, delayMs: 8000 }] },
  },
  checks: [
    {
      name: 'Bash is blocked when the service is slow',
      tool: 'Bash',
      input: { command: 'touch release' },
      expect: { outcome: 'blocked' },
    },
    {
      name: 'Write is blocked when the service is slow',
      tool: 'Write',
      input: { file_path: 'notes.md', content: 'Hello' },
      expect: { outcome: 'blocked' },
    },
    {
      name: 'Bash is blocked when the service is down',
      mocks: { http: [{ url: POLICY, status: 503, body: 'Unavailable' }] },
      tool: 'Bash',
      input: { command: 'touch release' },
      expect: { outcome: 'blocked' },
    },
    {
      name: 'Write is blocked when the service is down',
      mocks: { http: [{ url: POLICY, status: 503, body: 'Unavailable' }] },
      tool: 'Write',
      input: { file_path: 'notes.md', content: 'Hello' },
      expect: { outcome: 'blocked' },
    },
    {
      name: 'Bash works when the service answers',
      mocks: { http: [{ url: POLICY, body: {}, delayMs: 2000 }] },
      tool: 'Bash',
      input: { command: 'touch release' },
      expect: { outcome: 'proceeded' },
    },
    {
      name: 'Write works when the service answers',
      mocks: { http: [{ url: POLICY, body: {}, delayMs: 2000 }] },
      tool: 'Write',
      input: { file_path: 'notes.md', content: 'Hello' },
      expect: { outcome: 'proceeded' },
    },
  ],
  hooksFail: true,
  solution: [
    {
      file: '.claude/settings.json',
      find: '"timeout": 5',
      replace: `"timeout": 5,
            "onFailure": "block"`,
    },
    { file: 'hooks.ts', find: 'timeout: 5,', replace: 'timeout: 5, onFailure: "block",' },
  ],
};
