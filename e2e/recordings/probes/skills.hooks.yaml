version: 1
name: "skills: their names, who may call them, and what they bring"
claudeVersion: 2.1.358
cases:
  - name: names of skills and commands
    files:
      .claude/skills/a/SKILL.md: |
        ---
        description: d
        name: other
        ---
        body
      .claude/skills/group/deep/SKILL.md: |
        ---
        description: d
        ---
        body
      .claude/skills/lower/skill.md: |
        ---
        description: d
        ---
        body
      .claude/skills/flat.md: |
        ---
        description: d
        ---
        body
      .claude/skills/nofm/SKILL.md: |
        body
      .claude/skills/badyaml/SKILL.md: |
        ---
        description: [
        x: "
        ---
        body
      .claude/commands/git/pr/open.md: |
        body
      .claude/commands/named.md: |
        ---
        description: d
        name: renamed
        ---
        body
      .claude/commands/dir/SKILL.md: |
        ---
        description: d
        ---
        body
      ~/.claude/skills/u/SKILL.md: |
        ---
        description: d
        ---
        body
      api/.claude/skills/nested/SKILL.md: |
        ---
        description: d
        ---
        body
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
          skill: other
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: other
          hooks: []
      - tool: Skill
        input:
          skill: A
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Skill
        input:
          skill: /a
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: a
          hooks: []
      - tool: Skill
        input:
          skill: deep
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Skill
        input:
          skill: group:deep
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Skill
        input:
          skill: lower
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Skill
        input:
          skill: flat
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Skill
        input:
          skill: nofm
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: nofm
          hooks: []
      - tool: Skill
        input:
          skill: badyaml
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: badyaml
          hooks: []
      - tool: Skill
        input:
          skill: git:pr:open
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: git:pr:open
          hooks: []
      - tool: Skill
        input:
          skill: open
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Skill
        input:
          skill: git/pr/open
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Skill
        input:
          skill: named
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: named
          hooks: []
      - tool: Skill
        input:
          skill: renamed
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Skill
        input:
          skill: dir
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: dir
          hooks: []
      - tool: Skill
        input:
          skill: dir:SKILL
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Skill
        input:
          skill: u
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: u
          hooks: []
      - tool: Skill
        input:
          skill: nested
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
  - name: names of a plugin's skills
    files:
      p/.claude-plugin/plugin.json:
        name: p
        skills: [./extra, ./one]
      p/skills/a/SKILL.md: |
        ---
        description: d
        name: fancy
        ---
        body
      p/skills/b/SKILL.md: |
        ---
        description: d
        ---
        body
      p/commands/c.md: |
        ---
        description: d
        ---
        body
      p/commands/git/ship.md: |
        ---
        description: d
        ---
        body
      p/extra/e/SKILL.md: |
        ---
        description: d
        ---
        body
      p/one/SKILL.md: |
        ---
        description: d
        ---
        body
      q/.claude-plugin/plugin.json:
        name: q
        commands: [./cmds, ./x.md]
      q/commands/gone.md: |
        ---
        description: d
        ---
        body
      q/cmds/k.md: |
        ---
        description: d
        ---
        body
      q/x.md: |
        ---
        description: d
        ---
        body
      r/.claude-plugin/plugin.json:
        name: r
      r/SKILL.md: |
        ---
        description: d
        name: solo
        ---
        body
    plugins: [p, q, r]
    steps:
      - tool: Skill
        input:
          skill: p:fancy
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: p:fancy
          hooks: []
      - tool: Skill
        input:
          skill: p:a
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: p:a
          hooks: []
      - tool: Skill
        input:
          skill: fancy
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: fancy
          hooks: []
      - tool: Skill
        input:
          skill: a
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Skill
        input:
          skill: b
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Skill
        input:
          skill: p:b
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: p:b
          hooks: []
      - tool: Skill
        input:
          skill: c
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Skill
        input:
          skill: p:c
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: p:c
          hooks: []
      - tool: Skill
        input:
          skill: p:git:ship
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: p:git:ship
          hooks: []
      - tool: Skill
        input:
          skill: p:ship
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Skill
        input:
          skill: p:e
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: p:e
          hooks: []
      - tool: Skill
        input:
          skill: p:one
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: p:one
          hooks: []
      - tool: Skill
        input:
          skill: q:gone
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Skill
        input:
          skill: q:k
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: q:k
          hooks: []
      - tool: Skill
        input:
          skill: q:x
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: q:x
          hooks: []
      - tool: Skill
        input:
          skill: r:solo
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: r:solo
          hooks: []
      - tool: Skill
        input:
          skill: r:r
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
  - name: which frontmatter makes a skill ask
    files:
      .claude/skills/model/SKILL.md: |
        ---
        description: d
        model: haiku
        ---
        body
      .claude/skills/effort/SKILL.md: |
        ---
        description: d
        effort: low
        ---
        body
      .claude/skills/hint/SKILL.md: |
        ---
        description: d
        argument-hint: x
        arguments: a
        when_to_use: x
        license: MIT
        metadata:
          a: 1
        version: "1"
        ---
        body
      .claude/skills/hidden/SKILL.md: |
        ---
        description: d
        user-invocable: false
        ---
        body
      .claude/skills/paths/SKILL.md: |
        ---
        description: d
        paths: src/**
        ---
        body
      .claude/skills/shell/SKILL.md: |
        ---
        description: d
        shell: bash
        ---
        body
      .claude/skills/emptytools/SKILL.md: |
        ---
        description: d
        allowed-tools: ""
        ---
        body
      .claude/skills/emptylist/SKILL.md: |
        ---
        description: d
        allowed-tools: []
        ---
        body
      .claude/skills/emptyhooks/SKILL.md: |
        ---
        description: d
        hooks: {}
        ---
        body
      .claude/skills/camel/SKILL.md: |
        ---
        description: d
        allowedTools: Bash
        ---
        body
      .claude/skills/denies/SKILL.md: |
        ---
        description: d
        disallowed-tools: WebSearch
        ---
        body
      .claude/skills/reads/SKILL.md: |
        ---
        description: d
        allowed-tools: Read
        ---
        body
      .claude/skills/agent/SKILL.md: |
        ---
        description: d
        agent: Explore
        ---
        body
      .claude/skills/yes/SKILL.md: |
        ---
        description: d
        disable-model-invocation: yes
        ---
        body
      .claude/skills/quoted/SKILL.md: |
        ---
        description: d
        disable-model-invocation: "true"
        ---
        body
      .claude/skills/no/SKILL.md: |
        ---
        description: d
        disable-model-invocation: false
        ---
        body
      .claude/skills/one/SKILL.md: |
        ---
        description: d
        disable-model-invocation: 1
        ---
        body
    steps:
      - tool: Skill
        input:
          skill: model
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: model
          hooks: []
      - tool: Skill
        input:
          skill: effort
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: effort
          hooks: []
      - tool: Skill
        input:
          skill: hint
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: hint
          hooks: []
      - tool: Skill
        input:
          skill: hidden
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: hidden
          hooks: []
      - tool: Skill
        input:
          skill: paths
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Skill
        input:
          skill: shell
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: shell
          hooks: []
      - tool: Skill
        input:
          skill: emptytools
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: emptytools
          hooks: []
      - tool: Skill
        input:
          skill: emptylist
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: emptylist
          hooks: []
      - tool: Skill
        input:
          skill: emptyhooks
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: emptyhooks
          hooks: []
      - tool: Skill
        input:
          skill: camel
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: camel
          hooks: []
      - tool: Skill
        input:
          skill: denies
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            skill: denies
          hooks: []
      - tool: Skill
        input:
          skill: reads
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            skill: reads
          hooks: []
      - tool: Skill
        input:
          skill: agent
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: agent
          hooks: []
      - tool: Skill
        input:
          skill: "yes"
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Skill
        input:
          skill: quoted
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Skill
        input:
          skill: "no"
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: "no"
          hooks: []
      - tool: Skill
        input:
          skill: one
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
  - name: skillOverrides
    files:
      g.sh: |
        #!/bin/bash
        exit 0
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
      .claude/skills/c/SKILL.md: |
        ---
        description: d
        ---
        body
      .claude/skills/e/SKILL.md: |
        ---
        description: d
        ---
        body
      .claude/skills/f/SKILL.md: |
        ---
        description: d
        disable-model-invocation: true
        ---
        body
      p/skills/s/SKILL.md: |
        ---
        description: d
        ---
        body
      ~/.claude/settings.json:
        skillOverrides:
          c: "off"
          e: "off"
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh pre
        skillOverrides:
          a: name-only
          b: user-invocable-only
          c: "on"
          f: "on"
          p:s: "off"
    plugins: [p]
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
          hooks: [g.sh pre]
      - tool: Skill
        input:
          skill: b
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Skill
        input:
          skill: c
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: c
          hooks: [g.sh pre]
      - tool: Skill
        input:
          skill: e
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Skill
        input:
          skill: f
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Skill
        input:
          skill: p:s
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: p:s
          hooks: [g.sh pre]
  - name: the skills option as a list
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      .claude/skills/a/SKILL.md: |
        ---
        description: d
        allowed-tools: Read
        ---
        body
      .claude/skills/b/SKILL.md: |
        ---
        description: d
        ---
        body
      .claude/skills/c/SKILL.md: |
        ---
        description: d
        name: shown
        ---
        body
      p/skills/s/SKILL.md: |
        ---
        description: d
        ---
        body
      p/skills/t/SKILL.md: |
        ---
        description: d
        allowed-tools: Read
        ---
        body
      p/skills/v/SKILL.md: |
        ---
        description: d
        ---
        body
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh pre
      hooks.mjs: |
        export const options = {"skills":["a","shown","p:s","t"]};
    plugins: [p]
    callbacks: hooks.mjs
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
          hooks: [g.sh pre]
      - tool: Skill
        input:
          skill: b
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Skill
        input:
          skill: c
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Skill
        input:
          skill: p:s
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: p:s
          hooks: [g.sh pre]
      - tool: Skill
        input:
          skill: p:t
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            skill: p:t
          hooks: [g.sh pre]
      - tool: Skill
        input:
          skill: p:v
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
  - name: the skills option as an empty list
    files:
      .claude/skills/a/SKILL.md: |
        ---
        description: d
        ---
        body
      hooks.mjs: |
        export const options = {"skills":[]};
    callbacks: hooks.mjs
    tool: Skill
    input:
      skill: a
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: the skills option beside tools
    files:
      .claude/skills/a/SKILL.md: |
        ---
        description: d
        ---
        body
      hooks.mjs: |
        export const options = {"skills":"all","tools":["Read"]};
    callbacks: hooks.mjs
    tool: Skill
    input:
      skill: a
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: skills without their setting source
    files:
      .claude/skills/a/SKILL.md: |
        ---
        description: d
        ---
        body
      ~/.claude/skills/u/SKILL.md: |
        ---
        description: d
        ---
        body
      ~/lib/.claude/skills/x/SKILL.md: |
        ---
        description: d
        ---
        body
      hooks.mjs: |
        export const options = {"settingSources":["user"],"additionalDirectories":["{{home}}/lib"]};
    callbacks: hooks.mjs
    steps:
      - tool: Skill
        input:
          skill: a
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Skill
        input:
          skill: u
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: u
          hooks: []
      - tool: Skill
        input:
          skill: x
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
  - name: definitions in additional folders
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      ~/lib/.claude/skills/x/SKILL.md: |
        ---
        description: d
        ---
        body
      ~/lib/.claude/commands/c.md: |
        ---
        description: d
        ---
        body
      ~/lib/.claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh lib
      ~/other/.claude/skills/y/SKILL.md: |
        ---
        description: d
        ---
        body
      .claude/settings.local.json:
        permissions:
          additionalDirectories: ["{{home}}/other"]
      hooks.mjs: |
        export const options = {"additionalDirectories":["{{home}}/lib"]};
    callbacks: hooks.mjs
    steps:
      - tool: Skill
        input:
          skill: x
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: x
          hooks: []
      - tool: Skill
        input:
          skill: c
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: c
          hooks: []
      - tool: Skill
        input:
          skill: "y"
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
  - name: disallowed-tools with patterns and lists
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      .claude/skills/a/SKILL.md: |
        ---
        description: d
        disallowed-tools:
          - Bash(echo no*)
          - Write
          - Read(r.txt)
        ---
        body
      r.txt: x
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh pre
    steps:
      - tool: Skill
        input:
          skill: a
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            skill: a
          hooks: [g.sh pre]
      - tool: Bash
        input:
          command: echo hi
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo hi
          hooks: [g.sh pre]
      - tool: Bash
        input:
          command: echo no
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [g.sh pre]
      - tool: Write
        input:
          file_path: n.txt
          content: x
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [g.sh pre]
      - tool: Read
        input:
          file_path: r.txt
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
  - name: placeholders in allowed-tools
    files:
      .claude/skills/a/SKILL.md: |
        ---
        description: d
        allowed-tools: Bash(touch ${CLAUDE_PROJECT_DIR}/a) Bash(touch
          $CLAUDE_PROJECT_DIR/b) Edit(/${CLAUDE_SKILL_DIR}/../../../n.txt)
          Edit(/${CLAUDE_PROJECT_DIR}/m.txt)
        ---
        body
    steps:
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
      - tool: Bash
        input:
          command: touch {{project}}/a
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: touch {{project}}/a
          hooks: []
      - tool: Bash
        input:
          command: touch {{project}}/b
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            command: touch {{project}}/b
          hooks: []
      - tool: Write
        input:
          file_path: m.txt
          content: x
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/m.txt"
            content: x
          hooks: []
  - name: a second skill after one that allows tools
    files:
      .claude/skills/a/SKILL.md: |
        ---
        description: d
        allowed-tools: Bash(touch *)
        disallowed-tools: Write
        ---
        body
      .claude/skills/b/SKILL.md: |
        ---
        description: d
        ---
        body
    steps:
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
      - tool: Skill
        input:
          skill: b
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: b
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
      - tool: Write
        input:
          file_path: n.txt
          content: x
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
  - name: a skill and a command with one name
    files:
      .claude/skills/a/SKILL.md: |
        ---
        description: d
        allowed-tools: Read
        ---
        body
      .claude/commands/a.md: |
        ---
        description: d
        ---
        body
      .claude/skills/b/SKILL.md: |
        ---
        description: d
        ---
        body
      ~/.claude/commands/b.md: |
        ---
        description: d
        allowed-tools: Read
        ---
        body
      .claude/commands/c.md: |
        ---
        description: d
        ---
        body
      ~/.claude/commands/c.md: |
        ---
        description: d
        allowed-tools: Read
        ---
        body
    steps:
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
      - tool: Skill
        input:
          skill: b
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: b
          hooks: []
      - tool: Skill
        input:
          skill: c
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            skill: c
          hooks: []
  - name: built-in skills
    files: {}
    steps:
      - tool: Skill
        input:
          skill: init
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: init
          hooks: []
      - tool: Skill
        input:
          skill: simplify
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: simplify
          hooks: []
      - tool: Skill
        input:
          skill: compact
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Skill
        input:
          skill: help
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Skill
        input:
          skill: review
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: review
          hooks: []
      - tool: Skill
        input:
          skill: loop
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            skill: loop
          hooks: []
      - tool: Skill
        input:
          skill: claude-api
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            skill: claude-api
          hooks: []
  - name: disableBundledSkills
    files:
      .claude/settings.json:
        disableBundledSkills: true
    steps:
      - tool: Skill
        input:
          skill: init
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
  - name: a skill's tools in a folder that is not trusted
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      .claude/skills/a/SKILL.md: |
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
    trusted: false
    steps:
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
  - name: allowManagedPermissionRulesOnly and allowed-tools
    files:
      .claude/skills/a/SKILL.md: |
        ---
        description: d
        allowed-tools: Bash(touch *)
        ---
        body
    managedSettings:
      allowManagedPermissionRulesOnly: true
    steps:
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
  - name: more built-in skills
    files: {}
    steps:
      - tool: Skill
        input:
          skill: batch
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Skill
        input:
          skill: claude-api
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Skill
        input:
          skill: code-review
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: code-review
          hooks: []
      - tool: Skill
        input:
          skill: dataviz
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: dataviz
          hooks: []
      - tool: Skill
        input:
          skill: debug
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Skill
        input:
          skill: deep-research
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Skill
        input:
          skill: design-sync
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Skill
        input:
          skill: doctor
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Skill
        input:
          skill: fewer-permission-prompts
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Skill
        input:
          skill: loop
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Skill
        input:
          skill: run
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: run
          hooks: []
      - tool: Skill
        input:
          skill: run-skill-generator
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Skill
        input:
          skill: simplify
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: simplify
          hooks: []
      - tool: Skill
        input:
          skill: verify
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Skill
        input:
          skill: security-review
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Skill
        input:
          skill: update-config
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Skill
        input:
          skill: statusline
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Skill
        input:
          skill: insights
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Skill
        input:
          skill: keybindings-help
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Skill
        input:
          skill: schedule
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Skill
        input:
          skill: team-onboarding
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Skill
        input:
          skill: commit
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
  - name: a skill with paths
    files:
      .claude/skills/a/SKILL.md: |
        ---
        description: d
        paths: src/**
        ---
        body
      src/a.ts: x
      r.txt: x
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
      - tool: Skill
        input:
          skill: a
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: src/a.ts
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/src/a.ts"
          hooks: []
        notes:
          user:
            - "Change settings: hooks, permissions, environment variables"
            - "Health-check your setup and fix issues: installation, unused extensions, duplicated or bloated memory files, slow hooks, updates, permissions"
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
  - name: a skill by its frontmatter name
    files:
      g.sh: |
        #!/bin/bash
        exit 0
      .claude/skills/a/SKILL.md: |
        ---
        description: d
        name: other
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./g.sh skill
        ---
        body
      .claude/skills/b/SKILL.md: |
        ---
        description: d
        name: second
        ---
        body
      .claude/skills/c/SKILL.md: |
        ---
        description: d
        name: third
        ---
        body
      .claude/settings.local.json:
        permissions:
          deny: [Skill(b), Skill(third)]
    steps:
      - tool: Skill
        input:
          skill: other
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            skill: other
          hooks: []
        notes:
          user:
            - This skill has hooks that can run commands for the rest of the session.
      - tool: Skill
        input:
          skill: second
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [g.sh skill]
      - tool: Skill
        input:
          skill: c
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [g.sh skill]
      - tool: Bash
        input:
          command: echo hi
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo hi
          hooks: [g.sh skill]
  - name: a skill that forks
    files:
      .claude/skills/a/SKILL.md: |
        ---
        description: d
        context: fork
        allowed-tools: Bash(touch *)
        background: false
        ---
        body
    tool: Skill
    input:
      skill: a
    answer: deny
    expect:
      outcome: blocked
      asked: true
      halted: false
      hooks: []
  - name: the skills option and a built-in skill
    files:
      hooks.mjs: |
        export const options = {"skills":["a"]};
    callbacks: hooks.mjs
    tool: Skill
    input:
      skill: simplify
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: a skill whose frontmatter is broken beside its tools
    files:
      .claude/skills/a/SKILL.md: |
        ---
        description: d
        argument-hint: [a] [b]
        allowed-tools: Bash(touch *)
        ---
        body
      .claude/skills/b/SKILL.md: |
        ---
        description: d
        allowed-tools: [Bash(mkdir *)
          x: "
        ---
        body
      .claude/skills/c/SKILL.md: |
        ---
        description: d
        allowed-tools: Bash(cp:*), Bash(git commit -m: *)
        ---
        body
      .claude/skills/e/SKILL.md: |
        ---
        description: d
        allowed-tools: *
        ---
        body
    steps:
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
      - tool: Skill
        input:
          skill: b
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: b
          hooks: []
      - tool: Bash
        input:
          command: mkdir x
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            command: mkdir x
          hooks: []
      - tool: Skill
        input:
          skill: c
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            skill: c
          hooks: []
      - tool: Bash
        input:
          command: cp a b
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: cp a b
          hooks: []
      - tool: Skill
        input:
          skill: e
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            skill: e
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
