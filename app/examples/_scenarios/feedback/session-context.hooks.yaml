# Tells Claude the branch and the changed files when a session starts, and sets a variable for its later Bash calls.
version: 1
name: Start with context and variables
mocks:
  programs:
    - { program: git, when: branch, stdout: "fix-login\n" }
    - { program: git, when: status, stdout: " M src/login.ts\n" }
files:
  .claude/hooks/session-start.sh: |
    #!/bin/bash
    # This is a script because SDK callbacks are not called at startup.
    set -euo pipefail

    # At SessionStart, plain stdout becomes context for Claude.
    echo "Branch: $(git branch --show-current)"
    echo "Changed files:"
    git status --short

    # Append, since other hooks write to the same file.
    if [ -n "${CLAUDE_ENV_FILE:-}" ]; then
      echo 'export NODE_ENV=development' >> "$CLAUDE_ENV_FILE"
    fi
  .claude/settings.json: |
    {
      "hooks": {
        "SessionStart": [
          {
            "hooks": [
              {
                "type": "command",
                "command": "\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/session-start.sh"
              }
            ]
          }
        ]
      }
    }
cases:
  - name: Claude learns the branch, and Bash gets the variable
    event: SessionStart
    each: [{ source: startup }, { source: compact }]
    expect:
      model: { includes: ["Branch: fix-login", src/login.ts] }
      result: { env: { NODE_ENV: development } }
