# An `http` hook sends each Bash call to a server that decides, and blocks the call when the server is slow or down.
version: 1
name: Ask a policy server
env: { POLICY_TOKEN: example-token }
mocks:
  http:
    - url: https://policy.example/check
      delayMs: 80
      body:
        hookSpecificOutput:
          hookEventName: PreToolUse
          permissionDecision: deny
          permissionDecisionReason: This needs a change ticket.
files:
  .claude/settings.json: |
    {
      "hooks": {
        "PreToolUse": [
          {
            "matcher": "Bash",
            "hooks": [
              {
                "type": "http",
                "url": "https://policy.example/check",
                "headers": {
                  "Authorization": "Bearer $POLICY_TOKEN"
                },
                "allowedEnvVars": [
                  "POLICY_TOKEN"
                ],
                "timeout": 5,
                "onFailure": "block"
              }
            ]
          }
        ]
      }
    }
cases:
  - name: the server's refusal reaches Claude
    tool: Bash
    input: { command: terraform apply }
    expect:
      outcome: blocked
      model: { includes: [needs a change ticket] }
      requests:
        - url: policy.example/check
          headers: { authorization: Bearer example-token }
          body: { tool_input: { command: terraform apply } }
  - name: an empty answer leaves the call to the usual rules
    mocks: { http: [{ url: "https://policy.example/check", body: {} }] }
    tool: Bash
    input: { command: terraform plan }
    expect: { outcome: proceeded }
  - name: a slow server blocks the call
    mocks: { http: [{ url: "https://policy.example/check", delayMs: 60000 }] }
    tool: Bash
    input: { command: terraform plan }
    expect: { outcome: blocked, failures: [policy.example] }
