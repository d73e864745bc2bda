version: 1
name: What Python callbacks answer
notes: Python Agent SDK 0.2.143
callbacks: agent.py
claudeVersion: 2.1.358
cases:
  - name: an empty dict
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(data, tool_use_id, context):
            return {}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(hooks=[guard])]})
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch ran
      hooks: [guard]
  - name: a string
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(data, tool_use_id, context):
            return "deny"

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(hooks=[guard])]})
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch ran
      hooks: [guard]
    notes:
      user:
        - "PreToolUse: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. Its answer was treated as empty."
  - name: "False"
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(data, tool_use_id, context):
            return False

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(hooks=[guard])]})
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch ran
      hooks: [guard]
    notes:
      user:
        - "PreToolUse: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. Its answer was treated as empty."
  - name: a list of one denial
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(data, tool_use_id, context):
            return [{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_WHY"}}]

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(hooks=[guard])]})
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch ran
      hooks: [guard]
      model:
        excludes: [MARK_WHY]
    notes:
      user:
        - "PreToolUse: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. Its answer was treated as empty."
  - name: a denial as JSON text
    files:
      agent.py: |
        import json
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(data, tool_use_id, context):
            return json.dumps({"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_WHY"}})

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(hooks=[guard])]})
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch ran
      hooks: [guard]
      model:
        excludes: [MARK_WHY]
    notes:
      user:
        - "PreToolUse: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. Its answer was treated as empty."
  - name: a denial that holds a set
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(data, tool_use_id, context):
            return {**{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_WHY"}}, "seen": {1, 2}}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(hooks=[guard])]})
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch ran
      hooks: [guard]
      model:
        excludes: [MARK_WHY]
    notes:
      user:
        - "PreToolUse: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. Its answer was treated as empty."
  - name: a denial whose reason is an exception
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(data, tool_use_id, context):
            return {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": ValueError("MARK_WHY")}}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(hooks=[guard])]})
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch ran
      hooks: [guard]
      model:
        excludes: [MARK_WHY]
    notes:
      user:
        - "PreToolUse: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. Its answer was treated as empty."
  - name: a denial whose reason is None
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(data, tool_use_id, context):
            return {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": None}}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(hooks=[guard])]})
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch ran
      hooks: [guard]
    notes:
      user:
        - "PreToolUse: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. Its answer was treated as empty."
  - name: a denial with systemMessage None
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(data, tool_use_id, context):
            return {**{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_WHY"}}, "systemMessage": None}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(hooks=[guard])]})
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch ran
      hooks: [guard]
      model:
        excludes: [MARK_WHY]
    notes:
      user:
        - "PreToolUse: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. Its answer was treated as empty."
  - name: a denial with updatedInput None
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(data, tool_use_id, context):
            return {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "updatedInput": None}}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(hooks=[guard])]})
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch ran
      hooks: [guard]
    notes:
      user:
        - "PreToolUse: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. Its answer was treated as empty."
  - name: a denial in a read-only mapping
    files:
      agent.py: |
        import types
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(data, tool_use_id, context):
            return types.MappingProxyType({"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_WHY"}})

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(hooks=[guard])]})
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [guard]
      model:
        includes: [MARK_WHY]
    notes:
      model: ["PreToolUse:Bash hook error: MARK_WHY"]
  - name: a denial by a string enum
    files:
      agent.py: |
        import enum
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(data, tool_use_id, context):
            Decision = enum.Enum("Decision", {"DENY": "deny"}, type=str)
            return {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": Decision.DENY}}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(hooks=[guard])]})
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [guard]
    notes:
      model: ["PreToolUse:Bash hook error: Blocked by hook"]
  - name: PermissionResultDeny from a hook
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher, PermissionResultDeny

        async def guard(data, tool_use_id, context):
            return PermissionResultDeny(message="MARK_WHY")

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(hooks=[guard])]})
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch ran
      hooks: [guard]
      model:
        excludes: [MARK_WHY]
    notes:
      user:
        - "PreToolUse: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. Its answer was treated as empty."
  - name: snake_case inside hookSpecificOutput
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(data, tool_use_id, context):
            return {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permission_decision": "deny"}}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(hooks=[guard])]})
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch ran
      hooks: [guard]
  - name: async_ beside a denial
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(data, tool_use_id, context):
            return {"async_": True, **{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_WHY"}}}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(hooks=[guard])]})
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch ran
      hooks: [guard]
      model:
        excludes: [MARK_WHY]
  - name: async_ with a timeout
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(data, tool_use_id, context):
            return {"async_": True, "asyncTimeout": 1000}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(hooks=[guard])]})
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch ran
      hooks: [guard]
  - name: continue without its underscore
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(data, tool_use_id, context):
            return {"continue": False, "stopReason": "MARK_STOP"}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(hooks=[guard])]})
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: proceeded
      asked: false
      halted: true
      toolInput:
        command: touch ran
      hooks: [guard]
      model:
        excludes: [MARK_STOP]
  - name: continue_ after continue
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(data, tool_use_id, context):
            return {"continue": False, "continue_": True}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(hooks=[guard])]})
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch ran
      hooks: [guard]
  - name: decision block
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(data, tool_use_id, context):
            return {"decision": "block", "reason": "MARK_WHY", "systemMessage": "MARK_NOTE"}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(hooks=[guard])]})
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [guard]
      model:
        includes: [MARK_WHY]
        excludes: [MARK_NOTE]
      user:
        includes: [MARK_NOTE]
    notes:
      model: ["PreToolUse:Bash hook error: MARK_WHY"]
      user: ["PreToolUse:Bash says: MARK_NOTE"]
  - name: ask
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(data, tool_use_id, context):
            return {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "ask", "permissionDecisionReason": "MARK_WHY"}}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(hooks=[guard])]})
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: touch ran
      hooks: [guard]
      model:
        excludes: [MARK_WHY]
      user:
        includes: [MARK_WHY]
    notes:
      user: [MARK_WHY]
  - name: updatedInput
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(data, tool_use_id, context):
            return {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {**data["tool_input"], "command": "touch é"}}}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(hooks=[guard])]})
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch é
      hooks: [guard]
  - name: a changed input
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(data, tool_use_id, context):
            data["tool_input"]["command"] = "touch other"
            return {}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(hooks=[guard])]})
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch ran
      hooks: [guard]
  - name: the arguments that a hook gets
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(data, tool_use_id, context):
            if context == {"signal": None} and tool_use_id == data["tool_use_id"]:
                return {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_WHY"}}
            return {}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(hooks=[guard])]})
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [guard]
      model:
        includes: [MARK_WHY]
    notes:
      model: ["PreToolUse:Bash hook error: MARK_WHY"]
  - name: context read as an object
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(data, tool_use_id, context):
            if context.signal is None:
                return {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_WHY"}}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(hooks=[guard])]})
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch ran
      hooks: [guard]
      model:
        excludes: [MARK_WHY]
    notes:
      user:
        - "PreToolUse: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. Its answer was treated as empty."
  - name: a coroutine that is returned and not awaited
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def inner(data, tool_use_id, context):
            return {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_WHY"}}

        async def guard(data, tool_use_id, context):
            return inner(data, tool_use_id, context)

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(hooks=[guard])]})
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch ran
      hooks: [guard]
      model:
        excludes: [MARK_WHY]
    notes:
      user:
        - "PreToolUse: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. Its answer was treated as empty."
  - name: one raises and another denies
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def broken(data, tool_use_id, context):
            raise RuntimeError("MARK_ERR")

        async def guard(data, tool_use_id, context):
            return {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_WHY"}}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(hooks=[broken, guard])]})
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [broken, guard]
      model:
        includes: [MARK_WHY]
        excludes: [MARK_ERR]
    notes:
      model: ["PreToolUse:Bash hook error: MARK_WHY"]
      user:
        - "PreToolUse: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. Its answer was treated as empty."
  - name: context after a tool
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(data, tool_use_id, context):
            return {"hookSpecificOutput": {"hookEventName": "PostToolUse", "additionalContext": "MARK_MORE"}}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PostToolUse": [HookMatcher(hooks=[guard])]})
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch ran
      hooks: [guard]
      model:
        includes: [MARK_MORE]
    notes:
      model:
        - "PostToolUse:Bash hook additional context: MARK_MORE"
  - name: a failed tool
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(data, tool_use_id, context):
            return {"hookSpecificOutput": {"hookEventName": "PostToolUseFailure", "additionalContext": "MARK_MORE"}}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PostToolUseFailure": [HookMatcher(hooks=[guard])]})
    tool: Bash
    input:
      command: "false"
    error: Exit code 1
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: "false"
      hooks: [guard]
      model:
        includes: [MARK_MORE]
    notes:
      model:
        - "PostToolUseFailure:Bash hook additional context: MARK_MORE"
  - name: a prompt is blocked
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(data, tool_use_id, context):
            return {"decision": "block", "reason": "MARK_WHY"} if tool_use_id else {}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"UserPromptSubmit": [HookMatcher(hooks=[guard])]})
    prompt: hello
    expect:
      outcome: blocked
      hooks: [guard]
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
  - name: a prompt hook raises
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(data, tool_use_id, context):
            raise ValueError("MARK_ERR")

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"UserPromptSubmit": [HookMatcher(hooks=[guard])]})
    prompt: hello
    expect:
      outcome: proceeded
      hooks: [guard]
      model:
        excludes: [MARK_ERR]
    notes:
      user:
        - "UserPromptSubmit: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. Its answer was treated as empty."
  - name: a stop is blocked
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(data, tool_use_id, context):
            return {} if data["stop_hook_active"] else {"decision": "block", "reason": "MARK_WHY"}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"Stop": [HookMatcher(hooks=[guard])]})
    event: Stop
    expect:
      outcome: blocked
      hooks: [guard]
      model:
        includes: [MARK_WHY]
    notes:
      model:
        - |-
          Stop hook feedback:
          MARK_WHY
        - 'Stop:Callback hook blocking error from command: "callback": MARK_WHY'
      user: [stop-hook-error, stop hook problem · ctrl+o to see]
  - name: a permission request is denied
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(data, tool_use_id, context):
            return {"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "deny", "message": "MARK_WHY"}}}

        options = ClaudeAgentOptions(hooks={"PermissionRequest": [HookMatcher(hooks=[guard])]})
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [guard]
      model:
        includes: [MARK_WHY]
    notes:
      model: [MARK_WHY]
  - name: a permission request hook returns None
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(data, tool_use_id, context):
            pass

        options = ClaudeAgentOptions(hooks={"PermissionRequest": [HookMatcher(hooks=[guard])]})
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: touch ran
      hooks: [guard]
    notes:
      user:
        - "PermissionRequest: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. Its answer was treated as empty."
  - name: PostToolBatch, which is not among the ten
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(data, tool_use_id, context):
            return {"hookSpecificOutput": {"hookEventName": "PostToolBatch", "additionalContext": "MARK_MORE"}}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PostToolBatch": [HookMatcher(hooks=[guard])]})
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch ran
      hooks: [guard]
      model:
        includes: [MARK_MORE]
    notes:
      model: ["PostToolBatch hook additional context: MARK_MORE"]
  - name: SessionStart, which is not among the ten
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(data, tool_use_id, context):
            return {"hookSpecificOutput": {"hookEventName": "SessionStart", "additionalContext": "MARK_MORE"}}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"SessionStart": [HookMatcher(hooks=[guard])]})
    event: SessionStart
    expect:
      outcome: proceeded
      halted: false
      hooks: []
      model:
        excludes: [MARK_MORE]
