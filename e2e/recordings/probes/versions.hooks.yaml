version: 1
name: "what came with which version: `npm run bisect` reads this file"
claudeVersion: 2.1.358
cases:
  - name: on-failure-command
    files:
      crash.sh: |
        #!/bin/bash
        exit 1
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./crash.sh
                  onFailure: block
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - crash.sh
    notes:
      model:
        - 'PreToolUse:Bash hook error: [./crash.sh]: failed; blocking because onFailure is "block"'
  - name: on-failure-http
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/check
                  onFailure: block
    mocks:
      http:
        - url: http://127.0.0.1:8787/check
          status: 500
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - http://127.0.0.1:8787/check
    notes:
      model:
        - 'PreToolUse:Bash hook error: [http://127.0.0.1:8787/check]: failed; blocking because onFailure is "block"'
  - name: on-failure-mcp-tool
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: mcp_tool
                  server: policy
                  tool: check
                  onFailure: block
    mocks:
      mcp:
        - server: policy
          tool: check
          reply: down
          isError: true
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - check
  - name: on-failure-callback
    files:
      hooks.mjs: |
        const crash = async () => { throw new Error('down'); };
        export const hooks = { PreToolUse: [{ onFailure: 'block', hooks: [crash] }] };
    callbacks: hooks.mjs
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - crash
    notes:
      model:
        - |-
          PreToolUse:Bash hook error: [callback]: failed; blocking because onFailure is "block"
          Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer.
      user:
        - 'PreToolUse: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. onFailure is "block", so this failure counts as a block.'
  - name: Interrupt
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      .claude/settings.json:
        hooks:
          Interrupt:
            - hooks:
                - type: command
                  command: ./g.sh
    event: Interrupt
    input:
      source: user
      reason: stop
    expect:
      outcome: proceeded
      hooks:
        - g.sh
  - name: PreModelSwitch
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      .claude/settings.json:
        hooks:
          PreModelSwitch:
            - hooks:
                - type: command
                  command: ./g.sh
    event: PreModelSwitch
    input:
      from_model: claude-sonnet-4-6
      to_model: claude-opus-4-6
      requested_model: claude-opus-4-6
      source: sdk
    expect:
      outcome: proceeded
      hooks:
        - g.sh
  - name: PostModelSwitch
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      .claude/settings.json:
        hooks:
          PostModelSwitch:
            - hooks:
                - type: command
                  command: ./g.sh
    event: PostModelSwitch
    input:
      from_model: claude-sonnet-4-6
      to_model: claude-opus-4-6
      requested_model: claude-opus-4-6
      source: sdk
    expect:
      outcome: proceeded
      hooks:
        - g.sh
  - name: PreSkillShellCommand
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      .claude/settings.json:
        hooks:
          PreSkillShellCommand:
            - hooks:
                - type: command
                  command: ./g.sh
    event: PreSkillShellCommand
    input:
      tool_name: Bash
      tool_input:
        command: touch stamp.txt
      command_name: report
      invoked_by: user
    expect:
      outcome: proceeded
      halted: false
      hooks:
        - g.sh
  - name: UserPromptExpansion
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      .claude/settings.json:
        hooks:
          UserPromptExpansion:
            - hooks:
                - type: command
                  command: ./g.sh
    event: UserPromptExpansion
    input:
      command_name: deploy
      command_args: staging
      prompt: /deploy staging
    expect:
      outcome: proceeded
      hooks:
        - g.sh
  - name: PostToolBatch
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      .claude/settings.json:
        hooks:
          PostToolBatch:
            - hooks:
                - type: command
                  command: ./g.sh
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: echo hi
      hooks:
        - g.sh
  - name: deny-instead-of-prompting
    files:
      ~/.claude/settings.json:
        permissions:
          denyInsteadOfPrompting: true
    tool: Write
    input:
      file_path: n.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: block-outside-reads
    files:
      .claude/settings.json:
        permissions:
          blockReadsOutsideWorkingDirectories: true
      ~/r.txt: x
    tool: Read
    input:
      file_path: "{{home}}/r.txt"
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: block-outside-writes
    files:
      .claude/settings.json:
        permissions:
          blockWritesOutsideWorkingDirectories: true
    tool: Write
    input:
      file_path: "{{home}}/n.txt"
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: input-model
    files:
      has.sh: |
        #!/bin/bash
        jq -e '.model and .context_window' >/dev/null && exit 2
        exit 0
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./has.sh
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - has.sh
    notes:
      model:
        - "PreToolUse:Bash hook error: [./has.sh]: No stderr output"
  - name: input-mcp-server
    files:
      has.sh: |
        #!/bin/bash
        jq -e '.mcp_server' >/dev/null && exit 2
        exit 0
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./has.sh
    tool: mcp__db__query
    input: {}
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - has.sh
    notes:
      model:
        - "PreToolUse:mcp__db__query hook error: [./has.sh]: No stderr output"
  - name: stop-timeout
    files:
      hooks.mjs: |
        const slow = () => new Promise(() => {});
        const again = async (input) => (input.stop_hook_active ? {} : { decision: 'block', reason: 'MARK_MORE' });
        export const hooks = { Stop: [{ timeout: 1, hooks: [slow] }, { hooks: [again] }] };
    callbacks: hooks.mjs
    event: Stop
    expect:
      outcome: blocked
      hooks:
        - again
        - slow
      model:
        includes:
          - MARK_MORE
    notes:
      model:
        - |-
          Stop hook feedback:
          MARK_MORE
        - 'Stop:Callback hook blocking error from command: "callback": MARK_MORE'
      user:
        - stop-hook-error
        - stop hook problem · ctrl+o to see
  - name: tool-timeout
    files:
      hooks.mjs: |
        const slow = () => new Promise(() => {});
        export const hooks = { PreToolUse: [{ timeout: 1, hooks: [slow] }] };
    callbacks: hooks.mjs
    steps:
      - tool: Bash
        input:
          command: echo hi
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks:
            - slow
        notes:
          model:
            - PreToolUse hook did not respond before its timeout (host client may be unreachable). The tool call was not executed; other configured hooks may not have completed.
      - tool: Bash
        input:
          command: echo again
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks:
            - slow
        notes:
          model:
            - PreToolUse hook did not respond before its timeout (host client may be unreachable). The tool call was not executed; other configured hooks may not have completed.
  - name: prompt-timeout
    files:
      hooks.mjs: |
        const slow = () => new Promise(() => {});
        export const hooks = { UserPromptSubmit: [{ timeout: 1, hooks: [slow] }] };
    callbacks: hooks.mjs
    event: UserPromptSubmit
    expect:
      outcome: blocked
      hooks:
        - slow
    notes:
      user:
        - |-
          UserPromptSubmit operation blocked by hook:
          UserPromptSubmit hook callback timed out after 1000ms
  - name: system-message
    files:
      hooks.mjs: |
        const tell = async () => ({ systemMessage: 'MARK_SAID' });
        export const hooks = { PreToolUse: [{ hooks: [tell] }] };
    callbacks: hooks.mjs
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: echo hi
      hooks:
        - tell
      model:
        excludes:
          - MARK_SAID
      user:
        includes:
          - MARK_SAID
    notes:
      user:
        - "PreToolUse:Bash says: MARK_SAID"
  - name: exit-2-with-invalid-json
    files:
      no.sh: |
        #!/bin/bash
        echo '{"decision":"deny"}'
        exit 2
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./no.sh
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - no.sh
    notes:
      model:
        - "PreToolUse:Bash hook error: [./no.sh]: No stderr output"
  - name: matcher-commas
    files:
      no.sh: |
        #!/bin/bash
        exit 2
      .claude/settings.json:
        hooks:
          PreToolUse:
            - matcher: Write, Bash
              hooks:
                - type: command
                  command: ./no.sh
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - no.sh
    notes:
      model:
        - "PreToolUse:Bash hook error: [./no.sh]: No stderr output"
  - name: mcp-field-rule
    files:
      .claude/settings.local.json:
        permissions:
          deny:
            - mcp__db__query(sql:DROP*)
    tool: mcp__db__query
    input:
      sql: DROP x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: if-sees-wrappers
    files:
      no.sh: |
        #!/bin/bash
        exit 2
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./no.sh
                  if: Bash(touch *)
    steps:
      - tool: Bash
        input:
          command: true && timeout 5 touch a
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks:
            - no.sh
        notes:
          model:
            - "PreToolUse:Bash hook error: [./no.sh]: No stderr output"
      - tool: Bash
        input:
          command: A=1 touch a
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks:
            - no.sh
        notes:
          model:
            - "PreToolUse:Bash hook error: [./no.sh]: No stderr output"
      - tool: Bash
        input:
          command: env touch a
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks:
            - no.sh
        notes:
          model:
            - "PreToolUse:Bash hook error: [./no.sh]: No stderr output"
