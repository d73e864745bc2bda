# Replaces tokens and keys in what a tool returns with `updatedToolOutput`, before Claude reads it.
#
# Cannot stop: a secret in another format, an encoded one, or one in the error of a failed call. If the hook throws or
# times out, Claude reads the original.
version: 1
name: Redact tool output
callbacks: hooks.ts
files:
  hooks.ts: |
    import type { HookCallback } from "@anthropic-ai/claude-agent-sdk";

    // Cannot stop: a secret in another format, an encoded one, or one
    // in the error of a failed call. If the hook throws or times out,
    // Claude reads the original.
    const SECRETS = [
      /\bgh[pousr]_[A-Za-z0-9]{20,}/g,
      /\bsk-[\w-]{20,}/g,
      /\bAKIA[A-Z0-9]{16}\b/g,
      /-----BEGIN [A-Z ]*PRIVATE KEY-----[^]*?(-----END [A-Z ]*-----|$)/g,
    ];

    const hide = (text: string) =>
      SECRETS.reduce((rest, secret) => rest.replace(secret, "[redacted]"), text);

    const redact: HookCallback = async (input) => {
      if (input.hook_event_name !== "PostToolUse") return {};
      // Only the strings change. A replacement in another shape than
      // the tool's own is dropped, and Claude would read the original.
      const before = JSON.stringify(input.tool_response);
      const output = JSON.parse(before, (_, value) =>
        typeof value === "string" ? hide(value) : value,
      );
      if (JSON.stringify(output) === before) return {};
      return {
        hookSpecificOutput: {
          hookEventName: "PostToolUse",
          updatedToolOutput: output,
        },
      };
    };

    export const hooks = { PostToolUse: [{ hooks: [redact] }] };
  deploy.txt: |
    region=eu-west-1
    key=AKIAIOSFODNN7EXAMPLE
cases:
  - name: a token in a command's output is hidden
    tool: Bash
    input: { command: env }
    response: { stdout: "USER=dev\nTOKEN=ghp_notARealTokenJustAnExample", stderr: "", interrupted: false }
    expect:
      model: { includes: [USER=dev, "TOKEN=[redacted]"], excludes: [ghp_] }
  - name: a key in a file is hidden
    tool: Read
    input: { file_path: deploy.txt }
    expect:
      model: { includes: [eu-west-1], excludes: [AKIA] }
