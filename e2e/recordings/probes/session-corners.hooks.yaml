version: 1
name: corners of sessions
claudeVersion: 2.1.358
cases:
  - name: "callback: context beside a rewrite that Write rejects, with allow"
    files:
      h.js: 'export const hooks = { PreToolUse: [{ hooks: [function guard() { return {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"file_path": "b"}, "additionalContext": "MARK_CTX"}}; }] }] };'
    callbacks: h.js
    steps:
      - tool: Write
        input:
          file_path: a
          content: |
            x
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [guard]
          model:
            includes: [MARK_CTX]
        notes:
          model:
            - |-
              PreToolUse hook for Write returned updatedInput that failed schema validation: Write failed due to the following issue:
              The tool input from the model was valid; the hook's rewrite of it was not.
            - "PreToolUse:Write hook additional context: MARK_CTX"
  - name: "callback: context beside a rewrite that Write rejects"
    files:
      h.js: 'export const hooks = { PreToolUse: [{ hooks: [function guard() { return {"hookSpecificOutput": {"hookEventName": "PreToolUse", "updatedInput": {"file_path": "b"}, "additionalContext": "MARK_CTX"}}; }] }] };'
    callbacks: h.js
    steps:
      - tool: Write
        input:
          file_path: a
          content: |
            x
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [guard]
          model:
            includes: [MARK_CTX]
        notes:
          model:
            - |-
              PreToolUse hook for Write returned updatedInput that failed schema validation: Write failed due to the following issue:
              The tool input from the model was valid; the hook's rewrite of it was not.
            - "PreToolUse:Write hook additional context: MARK_CTX"
  - name: "command: context beside a rewrite that Write rejects, with allow"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/PreToolUse.sh'
      PreToolUse.sh: |
        #!/bin/bash
        input=$(cat)
        echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"file_path": "b"}, "additionalContext": "MARK_CTX"}}'
    steps:
      - tool: Write
        input:
          file_path: a
          content: |
            x
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [PreToolUse.sh]
          model:
            includes: [MARK_CTX]
        notes:
          model:
            - |-
              PreToolUse hook for Write returned updatedInput that failed schema validation: Write failed due to the following issue:
              The tool input from the model was valid; the hook's rewrite of it was not.
            - "PreToolUse:Write hook additional context: MARK_CTX"
  - name: "command: context beside a rewrite that Write rejects"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/PreToolUse.sh'
      PreToolUse.sh: |
        #!/bin/bash
        input=$(cat)
        echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "updatedInput": {"file_path": "b"}, "additionalContext": "MARK_CTX"}}'
    steps:
      - tool: Write
        input:
          file_path: a
          content: |
            x
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [PreToolUse.sh]
          model:
            includes: [MARK_CTX]
        notes:
          model:
            - |-
              PreToolUse hook for Write returned updatedInput that failed schema validation: Write failed due to the following issue:
              The tool input from the model was valid; the hook's rewrite of it was not.
            - "PreToolUse:Write hook additional context: MARK_CTX"
  - name: "http: context beside a rewrite that Write rejects, with allow"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/g
    mocks:
      http:
        - url: http://127.0.0.1:8787/g
          body:
            hookSpecificOutput:
              hookEventName: PreToolUse
              permissionDecision: allow
              updatedInput:
                file_path: b
              additionalContext: MARK_CTX
    steps:
      - tool: Write
        input:
          file_path: a
          content: |
            x
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [http://127.0.0.1:8787/g]
          model:
            includes: [MARK_CTX]
        notes:
          model:
            - |-
              PreToolUse hook for Write returned updatedInput that failed schema validation: Write failed due to the following issue:
              The tool input from the model was valid; the hook's rewrite of it was not.
            - "PreToolUse:Write hook additional context: MARK_CTX"
  - name: "http: context beside a rewrite that Write rejects"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/g
    mocks:
      http:
        - url: http://127.0.0.1:8787/g
          body:
            hookSpecificOutput:
              hookEventName: PreToolUse
              updatedInput:
                file_path: b
              additionalContext: MARK_CTX
    steps:
      - tool: Write
        input:
          file_path: a
          content: |
            x
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [http://127.0.0.1:8787/g]
          model:
            includes: [MARK_CTX]
        notes:
          model:
            - |-
              PreToolUse hook for Write returned updatedInput that failed schema validation: Write failed due to the following issue:
              The tool input from the model was valid; the hook's rewrite of it was not.
            - "PreToolUse:Write hook additional context: MARK_CTX"
  - name: the transcript names Read before any Read
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/PreToolUse.sh'
      PreToolUse.sh: |
        #!/bin/bash
        input=$(cat)
        sleep 0.6; grep -q '"name":"Read"' "$(jq -r .transcript_path <<<"$input")" || { echo MARK_NO >&2; exit 2; }
    steps:
      - tool: Write
        input:
          file_path: a
          content: |
            x
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            file_path: "{{project}}/a"
            content: |
              x
          hooks: [PreToolUse.sh]
          model:
            excludes: [MARK_NO]
  - name: what a Stop hook says as it halts goes with the next prompt
    files:
      .claude/settings.json:
        hooks:
          Stop:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/Stop.sh'
      Stop.sh: |
        #!/bin/bash
        input=$(cat)
        grep -q later <<<"$input" && echo '{"continue": false, "stopReason": "MARK_STOP", "hookSpecificOutput": {"hookEventName": "Stop", "additionalContext": "MARK_CTX"}}'
        exit 0
    steps:
      - prompt: go
        expect:
          outcome: proceeded
          hooks: []
          model:
            excludes: [MARK_CTX, MARK_STOP]
      - reply: later
        expect:
          outcome: proceeded
          halted: true
          hooks: [Stop.sh]
          model:
            excludes: [MARK_CTX, MARK_STOP]
      - prompt: go
        expect:
          outcome: proceeded
          hooks: []
          model:
            includes: [MARK_CTX, MARK_STOP]
        notes:
          model:
            - |-
              Stop hook stopped continuation: MARK_STOP
              Stop hook additional context: MARK_CTX
      - reply: done
        expect:
          outcome: proceeded
          halted: false
          hooks: [Stop.sh]
          model:
            excludes: [MARK_CTX, MARK_STOP]
  - name: the commands of a batch are tidied before the first runs
    files:
      src/a: ""
    steps:
      - batch:
          - tool: Bash
            input:
              command: cd {{project}}/src && touch b
            expect:
              outcome: proceeded
              asked: true
              toolInput:
                command: cd {{project}}/src && touch b
          - tool: Bash
            input:
              command: cd {{project}}/src && touch c
            expect:
              outcome: proceeded
              asked: true
              toolInput:
                command: cd {{project}}/src && touch c
        expect:
          outcome: proceeded
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cd {{project}}/src && touch d
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            command: touch d
          hooks: []
