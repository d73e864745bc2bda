# Turns ticket numbers in Claude's messages into links. Only the display changes, and Claude never sees it.
version: 1
name: Link ticket numbers on screen
callbacks: hooks.ts
files:
  hooks.ts: |
    import type { HookCallback } from "@anthropic-ai/claude-agent-sdk";

    const linkTickets: HookCallback = async (input) => {
      if (input.hook_event_name !== "MessageDisplay") return {};
      const linked = input.delta.replace(
        /(?<![\w/[])APP-\d+\b/g,
        (ticket) => `[${ticket}](https://tracker.example/${ticket})`,
      );
      if (linked === input.delta) return {};
      return {
        hookSpecificOutput: {
          hookEventName: "MessageDisplay",
          displayContent: linked,
        },
      };
    };

    export const hooks = { MessageDisplay: [{ hooks: [linkTickets] }] };
cases:
  - name: a ticket number becomes a link
    event: MessageDisplay
    input: { delta: This fixes APP-42. }
    expect:
      result: { displayContent: "This fixes [APP-42](https://tracker.example/APP-42)." }
      model: { excludes: [tracker.example] }
  - name: a link stays as it is
    event: MessageDisplay
    input: { delta: "See https://tracker.example/APP-42" }
    expect:
      result: { displayContent: "See https://tracker.example/APP-42" }
