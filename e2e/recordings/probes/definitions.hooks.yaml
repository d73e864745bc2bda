version: 1
name: skills, subagents and plugins beside each other
claudeVersion: 2.1.358
cases:
  - name: the skills option inside a subagent
    files:
      .claude/skills/a/SKILL.md: |
        ---
        description: d
        ---
        body
      .claude/skills/b/SKILL.md: |
        ---
        description: d
        ---
        body
      hooks.mjs: |
        export const options = {"skills":["a"]};
    callbacks: hooks.mjs
    steps:
      - tool: Skill
        input:
          skill: a
        agent: general-purpose
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: a
          hooks: []
      - tool: Skill
        input:
          skill: b
        agent: general-purpose
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: b
          hooks: []
  - name: tools as a YAML list on one line
    files:
      .claude/agents/m.md: |
        ---
        name: m
        description: Use when: asked
        tools: [Read, Bash]
        ---
        body
      r.txt: x
    steps:
      - tool: Read
        input:
          file_path: r.txt
        agent: m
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
        agent: m
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo hi
          hooks: []
      - tool: Write
        input:
          file_path: n.txt
          content: x
        agent: m
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
  - name: tools in lower case
    files:
      .claude/agents/m.md: |
        ---
        name: m
        description: d
        tools: read, Bash
        ---
        body
      r.txt: x
    tool: Read
    input:
      file_path: r.txt
    agent: m
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: a project subagent beats the user one, and the option beats both
    files:
      .claude/agents/m.md: |
        ---
        name: m
        description: d
        tools: Read
        ---
        body
      ~/.claude/agents/m.md: |
        ---
        name: m
        description: d
        tools: Bash
        ---
        body
      .claude/agents/o.md: |
        ---
        name: o
        description: d
        tools: Read
        ---
        body
      hooks.mjs: |
        export const options = {"agents":{"o":{"description":"d","prompt":"p","tools":["Bash"]}}};
    callbacks: hooks.mjs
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
      - tool: Bash
        input:
          command: echo hi
        agent: o
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo hi
          hooks: []
  - name: a subagent in dontAsk and one in plan
    files:
      .claude/agents/a.md: |
        ---
        name: a
        description: d
        permissionMode: dontAsk
        ---
        body
      .claude/agents/b.md: |
        ---
        name: b
        description: d
        permissionMode: plan
        ---
        body
      .claude/settings.local.json:
        permissions:
          allow: [Edit(n.txt)]
    steps:
      - tool: Bash
        input:
          command: touch a
        agent: a
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: n.txt
          content: x
        agent: b
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            file_path: "{{project}}/n.txt"
            content: x
          hooks: []
  - name: a skill's rules at the next prompt
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      .claude/skills/a/SKILL.md: |
        ---
        description: d
        allowed-tools: Bash(touch *)
        disallowed-tools: Write
        hooks:
          PreToolUse:
            - matcher: Bash
              hooks:
                - type: command
                  command: ./g.sh skill
        ---
        body
    steps:
      - prompt: go
        expect:
          outcome: proceeded
          hooks: []
      - tool: Skill
        input:
          skill: a
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            skill: a
          hooks: []
        notes:
          user:
            - This skill has hooks that can run commands for the rest of the session.
      - tool: Bash
        input:
          command: touch a
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: touch a
          hooks: [g.sh skill]
      - reply: done
        expect:
          outcome: proceeded
          halted: false
          hooks: []
      - prompt: more
        expect:
          outcome: proceeded
          hooks: []
      - tool: Bash
        input:
          command: touch b
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            command: touch b
          hooks: [g.sh skill]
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
  - name: commands that a manifest lists by name
    files:
      p/.claude-plugin/plugin.json:
        name: p
        commands:
          ship:
            source: ./x.md
          about:
            content: text
            allowedTools: [Bash(touch *)]
      p/x.md: |
        ---
        description: d
        ---
        body
    plugins: [p]
    steps:
      - tool: Skill
        input:
          skill: p:ship
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: p:ship
          hooks: []
      - tool: Skill
        input:
          skill: p:x
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Skill
        input:
          skill: p:about
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            skill: p:about
          hooks: []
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
  - name: the agents that a manifest lists
    files:
      p/.claude-plugin/plugin.json:
        name: p
        agents: [./team/r.md]
      p/team/r.md: |
        ---
        name: rev
        description: d
        tools: Read
        ---
        body
    plugins: [p]
    tool: Bash
    input:
      command: echo hi
    agent: p:rev
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: a plugin turned off by the settings option and by managed settings
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      a/.claude-plugin/plugin.json:
        name: a
      a/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh a
      b/.claude-plugin/plugin.json:
        name: b
      b/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh b
      c/.claude-plugin/plugin.json:
        name: c
      c/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh c
      hooks.mjs: |
        export const options = {"settings":{"enabledPlugins":{"a@inline":false}}};
    plugins: [a, b, c]
    managedSettings:
      enabledPlugins:
        b@inline: false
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
      hooks: [g.sh b, g.sh c]
  - name: enabledPlugins of a project that is not trusted
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      a/.claude-plugin/plugin.json:
        name: a
      a/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh a
      b/.claude-plugin/plugin.json:
        name: b
        defaultEnabled: false
      b/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh b
      .claude/settings.json:
        enabledPlugins:
          a@inline: false
          b@inline: true
    plugins: [a, b]
    trusted: false
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: echo hi
      hooks: [g.sh b]
  - name: skillOverrides and the frontmatter name
    files:
      .claude/skills/a/SKILL.md: |
        ---
        description: d
        name: other
        ---
        body
      .claude/skills/b/SKILL.md: |
        ---
        description: d
        name: second
        ---
        body
      .claude/settings.json:
        skillOverrides:
          other: "off"
          b: "off"
          simplify: "off"
    steps:
      - tool: Skill
        input:
          skill: a
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: a
          hooks: []
      - tool: Skill
        input:
          skill: second
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Skill
        input:
          skill: simplify
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
  - name: the main agent and the tools option
    files:
      .claude/agents/rev.md: |
        ---
        name: rev
        description: d
        tools: Read, Bash
        ---
        body
      r.txt: x
      hooks.mjs: |
        export const options = {"agent":"rev","tools":["Read","Write"]};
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
