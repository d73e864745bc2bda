# Keeps Claude out of `src/` until a test has failed in this session, and closes it again once the tests pass.
#
# Cannot stop: a change through Bash, or a test that fails for another reason than the missing code.
version: 1
name: Write a failing test first
acceptBypasses: [through-bash]
files:
  .claude/hooks/test-first.sh: |
    #!/bin/bash
    # Cannot stop: a change through Bash, or a test that fails for
    # another reason than the missing code.
    set -euo pipefail

    input=$(cat)
    field() { jq -r "$1" <<< "$input"; }

    # Each hook is a new process, so a file remembers the last test run.
    red="$CLAUDE_PROJECT_DIR/.claude/red-$(field .session_id)"

    case $(field .hook_event_name) in
      PostToolUseFailure) touch "$red" ;;
      PostToolUse) rm -f "$red" ;;
      PreToolUse)
        case $(field .tool_input.file_path) in
          *.test.*) ;;
          "$CLAUDE_PROJECT_DIR"/src/*)
            if [ ! -e "$red" ]; then
              echo "Write a test, and see it fail with npm test first." >&2
              exit 2
            fi
            ;;
        esac
        ;;
    esac
  .claude/settings.json: |
    {
      "hooks": {
        "PreToolUse": [
          {
            "matcher": "Write|Edit",
            "hooks": [
              {
                "type": "command",
                "command": "\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/test-first.sh",
                "onFailure": "block"
              }
            ]
          }
        ],
        "PostToolUseFailure": [
          {
            "matcher": "Bash",
            "hooks": [
              {
                "type": "command",
                "if": "Bash(npm test *)",
                "command": "\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/test-first.sh"
              }
            ]
          }
        ],
        "PostToolUse": [
          {
            "matcher": "Bash",
            "hooks": [
              {
                "type": "command",
                "if": "Bash(npm test *)",
                "command": "\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/test-first.sh"
              }
            ]
          }
        ]
      }
    }
cases:
  - name: the code has to wait for a failing test
    steps:
      - prompt: Add a sum function.
      - &code
        tool: Write
        input: { file_path: src/sum.js, content: "export const sum = (a, b) => a + b;\n" }
        expect: { outcome: blocked, model: { includes: [see it fail] }, files: { src/sum.js: false } }
      - tool: Write
        input:
          file_path: src/sum.test.js
          content: |
            import assert from "node:assert";
            import { sum } from "./sum.js";

            assert.equal(sum(1, 2), 3);
        expect: { outcome: proceeded }
      - &red
        tool: Bash
        input: { command: npm test }
        error: Cannot find module ./sum.js
      - <<: *code
        expect: { outcome: proceeded, files: { src/sum.js: true } }
      - &green
        tool: Bash
        input: { command: npm test }
      - reply: I added sum, and its test passes.
  - name: passing tests close src again
    steps: [*red, *green, *code]
  - name: another command's failure opens nothing
    steps:
      - { tool: Bash, input: { command: npm run lint }, error: 2 problems }
      - *code
  - name: files outside src need no test
    tool: Write
    input: { file_path: README.md, content: "# Sums" }
    expect: { outcome: proceeded }
