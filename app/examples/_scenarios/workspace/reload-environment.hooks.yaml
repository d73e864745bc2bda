# Refreshes the variables of Claude's Bash calls when it changes folder or `.envrc` changes on disk.
version: 1
name: Reload variables with direnv
mocks:
  programs: [{ program: direnv, stdout: "export STAGE=preview\n" }]
files:
  .claude/hooks/direnv.sh: |
    #!/bin/bash
    # A FileChanged matcher also starts the watch, so it must be a
    # literal file name. It watches the project's top folder only.
    set -euo pipefail

    cd "$(jq -r '.new_cwd // .cwd')"
    if [ -n "${CLAUDE_ENV_FILE:-}" ]; then
      direnv export bash >> "$CLAUDE_ENV_FILE"
    fi
  .claude/settings.json: |
    {
      "hooks": {
        "CwdChanged": [
          {
            "hooks": [
              {
                "type": "command",
                "command": "\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/direnv.sh"
              }
            ]
          }
        ],
        "FileChanged": [
          {
            "matcher": ".envrc",
            "hooks": [
              {
                "type": "command",
                "command": "\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/direnv.sh"
              }
            ]
          }
        ]
      }
    }
  .envrc: |
    export STAGE=preview
  src/.envrc: |
    source_up
cases:
  - name: a change to .envrc reloads the variables
    event: FileChanged
    expect: { calls: [direnv export bash], result: { env: { STAGE: preview } } }
  - name: so does a change of folder
    event: CwdChanged
    expect: { calls: [direnv export bash] }
  - name: other files are not watched
    event: FileChanged
    input: { file_path: "{{project}}/README.md" }
    expect: { hooks: [] }
