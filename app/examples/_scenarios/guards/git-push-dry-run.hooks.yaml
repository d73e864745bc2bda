# A Node script adds `--dry-run` to a plain `git push` with `updatedInput`, and refuses a push that is too tangled to
# rewrite.
#
# Cannot stop: a push through an alias, a script or another program, such as `gh`. Protect the branch on the server
# too.
version: 1
name: Turn git push into a dry run
files:
  .claude/hooks/dry-run.mjs: |
    // Cannot stop: a push through an alias, a script or another
    // program, such as gh. Protect the branch on the server too.
    import { readFileSync } from "node:fs";

    const { tool_input } = JSON.parse(readFileSync(0, "utf8"));
    const command = tool_input.command.trim();

    // Without quotes and continued lines, so g''it reads as git.
    const bare = command.replace(/\\\n|["'\\]/g, "");
    const mentionsPush = /\bgit\b.*\bpush\b/s.test(bare);
    // Only words: no quotes, no second command, and no --no-dry-run.
    const isPlain =
      /^git push( [\w./:=@+-]+)*$/.test(command) && !/ --no-d/.test(command);

    function answer(fields) {
      const hookSpecificOutput = { hookEventName: "PreToolUse", ...fields };
      console.log(JSON.stringify({ hookSpecificOutput }));
    }

    if (isPlain) {
      // updatedInput replaces the whole input, so the other fields are
      // copied. With no permissionDecision, the user is still asked as
      // usual.
      answer({
        updatedInput: {
          ...tool_input,
          command: command.replace("push", "push --dry-run"),
        },
        additionalContext: "The push was a dry run. Nothing was sent.",
      });
    } else if (mentionsPush) {
      answer({
        permissionDecision: "deny",
        permissionDecisionReason: "Run git push on its own, with plain words.",
      });
    }
  .claude/settings.json: |
    {
      "hooks": {
        "PreToolUse": [
          {
            "matcher": "Bash",
            "hooks": [
              {
                "type": "command",
                "command": "node \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/dry-run.mjs",
                "onFailure": "block"
              }
            ]
          }
        ]
      }
    }
cases:
  - name: a push becomes a dry run, and Claude is told
    tool: Bash
    input: { command: git push origin main, description: Publish the fix }
    expect:
      outcome: proceeded
      asked: true
      toolInput: { command: git push --dry-run origin main, description: Publish the fix }
      model: { includes: [Nothing was sent] }
  - name: a push that could escape the rewrite is refused
    tool: Bash
    each:
      - { command: git push; git push }
      - { command: git -C app push }
      - { command: g''it push }
      - { command: git push --no-dry-run }
    expect: { outcome: blocked }
  - name: other commands are left alone
    tool: Bash
    input: { command: git status }
    expect: { outcome: proceeded, toolInput: { command: git status } }
