version: 1
name: Python callbacks
notes: Python Agent SDK 0.2.143 on Claude Code 2.1.358
callbacks: agent.py
claudeVersion: 2.1.358
cases:
  - name: a callback denies
    files:
      agent.py: |
        import asyncio
        from claude_agent_sdk import ClaudeAgentOptions, ClaudeSDKClient, HookMatcher

        async def guard(data, tool_use_id, context):
            return {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_WHY"}}

        async def main():
            options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(matcher="Bash", hooks=[guard])]})
            async with ClaudeSDKClient(options=options) as client:
                await client.query("go")
                async for message in client.receive_response():
                    pass

        if __name__ == "__main__":
            asyncio.run(main())
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: blocked
      halted: false
      model:
        includes: [MARK_WHY]
  - name: a callback returns None
    files:
      agent.py: |
        import asyncio
        from claude_agent_sdk import ClaudeAgentOptions, ClaudeSDKClient, HookMatcher

        async def guard(data, tool_use_id, context):
            pass

        async def main():
            options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(matcher="Bash", hooks=[guard])]})
            async with ClaudeSDKClient(options=options) as client:
                await client.query("go")
                async for message in client.receive_response():
                    pass

        if __name__ == "__main__":
            asyncio.run(main())
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: proceeded
      halted: false
      toolInput:
        command: touch ran
    notes:
      user:
        - "PreToolUse: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. Its answer was treated as empty."
  - name: a callback that denies is not async
    files:
      agent.py: |
        import asyncio
        from claude_agent_sdk import ClaudeAgentOptions, ClaudeSDKClient, HookMatcher

        def guard(data, tool_use_id, context):
            return {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_WHY"}}

        async def main():
            options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(matcher="Bash", hooks=[guard])]})
            async with ClaudeSDKClient(options=options) as client:
                await client.query("go")
                async for message in client.receive_response():
                    pass

        if __name__ == "__main__":
            asyncio.run(main())
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: proceeded
      halted: false
      toolInput:
        command: touch ran
      model:
        excludes: [MARK_WHY]
    notes:
      user:
        - "PreToolUse: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. Its answer was treated as empty."
  - name: a callback raises
    files:
      agent.py: |
        import asyncio
        from claude_agent_sdk import ClaudeAgentOptions, ClaudeSDKClient, HookMatcher

        async def guard(data, tool_use_id, context):
            return data["tool_input"]["file_path"]

        async def main():
            options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(matcher="Bash", hooks=[guard])]})
            async with ClaudeSDKClient(options=options) as client:
                await client.query("go")
                async for message in client.receive_response():
                    pass

        if __name__ == "__main__":
            asyncio.run(main())
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: proceeded
      halted: false
      toolInput:
        command: touch ran
    notes:
      user:
        - "PreToolUse: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. Its answer was treated as empty."
  - name: a callback that denies takes two arguments
    files:
      agent.py: |
        import asyncio
        from claude_agent_sdk import ClaudeAgentOptions, ClaudeSDKClient, HookMatcher

        async def guard(data, tool_use_id):
            return {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "MARK_WHY"}}

        async def main():
            options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(matcher="Bash", hooks=[guard])]})
            async with ClaudeSDKClient(options=options) as client:
                await client.query("go")
                async for message in client.receive_response():
                    pass

        if __name__ == "__main__":
            asyncio.run(main())
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: proceeded
      halted: false
      toolInput:
        command: touch ran
      model:
        excludes: [MARK_WHY]
    notes:
      user:
        - "PreToolUse: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. Its answer was treated as empty."
  - name: a denial has snake_case keys
    files:
      agent.py: |
        import asyncio
        from claude_agent_sdk import ClaudeAgentOptions, ClaudeSDKClient, HookMatcher

        async def guard(data, tool_use_id, context):
            return {"hook_specific_output": {"hook_event_name": "PreToolUse", "permission_decision": "deny"}}

        async def main():
            options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(matcher="Bash", hooks=[guard])]})
            async with ClaudeSDKClient(options=options) as client:
                await client.query("go")
                async for message in client.receive_response():
                    pass

        if __name__ == "__main__":
            asyncio.run(main())
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: proceeded
      halted: false
      toolInput:
        command: touch ran
  - name: continue_ is False
    files:
      agent.py: |
        import asyncio
        from claude_agent_sdk import ClaudeAgentOptions, ClaudeSDKClient, HookMatcher

        async def guard(data, tool_use_id, context):
            return {"continue_": False, "stopReason": "enough"}

        async def main():
            options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(matcher="Bash", hooks=[guard])]})
            async with ClaudeSDKClient(options=options) as client:
                await client.query("go")
                async for message in client.receive_response():
                    pass

        if __name__ == "__main__":
            asyncio.run(main())
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: proceeded
      halted: true
      toolInput:
        command: touch ran
  - name: a callback outlasts its timeout
    files:
      agent.py: |
        import asyncio
        from claude_agent_sdk import ClaudeAgentOptions, ClaudeSDKClient, HookMatcher

        async def guard(data, tool_use_id, context):
            await asyncio.sleep(5)
            return {}

        async def main():
            options = ClaudeAgentOptions(allowed_tools=["Bash"], hooks={"PreToolUse": [HookMatcher(matcher="Bash", hooks=[guard], timeout=2)]})
            async with ClaudeSDKClient(options=options) as client:
                await client.query("go")
                async for message in client.receive_response():
                    pass

        if __name__ == "__main__":
            asyncio.run(main())
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: blocked
      halted: false
