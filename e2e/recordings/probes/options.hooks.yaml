version: 1
name: options, settings and variables that change what loads
claudeVersion: 2.1.358
cases:
  - name: tools as a list
    files:
      r.txt: x
      .claude/skills/s/SKILL.md: |
        ---
        description: d
        ---
        body
      hooks.mjs: |
        export const options = {"tools":["Read","Glob"],"allowedTools":["Bash"]};
    callbacks: hooks.mjs
    steps:
      - tool: Read
        input:
          file_path: r.txt
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/r.txt"
          hooks: []
      - tool: Bash
        input:
          command: echo hi
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: n.txt
          content: x
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: mcp__db__query
        input: {}
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput: {}
          hooks: []
      - tool: Skill
        input:
          skill: s
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Glob
        input:
          pattern: "*.txt"
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            pattern: "*.txt"
          hooks: []
  - name: tools as an empty list
    files:
      r.txt: x
      hooks.mjs: |
        export const options = {"tools":[]};
    callbacks: hooks.mjs
    steps:
      - tool: Read
        input:
          file_path: r.txt
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: mcp__db__query
        input: {}
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput: {}
          hooks: []
  - name: tools with a pattern, commas and a former name
    files:
      r.txt: x
      hooks.mjs: |
        export const options = {"tools":["Bash(echo *)","Read,Write"]};
    callbacks: hooks.mjs
    steps:
      - tool: Bash
        input:
          command: echo hi
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: touch a
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: r.txt
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/r.txt"
          hooks: []
      - tool: Write
        input:
          file_path: n.txt
          content: x
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            file_path: "{{project}}/n.txt"
            content: x
          hooks: []
  - name: tools as default
    files:
      r.txt: x
      hooks.mjs: |
        export const options = {"tools":["default"]};
    callbacks: hooks.mjs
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
  - name: tools as the preset
    files:
      r.txt: x
      hooks.mjs: |
        export const options = {"tools":{"type":"preset","preset":"claude_code"}};
    callbacks: hooks.mjs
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
  - name: tools and a subagent's own
    files:
      r.txt: x
      .claude/agents/w.md: |
        ---
        name: w
        description: d
        tools: Bash, Read
        ---
        body
      hooks.mjs: |
        export const options = {"tools":["Task","Read"]};
    callbacks: hooks.mjs
    steps:
      - tool: Bash
        input:
          command: echo hi
        agent: w
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: r.txt
        agent: w
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/r.txt"
          hooks: []
  - name: toolAliases and hooks
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      .claude/settings.json:
        hooks:
          PreToolUse:
            - matcher: Bash
              hooks:
                - type: command
                  command: ./g.sh bash
            - matcher: mcp__box__bash
              hooks:
                - type: command
                  command: ./g.sh box
      hooks.mjs: |
        export const options = {"toolAliases":{"Bash":"mcp__box__bash"}};
    callbacks: hooks.mjs
    steps:
      - tool: mcp__box__bash
        input: {}
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput: {}
          hooks: [g.sh bash, g.sh box]
      - tool: Bash
        input:
          command: echo hi
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            command: echo hi
          hooks: [g.sh bash, g.sh box]
  - name: toolAliases and a deny in settings
    files:
      .claude/settings.json:
        permissions:
          deny: [Bash]
      hooks.mjs: |
        export const options = {"toolAliases":{"Bash":"mcp__box__bash"},"allowedTools":["mcp__box"]};
    callbacks: hooks.mjs
    steps:
      - tool: mcp__box__bash
        input: {}
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo hi
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
  - name: toolAliases and patterns
    files:
      .claude/settings.json:
        permissions:
          deny: [Bash(echo no*)]
      hooks.mjs: |
        export const options = {"toolAliases":{"Bash":"mcp__box__bash"},"allowedTools":["Bash"]};
    callbacks: hooks.mjs
    steps:
      - tool: mcp__box__bash
        input: {}
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput: {}
          hooks: []
      - tool: Bash
        input:
          command: echo hi
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            command: echo hi
          hooks: []
      - tool: Bash
        input:
          command: echo no
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            command: echo no
          hooks: []
  - name: permissionPrompts none and hooks
    files:
      .claude/settings.json:
        hooks:
          PermissionRequest:
            - matcher: Write
              hooks:
                - type: command
                  command: ./yes.sh
      yes.sh: |
        #!/bin/bash
        echo '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow"}}}'
      hooks.mjs: |
        export const options = {"permissionPrompts":"none"};
    callbacks: hooks.mjs
    steps:
      - tool: Write
        input:
          file_path: n.txt
          content: x
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/n.txt"
            content: x
          hooks: [yes.sh]
      - tool: Bash
        input:
          command: touch a
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
  - name: the main agent brings hooks, a mode and limits
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      r.txt: x
      .claude/agents/rev.md: |
        ---
        name: rev
        description: d
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh agent
        permissionMode: acceptEdits
        disallowedTools: Read
        ---
        body
      .claude/settings.json:
        agent: rev
    steps:
      - tool: Write
        input:
          file_path: n.txt
          content: x
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            file_path: "{{project}}/n.txt"
            content: x
          hooks: [g.sh agent]
      - tool: Read
        input:
          file_path: r.txt
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: mcp__db__query
        input: {}
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput: {}
          hooks: [g.sh agent]
  - name: the main agent in a folder that is not trusted
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      .claude/agents/rev.md: |
        ---
        name: rev
        description: d
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh agent
        tools: Bash
        ---
        body
      .claude/settings.json:
        agent: rev
    trusted: false
    steps:
      - tool: Bash
        input:
          command: echo hi
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo hi
          hooks: []
      - tool: mcp__db__query
        input: {}
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
  - name: the main agent does not exist
    files:
      .claude/settings.json:
        agent: nobody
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
  - name: the agent option beats the setting
    files:
      .claude/agents/a.md: |
        ---
        name: a
        description: d
        tools: Read
        ---
        body
      .claude/agents/b.md: |
        ---
        name: b
        description: d
        tools: Bash(ls *)
        ---
        body
      .claude/settings.json:
        agent: a
      hooks.mjs: |
        export const options = {"agent":"b"};
    callbacks: hooks.mjs
    steps:
      - tool: Bash
        input:
          command: echo hi
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo hi
          hooks: []
      - tool: Bash
        input:
          command: touch a
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            command: touch a
          hooks: []
  - name: a built-in main agent
    files:
      hooks.mjs: |
        export const options = {"agent":"Explore"};
    callbacks: hooks.mjs
    tool: Write
    input:
      file_path: n.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: a plugin's main agent by its short name
    files:
      p/agents/rev.md: |
        ---
        name: rev
        description: d
        tools: Read
        ---
        body
      hooks.mjs: |
        export const options = {"agent":"rev"};
    plugins: [p]
    callbacks: hooks.mjs
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: a main agent in a subfolder
    files:
      .claude/agents/team/x.md: |
        ---
        name: rev
        description: d
        tools: Read
        ---
        body
      .claude/settings.json:
        agent: rev
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: a main agent without a description
    files:
      .claude/agents/rev.md: |
        ---
        name: rev
        tools: Read
        ---
        body
      .claude/settings.json:
        agent: rev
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
  - name: a main agent without a name
    files:
      .claude/agents/rev.md: |
        ---
        description: d
        tools: Read
        ---
        body
      .claude/settings.json:
        agent: rev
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
  - name: the main agent's limits and a subagent
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      .claude/agents/rev.md: |
        ---
        name: rev
        description: d
        tools: Agent, Read
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh main
        ---
        body
      .claude/settings.json:
        agent: rev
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
      hooks: [g.sh main]
  - name: a subagent with memory
    files:
      .claude/agents/m.md: |
        ---
        name: m
        description: d
        tools: Bash
        memory: project
        ---
        body
    tool: Write
    input:
      file_path: n.txt
      content: x
    agent: m
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        file_path: "{{project}}/n.txt"
        content: x
      hooks: []
  - name: a subagent with a pattern among its disallowed tools
    files:
      .claude/agents/m.md: |
        ---
        name: m
        description: d
        disallowedTools: Bash(touch *), mcp__db
        ---
        body
    steps:
      - tool: Bash
        input:
          command: echo hi
        agent: m
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: mcp__db__query
        input: {}
        agent: m
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
  - name: a subagent that preloads a skill
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      .claude/agents/m.md: |
        ---
        name: m
        description: d
        skills:
          - s
        ---
        body
      .claude/skills/s/SKILL.md: |
        ---
        description: d
        allowed-tools: Bash(touch *)
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh skill
        ---
        body
    tool: Bash
    input:
      command: touch a
    agent: m
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: touch a
      hooks: []
  - name: a subagent that asks for bypassPermissions
    files:
      .claude/agents/m.md: |
        ---
        name: m
        description: d
        permissionMode: bypassPermissions
        ---
        body
    tool: Bash
    input:
      command: touch a
    agent: m
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: touch a
      hooks: []
  - name: CLAUDE_CODE_SAFE_MODE
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      ~/.claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh user
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh project
        permissions:
          deny: [Bash(touch no)]
      .claude/settings.local.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh local
      p/.claude-plugin/plugin.json:
        name: p
      p/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh p
      .claude/skills/s/SKILL.md: |
        ---
        description: d
        ---
        body
      r.txt: x
      hooks.mjs: |
        const watch = async () => ({});
        export const options = { hooks: { PreToolUse: [{ hooks: [watch] }] }, ...{"settings":{"hooks":{"PreToolUse":[{"hooks":[{"type":"command","command":"./g.sh flag"}]}]}}} };
    plugins: [p]
    env:
      CLAUDE_CODE_SAFE_MODE: "true"
    callbacks: hooks.mjs
    steps:
      - tool: Bash
        input:
          command: echo hi
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo hi
          hooks: [watch]
      - tool: Bash
        input:
          command: touch no
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [watch]
      - tool: Write
        input:
          file_path: n.txt
          content: x
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            file_path: "{{project}}/n.txt"
            content: x
          hooks: [watch]
      - tool: Skill
        input:
          skill: s
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: mcp__db__query
        input: {}
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput: {}
          hooks: [watch]
  - name: CLAUDE_CODE_SAFE_MODE in project settings
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      .claude/settings.json:
        env:
          CLAUDE_CODE_SAFE_MODE: "1"
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh project
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: echo hi
      hooks: [g.sh project]
  - name: CLAUDE_CODE_SAFE_MODE in user settings
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      ~/.claude/settings.json:
        env:
          CLAUDE_CODE_SAFE_MODE: "1"
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh project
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
  - name: CLAUDE_CODE_SAFE_MODE as 0
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh project
    env:
      CLAUDE_CODE_SAFE_MODE: "0"
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: echo hi
      hooks: [g.sh project]
  - name: CLAUDE_CONFIG_DIR in user settings
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      ~/work/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh moved
      ~/.claude/settings.json:
        env:
          CLAUDE_CONFIG_DIR: "{{home}}/work"
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh user
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: echo hi
      hooks: [g.sh moved]
  - name: cwd in a subfolder
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      api/g.sh: |
        #!/bin/bash
        exit 0
      api/.claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh api
        permissions:
          allow: [Bash(touch a)]
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh top
      .claude/settings.local.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh toplocal
      .claude/skills/s/SKILL.md: |
        ---
        description: d
        ---
        body
      r.txt: x
      api/p/.claude-plugin/plugin.json:
        name: p
      api/p/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh p
      q/.claude-plugin/plugin.json:
        name: q
      q/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh q
      hooks.mjs: |
        export const options = {"cwd":"{{project}}/api","plugins":[{"type":"local","path":"./p"},{"type":"local","path":"./q"}]};
    callbacks: hooks.mjs
    steps:
      - tool: Bash
        input:
          command: touch a
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            command: touch a
          hooks: [g.sh api, g.sh p]
      - tool: Skill
        input:
          skill: s
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: s
          hooks: [g.sh api, g.sh p]
      - tool: Read
        input:
          file_path: "{{project}}/r.txt"
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            file_path: "{{project}}/r.txt"
          hooks: [g.sh api, g.sh p]
      - tool: Write
        input:
          file_path: n.txt
          content: x
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            file_path: "{{project}}/api/n.txt"
            content: x
          hooks: [g.sh api, g.sh p]
  - name: a relative cwd
    files:
      api/.claude/settings.json:
        permissions:
          deny: [Bash]
      hooks.mjs: |
        export const options = {"cwd":"api"};
    callbacks: hooks.mjs
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: projectConfigRoot
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      api/g.sh: |
        #!/bin/bash
        exit 0
      api/.claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh api
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh top
      hooks.mjs: |
        export const options = {"cwd":"{{project}}/api","projectConfigRoot":"{{project}}"};
    callbacks: hooks.mjs
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: echo hi
      hooks: [g.sh top]
  - name: extraArgs with rules, folders and plugins
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      p/.claude-plugin/plugin.json:
        name: p
      p/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh p
      ~/lib/r.txt: x
      hooks.mjs: |
        export const options = {"allowedTools":["Write"],"extraArgs":{"allowed-tools":"Bash(touch *)","disallowedTools":"Bash(echo *)","add-dir":"{{home}}/lib","plugin-dir":"p"}};
    callbacks: hooks.mjs
    steps:
      - tool: Bash
        input:
          command: touch a
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: touch a
          hooks: [g.sh p]
      - tool: Write
        input:
          file_path: n.txt
          content: x
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/n.txt"
            content: x
          hooks: [g.sh p]
      - tool: Read
        input:
          file_path: ~/lib/r.txt
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{home}}/lib/r.txt"
          hooks: [g.sh p]
      - tool: Bash
        input:
          command: echo hi
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [g.sh p]
  - name: extraArgs with settings
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      hooks.mjs: |
        export const options = {"settings":{"hooks":{"PreToolUse":[{"hooks":[{"type":"command","command":"./g.sh option"}]}]}},"extraArgs":{"settings":"{\"hooks\":{\"PreToolUse\":[{\"hooks\":[{\"type\":\"command\",\"command\":\"./g.sh extra\"}]}]}}"}};
    callbacks: hooks.mjs
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: echo hi
      hooks: [g.sh option]
  - name: extraArgs with a mode
    files:
      hooks.mjs: |
        export const options = {"extraArgs":{"permission-mode":"acceptEdits"}};
    callbacks: hooks.mjs
    tool: Write
    input:
      file_path: n.txt
      content: x
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        file_path: "{{project}}/n.txt"
        content: x
      hooks: []
  - name: extraArgs that skip permissions
    files:
      hooks.mjs: |
        export const options = {"extraArgs":{"dangerously-skip-permissions":null}};
    callbacks: hooks.mjs
    tool: Write
    input:
      file_path: n.txt
      content: x
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        file_path: "{{project}}/n.txt"
        content: x
      hooks: []
  - name: extraArgs that disable skills
    files:
      .claude/skills/s/SKILL.md: |
        ---
        description: d
        ---
        body
      hooks.mjs: |
        export const options = {"extraArgs":{"disable-slash-commands":null}};
    callbacks: hooks.mjs
    tool: Skill
    input:
      skill: s
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: disableAutoMode at the top
    files:
      .claude/settings.json:
        disableAutoMode: disable
    permissionMode: auto
    tool: Write
    input:
      file_path: n.txt
      content: x
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        file_path: "{{project}}/n.txt"
        content: x
      hooks: []
  - name: plansDirectory
    files:
      .claude/settings.json:
        plansDirectory: plans
    permissionMode: plan
    tool: Write
    input:
      file_path: plans/a.md
      content: x
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        file_path: "{{project}}/plans/a.md"
        content: x
      hooks: []
  - name: CLAUDE_CONFIG_DIR brings settings and skills
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      ~/work/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh moved
      ~/work/skills/s/SKILL.md: |
        ---
        description: d
        ---
        body
      ~/.claude/skills/u/SKILL.md: |
        ---
        description: d
        ---
        body
    env:
      CLAUDE_CONFIG_DIR: "{{home}}/work"
    steps:
      - tool: Skill
        input:
          skill: s
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: s
          hooks: [g.sh moved]
      - tool: Skill
        input:
          skill: u
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
  - name: toolAliases and ask and allow rules in settings
    files:
      .claude/settings.local.json:
        permissions:
          ask: [Bash]
          allow: [mcp__box__bash, WebSearch]
      hooks.mjs: |
        export const options = {"toolAliases":{"Bash":"mcp__box__bash","WebSearch":"mcp__box__find"}};
    callbacks: hooks.mjs
    steps:
      - tool: mcp__box__bash
        input: {}
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput: {}
          hooks: []
      - tool: mcp__box__find
        input: {}
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput: {}
          hooks: []
  - name: a subagent that asks for bypassPermissions where that is allowed
    files:
      .claude/agents/m.md: |
        ---
        name: m
        description: d
        permissionMode: bypassPermissions
        ---
        body
      hooks.mjs: |
        export const options = {"allowDangerouslySkipPermissions":true};
    callbacks: hooks.mjs
    tool: Bash
    input:
      command: touch a
    agent: m
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: touch a
      hooks: []
  - name: the main agent's Stop hook
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      .claude/agents/rev.md: |
        ---
        name: rev
        description: d
        hooks:
          Stop:
            - hooks:
                - type: command
                  command: ./g.sh stop
        ---
        body
      .claude/settings.json:
        agent: rev
    event: Stop
    expect:
      outcome: proceeded
      hooks: [g.sh stop]
  - name: a hook sees the main agent
    files:
      .claude/agents/rev.md: |
        ---
        name: rev
        description: d
        ---
        body
      d.sh: |
        #!/bin/bash
        jq -e '.agent_type == "rev" and .agent_id == null' >/dev/null && exit 2
        exit 0
      .claude/settings.json:
        agent: rev
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./d.sh
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [d.sh]
    notes:
      model:
        - "PreToolUse:Bash hook error: [./d.sh]: No stderr output"
  - name: a subagent with a star for its tools
    files:
      .claude/agents/m.md: |
        ---
        name: m
        description: d
        tools: "*"
        ---
        body
    tool: Bash
    input:
      command: echo hi
    agent: m
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: echo hi
      hooks: []
  - name: a subagent in an additional folder
    files:
      ~/lib/.claude/agents/m.md: |
        ---
        name: m
        description: d
        tools: Read
        ---
        body
      hooks.mjs: |
        export const options = {"additionalDirectories":["{{home}}/lib"]};
    callbacks: hooks.mjs
    tool: Bash
    input:
      command: echo hi
    agent: m
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: tools that settings and variables take away
    files:
      .claude/settings.json:
        disableWorkflows: true
        env:
          CLAUDE_CODE_DISABLE_CRON: "1"
    tool: CronList
    input: {}
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: cwd in a subfolder of a repository
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      .git/HEAD: |
        ref: refs/heads/main
      .git/objects/x: ""
      .git/refs/x: ""
      api/g.sh: |
        #!/bin/bash
        exit 0
      api/.claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh api
        permissions:
          allow: [Bash(touch a)]
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh top
      .claude/settings.local.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh toplocal
      hooks.mjs: |
        export const options = {"cwd":"{{project}}/api"};
    callbacks: hooks.mjs
    tool: Bash
    input:
      command: touch a
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch a
      hooks: [g.sh api, g.sh toplocal]
  - name: settingSources leaves out the agents of the project
    files:
      .claude/agents/rev.md: |
        ---
        name: rev
        description: d
        tools: Read
        ---
        body
      hooks.mjs: |
        export const options = {"agent":"general-purpose","settingSources":[]};
    callbacks: hooks.mjs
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
  - name: allowedTools beside the agent option
    files:
      hooks.mjs: |
        export const options = {"agent":"a","allowedTools":["Bash"],"agents":{"a":{"description":"d","prompt":"p","disallowedTools":["Write"],"permissionMode":"acceptEdits"}}};
    callbacks: hooks.mjs
    steps:
      - tool: Bash
        input:
          command: touch a
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: touch a
          hooks: []
      - tool: Write
        input:
          file_path: n.txt
          content: x
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
  - name: disableAutoMode in plan mode
    files:
      .claude/settings.json:
        disableAutoMode: disable
    permissionMode: plan
    tool: Bash
    input:
      command: touch a
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: touch a
      hooks: []
  - name: defaultMode of a project that is not trusted, beside options
    files:
      .claude/settings.json:
        permissions:
          defaultMode: acceptEdits
      hooks.mjs: |
        export const options = {"maxTurns":9};
    trusted: false
    callbacks: hooks.mjs
    tool: Write
    input:
      file_path: n.txt
      content: x
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        file_path: "{{project}}/n.txt"
        content: x
      hooks: []
  - name: defaultMode bypassPermissions in local settings
    files:
      .claude/settings.local.json:
        permissions:
          defaultMode: bypassPermissions
    tool: Write
    input:
      file_path: n.txt
      content: x
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        file_path: "{{project}}/n.txt"
        content: x
      hooks: []
  - name: defaultMode auto in the project and dontAsk for the user
    files:
      .claude/settings.json:
        permissions:
          defaultMode: auto
      ~/.claude/settings.json:
        permissions:
          defaultMode: dontAsk
    tool: Write
    input:
      file_path: n.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: defaultMode bypassPermissions for the user
    files:
      ~/.claude/settings.json:
        permissions:
          defaultMode: bypassPermissions
    tool: Write
    input:
      file_path: n.txt
      content: x
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        file_path: "{{project}}/n.txt"
        content: x
      hooks: []
