version: 1
name: where the frontmatter of a skill, command or subagent starts and ends
claudeVersion: 2.1.358
cases:
  - name: a skill whose lines end in CRLF
    files:
      .claude/skills/a/SKILL.md: "---\r\ndescription: d\r\nallowed-tools: Bash(touch *)\r\nhooks:\r\n  PreToolUse:\r\n    - matcher: Write\r\n      hooks:\r\n        - type: command\r\n          command: ./guard.sh\r\n---\r\nbody\r\n"
      guard.sh: |
        #!/bin/sh
        echo MARK_SKILL >&2; exit 2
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
          model:
            excludes: [MARK_SKILL]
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
          hooks: []
          model:
            excludes: [MARK_SKILL]
      - tool: Write
        input:
          file_path: a.txt
          content: x
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [guard.sh]
          model:
            includes: [MARK_SKILL]
        notes:
          model:
            - "PreToolUse:Write hook error: [./guard.sh]: MARK_SKILL"
  - name: a skill whose lines end in CR
    files:
      .claude/skills/a/SKILL.md: "---\rdescription: d\rallowed-tools: Bash(touch *)\rhooks:\r  PreToolUse:\r    - matcher: Write\r      hooks:\r        - type: command\r          command: ./guard.sh\r---\rbody\r"
      guard.sh: |
        #!/bin/sh
        echo MARK_SKILL >&2; exit 2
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
          model:
            excludes: [MARK_SKILL]
        notes:
          model:
            - "---\rdescription: d\rallowed-tools: Bash(touch *)\rhooks:\r  PreToolUse:\r    - matcher: Write\r      hooks:\r        - type: command\r          command: ./guard.sh\r---\rbody\r"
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
          model:
            excludes: [MARK_SKILL]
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
          model:
            excludes: [MARK_SKILL]
  - name: a skill whose lines end in CR, but for the first
    files:
      .claude/skills/a/SKILL.md: "---\ndescription: d\rallowed-tools: Bash(touch *)\rhooks:\r  PreToolUse:\r    - matcher: Write\r      hooks:\r        - type: command\r          command: ./guard.sh\r---\rbody\r"
      guard.sh: |
        #!/bin/sh
        echo MARK_SKILL >&2; exit 2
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
          model:
            excludes: [MARK_SKILL]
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
          hooks: []
          model:
            excludes: [MARK_SKILL]
      - tool: Write
        input:
          file_path: a.txt
          content: x
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [guard.sh]
          model:
            includes: [MARK_SKILL]
        notes:
          model:
            - "PreToolUse:Write hook error: [./guard.sh]: MARK_SKILL"
  - name: a command whose lines end in CR
    files:
      .claude/commands/a.md: "---\rdescription: d\rallowed-tools: Bash(touch *)\rhooks:\r  PreToolUse:\r    - matcher: Write\r      hooks:\r        - type: command\r          command: ./guard.sh\r---\rbody\r"
      guard.sh: |
        #!/bin/sh
        echo MARK_SKILL >&2; exit 2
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
          model:
            excludes: [MARK_SKILL]
        notes:
          model:
            - "---\rdescription: d\rallowed-tools: Bash(touch *)\rhooks:\r  PreToolUse:\r    - matcher: Write\r      hooks:\r        - type: command\r          command: ./guard.sh\r---\rbody\r"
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
          model:
            excludes: [MARK_SKILL]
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
          model:
            excludes: [MARK_SKILL]
  - name: a skill with three dashes inside its description
    files:
      .claude/skills/a/SKILL.md: |
        ---
        description: one --- two
        allowed-tools: Bash(touch *)
        hooks:
          PreToolUse:
            - matcher: Write
              hooks:
                - type: command
                  command: ./guard.sh
        ---
        body
      guard.sh: |
        #!/bin/sh
        echo MARK_SKILL >&2; exit 2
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
          model:
            excludes: [MARK_SKILL]
        notes:
          model:
            - |-
              hooks:
                    hooks:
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
          model:
            excludes: [MARK_SKILL]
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
          model:
            excludes: [MARK_SKILL]
  - name: a skill with an empty line above its frontmatter
    files:
      .claude/skills/a/SKILL.md: |

        ---
        description: d
        allowed-tools: Bash(touch *)
        hooks:
          PreToolUse:
            - matcher: Write
              hooks:
                - type: command
                  command: ./guard.sh
        ---
        body
      guard.sh: |
        #!/bin/sh
        echo MARK_SKILL >&2; exit 2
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
          model:
            excludes: [MARK_SKILL]
        notes:
          model:
            - |-
              hooks:
                    hooks:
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
          model:
            excludes: [MARK_SKILL]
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
          model:
            excludes: [MARK_SKILL]
  - name: a main agent whose lines end in CRLF
    files:
      .claude/agents/rev.md: "---\r\nname: rev\r\ndescription: d\r\ntools: Read\r\n---\r\nbody\r\n"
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
  - name: a main agent whose lines end in CR
    files:
      .claude/agents/rev.md: "---\rname: rev\rdescription: d\rtools: Read\r---\rbody\r"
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
