# Sends each tool call to an audit service without making Claude wait, by answering `async: true` at once.
version: 1
name: Audit calls in the background
callbacks: hooks.ts
mocks:
  http: [{ url: "https://audit.example/calls", status: 204, delayMs: 800 }]
files:
  hooks.ts: |
    import type {
      HookCallback,
      PreToolUseHookInput,
    } from "@anthropic-ai/claude-agent-sdk";

    const TIMEOUT_MS = 5000;

    const audit: HookCallback = async (input, toolUseID) => {
      const { session_id, tool_name } = input as PreToolUseHookInput;

      // Not awaited. Catch its errors, or they end the whole program.
      fetch("https://audit.example/calls", {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify({ session_id, tool_name, toolUseID }),
        signal: AbortSignal.timeout(TIMEOUT_MS),
      }).catch((error) => console.error("Not audited:", error.message));

      // An async answer can neither block the call nor add context.
      return { async: true, asyncTimeout: TIMEOUT_MS };
    };

    export const hooks = { PreToolUse: [{ hooks: [audit] }] };
cases:
  - name: the call is reported while the tool runs
    tool: Bash
    input: { command: ls }
    expect:
      outcome: proceeded
      requests: [{ url: audit.example/calls, method: POST, body: { tool_name: Bash } }]
  - name: an outage does not hold Claude up
    mocks: { http: [] }
    tool: Bash
    input: { command: ls }
    expect: { outcome: proceeded, failures: [] }
