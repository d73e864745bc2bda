# Follows each subagent by its `agent_id` from start to stop, and logs which tools it used.
version: 1
name: Track subagents
callbacks: hooks.ts
files:
  hooks.ts: |
    import { appendFile } from "node:fs/promises";
    import type { HookCallback } from "@anthropic-ai/claude-agent-sdk";

    // Callbacks share one program, so they can share state.
    const toolsByAgent = new Map<string, string[]>();

    const onStart: HookCallback = async (input) => {
      if (input.hook_event_name !== "SubagentStart") return {};
      toolsByAgent.set(input.agent_id, []);
      return {};
    };

    const onToolCall: HookCallback = async (input) => {
      // Only calls made inside a subagent have an agent_id.
      if (input.hook_event_name !== "PreToolUse" || !input.agent_id) return {};
      toolsByAgent.get(input.agent_id)?.push(input.tool_name);
      return {};
    };

    const onStop: HookCallback = async (input) => {
      if (input.hook_event_name !== "SubagentStop") return {};
      const tools = toolsByAgent.get(input.agent_id) ?? [];
      toolsByAgent.delete(input.agent_id);
      const line = `${input.agent_type} used: ${tools.join(", ")}`;
      console.log(line);
      await appendFile("subagents.log", `${line}\n`);
      return {};
    };

    export const hooks = {
      SubagentStart: [{ hooks: [onStart] }],
      PreToolUse: [{ hooks: [onToolCall] }],
      SubagentStop: [{ hooks: [onStop] }],
    };
cases:
  - name: only the subagent's own calls are counted
    steps:
      - event: SubagentStart
        input: { agent_type: Explore }
      - tool: Bash
        agent: Explore
        input: { command: ls }
      - tool: Write
        input: { file_path: plan.md, content: x }
      - event: SubagentStop
        input: { agent_type: Explore }
        expect:
          files: { subagents.log: "Explore used: Bash\n" }
