# Says what a summary must keep before the conversation is compacted, and saves the summary afterwards.
version: 1
name: Guide and keep compaction summaries
files:
  .claude/hooks/before-compact.sh: |
    #!/bin/bash
    # What a PreCompact script prints joins the request for the summary.
    echo "Keep the list of failing tests and every decision the user made."
  .claude/hooks/after-compact.sh: |
    #!/bin/bash
    jq -r '.compact_summary' > "$CLAUDE_PROJECT_DIR/.claude/last-summary.md"
  .claude/settings.json: |
    {
      "hooks": {
        "PreCompact": [
          {
            "hooks": [
              {
                "type": "command",
                "command": "\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/before-compact.sh"
              }
            ]
          }
        ],
        "PostCompact": [
          {
            "hooks": [
              {
                "type": "command",
                "command": "\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/after-compact.sh"
              }
            ]
          }
        ]
      }
    }
cases:
  - name: the summary is told what to keep
    event: PreCompact
    input: { trigger: auto }
    expect: { outcome: proceeded, model: { includes: [failing tests] } }
  - name: the summary is saved
    event: PostCompact
    input: { trigger: auto, compact_summary: Two tests still fail. }
    expect:
      files: { .claude/last-summary.md: "Two tests still fail.\n" }
