version: 1
name: what an MCP tool must answer under onFailure block
trusted: false
files:
  .claude/settings.json:
    hooks:
      PreToolUse:
        - hooks:
            - type: mcp_tool
              server: policy
              tool: judge
              onFailure: block
cases:
  - name: plain text
    mocks:
      mcp:
        - server: policy
          tool: judge
          reply: fine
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
        - "The MCP tool's answer is not a hook's JSON output, {} or empty. Details are left out of this message, since the MCP server may have written them. To see them, start Claude Code with --debug and try again: they go to its debug log."
  - name: nothing
    mocks:
      mcp:
        - server: policy
          tool: judge
          reply: ""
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
  - name: an empty object
    mocks:
      mcp:
        - server: policy
          tool: judge
          reply: {}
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
  - name: JSON without hook fields
    mocks:
      mcp:
        - server: policy
          tool: judge
          reply:
            ok: true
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
        - "The MCP tool's answer is not a hook's JSON output, {} or empty. Details are left out of this message, since the MCP server may have written them. To see them, start Claude Code with --debug and try again: they go to its debug log."
  - name: only a reason
    mocks:
      mcp:
        - server: policy
          tool: judge
          reply:
            reason: fine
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
        - "The MCP tool's answer is not a hook's JSON output, {} or empty. Details are left out of this message, since the MCP server may have written them. To see them, start Claude Code with --debug and try again: they go to its debug log."
