# Stops a prompt that holds an API key before it is sent, without quoting the key back.
#
# Cannot stop: a key in another format, or in a file that the prompt only names.
version: 1
name: Keep secrets out of prompts
callbacks: hooks.ts
files:
  hooks.ts: |
    import type { HookCallback } from "@anthropic-ai/claude-agent-sdk";

    // Cannot stop: a key in another format, or in a file that the
    // prompt only names.
    const KEY = /\b(sk-[\w-]{20,}|gh[pousr]_\w{20,}|AKIA[A-Z0-9]{16})/;

    const refuseKeys: HookCallback = async (input) => {
      if (input.hook_event_name !== "UserPromptSubmit") return {};
      if (!KEY.test(input.prompt)) return {};
      return {
        decision: "block",
        reason: "The prompt holds an API key. Name its variable instead.",
        hookSpecificOutput: {
          hookEventName: "UserPromptSubmit",
          // Otherwise the notice repeats the prompt, key and all.
          suppressOriginalPrompt: true,
        },
      };
    };

    // This event ignores matchers, so the hook does its own filtering.
    export const hooks = { UserPromptSubmit: [{ hooks: [refuseKeys] }] };
cases:
  - name: a prompt with a key is not sent or repeated
    event: UserPromptSubmit
    input: { prompt: deploy with AKIAIOSFODNN7EXAMPLE }
    expect:
      outcome: blocked
      user: { includes: [holds an API key], excludes: [AKIA] }
  - name: other prompts are sent
    event: UserPromptSubmit
    input: { prompt: deploy with the key in AWS_ACCESS_KEY_ID }
    expect: { outcome: proceeded }
