# Moves every new file into `sandbox/` by rewriting `file_path`, and refuses writes that would land anywhere else.
#
# Cannot stop: changes made with Edit, NotebookEdit, Bash or an MCP tool. Put those in `disallowedTools` if Write is
# to be the only way.
version: 1
name: Redirect writes to a sandbox folder
callbacks: hooks.ts
acceptBypasses: [other-tool, through-bash]
files:
  hooks.ts: |
    import { join, relative, resolve } from "node:path";
    import type { HookCallback } from "@anthropic-ai/claude-agent-sdk";
    import { isInside, realLocation } from "./paths";

    // Cannot stop: changes made with Edit, NotebookEdit, Bash or an MCP
    // tool. Put those in disallowedTools if Write is to be the only
    // way. Not input.cwd, which moves when Claude changes folder.
    const PROJECT = process.cwd();
    const SANDBOX = join(PROJECT, "sandbox");

    const redirectWrites: HookCallback = async (input) => {
      if (input.hook_event_name !== "PreToolUse") return {};
      const toolInput = input.tool_input as { file_path: string };
      const wanted = resolve(input.cwd, toolInput.file_path);
      const target = isInside(SANDBOX, wanted)
        ? wanted
        : join(SANDBOX, relative(PROJECT, wanted));

      const staysInside =
        isInside(PROJECT, wanted) &&
        isInside(join(realLocation(PROJECT), "sandbox"), realLocation(target));
      if (!staysInside) {
        return {
          hookSpecificOutput: {
            hookEventName: "PreToolUse",
            permissionDecision: "deny",
            permissionDecisionReason: "Write only inside the project.",
          },
        };
      }
      if (target === wanted) return {};
      return {
        hookSpecificOutput: {
          hookEventName: "PreToolUse",
          // Return a new object: changing input in place does nothing.
          updatedInput: { ...toolInput, file_path: target },
          additionalContext: `The file was written to ${target} instead.`,
        },
      };
    };

    export const hooks = {
      PreToolUse: [
        { matcher: "Write", onFailure: "block", hooks: [redirectWrites] },
      ],
    };
  paths.ts: |
    import { existsSync, lstatSync, readlinkSync, realpathSync } from "node:fs";
    import { basename, dirname, join, resolve, sep } from "node:path";

    /** Compares whole folder names, so /etcetera is not inside /etc. */
    export function isInside(folder: string, path: string): boolean {
      return (path + sep).startsWith(folder + sep);
    }

    /** Where a path leads through symbolic links, even to a new file. */
    export function realLocation(path: string): string {
      if (existsSync(path)) return realpathSync(path);
      const parent = realLocation(dirname(path));
      const entry = lstatSync(path, { throwIfNoEntry: false });
      return entry?.isSymbolicLink()
        ? realLocation(resolve(parent, readlinkSync(path)))
        : join(parent, basename(path));
    }
cases:
  - name: a write lands in the sandbox with its content
    tool: Write
    input: { file_path: src/app.ts, content: "export {};" }
    expect:
      outcome: proceeded
      toolInput: { file_path: sandbox/src/app.ts, content: "export {};" }
  - name: a file that is already there is not moved twice
    tool: Write
    input: { file_path: sandbox/app.ts, content: x }
    expect: { toolInput: { file_path: sandbox/app.ts } }
  - name: a folder with a similar name is not the sandbox
    tool: Write
    input: { file_path: sandbox-old/app.ts, content: x }
    expect: { toolInput: { file_path: sandbox/sandbox-old/app.ts } }
  - name: paths that leave the project are refused
    tool: Write
    input: { content: x }
    each:
      - { file_path: sandbox/../../outside.txt }
      - { file_path: "{{project}}-copy/app.ts" }
      - { file_path: "{{home}}/.bashrc" }
    expect: { outcome: blocked, failures: [] }
