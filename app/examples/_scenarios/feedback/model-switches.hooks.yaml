# Refuses a switch that would rewrite an expensive prompt cache, and points the new model to the plan after one that
# goes ahead.
version: 1
name: Check model switches
callbacks: hooks.ts
files:
  hooks.ts: |
    import type { HookCallback } from "@anthropic-ai/claude-agent-sdk";

    const LIMIT_USD = 2;

    const checkCost: HookCallback = async (input) => {
      if (input.hook_event_name !== "PreModelSwitch") return {};
      const cost = input.estimated_cache_write_usd;
      if (cost <= LIMIT_USD) return {};
      return {
        hookSpecificOutput: {
          hookEventName: "PreModelSwitch",
          permissionDecision: "deny",
          permissionDecisionReason: `Switching costs about $${cost}. Compact first.`,
        },
      };
    };

    const briefNewModel: HookCallback = async (input) => {
      if (input.hook_event_name !== "PostModelSwitch") return {};
      return {
        hookSpecificOutput: {
          hookEventName: "PostModelSwitch",
          additionalContext: `You take over from ${input.from_model}. Read PLAN.md.`,
        },
      };
    };

    export const hooks = {
      PreModelSwitch: [{ hooks: [checkCost] }],
      PostModelSwitch: [{ hooks: [briefNewModel] }],
    };
cases:
  - name: an expensive switch is refused
    event: PreModelSwitch
    input: { context_tokens: 720000, estimated_cache_write_usd: 4.5 }
    expect: { outcome: blocked, user: { includes: [Compact first] } }
  - name: a cheap one goes ahead
    event: PreModelSwitch
    input: { estimated_cache_write_usd: 0.1 }
    expect: { outcome: proceeded }
  - name: the new model is briefed
    event: PostModelSwitch
    expect: { model: { includes: [PLAN.md] } }
