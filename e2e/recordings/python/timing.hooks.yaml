version: 1
name: Python callbacks and time
notes: Python Agent SDK 0.2.143
callbacks: agent.py
claudeVersion: 2.1.358
cases:
  - name: time.sleep past the timeout
    files:
      agent.py: |
        import time
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(data, tool_use_id, context):
            time.sleep(3)
            return {}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(timeout=1, hooks=[guard])]})
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [guard]
    notes:
      model:
        - PreToolUse hook did not respond before its timeout (host client may be unreachable). The tool call was not executed; other configured hooks may not have completed.
  - name: time.sleep within the timeout
    files:
      agent.py: |
        import time
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(data, tool_use_id, context):
            time.sleep(0.5)
            return {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_WHY"}}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(timeout=3, hooks=[guard])]})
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
  - name: time.sleep makes another callback time out
    files:
      agent.py: |
        import asyncio
        import time
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def slow(data, tool_use_id, context):
            time.sleep(3)
            return {}

        async def quick(data, tool_use_id, context):
            await asyncio.sleep(0.3)
            return {}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(hooks=[slow]), HookMatcher(hooks=[quick], timeout=1.5)]})
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [quick, slow]
    notes:
      model:
        - PreToolUse hook did not respond before its timeout (host client may be unreachable). The tool call was not executed; other configured hooks may not have completed.
  - name: asyncio.sleep leaves another callback alone
    files:
      agent.py: |
        import asyncio
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def slow(data, tool_use_id, context):
            await asyncio.sleep(3)
            return {}

        async def quick(data, tool_use_id, context):
            await asyncio.sleep(0.3)
            return {}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(hooks=[slow]), HookMatcher(hooks=[quick], timeout=1.5)]})
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch ran
      hooks: [quick, slow]
  - name: to_thread leaves another callback alone
    files:
      agent.py: |
        import asyncio
        import time
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def slow(data, tool_use_id, context):
            await asyncio.to_thread(time.sleep, 3)
            return {}

        async def quick(data, tool_use_id, context):
            await asyncio.sleep(0.3)
            return {}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(hooks=[slow]), HookMatcher(hooks=[quick], timeout=1.5)]})
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch ran
      hooks: [quick, slow]
  - name: to_thread past the timeout
    files:
      agent.py: |
        import asyncio
        import time
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(data, tool_use_id, context):
            await asyncio.to_thread(time.sleep, 3)
            return {}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(timeout=1, hooks=[guard])]})
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [guard]
    notes:
      model:
        - PreToolUse hook did not respond before its timeout (host client may be unreachable). The tool call was not executed; other configured hooks may not have completed.
  - name: a cancelled callback answers all the same
    files:
      agent.py: |
        import asyncio
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(data, tool_use_id, context):
            try:
                await asyncio.sleep(5)
            except asyncio.CancelledError:
                pass
            return {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "permissionDecisionReason": "MARK_WHY"}}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(timeout=1, hooks=[guard])]})
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [guard]
      model:
        excludes: [MARK_WHY]
    notes:
      model:
        - PreToolUse hook did not respond before its timeout (host client may be unreachable). The tool call was not executed; other configured hooks may not have completed.
  - name: cancellation reaches the callback
    files:
      agent.py: |
        import asyncio
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        cancelled = []

        async def guard(data, tool_use_id, context):
            if cancelled:
                return {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_WHY"}}
            try:
                await asyncio.sleep(5)
            except asyncio.CancelledError:
                cancelled.append(True)
                raise

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(timeout=1, hooks=[guard])]})
    steps:
      - tool: Bash
        input:
          command: touch ran
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [guard]
          model:
            excludes: [MARK_WHY]
        notes:
          model:
            - PreToolUse hook did not respond before its timeout (host client may be unreachable). The tool call was not executed; other configured hooks may not have completed.
      - tool: Bash
        input:
          command: touch again
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [guard]
          model:
            includes: [MARK_WHY]
        notes:
          model: ["PreToolUse:Bash hook error: MARK_WHY"]
  - name: a callback raises CancelledError
    files:
      agent.py: |
        import asyncio
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(data, tool_use_id, context):
            raise asyncio.CancelledError

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(timeout=1, hooks=[guard])]})
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [guard]
    notes:
      model:
        - PreToolUse hook did not respond before its timeout (host client may be unreachable). The tool call was not executed; other configured hooks may not have completed.
  - name: wait_for gives up inside a callback
    files:
      agent.py: |
        import asyncio
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(data, tool_use_id, context):
            await asyncio.wait_for(asyncio.sleep(5), 0.5)
            return {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_WHY"}}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(timeout=3, hooks=[guard])]})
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
  - name: two callbacks wait for each other
    files:
      agent.py: |
        import asyncio
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        first, second = asyncio.Event(), asyncio.Event()

        async def one(data, tool_use_id, context):
            first.set()
            await second.wait()
            return {}

        async def other(data, tool_use_id, context):
            second.set()
            await first.wait()
            return {}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(timeout=2, hooks=[one, other])]})
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch ran
      hooks: [one, other]
  - name: the later rewrite wins
    files:
      agent.py: |
        import asyncio
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def slow(data, tool_use_id, context):
            await asyncio.sleep(1)
            return {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"command": "touch slow"}}}

        async def quick(data, tool_use_id, context):
            return {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"command": "touch quick"}}}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(hooks=[slow, quick])]})
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch slow
      hooks: [quick, slow]
  - name: a timeout after the tool
    files:
      agent.py: |
        import asyncio
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(data, tool_use_id, context):
            await asyncio.sleep(4)
            return {"decision": "block", "reason": "MARK_WHY"}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PostToolUse": [HookMatcher(timeout=1, hooks=[guard])]})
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
  - name: a timeout of zero
    files:
      agent.py: |
        import asyncio
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(data, tool_use_id, context):
            await asyncio.sleep(0.5)
            return {}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(timeout=0, hooks=[guard])]})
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
  - name: a background task raises
    files:
      agent.py: |
        import asyncio
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def upload():
            raise OSError("MARK_ERR")

        async def guard(data, tool_use_id, context):
            asyncio.create_task(upload())
            await asyncio.sleep(0.1)
            return {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_WHY"}}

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
        excludes: [MARK_ERR]
    notes:
      model: ["PreToolUse:Bash hook error: MARK_WHY"]
  - name: asyncio.run inside a callback
    files:
      agent.py: |
        import asyncio
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(data, tool_use_id, context):
            asyncio.run(asyncio.sleep(0))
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
