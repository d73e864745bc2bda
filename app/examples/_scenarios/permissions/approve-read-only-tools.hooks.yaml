# Skips the permission question for tools that only look, and leaves every other call to the usual rules.
#
# Cannot stop: a read of any file that no deny rule covers, inside the project or outside it. List your secrets in
# `disallowedTools`.
version: 1
name: Approve read-only tools
callbacks: hooks.ts
files:
  hooks.ts: |
    import type { HookCallback } from "@anthropic-ai/claude-agent-sdk";

    // Cannot stop: a read of any file that no deny rule covers, inside
    // the project or outside it. List your secrets in disallowedTools.
    // Exact names: a pattern such as get_.* would also fit
    // get_and_delete.
    const READ_ONLY = [
      "Read",
      "Glob",
      "Grep",
      "mcp__github__get_issue",
      "mcp__github__list_issues",
    ];

    const approveReadOnly: HookCallback = async (input) => {
      if (input.hook_event_name !== "PreToolUse") return {};
      // {} is "no opinion". Returning allow here would approve
      // everything.
      if (!READ_ONLY.includes(input.tool_name)) return {};
      return {
        hookSpecificOutput: {
          hookEventName: "PreToolUse",
          permissionDecision: "allow",
          permissionDecisionReason: "This tool only reads.",
        },
      };
    };

    export const options = {
      // A deny rule outranks a hook's allow.
      disallowedTools: ["Read(~/.ssh/**)", "Read(~/.aws/**)"],
      hooks: { PreToolUse: [{ hooks: [approveReadOnly] }] },
    };
  ~/notes.md: |
    # Notes
cases:
  - name: a listed MCP tool runs with no question
    tool: mcp__github__get_issue
    input: { number: 12 }
    expect: { outcome: proceeded, asked: false }
  - name: so does a read outside the project
    tool: Read
    input: { file_path: "{{home}}/notes.md" }
    expect: { outcome: proceeded, asked: false }
  - name: other tools still ask
    tool: mcp__github__close_issue
    input: { number: 12 }
    expect: { asked: true }
  - name: deny rules still hold
    tool: Read
    input: { file_path: "{{home}}/.ssh/id_ed25519" }
    expect: { outcome: blocked }
