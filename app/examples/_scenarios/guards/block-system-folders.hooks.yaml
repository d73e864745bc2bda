# Refuses edits under `/etc` and `/usr`, with one message for Claude and another for the user.
#
# Cannot stop: a write through Bash or an MCP tool, a hard link, or a link that changes between the check and the
# write.
version: 1
name: Block system folders
callbacks: hooks.ts
acceptBypasses: [through-bash]
files:
  hooks.ts: |
    import { resolve } from "node:path";
    import type { HookCallback } from "@anthropic-ai/claude-agent-sdk";
    import { isInside, realLocation } from "./paths";

    // Cannot stop: a write through Bash or an MCP tool, a hard link, or
    // a link that changes between the check and the write.
    const PROTECTED = ["/etc", "/private/etc", "/usr"];

    // Lower case, because macOS treats /ETC as /etc.
    const isProtected = (path: string) =>
      PROTECTED.some((folder) => isInside(folder, path.toLowerCase()));

    const blockSystemFolders: HookCallback = async (input) => {
      if (input.hook_event_name !== "PreToolUse") return {};
      const paths = input.tool_input as Record<string, string>;
      const path = resolve(input.cwd, paths.file_path ?? paths.notebook_path);
      if (!isProtected(path) && !isProtected(realLocation(path))) return {};
      return {
        // The user reads this one...
        systemMessage: `Claude tried to change ${path}.`,
        hookSpecificOutput: {
          hookEventName: "PreToolUse",
          permissionDecision: "deny",
          // ...and Claude reads this one.
          permissionDecisionReason:
            "System folders are read-only. Work inside the project.",
        },
      };
    };

    export const hooks = {
      PreToolUse: [
        {
          matcher: "Write|Edit|NotebookEdit",
          // Without this, a hook that throws lets the call through.
          onFailure: "block",
          hooks: [blockSystemFolders],
        },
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
  - name: Claude and the user each get their own message
    tool: Write
    input: { file_path: /etc/hosts, content: 127.0.0.1 app.example }
    expect:
      outcome: blocked
      model: { includes: [System folders are read-only], excludes: [Claude tried] }
      user: { includes: [Claude tried to change /etc/hosts] }
  - name: path tricks do not get past it
    tool: Write
    input: { content: x }
    each:
      - { file_path: /tmp/../etc/hosts }
      - { file_path: ../../../../../../../../../../usr/bin/env }
      - { file_path: //etc/./hosts }
      - { file_path: /ETC/hosts }
    expect: { outcome: blocked, failures: [] }
  - name: notebooks are covered
    tool: NotebookEdit
    input: { notebook_path: /usr/share/demo.ipynb, new_source: x }
    expect: { outcome: blocked, failures: [] }
  - name: folders that only look alike pass
    tool: Write
    input: { content: x }
    each:
      - { file_path: /etcetera/notes.txt }
      - { file_path: etc/app.conf }
    expect: { outcome: proceeded }
