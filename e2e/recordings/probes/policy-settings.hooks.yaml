version: 1
name: settings that limit hooks and questions
trusted: false
files:
  log.sh: |
    #!/bin/sh
    exit 0
cases:
  - name: strictPluginOnlyCustomization true in managed settings
    managedSettings:
      strictPluginOnlyCustomization: true
    plugins: [kit]
    files:
      ~/.claude/settings.json:
        hooks:
          PreToolUse:
            - matcher: Write
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh user'
      .claude/settings.json:
        hooks:
          PreToolUse:
            - matcher: Write
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh project'
      .claude/settings.local.json:
        hooks:
          PreToolUse:
            - matcher: Write
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh local'
      kit/.claude-plugin/plugin.json:
        name: kit
      kit/hooks/hooks.json:
        hooks:
          PreToolUse:
            - matcher: Write
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh plugin'
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        file_path: "{{project}}/a.txt"
        content: x
      hooks: [log.sh plugin]
  - name: strictPluginOnlyCustomization ["hooks"] in managed settings
    managedSettings:
      strictPluginOnlyCustomization: [hooks]
    plugins: [kit]
    files:
      ~/.claude/settings.json:
        hooks:
          PreToolUse:
            - matcher: Write
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh user'
      .claude/settings.json:
        hooks:
          PreToolUse:
            - matcher: Write
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh project'
      .claude/settings.local.json:
        hooks:
          PreToolUse:
            - matcher: Write
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh local'
      kit/.claude-plugin/plugin.json:
        name: kit
      kit/hooks/hooks.json:
        hooks:
          PreToolUse:
            - matcher: Write
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh plugin'
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        file_path: "{{project}}/a.txt"
        content: x
      hooks: [log.sh plugin]
  - name: strictPluginOnlyCustomization ["skills"] in managed settings
    managedSettings:
      strictPluginOnlyCustomization: [skills]
    plugins: [kit]
    files:
      ~/.claude/settings.json:
        hooks:
          PreToolUse:
            - matcher: Write
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh user'
      .claude/settings.json:
        hooks:
          PreToolUse:
            - matcher: Write
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh project'
      .claude/settings.local.json:
        hooks:
          PreToolUse:
            - matcher: Write
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh local'
      kit/.claude-plugin/plugin.json:
        name: kit
      kit/hooks/hooks.json:
        hooks:
          PreToolUse:
            - matcher: Write
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh plugin'
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        file_path: "{{project}}/a.txt"
        content: x
      hooks:
        - log.sh local
        - log.sh plugin
        - log.sh project
        - log.sh user
  - name: strictPluginOnlyCustomization false in managed settings
    managedSettings:
      strictPluginOnlyCustomization: false
    plugins: [kit]
    files:
      ~/.claude/settings.json:
        hooks:
          PreToolUse:
            - matcher: Write
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh user'
      .claude/settings.json:
        hooks:
          PreToolUse:
            - matcher: Write
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh project'
      .claude/settings.local.json:
        hooks:
          PreToolUse:
            - matcher: Write
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh local'
      kit/.claude-plugin/plugin.json:
        name: kit
      kit/hooks/hooks.json:
        hooks:
          PreToolUse:
            - matcher: Write
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh plugin'
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        file_path: "{{project}}/a.txt"
        content: x
      hooks:
        - log.sh local
        - log.sh plugin
        - log.sh project
        - log.sh user
  - name: strictPluginOnlyCustomization in user settings
    plugins: [kit]
    files:
      ~/.claude/settings.json:
        hooks:
          PreToolUse:
            - matcher: Write
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh user'
        strictPluginOnlyCustomization: true
      .claude/settings.json:
        hooks:
          PreToolUse:
            - matcher: Write
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh project'
      .claude/settings.local.json:
        hooks:
          PreToolUse:
            - matcher: Write
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh local'
      kit/.claude-plugin/plugin.json:
        name: kit
      kit/hooks/hooks.json:
        hooks:
          PreToolUse:
            - matcher: Write
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh plugin'
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        file_path: "{{project}}/a.txt"
        content: x
      hooks:
        - log.sh local
        - log.sh plugin
        - log.sh project
        - log.sh user
  - name: strictPluginOnlyCustomization and the settings option
    managedSettings:
      strictPluginOnlyCustomization: [hooks]
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const observe = async () => ({});
        export const options = { settings: {"hooks":{"PreToolUse":[{"matcher":"Write","hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/log.sh option"}]}]}}, hooks: { PreToolUse: [{ hooks: [observe] }] } };
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        file_path: "{{project}}/a.txt"
        content: x
      hooks: [observe]
  - name: a skill's hook when only plugins may bring hooks
    managedSettings:
      strictPluginOnlyCustomization: [hooks]
    files:
      .claude/skills/careful/SKILL.md: |
        ---
        name: careful
        description: Checks each write
        hooks:
          PreToolUse:
            - matcher: Write
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh skill'
        ---
        Write with care.
    steps:
      - tool: Skill
        input:
          skill: careful
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            skill: careful
          hooks: []
        notes:
          user:
            - This skill has hooks that can run commands for the rest of the session.
      - tool: Write
        input:
          file_path: a.txt
          content: x
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            file_path: "{{project}}/a.txt"
            content: x
          hooks: []
  - name: a skill's hook when only plugins may bring mcp
    managedSettings:
      strictPluginOnlyCustomization: [mcp]
    files:
      .claude/skills/careful/SKILL.md: |
        ---
        name: careful
        description: Checks each write
        hooks:
          PreToolUse:
            - matcher: Write
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh skill'
        ---
        Write with care.
    steps:
      - tool: Skill
        input:
          skill: careful
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            skill: careful
          hooks: []
        notes:
          user:
            - This skill has hooks that can run commands for the rest of the session.
      - tool: Write
        input:
          file_path: a.txt
          content: x
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            file_path: "{{project}}/a.txt"
            content: x
          hooks: [log.sh skill]
  - name: a skill's hook when only plugins may bring skills
    managedSettings:
      strictPluginOnlyCustomization: [skills]
    files:
      .claude/skills/careful/SKILL.md: |
        ---
        name: careful
        description: Checks each write
        hooks:
          PreToolUse:
            - matcher: Write
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh skill'
        ---
        Write with care.
    steps:
      - tool: Skill
        input:
          skill: careful
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: a.txt
          content: x
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            file_path: "{{project}}/a.txt"
            content: x
          hooks: []
  - name: a subagent's hook when only plugins may bring hooks
    trusted: true
    managedSettings:
      strictPluginOnlyCustomization: [hooks]
    files:
      .claude/agents/reviewer.md: |
        ---
        name: reviewer
        description: Checks each write
        hooks:
          PreToolUse:
            - matcher: Write
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh agent'
        ---
        Write with care.
    tool: Write
    input:
      file_path: a.txt
      content: x
    agent: reviewer
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        file_path: "{{project}}/a.txt"
        content: x
      hooks: []
  - name: a subagent's hook when only plugins may bring mcp
    trusted: true
    managedSettings:
      strictPluginOnlyCustomization: [mcp]
    files:
      .claude/agents/reviewer.md: |
        ---
        name: reviewer
        description: Checks each write
        hooks:
          PreToolUse:
            - matcher: Write
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh agent'
        ---
        Write with care.
    tool: Write
    input:
      file_path: a.txt
      content: x
    agent: reviewer
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        file_path: "{{project}}/a.txt"
        content: x
      hooks: [log.sh agent]
  - name: denyInsteadOfPrompting in ~/.claude/settings.json
    files:
      ~/.claude/settings.json:
        permissions:
          denyInsteadOfPrompting: true
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: denyInsteadOfPrompting in .claude/settings.json
    files:
      .claude/settings.json:
        permissions:
          denyInsteadOfPrompting: true
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        file_path: "{{project}}/a.txt"
        content: x
      hooks: []
  - name: denyInsteadOfPrompting in .claude/settings.local.json
    files:
      .claude/settings.local.json:
        permissions:
          denyInsteadOfPrompting: true
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        file_path: "{{project}}/a.txt"
        content: x
      hooks: []
  - name: denyInsteadOfPrompting in managed settings
    managedSettings:
      permissions:
        denyInsteadOfPrompting: true
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: denyInsteadOfPrompting and a hook that asks
    callbacks: hooks.ts
    files:
      ~/.claude/settings.json:
        permissions:
          denyInsteadOfPrompting: true
      hooks.ts: |
        const answer = async () => ({"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_WHY"}});
        export const hooks = { PreToolUse: [{ hooks: [answer] }] };
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [answer]
      model:
        includes: [MARK_WHY]
      user:
        includes: [MARK_WHY]
    notes:
      model:
        - "Permission for this tool use was denied. It requires approval, and this session has no approval surface: the setting permissions.denyInsteadOfPrompting is on, so calls that would ask are denied instead. The action was NOT performed; do not claim it succeeded. Do not retry it unless the user says that they changed the permission mode, a permission rule or that setting. Tell the user what was blocke"
      user:
        - "Permission for this tool use was denied. It requires approval, and this session has no approval surface: the setting permissions.denyInsteadOfPrompting is on, so calls that would ask are denied instead. The action was NOT performed; do not claim it succeeded. Do not retry it unless the user says that they changed the permission mode, a permission rule or that setting. Tell the user what was blocke"
  - name: denyInsteadOfPrompting and a hook that allows
    callbacks: hooks.ts
    files:
      ~/.claude/settings.json:
        permissions:
          denyInsteadOfPrompting: true
      hooks.ts: |
        const answer = async () => ({"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow"}});
        export const hooks = { PreToolUse: [{ hooks: [answer] }] };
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
      hooks: [answer]
  - name: denyInsteadOfPrompting and a hook that halts
    callbacks: hooks.ts
    files:
      ~/.claude/settings.json:
        permissions:
          denyInsteadOfPrompting: true
      hooks.ts: |
        const answer = async () => ({"continue":false,"stopReason":"MARK_STOP"});
        export const hooks = { PreToolUse: [{ hooks: [answer] }] };
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [answer]
      model:
        excludes: [MARK_STOP]
  - name: denyInsteadOfPrompting and a silent PermissionRequest hook
    callbacks: hooks.ts
    files:
      ~/.claude/settings.json:
        permissions:
          denyInsteadOfPrompting: true
      hooks.ts: |
        const answer = async () => ({});
        export const hooks = { PermissionRequest: [{ hooks: [answer] }] };
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [answer]
  - name: denyInsteadOfPrompting and a PermissionRequest hook that allows
    callbacks: hooks.ts
    files:
      ~/.claude/settings.json:
        permissions:
          denyInsteadOfPrompting: true
      hooks.ts: |
        const answer = async () => ({"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow"}}});
        export const hooks = { PermissionRequest: [{ hooks: [answer] }] };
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
      hooks: [answer]
  - name: denyInsteadOfPrompting and a PermissionDenied hook
    callbacks: hooks.ts
    files:
      ~/.claude/settings.json:
        permissions:
          denyInsteadOfPrompting: true
      hooks.ts: |
        const answer = async () => ({});
        export const hooks = { PermissionDenied: [{ hooks: [answer] }] };
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: denyInsteadOfPrompting in the settings option
    callbacks: hooks.ts
    files:
      hooks.ts: |
        export const options = { settings: {"permissions":{"denyInsteadOfPrompting":true}} };
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
