version: 1
name: events in the terminal interface
surface: terminal
claudeVersion: 2.1.358
cases:
  - name: UserPromptSubmit, texts and failures
    files:
      .claude/settings.json:
        hooks:
          UserPromptSubmit:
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
        echo '{"systemMessage":"MARK_SYS","hookSpecificOutput":{"hookEventName":"UserPromptSubmit","additionalContext":"MARK_CTX"}}'
      fails.sh: |
        #!/bin/bash
        cat >/dev/null
        echo MARK_ERR >&2; echo MARK_SECOND >&2; exit 1
      invalid.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"decision":"MARK_BAD"}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: [fails.sh, invalid.sh, message.sh, plain.sh]
      model:
        includes: [MARK_CTX, MARK_OUT]
        excludes:
          - MARK_BAD
          - MARK_ERR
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
        - |-
          UserPromptSubmit hook success: MARK_OUT
          UserPromptSubmit hook additional context: MARK_CTX
      user:
        - |-
          ∷ UserPromptSubmit hook failed
          MARK_ERR
          ∷ UserPromptSubmit hook failed
          Hook JSON output validation failed — decision: Invalid option: expected one of "approve"|"block"
          ⎿ UserPromptSubmit says: MARK_SYS
  - name: UserPromptSubmit, continue false
    files:
      .claude/settings.json:
        hooks:
          UserPromptSubmit:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/halt.sh'
      halt.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"continue":false,"stopReason":"MARK_STOP","systemMessage":"MARK_SYS"}'
    event: UserPromptSubmit
    expect:
      outcome: blocked
      hooks: [halt.sh]
      model:
        excludes: [MARK_STOP, MARK_SYS]
      user:
        includes: [MARK_STOP, MARK_SYS]
    notes:
      user:
        - |-
          ∷ Operation stopped by hook: MARK_STOP
          MARK_SYS
  - name: Stop, texts and failures
    files:
      .claude/settings.json:
        hooks:
          Stop:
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
    event: Stop
    expect:
      outcome: proceeded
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
        includes: [MARK_BAD, MARK_ERR, MARK_SECOND, MARK_SYS]
        excludes: [MARK_OUT, MARK_QUIET]
    notes:
      user:
        - |-
          ⎿ Stop says: MARK_SYS
          ∷ Ran 4 stop hooks
          ⎿ Stop hook failed
          Hook JSON output validation failed — decision: Invalid option: expected one of "approve"|"block"
          The hook's output was: {
          "decision": "MARK_BAD"
          ⎿ Stop hook failed
          MARK_ERR
          MARK_SECOND
          stop hook problem · ctrl+o to see
  - name: Stop, blocks
    files:
      .claude/settings.json:
        hooks:
          Stop:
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
    event: Stop
    expect:
      outcome: blocked
      hooks: [block.sh, two.sh]
      model:
        includes: [MARK_TWO, MARK_WHY]
      user:
        includes: [MARK_TWO, MARK_WHY]
    notes:
      model:
        - |-
          Stop hook feedback:
          ["$CLAUDE_PROJECT_DIR"/two.sh]: MARK_TWO
        - |-
          Stop hook feedback:
          MARK_WHY
        - 'Stop hook blocking error from command: ""$CLAUDE_PROJECT_DIR"/block.sh": MARK_WHY'
      user:
        - |-
          ∷ Ran 2 stop hooks
          ⎿ Stop hook reported a problem
          ["$CLAUDE_PROJECT_DIR"/two.sh]: MARK_TWO
          ⎿ Stop hook reported a problem
          MARK_WHY
          stop hook problem · ctrl+o to see
  - name: Stop, continue false
    files:
      .claude/settings.json:
        hooks:
          Stop:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/halt.sh'
      halt.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"continue":false,"stopReason":"MARK_STOP","systemMessage":"MARK_SYS"}'
    event: Stop
    expect:
      outcome: proceeded
      hooks: [halt.sh]
      model:
        excludes: [MARK_STOP, MARK_SYS]
      user:
        includes: [MARK_STOP, MARK_SYS]
    notes:
      user:
        - |-
          ⎿ Stop says: MARK_SYS
          ∷ Ran 1 stop hook
          ⎿ Stop hook stopped Claude
          MARK_STOP
  - name: SessionStart, texts and failures
    files:
      .claude/settings.json:
        hooks:
          SessionStart:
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
        echo '{"systemMessage":"MARK_SYS","hookSpecificOutput":{"hookEventName":"SessionStart","additionalContext":"MARK_CTX"}}'
      fails.sh: |
        #!/bin/bash
        cat >/dev/null
        echo MARK_ERR >&2; echo MARK_SECOND >&2; exit 1
      invalid.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"decision":"MARK_BAD"}'
    event: SessionStart
    input:
      source: startup
    expect:
      outcome: proceeded
      halted: false
      hooks: [fails.sh, invalid.sh, message.sh, plain.sh]
      model:
        includes: [MARK_CTX, MARK_OUT]
        excludes:
          - MARK_BAD
          - MARK_ERR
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
        - |-
          SessionStart:startup hook success: MARK_OUT
          SessionStart hook additional context: MARK_CTX
      user:
        - |-
          ⎿ SessionStart:startup says: MARK_SYS
          ∷ SessionStart:startup hook failed
          Hook JSON output validation failed — decision: Invalid option: expected one of "approve"|"block"
          ∷ SessionStart:startup hook failed
          MARK_ERR
  - name: SessionStart, blocks
    files:
      .claude/settings.json:
        hooks:
          SessionStart:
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
    event: SessionStart
    input:
      source: startup
    expect:
      outcome: proceeded
      halted: false
      hooks: [block.sh, two.sh]
      model:
        excludes: [MARK_TWO, MARK_WHY]
      user:
        includes: [MARK_TWO, MARK_WHY]
    notes:
      user:
        - |-
          ∷ SessionStart:startup hook failed
          ["$CLAUDE_PROJECT_DIR"/two.sh]: MARK_TWO
          ∷ SessionStart:startup hook failed
          MARK_WHY
  - name: SessionStart, continue false
    files:
      .claude/settings.json:
        hooks:
          SessionStart:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/halt.sh'
      halt.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"continue":false,"stopReason":"MARK_STOP","systemMessage":"MARK_SYS"}'
    event: SessionStart
    input:
      source: startup
    expect:
      outcome: proceeded
      halted: false
      hooks: [halt.sh]
      model:
        excludes: [MARK_STOP, MARK_SYS]
      user:
        includes: [MARK_SYS]
        excludes: [MARK_STOP]
    notes:
      user: ["⎿ SessionStart:startup says: MARK_SYS"]
  - name: SessionEnd, texts and failures
    files:
      .claude/settings.json:
        hooks:
          SessionEnd:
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
    event: SessionEnd
    input:
      reason: prompt_input_exit
    expect:
      outcome: proceeded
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
        includes: [MARK_BAD, MARK_ERR, MARK_SECOND]
        excludes: [MARK_OUT, MARK_QUIET, MARK_SYS]
    notes:
      user:
        - |-
          SessionEnd hook ["$CLAUDE_PROJECT_DIR"/fails.sh] failed: MARK_ERR
          MARK_SECOND
          SessionEnd hook ["$CLAUDE_PROJECT_DIR"/invalid.sh] failed: Hook JSON output validation failed — decision: Invalid option: expected one of "approve"|"block"
          The hook's output was: {
          "decision": "MARK_BAD"
  - name: SessionEnd, blocks
    files:
      .claude/settings.json:
        hooks:
          SessionEnd:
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
    event: SessionEnd
    input:
      reason: prompt_input_exit
    expect:
      outcome: proceeded
      hooks: [block.sh, two.sh]
      model:
        excludes: [MARK_TWO, MARK_WHY]
      user:
        includes: [MARK_TWO]
        excludes: [MARK_WHY]
    notes:
      user:
        - 'SessionEnd hook ["$CLAUDE_PROJECT_DIR"/two.sh] failed: MARK_TWO'
  - name: SubagentStart, texts and failures
    files:
      .claude/settings.json:
        hooks:
          SubagentStart:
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
        echo '{"systemMessage":"MARK_SYS","hookSpecificOutput":{"hookEventName":"SubagentStart","additionalContext":"MARK_CTX"}}'
      fails.sh: |
        #!/bin/bash
        cat >/dev/null
        echo MARK_ERR >&2; echo MARK_SECOND >&2; exit 1
      invalid.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"decision":"MARK_BAD"}'
    event: SubagentStart
    expect:
      outcome: proceeded
      halted: false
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
        excludes:
          - MARK_BAD
          - MARK_CTX
          - MARK_ERR
          - MARK_OUT
          - MARK_QUIET
          - MARK_SECOND
          - MARK_SYS
    notes:
      model: ["SubagentStart hook additional context: MARK_CTX"]
  - name: SubagentStart, blocks
    files:
      .claude/settings.json:
        hooks:
          SubagentStart:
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
    event: SubagentStart
    expect:
      outcome: proceeded
      halted: false
      hooks: [block.sh, two.sh]
      model:
        excludes: [MARK_TWO, MARK_WHY]
      user:
        excludes: [MARK_TWO, MARK_WHY]
  - name: SubagentStop, texts and failures
    files:
      .claude/settings.json:
        hooks:
          SubagentStop:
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
    event: SubagentStop
    expect:
      outcome: proceeded
      halted: false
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
  - name: SubagentStop, blocks
    files:
      .claude/settings.json:
        hooks:
          SubagentStop:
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
    event: SubagentStop
    expect:
      outcome: blocked
      halted: false
      hooks: [block.sh, two.sh]
      model:
        includes: [MARK_TWO, MARK_WHY]
      user:
        excludes: [MARK_TWO, MARK_WHY]
    notes:
      model:
        - |-
          Stop hook feedback:
          ["$CLAUDE_PROJECT_DIR"/two.sh]: MARK_TWO
        - |-
          Stop hook feedback:
          MARK_WHY
        - 'SubagentStop hook blocking error from command: ""$CLAUDE_PROJECT_DIR"/block.sh": MARK_WHY'
  - name: SubagentStop, continue false
    files:
      .claude/settings.json:
        hooks:
          SubagentStop:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/halt.sh'
      halt.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"continue":false,"stopReason":"MARK_STOP","systemMessage":"MARK_SYS"}'
    event: SubagentStop
    expect:
      outcome: proceeded
      halted: false
      hooks: [halt.sh]
      model:
        excludes: [MARK_STOP, MARK_SYS]
      user:
        excludes: [MARK_STOP, MARK_SYS]
  - name: PreCompact, texts and failures
    files:
      .claude/settings.json:
        hooks:
          PreCompact:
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
    event: PreCompact
    input:
      trigger: manual
    expect:
      outcome: proceeded
      hooks: [fails.sh, invalid.sh, message.sh, plain.sh]
      model:
        includes:
          - MARK_BAD
          - MARK_ERR
          - MARK_OUT
          - MARK_SECOND
          - MARK_SYS
        excludes: [MARK_QUIET]
      user:
        includes:
          - MARK_BAD
          - MARK_ERR
          - MARK_OUT
          - MARK_SECOND
          - MARK_SYS
        excludes: [MARK_QUIET]
    notes:
      model:
        - |-
          MARK_OUT
          {"systemMessage":"MARK_SYS"}
        - |-
          MARK_OUT
          {"systemMessage":"MARK_SYS"}
        - "\e[2mPreCompact [\"$CLAUDE_PROJECT_DIR\"/plain.sh] completed successfully: MARK_OUT\e[22m\n\e[2mPreCompact [\"$CLAUDE_PROJECT_DIR\"/message.sh] completed successfully: {\"systemMessage\":\"MARK_SYS\"}\e[22m\n\e[2mPreCompact [\"$CLAUDE_PROJECT_DIR\"/fails.sh] failed: MARK_ERR\e[22m\n\e[2mMARK_SECOND\e[22m\n\e[2mPreCompact [\"$CLAUDE_PROJECT_DIR\"/invalid.sh] failed: Hook JSON output validation failed — decision: Invalid op"
      user:
        - |
          PreCompact ["$CLAUDE_PROJECT_DIR"/plain.sh] completed successfully: MARK_OUT
          PreCompact ["$CLAUDE_PROJECT_DIR"/message.sh] completed successfully: {"systemMessage":"MARK_SYS"}
          PreCompact ["$CLAUDE_PROJECT_DIR"/fails.sh] failed: MARK_ERR
          MARK_SECOND
          PreCompact ["$CLAUDE_PROJECT_DIR"/invalid.sh] failed: Hook JSON output validation failed — decision: Invalid option: expected one of "approve"|"block"
  - name: PreCompact, blocks
    files:
      .claude/settings.json:
        hooks:
          PreCompact:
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
    event: PreCompact
    input:
      trigger: manual
    expect:
      outcome: blocked
      hooks: [block.sh, two.sh]
      model:
        includes: [MARK_TWO, MARK_WHY]
      user:
        includes: [MARK_TWO, MARK_WHY]
    notes:
      model:
        - |-
          <local-command-stderr>Compaction blocked by PreCompact hook: ["$CLAUDE_PROJECT_DIR"/two.sh]: MARK_TWO
          ["$CLAUDE_PROJECT_DIR"/block.sh]: MARK_WHY</local-command-stderr>
      user:
        - |-
          ⎿ Compaction blocked by PreCompact hook: ["$CLAUDE_PROJECT_DIR"/two.sh]: MARK_TWO
          ["$CLAUDE_PROJECT_DIR"/block.sh]: MARK_WHY
          compaction blocked by PreCompact hook
  - name: PostCompact, texts and failures
    files:
      .claude/settings.json:
        hooks:
          PostCompact:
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
    event: PostCompact
    input:
      trigger: manual
    expect:
      outcome: proceeded
      hooks: [fails.sh, invalid.sh, message.sh, plain.sh]
      model:
        includes:
          - MARK_BAD
          - MARK_ERR
          - MARK_OUT
          - MARK_SECOND
          - MARK_SYS
        excludes: [MARK_QUIET]
      user:
        includes:
          - MARK_BAD
          - MARK_ERR
          - MARK_OUT
          - MARK_SECOND
          - MARK_SYS
        excludes: [MARK_QUIET]
    notes:
      model:
        - "\e[2mPostCompact [\"$CLAUDE_PROJECT_DIR\"/plain.sh] completed successfully: MARK_OUT\e[22m\n\e[2mPostCompact [\"$CLAUDE_PROJECT_DIR\"/message.sh] completed successfully: {\"systemMessage\":\"MARK_SYS\"}\e[22m\n\e[2mPostCompact [\"$CLAUDE_PROJECT_DIR\"/fails.sh] failed: MARK_ERR\e[22m\n\e[2mMARK_SECOND\e[22m\n\e[2mPostCompact [\"$CLAUDE_PROJECT_DIR\"/invalid.sh] failed: Hook JSON output validation failed — decision: Invali"
      user:
        - |-
          PostCompact ["$CLAUDE_PROJECT_DIR"/plain.sh] completed successfully: MARK_OUT
          PostCompact ["$CLAUDE_PROJECT_DIR"/message.sh] completed successfully: {"systemMessage":"MARK_SYS"}
          PostCompact ["$CLAUDE_PROJECT_DIR"/fails.sh] failed: MARK_ERR
          MARK_SECOND
          PostCompact ["$CLAUDE_PROJECT_DIR"/invalid.sh] failed: Hook JSON output validation failed — decision: Invalid option: expected one of "approve"|"blo
  - name: PostCompact, blocks
    files:
      .claude/settings.json:
        hooks:
          PostCompact:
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
    event: PostCompact
    input:
      trigger: manual
    expect:
      outcome: proceeded
      hooks: [block.sh, two.sh]
      model:
        includes: [MARK_TWO, MARK_WHY]
      user:
        includes: [MARK_TWO, MARK_WHY]
    notes:
      model:
        - "\e[2mPostCompact [\"$CLAUDE_PROJECT_DIR\"/two.sh] failed: MARK_TWO\e[22m\n\e[2mPostCompact [\"$CLAUDE_PROJECT_DIR\"/block.sh] completed successfully: MARK_WHY\e[22m"
      user:
        - |-
          PostCompact ["$CLAUDE_PROJECT_DIR"/two.sh] failed: MARK_TWO
          PostCompact ["$CLAUDE_PROJECT_DIR"/block.sh] completed successfully: MARK_WHY
  - name: UserPromptExpansion, texts and failures
    files:
      .claude/settings.json:
        hooks:
          UserPromptExpansion:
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
        echo '{"systemMessage":"MARK_SYS","hookSpecificOutput":{"hookEventName":"UserPromptExpansion","additionalContext":"MARK_CTX"}}'
      fails.sh: |
        #!/bin/bash
        cat >/dev/null
        echo MARK_ERR >&2; echo MARK_SECOND >&2; exit 1
      invalid.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"decision":"MARK_BAD"}'
    event: UserPromptExpansion
    expect:
      outcome: proceeded
      hooks: [fails.sh, invalid.sh, message.sh, plain.sh]
      model:
        includes: [MARK_CTX, MARK_OUT]
        excludes:
          - MARK_BAD
          - MARK_ERR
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
        - |-
          UserPromptExpansion hook additional context: MARK_CTX
          UserPromptExpansion hook success: MARK_OUT
      user:
        - |-
          ⎿ UserPromptExpansion says: MARK_SYS
          ∷ UserPromptExpansion hook failed
          Hook JSON output validation failed — decision: Invalid option: expected one of "approve"|"block"
          ∷ UserPromptExpansion hook failed
          MARK_ERR
  - name: UserPromptExpansion, blocks
    files:
      .claude/settings.json:
        hooks:
          UserPromptExpansion:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/two.sh'
      two.sh: |
        #!/bin/bash
        cat >/dev/null
        echo MARK_TWO >&2; exit 2
    event: UserPromptExpansion
    expect:
      outcome: blocked
      hooks: [two.sh]
      model:
        excludes: [MARK_TWO]
      user:
        includes: [MARK_TWO]
    notes:
      user:
        - |-
          ∷ UserPromptExpansion operation blocked by hook:
          ["$CLAUDE_PROJECT_DIR"/two.sh]: MARK_TWO
  - name: UserPromptExpansion, continue false
    files:
      .claude/settings.json:
        hooks:
          UserPromptExpansion:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/halt.sh'
      halt.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"continue":false,"stopReason":"MARK_STOP","systemMessage":"MARK_SYS"}'
    event: UserPromptExpansion
    expect:
      outcome: blocked
      hooks: [halt.sh]
      model:
        excludes: [MARK_STOP, MARK_SYS]
      user:
        includes: [MARK_STOP, MARK_SYS]
    notes:
      user:
        - |-
          ∷ Operation stopped by hook: MARK_STOP
          MARK_SYS
  - name: PreSkillShellCommand, texts and failures
    files:
      .claude/settings.json:
        hooks:
          PreSkillShellCommand:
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
    event: PreSkillShellCommand
    expect:
      outcome: proceeded
      halted: false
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
        includes: [MARK_ERR, MARK_SYS]
        excludes: [MARK_BAD, MARK_OUT, MARK_QUIET, MARK_SECOND]
    notes:
      user:
        - |-
          ∷ PreSkillShellCommand:Bash says: MARK_SYS
          ∷ Ran anyway in /report: touch stamp.txt (hook failed: MARK_ERR)
  - name: PreSkillShellCommand, blocks
    files:
      .claude/settings.json:
        hooks:
          PreSkillShellCommand:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/two.sh'
      two.sh: |
        #!/bin/bash
        cat >/dev/null
        echo MARK_TWO >&2; exit 2
    event: PreSkillShellCommand
    expect:
      outcome: blocked
      halted: false
      hooks: [two.sh]
      model:
        includes: [MARK_TWO]
      user:
        includes: [MARK_TWO]
    notes:
      model: ["State: [not run: blocked by hook: MARK_TWO]"]
      user:
        - "∷ Not run in /report: touch stamp.txt (blocked by hook: MARK_TWO)"
  - name: MessageDisplay, texts and failures
    files:
      .claude/settings.json:
        hooks:
          MessageDisplay:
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
    event: MessageDisplay
    expect:
      outcome: proceeded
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
  - name: MessageDisplay, blocks
    files:
      .claude/settings.json:
        hooks:
          MessageDisplay:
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
    event: MessageDisplay
    expect:
      outcome: proceeded
      hooks: [block.sh, two.sh]
      model:
        excludes: [MARK_TWO, MARK_WHY]
      user:
        excludes: [MARK_TWO, MARK_WHY]
  - name: StopFailure, texts and failures
    files:
      .claude/settings.json:
        hooks:
          StopFailure:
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
    event: StopFailure
    expect:
      outcome: proceeded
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
  - name: StopFailure, blocks
    files:
      .claude/settings.json:
        hooks:
          StopFailure:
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
    event: StopFailure
    expect:
      outcome: proceeded
      hooks: [block.sh, two.sh]
      model:
        excludes: [MARK_TWO, MARK_WHY]
      user:
        excludes: [MARK_TWO, MARK_WHY]
  - name: Interrupt, texts and failures
    files:
      .claude/settings.json:
        hooks:
          Interrupt:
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
    event: Interrupt
    expect:
      outcome: proceeded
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
  - name: Interrupt, blocks
    files:
      .claude/settings.json:
        hooks:
          Interrupt:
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
    event: Interrupt
    expect:
      outcome: proceeded
      hooks: [block.sh, two.sh]
      model:
        excludes: [MARK_TWO, MARK_WHY]
      user:
        excludes: [MARK_TWO, MARK_WHY]
  - name: TaskCreated, texts and failures
    files:
      .claude/settings.json:
        hooks:
          TaskCreated:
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
    event: TaskCreated
    expect:
      outcome: proceeded
      halted: false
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
  - name: TaskCreated, blocks
    files:
      .claude/settings.json:
        hooks:
          TaskCreated:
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
    event: TaskCreated
    expect:
      outcome: blocked
      halted: false
      hooks: [block.sh, two.sh]
      model:
        includes: [MARK_TWO, MARK_WHY]
      user:
        includes: [MARK_TWO, MARK_WHY]
    notes:
      model:
        - |-
          TaskCreated hook feedback:
          ["$CLAUDE_PROJECT_DIR"/two.sh]: MARK_TWO
          TaskCreated hook feedback:
          MARK_WHY
      user:
        - |-
          ⎿ Error: TaskCreated hook feedback:
          ["$CLAUDE_PROJECT_DIR"/two.sh]: MARK_TWO
          TaskCreated hook feedback:
          MARK_WHY
  - name: TaskCompleted, texts and failures
    files:
      .claude/settings.json:
        hooks:
          TaskCompleted:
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
    event: TaskCompleted
    expect:
      outcome: proceeded
      halted: false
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
  - name: TaskCompleted, blocks
    files:
      .claude/settings.json:
        hooks:
          TaskCompleted:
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
    event: TaskCompleted
    expect:
      outcome: blocked
      halted: false
      hooks: [block.sh, two.sh]
      model:
        includes: [MARK_TWO, MARK_WHY]
      user:
        excludes: [MARK_TWO, MARK_WHY]
    notes:
      model:
        - |-
          TaskCompleted hook feedback:
          ["$CLAUDE_PROJECT_DIR"/two.sh]: MARK_TWO
          TaskCompleted hook feedback:
          MARK_WHY
  - name: TaskCompleted, continue false
    files:
      .claude/settings.json:
        hooks:
          TaskCompleted:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/halt.sh'
      halt.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"continue":false,"stopReason":"MARK_STOP","systemMessage":"MARK_SYS"}'
    event: TaskCompleted
    expect:
      outcome: proceeded
      halted: false
      hooks: [halt.sh]
      model:
        excludes: [MARK_STOP, MARK_SYS]
      user:
        excludes: [MARK_STOP, MARK_SYS]
  - name: PreModelSwitch, texts and failures
    files:
      .claude/settings.json:
        hooks:
          PreModelSwitch:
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
    event: PreModelSwitch
    input:
      source: command
    expect:
      outcome: proceeded
      hooks: [fails.sh, invalid.sh, message.sh, plain.sh]
      model:
        includes: [MARK_BAD, MARK_ERR, MARK_SECOND, MARK_SYS]
        excludes: [MARK_OUT, MARK_QUIET]
      user:
        includes: [MARK_BAD, MARK_ERR, MARK_SECOND, MARK_SYS]
        excludes: [MARK_OUT, MARK_QUIET]
    notes:
      model:
        - |-
          MARK_SYS
          PreModelSwitch hook PreModelSwitch:claude-opus-4-6 failed: Hook JSON output validation failed — decision: Invalid option: expected one of "approve"|"block"��The hook's output was: {�  "decision": "MARK_BAD"�}��Expected schema:�{�  "continue": "boolean (optional)",�  "suppressOutput": "boolean (optional)",�  "stopReason": "string (optional)",�  "decision": "\"approve\" | \"block\" (optiona
      user:
        - |-
          MARK_SYS
          PreModelSwitch hook PreModelSwitch:claude-opus-4-6 failed: Hook JSON output validation failed — decision: Invalid option: expected one of "approve"|"block"��The hook's output was: {� "decision": "MARK_BAD"�}��Expected schema:�{� "continue": "boolean (optional)",� "suppressOutput": "boolean
          PreModelSwitch hook PreModelSwitch:claude-opus-4-6 failed: Failed with non-blocking status code: MAR
  - name: PreModelSwitch, blocks
    files:
      .claude/settings.json:
        hooks:
          PreModelSwitch:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/two.sh'
      two.sh: |
        #!/bin/bash
        cat >/dev/null
        echo MARK_TWO >&2; exit 2
    event: PreModelSwitch
    input:
      source: command
    expect:
      outcome: blocked
      hooks: [two.sh]
      model:
        includes: [MARK_TWO]
      user:
        includes: [MARK_TWO]
    notes:
      model:
        - '<local-command-stdout>Model switch to Opus 4.6 was blocked by a PreModelSwitch hook: ["$CLAUDE_PROJECT_DIR"/two.sh]: MARK_TWO</local-command-stdout>'
      user:
        - '⎿ Model switch to Opus 4.6 was blocked by a PreModelSwitch hook: ["$CLAUDE_PROJECT_DIR"/two.sh]: MARK_TWO'
  - name: PostModelSwitch, texts and failures
    files:
      .claude/settings.json:
        hooks:
          PostModelSwitch:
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
        echo '{"systemMessage":"MARK_SYS","hookSpecificOutput":{"hookEventName":"PostModelSwitch","additionalContext":"MARK_CTX"}}'
      fails.sh: |
        #!/bin/bash
        cat >/dev/null
        echo MARK_ERR >&2; echo MARK_SECOND >&2; exit 1
      invalid.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"decision":"MARK_BAD"}'
    event: PostModelSwitch
    input:
      source: command
    expect:
      outcome: proceeded
      hooks: [fails.sh, invalid.sh, message.sh, plain.sh]
      model:
        includes: [MARK_CTX, MARK_OUT]
        excludes:
          - MARK_BAD
          - MARK_ERR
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
        - |-
          PostModelSwitch hook additional context: MARK_OUT
          MARK_CTX
      user:
        - |-
          ⎿ PostModelSwitch:claude-opus-4-6 says: MARK_SYS
          ∷ PostModelSwitch:claude-opus-4-6 hook failed
          Hook JSON output validation failed — decision: Invalid option: expected one of "approve"|"block"
          ∷ PostModelSwitch:claude-opus-4-6 hook failed
          MARK_ERR
  - name: PostModelSwitch, blocks
    files:
      .claude/settings.json:
        hooks:
          PostModelSwitch:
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
    event: PostModelSwitch
    input:
      source: command
    expect:
      outcome: proceeded
      hooks: [block.sh, two.sh]
      model:
        excludes: [MARK_TWO, MARK_WHY]
      user:
        includes: [MARK_TWO, MARK_WHY]
    notes:
      user:
        - |-
          ∷ PostModelSwitch:claude-opus-4-6 hook failed
          ["$CLAUDE_PROJECT_DIR"/two.sh]: MARK_TWO
          ∷ PostModelSwitch:claude-opus-4-6 hook failed
          MARK_WHY
  - name: WorktreeCreate, texts and failures
    files:
      .claude/settings.json:
        hooks:
          WorktreeCreate:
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
    event: WorktreeCreate
    expect:
      outcome: blocked
      halted: false
      hooks: [fails.sh, invalid.sh, message.sh, plain.sh]
      model:
        includes: [MARK_OUT]
        excludes:
          - MARK_BAD
          - MARK_ERR
          - MARK_QUIET
          - MARK_SECOND
          - MARK_SYS
      user:
        includes: [MARK_OUT]
        excludes:
          - MARK_BAD
          - MARK_ERR
          - MARK_QUIET
          - MARK_SECOND
          - MARK_SYS
    notes:
      model: ['Path "{{project}}/MARK_OUT" does not exist']
      user:
        - '⎿ Error: Path "{{project}}/MARK_OUT" does not exist'
  - name: WorktreeCreate, blocks
    files:
      .claude/settings.json:
        hooks:
          WorktreeCreate:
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
    event: WorktreeCreate
    expect:
      outcome: blocked
      halted: false
      hooks: [block.sh, two.sh]
      model:
        includes: [MARK_WHY]
        excludes: [MARK_TWO]
      user:
        includes: [MARK_WHY]
        excludes: [MARK_TWO]
    notes:
      model: ['Path "{{project}}/MARK_WHY" does not exist']
      user:
        - '⎿ Error: Path "{{project}}/MARK_WHY" does not exist'
  - name: WorktreeRemove, texts and failures
    files:
      .claude/settings.json:
        hooks:
          WorktreeRemove:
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
    event: WorktreeRemove
    expect:
      outcome: blocked
      halted: false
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
    notes:
      model:
        - Exited worktree but could not remove it. Whatever is left of it is kept at “{{home}}/trees/feature”. The WorktreeRemove hook didn't succeed. Some files may already be deleted. Session is now back in “{{project}}”.
      user:
        - The WorktreeRemove hook didn't succeed. Some files may already be deleted.
  - name: WorktreeRemove, blocks
    files:
      .claude/settings.json:
        hooks:
          WorktreeRemove:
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
    event: WorktreeRemove
    expect:
      outcome: blocked
      halted: false
      hooks: [block.sh, two.sh]
      model:
        excludes: [MARK_TWO, MARK_WHY]
      user:
        excludes: [MARK_TWO, MARK_WHY]
    notes:
      model:
        - Exited worktree but could not remove it. Whatever is left of it is kept at “{{home}}/trees/feature”. The WorktreeRemove hook didn't succeed. Some files may already be deleted. Session is now back in “{{project}}”.
      user:
        - The WorktreeRemove hook didn't succeed. Some files may already be deleted.
  - name: ConfigChange, texts and failures
    files:
      .claude/settings.json:
        hooks:
          ConfigChange:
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
    event: ConfigChange
    expect:
      outcome: proceeded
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
  - name: ConfigChange, blocks
    files:
      .claude/settings.json:
        hooks:
          ConfigChange:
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
    event: ConfigChange
    expect:
      outcome: blocked
      hooks: [block.sh, two.sh]
      model:
        excludes: [MARK_TWO, MARK_WHY]
      user:
        excludes: [MARK_TWO, MARK_WHY]
  - name: InstructionsLoaded, texts and failures
    files:
      .claude/settings.json:
        hooks:
          InstructionsLoaded:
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
      CLAUDE.md: |
        Be brief.
    event: InstructionsLoaded
    expect:
      outcome: proceeded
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
  - name: InstructionsLoaded, blocks
    files:
      .claude/settings.json:
        hooks:
          InstructionsLoaded:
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
      CLAUDE.md: |
        Be brief.
    event: InstructionsLoaded
    expect:
      outcome: proceeded
      hooks: [block.sh, two.sh]
      model:
        excludes: [MARK_TWO, MARK_WHY]
      user:
        excludes: [MARK_TWO, MARK_WHY]
  - name: Notification, texts and failures
    files:
      .claude/settings.json:
        hooks:
          Notification:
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
        echo '{"systemMessage":"MARK_SYS","hookSpecificOutput":{"hookEventName":"Notification","additionalContext":"MARK_CTX"}}'
      fails.sh: |
        #!/bin/bash
        cat >/dev/null
        echo MARK_ERR >&2; echo MARK_SECOND >&2; exit 1
      invalid.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"decision":"MARK_BAD"}'
    event: Notification
    expect:
      outcome: proceeded
      hooks: [fails.sh, invalid.sh, message.sh, plain.sh]
      model:
        excludes:
          - MARK_BAD
          - MARK_CTX
          - MARK_ERR
          - MARK_OUT
          - MARK_QUIET
          - MARK_SECOND
          - MARK_SYS
      user:
        excludes:
          - MARK_BAD
          - MARK_CTX
          - MARK_ERR
          - MARK_OUT
          - MARK_QUIET
          - MARK_SECOND
          - MARK_SYS
  - name: Notification, blocks
    files:
      .claude/settings.json:
        hooks:
          Notification:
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
    event: Notification
    expect:
      outcome: proceeded
      hooks: [block.sh, two.sh]
      model:
        excludes: [MARK_TWO, MARK_WHY]
      user:
        excludes: [MARK_TWO, MARK_WHY]
  - name: PermissionDenied, texts and failures
    files:
      .claude/settings.json:
        hooks:
          PermissionDenied:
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
    event: PermissionDenied
    permissionMode: auto
    expect:
      outcome: proceeded
      halted: false
      result:
        retry: false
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
  - name: PermissionDenied, blocks
    files:
      .claude/settings.json:
        hooks:
          PermissionDenied:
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
    event: PermissionDenied
    permissionMode: auto
    expect:
      outcome: proceeded
      halted: false
      result:
        retry: false
      hooks: [block.sh, two.sh]
      model:
        excludes: [MARK_TWO, MARK_WHY]
      user:
        excludes: [MARK_TWO, MARK_WHY]
  - name: Elicitation, texts and failures
    files:
      .claude/settings.json:
        hooks:
          Elicitation:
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
    event: Elicitation
    expect:
      outcome: proceeded
      asked: true
      halted: false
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
  - name: Elicitation, blocks
    files:
      .claude/settings.json:
        hooks:
          Elicitation:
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
    event: Elicitation
    expect:
      outcome: blocked
      asked: false
      halted: false
      result:
        action: decline
      hooks: [block.sh, two.sh]
      model:
        excludes: [MARK_TWO, MARK_WHY]
      user:
        excludes: [MARK_TWO, MARK_WHY]
  - name: ElicitationResult, texts and failures
    files:
      .claude/settings.json:
        hooks:
          ElicitationResult:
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
    event: ElicitationResult
    expect:
      outcome: proceeded
      halted: false
      result:
        action: accept
        content:
          name: Ada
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
  - name: ElicitationResult, blocks
    files:
      .claude/settings.json:
        hooks:
          ElicitationResult:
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
    event: ElicitationResult
    expect:
      outcome: blocked
      halted: false
      result:
        action: decline
      hooks: [block.sh, two.sh]
      model:
        excludes: [MARK_TWO, MARK_WHY]
      user:
        excludes: [MARK_TWO, MARK_WHY]
  - name: Setup, texts and failures
    files:
      .claude/settings.json:
        hooks:
          Setup:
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
        echo '{"systemMessage":"MARK_SYS","hookSpecificOutput":{"hookEventName":"Setup","additionalContext":"MARK_CTX"}}'
      fails.sh: |
        #!/bin/bash
        cat >/dev/null
        echo MARK_ERR >&2; echo MARK_SECOND >&2; exit 1
      invalid.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"decision":"MARK_BAD"}'
    event: Setup
    expect:
      outcome: proceeded
      halted: false
      hooks: []
      model:
        excludes:
          - MARK_BAD
          - MARK_CTX
          - MARK_ERR
          - MARK_OUT
          - MARK_QUIET
          - MARK_SECOND
          - MARK_SYS
      user:
        excludes:
          - MARK_BAD
          - MARK_CTX
          - MARK_ERR
          - MARK_OUT
          - MARK_QUIET
          - MARK_SECOND
          - MARK_SYS
  - name: UserPromptSubmit, blocks
    files:
      .claude/settings.json:
        hooks:
          UserPromptSubmit:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/two.sh'
      two.sh: |
        #!/bin/bash
        cat >/dev/null
        echo MARK_TWO >&2; exit 2
    event: UserPromptSubmit
    expect:
      outcome: blocked
      hooks: [two.sh]
      model:
        excludes: [MARK_TWO]
      user:
        includes: [MARK_TWO]
    notes:
      user:
        - |-
          ∷ UserPromptSubmit operation blocked by hook:
          ["$CLAUDE_PROJECT_DIR"/two.sh]: MARK_TWO
  - name: DirectoryAdded, texts and failures
    files:
      .claude/settings.json:
        hooks:
          DirectoryAdded:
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
    event: DirectoryAdded
    input:
      source: slash_command
    expect:
      outcome: proceeded
      hooks: [fails.sh, invalid.sh, message.sh, plain.sh]
      model:
        includes: [MARK_SYS]
        excludes:
          - MARK_BAD
          - MARK_ERR
          - MARK_OUT
          - MARK_QUIET
          - MARK_SECOND
      user:
        excludes:
          - MARK_BAD
          - MARK_ERR
          - MARK_OUT
          - MARK_QUIET
          - MARK_SECOND
          - MARK_SYS
    notes:
      model:
        - |-
          DirectoryAdded hook: MARK_SYS
          2 DirectoryAdded hooks failed; output is in the debug log, not shown here
  - name: DirectoryAdded, blocks
    files:
      .claude/settings.json:
        hooks:
          DirectoryAdded:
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
    event: DirectoryAdded
    input:
      source: slash_command
    expect:
      outcome: proceeded
      hooks: [block.sh, two.sh]
      model:
        excludes: [MARK_TWO, MARK_WHY]
      user:
        excludes: [MARK_TWO, MARK_WHY]
    notes:
      model:
        - 1 DirectoryAdded hook failed; output is in the debug log, not shown here
  - name: SessionStart gives a first message and a title
    files:
      .claude/settings.json:
        hooks:
          SessionStart:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"hookSpecificOutput":{"hookEventName":"SessionStart","initialUserMessage":"MARK_FIRST","sessionTitle":"MARK_TITLE"}}'
    event: SessionStart
    input:
      source: startup
    expect:
      outcome: proceeded
      halted: false
      hooks: [hook.sh]
      model:
        excludes: [MARK_FIRST, MARK_TITLE]
      user:
        includes: [MARK_TITLE]
        excludes: [MARK_FIRST]
    notes:
      user:
        - ─────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────────── MARK_TITLE ─
  - name: a Stop hook adds context
    files:
      .claude/settings.json:
        hooks:
          Stop:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"hookSpecificOutput":{"hookEventName":"Stop","additionalContext":"MARK_CTX"}}'
    event: Stop
    expect:
      outcome: blocked
      hooks: [hook.sh]
      model:
        includes: [MARK_CTX]
      user:
        includes: [MARK_CTX]
    notes:
      model: ["Stop hook additional context: MARK_CTX"]
      user:
        - |-
          ∷ Ran 1 stop hook
          ⎿ Stop hook says: MARK_CTX
  - name: UserPromptSubmit blocks with texts
    files:
      .claude/settings.json:
        hooks:
          UserPromptSubmit:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/fails.sh'
      hook.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"decision":"block","reason":"MARK_WHY","systemMessage":"MARK_SYS"}'
      fails.sh: |
        #!/bin/bash
        cat >/dev/null
        echo MARK_ERR >&2; exit 1
    event: UserPromptSubmit
    expect:
      outcome: blocked
      hooks: [fails.sh, hook.sh]
      model:
        excludes: [MARK_ERR, MARK_SYS, MARK_WHY]
      user:
        includes: [MARK_SYS, MARK_WHY]
        excludes: [MARK_ERR]
    notes:
      user:
        - |-
          ∷ UserPromptSubmit operation blocked by hook:
          MARK_WHY
          MARK_SYS
  - name: PreModelSwitch asks
    files:
      .claude/settings.json:
        hooks:
          PreModelSwitch:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"hookSpecificOutput":{"hookEventName":"PreModelSwitch","permissionDecision":"ask","permissionDecisionReason":"MARK_WHY"}}'
    event: PreModelSwitch
    input:
      source: command
    expect:
      outcome: proceeded
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
      user:
        includes: [MARK_WHY]
    notes:
      user:
        - |-
          A PreModelSwitch hook asked you to confirm
          MARK_WHY
  - name: PreSkillShellCommand asks
    files:
      .claude/settings.json:
        hooks:
          PreSkillShellCommand:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"hookSpecificOutput":{"hookEventName":"PreSkillShellCommand","permissionDecision":"ask","permissionDecisionReason":"MARK_WHY"}}'
    event: PreSkillShellCommand
    expect:
      outcome: blocked
      halted: false
      hooks: [hook.sh]
      model:
        includes: [MARK_WHY]
      user:
        includes: [MARK_WHY]
    notes:
      model: ["State: [not run: blocked by hook: MARK_WHY]"]
      user:
        - "∷ Not run in /report: touch stamp.txt (blocked by hook: MARK_WHY; the hook asked for approval, which a skill can't wait for)"
  - name: PreSkillShellCommand defers
    files:
      .claude/settings.json:
        hooks:
          PreSkillShellCommand:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"hookSpecificOutput":{"hookEventName":"PreSkillShellCommand","permissionDecision":"defer","permissionDecisionReason":"MARK_WHY"}}'
    event: PreSkillShellCommand
    expect:
      outcome: blocked
      halted: false
      hooks: [hook.sh]
      model:
        includes: [MARK_WHY]
      user:
        includes: [MARK_WHY]
    notes:
      model: ["State: [not run: blocked by hook: MARK_WHY]"]
      user:
        - "∷ Not run in /report: touch stamp.txt (blocked by hook: MARK_WHY; the hook asked for approval, which a skill can't wait for)"
  - name: PreModelSwitch asks, and the user says no
    files:
      .claude/settings.json:
        hooks:
          PreModelSwitch:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"hookSpecificOutput":{"hookEventName":"PreModelSwitch","permissionDecision":"ask","permissionDecisionReason":"MARK_WHY"}}'
    event: PreModelSwitch
    input:
      source: command
    answer: deny
    expect:
      outcome: blocked
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
      user:
        includes: [MARK_WHY]
    notes:
      user:
        - |-
          A PreModelSwitch hook asked you to confirm
          MARK_WHY
  - name: PreModelSwitch asks, and a later hook denies
    files:
      .claude/settings.json:
        hooks:
          PreModelSwitch:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/deny.sh'
      hook.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"hookSpecificOutput":{"hookEventName":"PreModelSwitch","permissionDecision":"ask","permissionDecisionReason":"MARK_WHY"}}'
      deny.sh: |
        #!/bin/bash
        cat >/dev/null
        sleep 0.8
        echo MARK_NO >&2; exit 2
    event: PreModelSwitch
    input:
      source: command
    expect:
      outcome: blocked
      hooks: [deny.sh, hook.sh]
      model:
        includes: [MARK_NO]
        excludes: [MARK_WHY]
      user:
        includes: [MARK_NO]
        excludes: [MARK_WHY]
    notes:
      model:
        - '<local-command-stdout>Model switch to Opus 4.6 was blocked by a PreModelSwitch hook: ["$CLAUDE_PROJECT_DIR"/deny.sh]: MARK_NO</local-command-stdout>'
      user:
        - '⎿ Model switch to Opus 4.6 was blocked by a PreModelSwitch hook: ["$CLAUDE_PROJECT_DIR"/deny.sh]: MARK_NO'
  - name: SessionEnd when the terminal is closed
    files:
      .claude/settings.json:
        hooks:
          SessionEnd:
            - matcher: other
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/other.sh'
            - matcher: prompt_input_exit
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/exit.sh'
      other.sh: |
        #!/bin/bash
        cat >/dev/null
        true
      exit.sh: |
        #!/bin/bash
        cat >/dev/null
        true
    event: SessionEnd
    input:
      reason: other
    expect:
      outcome: proceeded
      hooks: [other.sh]
  - name: SessionEnd on /clear
    files:
      .claude/settings.json:
        hooks:
          SessionEnd:
            - matcher: clear
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/bash
        cat >/dev/null
        echo MARK_ERR >&2; exit 2
    event: SessionEnd
    input:
      reason: clear
    expect:
      outcome: proceeded
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR]
      user:
        excludes: [MARK_ERR]
  - name: SessionStart on /clear
    files:
      .claude/settings.json:
        hooks:
          SessionStart:
            - matcher: clear
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
            - matcher: clear
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/says.sh'
            - matcher: clear
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/plain.sh'
      hook.sh: |
        #!/bin/bash
        cat >/dev/null
        echo MARK_ERR >&2; exit 2
      says.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"systemMessage":"MARK_SYS"}'
      plain.sh: |
        #!/bin/bash
        cat >/dev/null
        echo MARK_OUT
    event: SessionStart
    input:
      source: clear
    expect:
      outcome: proceeded
      halted: false
      hooks: [hook.sh, plain.sh, says.sh]
      model:
        includes: [MARK_OUT]
        excludes: [MARK_ERR, MARK_SYS]
      user:
        includes: [MARK_ERR, MARK_SYS]
        excludes: [MARK_OUT]
    notes:
      model: ["SessionStart:clear hook success: MARK_OUT"]
      user:
        - |-
          ∷ SessionStart:clear hook failed
          ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_ERR
          ⎿ SessionStart:clear says: MARK_SYS
  - name: SessionStart on /compact
    files:
      .claude/settings.json:
        hooks:
          SessionStart:
            - matcher: compact
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
            - matcher: compact
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/says.sh'
            - matcher: compact
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/plain.sh'
      hook.sh: |
        #!/bin/bash
        cat >/dev/null
        echo MARK_ERR >&2; exit 2
      says.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"systemMessage":"MARK_SYS"}'
      plain.sh: |
        #!/bin/bash
        cat >/dev/null
        echo MARK_OUT
    event: SessionStart
    input:
      source: compact
    expect:
      outcome: proceeded
      halted: false
      hooks: [hook.sh, plain.sh, says.sh]
      model:
        includes: [MARK_OUT]
        excludes: [MARK_ERR, MARK_SYS]
      user:
        includes: [MARK_ERR, MARK_SYS]
        excludes: [MARK_OUT]
    notes:
      model: ["SessionStart:compact hook success: MARK_OUT"]
      user:
        - |-
          ⎿ SessionStart:compact says: MARK_SYS
          ∷ SessionStart:compact hook failed
          ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_ERR
  - name: SessionStart on resume
    files:
      .claude/settings.json:
        hooks:
          SessionStart:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/says.sh'
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/plain.sh'
      hook.sh: |
        #!/bin/bash
        cat >/dev/null
        echo MARK_ERR >&2; exit 2
      says.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"systemMessage":"MARK_SYS"}'
      plain.sh: |
        #!/bin/bash
        cat >/dev/null
        echo MARK_OUT
    event: SessionStart
    input:
      source: resume
    expect:
      outcome: proceeded
      halted: false
      hooks: [hook.sh, plain.sh, says.sh]
      model:
        includes: [MARK_OUT]
        excludes: [MARK_ERR, MARK_SYS]
      user:
        includes: [MARK_ERR, MARK_SYS]
        excludes: [MARK_OUT]
    notes:
      model: ["SessionStart:resume hook success: MARK_OUT"]
      user:
        - |-
          ∷ SessionStart:resume hook failed
          ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_ERR
          ⎿ SessionStart:resume says: MARK_SYS
  - name: TeammateIdle, exit 2
    files:
      .claude/settings.json:
        hooks:
          TeammateIdle:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/two.sh'
      two.sh: |
        #!/bin/bash
        cat >/dev/null
        echo MARK_TWO >&2; exit 2
    event: TeammateIdle
    expect:
      outcome: blocked
      hooks: [two.sh]
      model:
        includes: [MARK_TWO]
      user:
        excludes: [MARK_TWO]
    notes:
      model:
        - |-
          TeammateIdle hook feedback:
          ["$CLAUDE_PROJECT_DIR"/two.sh]: MARK_TWO
  - name: CwdChanged, exit 1
    files:
      .claude/settings.json:
        hooks:
          CwdChanged:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/bash
        cat >/dev/null
        echo MARK_ERR >&2; exit 1
    event: CwdChanged
    expect:
      outcome: proceeded
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR]
      user:
        includes: [MARK_ERR]
    notes:
      user: ["CwdChanged hook error: MARK_ERR"]
  - name: FileChanged, a message
    files:
      .claude/settings.json:
        hooks:
          FileChanged:
            - matcher: .envrc
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"systemMessage":"MARK_SYS"}'
    event: FileChanged
    expect:
      outcome: proceeded
      hooks: [hook.sh]
      model:
        excludes: [MARK_SYS]
      user:
        includes: [MARK_SYS]
    notes:
      user: [MARK_SYS]
  - name: TeammateIdle, a block in JSON
    files:
      .claude/settings.json:
        hooks:
          TeammateIdle:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"decision":"block","reason":"MARK_WHY"}'
    event: TeammateIdle
    expect:
      outcome: blocked
      hooks: [hook.sh]
      model:
        includes: [MARK_WHY]
      user:
        excludes: [MARK_WHY]
    notes:
      model:
        - |-
          TeammateIdle hook feedback:
          MARK_WHY
        - 'TeammateIdle hook blocking error from command: ""$CLAUDE_PROJECT_DIR"/hook.sh": MARK_WHY'
  - name: TeammateIdle, texts and failures
    files:
      .claude/settings.json:
        hooks:
          TeammateIdle:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/plain.sh'
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/message.sh'
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/fails.sh'
                  onFailure: block
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/missing.sh'
      plain.sh: |
        #!/bin/bash
        cat >/dev/null
        echo MARK_OUT
      message.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"systemMessage":"MARK_SYS"}'
      fails.sh: |
        #!/bin/bash
        cat >/dev/null
        echo MARK_ERR >&2; exit 1
      missing.sh: |
        #!/bin/bash
        cat >/dev/null
        echo "MARK_GONE: No such file" >&2; exit 2
    event: TeammateIdle
    expect:
      outcome: proceeded
      hooks: [fails.sh, message.sh, missing.sh, plain.sh]
      model:
        excludes: [MARK_ERR, MARK_GONE, MARK_OUT, MARK_SYS]
      user:
        excludes: [MARK_ERR, MARK_GONE, MARK_OUT, MARK_SYS]
  - name: TeammateIdle, continue false beside a block
    files:
      .claude/settings.json:
        hooks:
          TeammateIdle:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/two.sh'
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/halt.sh'
      two.sh: |
        #!/bin/bash
        cat >/dev/null
        echo MARK_TWO >&2; exit 2
      halt.sh: |
        #!/bin/bash
        cat >/dev/null
        echo '{"continue":false,"stopReason":"MARK_STOP"}'
    event: TeammateIdle
    expect:
      outcome: proceeded
      hooks: [halt.sh, two.sh]
      model:
        excludes: [MARK_STOP, MARK_TWO]
      user:
        excludes: [MARK_STOP, MARK_TWO]
  - name: SessionEnd, exit 1 when the terminal is closed
    files:
      .claude/settings.json:
        hooks:
          SessionEnd:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/fail.sh'
      fail.sh: |
        #!/bin/bash
        echo MARK_ERR >&2
        exit 1
    event: SessionEnd
    input:
      reason: other
    expect:
      outcome: proceeded
      hooks: [fail.sh]
      model:
        excludes: [MARK_ERR]
      user:
        includes: [MARK_ERR]
    trusted: false
    notes:
      user:
        - 'SessionEnd hook ["$CLAUDE_PROJECT_DIR"/fail.sh] failed: MARK_ERR'
  - name: prompt on UserPromptSubmit, ok false
    files:
      .claude/settings.json:
        hooks:
          UserPromptSubmit:
            - hooks:
                - type: prompt
                  prompt: Judge this step. $ARGUMENTS
    mocks:
      model:
        - when: Judge this step
          reply:
            ok: false
            reason: MARK_WHY
    event: UserPromptSubmit
    input:
      prompt: hello
    expect:
      outcome: blocked
      hooks: [Judge this step]
      model:
        excludes: [MARK_WHY]
      user:
        includes: [MARK_WHY]
    notes:
      user: ["∷ Operation stopped by hook: MARK_WHY"]
    trusted: false
  - name: prompt on Stop, ok false
    files:
      .claude/settings.json:
        hooks:
          Stop:
            - hooks:
                - type: prompt
                  prompt: Judge this step. $ARGUMENTS
    mocks:
      model:
        - when: Judge this step
          reply:
            ok: false
            reason: MARK_WHY
    event: Stop
    expect:
      outcome: blocked
      hooks: [Judge this step]
      model:
        includes: [MARK_WHY]
      user:
        includes: [MARK_WHY]
    notes:
      model:
        - |-
          Stop hook feedback:
          [Judge this step. $ARGUMENTS]: MARK_WHY
      user:
        - |-
          ∷ Ran 1 stop hook
          ⎿ Stop hook reported a problem
          [Judge this step. $ARGUMENTS]: MARK_WHY
          stop hook problem · ctrl+o to see
    trusted: false
  - name: onFailure block, Stop exits 1
    files:
      .claude/settings.json:
        hooks:
          Stop:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/bash
        echo MARK_ERR >&2
        exit 1
    event: Stop
    expect:
      outcome: proceeded
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR]
      user:
        includes: [MARK_ERR]
    notes:
      user:
        - |-
          ∷ Ran 1 stop hook
          ⎿ Stop hook failed
          MARK_ERR
          stop hook problem · ctrl+o to see
    trusted: false
