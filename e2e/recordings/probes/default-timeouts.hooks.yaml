version: 1
name: default timeouts on PreToolUse
trusted: false
cases:
  - name: a callback and an http handler of 590 s are heard, an http handler of 610 s is not
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const slow = async () => {
          await new Promise((resolve) => setTimeout(resolve, 590_000));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_CALLBACK"}};
        };
        export const hooks = { PreToolUse: [{ hooks: [slow] }] };
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/early
                - type: http
                  url: http://127.0.0.1:8787/late
    mocks:
      http:
        - url: http://127.0.0.1:8787/early
          body:
            hookSpecificOutput:
              hookEventName: PreToolUse
              additionalContext: MARK_HTTP
          delayMs: 590000
        - url: http://127.0.0.1:8787/late
          body:
            hookSpecificOutput:
              hookEventName: PreToolUse
              permissionDecision: deny
              permissionDecisionReason: MARK_LATE
          delayMs: 610000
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
        - http://127.0.0.1:8787/early
        - http://127.0.0.1:8787/late
        - slow
      model:
        includes: [MARK_CALLBACK, MARK_HTTP]
        excludes: [MARK_LATE]
    notes:
      model:
        - |-
          PreToolUse:Bash hook additional context: MARK_CALLBACK
          MARK_HTTP
      user:
        - A hook didn't answer in time, so it didn't check this action.
  - name: a callback of 610 s times out
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const slow = async () => {
          await new Promise((resolve) => setTimeout(resolve, 610_000));
          return {};
        };
        export const hooks = { PreToolUse: [{ hooks: [slow] }] };
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [slow]
    notes:
      model:
        - PreToolUse hook did not respond before its timeout (host client may be unreachable). The tool call was not executed; other configured hooks may not have completed.
  - name: a prompt handler that refuses after 25 s
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: prompt
                  prompt: Judge this call
    mocks:
      model:
        - when: Judge this call
          reply:
            ok: false
            reason: MARK_WHY
          delayMs: 25000
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: blocked
      asked: false
      halted: true
      hooks: [Judge this call]
      model:
        excludes: [MARK_WHY]
  - name: a prompt handler that refuses after 35 s
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: prompt
                  prompt: Judge this call
    mocks:
      model:
        - when: Judge this call
          reply:
            ok: false
            reason: MARK_WHY
          delayMs: 35000
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: echo hi
      hooks: [Judge this call]
      model:
        excludes: [MARK_WHY]
    notes:
      user:
        - A hook didn't answer in time, so it didn't check this action.
  - name: an agent handler that refuses after 55 s
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: agent
                  prompt: Judge this call
    mocks:
      model:
        - when: Judge this call
          reply:
            ok: false
            reason: MARK_WHY
          delayMs: 55000
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [Judge this call]
      model:
        includes: [MARK_WHY]
    notes:
      model:
        - "PreToolUse:Bash hook error: Agent hook condition was not met: MARK_WHY"
  - name: an agent handler that refuses after 65 s
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: agent
                  prompt: Judge this call
    mocks:
      model:
        - when: Judge this call
          reply:
            ok: false
            reason: MARK_WHY
          delayMs: 65000
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: echo hi
      hooks: [Judge this call]
      model:
        excludes: [MARK_WHY]
    notes:
      user:
        - A hook didn't answer in time, so it didn't check this action.
  - name: an mcp_tool handler of 590 s is heard, one of 610 s is not
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: mcp_tool
                  server: policy
                  tool: early
                - type: mcp_tool
                  server: policy
                  tool: late
    mocks:
      mcp:
        - server: policy
          tool: early
          delayMs: 590000
          reply:
            hookSpecificOutput:
              hookEventName: PreToolUse
              additionalContext: MARK_EARLY
        - server: policy
          tool: late
          delayMs: 610000
          reply:
            hookSpecificOutput:
              hookEventName: PreToolUse
              permissionDecision: deny
              permissionDecisionReason: MARK_LATE
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: echo hi
      hooks: [early, late]
      model:
        includes: [MARK_EARLY]
        excludes: [MARK_LATE]
    notes:
      model:
        - "PreToolUse:Bash hook additional context: MARK_EARLY"
      user:
        - A hook didn't answer in time, so it didn't check this action.
