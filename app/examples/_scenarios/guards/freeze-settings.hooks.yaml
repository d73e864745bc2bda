# Keeps changes to the project's settings files from taking effect in a running session, and logs each attempt.
#
# Cannot stop: the write itself. The file changes on disk, and the next session reads it.
version: 1
name: Freeze settings during a session
files:
  .claude/hooks/freeze-settings.sh: |
    #!/bin/bash
    # Cannot stop: the write itself. The file changes on disk, and the
    # next session reads it.

    # The runtime tells nobody about this block, so keep a record.
    jq -r '"refused: " + .file_path' >> "$CLAUDE_PROJECT_DIR/.claude/changes.log"
    exit 2
  .claude/settings.json: |
    {
      "hooks": {
        "ConfigChange": [
          {
            "matcher": "project_settings|local_settings",
            "hooks": [
              {
                "type": "command",
                "command": "\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/freeze-settings.sh"
              }
            ]
          }
        ]
      }
    }
cases:
  - name: a change to the project's settings does not apply
    event: ConfigChange
    input: { source: project_settings }
    expect:
      outcome: blocked
      files: { .claude/changes.log: { includes: [settings.json] } }
  - name: the user's own settings still apply
    event: ConfigChange
    input: { source: user_settings, file_path: "{{home}}/.claude/settings.json" }
    expect: { outcome: proceeded, hooks: [] }
