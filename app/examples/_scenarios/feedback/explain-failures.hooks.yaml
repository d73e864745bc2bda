# Adds a hint from the project to the errors that Claude often meets, so that it does not have to guess.
version: 1
name: Explain failed commands
callbacks: hooks.ts
files:
  hooks.ts: |
    import type { HookCallback } from "@anthropic-ai/claude-agent-sdk";

    const HINTS: [RegExp, string][] = [
      [/ECONNREFUSED.*:5432/, "Start the database with `make db`."],
      [/Cannot find module/, "Install packages with `pnpm install`."],
    ];

    // A failed call fires PostToolUseFailure, and never PostToolUse.
    const addHint: HookCallback = async (input) => {
      if (input.hook_event_name !== "PostToolUseFailure") return {};
      const known = HINTS.find(([pattern]) => pattern.test(input.error));
      if (!known) return {};
      return {
        hookSpecificOutput: {
          hookEventName: "PostToolUseFailure",
          additionalContext: known[1],
        },
      };
    };

    export const hooks = {
      PostToolUseFailure: [{ matcher: "Bash", hooks: [addHint] }],
    };
cases:
  - name: a known error gets its hint
    tool: Bash
    input: { command: npm test }
    error: "Error: connect ECONNREFUSED 127.0.0.1:5432"
    expect: { model: { includes: [make db] } }
  - name: other errors get none
    tool: Bash
    input: { command: npm test }
    error: 1 test failed
    expect: { hooks: [addHint], model: { excludes: [make db, pnpm] } }
