# Refuses `/deploy production` during a release freeze, and lets skills run only listed shell commands as they load.
#
# Cannot stop: a deploy that is asked for in plain words, or a command that Claude runs itself after the skill has
# loaded. PreToolUse guards those.
version: 1
name: Guard slash commands and skills
callbacks: hooks.ts
files:
  hooks.ts: |
    import { existsSync } from "node:fs";
    import type { HookCallback } from "@anthropic-ai/claude-agent-sdk";

    // Cannot stop: a deploy that is asked for in plain words, or a
    // command that Claude runs itself after the skill has loaded.
    // PreToolUse guards those.
    const holdDeploys: HookCallback = async (input) => {
      if (input.hook_event_name !== "UserPromptExpansion") return {};
      const isStaging = input.command_args.trim() === "staging";
      if (isStaging || !existsSync("RELEASE_FREEZE")) return {};
      return { decision: "block", reason: "Releases are frozen. Use staging." };
    };

    // Whole commands are compared, so nothing can be chained onto one.
    const ALLOWED = new Set(["git status", "git diff", "git log -5"]);

    const limitSkillShell: HookCallback = async (input) => {
      if (input.hook_event_name !== "PreSkillShellCommand") return {};
      const { command } = input.tool_input as { command: string };
      if (ALLOWED.has(command.trim())) return {};
      return {
        hookSpecificOutput: {
          hookEventName: "PreSkillShellCommand",
          permissionDecision: "deny",
          permissionDecisionReason: "Skills may only look at the repository.",
        },
      };
    };

    export const hooks = {
      UserPromptExpansion: [{ matcher: "deploy", hooks: [holdDeploys] }],
      PreSkillShellCommand: [{ hooks: [limitSkillShell] }],
    };
  RELEASE_FREEZE: |
    Delete this file to end the freeze.
cases:
  - name: production is frozen
    event: UserPromptExpansion
    input: { command_name: deploy, command_args: production, prompt: /deploy production }
    expect: { outcome: blocked, user: { includes: [Releases are frozen] } }
  - name: staging is open
    event: UserPromptExpansion
    input: { command_name: deploy, command_args: staging, prompt: /deploy staging }
    expect: { outcome: proceeded }
  - name: a skill may run a listed command
    event: PreSkillShellCommand
    input: { tool_input: { command: git status } }
    expect: { outcome: proceeded }
  - name: a skill may not chain another onto it
    event: PreSkillShellCommand
    input: { tool_input: { command: git status && git push } }
    expect: { outcome: blocked }
