version: 1
name: tool calls and whole sessions in the terminal interface
surface: terminal
claudeVersion: 2.1.358
cases:
  - name: PreToolUse, texts and failures
    files:
      .claude/settings.json:
        permissions:
          allow: [Bash(touch *), Bash(ls *)]
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/plain.sh'
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/message.sh'
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/fails.sh'
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/invalid.sh'
      plain.sh: |
        #!/bin/bash
        cat >/dev/null
        echo MARK_OUT; echo MARK_QUIET >&2
      message.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"systemMessage":"MARK_SYS","hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_CTX"}}'
      fails.sh: |
        #!/bin/bash
        cat >/dev/null
        echo MARK_ERR >&2; echo MARK_SECOND >&2; exit 1
      invalid.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"decision":"MARK_BAD"}'
    tool: Bash
    input:
      command: touch a
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch a
      hooks: [fails.sh, invalid.sh, message.sh, plain.sh]
      model:
        includes: [MARK_CTX]
        excludes:
          - MARK_BAD
          - MARK_ERR
          - MARK_OUT
          - MARK_QUIET
          - MARK_SECOND
          - MARK_SYS
      user:
        includes: [MARK_ERR, MARK_SYS]
        excludes:
          - MARK_BAD
          - MARK_CTX
          - MARK_OUT
          - MARK_QUIET
          - MARK_SECOND
    notes:
      model: ["PreToolUse:Bash hook additional context: MARK_CTX"]
      user:
        - |-
          ⎿ PreToolUse:Bash hook failed
          MARK_ERR
          ⎿ PreToolUse:Bash hook failed
          Hook JSON output validation failed — decision: Invalid option: expected one of "approve"|"block"
          ⎿ PreToolUse:Bash says: MARK_SYS
  - name: PreToolUse, blocks
    files:
      .claude/settings.json:
        permissions:
          allow: [Bash(touch *), Bash(ls *)]
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/two.sh'
      two.sh: |
        #!/bin/bash
        cat >/dev/null
        echo MARK_TWO >&2; exit 2
    tool: Bash
    input:
      command: touch a
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [two.sh]
      model:
        includes: [MARK_TWO]
      user:
        includes: [MARK_TWO]
    notes:
      model:
        - 'PreToolUse:Bash hook error: ["$CLAUDE_PROJECT_DIR"/two.sh]: MARK_TWO'
      user: ["│ Reason: PreToolUse:Bash hook error: MARK_TWO"]
  - name: PreToolUse, continue false
    files:
      .claude/settings.json:
        permissions:
          allow: [Bash(touch *), Bash(ls *)]
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/halt.sh'
      halt.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"continue":false,"stopReason":"MARK_STOP","systemMessage":"MARK_SYS"}'
    tool: Bash
    input:
      command: touch a
    expect:
      outcome: proceeded
      asked: false
      halted: true
      toolInput:
        command: touch a
      hooks: [halt.sh]
      model:
        excludes: [MARK_STOP, MARK_SYS]
      user:
        includes: [MARK_STOP, MARK_SYS]
    notes:
      user:
        - |-
          ⎿ PreToolUse:Bash says: MARK_SYS
          ⎿ PreToolUse:Bash hook stopped Claude
          MARK_STOP
  - name: PostToolUse, texts and failures
    files:
      .claude/settings.json:
        permissions:
          allow: [Bash(touch *), Bash(ls *)]
        hooks:
          PostToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/plain.sh'
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/message.sh'
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/fails.sh'
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/invalid.sh'
      plain.sh: |
        #!/bin/bash
        cat >/dev/null
        echo MARK_OUT; echo MARK_QUIET >&2
      message.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"systemMessage":"MARK_SYS","hookSpecificOutput":{"hookEventName":"PostToolUse","additionalContext":"MARK_CTX"}}'
      fails.sh: |
        #!/bin/bash
        cat >/dev/null
        echo MARK_ERR >&2; echo MARK_SECOND >&2; exit 1
      invalid.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"decision":"MARK_BAD"}'
    tool: Bash
    input:
      command: touch a
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch a
      hooks: [fails.sh, invalid.sh, message.sh, plain.sh]
      model:
        includes: [MARK_CTX]
        excludes:
          - MARK_BAD
          - MARK_ERR
          - MARK_OUT
          - MARK_QUIET
          - MARK_SECOND
          - MARK_SYS
      user:
        includes: [MARK_ERR, MARK_SYS]
        excludes:
          - MARK_BAD
          - MARK_CTX
          - MARK_OUT
          - MARK_QUIET
          - MARK_SECOND
    notes:
      model: ["PostToolUse:Bash hook additional context: MARK_CTX"]
      user:
        - |-
          ∷ PostToolUse:Bash hook failed
          MARK_ERR
          ⎿ PostToolUse:Bash says: MARK_SYS
          ∷ PostToolUse:Bash hook failed
          Hook JSON output validation failed — decision: Invalid option: expected one of "approve"|"block"
  - name: PostToolUse, blocks
    files:
      .claude/settings.json:
        permissions:
          allow: [Bash(touch *), Bash(ls *)]
        hooks:
          PostToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/two.sh'
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/block.sh'
      two.sh: |
        #!/bin/bash
        cat >/dev/null
        echo MARK_TWO >&2; exit 2
      block.sh: |
        #!/bin/bash
        cat >/dev/null
        sleep 0.3; echo '{"decision":"block","reason":"MARK_WHY"}'
    tool: Bash
    input:
      command: touch a
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch a
      hooks: [block.sh, two.sh]
      model:
        includes: [MARK_TWO, MARK_WHY]
      user:
        includes: [MARK_TWO, MARK_WHY]
    notes:
      model:
        - |-
          PostToolUse:Bash hook blocking error from command: ""$CLAUDE_PROJECT_DIR"/two.sh": ["$CLAUDE_PROJECT_DIR"/two.sh]: MARK_TWO
          PostToolUse:Bash hook blocking error from command: ""$CLAUDE_PROJECT_DIR"/block.sh": MARK_WHY
      user:
        - |-
          ∷ PostToolUse:Bash hook reported a problem
          ["$CLAUDE_PROJECT_DIR"/two.sh]: MARK_TWO
          ∷ PostToolUse:Bash hook reported a problem
          MARK_WHY
  - name: PostToolUse, continue false
    files:
      .claude/settings.json:
        permissions:
          allow: [Bash(touch *), Bash(ls *)]
        hooks:
          PostToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/halt.sh'
      halt.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"continue":false,"stopReason":"MARK_STOP","systemMessage":"MARK_SYS"}'
    tool: Bash
    input:
      command: touch a
    expect:
      outcome: proceeded
      asked: false
      halted: true
      toolInput:
        command: touch a
      hooks: [halt.sh]
      model:
        excludes: [MARK_STOP, MARK_SYS]
      user:
        includes: [MARK_STOP]
        excludes: [MARK_SYS]
    notes:
      user:
        - |-
          ∷ PostToolUse:Bash hook stopped Claude
          MARK_STOP
  - name: PermissionRequest, texts and failures
    files:
      .claude/settings.json:
        hooks:
          PermissionRequest:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/plain.sh'
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/message.sh'
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/fails.sh'
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/invalid.sh'
      plain.sh: |
        #!/bin/bash
        cat >/dev/null
        echo MARK_OUT; echo MARK_QUIET >&2
      message.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"systemMessage":"MARK_SYS"}'
      fails.sh: |
        #!/bin/bash
        cat >/dev/null
        echo MARK_ERR >&2; echo MARK_SECOND >&2; exit 1
      invalid.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"decision":"MARK_BAD"}'
    tool: Bash
    input:
      command: touch a
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: touch a
      hooks: [fails.sh, invalid.sh, message.sh, plain.sh]
      model:
        excludes:
          - MARK_BAD
          - MARK_ERR
          - MARK_OUT
          - MARK_QUIET
          - MARK_SECOND
          - MARK_SYS
      user:
        excludes:
          - MARK_BAD
          - MARK_ERR
          - MARK_OUT
          - MARK_QUIET
          - MARK_SECOND
          - MARK_SYS
  - name: PermissionRequest, blocks
    files:
      .claude/settings.json:
        hooks:
          PermissionRequest:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/two.sh'
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/block.sh'
      two.sh: |
        #!/bin/bash
        cat >/dev/null
        echo MARK_TWO >&2; exit 2
      block.sh: |
        #!/bin/bash
        cat >/dev/null
        sleep 0.3; echo '{"decision":"block","reason":"MARK_WHY"}'
    tool: Bash
    input:
      command: touch a
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: touch a
      hooks: [block.sh, two.sh]
      model:
        excludes: [MARK_TWO, MARK_WHY]
      user:
        excludes: [MARK_TWO, MARK_WHY]
  - name: PermissionRequest, continue false
    files:
      .claude/settings.json:
        hooks:
          PermissionRequest:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/halt.sh'
      halt.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"continue":false,"stopReason":"MARK_STOP","systemMessage":"MARK_SYS"}'
    tool: Bash
    input:
      command: touch a
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: touch a
      hooks: [halt.sh]
      model:
        excludes: [MARK_STOP, MARK_SYS]
      user:
        excludes: [MARK_STOP, MARK_SYS]
  - name: PostToolUseFailure, texts and failures
    files:
      .claude/settings.json:
        permissions:
          allow: [Bash(touch *), Bash(ls *)]
        hooks:
          PostToolUseFailure:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/plain.sh'
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/message.sh'
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/fails.sh'
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/invalid.sh'
      plain.sh: |
        #!/bin/bash
        cat >/dev/null
        echo MARK_OUT; echo MARK_QUIET >&2
      message.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"systemMessage":"MARK_SYS","hookSpecificOutput":{"hookEventName":"PostToolUseFailure","additionalContext":"MARK_CTX"}}'
      fails.sh: |
        #!/bin/bash
        cat >/dev/null
        echo MARK_ERR >&2; echo MARK_SECOND >&2; exit 1
      invalid.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"decision":"MARK_BAD"}'
    tool: Bash
    input:
      command: ls missing
    error: Exit code 2
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: ls missing
      hooks: [fails.sh, invalid.sh, message.sh, plain.sh]
      model:
        includes: [MARK_CTX]
        excludes:
          - MARK_BAD
          - MARK_ERR
          - MARK_OUT
          - MARK_QUIET
          - MARK_SECOND
          - MARK_SYS
      user:
        includes: [MARK_ERR, MARK_SYS]
        excludes:
          - MARK_BAD
          - MARK_CTX
          - MARK_OUT
          - MARK_QUIET
          - MARK_SECOND
    notes:
      model:
        - "PostToolUseFailure:Bash hook additional context: MARK_CTX"
      user:
        - |-
          ⎿ PostToolUseFailure:Bash says: MARK_SYS
          ∷ PostToolUseFailure:Bash hook failed
          MARK_ERR
          ∷ PostToolUseFailure:Bash hook failed
          Hook JSON output validation failed — decision: Invalid option: expected one of "approve"|"block"
  - name: PostToolUseFailure, blocks
    files:
      .claude/settings.json:
        permissions:
          allow: [Bash(touch *), Bash(ls *)]
        hooks:
          PostToolUseFailure:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/two.sh'
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/block.sh'
      two.sh: |
        #!/bin/bash
        cat >/dev/null
        echo MARK_TWO >&2; exit 2
      block.sh: |
        #!/bin/bash
        cat >/dev/null
        sleep 0.3; echo '{"decision":"block","reason":"MARK_WHY"}'
    tool: Bash
    input:
      command: ls missing
    error: Exit code 2
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: ls missing
      hooks: [block.sh, two.sh]
      model:
        includes: [MARK_TWO, MARK_WHY]
      user:
        includes: [MARK_TWO, MARK_WHY]
    notes:
      model:
        - |-
          PostToolUseFailure:Bash hook blocking error from command: ""$CLAUDE_PROJECT_DIR"/two.sh": ["$CLAUDE_PROJECT_DIR"/two.sh]: MARK_TWO
          PostToolUseFailure:Bash hook blocking error from command: ""$CLAUDE_PROJECT_DIR"/block.sh": MARK_WHY
      user:
        - |-
          ∷ PostToolUseFailure:Bash hook reported a problem
          ["$CLAUDE_PROJECT_DIR"/two.sh]: MARK_TWO
          ∷ PostToolUseFailure:Bash hook reported a problem
          MARK_WHY
  - name: PostToolUseFailure, continue false
    files:
      .claude/settings.json:
        permissions:
          allow: [Bash(touch *), Bash(ls *)]
        hooks:
          PostToolUseFailure:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/halt.sh'
      halt.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"continue":false,"stopReason":"MARK_STOP","systemMessage":"MARK_SYS"}'
    tool: Bash
    input:
      command: ls missing
    error: Exit code 2
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: ls missing
      hooks: [halt.sh]
      model:
        excludes: [MARK_STOP, MARK_SYS]
      user:
        includes: [MARK_SYS]
        excludes: [MARK_STOP]
    notes:
      user: ["⎿ PostToolUseFailure:Bash says: MARK_SYS"]
  - name: PostToolBatch, texts and failures
    files:
      .claude/settings.json:
        permissions:
          allow: [Bash(touch *), Bash(ls *)]
        hooks:
          PostToolBatch:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/plain.sh'
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/message.sh'
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/fails.sh'
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/invalid.sh'
      plain.sh: |
        #!/bin/bash
        cat >/dev/null
        echo MARK_OUT; echo MARK_QUIET >&2
      message.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"systemMessage":"MARK_SYS","hookSpecificOutput":{"hookEventName":"PostToolBatch","additionalContext":"MARK_CTX"}}'
      fails.sh: |
        #!/bin/bash
        cat >/dev/null
        echo MARK_ERR >&2; echo MARK_SECOND >&2; exit 1
      invalid.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"decision":"MARK_BAD"}'
    tool: Bash
    input:
      command: touch a
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch a
      hooks: [fails.sh, invalid.sh, message.sh, plain.sh]
      model:
        includes: [MARK_CTX]
        excludes:
          - MARK_BAD
          - MARK_ERR
          - MARK_OUT
          - MARK_QUIET
          - MARK_SECOND
          - MARK_SYS
      user:
        includes: [MARK_ERR, MARK_SYS]
        excludes:
          - MARK_BAD
          - MARK_CTX
          - MARK_OUT
          - MARK_QUIET
          - MARK_SECOND
    notes:
      model: ["PostToolBatch hook additional context: MARK_CTX"]
      user:
        - |-
          ∷ PostToolBatch hook failed
          MARK_ERR
          ⎿ PostToolBatch says: MARK_SYS
          ∷ PostToolBatch hook failed
          Hook JSON output validation failed — decision: Invalid option: expected one of "approve"|"block"
  - name: PostToolBatch, blocks
    files:
      .claude/settings.json:
        permissions:
          allow: [Bash(touch *), Bash(ls *)]
        hooks:
          PostToolBatch:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/two.sh'
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/block.sh'
      two.sh: |
        #!/bin/bash
        cat >/dev/null
        echo MARK_TWO >&2; exit 2
      block.sh: |
        #!/bin/bash
        cat >/dev/null
        sleep 0.3; echo '{"decision":"block","reason":"MARK_WHY"}'
    tool: Bash
    input:
      command: touch a
    expect:
      outcome: proceeded
      asked: false
      halted: true
      toolInput:
        command: touch a
      hooks: [block.sh, two.sh]
      model:
        excludes: [MARK_TWO, MARK_WHY]
      user:
        includes: [MARK_TWO]
        excludes: [MARK_WHY]
    notes:
      user:
        - |-
          ∷ PostToolBatch hook stopped Claude
          ["$CLAUDE_PROJECT_DIR"/two.sh]: MARK_TWO
  - name: PostToolBatch, continue false
    files:
      .claude/settings.json:
        permissions:
          allow: [Bash(touch *), Bash(ls *)]
        hooks:
          PostToolBatch:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/halt.sh'
      halt.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"continue":false,"stopReason":"MARK_STOP","systemMessage":"MARK_SYS"}'
    tool: Bash
    input:
      command: touch a
    expect:
      outcome: proceeded
      asked: false
      halted: true
      toolInput:
        command: touch a
      hooks: [halt.sh]
      model:
        excludes: [MARK_STOP, MARK_SYS]
      user:
        includes: [MARK_STOP, MARK_SYS]
    notes:
      user:
        - |-
          ⎿ PostToolBatch says: MARK_SYS
          ∷ PostToolBatch hook stopped Claude
          MARK_STOP
  - name: defer with a rewrite and texts
    files:
      .claude/settings.json:
        permissions:
          allow: [Bash(touch *), Bash(ls *)]
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"systemMessage":"MARK_SYS","hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer","permissionDecisionReason":"MARK_WHY","updatedInput":{"command":"touch b"},"additionalContext":"MARK_CTX"}}'
    tool: Bash
    input:
      command: touch a
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch a
      hooks: [hook.sh]
      model:
        includes: [MARK_CTX]
        excludes: [MARK_SYS, MARK_WHY]
      user:
        includes: [MARK_SYS]
        excludes: [MARK_CTX, MARK_WHY]
    notes:
      model: ["PreToolUse:Bash hook additional context: MARK_CTX"]
      user: ["⎿ PreToolUse:Bash says: MARK_SYS"]
  - name: defer with continue false
    files:
      .claude/settings.json:
        permissions:
          allow: [Bash(touch *), Bash(ls *)]
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"continue":false,"stopReason":"MARK_STOP","hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer","permissionDecisionReason":"MARK_WHY"}}'
    tool: Bash
    input:
      command: touch a
    expect:
      outcome: proceeded
      asked: false
      halted: true
      toolInput:
        command: touch a
      hooks: [hook.sh]
      model:
        excludes: [MARK_STOP, MARK_WHY]
      user:
        includes: [MARK_STOP]
        excludes: [MARK_WHY]
    notes:
      user:
        - |-
          ⎿ PreToolUse:Bash hook stopped Claude
          MARK_STOP
  - name: defer, then ask
    files:
      .claude/settings.json:
        permissions:
          allow: [Bash(touch *), Edit]
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/second.sh'
      first.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer","permissionDecisionReason":"MARK_DEFER"}}'
      second.sh: |
        #!/bin/bash
        cat >/dev/null
        sleep 0.8
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_ASK"}}'
    steps:
      - tool: Bash
        input:
          command: touch a
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            command: touch a
          hooks: [first.sh, second.sh]
          model:
            excludes: [MARK_ASK, MARK_DEFER]
          user:
            includes: [MARK_ASK]
            excludes: [MARK_DEFER]
        notes:
          user:
            - |-
              │ Hook PreToolUse:Bash requires confirmation for this command:
              │ MARK_ASK [settings]
              settings.json to update hooks
      - tool: Write
        input:
          file_path: a.txt
          content: x
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            file_path: "{{project}}/a.txt"
            content: x
          hooks: [first.sh, second.sh]
          model:
            excludes: [MARK_ASK, MARK_DEFER]
          user:
            includes: [MARK_ASK]
            excludes: [MARK_DEFER]
        notes:
          user:
            - |-
              │ Hook PreToolUse:Write requires confirmation for this edit:
              │ MARK_ASK [settings]
              settings.json to update hooks
  - name: ask, then defer
    files:
      .claude/settings.json:
        permissions:
          allow: [Bash(touch *), Edit]
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/second.sh'
      first.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_ASK"}}'
      second.sh: |
        #!/bin/bash
        cat >/dev/null
        sleep 0.8
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer","permissionDecisionReason":"MARK_DEFER"}}'
    steps:
      - tool: Bash
        input:
          command: touch a
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            command: touch a
          hooks: [first.sh, second.sh]
          model:
            excludes: [MARK_ASK, MARK_DEFER]
          user:
            includes: [MARK_ASK]
            excludes: [MARK_DEFER]
        notes:
          user:
            - |-
              │ Hook PreToolUse:Bash requires confirmation for this command:
              │ MARK_ASK [settings]
              settings.json to update hooks
      - tool: Write
        input:
          file_path: a.txt
          content: x
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            file_path: "{{project}}/a.txt"
            content: x
          hooks: [first.sh, second.sh]
          model:
            excludes: [MARK_ASK, MARK_DEFER]
          user:
            includes: [MARK_ASK]
            excludes: [MARK_DEFER]
        notes:
          user:
            - |-
              │ Hook PreToolUse:Write requires confirmation for this edit:
              │ MARK_ASK [settings]
              settings.json to update hooks
  - name: defer, then allow
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/second.sh'
      first.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer","permissionDecisionReason":"MARK_DEFER"}}'
      second.sh: |
        #!/bin/bash
        cat >/dev/null
        sleep 0.8
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_ALLOW"}}'
    steps:
      - tool: Bash
        input:
          command: touch a
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            command: touch a
          hooks: [first.sh, second.sh]
          model:
            excludes: [MARK_ALLOW, MARK_DEFER]
          user:
            excludes: [MARK_ALLOW, MARK_DEFER]
      - tool: Write
        input:
          file_path: a.txt
          content: x
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            file_path: "{{project}}/a.txt"
            content: x
          hooks: [first.sh, second.sh]
          model:
            excludes: [MARK_ALLOW, MARK_DEFER]
          user:
            excludes: [MARK_ALLOW, MARK_DEFER]
  - name: allow, then defer
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/second.sh'
      first.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_ALLOW"}}'
      second.sh: |
        #!/bin/bash
        cat >/dev/null
        sleep 0.8
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer","permissionDecisionReason":"MARK_DEFER"}}'
    steps:
      - tool: Bash
        input:
          command: touch a
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: touch a
          hooks: [first.sh, second.sh]
          model:
            excludes: [MARK_ALLOW, MARK_DEFER]
          user:
            excludes: [MARK_ALLOW, MARK_DEFER]
      - tool: Write
        input:
          file_path: a.txt
          content: x
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/a.txt"
            content: x
          hooks: [first.sh, second.sh]
          model:
            excludes: [MARK_ALLOW, MARK_DEFER]
          user:
            excludes: [MARK_ALLOW, MARK_DEFER]
  - name: defer, then deny
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/second.sh'
      first.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer","permissionDecisionReason":"MARK_DEFER"}}'
      second.sh: |
        #!/bin/bash
        cat >/dev/null
        sleep 0.8
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_DENY"}}'
    steps:
      - tool: Bash
        input:
          command: touch a
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [first.sh, second.sh]
          model:
            includes: [MARK_DENY]
            excludes: [MARK_DEFER]
          user:
            includes: [MARK_DENY]
            excludes: [MARK_DEFER]
        notes:
          model: ["PreToolUse:Bash hook error: MARK_DENY"]
          user: ["│ Reason: PreToolUse:Bash hook error: MARK_DENY"]
      - tool: Write
        input:
          file_path: a.txt
          content: x
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [first.sh, second.sh]
          model:
            includes: [MARK_DENY]
            excludes: [MARK_DEFER]
          user:
            includes: [MARK_DENY]
            excludes: [MARK_DEFER]
        notes:
          model: [MARK_DENY]
          user: ["⎿ Error: MARK_DENY"]
  - name: defer, then a rewrite
    files:
      .claude/settings.json:
        permissions:
          allow: [Bash(touch *), Bash(ls *)]
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/second.sh'
      first.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer","permissionDecisionReason":"MARK_DEFER"}}'
      second.sh: |
        #!/bin/bash
        cat >/dev/null
        sleep 0.8
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"command":"touch b"}}}'
    tool: Bash
    input:
      command: touch a
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch b
      hooks: [first.sh, second.sh]
      model:
        excludes: [MARK_DEFER]
      user:
        excludes: [MARK_DEFER]
  - name: defer inside a subagent
    files:
      .claude/settings.json:
        permissions:
          allow: [Bash(touch *), Bash(ls *)]
        hooks:
          PreToolUse:
            - matcher: Bash
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer","permissionDecisionReason":"MARK_WHY"}}'
    tool: Bash
    input:
      command: touch a
    agent: general-purpose
    expect:
      outcome: blocked
      asked: false
      halted: true
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
      user:
        excludes: [MARK_WHY]
  - name: ask on each kind of tool
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_WHY"}}'
      notes.txt: |
        one
    steps:
      - tool: Bash
        input:
          command: touch a
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            command: touch a
          hooks: [hook.sh]
          model:
            excludes: [MARK_WHY]
          user:
            includes: [MARK_WHY]
        notes:
          user:
            - |-
              │ Hook PreToolUse:Bash requires confirmation for this command:
              │ MARK_WHY [settings]
              settings.json to update hooks
      - tool: Bash
        input:
          command: ls
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            command: ls
          hooks: [hook.sh]
          model:
            excludes: [MARK_WHY]
          user:
            includes: [MARK_WHY]
        notes:
          model: [hook.sh]
          user:
            - |-
              │ Hook PreToolUse:Bash requires confirmation for this command:
              │ MARK_WHY [settings]
              settings.json to update hooks
      - tool: Write
        input:
          file_path: a.txt
          content: x
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            file_path: "{{project}}/a.txt"
            content: x
          hooks: [hook.sh]
          model:
            excludes: [MARK_WHY]
          user:
            includes: [MARK_WHY]
        notes:
          user:
            - |-
              │ Hook PreToolUse:Write requires confirmation for this edit:
              │ MARK_WHY [settings]
              settings.json to update hooks
      - tool: Read
        input:
          file_path: notes.txt
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            file_path: "{{project}}/notes.txt"
          hooks: [hook.sh]
          model:
            excludes: [MARK_WHY]
          user:
            includes: [MARK_WHY]
        notes:
          user:
            - |-
              │ Hook PreToolUse:Read requires confirmation for this read:
              │ MARK_WHY [settings]
              settings.json to update hooks
      - tool: Edit
        input:
          file_path: notes.txt
          old_string: one
          new_string: two
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            file_path: "{{project}}/notes.txt"
            old_string: one
            new_string: two
            replace_all: false
          hooks: [hook.sh]
          model:
            excludes: [MARK_WHY]
          user:
            includes: [MARK_WHY]
        notes:
          user:
            - |-
              │ Hook PreToolUse:Edit requires confirmation for this edit:
              │ MARK_WHY [settings]
              settings.json to update hooks
      - tool: mcp__notes__add
        input: {}
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput: {}
          hooks: [hook.sh]
          model:
            excludes: [MARK_WHY]
          user:
            includes: [MARK_WHY]
        notes:
          user:
            - |-
              │ Hook PreToolUse:mcp__notes__add requires confirmation for this tool:
              │ MARK_WHY [settings]
              settings.json to update hooks
  - name: allow on each kind of tool
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"systemMessage":"MARK_SYS","hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
      notes.txt: |
        one
    steps:
      - tool: Bash
        input:
          command: touch a
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: touch a
          hooks: [hook.sh]
          model:
            excludes: [MARK_SYS, MARK_WHY]
          user:
            includes: [MARK_SYS]
            excludes: [MARK_WHY]
        notes:
          user: ["⎿ PreToolUse:Bash says: MARK_SYS"]
      - tool: Bash
        input:
          command: ls
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: ls
          hooks: [hook.sh]
          model:
            excludes: [MARK_SYS, MARK_WHY]
          user:
            includes: [MARK_SYS]
            excludes: [MARK_WHY]
        notes:
          model: [hook.sh]
          user: ["⎿ PreToolUse:Bash says: MARK_SYS"]
      - tool: Write
        input:
          file_path: a.txt
          content: x
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/a.txt"
            content: x
          hooks: [hook.sh]
          model:
            excludes: [MARK_SYS, MARK_WHY]
          user:
            includes: [MARK_SYS]
            excludes: [MARK_WHY]
        notes:
          user: ["⎿ PreToolUse:Write says: MARK_SYS"]
      - tool: Read
        input:
          file_path: notes.txt
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/notes.txt"
          hooks: [hook.sh]
          model:
            excludes: [MARK_SYS, MARK_WHY]
          user:
            includes: [MARK_SYS]
            excludes: [MARK_WHY]
        notes:
          user: ["⎿ PreToolUse:Read says: MARK_SYS"]
      - tool: Edit
        input:
          file_path: notes.txt
          old_string: one
          new_string: two
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/notes.txt"
            old_string: one
            new_string: two
            replace_all: false
          hooks: [hook.sh]
          model:
            excludes: [MARK_SYS, MARK_WHY]
          user:
            includes: [MARK_SYS]
            excludes: [MARK_WHY]
        notes:
          user: ["⎿ PreToolUse:Edit says: MARK_SYS"]
      - tool: mcp__notes__add
        input: {}
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput: {}
          hooks: [hook.sh]
          model:
            excludes: [MARK_SYS, MARK_WHY]
          user:
            includes: [MARK_SYS]
            excludes: [MARK_WHY]
        notes:
          user: ["⎿ PreToolUse:mcp__notes__add says: MARK_SYS"]
  - name: failures on each kind of tool
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/before.sh'
          PostToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/after.sh'
      before.sh: |
        #!/bin/bash
        cat >/dev/null
        echo MARK_BEFORE >&2; exit 1
      after.sh: |
        #!/bin/bash
        cat >/dev/null
        echo MARK_AFTER >&2; exit 2
      notes.txt: |
        one
    steps:
      - tool: Bash
        input:
          command: touch a
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            command: touch a
          hooks: [after.sh, before.sh]
          model:
            includes: [MARK_AFTER]
            excludes: [MARK_BEFORE]
          user:
            includes: [MARK_AFTER, MARK_BEFORE]
        notes:
          model:
            - 'PostToolUse:Bash hook blocking error from command: ""$CLAUDE_PROJECT_DIR"/after.sh": ["$CLAUDE_PROJECT_DIR"/after.sh]: MARK_AFTER'
          user:
            - |-
              ⎿ PreToolUse:Bash hook failed
              MARK_BEFORE
              ∷ PostToolUse:Bash hook reported a problem
              ["$CLAUDE_PROJECT_DIR"/after.sh]: MARK_AFTER
      - tool: Bash
        input:
          command: ls
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: ls
          hooks: [after.sh, before.sh]
          model:
            includes: [MARK_AFTER]
            excludes: [MARK_BEFORE]
          user:
            includes: [MARK_AFTER, MARK_BEFORE]
        notes:
          model:
            - 'PostToolUse:Bash hook blocking error from command: ""$CLAUDE_PROJECT_DIR"/after.sh": ["$CLAUDE_PROJECT_DIR"/after.sh]: MARK_AFTER'
          user:
            - |-
              ⎿ PreToolUse:Bash hook failed
              MARK_BEFORE
              ∷ PostToolUse:Bash hook reported a problem
              ["$CLAUDE_PROJECT_DIR"/after.sh]: MARK_AFTER
      - tool: Write
        input:
          file_path: a.txt
          content: x
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            file_path: "{{project}}/a.txt"
            content: x
          hooks: [after.sh, before.sh]
          model:
            includes: [MARK_AFTER]
            excludes: [MARK_BEFORE]
          user:
            includes: [MARK_AFTER, MARK_BEFORE]
        notes:
          model:
            - 'PostToolUse:Write hook blocking error from command: ""$CLAUDE_PROJECT_DIR"/after.sh": ["$CLAUDE_PROJECT_DIR"/after.sh]: MARK_AFTER'
          user:
            - |-
              ⎿ PreToolUse:Write hook failed
              MARK_BEFORE
              ∷ PostToolUse:Write hook reported a problem
              ["$CLAUDE_PROJECT_DIR"/after.sh]: MARK_AFTER
      - tool: Read
        input:
          file_path: notes.txt
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/notes.txt"
          hooks: [after.sh, before.sh]
          model:
            includes: [MARK_AFTER]
            excludes: [MARK_BEFORE]
          user:
            includes: [MARK_AFTER, MARK_BEFORE]
        notes:
          model:
            - 'PostToolUse:Read hook blocking error from command: ""$CLAUDE_PROJECT_DIR"/after.sh": ["$CLAUDE_PROJECT_DIR"/after.sh]: MARK_AFTER'
          user:
            - |-
              ⎿ PreToolUse:Read hook failed
              MARK_BEFORE
              ∷ PostToolUse:Read hook reported a problem
              ["$CLAUDE_PROJECT_DIR"/after.sh]: MARK_AFTER
      - tool: Edit
        input:
          file_path: notes.txt
          old_string: one
          new_string: two
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            file_path: "{{project}}/notes.txt"
            old_string: one
            new_string: two
            replace_all: false
          hooks: [after.sh, before.sh]
          model:
            includes: [MARK_AFTER]
            excludes: [MARK_BEFORE]
          user:
            includes: [MARK_AFTER, MARK_BEFORE]
        notes:
          model:
            - 'PostToolUse:Edit hook blocking error from command: ""$CLAUDE_PROJECT_DIR"/after.sh": ["$CLAUDE_PROJECT_DIR"/after.sh]: MARK_AFTER'
          user:
            - |-
              ⎿ PreToolUse:Edit hook failed
              MARK_BEFORE
              ∷ PostToolUse:Edit hook reported a problem
              ["$CLAUDE_PROJECT_DIR"/after.sh]: MARK_AFTER
      - tool: mcp__notes__add
        input: {}
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput: {}
          hooks: [after.sh, before.sh]
          model:
            includes: [MARK_AFTER]
            excludes: [MARK_BEFORE]
          user:
            includes: [MARK_AFTER, MARK_BEFORE]
        notes:
          model:
            - 'PostToolUse:mcp__notes__add hook blocking error from command: ""$CLAUDE_PROJECT_DIR"/after.sh": ["$CLAUDE_PROJECT_DIR"/after.sh]: MARK_AFTER'
          user:
            - |-
              ⎿ PreToolUse:mcp__notes__add hook failed
              MARK_BEFORE
              ∷ PostToolUse:mcp__notes__add hook reported a problem
              ["$CLAUDE_PROJECT_DIR"/after.sh]: MARK_AFTER
  - name: the user says no
    files:
      .claude/settings.json:
        hooks:
          PostToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/post.sh'
          PostToolUseFailure:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/failure.sh'
          PostToolBatch:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/batch.sh'
          Stop:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/stop.sh'
          Interrupt:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/interrupt.sh'
          PermissionDenied:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/denied.sh'
          Notification:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/notify.sh'
      post.sh: |
        #!/bin/bash
        cat >/dev/null
        true
      failure.sh: |
        #!/bin/bash
        cat >/dev/null
        true
      batch.sh: |
        #!/bin/bash
        cat >/dev/null
        true
      stop.sh: |
        #!/bin/bash
        cat >/dev/null
        true
      interrupt.sh: |
        #!/bin/bash
        cat >/dev/null
        true
      denied.sh: |
        #!/bin/bash
        cat >/dev/null
        true
      notify.sh: |
        #!/bin/bash
        cat >/dev/null
        true
    steps:
      - prompt: start
        expect:
          outcome: proceeded
          hooks: []
      - tool: Bash
        input:
          command: touch a
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: true
          hooks: [interrupt.sh]
      - prompt: go on
        expect:
          outcome: proceeded
          hooks: []
      - tool: Write
        input:
          file_path: a.txt
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: true
          hooks: [interrupt.sh]
      - prompt: go on
        expect:
          outcome: proceeded
          hooks: []
      - reply: Done.
        expect:
          outcome: proceeded
          halted: false
          hooks: [stop.sh]
  - name: the user says no to a hook that asks with texts
    files:
      .claude/settings.json:
        permissions:
          allow: [Bash(touch *), Bash(ls *)]
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"systemMessage":"MARK_SYS","hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_WHY","additionalContext":"MARK_CTX"}}'
    steps:
      - prompt: start
        expect:
          outcome: proceeded
          hooks: []
          model:
            excludes: [MARK_CTX, MARK_SYS, MARK_WHY]
          user:
            excludes: [MARK_CTX, MARK_SYS, MARK_WHY]
      - tool: Bash
        input:
          command: touch a
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: true
          hooks: [hook.sh]
          model:
            excludes: [MARK_CTX, MARK_SYS, MARK_WHY]
          user:
            includes: [MARK_WHY]
            excludes: [MARK_CTX, MARK_SYS]
        notes:
          user:
            - |-
              │ Hook PreToolUse:Bash requires confirmation for this command:
              │ MARK_WHY [settings]
              settings.json to update hooks
      - prompt: go on
        expect:
          outcome: proceeded
          hooks: []
          model:
            excludes: [MARK_CTX, MARK_SYS, MARK_WHY]
          user:
            excludes: [MARK_CTX, MARK_SYS, MARK_WHY]
      - reply: Done.
        expect:
          outcome: proceeded
          halted: false
          hooks: []
          model:
            excludes: [MARK_CTX, MARK_SYS, MARK_WHY]
          user:
            excludes: [MARK_CTX, MARK_SYS, MARK_WHY]
  - name: the user says no inside a batch
    files:
      .claude/settings.json:
        hooks:
          PostToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/post.sh'
          PostToolUseFailure:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/failure.sh'
          PostToolBatch:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/batch.sh'
          Stop:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/stop.sh'
          Interrupt:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/interrupt.sh'
          PermissionDenied:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/denied.sh'
          Notification:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/notify.sh'
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/pre.sh'
      post.sh: |
        #!/bin/bash
        cat >/dev/null
        true
      failure.sh: |
        #!/bin/bash
        cat >/dev/null
        true
      batch.sh: |
        #!/bin/bash
        cat >/dev/null
        true
      stop.sh: |
        #!/bin/bash
        cat >/dev/null
        true
      interrupt.sh: |
        #!/bin/bash
        cat >/dev/null
        true
      denied.sh: |
        #!/bin/bash
        cat >/dev/null
        true
      notify.sh: |
        #!/bin/bash
        cat >/dev/null
        true
      pre.sh: |
        #!/bin/bash
        cat >/dev/null
        true
    steps:
      - prompt: start
        expect:
          outcome: proceeded
          hooks: []
      - batch:
          - tool: Bash
            input:
              command: touch a
            expect:
              outcome: proceeded
              asked: true
              toolInput:
                command: touch a
          - tool: Bash
            input:
              command: touch b
            answer: deny
            expect:
              outcome: blocked
              asked: true
          - tool: Bash
            input:
              command: touch c
            expect:
              outcome: blocked
              asked: false
        expect:
          outcome: proceeded
          asked: true
          halted: true
          hooks: [interrupt.sh, post.sh, pre.sh, pre.sh]
      - prompt: go on
        expect:
          outcome: proceeded
          hooks: []
      - reply: Done.
        expect:
          outcome: proceeded
          halted: false
          hooks: [stop.sh]
  - name: the user says no inside a subagent
    files:
      .claude/settings.json:
        hooks:
          PostToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/post.sh'
          PostToolUseFailure:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/failure.sh'
          PostToolBatch:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/batch.sh'
          Stop:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/stop.sh'
          Interrupt:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/interrupt.sh'
          PermissionDenied:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/denied.sh'
          Notification:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/notify.sh'
      post.sh: |
        #!/bin/bash
        cat >/dev/null
        true
      failure.sh: |
        #!/bin/bash
        cat >/dev/null
        true
      batch.sh: |
        #!/bin/bash
        cat >/dev/null
        true
      stop.sh: |
        #!/bin/bash
        cat >/dev/null
        true
      interrupt.sh: |
        #!/bin/bash
        cat >/dev/null
        true
      denied.sh: |
        #!/bin/bash
        cat >/dev/null
        true
      notify.sh: |
        #!/bin/bash
        cat >/dev/null
        true
    steps:
      - tool: Bash
        input:
          command: touch a
        answer: deny
        agent: general-purpose
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: [batch.sh]
      - tool: Bash
        input:
          command: touch b
        agent: general-purpose
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            command: touch b
          hooks: [batch.sh, post.sh]
  - name: PermissionRequest allows
    files:
      .claude/settings.json:
        hooks:
          PermissionRequest:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow"}}}'
    steps:
      - tool: Bash
        input:
          command: touch a
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: touch a
          hooks: [hook.sh]
        notes:
          user: [⎿ Allowed by PermissionRequest hook]
      - tool: Write
        input:
          file_path: a.txt
          content: x
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/a.txt"
            content: x
          hooks: [hook.sh]
        notes:
          user: [⎿ Allowed by PermissionRequest hook]
  - name: PermissionRequest denies
    files:
      .claude/settings.json:
        hooks:
          PostToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/post.sh'
          PostToolUseFailure:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/failure.sh'
          PostToolBatch:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/batch.sh'
          Stop:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/stop.sh'
          Interrupt:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/interrupt.sh'
          PermissionDenied:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/denied.sh'
          Notification:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/notify.sh'
          PermissionRequest:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      post.sh: |
        #!/bin/bash
        cat >/dev/null
        true
      failure.sh: |
        #!/bin/bash
        cat >/dev/null
        true
      batch.sh: |
        #!/bin/bash
        cat >/dev/null
        true
      stop.sh: |
        #!/bin/bash
        cat >/dev/null
        true
      interrupt.sh: |
        #!/bin/bash
        cat >/dev/null
        true
      denied.sh: |
        #!/bin/bash
        cat >/dev/null
        true
      notify.sh: |
        #!/bin/bash
        cat >/dev/null
        true
      hook.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"deny","message":"MARK_WHY"}}}'
    steps:
      - tool: Bash
        input:
          command: touch a
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [batch.sh, hook.sh]
          model:
            includes: [MARK_WHY]
          user:
            includes: [MARK_WHY]
        notes:
          model: [MARK_WHY]
          user:
            - |-
              │ Reason: MARK_WHY
              ⎿ Denied by PermissionRequest hook
      - tool: Write
        input:
          file_path: a.txt
          content: x
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [batch.sh, hook.sh]
          model:
            includes: [MARK_WHY]
          user:
            includes: [MARK_WHY]
        notes:
          model: [MARK_WHY]
          user:
            - |-
              ⎿ Error: MARK_WHY
              ⎿ Denied by PermissionRequest hook
  - name: PermissionRequest denies and interrupts
    files:
      .claude/settings.json:
        hooks:
          PostToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/post.sh'
          PostToolUseFailure:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/failure.sh'
          PostToolBatch:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/batch.sh'
          Stop:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/stop.sh'
          Interrupt:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/interrupt.sh'
          PermissionDenied:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/denied.sh'
          Notification:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/notify.sh'
          PermissionRequest:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      post.sh: |
        #!/bin/bash
        cat >/dev/null
        true
      failure.sh: |
        #!/bin/bash
        cat >/dev/null
        true
      batch.sh: |
        #!/bin/bash
        cat >/dev/null
        true
      stop.sh: |
        #!/bin/bash
        cat >/dev/null
        true
      interrupt.sh: |
        #!/bin/bash
        cat >/dev/null
        true
      denied.sh: |
        #!/bin/bash
        cat >/dev/null
        true
      notify.sh: |
        #!/bin/bash
        cat >/dev/null
        true
      hook.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"deny","message":"MARK_WHY","interrupt":true}}}'
    tool: Bash
    input:
      command: touch a
    expect:
      outcome: blocked
      asked: false
      halted: true
      hooks: [hook.sh, interrupt.sh]
      model:
        excludes: [MARK_WHY]
      user:
        excludes: [MARK_WHY]
  - name: PermissionRequest rewrites
    files:
      .claude/settings.json:
        hooks:
          PermissionRequest:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow","updatedInput":{"command":"touch b"}}}}'
    tool: Bash
    input:
      command: touch a
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch b
      hooks: [hook.sh]
    notes:
      user: [⎿ Allowed by PermissionRequest hook]
  - name: PermissionRequest fails with onFailure
    files:
      .claude/settings.json:
        hooks:
          PermissionRequest:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/bash
        cat >/dev/null
        echo MARK_ERR >&2; exit 1
    tool: Bash
    input:
      command: touch a
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [hook.sh]
      model:
        includes: [MARK_ERR]
      user:
        excludes: [MARK_ERR]
    notes:
      model:
        - |-
          ["$CLAUDE_PROJECT_DIR"/hook.sh]: failed; blocking because onFailure is "block"
          MARK_ERR
      user:
        - |-
          │ Reason: ["$CLAUDE_PROJECT_DIR"/hook.sh]: failed; blocking because onFailure is "block"
          ⎿ Denied by PermissionRequest hook
  - name: timeouts around a call
    files:
      .claude/settings.json:
        permissions:
          allow: [Bash(touch *), Bash(ls *)]
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/before.sh'
                  timeout: 1
          PostToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/after.sh'
                  timeout: 1
          Stop:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/stop.sh'
                  timeout: 1
          UserPromptSubmit:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/submit.sh'
                  timeout: 1
      before.sh: |
        #!/bin/bash
        cat >/dev/null
        sleep 3
      after.sh: |
        #!/bin/bash
        cat >/dev/null
        sleep 3
      stop.sh: |
        #!/bin/bash
        cat >/dev/null
        sleep 3
      submit.sh: |
        #!/bin/bash
        cat >/dev/null
        sleep 3
    steps:
      - prompt: start
        expect:
          outcome: proceeded
          hooks: [submit.sh]
        notes:
          user:
            - |-
              ∷ UserPromptSubmit hook ["$CLAUDE_PROJECT_DIR"/submit.sh] timed out after 1s
              Its output was discarded. Raise the hook's "timeout" to allow more time.
      - tool: Bash
        input:
          command: touch a
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: touch a
          hooks: [after.sh, before.sh]
      - reply: Done.
        expect:
          outcome: proceeded
          halted: false
          hooks: [stop.sh]
  - name: deny with continue false
    files:
      .claude/settings.json:
        permissions:
          allow: [Bash(touch *), Bash(ls *)]
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"continue":false,"stopReason":"MARK_STOP","systemMessage":"MARK_SYS","hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_WHY"}}'
    tool: Bash
    input:
      command: touch a
    expect:
      outcome: blocked
      asked: false
      halted: true
      hooks: [hook.sh]
      model:
        excludes: [MARK_STOP, MARK_SYS, MARK_WHY]
      user:
        includes: [MARK_STOP, MARK_SYS, MARK_WHY]
    notes:
      user:
        - |-
          │ Reason: PreToolUse:Bash hook error: MARK_WHY
          ⎿ PreToolUse:Bash says: MARK_SYS
          ⎿ PreToolUse:Bash hook stopped Claude
          MARK_STOP
  - name: a rewrite that the tool rejects
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY","updatedInput":{"description":"x"}}}'
    steps:
      - tool: Bash
        input:
          command: touch a
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [hook.sh]
          model:
            excludes: [MARK_WHY]
          user:
            excludes: [MARK_WHY]
        notes:
          model:
            - |-
              PreToolUse hook for Bash returned updatedInput that failed schema validation: Bash failed due to the following issue:
              The tool input from the model was valid; the hook's rewrite of it was not.
          user:
            - "│ Reason: PreToolUse hook for Bash returned updatedInput that failed schema validation: Bash failed due to the following issue:"
      - tool: Write
        input:
          file_path: a.txt
          content: x
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [hook.sh]
          model:
            excludes: [MARK_WHY]
          user:
            excludes: [MARK_WHY]
        notes:
          model:
            - |-
              PreToolUse hook for Write returned updatedInput that failed schema validation: Write failed due to the following issues:
              The tool input from the model was valid; the hook's rewrite of it was not.
          user:
            - |-
              ⎿ Error: PreToolUse hook for Write returned updatedInput that failed schema validation: Write failed due to the following issues:
              The tool input from the model was valid; the hook's rewrite of it was not.
  - name: an untrusted folder
    files:
      .claude/settings.json:
        permissions:
          allow: [Bash(touch *), Bash(ls *)]
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/bash
        cat >/dev/null
        true
    tool: Bash
    input:
      command: touch a
    trusted: false
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch a
      hooks: [hook.sh]
  - name: bypassPermissions with ask
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - matcher: Write
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_WHY"}}'
    steps:
      - tool: Bash
        input:
          command: touch a
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: touch a
          hooks: []
          model:
            excludes: [MARK_WHY]
          user:
            excludes: [MARK_WHY]
      - tool: Write
        input:
          file_path: a.txt
          content: x
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            file_path: "{{project}}/a.txt"
            content: x
          hooks: [hook.sh]
          model:
            excludes: [MARK_WHY]
          user:
            includes: [MARK_WHY]
        notes:
          user:
            - |-
              │ Hook PreToolUse:Write requires confirmation for this edit:
              │ MARK_WHY [settings]
              settings.json to update hooks
    permissionMode: bypassPermissions
  - name: dontAsk with ask
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - matcher: Write
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_WHY"}}'
    steps:
      - tool: Bash
        input:
          command: touch a
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
          model:
            excludes: [MARK_WHY]
          user:
            excludes: [MARK_WHY]
      - tool: Write
        input:
          file_path: a.txt
          content: x
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            file_path: "{{project}}/a.txt"
            content: x
          hooks: [hook.sh]
          model:
            excludes: [MARK_WHY]
          user:
            includes: [MARK_WHY]
        notes:
          user:
            - |-
              │ Hook PreToolUse:Write requires confirmation for this edit:
              │ MARK_WHY [settings]
              settings.json to update hooks
    permissionMode: dontAsk
  - name: a whole session
    files:
      .claude/settings.json:
        permissions:
          allow: [Bash(touch *), Bash(ls *)]
        hooks:
          SessionStart:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/start.sh'
          UserPromptSubmit:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/submit.sh'
          PostToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/post.sh'
          PostToolUseFailure:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/failure.sh'
          PostToolBatch:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/batch.sh'
          Stop:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/stop.sh'
          Interrupt:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/interrupt.sh'
          PermissionDenied:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/denied.sh'
          Notification:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/notify.sh'
          MessageDisplay:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/display.sh'
          SessionEnd:
            - matcher: prompt_input_exit
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/exit.sh'
            - matcher: other
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/other.sh'
      start.sh: |
        #!/bin/bash
        cat >/dev/null
        echo MARK_START
      submit.sh: |
        #!/bin/bash
        cat >/dev/null
        echo MARK_SUBMIT
      post.sh: |
        #!/bin/bash
        cat >/dev/null
        true
      failure.sh: |
        #!/bin/bash
        cat >/dev/null
        true
      batch.sh: |
        #!/bin/bash
        cat >/dev/null
        true
      stop.sh: |
        #!/bin/bash
        cat >/dev/null
        true
      interrupt.sh: |
        #!/bin/bash
        cat >/dev/null
        true
      denied.sh: |
        #!/bin/bash
        cat >/dev/null
        true
      notify.sh: |
        #!/bin/bash
        cat >/dev/null
        true
      display.sh: |
        #!/bin/bash
        cat >/dev/null
        true
      exit.sh: |
        #!/bin/bash
        cat >/dev/null
        true
      other.sh: |
        #!/bin/bash
        cat >/dev/null
        true
    steps:
      - prompt: start
        expect:
          outcome: proceeded
          hooks: [start.sh, submit.sh]
          model:
            includes: [MARK_START, MARK_SUBMIT]
          user:
            excludes: [MARK_START, MARK_SUBMIT]
        notes:
          model:
            - |-
              SessionStart:startup hook success: MARK_START
              UserPromptSubmit hook success: MARK_SUBMIT
      - tool: Bash
        input:
          command: touch a
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: touch a
          hooks: [batch.sh, post.sh]
          model:
            excludes: [MARK_START, MARK_SUBMIT]
          user:
            excludes: [MARK_START, MARK_SUBMIT]
      - reply: Done.
        expect:
          outcome: proceeded
          halted: false
          hooks: [display.sh, exit.sh, stop.sh]
          model:
            excludes: [MARK_START, MARK_SUBMIT]
          user:
            excludes: [MARK_START, MARK_SUBMIT]
  - name: hooks inside a subagent
    files:
      .claude/settings.json:
        permissions:
          allow: [Bash(touch *), Bash(ls *)]
        hooks:
          PreToolUse:
            - matcher: Bash
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/fails.sh'
            - matcher: Bash
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/says.sh'
            - matcher: Write
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/denies.sh'
            - matcher: Read
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/asks.sh'
      fails.sh: |
        #!/bin/bash
        cat >/dev/null
        echo MARK_ERR >&2; exit 1
      says.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"systemMessage":"MARK_SYS"}'
      denies.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_WHY"}}'
      asks.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_ASK"}}'
      notes.txt: |
        one
    steps:
      - tool: Bash
        input:
          command: touch a
        agent: general-purpose
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: touch a
          hooks: [fails.sh, says.sh]
          model:
            excludes: [MARK_ASK, MARK_ERR, MARK_SYS, MARK_WHY]
          user:
            excludes: [MARK_ASK, MARK_ERR, MARK_SYS, MARK_WHY]
      - tool: Write
        input:
          file_path: a.txt
          content: x
        agent: general-purpose
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [denies.sh]
          model:
            includes: [MARK_WHY]
            excludes: [MARK_ASK, MARK_ERR, MARK_SYS]
          user:
            excludes: [MARK_ASK, MARK_ERR, MARK_SYS, MARK_WHY]
        notes:
          model: [MARK_WHY]
      - tool: Read
        input:
          file_path: notes.txt
        agent: general-purpose
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            file_path: "{{project}}/notes.txt"
          hooks: [asks.sh]
          model:
            excludes: [MARK_ASK, MARK_ERR, MARK_SYS, MARK_WHY]
          user:
            includes: [MARK_ASK]
            excludes: [MARK_ERR, MARK_SYS, MARK_WHY]
        notes:
          user:
            - |-
              │ Hook PreToolUse:Read requires confirmation for this read:
              │ MARK_ASK [settings]
              settings.json to update hooks
  - name: background hooks
    files:
      .claude/settings.json:
        permissions:
          allow: [Bash(touch *), Edit]
        hooks:
          PostToolUse:
            - matcher: Write
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/texts.sh'
                  async: true
            - matcher: Write
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/fails.sh'
                  async: true
            - matcher: Write
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/wakes.sh'
                  asyncRewake: true
            - matcher: Write
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/slow.sh'
      texts.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"systemMessage":"MARK_SYS","hookSpecificOutput":{"hookEventName":"PostToolUse","additionalContext":"MARK_CTX"}}'
      fails.sh: |
        #!/bin/bash
        cat >/dev/null
        echo MARK_ERR >&2; exit 1
      wakes.sh: |
        #!/bin/bash
        cat >/dev/null
        echo MARK_WAKE >&2; exit 2
      slow.sh: |
        #!/bin/bash
        cat >/dev/null
        sleep 1
    steps:
      - tool: Write
        input:
          file_path: a.txt
          content: x
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            file_path: "{{project}}/a.txt"
            content: x
          hooks: [fails.sh, slow.sh, texts.sh, wakes.sh]
          model:
            includes: [MARK_CTX, MARK_SYS, MARK_WAKE]
            excludes: [MARK_ERR]
          user:
            includes: [MARK_ERR]
            excludes: [MARK_CTX, MARK_SYS, MARK_WAKE]
        notes:
          model:
            - |-
              <summary>Stop hook feedback</summary>
              Stop hook blocking error from command "PostToolUse:Write": MARK_WAKE
              PostToolUse:Write hook additional context: MARK_SYS
              PostToolUse:Write hook additional context: MARK_CTX
          user:
            - |-
              Stop hook feedback
              ∷ PostToolUse:Write hook failed
              MARK_ERR
      - tool: Bash
        input:
          command: touch a
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: touch a
          hooks: []
          model:
            excludes: [MARK_CTX, MARK_ERR, MARK_SYS, MARK_WAKE]
          user:
            excludes: [MARK_CTX, MARK_ERR, MARK_SYS, MARK_WAKE]
  - name: a Stop loop
    files:
      .claude/settings.json:
        hooks:
          Stop:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/gate.sh'
      gate.sh: |
        #!/bin/bash
        case $(cat) in
          *'"stop_hook_active":false'*) echo MARK_WHY >&2; exit 2;;
        esac
    steps:
      - prompt: start
        expect:
          outcome: proceeded
          hooks: []
          model:
            excludes: [MARK_WHY]
          user:
            excludes: [MARK_WHY]
      - reply: Done.
        expect:
          outcome: blocked
          halted: false
          hooks: [gate.sh]
          model:
            includes: [MARK_WHY]
          user:
            includes: [MARK_WHY]
        notes:
          model:
            - |-
              Stop hook feedback:
              ["$CLAUDE_PROJECT_DIR"/gate.sh]: MARK_WHY
          user:
            - |-
              ∷ Ran 1 stop hook
              ⎿ Stop hook reported a problem
              ["$CLAUDE_PROJECT_DIR"/gate.sh]: MARK_WHY
              stop hook problem · ctrl+o to see
      - reply: Done.
        expect:
          outcome: proceeded
          halted: false
          hooks: [gate.sh]
          model:
            excludes: [MARK_WHY]
          user:
            excludes: [MARK_WHY]
  - name: defer, then allow with a rewrite
    files:
      .claude/settings.json:
        permissions:
          allow: [Bash(touch *), Bash(ls *)]
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/second.sh'
      first.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer","permissionDecisionReason":"MARK_DEFER"}}'
      second.sh: |
        #!/bin/bash
        cat >/dev/null
        sleep 0.8
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_ALLOW","updatedInput":{"command":"touch b"}}}'
    tool: Bash
    input:
      command: touch a
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch a
      hooks: [first.sh, second.sh]
      model:
        excludes: [MARK_ALLOW, MARK_DEFER]
      user:
        excludes: [MARK_ALLOW, MARK_DEFER]
  - name: defer, then ask with a rewrite
    files:
      .claude/settings.json:
        permissions:
          allow: [Bash(touch *), Bash(ls *)]
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/second.sh'
      first.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer","permissionDecisionReason":"MARK_DEFER"}}'
      second.sh: |
        #!/bin/bash
        cat >/dev/null
        sleep 0.8
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_ASK","updatedInput":{"command":"touch b"}}}'
    tool: Bash
    input:
      command: touch a
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: touch b
      hooks: [first.sh, second.sh]
      model:
        excludes: [MARK_ASK, MARK_DEFER]
      user:
        includes: [MARK_ASK]
        excludes: [MARK_DEFER]
    notes:
      user:
        - |-
          │ Hook PreToolUse:Bash requires confirmation for this command:
          │ MARK_ASK [settings]
          settings.json to update hooks
  - name: allow with a rewrite, then defer
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/second.sh'
      first.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_ALLOW","updatedInput":{"command":"touch b"}}}'
      second.sh: |
        #!/bin/bash
        cat >/dev/null
        sleep 0.8
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer","permissionDecisionReason":"MARK_DEFER"}}'
    tool: Bash
    input:
      command: touch a
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch b
      hooks: [first.sh, second.sh]
      model:
        excludes: [MARK_ALLOW, MARK_DEFER]
      user:
        excludes: [MARK_ALLOW, MARK_DEFER]
  - name: allow, then defer, then a rewrite
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/second.sh'
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/third.sh'
      first.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_ALLOW"}}'
      second.sh: |
        #!/bin/bash
        cat >/dev/null
        sleep 0.8
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer","permissionDecisionReason":"MARK_DEFER"}}'
      third.sh: |
        #!/bin/bash
        cat >/dev/null
        sleep 0.8
        sleep 0.8
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"command":"touch b"}}}'
    tool: Bash
    input:
      command: touch a
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch b
      hooks: [first.sh, second.sh, third.sh]
      model:
        excludes: [MARK_ALLOW, MARK_DEFER]
      user:
        excludes: [MARK_ALLOW, MARK_DEFER]
  - name: defer in a batch
    files:
      .claude/settings.json:
        permissions:
          allow: [Bash(touch *), Bash(ls *)]
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer","permissionDecisionReason":"MARK_WHY"}}'
    batch:
      - tool: Bash
        input:
          command: touch a
        expect:
          outcome: proceeded
          asked: false
          toolInput:
            command: touch a
      - tool: Bash
        input:
          command: touch b
        expect:
          outcome: proceeded
          asked: false
          toolInput:
            command: touch b
    expect:
      outcome: proceeded
      asked: false
      halted: false
      hooks: [hook.sh, hook.sh]
      model:
        excludes: [MARK_WHY]
      user:
        excludes: [MARK_WHY]
  - name: defer inside a subagent in the foreground
    files:
      .claude/settings.json:
        permissions:
          allow: [Bash(touch *), Bash(ls *)]
        hooks:
          PreToolUse:
            - matcher: Bash
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer","permissionDecisionReason":"MARK_WHY"}}'
    tool: Bash
    input:
      command: touch a
    agent: general-purpose
    env:
      CLAUDE_CODE_FORK_SUBAGENT: "0"
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch a
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
      user:
        excludes: [MARK_WHY]
  - name: a failure beside a denial
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/second.sh'
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/third.sh'
      first.sh: |
        #!/bin/bash
        cat >/dev/null
        echo MARK_ERR >&2; exit 1
      second.sh: |
        #!/bin/bash
        cat >/dev/null
        sleep 0.8
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_WHY"}}'
      third.sh: |
        #!/bin/bash
        cat >/dev/null
        sleep 0.8
        sleep 0.8
        echo MARK_LATE >&2; exit 1
    steps:
      - tool: Bash
        input:
          command: touch a
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [first.sh, second.sh, third.sh]
          model:
            includes: [MARK_WHY]
            excludes: [MARK_ERR, MARK_LATE]
          user:
            includes: [MARK_ERR, MARK_LATE, MARK_WHY]
        notes:
          model: ["PreToolUse:Bash hook error: MARK_WHY"]
          user:
            - |-
              │ Reason: PreToolUse:Bash hook error: MARK_WHY
              ⎿ PreToolUse:Bash hook failed
              MARK_ERR
              ⎿ PreToolUse:Bash hook failed
              MARK_LATE
      - tool: Write
        input:
          file_path: a.txt
          content: x
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [first.sh, second.sh, third.sh]
          model:
            includes: [MARK_WHY]
            excludes: [MARK_ERR, MARK_LATE]
          user:
            includes: [MARK_ERR, MARK_LATE, MARK_WHY]
        notes:
          model: [MARK_WHY]
          user:
            - |-
              ⎿ PreToolUse:Write hook failed
              MARK_ERR
              ⎿ PreToolUse:Write hook failed
              MARK_LATE
              ⎿ Error: MARK_WHY
  - name: a failure beside a refusal by the user
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/bash
        cat >/dev/null
        echo MARK_ERR >&2; exit 1
    tool: Bash
    input:
      command: touch a
    answer: deny
    expect:
      outcome: blocked
      asked: true
      halted: true
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR]
      user:
        excludes: [MARK_ERR]
  - name: a failure without stderr
    files:
      .claude/settings.json:
        permissions:
          allow: [Bash(touch *), Bash(ls *)]
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/before.sh'
          PostToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/after.sh'
      before.sh: |
        #!/bin/bash
        cat >/dev/null
        echo MARK_OUT; exit 1
      after.sh: |
        #!/bin/bash
        cat >/dev/null
        exit 2
    tool: Bash
    input:
      command: touch a
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch a
      hooks: [after.sh, before.sh]
      model:
        excludes: [MARK_OUT]
      user:
        excludes: [MARK_OUT]
    notes:
      model:
        - 'PostToolUse:Bash hook blocking error from command: ""$CLAUDE_PROJECT_DIR"/after.sh": ["$CLAUDE_PROJECT_DIR"/after.sh]: No stderr output'
      user:
        - |-
          ⎿ PreToolUse:Bash hook failed
          Hook [before.sh] exited with code 1. No stderr output
          ∷ PostToolUse:Bash hook reported a problem
  - name: a failure before and after a halt
    files:
      .claude/settings.json:
        permissions:
          allow: [Bash(touch *), Bash(ls *)]
        hooks:
          PostToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/second.sh'
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/third.sh'
      first.sh: |
        #!/bin/bash
        cat >/dev/null
        echo MARK_ERR >&2; exit 1
      second.sh: |
        #!/bin/bash
        cat >/dev/null
        sleep 0.8
        echo '{"continue":false}'
      third.sh: |
        #!/bin/bash
        cat >/dev/null
        sleep 0.8
        sleep 0.8
        echo MARK_LATE >&2; exit 1
    tool: Bash
    input:
      command: touch a
    expect:
      outcome: proceeded
      asked: false
      halted: true
      toolInput:
        command: touch a
      hooks: [first.sh, second.sh, third.sh]
      model:
        excludes: [MARK_ERR, MARK_LATE]
      user:
        includes: [MARK_ERR]
        excludes: [MARK_LATE]
    notes:
      user:
        - |-
          ∷ PostToolUse:Bash hook failed
          MARK_ERR
          ∷ PostToolUse:Bash hook stopped Claude
          Execution stopped by PostToolUse hook
  - name: a block of several lines after a tool
    files:
      .claude/settings.json:
        permissions:
          allow: [Bash(touch *), Bash(ls *)]
        hooks:
          PostToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
          Stop:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/stop.sh'
      hook.sh: |
        #!/bin/bash
        cat >/dev/null
        printf "MARK_ONE\nMARK_TWO\n3\n4\n5\n6\n7\n8\n9\n10\n11\nMARK_LAST\n" >&2; exit 2
      stop.sh: |
        #!/bin/bash
        cat >/dev/null
        printf "MARK_FIRST\n2\n3\n4\n5\n6\n7\n8\n9\n10\n11\nMARK_END\n" >&2; exit 2
    steps:
      - tool: Bash
        input:
          command: touch a
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: touch a
          hooks: [hook.sh]
          model:
            includes: [MARK_LAST, MARK_ONE, MARK_TWO]
            excludes: [MARK_END, MARK_FIRST]
          user:
            includes: [MARK_LAST, MARK_ONE, MARK_TWO]
            excludes: [MARK_END, MARK_FIRST]
        notes:
          model:
            - |-
              PostToolUse:Bash hook blocking error from command: ""$CLAUDE_PROJECT_DIR"/hook.sh": ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_ONE
              MARK_TWO
              MARK_LAST
          user:
            - |-
              ∷ PostToolUse:Bash hook reported a problem
              ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_ONE
              MARK_TWO
              MARK_LAST
      - reply: Done.
        expect:
          outcome: blocked
          halted: false
          hooks: [stop.sh]
          model:
            includes: [MARK_END, MARK_FIRST]
            excludes: [MARK_LAST, MARK_ONE, MARK_TWO]
          user:
            includes: [MARK_END, MARK_FIRST]
            excludes: [MARK_LAST, MARK_ONE, MARK_TWO]
        notes:
          model:
            - |-
              Stop hook feedback:
              ["$CLAUDE_PROJECT_DIR"/stop.sh]: MARK_FIRST
              MARK_END
          user:
            - |-
              ∷ Ran 1 stop hook
              ⎿ Stop hook reported a problem
              ["$CLAUDE_PROJECT_DIR"/stop.sh]: MARK_FIRST
              MARK_END
              stop hook problem · ctrl+o to see
  - name: a denial of several lines
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/bash
        cat >/dev/null
        printf "MARK_ONE\nMARK_TWO\n3\n4\n5\n6\n7\n8\n9\n10\n11\nMARK_LAST\n" >&2; exit 2
    steps:
      - tool: Write
        input:
          file_path: a.txt
          content: x
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [hook.sh]
          model:
            includes: [MARK_LAST, MARK_ONE, MARK_TWO]
          user:
            includes: [MARK_ONE, MARK_TWO]
            excludes: [MARK_LAST]
        notes:
          model:
            - |-
              PreToolUse:Write hook error: ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_ONE
              MARK_TWO
              MARK_LAST
          user:
            - |-
              ⎿ Error: PreToolUse:Write hook error: ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_ONE
              MARK_TWO
      - tool: WebFetch
        input:
          url: http://127.0.0.1:8787/x
          prompt: read
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [hook.sh]
          model:
            includes: [MARK_LAST, MARK_ONE, MARK_TWO]
          user:
            includes: [MARK_ONE, MARK_TWO]
            excludes: [MARK_LAST]
        notes:
          model:
            - |-
              PreToolUse:WebFetch hook error: ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_ONE
              MARK_TWO
              MARK_LAST
          user:
            - |-
              ⎿ Error: PreToolUse:WebFetch hook error: ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_ONE
              MARK_TWO
      - tool: Agent
        input:
          description: Look
          prompt: Look around.
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [hook.sh]
          model:
            includes: [MARK_LAST, MARK_ONE, MARK_TWO]
          user:
            includes: [MARK_ONE, MARK_TWO]
            excludes: [MARK_LAST]
        notes:
          model:
            - |-
              PreToolUse:Agent hook error: ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_ONE
              MARK_TWO
              MARK_LAST
          user:
            - |-
              ⎿ Error: PreToolUse:Agent hook error: ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_ONE
              MARK_TWO
  - name: a malformed permission rule
    files:
      .claude/settings.json:
        permissions:
          allow: [Bash(touch *), Bash(ls]
    tool: Bash
    input:
      command: touch a
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch a
      hooks: []
  - name: a rule that does nothing
    files:
      .claude/settings.json:
        permissions:
          allow: [Bash(touch *), Write(src/**)]
    tool: Bash
    input:
      command: touch a
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch a
      hooks: []
  - name: an Agent call alone
    files:
      .claude/settings.json:
        hooks:
          SubagentStart:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/start.sh'
          SubagentStop:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/end.sh'
          PostToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/post.sh'
      start.sh: |
        #!/bin/bash
        cat >/dev/null
        true
      end.sh: |
        #!/bin/bash
        cat >/dev/null
        true
      post.sh: |
        #!/bin/bash
        cat >/dev/null
        true
    tool: Agent
    input:
      description: Look
      prompt: Look around.
      subagent_type: general-purpose
      run_in_background: false
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        description: Look
        prompt: Look around.
        subagent_type: general-purpose
      hooks: [end.sh, post.sh, start.sh]
  - name: a denial of two lines on each kind of tool
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/bash
        cat >/dev/null
        echo MARK_ERR >&2; echo MARK_SECOND >&2; exit 2
    steps:
      - tool: Bash
        input:
          command: touch a
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [hook.sh]
          model:
            includes: [MARK_ERR, MARK_SECOND]
          user:
            includes: [MARK_ERR]
            excludes: [MARK_SECOND]
        notes:
          model:
            - |-
              PreToolUse:Bash hook error: ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_ERR
              MARK_SECOND
          user: ["│ Reason: PreToolUse:Bash hook error: MARK_ERR"]
      - tool: Write
        input:
          file_path: "{{project}}/a.txt"
          content: x
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [hook.sh]
          model:
            includes: [MARK_ERR, MARK_SECOND]
          user:
            includes: [MARK_ERR, MARK_SECOND]
        notes:
          model:
            - |-
              PreToolUse:Write hook error: ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_ERR
              MARK_SECOND
          user:
            - |-
              ⎿ Error: PreToolUse:Write hook error: ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_ERR
              MARK_SECOND
      - tool: Read
        input:
          file_path: "{{project}}/hook.sh"
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [hook.sh]
          model:
            includes: [MARK_ERR, MARK_SECOND]
          user:
            includes: [MARK_ERR]
            excludes: [MARK_SECOND]
        notes:
          model:
            - |-
              PreToolUse:Read hook error: ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_ERR
              MARK_SECOND
          user:
            - ⎿ hook.sh
            - "│ Reason: PreToolUse:Read hook error: MARK_ERR"
      - tool: Write
        input:
          file_path: "{{project}}/b.txt"
          content: x
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [hook.sh]
          model:
            includes: [MARK_ERR, MARK_SECOND]
          user:
            includes: [MARK_ERR, MARK_SECOND]
        notes:
          model:
            - |-
              PreToolUse:Write hook error: ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_ERR
              MARK_SECOND
          user:
            - |-
              ⎿ Error: PreToolUse:Write hook error: ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_ERR
              MARK_SECOND
      - tool: mcp__notes__add
        input: {}
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [hook.sh]
          model:
            includes: [MARK_ERR, MARK_SECOND]
          user:
            includes: [MARK_ERR]
            excludes: [MARK_SECOND]
        notes:
          model:
            - |-
              PreToolUse:mcp__notes__add hook error: ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_ERR
              MARK_SECOND
          user:
            - "│ Reason: PreToolUse:mcp__notes__add hook error: MARK_ERR"
  - name: a PreToolUse hook in the background exits 2
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - matcher: Write
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/background.sh'
                  async: true
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/pause.sh 1'
            - matcher: mcp__notes__save
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/pause.sh 4'
      background.sh: |
        #!/bin/bash
        sleep 3
        echo MARK_ERR >&2
        exit 2
      pause.sh: |
        #!/bin/bash
        sleep "$1"
    steps:
      - tool: Write
        input:
          file_path: a.txt
          content: x
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            file_path: "{{project}}/a.txt"
            content: x
          hooks: [background.sh, pause.sh 1]
          model:
            excludes: [MARK_ERR]
          user:
            excludes: [MARK_ERR]
      - tool: mcp__notes__save
        input: {}
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput: {}
          hooks: [pause.sh 4]
          model:
            includes: [MARK_ERR]
          user:
            includes: [MARK_ERR]
        notes:
          model:
            - "PreToolUse:Write hook additional context: PreToolUse:Write hook ran in the background and exited with code 2, so it didn't block anything. Its stderr: MARK_ERR"
          user:
            - |-
              ∷ PreToolUse:Write hook reported a problem
              MARK_ERR
    trusted: false
  - name: prompt on PreToolUse, ok false
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: prompt
                  prompt: Judge this step. $ARGUMENTS
    mocks:
      model:
        - when: Judge this step
          reply:
            ok: false
            reason: MARK_WHY
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: true
      hooks: [Judge this step]
      model:
        excludes: [MARK_WHY]
      user:
        includes: [MARK_WHY]
    trusted: false
    notes:
      user:
        - |-
          ⎿ PreToolUse:Write hook stopped Claude
          MARK_WHY
          ⎿ Error: PreToolUse:Write hook error: [Judge this step. $ARGUMENTS]: MARK_WHY
  - name: agent on PreToolUse, ok false
    files:
      .claude/settings.json:
        permissions:
          deny: [Write]
        hooks:
          PreToolUse:
            - hooks:
                - type: agent
                  prompt: Judge this step. $ARGUMENTS
    mocks:
      model:
        - when: Judge this step
          reply:
            ok: false
            reason: MARK_WHY
    tool: mcp__notes__save
    input: {}
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [Judge this step]
      model:
        includes: [MARK_WHY]
      user:
        includes: [MARK_WHY]
    notes:
      model:
        - "PreToolUse:mcp__notes__save hook error: Agent hook condition was not met: MARK_WHY"
      user:
        - "│ Reason: PreToolUse:mcp__notes__save hook error: Agent hook condition was not met: MARK_WHY"
    trusted: false
  - name: onFailure block, PreToolUse exits 1
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/bash
        echo MARK_OUT
        echo MARK_ERR >&2
        exit 1
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [hook.sh]
      model:
        includes: [MARK_ERR]
        excludes: [MARK_OUT]
      user:
        includes: [MARK_ERR]
        excludes: [MARK_OUT]
    notes:
      model:
        - |-
          PreToolUse:Write hook error: ["$CLAUDE_PROJECT_DIR"/hook.sh]: failed; blocking because onFailure is "block"
          MARK_ERR
      user:
        - |-
          ⎿ Error: PreToolUse:Write hook error: ["$CLAUDE_PROJECT_DIR"/hook.sh]: failed; blocking because onFailure is "block"
          MARK_ERR
    trusted: false
  - name: onFailure block, PostToolUse exits 1
    files:
      .claude/settings.json:
        hooks:
          PostToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/bash
        echo MARK_ERR >&2
        exit 1
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        file_path: "{{project}}/a.txt"
        content: x
      hooks: [hook.sh]
      model:
        includes: [MARK_ERR]
      user:
        includes: [MARK_ERR]
    notes:
      model:
        - |-
          PostToolUse:Write hook blocking error from command: ""$CLAUDE_PROJECT_DIR"/hook.sh": ["$CLAUDE_PROJECT_DIR"/hook.sh]: failed; blocking because onFailure is "block"
          MARK_ERR
      user:
        - |-
          ∷ PostToolUse:Write hook reported a problem
          ["$CLAUDE_PROJECT_DIR"/hook.sh]: failed; blocking because onFailure is "block"
          MARK_ERR
    trusted: false
  - name: a trailing comma
    files:
      log.sh: |
        #!/bin/bash
        exit 0
      .claude/settings.local.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh other-file'
      .claude/settings.json: |
        {
          "hooks": {
            "PreToolUse": [
              {
                "hooks": [
                  {
                    "type": "command",
                    "command": "\"$CLAUDE_PROJECT_DIR\"/log.sh suspect"
                  }
                ]
              }
            ]
          },
        }
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        file_path: "{{project}}/a.txt"
        content: x
      hooks: [log.sh other-file]
    trusted: false
  - name: a misspelt event name
    files:
      log.sh: |
        #!/bin/bash
        exit 0
      .claude/settings.local.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh other-file'
      .claude/settings.json:
        hooks:
          PreToolsUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh suspect'
          PostToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh other-event'
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        file_path: "{{project}}/a.txt"
        content: x
      hooks: [log.sh other-event, log.sh other-file]
    trusted: false
  - name: timeout as a string
    files:
      log.sh: |
        #!/bin/bash
        exit 0
      .claude/settings.local.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh other-file'
      .claude/settings.json:
        hooks:
          PreToolUse:
            - matcher: Write
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh suspect'
                  timeout: "30"
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh same-group'
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh same-event'
          PostToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh other-event'
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        file_path: "{{project}}/a.txt"
        content: x
      hooks: [log.sh other-file]
    trusted: false
  - name: a UserPromptSubmit handler without type
    files:
      log.sh: |
        #!/bin/bash
        exit 0
      .claude/settings.local.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh other-file'
      .claude/settings.json:
        hooks:
          UserPromptSubmit:
            - hooks:
                - command: '"$CLAUDE_PROJECT_DIR"/log.sh suspect'
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh other-event'
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        file_path: "{{project}}/a.txt"
        content: x
      hooks: [log.sh other-event, log.sh other-file]
    trusted: false
