# One script notes which instructions were loaded, which folders were added, each interruption, and how the session
# ended.
version: 1
name: Keep a session journal
files:
  .claude/hooks/journal.sh: |
    #!/bin/bash
    # None of these events can be blocked: they are for watching.
    # Keep it quick, since a SessionEnd script gets about 1.5 seconds.
    jq -r '.hook_event_name + ": " + (.file_path // .directory // .reason)' \
      >> "$CLAUDE_PROJECT_DIR/.claude/journal.log"
  .claude/settings.json: |
    {
      "hooks": {
        "InstructionsLoaded": [
          {
            "hooks": [
              {
                "type": "command",
                "command": "\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/journal.sh"
              }
            ]
          }
        ],
        "DirectoryAdded": [
          {
            "hooks": [
              {
                "type": "command",
                "command": "\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/journal.sh"
              }
            ]
          }
        ],
        "Interrupt": [
          {
            "hooks": [
              {
                "type": "command",
                "command": "\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/journal.sh"
              }
            ]
          }
        ],
        "SessionEnd": [
          {
            "hooks": [
              {
                "type": "command",
                "command": "\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/journal.sh"
              }
            ]
          }
        ]
      }
    }
cases:
  - name: each event adds a line
    steps:
      - event: InstructionsLoaded
      - event: DirectoryAdded
      - event: Interrupt
      - event: SessionEnd
        expect:
          files:
            .claude/journal.log: |
              InstructionsLoaded: {{project}}/CLAUDE.md
              DirectoryAdded: {{project}}/vendor
              Interrupt: stop
              SessionEnd: other
