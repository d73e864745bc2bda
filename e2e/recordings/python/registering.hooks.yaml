version: 1
name: How Python programs register callbacks
notes: Python Agent SDK 0.2.143
callbacks: agent.py
claudeVersion: 2.1.358
cases:
  - name: a bound method
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        class Policy:
            async def check(self, data, tool_use_id, context):
                return {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_WHY"}}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(hooks=[Policy().check])]})
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [check]
      model:
        includes: [MARK_WHY]
    notes:
      model: ["PreToolUse:Bash hook error: MARK_WHY"]
  - name: a method of the class itself
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        class Policy:
            async def check(self, data, tool_use_id, context):
                return {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_WHY"}}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(hooks=[Policy.check])]})
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch ran
      hooks: [check]
      model:
        excludes: [MARK_WHY]
    notes:
      user:
        - "PreToolUse: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. Its answer was treated as empty."
  - name: a callable object
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        class Policy:
            async def __call__(self, data, tool_use_id, context):
                return {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_WHY"}}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(hooks=[Policy()])]})
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [Policy]
      model:
        includes: [MARK_WHY]
    notes:
      model: ["PreToolUse:Bash hook error: MARK_WHY"]
  - name: a partial
    files:
      agent.py: |
        import functools
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(word, data, tool_use_id, context):
            return {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_WHY"}} if word in data["tool_input"]["command"] else {}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(hooks=[functools.partial(guard, "touch")])]})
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
  - name: a lambda that returns a coroutine
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(data, tool_use_id, context):
            return {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_WHY"}}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(hooks=[lambda *args: guard(*args)])]})
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [anonymous]
      model:
        includes: [MARK_WHY]
    notes:
      model: ["PreToolUse:Bash hook error: MARK_WHY"]
  - name: a lambda that returns a dict
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(hooks=[lambda *args: {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_WHY"}}])]})
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch ran
      hooks: [anonymous]
      model:
        excludes: [MARK_WHY]
    notes:
      user:
        - "PreToolUse: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. Its answer was treated as empty."
  - name: a plain decorator around an async function
    files:
      agent.py: |
        import functools
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        def logged(hook):
            @functools.wraps(hook)
            def wrapper(*args):
                return hook(*args)
            return wrapper

        @logged
        async def guard(data, tool_use_id, context):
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
    notes:
      model: ["PreToolUse:Bash hook error: MARK_WHY"]
  - name: keyword-only context
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(data, tool_use_id, *, context=None):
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
  - name: an entry that is no function
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(data, tool_use_id, context):
            return {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_WHY"}}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(hooks=["guard", guard])]})
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [anonymous, guard]
      model:
        includes: [MARK_WHY]
    notes:
      model: ["PreToolUse:Bash hook error: MARK_WHY"]
      user:
        - "PreToolUse: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. Its answer was treated as empty."
  - name: a dict in place of a HookMatcher
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions

        async def guard(data, tool_use_id, context):
            return {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_WHY"}}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [{"matcher": "Bash", "hooks": [guard]}]})
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch ran
      hooks: []
      model:
        excludes: [MARK_WHY]
  - name: a function in place of a HookMatcher
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions

        async def guard(data, tool_use_id, context):
            return {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_WHY"}}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [guard]})
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch ran
      hooks: []
      model:
        excludes: [MARK_WHY]
  - name: a matcher that misses
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(data, tool_use_id, context):
            return {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_WHY"}}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(matcher="Write|Edit", hooks=[guard])]})
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch ran
      hooks: []
      model:
        excludes: [MARK_WHY]
  - name: positional arguments of HookMatcher
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(data, tool_use_id, context):
            return {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_WHY"}}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher("Bash", [guard], 5)]})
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
  - name: an event in snake_case
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(data, tool_use_id, context):
            return {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_WHY"}}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"pre_tool_use": [HookMatcher(hooks=[guard])]})
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch ran
      hooks: []
      model:
        excludes: [MARK_WHY]
  - name: one function in two groups
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(data, tool_use_id, context):
            return {}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(hooks=[guard]), HookMatcher("Bash", [guard])]})
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch ran
      hooks: [guard, guard]
  - name: a module with only hooks
    files:
      agent.py: |
        from claude_agent_sdk import HookMatcher

        async def guard(data, tool_use_id, context):
            return {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_WHY"}}

        hooks = {"PreToolUse": [HookMatcher(hooks=[guard])]}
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
  - name: query with a text prompt and no main guard
    files:
      agent.py: |
        import asyncio
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher, query

        async def guard(data, tool_use_id, context):
            return {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_WHY"}}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(hooks=[guard])]})

        async def main():
            async for message in query(prompt="go", options=options):
                print(message)

        asyncio.run(main())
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
  - name: anyio.run
    files:
      agent.py: |
        import anyio
        from claude_agent_sdk import ClaudeAgentOptions, ClaudeSDKClient, HookMatcher

        async def guard(data, tool_use_id, context):
            return {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_WHY"}}

        async def main():
            options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(hooks=[guard])]})
            async with ClaudeSDKClient(options) as client:
                await client.query("go")
                async for message in client.receive_response():
                    print(message)

        anyio.run(main)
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
  - name: a context variable of the program
    files:
      agent.py: |
        import asyncio
        import contextvars
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher, query

        role = contextvars.ContextVar("role", default="admin")

        async def guard(data, tool_use_id, context):
            return {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_WHY"}} if role.get() == "guest" else {}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(hooks=[guard])]})

        async def main():
            role.set("guest")
            async for message in query(prompt="go", options=options):
                pass

        asyncio.run(main())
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
  - name: a guard from a package of the project
    files:
      app/agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        from .rules import guard

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(hooks=[guard])]})
      app/__init__.py: ""
      app/rules.py: |
        async def guard(data, tool_use_id, context):
            return {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_WHY"}}
    callbacks: app/agent.py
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
  - name: state from one call to the next
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        seen = []

        async def guard(data, tool_use_id, context):
            seen.append(tool_use_id)
            return {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_WHY"}} if len(seen) > 1 else {}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(hooks=[guard])]})
    steps:
      - tool: Bash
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
  - name: disallowed_tools
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(data, tool_use_id, context):
            return {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "permissionDecisionReason": "MARK_WHY"}}

        options = ClaudeAgentOptions(disallowed_tools=["Bash(touch *)"], hooks={"PreToolUse": [HookMatcher(hooks=[guard])]})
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
  - name: allowed_tools as one string
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(data, tool_use_id, context):
            return {}

        options = ClaudeAgentOptions(allowed_tools="Bash", hooks={"PreToolUse": [HookMatcher(hooks=[guard])]})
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
  - name: bypassPermissions
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(data, tool_use_id, context):
            return {}

        options = ClaudeAgentOptions(permission_mode="bypassPermissions", hooks={"PreToolUse": [HookMatcher(hooks=[guard])]})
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
  - name: the mode is set after connecting
    files:
      agent.py: |
        import asyncio
        from claude_agent_sdk import ClaudeSDKClient

        async def main():
            async with ClaudeSDKClient() as client:
                await client.set_permission_mode("dontAsk")
                await client.query("go")
                async for message in client.receive_response():
                    pass

        asyncio.run(main())
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: settings load by default
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(data, tool_use_id, context):
            return {}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(hooks=[guard])]})
      .claude/settings.json: |
        {"permissions": {"deny": ["Bash(touch *)"]}}
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [guard]
  - name: no setting sources
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(data, tool_use_id, context):
            return {}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], setting_sources=[], hooks={"PreToolUse": [HookMatcher(hooks=[guard])]})
      .claude/settings.json: |
        {"permissions": {"deny": ["Bash(touch *)"]}}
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
  - name: skills leave the local settings out
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

        async def guard(data, tool_use_id, context):
            return {}

        options = ClaudeAgentOptions(allowed_tools=["Bash"], skills="all", hooks={"PreToolUse": [HookMatcher(hooks=[guard])]})
      .claude/settings.local.json: |
        {"permissions": {"deny": ["Bash(touch *)"]}}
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
