# Prepares a fresh checkout when Claude Code is started with `--init`, and tidies up with `--maintenance`.
version: 1
name: Install packages at Setup
mocks:
  programs: [{ program: npm }]
files:
  .claude/hooks/setup.sh: |
    #!/bin/bash
    # Setup never calls SDK callbacks, and what a script prints here
    # does not reach Claude. Use SessionStart for context.
    set -euo pipefail
    cd "$CLAUDE_PROJECT_DIR"

    case $(jq -r '.trigger') in
      init) npm ci >&2 ;;
      maintenance) npm prune >&2 ;;
    esac
  .claude/settings.json: |
    {
      "hooks": {
        "Setup": [
          {
            "hooks": [
              {
                "type": "command",
                "command": "\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/setup.sh",
                "timeout": 300
              }
            ]
          }
        ]
      }
    }
cases:
  - name: init installs the packages
    event: Setup
    input: { trigger: init }
    expect: { calls: [npm ci], failures: [] }
  - name: maintenance prunes them
    event: Setup
    input: { trigger: maintenance }
    expect: { calls: [npm prune] }
