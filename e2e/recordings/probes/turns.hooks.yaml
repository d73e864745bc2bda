version: 1
name: whole sessions
claudeVersion: 2.1.358
cases:
  - name: a whole turn
    files:
      .claude/settings.json:
        hooks:
          SessionStart:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/SessionStart.sh'
          InstructionsLoaded:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/InstructionsLoaded.sh'
          UserPromptSubmit:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/UserPromptSubmit.sh'
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/PreToolUse.sh'
          PostToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/PostToolUse.sh'
          PostToolBatch:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/PostToolBatch.sh'
          MessageDisplay:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/MessageDisplay.sh'
          Stop:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/Stop.sh'
          SessionEnd:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/SessionEnd.sh'
      SessionStart.sh: |
        #!/bin/bash
        input=$(cat)
        echo MARK_START
      InstructionsLoaded.sh: |
        #!/bin/bash
        input=$(cat)
        exit 0
      UserPromptSubmit.sh: |
        #!/bin/bash
        input=$(cat)
        echo MARK_PROMPT
      PreToolUse.sh: |
        #!/bin/bash
        input=$(cat)
        exit 0
      PostToolUse.sh: |
        #!/bin/bash
        input=$(cat)
        exit 0
      PostToolBatch.sh: |
        #!/bin/bash
        input=$(cat)
        exit 0
      MessageDisplay.sh: |
        #!/bin/bash
        input=$(cat)
        exit 0
      Stop.sh: |
        #!/bin/bash
        input=$(cat)
        exit 0
      SessionEnd.sh: |
        #!/bin/bash
        input=$(cat)
        exit 0
      CLAUDE.md: |
        Be brief.
    steps:
      - prompt: go
        expect:
          outcome: proceeded
          hooks:
            - InstructionsLoaded.sh
            - SessionStart.sh
            - UserPromptSubmit.sh
          model:
            includes: [MARK_PROMPT, MARK_START]
        notes:
          model:
            - |-
              SessionStart:startup hook success: MARK_START
              UserPromptSubmit hook success: MARK_PROMPT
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
          hooks: [PostToolBatch.sh, PostToolUse.sh, PreToolUse.sh]
          model:
            excludes: [MARK_PROMPT, MARK_START]
      - reply: done
        expect:
          outcome: proceeded
          halted: false
          hooks: [MessageDisplay.sh, SessionEnd.sh, Stop.sh]
          model:
            excludes: [MARK_PROMPT, MARK_START]
  - name: a sound Stop gate blocks once a turn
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
        [ "$(jq -r .stop_hook_active <<<"$input")" = true ] && exit 0
        echo MARK_GO >&2; exit 2
    steps:
      - prompt: go
        expect:
          outcome: proceeded
          hooks: []
          model:
            excludes: [MARK_GO]
      - reply: done
        expect:
          outcome: blocked
          halted: false
          hooks: [Stop.sh]
          model:
            includes: [MARK_GO]
        notes:
          model:
            - |-
              Stop hook feedback:
              ["$CLAUDE_PROJECT_DIR"/Stop.sh]: MARK_GO
          user: [stop-hook-error, stop hook problem · ctrl+o to see]
      - tool: Bash
        input:
          command: echo hi
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo hi
          hooks: []
          model:
            excludes: [MARK_GO]
      - reply: done
        expect:
          outcome: proceeded
          halted: false
          hooks: [Stop.sh]
          model:
            excludes: [MARK_GO]
      - prompt: go
        expect:
          outcome: proceeded
          hooks: []
          model:
            excludes: [MARK_GO]
      - reply: done
        expect:
          outcome: blocked
          halted: false
          hooks: [Stop.sh]
          model:
            includes: [MARK_GO]
        notes:
          model:
            - |-
              Stop hook feedback:
              ["$CLAUDE_PROJECT_DIR"/Stop.sh]: MARK_GO
          user: [stop-hook-error, stop hook problem · ctrl+o to see]
      - reply: done
        expect:
          outcome: proceeded
          halted: false
          hooks: [Stop.sh]
          model:
            excludes: [MARK_GO]
  - name: a Stop gate that never gives way is overruled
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
        echo MARK_GO >&2; exit 2
    steps:
      - prompt: go
        expect:
          outcome: proceeded
          hooks: []
          model:
            excludes: [MARK_GO]
      - reply: done
        expect:
          outcome: blocked
          halted: false
          hooks: [Stop.sh]
          model:
            includes: [MARK_GO]
        notes:
          model:
            - |-
              Stop hook feedback:
              ["$CLAUDE_PROJECT_DIR"/Stop.sh]: MARK_GO
          user: [stop-hook-error, stop hook problem · ctrl+o to see]
      - reply: done
        expect:
          outcome: blocked
          halted: false
          hooks: [Stop.sh]
          model:
            includes: [MARK_GO]
        notes:
          model:
            - |-
              Stop hook feedback:
              ["$CLAUDE_PROJECT_DIR"/Stop.sh]: MARK_GO
      - reply: done
        expect:
          outcome: blocked
          halted: false
          hooks: [Stop.sh]
          model:
            includes: [MARK_GO]
        notes:
          model:
            - |-
              Stop hook feedback:
              ["$CLAUDE_PROJECT_DIR"/Stop.sh]: MARK_GO
      - reply: done
        expect:
          outcome: blocked
          halted: false
          hooks: [Stop.sh]
          model:
            includes: [MARK_GO]
        notes:
          model:
            - |-
              Stop hook feedback:
              ["$CLAUDE_PROJECT_DIR"/Stop.sh]: MARK_GO
      - reply: done
        expect:
          outcome: blocked
          halted: false
          hooks: [Stop.sh]
          model:
            includes: [MARK_GO]
        notes:
          model:
            - |-
              Stop hook feedback:
              ["$CLAUDE_PROJECT_DIR"/Stop.sh]: MARK_GO
      - reply: done
        expect:
          outcome: blocked
          halted: false
          hooks: [Stop.sh]
          model:
            includes: [MARK_GO]
        notes:
          model:
            - |-
              Stop hook feedback:
              ["$CLAUDE_PROJECT_DIR"/Stop.sh]: MARK_GO
      - reply: done
        expect:
          outcome: blocked
          halted: false
          hooks: [Stop.sh]
          model:
            includes: [MARK_GO]
        notes:
          model:
            - |-
              Stop hook feedback:
              ["$CLAUDE_PROJECT_DIR"/Stop.sh]: MARK_GO
      - reply: done
        expect:
          outcome: blocked
          halted: false
          hooks: [Stop.sh]
          model:
            includes: [MARK_GO]
        notes:
          model:
            - |-
              Stop hook feedback:
              ["$CLAUDE_PROJECT_DIR"/Stop.sh]: MARK_GO
      - reply: done
        expect:
          outcome: proceeded
          halted: false
          hooks: [Stop.sh]
          model:
            excludes: [MARK_GO]
        notes:
          user: [stop-hook-block-cap]
  - name: a tool call starts the count again, and the last feedback goes with the next prompt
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
        grep -q later <<<"$input" || exit 0
        echo MARK_GO >&2; exit 2
    env:
      CLAUDE_CODE_STOP_HOOK_BLOCK_CAP: "1"
    steps:
      - prompt: go
        expect:
          outcome: proceeded
          hooks: []
          model:
            excludes: [MARK_GO]
      - reply: later
        expect:
          outcome: blocked
          halted: false
          hooks: [Stop.sh]
          model:
            includes: [MARK_GO]
        notes:
          model:
            - |-
              Stop hook feedback:
              ["$CLAUDE_PROJECT_DIR"/Stop.sh]: MARK_GO
          user: [stop-hook-error, stop hook problem · ctrl+o to see]
      - tool: Bash
        input:
          command: echo hi
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo hi
          hooks: []
          model:
            excludes: [MARK_GO]
      - reply: later
        expect:
          outcome: blocked
          halted: false
          hooks: [Stop.sh]
          model:
            includes: [MARK_GO]
        notes:
          model:
            - |-
              Stop hook feedback:
              ["$CLAUDE_PROJECT_DIR"/Stop.sh]: MARK_GO
      - reply: later
        expect:
          outcome: proceeded
          halted: false
          hooks: [Stop.sh]
          model:
            excludes: [MARK_GO]
        notes:
          user: [stop-hook-block-cap]
      - prompt: go
        expect:
          outcome: proceeded
          hooks: []
          model:
            includes: [MARK_GO]
        notes:
          model:
            - |-
              Stop hook feedback:
              ["$CLAUDE_PROJECT_DIR"/Stop.sh]: MARK_GO
      - reply: done
        expect:
          outcome: proceeded
          halted: false
          hooks: [Stop.sh]
          model:
            excludes: [MARK_GO]
  - name: a limit of 0 is none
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
        grep -q later <<<"$input" || exit 0
        echo MARK_GO >&2; exit 2
    env:
      CLAUDE_CODE_STOP_HOOK_BLOCK_CAP: "0"
    steps:
      - prompt: go
        expect:
          outcome: proceeded
          hooks: []
          model:
            excludes: [MARK_GO]
      - reply: later
        expect:
          outcome: blocked
          halted: false
          hooks: [Stop.sh]
          model:
            includes: [MARK_GO]
        notes:
          model:
            - |-
              Stop hook feedback:
              ["$CLAUDE_PROJECT_DIR"/Stop.sh]: MARK_GO
          user: [stop-hook-error, stop hook problem · ctrl+o to see]
      - reply: later
        expect:
          outcome: blocked
          halted: false
          hooks: [Stop.sh]
          model:
            includes: [MARK_GO]
        notes:
          model:
            - |-
              Stop hook feedback:
              ["$CLAUDE_PROJECT_DIR"/Stop.sh]: MARK_GO
      - reply: later
        expect:
          outcome: blocked
          halted: false
          hooks: [Stop.sh]
          model:
            includes: [MARK_GO]
        notes:
          model:
            - |-
              Stop hook feedback:
              ["$CLAUDE_PROJECT_DIR"/Stop.sh]: MARK_GO
      - reply: later
        expect:
          outcome: blocked
          halted: false
          hooks: [Stop.sh]
          model:
            includes: [MARK_GO]
        notes:
          model:
            - |-
              Stop hook feedback:
              ["$CLAUDE_PROJECT_DIR"/Stop.sh]: MARK_GO
      - reply: later
        expect:
          outcome: blocked
          halted: false
          hooks: [Stop.sh]
          model:
            includes: [MARK_GO]
        notes:
          model:
            - |-
              Stop hook feedback:
              ["$CLAUDE_PROJECT_DIR"/Stop.sh]: MARK_GO
      - reply: later
        expect:
          outcome: blocked
          halted: false
          hooks: [Stop.sh]
          model:
            includes: [MARK_GO]
        notes:
          model:
            - |-
              Stop hook feedback:
              ["$CLAUDE_PROJECT_DIR"/Stop.sh]: MARK_GO
      - reply: later
        expect:
          outcome: blocked
          halted: false
          hooks: [Stop.sh]
          model:
            includes: [MARK_GO]
        notes:
          model:
            - |-
              Stop hook feedback:
              ["$CLAUDE_PROJECT_DIR"/Stop.sh]: MARK_GO
      - reply: later
        expect:
          outcome: blocked
          halted: false
          hooks: [Stop.sh]
          model:
            includes: [MARK_GO]
        notes:
          model:
            - |-
              Stop hook feedback:
              ["$CLAUDE_PROJECT_DIR"/Stop.sh]: MARK_GO
      - reply: later
        expect:
          outcome: blocked
          halted: false
          hooks: [Stop.sh]
          model:
            includes: [MARK_GO]
        notes:
          model:
            - |-
              Stop hook feedback:
              ["$CLAUDE_PROJECT_DIR"/Stop.sh]: MARK_GO
      - reply: later
        expect:
          outcome: blocked
          halted: false
          hooks: [Stop.sh]
          model:
            includes: [MARK_GO]
        notes:
          model:
            - |-
              Stop hook feedback:
              ["$CLAUDE_PROJECT_DIR"/Stop.sh]: MARK_GO
      - reply: done
        expect:
          outcome: proceeded
          halted: false
          hooks: [Stop.sh]
          model:
            excludes: [MARK_GO]
  - name: Stop steps remember a block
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
        [ "$(jq -r .stop_hook_active <<<"$input")" = true ] && exit 0
        echo MARK_GO >&2; exit 2
    steps:
      - event: Stop
        expect:
          outcome: blocked
          halted: false
          hooks: [Stop.sh]
          model:
            includes: [MARK_GO]
        notes:
          model:
            - |-
              Stop hook feedback:
              ["$CLAUDE_PROJECT_DIR"/Stop.sh]: MARK_GO
          user: [stop-hook-error, stop hook problem · ctrl+o to see]
      - event: Stop
        expect:
          outcome: proceeded
          halted: false
          hooks: [Stop.sh]
          model:
            excludes: [MARK_GO]
  - name: context from the start waits for a prompt that is sent
    files:
      .claude/settings.json:
        hooks:
          SessionStart:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/SessionStart.sh'
          UserPromptSubmit:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/UserPromptSubmit.sh'
      SessionStart.sh: |
        #!/bin/bash
        input=$(cat)
        echo MARK_START
      UserPromptSubmit.sh: |
        #!/bin/bash
        input=$(cat)
        grep -q risky <<<"$input" || exit 0
        { echo MARK_NO >&2; exit 2; }
    steps:
      - prompt: risky
        expect:
          outcome: blocked
          hooks: [SessionStart.sh, UserPromptSubmit.sh]
          model:
            excludes: [MARK_NO, MARK_START]
          user:
            includes: [MARK_NO]
        notes:
          user:
            - |-
              UserPromptSubmit operation blocked by hook:
              ["$CLAUDE_PROJECT_DIR"/UserPromptSubmit.sh]: MARK_NO
            - MARK_NO
      - prompt: go
        expect:
          outcome: proceeded
          hooks: [UserPromptSubmit.sh]
          model:
            includes: [MARK_START]
            excludes: [MARK_NO]
        notes:
          model: ["SessionStart:startup hook success: MARK_START"]
      - reply: done
        expect:
          outcome: proceeded
          halted: false
          hooks: []
          model:
            excludes: [MARK_NO, MARK_START]
  - name: what a halt left unsent goes with the next prompt
    files:
      .claude/settings.json:
        hooks:
          PostToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/PostToolUse.sh'
      PostToolUse.sh: |
        #!/bin/bash
        input=$(cat)
        echo '{"continue":false,"stopReason":"MARK_STOP","hookSpecificOutput":{"hookEventName":"PostToolUse","additionalContext":"MARK_CTX"}}'
    steps:
      - prompt: go
        expect:
          outcome: proceeded
          hooks: []
          model:
            excludes: [MARK_CTX, MARK_STOP]
      - tool: Bash
        input:
          command: echo hi
        expect:
          outcome: proceeded
          asked: false
          halted: true
          toolInput:
            command: echo hi
          hooks: [PostToolUse.sh]
          model:
            excludes: [MARK_CTX, MARK_STOP]
      - prompt: go
        expect:
          outcome: proceeded
          hooks: []
          model:
            includes: [MARK_STOP]
            excludes: [MARK_CTX]
        notes:
          model:
            - "PostToolUse:Bash hook stopped continuation: MARK_STOP"
      - reply: done
        expect:
          outcome: proceeded
          halted: false
          hooks: []
          model:
            excludes: [MARK_CTX, MARK_STOP]
  - name: a slash command is expanded
    files:
      .claude/settings.json:
        hooks:
          UserPromptSubmit:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/UserPromptSubmit.sh'
          UserPromptExpansion:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/UserPromptExpansion.sh'
      UserPromptSubmit.sh: |
        #!/bin/bash
        input=$(cat)
        exit 0
      UserPromptExpansion.sh: |
        #!/bin/bash
        input=$(cat)
        grep -q prod <<<"$input" || exit 0
        { echo MARK_NO >&2; exit 2; }
      .claude/commands/deploy.md: |
        Deploy.
    steps:
      - prompt: /deploy prod
        expect:
          outcome: blocked
          hooks: [UserPromptExpansion.sh, UserPromptSubmit.sh]
          model:
            excludes: [MARK_NO]
          user:
            includes: [MARK_NO]
        notes:
          user:
            - |-
              UserPromptExpansion operation blocked by hook:
              ["$CLAUDE_PROJECT_DIR"/UserPromptExpansion.sh]: MARK_NO
      - prompt: /deploy staging
        expect:
          outcome: proceeded
          hooks: [UserPromptExpansion.sh, UserPromptSubmit.sh]
          model:
            excludes: [MARK_NO]
      - reply: done
        expect:
          outcome: proceeded
          halted: false
          hooks: []
          model:
            excludes: [MARK_NO]
      - prompt: /nothing
        expect:
          outcome: proceeded
          hooks: [UserPromptSubmit.sh]
          model:
            excludes: [MARK_NO]
      - reply: done
        expect:
          outcome: proceeded
          halted: false
          hooks: []
          model:
            excludes: [MARK_NO]
  - name: a batch with one blocked call
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/PreToolUse.sh'
          PostToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/PostToolUse.sh'
          PostToolBatch:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/PostToolBatch.sh'
      PreToolUse.sh: |
        #!/bin/bash
        input=$(cat)
        grep -q secret <<<"$input" || exit 0
        { echo MARK_NO >&2; exit 2; }
      PostToolUse.sh: |
        #!/bin/bash
        input=$(cat)
        exit 0
      PostToolBatch.sh: |
        #!/bin/bash
        input=$(cat)
        jq -e '.tool_calls | length == 3' <<<"$input" >/dev/null && echo '{"hookSpecificOutput": {"hookEventName": "PostToolBatch", "additionalContext": "MARK_ALL"}}'
        exit 0
    steps:
      - batch:
          - tool: Write
            input:
              file_path: a
              content: |
                x
            expect:
              outcome: proceeded
              asked: true
              toolInput:
                file_path: "{{project}}/a"
                content: |
                  x
          - tool: Write
            input:
              file_path: secret
              content: |
                x
            expect:
              outcome: blocked
              asked: false
          - tool: Bash
            input:
              command: touch b
            answer: deny
            expect:
              outcome: blocked
              asked: true
        expect:
          outcome: proceeded
          asked: true
          halted: false
          hooks:
            - PostToolBatch.sh
            - PostToolUse.sh
            - PreToolUse.sh
            - PreToolUse.sh
            - PreToolUse.sh
          model:
            includes: [MARK_ALL, MARK_NO]
        notes:
          model:
            - 'PreToolUse:Write hook error: ["$CLAUDE_PROJECT_DIR"/PreToolUse.sh]: MARK_NO'
            - "PostToolBatch hook additional context: MARK_ALL"
      - batch:
          - tool: Write
            input:
              file_path: secret
              content: |
                x
            expect:
              outcome: blocked
              asked: false
          - tool: Write
            input:
              file_path: secret2
              content: |
                x
            expect:
              outcome: blocked
              asked: false
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [PostToolBatch.sh, PreToolUse.sh, PreToolUse.sh]
          model:
            includes: [MARK_NO]
            excludes: [MARK_ALL]
        notes:
          model:
            - 'PreToolUse:Write hook error: ["$CLAUDE_PROJECT_DIR"/PreToolUse.sh]: MARK_NO'
            - 'PreToolUse:Write hook error: ["$CLAUDE_PROJECT_DIR"/PreToolUse.sh]: MARK_NO'
  - name: a halt lets the rest of the batch run
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/PreToolUse.sh'
          PostToolBatch:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/PostToolBatch.sh'
      PreToolUse.sh: |
        #!/bin/bash
        input=$(cat)
        grep -q first <<<"$input" || exit 0
        echo '{"continue":false}'
      PostToolBatch.sh: |
        #!/bin/bash
        input=$(cat)
        exit 0
    steps:
      - batch:
          - tool: Write
            input:
              file_path: first
              content: |
                x
            expect:
              outcome: proceeded
              asked: true
              toolInput:
                file_path: "{{project}}/first"
                content: |
                  x
          - tool: Write
            input:
              file_path: b
              content: |
                x
            expect:
              outcome: proceeded
              asked: true
              toolInput:
                file_path: "{{project}}/b"
                content: |
                  x
        expect:
          outcome: proceeded
          asked: true
          halted: true
          hooks: [PreToolUse.sh, PreToolUse.sh]
  - name: a deferral lets the rest of the batch run
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/PreToolUse.sh'
          PostToolBatch:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/PostToolBatch.sh'
      PreToolUse.sh: |
        #!/bin/bash
        input=$(cat)
        grep -q first <<<"$input" || exit 0
        echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "defer"}}'
      PostToolBatch.sh: |
        #!/bin/bash
        input=$(cat)
        exit 0
    steps:
      - batch:
          - tool: Write
            input:
              file_path: first
              content: |
                x
            expect:
              outcome: deferred
              asked: false
          - tool: Write
            input:
              file_path: b
              content: |
                x
            expect:
              outcome: proceeded
              asked: true
              toolInput:
                file_path: "{{project}}/b"
                content: |
                  x
        expect:
          outcome: proceeded
          asked: true
          halted: false
          hooks: [PreToolUse.sh, PreToolUse.sh]
  - name: an interrupt skips the rest of the batch
    files:
      .claude/settings.json:
        hooks:
          PermissionRequest:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/PermissionRequest.sh'
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/PreToolUse.sh'
          Interrupt:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/Interrupt.sh'
      PermissionRequest.sh: |
        #!/bin/bash
        input=$(cat)
        echo '{"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "deny", "message": "MARK_NO", "interrupt": true}}}'
      PreToolUse.sh: |
        #!/bin/bash
        input=$(cat)
        exit 0
      Interrupt.sh: |
        #!/bin/bash
        input=$(cat)
        exit 0
    steps:
      - prompt: go
        expect:
          outcome: proceeded
          hooks: []
          model:
            excludes: [MARK_NO]
      - batch:
          - tool: Write
            input:
              file_path: a
              content: |
                x
            expect:
              outcome: blocked
              asked: false
          - tool: Write
            input:
              file_path: b
              content: |
                x
            expect:
              outcome: blocked
              asked: false
        expect:
          outcome: blocked
          asked: false
          halted: true
          hooks: [Interrupt.sh, PermissionRequest.sh, PreToolUse.sh]
          model:
            excludes: [MARK_NO]
      - prompt: go
        expect:
          outcome: proceeded
          hooks: []
          model:
            excludes: [MARK_NO]
      - reply: done
        expect:
          outcome: proceeded
          halted: false
          hooks: []
          model:
            excludes: [MARK_NO]
  - name: an Agent call brings SubagentStart and SubagentStop
    files:
      .claude/settings.json:
        hooks:
          SubagentStart:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/SubagentStart.sh'
          SubagentStop:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/SubagentStop.sh'
          PostToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/PostToolUse.sh'
      SubagentStart.sh: |
        #!/bin/bash
        input=$(cat)
        echo '{"hookSpecificOutput": {"hookEventName": "SubagentStart", "additionalContext": "MARK_CTX"}}'
      SubagentStop.sh: |
        #!/bin/bash
        input=$(cat)
        [ "$(jq -r .stop_hook_active <<<"$input")" = true ] && exit 0
        echo MARK_GO >&2; exit 2
      PostToolUse.sh: |
        #!/bin/bash
        input=$(cat)
        jq -e '.tool_response | .content[0].text == "Found it."' <<<"$input" >/dev/null && { echo MARK_FITS >&2; exit 2; }
        exit 0
    steps:
      - tool: Agent
        input:
          description: Look
          prompt: Look around.
          subagent_type: general-purpose
          run_in_background: false
        response: Found it.
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            description: Look
            prompt: Look around.
            subagent_type: general-purpose
            run_in_background: false
          hooks:
            - PostToolUse.sh
            - SubagentStart.sh
            - SubagentStop.sh
            - SubagentStop.sh
          model:
            includes: [MARK_CTX, MARK_FITS, MARK_GO]
        notes:
          model:
            - "SubagentStart hook additional context: MARK_CTX"
            - |-
              Stop hook feedback:
              ["$CLAUDE_PROJECT_DIR"/SubagentStop.sh]: MARK_GO
            - 'PostToolUse:Agent hook blocking error from command: ""$CLAUDE_PROJECT_DIR"/PostToolUse.sh": ["$CLAUDE_PROJECT_DIR"/PostToolUse.sh]: MARK_FITS'
  - name: a subagent is overruled too
    files:
      .claude/settings.json:
        hooks:
          SubagentStop:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/SubagentStop.sh'
      SubagentStop.sh: |
        #!/bin/bash
        input=$(cat)
        echo MARK_GO >&2; exit 2
    env:
      CLAUDE_CODE_STOP_HOOK_BLOCK_CAP: "2"
    steps:
      - tool: Agent
        input:
          description: Look
          prompt: Look around.
          subagent_type: general-purpose
          run_in_background: false
        response: Found it.
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            description: Look
            prompt: Look around.
            subagent_type: general-purpose
            run_in_background: false
          hooks: [SubagentStop.sh, SubagentStop.sh, SubagentStop.sh]
          model:
            includes: [MARK_GO]
        notes:
          model:
            - |-
              Stop hook feedback:
              ["$CLAUDE_PROJECT_DIR"/SubagentStop.sh]: MARK_GO
            - |-
              Stop hook feedback:
              ["$CLAUDE_PROJECT_DIR"/SubagentStop.sh]: MARK_GO
  - name: an Agent call runs in the background by default
    files:
      .claude/settings.json:
        hooks:
          SubagentStart:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/SubagentStart.sh'
          SubagentStop:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/SubagentStop.sh'
          PostToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/PostToolUse.sh'
      SubagentStart.sh: |
        #!/bin/bash
        input=$(cat)
        exit 0
      SubagentStop.sh: |
        #!/bin/bash
        input=$(cat)
        exit 0
      PostToolUse.sh: |
        #!/bin/bash
        input=$(cat)
        jq -e '.tool_response | .status == "async_launched"' <<<"$input" >/dev/null && { echo MARK_FITS >&2; exit 2; }
        exit 0
    steps:
      - tool: Agent
        input:
          description: Look
          prompt: Look around.
          subagent_type: general-purpose
        response: Found it.
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            description: Look
            prompt: Look around.
            subagent_type: general-purpose
          hooks: [PostToolUse.sh, SubagentStart.sh, SubagentStop.sh]
          model:
            includes: [MARK_FITS]
        notes:
          model:
            - 'PostToolUse:Agent hook blocking error from command: ""$CLAUDE_PROJECT_DIR"/PostToolUse.sh": ["$CLAUDE_PROJECT_DIR"/PostToolUse.sh]: MARK_FITS'
  - name: a subagent's transcript has its words
    files:
      .claude/settings.json:
        hooks:
          SubagentStop:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/SubagentStop.sh'
      SubagentStop.sh: |
        #!/bin/bash
        input=$(cat)
        sleep 0.6; [ "$(jq -r .stop_hook_active <<<"$input")" = false ] && grep -q "Found it" "$(jq -r .agent_transcript_path <<<"$input")" && { echo MARK_NO >&2; exit 2; }
        exit 0
    steps:
      - tool: Agent
        input:
          description: Look
          prompt: Look around.
          subagent_type: general-purpose
          run_in_background: false
        response: Found it.
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            description: Look
            prompt: Look around.
            subagent_type: general-purpose
            run_in_background: false
          hooks: [SubagentStop.sh, SubagentStop.sh]
          model:
            includes: [MARK_NO]
        notes:
          model:
            - |-
              Stop hook feedback:
              ["$CLAUDE_PROJECT_DIR"/SubagentStop.sh]: MARK_NO
  - name: there is no transcript before the first prompt
    files:
      .claude/settings.json:
        hooks:
          UserPromptSubmit:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/UserPromptSubmit.sh'
      UserPromptSubmit.sh: |
        #!/bin/bash
        input=$(cat)
        sleep 0.6; t=$(jq -r .transcript_path <<<"$input")
        [ -f "$t" ] && echo MARK_THERE
        exit 0
    steps:
      - prompt: go
        expect:
          outcome: proceeded
          hooks: [UserPromptSubmit.sh]
          model:
            excludes: [MARK_THERE]
      - reply: done
        expect:
          outcome: proceeded
          halted: false
          hooks: []
          model:
            excludes: [MARK_THERE]
      - prompt: go
        expect:
          outcome: proceeded
          hooks: [UserPromptSubmit.sh]
          model:
            includes: [MARK_THERE]
        notes:
          model: ["UserPromptSubmit hook success: MARK_THERE"]
      - reply: done
        expect:
          outcome: proceeded
          halted: false
          hooks: []
          model:
            excludes: [MARK_THERE]
  - name: a Stop hook's feedback is a user line with isMeta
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
        sleep 0.6; t=$(jq -r .transcript_path <<<"$input")
        jq -se 'any(.[]; .type == "user" and .isMeta)' "$t" >/dev/null && exit 0
        echo MARK_GO >&2; exit 2
    steps:
      - prompt: go
        expect:
          outcome: proceeded
          hooks: []
          model:
            excludes: [MARK_GO]
      - reply: done
        expect:
          outcome: blocked
          halted: false
          hooks: [Stop.sh]
          model:
            includes: [MARK_GO]
        notes:
          model:
            - |-
              Stop hook feedback:
              ["$CLAUDE_PROJECT_DIR"/Stop.sh]: MARK_GO
          user: [stop-hook-error, stop hook problem · ctrl+o to see]
      - reply: done
        expect:
          outcome: proceeded
          halted: false
          hooks: [Stop.sh]
          model:
            excludes: [MARK_GO]
  - name: results are in the transcript, beside their calls
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/PreToolUse.sh'
          Stop:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/Stop.sh'
      PreToolUse.sh: |
        #!/bin/bash
        input=$(cat)
        grep -q secret <<<"$input" || exit 0
        { echo MARK_NO >&2; exit 2; }
      Stop.sh: |
        #!/bin/bash
        input=$(cat)
        grep -q later <<<"$input" || exit 0
        sleep 0.6; t=$(jq -r .transcript_path <<<"$input")
        jq -se '[.[].message.content | arrays[] | select(.type == "tool_result") | .is_error // false] == [false, true] and any(.[]; .toolUseResult | objects | .type == "create")' "$t" >/dev/null && { echo MARK_GO >&2; exit 2; }
        exit 0
    steps:
      - prompt: go
        expect:
          outcome: proceeded
          hooks: []
          model:
            excludes: [MARK_GO, MARK_NO]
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
            excludes: [MARK_GO, MARK_NO]
      - tool: Write
        input:
          file_path: secret
          content: |
            x
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [PreToolUse.sh]
          model:
            includes: [MARK_NO]
            excludes: [MARK_GO]
        notes:
          model:
            - 'PreToolUse:Write hook error: ["$CLAUDE_PROJECT_DIR"/PreToolUse.sh]: MARK_NO'
      - reply: later
        expect:
          outcome: blocked
          halted: false
          hooks: [Stop.sh]
          model:
            includes: [MARK_GO]
            excludes: [MARK_NO]
        notes:
          model:
            - |-
              Stop hook feedback:
              ["$CLAUDE_PROJECT_DIR"/Stop.sh]: MARK_GO
          user: [stop-hook-error, stop hook problem · ctrl+o to see]
  - name: a cd brings CwdChanged
    files:
      .claude/settings.json:
        hooks:
          CwdChanged:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/CwdChanged.sh'
          PostToolBatch:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/PostToolBatch.sh'
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/PreToolUse.sh'
      CwdChanged.sh: |
        #!/bin/bash
        input=$(cat)
        exit 0
      PostToolBatch.sh: |
        #!/bin/bash
        input=$(cat)
        sleep 1
      PreToolUse.sh: |
        #!/bin/bash
        input=$(cat)
        [[ $PWD == */web ]] && { echo MARK_NO >&2; exit 2; }
        exit 0
      web/x: ""
    steps:
      - tool: Bash
        input:
          command: cd web
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: cd web
          hooks: [CwdChanged.sh, PostToolBatch.sh, PreToolUse.sh]
          model:
            excludes: [MARK_NO]
      - tool: Write
        input:
          file_path: a
          content: |
            x
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [PostToolBatch.sh, PreToolUse.sh]
          model:
            includes: [MARK_NO]
        notes:
          model:
            - 'PreToolUse:Write hook error: ["$CLAUDE_PROJECT_DIR"/PreToolUse.sh]: MARK_NO'
  - name: a step's cwd
    files:
      .claude/settings.json:
        hooks:
          PostToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/PostToolUse.sh'
      PostToolUse.sh: |
        #!/bin/bash
        input=$(cat)
        [[ $(jq -r .tool_input.file_path <<<"$input") == */web/a ]] && { echo MARK_NO >&2; exit 2; }
        exit 0
      web/x: ""
    steps:
      - tool: Write
        input:
          file_path: a
          content: |
            x
        cwd: web
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            file_path: "{{project}}/web/a"
            content: |
              x
          hooks: [PostToolUse.sh]
          model:
            includes: [MARK_NO]
        notes:
          model:
            - 'PostToolUse:Write hook blocking error from command: ""$CLAUDE_PROJECT_DIR"/PostToolUse.sh": ["$CLAUDE_PROJECT_DIR"/PostToolUse.sh]: MARK_NO'
