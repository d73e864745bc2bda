# When auto mode refuses a call, invites Claude to try again, once for each distinct call.
version: 1
name: Invite one retry after a denial
callbacks: hooks.ts
files:
  hooks.ts: |
    import type { HookCallback } from "@anthropic-ai/claude-agent-sdk";

    // The event also fires when the classifier was only unavailable.
    // A retry is judged afresh, so this approves nothing by itself.
    const invited = new Set<string>();

    const retryOnce: HookCallback = async (input) => {
      if (input.hook_event_name !== "PermissionDenied") return {};
      const call = JSON.stringify([input.tool_name, input.tool_input]);
      if (invited.has(call)) return {};
      invited.add(call);
      return {
        hookSpecificOutput: { hookEventName: "PermissionDenied", retry: true },
      };
    };

    export const hooks = { PermissionDenied: [{ hooks: [retryOnce] }] };
cases:
  - name: the first denial invites a retry
    event: PermissionDenied
    expect: { result: { retry: true } }
  - name: the second does not
    steps:
      - event: PermissionDenied
      - event: PermissionDenied
        expect: { result: { retry: false } }
