version: 1
name: tool calls inside a subagent, and its frontmatter hooks
trusted: false
cases:
  - name: a project agent's frontmatter guard in an untrusted folder
    files:
      .claude/agents/reviewer.md: |
        ---
        name: reviewer
        description: Reviews code
        hooks:
          PreToolUse:
            - matcher: Bash
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/guard.sh'
        ---
        Review the code.
      guard.sh: |
        #!/bin/sh
        cat >/dev/null
        echo MARK_WHY >&2
        exit 2
    tool: Bash
    input:
      command: echo hi
    agent: reviewer
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: echo hi
      hooks: []
      model:
        excludes: [MARK_WHY]
  - name: a project agent's frontmatter guard in a trusted folder
    trusted: true
    files:
      .claude/agents/reviewer.md: |
        ---
        name: reviewer
        description: Reviews code
        hooks:
          PreToolUse:
            - matcher: Bash
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/guard.sh'
        ---
        Review the code.
      guard.sh: |
        #!/bin/sh
        cat >/dev/null
        echo MARK_WHY >&2
        exit 2
    tool: Bash
    input:
      command: echo hi
    agent: reviewer
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [guard.sh]
      model:
        includes: [MARK_WHY]
    notes:
      model:
        - 'PreToolUse:Bash hook error: ["$CLAUDE_PROJECT_DIR"/guard.sh]: MARK_WHY'
  - name: a user agent's frontmatter guard
    files:
      ~/.claude/agents/reviewer.md: |
        ---
        name: reviewer
        description: Reviews code
        hooks:
          PreToolUse:
            - matcher: Bash
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/guard.sh'
        ---
        Review the code.
      guard.sh: |
        #!/bin/sh
        cat >/dev/null
        echo MARK_WHY >&2
        exit 2
    tool: Bash
    input:
      command: echo hi
    agent: reviewer
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [guard.sh]
      model:
        includes: [MARK_WHY]
    notes:
      model:
        - 'PreToolUse:Bash hook error: ["$CLAUDE_PROJECT_DIR"/guard.sh]: MARK_WHY'
  - name: a plugin agent's frontmatter guard
    trusted: true
    plugins: [kit]
    files:
      kit/.claude-plugin/plugin.json:
        name: kit
      kit/agents/reviewer.md: |
        ---
        name: reviewer
        description: Reviews code
        hooks:
          PreToolUse:
            - matcher: Bash
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/guard.sh'
        ---
        Review the code.
      guard.sh: |
        #!/bin/sh
        cat >/dev/null
        echo MARK_WHY >&2
        exit 2
    tool: Bash
    input:
      command: echo hi
    agent: kit:reviewer
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: echo hi
      hooks: []
      model:
        excludes: [MARK_WHY]
  - name: a frontmatter guard and the main agent
    files:
      ~/.claude/agents/reviewer.md: |
        ---
        name: reviewer
        description: Reviews code
        hooks:
          PreToolUse:
            - matcher: Bash
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/guard.sh'
        ---
        Review the code.
      guard.sh: |
        #!/bin/sh
        cat >/dev/null
        echo MARK_WHY >&2
        exit 2
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: echo hi
      hooks: []
      model:
        excludes: [MARK_WHY]
  - name: a frontmatter guard and another subagent
    files:
      ~/.claude/agents/reviewer.md: |
        ---
        name: reviewer
        description: Reviews code
        hooks:
          PreToolUse:
            - matcher: Bash
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/guard.sh'
        ---
        Review the code.
      guard.sh: |
        #!/bin/sh
        cat >/dev/null
        echo MARK_WHY >&2
        exit 2
    tool: Bash
    input:
      command: echo hi
    agent: general-purpose
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: echo hi
      hooks: []
      model:
        excludes: [MARK_WHY]
  - name: a frontmatter guard under disableAllHooks
    files:
      ~/.claude/agents/reviewer.md: |
        ---
        name: reviewer
        description: Reviews code
        hooks:
          PreToolUse:
            - matcher: Bash
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/guard.sh'
        ---
        Review the code.
      guard.sh: |
        #!/bin/sh
        cat >/dev/null
        echo MARK_WHY >&2
        exit 2
      .claude/settings.json:
        disableAllHooks: true
    tool: Bash
    input:
      command: echo hi
    agent: reviewer
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: echo hi
      hooks: []
      model:
        excludes: [MARK_WHY]
  - name: the same command in frontmatter and settings
    files:
      ~/.claude/agents/reviewer.md: |
        ---
        name: reviewer
        description: Reviews code
        hooks:
          PreToolUse:
            - matcher: Bash
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/guard.sh'
        ---
        Review the code.
      guard.sh: |
        #!/bin/sh
        cat >/dev/null
        echo MARK_WHY >&2
        exit 2
      .claude/settings.json:
        hooks:
          PreToolUse:
            - matcher: Bash
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/guard.sh'
    tool: Bash
    input:
      command: echo hi
    agent: reviewer
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [guard.sh]
      model:
        includes: [MARK_WHY]
    notes:
      model:
        - 'PreToolUse:Bash hook error: ["$CLAUDE_PROJECT_DIR"/guard.sh]: MARK_WHY'
  - name: once in frontmatter
    files:
      ~/.claude/agents/reviewer.md: |
        ---
        name: reviewer
        description: Reviews code
        hooks:
          PreToolUse:
            - matcher: Bash
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/guard.sh'
                  once: true
        ---
        Review the code.
      guard.sh: |
        #!/bin/sh
        cat >/dev/null
        exit 0
    steps:
      - tool: Bash
        input:
          command: echo hi
        agent: reviewer
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo hi
          hooks: [guard.sh]
      - tool: Bash
        input:
          command: echo hi
        agent: reviewer
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo hi
          hooks: [guard.sh]
  - name: a frontmatter Stop hook runs on SubagentStop
    files:
      ~/.claude/agents/reviewer.md: |
        ---
        name: reviewer
        description: Reviews code
        hooks:
          Stop:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/guard.sh'
        ---
        Review the code.
      guard.sh: |
        #!/bin/sh
        cat >/dev/null
        echo MARK_WHY >&2
        exit 2
    event: SubagentStop
    input:
      agent_type: reviewer
    expect:
      outcome: blocked
      halted: false
      hooks: [guard.sh]
      model:
        includes: [MARK_WHY]
    notes:
      model:
        - |-
          Stop hook feedback:
          ["$CLAUDE_PROJECT_DIR"/guard.sh]: MARK_WHY
  - name: a frontmatter Stop hook with another agent's name as its matcher
    files:
      ~/.claude/agents/reviewer.md: |
        ---
        name: reviewer
        description: Reviews code
        hooks:
          Stop:
            - matcher: other
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/guard.sh'
        ---
        Review the code.
      guard.sh: |
        #!/bin/sh
        cat >/dev/null
        echo MARK_WHY >&2
        exit 2
    event: SubagentStop
    input:
      agent_type: reviewer
    expect:
      outcome: proceeded
      halted: false
      hooks: []
      model:
        excludes: [MARK_WHY]
  - name: a frontmatter SubagentStart hook
    files:
      ~/.claude/agents/reviewer.md: |
        ---
        name: reviewer
        description: Reviews code
        hooks:
          SubagentStart:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/guard.sh'
        ---
        Review the code.
      guard.sh: |
        #!/bin/sh
        cat >/dev/null
        echo '{"hookSpecificOutput":{"hookEventName":"SubagentStart","additionalContext":"MARK_CTX"}}'
    event: SubagentStart
    input:
      agent_type: reviewer
    expect:
      outcome: proceeded
      halted: false
      hooks: []
      model:
        excludes: [MARK_CTX]
  - name: a settings guard
    files:
      guard.sh: |
        #!/bin/sh
        cat >/dev/null
        echo MARK_WHY >&2
        exit 2
      .claude/settings.json:
        hooks:
          PreToolUse:
            - matcher: Bash
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/guard.sh'
    tool: Bash
    input:
      command: echo hi
    agent: general-purpose
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [guard.sh]
      model:
        includes: [MARK_WHY]
    notes:
      model:
        - 'PreToolUse:Bash hook error: ["$CLAUDE_PROJECT_DIR"/guard.sh]: MARK_WHY'
  - name: a callback sees the agent
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const guard = async (input) => ({ hookSpecificOutput: { hookEventName: 'PreToolUse', additionalContext: input.agent_id && input.agent_type === 'general-purpose' ? 'MARK_INSIDE' : 'MARK_OUTSIDE' } });
        export const hooks = { PreToolUse: [{ matcher: 'Bash|Write', hooks: [guard] }] };
    tool: Bash
    input:
      command: echo hi
    agent: general-purpose
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: echo hi
      hooks: [guard]
      model:
        includes: [MARK_INSIDE]
        excludes: [MARK_OUTSIDE]
    notes:
      model:
        - "PreToolUse:Bash hook additional context: MARK_INSIDE"
  - name: a write asks the user
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const guard = async (input) => ({});
        export const hooks = { PreToolUse: [{ matcher: 'Bash|Write', hooks: [guard] }] };
    tool: Write
    input:
      file_path: a.txt
      content: x
    agent: general-purpose
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        file_path: "{{project}}/a.txt"
        content: x
      hooks: [guard]
  - name: a defer
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const guard = async (input) => ({"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer"}});
        export const hooks = { PreToolUse: [{ matcher: 'Bash|Write', hooks: [guard] }] };
    tool: Bash
    input:
      command: echo hi
    agent: general-purpose
    expect:
      outcome: blocked
      asked: false
      halted: true
      hooks: [guard]
  - name: continue false on PreToolUse
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const guard = async (input) => ({"continue":false,"stopReason":"MARK_STOP"});
        export const hooks = { PreToolUse: [{ matcher: 'Bash|Write', hooks: [guard] }] };
    tool: Bash
    input:
      command: echo hi
    agent: general-purpose
    expect:
      outcome: proceeded
      asked: false
      halted: true
      toolInput:
        command: echo hi
      hooks: [guard]
      model:
        excludes: [MARK_STOP]
  - name: a systemMessage
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const guard = async (input) => ({"systemMessage":"MARK_SYS"});
        export const hooks = { PreToolUse: [{ matcher: 'Bash|Write', hooks: [guard] }] };
    tool: Bash
    input:
      command: echo hi
    agent: general-purpose
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: echo hi
      hooks: [guard]
      model:
        excludes: [MARK_SYS]
  - name: a PermissionRequest allow
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const guard = async (input) => ({"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow"}}});
        export const hooks = { PermissionRequest: [{ matcher: 'Bash|Write', hooks: [guard] }] };
    tool: Write
    input:
      file_path: a.txt
      content: x
    agent: general-purpose
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        file_path: "{{project}}/a.txt"
        content: x
      hooks: [guard]
  - name: a tool outside the agent's tools
    files:
      ~/.claude/agents/reviewer.md: |
        ---
        name: reviewer
        description: Reviews code
        tools: Read
        hooks:
          PreToolUse:
            - matcher: Bash
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/guard.sh'
        ---
        Review the code.
      guard.sh: |
        #!/bin/sh
        cat >/dev/null
        echo MARK_WHY >&2
        exit 2
    tool: Bash
    input:
      command: echo hi
    agent: reviewer
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
      model:
        excludes: [MARK_WHY]
  - name: the agent's own permissionMode
    files:
      ~/.claude/agents/reviewer.md: |
        ---
        name: reviewer
        description: Reviews code
        permissionMode: acceptEdits
        ---
        Review the code.
    tool: Write
    input:
      file_path: a.txt
      content: x
    agent: reviewer
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        file_path: "{{project}}/a.txt"
        content: x
      hooks: []
  - name: Explore has no Write
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const guard = async (input) => ({});
        export const hooks = { PreToolUse: [{ matcher: 'Bash|Write', hooks: [guard] }] };
    tool: Write
    input:
      file_path: a.txt
      content: x
    agent: Explore
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
