version: 1
name: mcp_tool handlers
trusted: false
cases:
  - name: a deny as JSON
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: mcp_tool
                  server: policy
                  tool: judge
                  input:
                    command: ${tool_input.command}
                    whole: ${tool_input}
                    missing: ${nope}
                    mixed: run ${tool_name}
    mocks:
      mcp:
        - server: policy
          tool: judge
          reply:
            hookSpecificOutput:
              hookEventName: PreToolUse
              permissionDecision: deny
              permissionDecisionReason: MARK_WHY
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [judge]
      model:
        includes: [MARK_WHY]
    notes:
      model: ["PreToolUse:Bash hook error: MARK_WHY"]
  - name: an allow as JSON
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: mcp_tool
                  server: policy
                  tool: judge
    mocks:
      mcp:
        - server: policy
          tool: judge
          reply:
            hookSpecificOutput:
              hookEventName: PreToolUse
              permissionDecision: allow
    tool: Write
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
      hooks: [judge]
  - name: plain text on PreToolUse
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: mcp_tool
                  server: policy
                  tool: judge
    mocks:
      mcp:
        - server: policy
          tool: judge
          reply: MARK_TEXT
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: echo hi
      hooks: [judge]
      model:
        excludes: [MARK_TEXT]
  - name: a deny in an error result
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: mcp_tool
                  server: policy
                  tool: judge
    mocks:
      mcp:
        - server: policy
          tool: judge
          reply:
            hookSpecificOutput:
              hookEventName: PreToolUse
              permissionDecision: deny
              permissionDecisionReason: MARK_WHY
          isError: true
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: echo hi
      hooks: [judge]
      model:
        excludes: [MARK_WHY]
    notes:
      user:
        - A hook gave no usable answer, so it didn't check this action.
  - name: an error result under onFailure block
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: mcp_tool
                  server: policy
                  tool: judge
                  onFailure: block
    mocks:
      mcp:
        - server: policy
          tool: judge
          reply: MARK_TEXT
          isError: true
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [judge]
      model:
        excludes: [MARK_TEXT]
  - name: a deny without hookEventName
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: mcp_tool
                  server: policy
                  tool: judge
    mocks:
      mcp:
        - server: policy
          tool: judge
          reply:
            hookSpecificOutput:
              permissionDecision: deny
              permissionDecisionReason: MARK_WHY
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: echo hi
      hooks: [judge]
      model:
        excludes: [MARK_WHY]
    notes:
      user:
        - A hook gave no usable answer, so it didn't check this action.
  - name: invalid output under onFailure block
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: mcp_tool
                  server: policy
                  tool: judge
                  onFailure: block
    mocks:
      mcp:
        - server: policy
          tool: judge
          reply:
            decision: "no"
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [judge]
    notes:
      model:
        - "The MCP tool's answer looks like JSON, but is not a valid hook output. Details are left out of this message, since the MCP server may have written them. To see them, start Claude Code with --debug and try again: they go to its debug log."
  - name: a deny after the timeout
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: mcp_tool
                  server: policy
                  tool: judge
                  timeout: 1
    mocks:
      mcp:
        - server: policy
          tool: judge
          reply:
            hookSpecificOutput:
              hookEventName: PreToolUse
              permissionDecision: deny
              permissionDecisionReason: MARK_WHY
          delayMs: 4000
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: echo hi
      hooks: [judge]
      model:
        excludes: [MARK_WHY]
    notes:
      user:
        - A hook didn't answer in time, so it didn't check this action.
  - name: a timeout under onFailure block
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: mcp_tool
                  server: policy
                  tool: judge
                  timeout: 1
                  onFailure: block
    mocks:
      mcp:
        - server: policy
          tool: judge
          reply: {}
          delayMs: 4000
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [judge]
  - name: plain text on UserPromptSubmit
    files:
      .claude/settings.json:
        hooks:
          UserPromptSubmit:
            - hooks:
                - type: mcp_tool
                  server: policy
                  tool: judge
    mocks:
      mcp:
        - server: policy
          tool: judge
          reply: MARK_TEXT
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: [judge]
      model:
        includes: [MARK_TEXT]
    notes:
      model: ["UserPromptSubmit hook success: MARK_TEXT"]
  - name: a block on UserPromptSubmit
    files:
      .claude/settings.json:
        hooks:
          UserPromptSubmit:
            - hooks:
                - type: mcp_tool
                  server: policy
                  tool: judge
    mocks:
      mcp:
        - server: policy
          tool: judge
          reply:
            decision: block
            reason: MARK_WHY
    event: UserPromptSubmit
    expect:
      outcome: blocked
      hooks: [judge]
      model:
        excludes: [MARK_WHY]
      user:
        includes: [MARK_WHY]
    notes:
      user:
        - |-
          UserPromptSubmit operation blocked by hook:
          MARK_WHY
        - MARK_WHY
  - name: a block on Stop
    files:
      .claude/settings.json:
        hooks:
          Stop:
            - hooks:
                - type: mcp_tool
                  server: policy
                  tool: judge
    mocks:
      mcp:
        - server: policy
          tool: judge
          reply:
            decision: block
            reason: MARK_WHY
    event: Stop
    expect:
      outcome: blocked
      hooks: [judge]
      model:
        includes: [MARK_WHY]
    notes:
      model:
        - |-
          Stop hook feedback:
          MARK_WHY
        - 'Stop hook blocking error from command: "policy/judge": MARK_WHY'
      user: [stop-hook-error, stop hook problem · ctrl+o to see]
  - name: context on PostToolUse
    files:
      .claude/settings.json:
        hooks:
          PostToolUse:
            - hooks:
                - type: mcp_tool
                  server: policy
                  tool: judge
    mocks:
      mcp:
        - server: policy
          tool: judge
          reply:
            hookSpecificOutput:
              hookEventName: PostToolUse
              additionalContext: MARK_CTX
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: echo hi
      hooks: [judge]
      model:
        includes: [MARK_CTX]
    notes:
      model: ["PostToolUse:Bash hook additional context: MARK_CTX"]
  - name: an allow on PermissionRequest
    files:
      .claude/settings.json:
        hooks:
          PermissionRequest:
            - hooks:
                - type: mcp_tool
                  server: policy
                  tool: judge
    mocks:
      mcp:
        - server: policy
          tool: judge
          reply:
            hookSpecificOutput:
              hookEventName: PermissionRequest
              decision:
                behavior: allow
    tool: Write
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
      hooks: [judge]
  - name: context at startup
    files:
      .claude/settings.json:
        hooks:
          SessionStart:
            - hooks:
                - type: mcp_tool
                  server: policy
                  tool: judge
    mocks:
      mcp:
        - server: policy
          tool: judge
          reply:
            hookSpecificOutput:
              hookEventName: SessionStart
              additionalContext: MARK_CTX
    event: SessionStart
    expect:
      outcome: proceeded
      halted: false
      hooks: []
      model:
        excludes: [MARK_CTX]
  - name: context after a clear
    files:
      .claude/settings.json:
        hooks:
          SessionStart:
            - hooks:
                - type: mcp_tool
                  server: policy
                  tool: judge
    mocks:
      mcp:
        - server: policy
          tool: judge
          reply:
            hookSpecificOutput:
              hookEventName: SessionStart
              additionalContext: MARK_CTX
    event: SessionStart
    input:
      source: clear
    expect:
      outcome: proceeded
      halted: false
      hooks: [judge]
      model:
        includes: [MARK_CTX]
    notes:
      model: ["SessionStart hook additional context: MARK_CTX"]
  - name: on Setup
    files:
      .claude/settings.json:
        hooks:
          Setup:
            - hooks:
                - type: mcp_tool
                  server: policy
                  tool: judge
    mocks:
      mcp:
        - server: policy
          tool: judge
          reply: {}
    event: Setup
    expect:
      outcome: proceeded
      halted: false
      hooks: []
  - name: a block on PreCompact
    files:
      .claude/settings.json:
        hooks:
          PreCompact:
            - hooks:
                - type: mcp_tool
                  server: policy
                  tool: judge
    mocks:
      mcp:
        - server: policy
          tool: judge
          reply:
            decision: block
            reason: MARK_WHY
    event: PreCompact
    expect:
      outcome: blocked
      hooks: [judge]
      model:
        includes: [MARK_WHY]
      user:
        includes: [MARK_WHY]
    notes:
      model:
        - "<local-command-stderr>Compaction blocked by PreCompact hook: [policy/judge]: MARK_WHY</local-command-stderr>"
      user:
        - "skipped: Compaction blocked by PreCompact hook: [policy/judge]: MARK_WHY"
        - "Compaction blocked by PreCompact hook: [policy/judge]: MARK_WHY"
  - name: a block on PreSkillShellCommand
    files:
      .claude/settings.json:
        hooks:
          PreSkillShellCommand:
            - hooks:
                - type: mcp_tool
                  server: policy
                  tool: judge
    mocks:
      mcp:
        - server: policy
          tool: judge
          reply:
            decision: block
            reason: MARK_WHY
    event: PreSkillShellCommand
    expect:
      outcome: blocked
      halted: false
      hooks: [judge]
      model:
        includes: [MARK_WHY]
      user:
        includes: [MARK_WHY]
    notes:
      model: ["State: [not run: blocked by hook: MARK_WHY]"]
      user:
        - "Not run in /report: touch stamp.txt (blocked by hook: MARK_WHY)"
  - name: no opinion on PreSkillShellCommand
    files:
      .claude/settings.json:
        hooks:
          PreSkillShellCommand:
            - hooks:
                - type: mcp_tool
                  server: policy
                  tool: judge
    mocks:
      mcp:
        - server: policy
          tool: judge
          reply: {}
    event: PreSkillShellCommand
    expect:
      outcome: proceeded
      halted: false
      hooks: [judge]
  - name: a block on PreModelSwitch
    files:
      .claude/settings.json:
        hooks:
          PreModelSwitch:
            - hooks:
                - type: mcp_tool
                  server: policy
                  tool: judge
    mocks:
      mcp:
        - server: policy
          tool: judge
          reply:
            decision: block
            reason: MARK_WHY
    event: PreModelSwitch
    expect:
      outcome: blocked
      hooks: [judge]
      model:
        excludes: [MARK_WHY]
      user:
        includes: [MARK_WHY]
    notes:
      user:
        - "Model switch blocked by a PreModelSwitch hook: MARK_WHY"
  - name: a path on WorktreeCreate
    files:
      .claude/settings.json:
        hooks:
          WorktreeCreate:
            - hooks:
                - type: mcp_tool
                  server: policy
                  tool: judge
    mocks:
      mcp:
        - server: policy
          tool: judge
          reply: "{{home}}"
    event: WorktreeCreate
    expect:
      outcome: proceeded
      halted: false
      result:
        worktreePath: "{{home}}"
      hooks: [judge]
  - name: on SessionEnd
    files:
      .claude/settings.json:
        hooks:
          SessionEnd:
            - hooks:
                - type: mcp_tool
                  server: policy
                  tool: judge
    mocks:
      mcp:
        - server: policy
          tool: judge
          reply: {}
    event: SessionEnd
    expect:
      outcome: proceeded
      hooks: []
