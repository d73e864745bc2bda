# Appends one line of JSON for every call of an MCP tool, whichever server it belongs to.
version: 1
name: Log MCP calls to a file
files:
  .claude/hooks/log-mcp.sh: |
    #!/bin/bash
    # MCP tools are named mcp__SERVER__TOOL. The matcher needs its ".*":
    # a bare "mcp__github" is compared as a whole name and fits nothing.
    # Inputs can hold private data, so keep the log out of version
    # control.
    jq -c '(.tool_name | split("__")) as $name | {
      session: .session_id,
      server: $name[1],
      tool: ($name[2:] | join("__")),
      input: .tool_input
    }' >> "$CLAUDE_PROJECT_DIR/.claude/mcp-calls.jsonl"
  .claude/settings.json: |
    {
      "hooks": {
        "PreToolUse": [
          {
            "matcher": "^mcp__.*",
            "hooks": [
              {
                "type": "command",
                "command": "\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/log-mcp.sh"
              }
            ]
          }
        ]
      }
    }
cases:
  - name: an MCP call is logged
    tool: mcp__github__create_issue
    input: { title: Login fails }
    expect:
      outcome: proceeded
      files:
        .claude/mcp-calls.jsonl: { includes: ['"server":"github","tool":"create_issue"', Login fails] }
  - name: built-in tools are not
    tool: Bash
    input: { command: ls }
    expect: { hooks: [], files: { .claude/mcp-calls.jsonl: false } }
