version: 1
name: can_use_tool in Python
notes: Python Agent SDK 0.2.143
callbacks: agent.py
claudeVersion: 2.1.358
cases:
  - name: allows
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, PermissionResultAllow

        async def decide(name, arguments, context):
            return PermissionResultAllow()

        options = ClaudeAgentOptions(can_use_tool=decide)
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: touch ran
      hooks: []
  - name: denies
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, PermissionResultDeny

        async def decide(name, arguments, context):
            return PermissionResultDeny(message="MARK_WHY")

        options = ClaudeAgentOptions(can_use_tool=decide)
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: blocked
      asked: true
      halted: false
      hooks: []
      model:
        includes: [MARK_WHY]
    notes:
      model: [MARK_WHY]
  - name: denies without a message
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, PermissionResultDeny

        async def decide(name, arguments, context):
            return PermissionResultDeny()

        options = ClaudeAgentOptions(can_use_tool=decide)
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: blocked
      asked: true
      halted: false
      hooks: []
  - name: interrupts
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, PermissionResultDeny

        async def decide(name, arguments, context):
            return PermissionResultDeny(message="MARK_WHY", interrupt=True)

        options = ClaudeAgentOptions(can_use_tool=decide)
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: blocked
      asked: true
      halted: true
      hooks: []
      model:
        excludes: [MARK_WHY]
  - name: rewrites
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, PermissionResultAllow

        async def decide(name, arguments, context):
            return PermissionResultAllow(updated_input={"command": "touch other"})

        options = ClaudeAgentOptions(can_use_tool=decide)
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: touch other
      hooks: []
  - name: changes its input in place
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, PermissionResultAllow

        async def decide(name, arguments, context):
            arguments["command"] = "touch other"
            return PermissionResultAllow()

        options = ClaudeAgentOptions(can_use_tool=decide)
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: touch other
      hooks: []
  - name: gives an empty input
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, PermissionResultAllow

        async def decide(name, arguments, context):
            return PermissionResultAllow(updated_input={})

        options = ClaudeAgentOptions(can_use_tool=decide)
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: touch ran
      hooks: []
  - name: returns a dict that allows
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions

        async def decide(name, arguments, context):
            return {"behavior": "allow", "updatedInput": arguments}

        options = ClaudeAgentOptions(can_use_tool=decide)
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: blocked
      asked: true
      halted: false
      hooks: []
  - name: returns None
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions

        async def decide(name, arguments, context):
            pass

        options = ClaudeAgentOptions(can_use_tool=decide)
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: blocked
      asked: true
      halted: false
      hooks: []
  - name: raises
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions

        async def decide(name, arguments, context):
            raise ValueError("MARK_ERR")

        options = ClaudeAgentOptions(can_use_tool=decide)
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: blocked
      asked: true
      halted: false
      hooks: []
      model:
        includes: [MARK_ERR]
    notes:
      model: ["Tool permission request failed: Error: MARK_ERR"]
  - name: gives the message first
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, PermissionResultDeny

        async def decide(name, arguments, context):
            return PermissionResultDeny("MARK_WHY")

        options = ClaudeAgentOptions(can_use_tool=decide)
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: blocked
      asked: true
      halted: false
      hooks: []
      model:
        excludes: [MARK_WHY]
  - name: reads its context
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, PermissionResultAllow, PermissionResultDeny

        async def decide(name, arguments, context):
            return PermissionResultAllow() if context.tool_use_id and context.signal is None and context.suggestions[0].type else PermissionResultDeny(message="MARK_WHY")

        options = ClaudeAgentOptions(can_use_tool=decide)
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: touch ran
      hooks: []
      model:
        excludes: [MARK_WHY]
  - name: is not async
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, PermissionResultAllow

        def decide(name, arguments, context):
            return PermissionResultAllow()

        options = ClaudeAgentOptions(can_use_tool=decide)
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: blocked
      asked: true
      halted: false
      hooks: []
  - name: is not asked about an allowed tool
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, PermissionResultDeny

        async def decide(name, arguments, context):
            return PermissionResultDeny(message="MARK_WHY")

        options = ClaudeAgentOptions(allowed_tools=["Bash"], can_use_tool=decide)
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
  - name: adds a rule
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, PermissionResultAllow, PermissionUpdate

        from claude_agent_sdk.types import PermissionRuleValue

        async def decide(name, arguments, context):
            rule = PermissionRuleValue("Bash", "touch *")
            update = PermissionUpdate("addRules", [rule], "allow", destination="session")
            return PermissionResultAllow(updated_permissions=[update])

        options = ClaudeAgentOptions(can_use_tool=decide)
    steps:
      - tool: Bash
        input:
          command: touch ran
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            command: touch ran
          hooks: []
      - tool: Bash
        input:
          command: touch again
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: touch again
          hooks: []
  - name: gives an update as a dict
    files:
      agent.py: |
        from claude_agent_sdk import ClaudeAgentOptions, PermissionResultAllow

        async def decide(name, arguments, context):
            return PermissionResultAllow(updated_permissions=[{"type": "setMode", "mode": "acceptEdits", "destination": "session"}])

        options = ClaudeAgentOptions(can_use_tool=decide)
    tool: Bash
    input:
      command: touch ran
    expect:
      outcome: blocked
      asked: true
      halted: false
      hooks: []
