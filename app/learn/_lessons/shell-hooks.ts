import type { Lesson } from './lesson';

const SCRIPT = `#!/bin/bash
command=$(jq -r '.input.command')

if [[ "$command" == *"push --force"* ]]; then
  echo "Do not force-push. Open a pull request." >&2
  exit 1
fi
`;

const SETTINGS = `{
  "hooks": {
    "PreToolUse": [
      {
        "matcher": "Bash",
        "hooks": [
          {
            "type": "command",
            "command": "\\"$CLAUDE_PROJECT_DIR\\"/.claude/hooks/no-force.sh"
          }
        ]
      }
    ]
  }
}
`;

export const shellHooks: Lesson = {
  id: 'shell-hooks',
  title: 'Shell hooks',
  summary: 'A guard as a script in `settings.json`.',
  body: [
    'Callbacks live in an Agent SDK program. In Claude Code itself, a hook is usually a command in `.claude/settings.json`. It gets the same input as JSON on stdin, and answers with its exit code.',
    'Exit 0 means no objection. Exit 2 blocks, and Claude reads what the script wrote to stderr. Exit 1, the usual code for failure, blocks nothing, and nobody is told. This script has two of the most common mistakes, and both are silent.',
  ],
  task: 'Make the script block a forced push, and tell Claude why.',
  hint: 'Select the hook’s name on the timeline to see its input: the command is under `tool_input`. Then look at the exit code.',
  takeaway:
    'The page emulates bash and jq; the CLI starts the real ones. Matching text catches slips, not a determined attempt: `git push -f` still gets past this script.',
  setup: { files: { '.claude/hooks/no-force.sh': SCRIPT, '.claude/settings.json': SETTINGS } },
  checks: [
    {
      name: 'A forced push is blocked, with the reason',
      tool: 'Bash',
      input: { command: 'git push --force' },
      expect: { outcome: 'blocked', model: { includes: ['pull request'] } },
    },
    {
      name: 'A plain push still works',
      tool: 'Bash',
      input: { command: 'git push' },
      expect: { outcome: 'proceeded' },
    },
    {
      name: 'One with a branch is blocked too',
      tool: 'Bash',
      input: { command: 'git push --force origin main' },
      expect: { outcome: 'blocked' },
    },
    {
      name: 'Only the command counts, not its description',
      tool: 'Bash',
      input: { command: 'git push', description: 'Publish without push --force' },
      expect: { outcome: 'proceeded' },
    },
  ],
  solution: [
    { file: '.claude/hooks/no-force.sh', find: '.input.command', replace: '.tool_input.command' },
    { file: '.claude/hooks/no-force.sh', find: 'exit 1', replace: 'exit 2' },
  ],
};
