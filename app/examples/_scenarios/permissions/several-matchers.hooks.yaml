# Three groups on one event: a list of names, a regular expression, and no matcher. Every group that fits runs, and
# the strictest answer wins.
version: 1
name: Several matchers side by side
callbacks: hooks.ts
files:
  hooks.ts: |
    import type {
      HookCallback,
      PreToolUseHookInput,
    } from "@anthropic-ai/claude-agent-sdk";

    const remindOfStyle: HookCallback = async () => ({
      hookSpecificOutput: {
        hookEventName: "PreToolUse",
        additionalContext: "This project indents with two spaces.",
      },
    });

    const confirmDeletes: HookCallback = async () => ({
      hookSpecificOutput: {
        hookEventName: "PreToolUse",
        permissionDecision: "ask",
        permissionDecisionReason: "This deletes something on a server.",
      },
    });

    const logEveryCall: HookCallback = async (input) => {
      console.log("calling", (input as PreToolUseHookInput).tool_name);
      return {};
    };

    export const options = {
      allowedTools: ["mcp__notes"],
      hooks: {
        PreToolUse: [
          // Plain names are compared exactly, with their case.
          { matcher: "Write|Edit", hooks: [remindOfStyle] },
          // Anything else is a regular expression. Write it as a
          // string.
          { matcher: "^mcp__.+__delete", hooks: [confirmDeletes] },
          // No matcher: every tool.
          { hooks: [logEveryCall] },
        ],
      },
    };
cases:
  - name: a delete asks, despite the allow rule
    tool: mcp__notes__delete_note
    input: { id: 7 }
    expect: { asked: true, hooks: [confirmDeletes, logEveryCall] }
  - name: other tools of that server do not
    tool: mcp__notes__list_notes
    expect: { asked: false, hooks: [logEveryCall] }
  - name: a write gets the reminder
    tool: Write
    input: { file_path: app.ts, content: x }
    expect: { hooks: [remindOfStyle, logEveryCall], model: { includes: [two spaces] } }
