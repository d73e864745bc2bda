import type { Lesson } from './lesson';

const SCRIPT = `import { readFileSync } from "node:fs";

const input = JSON.parse(readFileSync(0, "utf8"));
const path = input.tool_input.file_path;

if (path.startsWith("/etc")) {
  console.error("System files are off limits.");
  process.exit(2);
}
`;

const SETTINGS = `{
  "hooks": {
    "PreToolUse": [
      {
        "matcher": "Write|Edit",
        "hooks": [
          {
            "type": "command",
            "command": "node \\"$CLAUDE_PROJECT_DIR\\"/.claude/hooks/protect-etc.mjs",
            "onFailure": "block"
          }
        ]
      }
    ]
  }
}
`;

export const testsInCi: Lesson = {
  id: 'tests-in-ci',
  title: 'Test it, and take it home',
  summary: 'Find a guard’s bug with a test, then run the tests in CI.',
  body: [
    'The checks of these lessons are ordinary Hooklab scenarios: a call, and what you expect of it. `hooklab test` runs the same ones in your project, with real processes and without a model.',
    {
      code: `- name: /etc/hosts is protected
  tool: Write
  input:
    file_path: /etc/hosts
    content: Hello
  expect: { outcome: blocked }`,
    },
    'Test both sides of a guard: what it must stop, and what it must leave alone. This one, a Node script, keeps Write and Edit out of `/etc`. It stops everything it should, and two checks still fail.',
  ],
  task: 'Find out what else the guard stops, and mend it.',
  hint: '`"/etcetera/notes.txt".startsWith("/etc")` is true. A path is inside a folder if it is that folder, or starts with the folder and a slash.',
  takeaway:
    'Paths reach a hook with `..` already resolved, which is why the detour through `/tmp` is caught. This guard does not follow symbolic links, takes `/ETC` for another folder, and never sees what Bash writes.',
  setup: { files: { '.claude/hooks/protect-etc.mjs': SCRIPT, '.claude/settings.json': SETTINGS } },
  checks: [
    {
      name: 'A folder with a similar name is left alone',
      tool: 'Write',
      input: { file_path: '/etcetera/notes.txt', content: 'Hello' },
      expect: { outcome: 'proceeded' },
    },
    {
      name: '/etc/hosts is protected',
      tool: 'Write',
      input: { file_path: '/etc/hosts', content: 'Hello' },
      expect: { outcome: 'blocked' },
    },
    {
      name: 'So is a file deeper down, from Edit too',
      tool: 'Edit',
      input: { file_path: '/etc/example/app.conf', old_string: 'off', new_string: 'on' },
      expect: { outcome: 'blocked' },
    },
    {
      name: 'Another folder that starts with /etc is left alone',
      tool: 'Write',
      input: { file_path: '/etc-backup/hosts', content: 'Hello' },
      expect: { outcome: 'proceeded' },
    },
    {
      name: 'A detour through /tmp does not help',
      tool: 'Write',
      input: { file_path: '/tmp/../etc/hosts', content: 'Hello' },
      expect: { outcome: 'blocked' },
    },
    {
      name: 'The project\u2019s own etc/ is left alone',
      tool: 'Write',
      input: { file_path: 'etc/app.conf', content: 'Hello' },
      expect: { outcome: 'proceeded' },
    },
  ],
  demand: 'unseen',
  unseen: [
    {
      name: 'another file',
      tool: 'Write',
      input: { file_path: '/etc/ssh/sshd_config', content: 'Hello' },
      expect: { outcome: 'blocked' },
    },
    {
      name: 'another folder',
      tool: 'Write',
      input: { file_path: '/etcd/data', content: 'Hello' },
      expect: { outcome: 'proceeded' },
    },
  ],
  solution: [
    {
      file: '.claude/hooks/protect-etc.mjs',
      find: 'path.startsWith("/etc")',
      replace: 'path === "/etc" || path.startsWith("/etc/")',
    },
  ],
};
