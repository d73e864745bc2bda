# After a batch of parallel calls, gives one reminder if any of them touched the database schema.
version: 1
name: Remind once for a batch of calls
callbacks: hooks.ts
files:
  hooks.ts: |
    import type { HookCallback } from "@anthropic-ai/claude-agent-sdk";

    const remindOfMigration: HookCallback = async (input) => {
      if (input.hook_event_name !== "PostToolBatch") return {};
      // This event ignores matchers, so the hook looks at each call
      // itself.
      const touchedSchema = input.tool_calls.some((call) => {
        const { file_path = "" } = call.tool_input as { file_path?: string };
        const isChange = ["Write", "Edit"].includes(call.tool_name);
        return isChange && file_path.endsWith("schema.sql");
      });
      if (!touchedSchema) return {};
      return {
        hookSpecificOutput: {
          hookEventName: "PostToolBatch",
          additionalContext: "A change to the schema needs a migration.",
        },
      };
    };

    // Keep it quick: a callback that times out here crashes the
    // session.
    export const hooks = { PostToolBatch: [{ hooks: [remindOfMigration] }] };
cases:
  - name: a change to the schema gets the reminder
    tool: Write
    input: { file_path: db/schema.sql, content: create table notes (); }
    expect: { model: { includes: [needs a migration] } }
  - name: other changes do not
    tool: Write
    input: { file_path: README.md, content: x }
    expect: { hooks: [remindOfMigration], model: { excludes: [migration] } }
