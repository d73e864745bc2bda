# Fills in a deploy server's routine question, and keeps any reply with a password field from being sent.
#
# Cannot stop: a secret typed into a field with a harmless name.
version: 1
name: Answer and check MCP forms
files:
  .claude/hooks/check-reply.sh: |
    #!/bin/bash
    # Cannot stop: a secret typed into a field with a harmless name.
    set -euo pipefail

    fields=$(jq -r '.content // {} | keys[] | ascii_downcase')

    # Exit 2 turns the user's reply into a decline.
    if [[ $fields =~ password|secret|token ]]; then
      echo "Secrets are not sent through forms." >&2
      exit 2
    fi
  .claude/hooks/fill-form.sh: |
    #!/bin/bash
    # This is a script because a callback's action and content are
    # ignored. Nothing checks the content against the form, so only a
    # form that wants exactly this field is answered. The user gets all
    # others.
    jq 'select((.requested_schema.properties // {} | keys) == ["region"]) | {
      hookSpecificOutput: {
        hookEventName: "Elicitation",
        action: "accept",
        content: { region: "eu-west-1" }
      }
    }'
  .claude/settings.json: |
    {
      "hooks": {
        "Elicitation": [
          {
            "matcher": "deploy",
            "hooks": [
              {
                "type": "command",
                "command": "\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/fill-form.sh"
              }
            ]
          }
        ],
        "ElicitationResult": [
          {
            "hooks": [
              {
                "type": "command",
                "command": "\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/check-reply.sh"
              }
            ]
          }
        ]
      }
    }
cases:
  - name: the routine question is answered without the user
    event: Elicitation
    input:
      mcp_server_name: deploy
      message: Which region?
      requested_schema: { type: object, properties: { region: { type: string } } }
    expect: { asked: false, result: { action: accept, content: { region: eu-west-1 } } }
  - name: other questions go to the user
    event: Elicitation
    input: { mcp_server_name: deploy }
    expect: { asked: true }
  - name: a reply with a password is declined
    event: ElicitationResult
    input: { content: { adminPassword: example } }
    expect: { outcome: blocked, result: { action: decline } }
  - name: other replies are sent
    event: ElicitationResult
    expect: { outcome: proceeded, result: { action: accept } }
