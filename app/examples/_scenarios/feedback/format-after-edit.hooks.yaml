# Formats the file that Claude just changed, JSON with jq and the rest with Prettier, and passes the complaint on when
# the file does not parse.
version: 1
name: Format after each edit
mocks:
  programs:
    - { program: npx, when: broken.ts, exitCode: 2, stderr: "SyntaxError: Expression expected. (1:9)" }
    - { program: npx, when: prettier }
files:
  .claude/hooks/format.sh: |
    #!/bin/bash
    set -euo pipefail

    # The path arrives on stdin. No environment variable holds it.
    file=$(jq -r '.tool_input.file_path')

    case $file in
      "$CLAUDE_PROJECT_DIR"/*) ;;
      *) exit 0 ;;
    esac

    format() {
      case $file in
        *.json) tidy=$(jq . "$file") && echo "$tidy" > "$file" ;;
        *) npx --no prettier --write --ignore-unknown "$file" ;;
      esac
    }

    if ! problems=$(format 2>&1); then
      # What a PostToolUse script prints is lost unless it exits 2.
      echo "Could not format the file: $problems" >&2
      exit 2
    fi
  .claude/settings.json: |
    {
      "hooks": {
        "PostToolUse": [
          {
            "matcher": "Write|Edit",
            "hooks": [
              {
                "type": "command",
                "command": "\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/format.sh",
                "timeout": 30
              }
            ]
          }
        ]
      }
    }
cases:
  - name: Claude hears of its slip, mends it, and the file is formatted
    steps:
      - prompt: Add a config file with the port.
      - tool: Write
        input: { file_path: config.json, content: '{"port":3000,}' }
        expect: { outcome: proceeded, model: { includes: [Could not format the file] } }
      - tool: Edit
        input: { file_path: config.json, old_string: "3000,", new_string: "3000" }
        expect: { outcome: proceeded, failures: [], files: { config.json: "{\n  \"port\": 3000\n}\n" } }
      - reply: config.json now holds the port.
  - name: other files go to Prettier
    tool: Write
    input: { file_path: src/my app.ts, content: const a=1 }
    expect: { calls: ["--write --ignore-unknown {{project}}/src/my app.ts"], failures: [] }
  - name: a syntax error reaches Claude
    tool: Write
    input: { file_path: broken.ts, content: const a= }
    expect: { outcome: proceeded, model: { includes: [Expression expected] } }
  - name: files outside the project are left alone
    tool: Write
    input: { file_path: "{{home}}/notes.md", content: x }
    expect: { calls: [] }
