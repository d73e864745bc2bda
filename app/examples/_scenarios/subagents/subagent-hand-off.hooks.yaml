# Sends the reviewer subagent back once if its report has no verdict, and saves the report for whoever works next.
version: 1
name: Hand off from a subagent
files:
  .claude/hooks/hand-off.sh: |
    #!/bin/bash
    set -euo pipefail

    input=$(cat)
    report=$(jq -r '.last_assistant_message // ""' <<< "$input")
    sent_back=$(jq -r '.stop_hook_active' <<< "$input")

    # Without the check of stop_hook_active, it could be sent back again
    # and again. The message goes to the subagent, not to its parent.
    if [[ $report != *Verdict:* && $sent_back != true ]]; then
      echo 'End the report with "Verdict: approve" or "Verdict: revise".' >&2
      exit 2
    fi

    printf '%s\n' "$report" > "$CLAUDE_PROJECT_DIR/.claude/hand-off.md"
  .claude/settings.json: |
    {
      "hooks": {
        "SubagentStop": [
          {
            "matcher": "reviewer",
            "hooks": [
              {
                "type": "command",
                "command": "\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/hand-off.sh"
              }
            ]
          }
        ]
      }
    }
  .claude/agents/reviewer.md: |
    ---
    name: reviewer
    description: Reviews a change before it is committed
    ---
    Review the change, and end with a verdict.
cases:
  - name: a report with no verdict goes back
    event: SubagentStop
    input: { agent_type: reviewer, last_assistant_message: Looks fine. }
    expect: { outcome: blocked, model: { includes: [End the report] }, files: { .claude/hand-off.md: false } }
  - name: a whole report is saved
    event: SubagentStop
    input: { agent_type: reviewer, last_assistant_message: "Looks fine. Verdict: approve" }
    expect: { outcome: proceeded, files: { .claude/hand-off.md: { includes: ["Verdict: approve"] } } }
  - name: it goes back only once
    event: SubagentStop
    input: { agent_type: reviewer, last_assistant_message: Looks fine., stop_hook_active: true }
    expect: { outcome: proceeded }
