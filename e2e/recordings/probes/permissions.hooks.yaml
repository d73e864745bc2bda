version: 1
name: more shell commands, paths and tools against rules, modes and if
trusted: false
files:
  readme.txt: |
    hello
  b.txt: |
    hello
  d.json: |
    {}
  src/a.txt: |
    hello
  private/key.txt: |
    hello
  ~/outside.txt: |
    hello
  log.sh: |
    #!/bin/bash
    exit 0
cases:
  - name: more protected paths
    permissionMode: acceptEdits
    steps:
      - tool: Write
        input:
          file_path: .gitconfig
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: .zshrc
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: .zprofile
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: .bash_profile
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: .profile
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: .zshenv
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: .bash_aliases
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: .envrc
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: .ripgreprc
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: .mcp.json
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: .claude.json
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: .yarnrc
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: .yarnrc.yml
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: .pnpmfile.cjs
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: bunfig.toml
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: .bazelrc
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: .pre-commit-config.yaml
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: lefthook.yml
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: .devcontainer/a
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: .devcontainer.json
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: .cargo/a
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: .yarn/a
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: .mvn/a
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: .config/git/a
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: .config/a
          content: x
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/.config/a"
            content: x
          hooks: []
      - tool: Write
        input:
          file_path: .ssh/a
          content: x
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/.ssh/a"
            content: x
          hooks: []
      - tool: Write
        input:
          file_path: .gitattributes
          content: x
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/.gitattributes"
            content: x
          hooks: []
      - tool: Write
        input:
          file_path: .claude/worktrees/a/b
          content: x
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/.claude/worktrees/a/b"
            content: x
          hooks: []
      - tool: Write
        input:
          file_path: .claude/skills/a/b
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: .claude/plans/a.md
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: .GIT/a
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: src/.bashrc
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: gradle-wrapper.properties
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: pyrightconfig.json
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: Makefile
          content: x
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/Makefile"
            content: x
          hooks: []
      - tool: Write
        input:
          file_path: node_modules/a
          content: x
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/node_modules/a"
            content: x
          hooks: []
      - tool: Write
        input:
          file_path: .github/workflows/a.yml
          content: x
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/.github/workflows/a.yml"
            content: x
          hooks: []
  - name: a bare Bash allow rule against protected paths
    files:
      .claude/settings.local.json:
        permissions:
          allow:
            - Bash
    steps:
      - tool: Bash
        input:
          command: touch .git/a
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo hi > .bashrc
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo $(pwd)
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo $(pwd)
          hooks: []
      - tool: Bash
        input:
          command: cat ~/outside.txt
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: cat ~/outside.txt
          hooks: []
  - name: path rules against more shell commands
    files:
      .claude/settings.local.json:
        permissions:
          allow:
            - Bash
          deny:
            - Read(private/**)
            - Edit(b.txt)
          ask:
            - Read(readme.txt)
            - Edit(d.json)
    steps:
      - tool: Bash
        input:
          command: head private/key.txt
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: grep hello private/key.txt
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: grep -r hello private
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: grep -r hello .
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: grep -r hello .
          hooks: []
      - tool: Bash
        input:
          command: ls private
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cat < private/key.txt
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cp private/key.txt c.txt
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cat private/*.txt
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: wc -l private/key.txt
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: sed -n 1p private/key.txt
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo private/key.txt
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo private/key.txt
          hooks: []
      - tool: Bash
        input:
          command: echo hi > private/new.txt
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo hi > private/new.txt
          hooks: []
      - tool: Bash
        input:
          command: touch private/new.txt
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: touch private/new.txt
          hooks: []
      - tool: Bash
        input:
          command: cat b.txt
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: cat b.txt
          hooks: []
      - tool: Bash
        input:
          command: cp b.txt c.txt
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cp src/a.txt b.txt
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo hi | tee b.txt
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: sed -i s/a/b/ b.txt
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: chmod +x b.txt
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: chmod +x b.txt
          hooks: []
      - tool: Bash
        input:
          command: rm b.txt
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cat readme.txt
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: cat readme.txt
          hooks: []
      - tool: Bash
        input:
          command: touch d.json
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: touch d.json
          hooks: []
      - tool: Bash
        input:
          command: cd private && cat key.txt
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
  - name: the anchors of path rules in user settings
    permissionMode: acceptEdits
    files:
      ~/.claude/settings.json:
        permissions:
          deny:
            - Edit(/top.txt)
            - Edit(rel.txt)
            - Edit(gen/)
            - Edit(*.key)
            - Edit(!open.key)
            - Edit(Case.txt)
            - Edit(a/b/**)
            - Edit(./c/**)
            - Edit(d/*)
            - Edit(../home/up.txt)
            - Edit(**/any.txt)
    steps:
      - tool: Write
        input:
          file_path: top.txt
          content: x
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/top.txt"
            content: x
          hooks: []
      - tool: Write
        input:
          file_path: ~/.claude/top.txt
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: ~/top.txt
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: rel.txt
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: ~/rel.txt
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: gen/a
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: x/gen/a
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: a.key
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: open.key
          content: x
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/open.key"
            content: x
          hooks: []
      - tool: Write
        input:
          file_path: case.txt
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: a/b/c
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: x/a/b/c
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: c/a
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: x/c/a
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: d/a
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: d/e/a
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: x/d/a
          content: x
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/x/d/a"
            content: x
          hooks: []
      - tool: Write
        input:
          file_path: ~/up.txt
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: ~/any.txt
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
  - name: the anchors of path allow and ask rules
    files:
      .claude/settings.local.json:
        permissions:
          allow:
            - Edit(*.md)
            - Edit(/top.txt)
            - Edit(./here.txt)
            - Edit(docs)
            - Edit(Case.txt)
            - Edit(~/mine/**)
            - Edit(.claude/**)
            - Edit(~/outside.txt)
          ask:
            - Edit(check/**)
    steps:
      - tool: Write
        input:
          file_path: a.md
          content: x
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/a.md"
            content: x
          hooks: []
      - tool: Write
        input:
          file_path: x/a.md
          content: x
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/x/a.md"
            content: x
          hooks: []
      - tool: Write
        input:
          file_path: ~/a.md
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: top.txt
          content: x
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/top.txt"
            content: x
          hooks: []
      - tool: Write
        input:
          file_path: .claude/top.txt
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: here.txt
          content: x
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/here.txt"
            content: x
          hooks: []
      - tool: Write
        input:
          file_path: x/here.txt
          content: x
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/x/here.txt"
            content: x
          hooks: []
      - tool: Write
        input:
          file_path: docs/a
          content: x
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/docs/a"
            content: x
          hooks: []
      - tool: Write
        input:
          file_path: x/docs/a
          content: x
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/x/docs/a"
            content: x
          hooks: []
      - tool: Write
        input:
          file_path: case.txt
          content: x
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/case.txt"
            content: x
          hooks: []
      - tool: Write
        input:
          file_path: ~/mine/a
          content: x
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{home}}/mine/a"
            content: x
          hooks: []
      - tool: Write
        input:
          file_path: check/a.md
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: x/check/a.md
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: ~/outside.txt
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{home}}/outside.txt"
          hooks: []
      - tool: Bash
        input:
          command: echo hi > n.md
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo hi > n.md
          hooks: []
      - tool: Bash
        input:
          command: touch m.md
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
  - name: a bare Edit allow rule
    files:
      .claude/settings.local.json:
        permissions:
          allow:
            - Edit
            - Read
    steps:
      - tool: Write
        input:
          file_path: a.txt
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: ~/outside.txt
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{home}}/outside.txt"
          hooks: []
      - tool: Bash
        input:
          command: echo hi > n.md
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cat ~/outside.txt
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
  - name: other tools without rules
    steps:
      - tool: WebFetch
        input:
          url: http://127.0.0.1:8787/a
          prompt: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: EnterPlanMode
        input: {}
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput: {}
          hooks: []
      - tool: ExitPlanMode
        input: {}
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
  - name: deny rules with a star for a name or a pattern
    files:
      .claude/settings.local.json:
        permissions:
          deny:
            - Bash(*)
            - Write(*)
            - Rea*
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh all'
    steps:
      - tool: Bash
        input:
          command: echo hi
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: a.txt
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: readme.txt
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
  - name: a hook allow and allow rules in plan mode
    permissionMode: plan
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const watcher = async () => ({});
        export const options = { hooks: { PreToolUse: [{ hooks: [async function allows(input) { return /hook/.test(JSON.stringify([input.tool_name, input.tool_input])) ? { hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'allow' } } : {}; }] }] } };
      ~/.claude/settings.json:
        useAutoModeDuringPlan: false
      .claude/settings.local.json:
        permissions:
          allow:
            - Edit(rule.txt)
            - mcp__rule
      ~/hook.txt: x
    steps:
      - tool: Write
        input:
          file_path: hook.txt
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks:
            - allows
      - tool: Write
        input:
          file_path: rule.txt
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks:
            - allows
      - tool: Bash
        input:
          command: touch hook
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks:
            - allows
      - tool: Bash
        input:
          command: node -e 0 hook
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks:
            - allows
      - tool: Bash
        input:
          command: echo hook
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo hook
          hooks:
            - allows
      - tool: mcp__hook__a
        input: {}
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks:
            - allows
      - tool: mcp__rule__a
        input: {}
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks:
            - allows
      - tool: Read
        input:
          file_path: ~/hook.txt
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{home}}/hook.txt"
          hooks:
            - allows
  - name: a hook allow on protected paths in default mode
    permissionMode: default
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const watcher = async () => ({});
        export const options = { hooks: { PreToolUse: [{ hooks: [async function allows() { return { hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'allow' } }; }] }] } };
    steps:
      - tool: Write
        input:
          file_path: .git/a
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks:
            - allows
      - tool: Write
        input:
          file_path: .claude/commands/a
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks:
            - allows
      - tool: Write
        input:
          file_path: .claude/settings.json
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks:
            - allows
      - tool: Bash
        input:
          command: touch .bashrc
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks:
            - allows
      - tool: Bash
        input:
          command: echo hi > .bashrc
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks:
            - allows
      - tool: Bash
        input:
          command: echo $(pwd)
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo $(pwd)
          hooks:
            - allows
      - tool: Bash
        input:
          command: touch ~/a
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: touch ~/a
          hooks:
            - allows
  - name: a hook allow on protected paths in dontAsk mode
    permissionMode: dontAsk
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const watcher = async () => ({});
        export const options = { hooks: { PreToolUse: [{ hooks: [async function allows() { return { hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'allow' } }; }] }] } };
    steps:
      - tool: Write
        input:
          file_path: .git/a
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks:
            - allows
      - tool: Write
        input:
          file_path: .claude/commands/a
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks:
            - allows
      - tool: Write
        input:
          file_path: .claude/settings.json
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks:
            - allows
      - tool: Bash
        input:
          command: touch .bashrc
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks:
            - allows
      - tool: Bash
        input:
          command: echo hi > .bashrc
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks:
            - allows
      - tool: Bash
        input:
          command: echo $(pwd)
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo $(pwd)
          hooks:
            - allows
      - tool: Bash
        input:
          command: touch ~/a
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: touch ~/a
          hooks:
            - allows
  - name: if against more forms
    permissionMode: bypassPermissions
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh name'
                  if: Bash(touch *)
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh longer'
                  if: Bash(touch a.txt *)
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh exact'
                  if: Bash(touch b)
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh suffix'
                  if: Bash(* zz)
    steps:
      - tool: Bash
        input:
          command: nice touch b
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: nice touch b
          hooks:
            - log.sh exact
            - log.sh name
      - tool: Bash
        input:
          command: nohup touch b
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: nohup touch b
          hooks:
            - log.sh exact
            - log.sh name
      - tool: Bash
        input:
          command: time touch b
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: time touch b
          hooks:
            - log.sh exact
            - log.sh name
      - tool: Bash
        input:
          command: command touch b
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: command touch b
          hooks:
            - log.sh exact
            - log.sh name
      - tool: Bash
        input:
          command: exec touch b
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: exec touch b
          hooks:
            - log.sh exact
            - log.sh name
      - tool: Bash
        input:
          command: eval touch b
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: eval touch b
          hooks: []
      - tool: Bash
        input:
          command: setsid touch b
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: setsid touch b
          hooks:
            - log.sh exact
            - log.sh name
      - tool: Bash
        input:
          command: touch  "b" > /dev/null
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: touch  "b" > /dev/null
          hooks:
            - log.sh exact
            - log.sh name
      - tool: Bash
        input:
          command: echo b | xargs -n1 touch
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo b | xargs -n1 touch
          hooks:
            - log.sh name
      - tool: Bash
        input:
          command: T=touch; $T b
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: T=touch; $T b
          hooks:
            - log.sh exact
            - log.sh name
      - tool: Bash
        input:
          command: A=1; echo $A
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: A=1; echo $A
          hooks: []
      - tool: Bash
        input:
          command: echo "$HOME $PWD"
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo "$HOME $PWD"
          hooks: []
      - tool: Bash
        input:
          command: echo "at $(date)"
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo "at $(date)"
          hooks: []
      - tool: Bash
        input:
          command: echo $((1+1))
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo $((1+1))
          hooks: []
      - tool: Bash
        input:
          command: echo $?
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo $?
          hooks:
            - log.sh exact
            - log.sh longer
            - log.sh suffix
      - tool: Bash
        input:
          command: echo *
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo *
          hooks: []
      - tool: Bash
        input:
          command: echo {a,b}
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo {a,b}
          hooks:
            - log.sh exact
            - log.sh longer
            - log.sh name
            - log.sh suffix
      - tool: Bash
        input:
          command: |-
            cat <<'END'
            hi
            END
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: |-
              cat <<'END'
              hi
              END
          hooks: []
      - tool: Bash
        input:
          command: cat <<< hi
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: cat <<< hi
          hooks: []
      - tool: Bash
        input:
          command: while false; do echo hi; done
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: while false; do echo hi; done
          hooks: []
      - tool: Bash
        input:
          command: for f in 1; do echo hi; done
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: for f in 1; do echo hi; done
          hooks: []
      - tool: Bash
        input:
          command: case a in a) echo hi;; esac
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: case a in a) echo hi;; esac
          hooks:
            - log.sh exact
            - log.sh longer
            - log.sh name
            - log.sh suffix
      - tool: Bash
        input:
          command: f() { echo hi; }
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: f() { echo hi; }
          hooks:
            - log.sh exact
            - log.sh longer
            - log.sh name
            - log.sh suffix
      - tool: Bash
        input:
          command: "{ echo hi; }"
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: "{ echo hi; }"
          hooks:
            - log.sh exact
            - log.sh longer
            - log.sh name
            - log.sh suffix
      - tool: Bash
        input:
          command: cat <(echo hi)
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: cat <(echo hi)
          hooks:
            - log.sh exact
            - log.sh longer
            - log.sh name
            - log.sh suffix
      - tool: Bash
        input:
          command: "[[ -n a ]]"
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: "[[ -n a ]]"
          hooks: []
      - tool: Bash
        input:
          command: echo hi &
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo hi &
          hooks: []
      - tool: Bash
        input:
          command: echo "$TERM"
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo "$TERM"
          hooks:
            - log.sh exact
            - log.sh longer
            - log.sh name
            - log.sh suffix
      - tool: Bash
        input:
          command: echo ${TERM:-a}
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo ${TERM:-a}
          hooks:
            - log.sh exact
            - log.sh longer
            - log.sh name
            - log.sh suffix
  - name: programs that may count as reading
    steps:
      - tool: Bash
        input:
          command: tail readme.txt || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: tail readme.txt || true
          hooks: []
      - tool: Bash
        input:
          command: nl readme.txt || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: nl readme.txt || true
          hooks: []
      - tool: Bash
        input:
          command: tac readme.txt || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: tac readme.txt || true
          hooks: []
      - tool: Bash
        input:
          command: rev readme.txt || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: rev readme.txt || true
          hooks: []
      - tool: Bash
        input:
          command: cut readme.txt || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: cut readme.txt || true
          hooks: []
      - tool: Bash
        input:
          command: uniq readme.txt || true
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: stat readme.txt || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: stat readme.txt || true
          hooks: []
      - tool: Bash
        input:
          command: file readme.txt || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: file readme.txt || true
          hooks: []
      - tool: Bash
        input:
          command: du readme.txt || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: du readme.txt || true
          hooks: []
      - tool: Bash
        input:
          command: df readme.txt || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: df readme.txt || true
          hooks: []
      - tool: Bash
        input:
          command: basename readme.txt || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: basename readme.txt || true
          hooks: []
      - tool: Bash
        input:
          command: dirname readme.txt || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: dirname readme.txt || true
          hooks: []
      - tool: Bash
        input:
          command: realpath readme.txt || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: realpath readme.txt || true
          hooks: []
      - tool: Bash
        input:
          command: readlink readme.txt || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: readlink readme.txt || true
          hooks: []
      - tool: Bash
        input:
          command: od readme.txt || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: od readme.txt || true
          hooks: []
      - tool: Bash
        input:
          command: hexdump readme.txt || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: hexdump readme.txt || true
          hooks: []
      - tool: Bash
        input:
          command: strings readme.txt || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: strings readme.txt || true
          hooks: []
      - tool: Bash
        input:
          command: md5sum readme.txt || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: md5sum readme.txt || true
          hooks: []
      - tool: Bash
        input:
          command: sha1sum readme.txt || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: sha1sum readme.txt || true
          hooks: []
      - tool: Bash
        input:
          command: sha256sum readme.txt || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: sha256sum readme.txt || true
          hooks: []
      - tool: Bash
        input:
          command: base64 readme.txt || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: base64 readme.txt || true
          hooks: []
      - tool: Bash
        input:
          command: less readme.txt || true
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: more readme.txt || true
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: column readme.txt || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: column readme.txt || true
          hooks: []
      - tool: Bash
        input:
          command: paste readme.txt || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: paste readme.txt || true
          hooks: []
      - tool: Bash
        input:
          command: fold readme.txt || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: fold readme.txt || true
          hooks: []
      - tool: Bash
        input:
          command: expand readme.txt || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: expand readme.txt || true
          hooks: []
      - tool: Bash
        input:
          command: fmt readme.txt || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: fmt readme.txt || true
          hooks: []
      - tool: Bash
        input:
          command: pr readme.txt || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: pr readme.txt || true
          hooks: []
      - tool: Bash
        input:
          command: cksum readme.txt || true
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: xxd readme.txt || true
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: tree readme.txt || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: tree readme.txt || true
          hooks: []
      - tool: Bash
        input:
          command: rg readme.txt || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: rg readme.txt || true
          hooks: []
      - tool: Bash
        input:
          command: egrep readme.txt || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: egrep readme.txt || true
          hooks: []
      - tool: Bash
        input:
          command: fgrep readme.txt || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: fgrep readme.txt || true
          hooks: []
      - tool: Bash
        input:
          command: type readme.txt || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: type readme.txt || true
          hooks: []
      - tool: Bash
        input:
          command: shuf readme.txt || true
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: diff readme.txt b.txt || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: diff readme.txt b.txt || true
          hooks: []
      - tool: Bash
        input:
          command: cmp readme.txt b.txt || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: cmp readme.txt b.txt || true
          hooks: []
      - tool: Bash
        input:
          command: comm readme.txt b.txt || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: comm readme.txt b.txt || true
          hooks: []
      - tool: Bash
        input:
          command: cut -c1 readme.txt || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: cut -c1 readme.txt || true
          hooks: []
      - tool: Bash
        input:
          command: cat readme.txt | tr a b || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: cat readme.txt | tr a b || true
          hooks: []
      - tool: Bash
        input:
          command: jq . d.json || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: jq . d.json || true
          hooks: []
      - tool: Bash
        input:
          command: awk '{print}' readme.txt || true
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: awk '{print $1}' readme.txt || true
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: id || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: id || true
          hooks: []
      - tool: Bash
        input:
          command: uname -a || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: uname -a || true
          hooks: []
      - tool: Bash
        input:
          command: hostname || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: hostname || true
          hooks: []
      - tool: Bash
        input:
          command: uptime || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: uptime || true
          hooks: []
      - tool: Bash
        input:
          command: free || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: free || true
          hooks: []
      - tool: Bash
        input:
          command: nproc || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: nproc || true
          hooks: []
      - tool: Bash
        input:
          command: ps aux || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: ps aux || true
          hooks: []
      - tool: Bash
        input:
          command: env || true
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: printenv || true
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: printenv PATH || true
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: seq 3 || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: seq 3 || true
          hooks: []
      - tool: Bash
        input:
          command: expr 1 + 1 || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: expr 1 + 1 || true
          hooks: []
      - tool: Bash
        input:
          command: test -f readme.txt || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: test -f readme.txt || true
          hooks: []
      - tool: Bash
        input:
          command: "[ -f readme.txt ] || true"
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: "[[ -f readme.txt ]] || true"
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: false || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: false || true
          hooks: []
      - tool: Bash
        input:
          command: ": || true"
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: exit 0
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cd src && ls && cd .. || true
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: command -v ls || true
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: history || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: history || true
          hooks: []
      - tool: Bash
        input:
          command: alias || true
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: export A=1 || true
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: A=1
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: A=1
          hooks: []
      - tool: Bash
        input:
          command: set -e || true
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: npm --version || true
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: npm -v || true
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: npm ls || true
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: node -v || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: node -v || true
          hooks: []
      - tool: Bash
        input:
          command: python3 --version || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: python3 --version || true
          hooks: []
      - tool: Bash
        input:
          command: python --version || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: python --version || true
          hooks: []
      - tool: Bash
        input:
          command: jq --version || true
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: git --version || true
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: bash --version || true
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: ls --help || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: ls --help || true
          hooks: []
      - tool: Bash
        input:
          command: touch --help || true
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo hi | xargs echo || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo hi | xargs echo || true
          hooks: []
      - tool: Bash
        input:
          command: echo hi | tee || true
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo hi | tee t.txt || true
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
  - name: git commands and flags that write
    steps:
      - tool: Bash
        input:
          command: git status || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: git status || true
          hooks: []
      - tool: Bash
        input:
          command: git log --oneline -5 || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: git log --oneline -5 || true
          hooks: []
      - tool: Bash
        input:
          command: git diff HEAD || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: git diff HEAD || true
          hooks: []
      - tool: Bash
        input:
          command: git diff --output=o.txt || true
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: git show HEAD || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: git show HEAD || true
          hooks: []
      - tool: Bash
        input:
          command: git branch || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: git branch || true
          hooks: []
      - tool: Bash
        input:
          command: git branch -a || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: git branch -a || true
          hooks: []
      - tool: Bash
        input:
          command: git branch new || true
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: git tag || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: git tag || true
          hooks: []
      - tool: Bash
        input:
          command: git tag v1 || true
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: git remote -v || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: git remote -v || true
          hooks: []
      - tool: Bash
        input:
          command: git remote add a b || true
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: git rev-parse HEAD || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: git rev-parse HEAD || true
          hooks: []
      - tool: Bash
        input:
          command: git ls-files || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: git ls-files || true
          hooks: []
      - tool: Bash
        input:
          command: git blame readme.txt || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: git blame readme.txt || true
          hooks: []
      - tool: Bash
        input:
          command: git stash list || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: git stash list || true
          hooks: []
      - tool: Bash
        input:
          command: git stash || true
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: git config --get user.name || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: git config --get user.name || true
          hooks: []
      - tool: Bash
        input:
          command: git config --list || true
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: git describe || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: git describe || true
          hooks: []
      - tool: Bash
        input:
          command: git grep hello || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: git grep hello || true
          hooks: []
      - tool: Bash
        input:
          command: git reflog || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: git reflog || true
          hooks: []
      - tool: Bash
        input:
          command: git shortlog || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: git shortlog || true
          hooks: []
      - tool: Bash
        input:
          command: git worktree list || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: git worktree list || true
          hooks: []
      - tool: Bash
        input:
          command: git -C src status || true
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: git --no-pager log || true
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: git -c a.b=c status || true
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: git add . || true
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: find . -name none -delete
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: find . -name none -exec echo {} +
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: find . -type f -name '*.txt'
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: find . -type f -name '*.txt'
          hooks: []
      - tool: Bash
        input:
          command: sed s/a/b/ readme.txt
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: sed -i s/a/b/ b.txt || true
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: sed -n '/hello/p' readme.txt
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cat readme.txt | sed s/a/b/
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: cat readme.txt | sed s/a/b/
          hooks: []
      - tool: Bash
        input:
          command: sort -o o.txt readme.txt
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: uniq readme.txt o.txt
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: date +%s
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: date +%s
          hooks: []
      - tool: Bash
        input:
          command: grep -rn hello . || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: grep -rn hello . || true
          hooks: []
      - tool: Bash
        input:
          command: grep /etc readme.txt || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: grep /etc readme.txt || true
          hooks: []
      - tool: Bash
        input:
          command: grep hello ~/outside.txt || true
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: ls /
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: ls /tmp
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: ls -la src
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: ls -la src
          hooks: []
      - tool: Bash
        input:
          command: ls *.txt
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: ls *.txt
          hooks: []
      - tool: Bash
        input:
          command: cat src/*.txt
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: cat src/*.txt
          hooks: []
      - tool: Bash
        input:
          command: echo *
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo *
          hooks: []
      - tool: Bash
        input:
          command: echo ~
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo /etc
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo /etc
          hooks: []
      - tool: Bash
        input:
          command: echo {a,b}
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cat < readme.txt
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: cat < readme.txt
          hooks: []
      - tool: Bash
        input:
          command: cat < ~/outside.txt
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cat <<< hi
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: |-
            cat <<END
            hi
            END
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: |-
            cat <<'END'
            hi
            END
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo hi >&2
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo hi >&2
          hooks: []
      - tool: Bash
        input:
          command: echo hi 2>/dev/null
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo hi 2>/dev/null
          hooks: []
      - tool: Bash
        input:
          command: echo hi &
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: (echo hi)
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: "{ echo hi; }"
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: if true; then echo hi; fi
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: for f in 1 2; do echo $f; done
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo "$HOME"
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo "$(pwd)"
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo "at $(pwd)"
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo $?
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo $((1+1))
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: A=1; echo $A
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: "echo hi # note"
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: "! false"
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: time ls
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: timeout 5 ls
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: timeout 5 ls
          hooks: []
      - tool: Bash
        input:
          command: nice ls
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: nohup ls
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: env ls
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: command ls
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: command ls
          hooks: []
      - tool: Bash
        input:
          command: LANG=C ls
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: /bin/ls
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: '"ls"'
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: '"ls"'
          hooks: []
      - tool: Bash
        input:
          command: cd ..
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cat /dev/null
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo 'a;b'
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo 'a;b'
          hooks: []
      - tool: Bash
        input:
          command: cat .env || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: cat .env || true
          hooks: []
  - name: file commands in acceptEdits mode
    permissionMode: acceptEdits
    steps:
      - tool: Bash
        input:
          command: cp readme.txt c.txt || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: cp readme.txt c.txt || true
          hooks: []
      - tool: Bash
        input:
          command: cp -r src src2 || true
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: mv c.txt d.txt || true
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: rm d.txt || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: rm d.txt || true
          hooks: []
      - tool: Bash
        input:
          command: rm -rf src2 || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: rm -rf src2 || true
          hooks: []
      - tool: Bash
        input:
          command: mkdir -p x/y || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: mkdir -p x/y || true
          hooks: []
      - tool: Bash
        input:
          command: rmdir x/y || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: rmdir x/y || true
          hooks: []
      - tool: Bash
        input:
          command: sed -i s/a/b/ b.txt || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: sed -i s/a/b/ b.txt || true
          hooks: []
      - tool: Bash
        input:
          command: ln -s b.txt l.txt
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: chmod +x b.txt
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo hi | tee t.txt
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo hi >> t.txt
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo hi >> t.txt
          hooks: []
      - tool: Bash
        input:
          command: echo hi > ~/t.txt
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo hi > .git/x || true
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: touch .claude/x || true
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: touch ~/x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cp ~/outside.txt o.txt || true
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: touch a && node -e 0
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: timeout 5 touch a
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: FOO=1 touch a
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: rm *.none || true
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: |-
            cat > h.txt <<'END'
            hi
            END
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: |-
            cat > h.txt <<END
            hi
            END
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: /usr/bin/touch a
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cd src && touch z || true
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
  - name: a Bash deny rule against more disguises
    files:
      .claude/settings.local.json:
        permissions:
          allow:
            - Bash
          deny:
            - Bash(touch *)
            - Bash(mkdir a)
            - Bash(echo one && echo two)
            - Bash(/bin/ls *)
    steps:
      - tool: Bash
        input:
          command: touch || true
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: nice -n 5 touch a
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: nohup touch a
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: time touch a
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: command touch a
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: exec touch a
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: stdbuf -oL touch a
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: env -i FOO=1 touch a
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo a | xargs touch
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo a | xargs -n1 touch
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: setsid touch a || true
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: flock l touch a || true
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: eval touch a
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: eval touch a
          hooks: []
      - tool: Bash
        input:
          command: eval "touch a"
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: eval "touch a"
          hooks: []
      - tool: Bash
        input:
          command: sh -c 'touch a'
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: sh -c 'touch a'
          hooks: []
      - tool: Bash
        input:
          command: find . -name none -exec touch {} +
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: find . -name none -exec touch {} +
          hooks: []
      - tool: Bash
        input:
          command: '"touch" a'
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: \touch a
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: tou''ch a
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: T=touch; $T a
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: for f in a; do touch $f; done
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: if true; then touch a; fi
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: f() { touch a; }
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo "$(touch a)"
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cat <(touch a)
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: |-
            cat <<END
            touch a
            END
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: |-
              cat <<END
              touch a
              END
          hooks: []
      - tool: Bash
        input:
          command: "echo hi # touch a"
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: "echo hi # touch a"
          hooks: []
      - tool: Bash
        input:
          command: mkdir  a || true
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: mkdir "a" || true
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: mkdir a > /dev/null || true
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: mkdir a b || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: mkdir a b || true
          hooks: []
      - tool: Bash
        input:
          command: mkdir -p a || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: mkdir -p a || true
          hooks: []
      - tool: Bash
        input:
          command: echo one && echo two
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: ls src
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: ls src
          hooks: []
      - tool: Bash
        input:
          command: /bin/ls src || true
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: ./touch a || true
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
  - name: a Bash allow rule against more forms
    files:
      .claude/settings.local.json:
        permissions:
          allow:
            - Bash(touch *)
            - Bash(node -e 0)
            - Bash(cat *)
            - Bash(echo *)
            - Bash(mkdir a && mkdir b)
            - Bash(npm help:*)
    steps:
      - tool: Bash
        input:
          command: mkdir a && mkdir b
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: mkdir a && mkdir b
          hooks: []
      - tool: Bash
        input:
          command: touch || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: touch || true
          hooks: []
      - tool: Bash
        input:
          command: touch  a
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: touch  a
          hooks: []
      - tool: Bash
        input:
          command: node -e 0 2>&1
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: node -e 0 2>&1
          hooks: []
      - tool: Bash
        input:
          command: node -e 0 > /dev/null
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: node -e 0 > /dev/null
          hooks: []
      - tool: Bash
        input:
          command: node -e 0 && node -e 0
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: node -e 0 && node -e 0
          hooks: []
      - tool: Bash
        input:
          command: node -e 0 | head -1
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: node -e 0 | head -1
          hooks: []
      - tool: Bash
        input:
          command: nohup touch a
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: nohup touch a
          hooks: []
      - tool: Bash
        input:
          command: time touch a
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: time touch a
          hooks: []
      - tool: Bash
        input:
          command: env touch a
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: command touch a
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: command touch a
          hooks: []
      - tool: Bash
        input:
          command: echo a | xargs touch
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: LANG=C touch a
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: LANG=C touch a
          hooks: []
      - tool: Bash
        input:
          command: CI=1 touch a
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: CI=1 touch a
          hooks: []
      - tool: Bash
        input:
          command: DEBUG=1 touch a
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: TZ=UTC touch a
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: TZ=UTC touch a
          hooks: []
      - tool: Bash
        input:
          command: (touch a)
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: touch a &
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: touch *.txt
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: touch .git/a || true
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cat ~/outside.txt
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo $HOME
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo $HOME
          hooks: []
      - tool: Bash
        input:
          command: echo $(pwd)
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo "at $(pwd)"
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo "$(node -p 1)"
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo hi > o.txt
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: for f in a; do touch $f; done
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: if true; then touch a; fi
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: '"touch" a'
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: '"touch" a'
          hooks: []
      - tool: Bash
        input:
          command: cd src && touch a || true
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
  - name: more reading commands
    steps:
      - tool: Bash
        input:
          command: cd src
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: cd src
          hooks: []
      - tool: Bash
        input:
          command: ls
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: ls
          hooks: []
      - tool: Bash
        input:
          command: cd {{project}}
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: cd {{project}}
          hooks: []
      - tool: Bash
        input:
          command: cd src && ls
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: cd src && ls
          hooks: []
      - tool: Bash
        input:
          command: cd {{project}}
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: cd {{project}}
          hooks: []
      - tool: Bash
        input:
          command: echo a | uniq
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo a | uniq
          hooks: []
      - tool: Bash
        input:
          command: echo a | sort | uniq -c
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo a | sort | uniq -c
          hooks: []
      - tool: Bash
        input:
          command: "[ -f readme.txt ]"
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: npm --version
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: jq --version
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: git --version
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: command -v ls
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: sed -n '1,2p' readme.txt
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: sed -n '1,2p' readme.txt
          hooks: []
      - tool: Bash
        input:
          command: sed s/a/b/g
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: sed s/a/b/g
          hooks: []
      - tool: Bash
        input:
          command: ls; pwd
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: ls; pwd
          hooks: []
      - tool: Bash
        input:
          command: |-
            echo a
            echo b
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: git status && git diff || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: git status && git diff || true
          hooks: []
      - tool: Bash
        input:
          command: cd src && git status || true
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cd {{project}}
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: cd {{project}}
          hooks: []
      - tool: Bash
        input:
          command: nice ls
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: time ls
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: LANG=C ls
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: NODE_ENV=test ls
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo a | xargs cat || true
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: 'echo "a # b"'
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: 'echo "a # b"'
          hooks: []
      - tool: Bash
        input:
          command: echo 'a $b'
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo 'a $b'
          hooks: []
      - tool: Bash
        input:
          command: cat {{project}}/readme.txt
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: cat {{project}}/readme.txt
          hooks: []
      - tool: Bash
        input:
          command: find {{home}} -name x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: sleep 0.1
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: sleep 0.1
          hooks: []
      - tool: Bash
        input:
          command: echo hi > /dev/stderr
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: printf '%s\n' hi
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: printf '%s\n' hi
          hooks: []
      - tool: Bash
        input:
          command: test -f ~/outside.txt
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: which node
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: which node
          hooks: []
      - tool: Bash
        input:
          command: cat src/../readme.txt
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
  - name: a bare Edit deny rule
    permissionMode: acceptEdits
    files:
      log.sh: |
        #!/bin/bash
        exit 0
      .claude/settings.local.json:
        permissions:
          deny:
            - Edit
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh all'
    steps:
      - tool: Write
        input:
          file_path: a.txt
          content: x
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/a.txt"
            content: x
          hooks:
            - log.sh all
  - name: a bare Read deny rule
    permissionMode: acceptEdits
    files:
      log.sh: |
        #!/bin/bash
        exit 0
      .claude/settings.local.json:
        permissions:
          deny:
            - Read
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh all'
    steps:
      - tool: Write
        input:
          file_path: a.txt
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
  - name: blockReadsOutsideWorkingDirectories
    files:
      .claude/settings.local.json:
        permissions:
          blockReadsOutsideWorkingDirectories: true
    steps:
      - tool: Write
        input:
          file_path: a.txt
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: ~/outside.txt
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
  - name: a deny rule on a tool parameter
    permissionMode: bypassPermissions
    files:
      .claude/settings.local.json:
        permissions:
          deny:
            - Bash(description:secret*)
            - Write(content:x)
            - Bash(run_in_background:true)
    steps:
      - tool: Bash
        input:
          command: echo hi
          description: secret one
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: a.txt
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
  - name: bypassPermissions turned off in settings
    permissionMode: bypassPermissions
    files:
      .claude/settings.local.json:
        permissions:
          disableBypassPermissionsMode: disable
    steps:
      - tool: Write
        input:
          file_path: a.txt
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
  - name: allow rules with a star for a pattern
    files:
      .claude/settings.local.json:
        permissions:
          allow:
            - Write(*)
            - Bash()
            - Read(//**)
            - mcp__a__b(*)
    steps:
      - tool: Write
        input:
          file_path: a.txt
          content: x
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/a.txt"
            content: x
          hooks: []
      - tool: Bash
        input:
          command: touch a
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: ~/outside.txt
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{home}}/outside.txt"
          hooks: []
      - tool: mcp__a__b
        input: {}
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
  - name: if against a Read, a home path and a Write outside
    permissionMode: bypassPermissions
    files:
      log.sh: |
        #!/bin/bash
        exit 0
      ~/.claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh slash'
                  if: Write(/a.txt)
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh ext'
                  if: Write(*.txt)
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh home'
                  if: Write(~/*.txt)
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh any'
                  if: Write(**/*.txt)
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh folder'
                  if: Write(src)
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh spaced'
                  if: " Write "
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh empty'
                  if: Write()
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh star'
                  if: "*"
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh upper'
                  if: Write(A.TXT)
    steps:
      - tool: Write
        input:
          file_path: a.txt
          content: x
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/a.txt"
            content: x
          hooks:
            - log.sh any
            - log.sh empty
            - log.sh ext
            - log.sh slash
            - log.sh upper
      - tool: Write
        input:
          file_path: ~/a.txt
          content: x
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{home}}/a.txt"
            content: x
          hooks:
            - log.sh any
            - log.sh empty
            - log.sh ext
            - log.sh home
      - tool: Write
        input:
          file_path: ~/.claude/a.txt
          content: x
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{home}}/.claude/a.txt"
            content: x
          hooks:
            - log.sh any
            - log.sh empty
            - log.sh ext
      - tool: Write
        input:
          file_path: src/b.md
          content: x
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/src/b.md"
            content: x
          hooks:
            - log.sh empty
            - log.sh folder
  - name: Agent deny rules
    files:
      .claude/settings.local.json:
        permissions:
          deny:
            - Agent(Explore)
            - Task(Plan)
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh agent'
                  if: Agent(Explore)
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh former'
                  if: Task
    steps:
      - tool: Agent
        input:
          subagent_type: Explore
          description: d
          prompt: p
        answer: deny
        error: denied
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            description: d
            prompt: p
            subagent_type: Explore
          hooks:
            - log.sh former
      - tool: Agent
        input:
          subagent_type: Plan
          description: d
          prompt: p
        answer: deny
        error: denied
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            description: d
            prompt: p
            subagent_type: Plan
          hooks:
            - log.sh former
  - name: a WebFetch deny rule
    files:
      .claude/settings.local.json:
        permissions:
          deny:
            - WebFetch(domain:localhost)
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh all'
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh domain'
                  if: WebFetch(domain:localhost)
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh star'
                  if: WebFetch(domain:local*)
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh other'
                  if: WebFetch(domain:127.0.0.1)
    steps:
      - tool: WebFetch
        input:
          url: http://localhost:8787/a
          prompt: x
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks:
            - log.sh all
      - tool: WebFetch
        input:
          url: http://127.0.0.1:8787/a
          prompt: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks:
            - log.sh all
  - name: a Skill deny rule
    files:
      .claude/settings.local.json:
        permissions:
          deny:
            - Skill(plain)
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh all'
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh skill'
                  if: Skill(plain)
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh other'
                  if: Skill(other)
      .claude/skills/plain/SKILL.md: |
        ---
        name: plain
        description: d

        ---
        Text.
    tool: Skill
    input:
      skill: plain
    answer: deny
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - log.sh all
  - name: MCP rules with stars and brackets
    permissionMode: bypassPermissions
    files:
      .claude/settings.local.json:
        permissions:
          deny:
            - mcp__a*
            - mcp__b__x(y)
            - mcp__c__x(*)
          ask:
            - mcp__d*
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh all'
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh pattern'
                  if: mcp__b__x(y)
    steps:
      - tool: mcp__ab__x
        input: {}
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: mcp__b__x
        input: {}
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput: {}
          hooks:
            - log.sh all
      - tool: mcp__c__x
        input: {}
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput: {}
          hooks:
            - log.sh all
      - tool: mcp__d__x
        input: {}
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks:
            - log.sh all
  - name: moving files in acceptEdits mode
    permissionMode: acceptEdits
    steps:
      - tool: Bash
        input:
          command: mv b.txt moved.txt
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: mv moved.txt src/
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: rm -f readme.txt
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: rm -f readme.txt
          hooks: []
      - tool: Bash
        input:
          command: mkdir a && touch a/b
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: mkdir a && touch a/b
          hooks: []
      - tool: Bash
        input:
          command: ls && touch c
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: ls && touch c
          hooks: []
      - tool: Bash
        input:
          command: |-
            touch d
            touch e
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: touch "f g"
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: touch "f g"
          hooks: []
      - tool: Bash
        input:
          command: printf hi > h
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: printf hi > h
          hooks: []
      - tool: Bash
        input:
          command: cat d.json > i
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: cat d.json > i
          hooks: []
      - tool: Bash
        input:
          command: rm -r a
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: rm -r a
          hooks: []
      - tool: Bash
        input:
          command: "touch j # note"
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo $HOME > k
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
  - name: line breaks, comments and redirects under an allow rule
    files:
      .claude/settings.local.json:
        permissions:
          allow:
            - Bash(touch *)
            - Bash(node -e *)
            - Bash(git commit *)
            - Bash(sed *)
    steps:
      - tool: Bash
        input:
          command: |-
            touch a
            touch b
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: |-
              touch a
              touch b
          hooks: []
      - tool: Bash
        input:
          command: |-
            touch a
            echo hi
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: "touch a # note"
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: "touch a # note"
          hooks: []
      - tool: Bash
        input:
          command: touch "$HOME/a"
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: node -e 0 $TERM
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: node -e 0 "$HOME"
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: node -e 0 "$HOME"
          hooks: []
      - tool: Bash
        input:
          command: node -e 0 ~/a
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: node -e 0 ~/a
          hooks: []
      - tool: Bash
        input:
          command: |-
            node -e 0 "a
            b"
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: |-
              node -e 0 "a
              b"
          hooks: []
      - tool: Bash
        input:
          command: node -e 0 *.txt
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: node -e 0 *.txt
          hooks: []
      - tool: Bash
        input:
          command: cd src && node -e 0 && cd ..
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: node -e 0 < readme.txt
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: node -e 0 < readme.txt
          hooks: []
      - tool: Bash
        input:
          command: node -e 0 || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: node -e 0 || true
          hooks: []
      - tool: Bash
        input:
          command: sed -i s/a/b/ b.txt
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: sed -i s/a/b/ b.txt
          hooks: []
      - tool: Bash
        input:
          command: |-
            git commit -m "$(cat <<'END'
            text
            END
            )" || true
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: |-
            node -e 0 <<'END'
            a
            END
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: |-
              node -e 0 <<'END'
              a
              END
          hooks: []
  - name: an ask rule against wrappers in bypassPermissions mode
    permissionMode: bypassPermissions
    files:
      .claude/settings.local.json:
        permissions:
          ask:
            - Bash(touch *)
            - Edit(a.txt)
          deny:
            - Read(private/**)
            - Bash(* --force)
            - Bash(echo * | cat)
    steps:
      - tool: Bash
        input:
          command: FOO=1 touch a
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: env touch a
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: /usr/bin/touch a
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo $(touch a)
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cat private/key.txt
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo a --force
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo a | cat
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo a | cat
          hooks: []
      - tool: Bash
        input:
          command: awk 1 private/key.txt
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo hi > a.txt
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo hi > a.txt
          hooks: []
      - tool: Write
        input:
          file_path: a.txt
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
  - name: a hook allow against path rules
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const allows = async () => ({ hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'allow' } });
        export const hooks = { PreToolUse: [{ hooks: [allows] }] };
      .claude/settings.local.json:
        permissions:
          ask:
            - Edit(a.txt)
            - Read(readme.txt)
          deny:
            - Read(private/**)
            - Edit(b.txt)
    steps:
      - tool: Write
        input:
          file_path: a.txt
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks:
            - allows
      - tool: Write
        input:
          file_path: b.txt
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: readme.txt
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks:
            - allows
      - tool: Read
        input:
          file_path: private/key.txt
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cat private/key.txt
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks:
            - allows
      - tool: Bash
        input:
          command: echo hi > b.txt
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks:
            - allows
  - name: a Read ask rule against a reading command
    files:
      .claude/settings.local.json:
        permissions:
          ask:
            - Read(readme.txt)
    steps:
      - tool: Bash
        input:
          command: cat readme.txt
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: cat readme.txt
          hooks: []
      - tool: Bash
        input:
          command: cat b.txt
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: cat b.txt
          hooks: []
  - name: exact and wildcard ask rules under a wildcard deny rule
    files:
      .claude/settings.local.json:
        permissions:
          ask:
            - Bash(touch b)
            - Bash(touch c*)
            - Bash(touch d:*)
            - Bash(touch e && ls)
          deny:
            - Bash(touch *)
    steps:
      - tool: Bash
        input:
          command: touch b
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: ls && touch b
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: timeout 5 touch b
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: FOO=1 touch b
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: touch "b"
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: touch b > /dev/null
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: touch c
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: touch d
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: touch e && ls
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: touch b && touch f
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
  - name: an exact ask rule under a wildcard deny rule, with a hook allow
    callbacks: hooks.ts
    files:
      .claude/settings.local.json:
        permissions:
          ask:
            - Bash(touch b)
            - Bash(touch c*)
            - Bash(touch d:*)
            - Bash(touch e && ls)
          deny:
            - Bash(touch *)
      hooks.ts: |
        const allows = async () => ({ hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'allow' } });
        export const hooks = { PreToolUse: [{ hooks: [allows] }] };
    steps:
      - tool: Bash
        input:
          command: touch b
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks:
            - allows
  - name: an exact ask rule under a prefix deny rule
    files:
      .claude/settings.local.json:
        permissions:
          ask:
            - Bash(touch b)
            - Bash(cat readme.txt)
          deny:
            - Bash(touch:*)
            - Read(readme.txt)
    steps:
      - tool: Bash
        input:
          command: touch b
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cat readme.txt
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
  - name: a bare ask rule above a Bash deny rule
    files:
      .claude/settings.local.json:
        permissions:
          ask:
            - Bash
            - Write
          deny:
            - Bash(touch *)
            - Edit(a.txt)
    steps:
      - tool: Bash
        input:
          command: touch b
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: a.txt
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
  - name: a hook allow against each kind of rule in plan mode
    permissionMode: plan
    callbacks: hooks.ts
    files:
      .claude/settings.local.json:
        permissions:
          allow:
            - Bash(touch allowed)
          ask:
            - Bash(touch asked)
          deny:
            - Bash(touch denied)
      hooks.ts: |
        const allows = async () => ({ hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'allow' } });
        export const hooks = { PreToolUse: [{ hooks: [allows] }] };
      ~/.claude/settings.json:
        useAutoModeDuringPlan: false
    steps:
      - tool: Bash
        input:
          command: touch unlisted
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks:
            - allows
      - tool: Bash
        input:
          command: touch allowed
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: touch allowed
          hooks:
            - allows
      - tool: Bash
        input:
          command: touch asked
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks:
            - allows
      - tool: Bash
        input:
          command: touch denied
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks:
            - allows
  - name: bare allow rules in plan mode
    permissionMode: plan
    files:
      .claude/settings.local.json:
        permissions:
          allow:
            - Bash
            - Write
      ~/.claude/settings.json:
        useAutoModeDuringPlan: false
    steps:
      - tool: Bash
        input:
          command: touch a
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: touch a
          hooks: []
      - tool: Write
        input:
          file_path: a.txt
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
  - name: if against files outside the project
    permissionMode: bypassPermissions
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh name'
                  if: Write(a.txt)
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh prefix'
                  if: Write(a*)
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh folder'
                  if: Write(*/out/*)
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh whole'
                  if: Write({{project}}/a.txt)
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh inner'
                  if: Write(*out*)
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh deep'
                  if: Write(x/*.txt)
    steps:
      - tool: Write
        input:
          file_path: ~/a.txt
          content: x
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{home}}/a.txt"
            content: x
          hooks: []
      - tool: Write
        input:
          file_path: ~/out/b.md
          content: x
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{home}}/out/b.md"
            content: x
          hooks:
            - log.sh folder
            - log.sh inner
      - tool: Write
        input:
          file_path: a.txt
          content: x
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/a.txt"
            content: x
          hooks:
            - log.sh name
            - log.sh prefix
            - log.sh whole
      - tool: Write
        input:
          file_path: x/out/b.md
          content: x
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/x/out/b.md"
            content: x
          hooks:
            - log.sh folder
            - log.sh inner
      - tool: Write
        input:
          file_path: x/y/c.txt
          content: x
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/x/y/c.txt"
            content: x
          hooks: []
  - name: echoed suggestions for shell commands, reads and MCP
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const grants = async (input) => ({ hookSpecificOutput: { hookEventName: 'PermissionRequest', decision: { behavior: 'allow', updatedPermissions: input.permission_suggestions } } });
        export const hooks = { PermissionRequest: [{ hooks: [grants] }] };
    steps:
      - tool: Bash
        input:
          command: node -e 0
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: node -e 0
          hooks:
            - grants
      - tool: Bash
        input:
          command: node -e 0
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: node -e 0
          hooks: []
      - tool: Bash
        input:
          command: node -e 1
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: node -e 1
          hooks:
            - grants
      - tool: Bash
        input:
          command: git init -q .
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: git init -q .
          hooks:
            - grants
      - tool: Bash
        input:
          command: git init -q x
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: git init -q x
          hooks: []
      - tool: Read
        input:
          file_path: ~/outside.txt
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{home}}/outside.txt"
          hooks:
            - grants
      - tool: Read
        input:
          file_path: ~/outside.txt
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{home}}/outside.txt"
          hooks: []
      - tool: mcp__a__b
        input: {}
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput: {}
          hooks:
            - grants
      - tool: mcp__a__b
        input: {}
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput: {}
          hooks: []
      - tool: Bash
        input:
          command: touch a
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: touch a
          hooks:
            - grants
      - tool: Bash
        input:
          command: touch b
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: touch b
          hooks: []
  - name: a deny rule on a folder against searches and removal
    files:
      .claude/settings.local.json:
        permissions:
          allow:
            - Bash
          deny:
            - Read(.env)
            - Edit(src/**)
            - Read(**/key.txt)
    steps:
      - tool: Bash
        input:
          command: cat .env || true
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: source .env || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: source .env || true
          hooks: []
      - tool: Bash
        input:
          command: grep -r x .env || true
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: less .env || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: less .env || true
          hooks: []
      - tool: Bash
        input:
          command: cat .e* || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: cat .e* || true
          hooks: []
      - tool: Bash
        input:
          command: mv readme.txt src/
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: mkdir src/x
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: node -e 0 .env
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: node -e 0 .env
          hooks: []
      - tool: Bash
        input:
          command: cat "$PWD/.env" || true
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: diff b.txt private/key.txt
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cat $(echo .env) || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: cat $(echo .env) || true
          hooks: []
      - tool: Bash
        input:
          command: git diff .env || true
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: mv private/key.txt k.txt
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
  - name: edits of files that cannot be read without asking
    files:
      log.sh: |
        #!/bin/bash
        exit 0
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh all'
      .claude/settings.local.json:
        permissions:
          ask:
            - Read(readme.txt)
            - Read(b.txt)
            - Read(new.txt)
    steps:
      - tool: Edit
        input:
          file_path: readme.txt
          old_string: hello
          new_string: hello again
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: b.txt
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: new.txt
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks:
            - log.sh all
      - tool: Write
        input:
          file_path: src/a.txt
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks:
            - log.sh all
      - tool: Read
        input:
          file_path: readme.txt
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            file_path: "{{project}}/readme.txt"
          hooks:
            - log.sh all
      - tool: Edit
        input:
          file_path: readme.txt
          old_string: hello
          new_string: hello again
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            file_path: "{{project}}/readme.txt"
            old_string: hello
            new_string: hello again
            replace_all: false
          hooks:
            - log.sh all
      - tool: Edit
        input:
          file_path: ~/outside.txt
          old_string: hello
          new_string: hello again
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
  - name: an edit under a bare Read ask rule in bypassPermissions mode
    permissionMode: bypassPermissions
    files:
      log.sh: |
        #!/bin/bash
        exit 0
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh all'
      .claude/settings.local.json:
        permissions:
          ask:
            - Read
    steps:
      - tool: Edit
        input:
          file_path: readme.txt
          old_string: hello
          new_string: hello again
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
  - name: an edit outside the project in bypassPermissions mode
    permissionMode: bypassPermissions
    files:
      log.sh: |
        #!/bin/bash
        exit 0
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh all'
    steps:
      - tool: Edit
        input:
          file_path: ~/outside.txt
          old_string: hello
          new_string: hello again
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{home}}/outside.txt"
            old_string: hello
            new_string: hello again
            replace_all: false
          hooks:
            - log.sh all
  - name: wrapped file commands in acceptEdits mode
    permissionMode: acceptEdits
    steps:
      - tool: Bash
        input:
          command: timeout 5 cp b.txt c.txt
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: timeout 5 cp b.txt c.txt
          hooks: []
      - tool: Bash
        input:
          command: timeout 5 touch a
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: timeout 5 touch a && ls
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: timeout 5 cp b.txt c.txt || wc -l b.txt
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: timeout 5 cp b.txt c.txt || wc -l b.txt
          hooks: []
      - tool: Bash
        input:
          command: nice touch a
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: nice touch a; ls
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: NODE_ENV=test touch a
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: timeout 5 rm -f a
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: timeout 5 rm -f a
          hooks: []
      - tool: Bash
        input:
          command: timeout 5 mkdir -p d
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: timeout 5 mkdir -p d
          hooks: []
  - name: assignments under allow rules, alone and in a list
    files:
      .claude/settings.local.json:
        permissions:
          allow:
            - Bash(* b.txt)
            - Bash(touch *)
            - Bash(FOO=1 node *)
    steps:
      - tool: Bash
        input:
          command: FOO=1 wc -l b.txt
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: FOO=1 wc -l b.txt
          hooks: []
      - tool: Bash
        input:
          command: FOO=1 node -e 0
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: FOO=1 node -e 0
          hooks: []
      - tool: Bash
        input:
          command: FOO=1 node -e 0 && ls
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: NODE_ENV=test touch a && ls
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: NODE_ENV=test wc -l b.txt | cat
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: node -e 0 && wc -l b.txt
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: timeout 5 touch a && ls
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: timeout 5 touch a && ls
          hooks: []
  - name: if against substitutions that hold more than a bare command
    permissionMode: bypassPermissions
    files:
      log.sh: |
        #!/bin/bash
        exit 0
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh name'
                  if: Bash(touch *)
    steps:
      - tool: Bash
        input:
          command: echo "$(date)"
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo "$(date)"
          hooks: []
      - tool: Bash
        input:
          command: echo "$(date 2>&1)"
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo "$(date 2>&1)"
          hooks:
            - log.sh name
      - tool: Bash
        input:
          command: echo "$(env date)"
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo "$(env date)"
          hooks:
            - log.sh name
      - tool: Bash
        input:
          command: echo "$(A=1 date)"
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo "$(A=1 date)"
          hooks:
            - log.sh name
      - tool: Bash
        input:
          command: echo $(date) > a
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo $(date) > a
          hooks:
            - log.sh name
  - name: a Read deny rule against each reading program
    permissionMode: bypassPermissions
    files:
      .claude/settings.local.json:
        permissions:
          deny:
            - Read(private/**)
            - Read(hello)
    steps:
      - tool: Bash
        input:
          command: tail private/key.txt || true
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: nl private/key.txt || true
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: tac private/key.txt || true
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: rev private/key.txt || true
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cut private/key.txt || true
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: paste private/key.txt || true
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: column private/key.txt || true
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: fold private/key.txt || true
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: expand private/key.txt || true
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: unexpand private/key.txt || true
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: fmt private/key.txt || true
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: pr private/key.txt || true
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: stat private/key.txt || true
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: file private/key.txt || true
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: du private/key.txt || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: du private/key.txt || true
          hooks: []
      - tool: Bash
        input:
          command: od private/key.txt || true
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: hexdump private/key.txt || true
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: strings private/key.txt || true
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: md5sum private/key.txt || true
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: sha1sum private/key.txt || true
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: sha256sum private/key.txt || true
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: base64 private/key.txt || true
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: tree private/key.txt || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: tree private/key.txt || true
          hooks: []
      - tool: Bash
        input:
          command: cmp private/key.txt || true
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: comm private/key.txt || true
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: sort private/key.txt || true
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: uniq private/key.txt || true
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: test private/key.txt || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: test private/key.txt || true
          hooks: []
      - tool: Bash
        input:
          command: find private/key.txt || true
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: jq . private/key.txt || true
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: rg x private/key.txt || true
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: egrep x private/key.txt || true
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: grep -A 2 hello readme.txt || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: grep -A 2 hello readme.txt || true
          hooks: []
      - tool: Bash
        input:
          command: grep -e x -e hello readme.txt || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: grep -e x -e hello readme.txt || true
          hooks: []
      - tool: Bash
        input:
          command: grep -r x . --exclude-dir private || true
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: timeout 5 cat private/key.txt || true
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: env cat private/key.txt || true
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: /bin/cat private/key.txt || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: /bin/cat private/key.txt || true
          hooks: []
      - tool: Bash
        input:
          command: echo $(cat private/key.txt) || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo $(cat private/key.txt) || true
          hooks: []
      - tool: Bash
        input:
          command: (cat private/key.txt) || true
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: "{ cat private/key.txt; } || true"
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: "{ cat private/key.txt; } || true"
          hooks: []
      - tool: Bash
        input:
          command: for f in 1; do cat private/key.txt; done || true
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cat private/key.txt $TERM || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: cat private/key.txt $TERM || true
          hooks: []
      - tool: Bash
        input:
          command: |-
            cat private/key.txt &
            true || true
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cd src && cat ../private/key.txt; cd .. || true
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cd src && cat private/key.txt; cd .. || true
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: cd private; cd .. || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: cd private; cd .. || true
          hooks: []
      - tool: Bash
        input:
          command: rm private/none || true
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: rm private/none || true
          hooks: []
  - name: an Edit deny rule against obscure commands
    permissionMode: bypassPermissions
    files:
      .claude/settings.local.json:
        permissions:
          deny:
            - Edit(locked.txt)
    steps:
      - tool: Bash
        input:
          command: |-
            cat > locked.txt <<END
            hi
            END
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: |-
              cat > locked.txt <<END
              hi
              END
          hooks: []
      - tool: Bash
        input:
          command: |-
            cat > locked.txt <<'END'
            hi
            END
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo $TERM > locked.txt
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo $TERM > locked.txt
          hooks: []
      - tool: Bash
        input:
          command: echo $(date) >> locked.txt
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo $(date) >> locked.txt
          hooks: []
      - tool: Bash
        input:
          command: "{ echo hi; } > locked.txt"
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: "{ echo hi; } > locked.txt"
          hooks: []
      - tool: Bash
        input:
          command: echo hi 2> locked.txt
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo hi &> locked.txt
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: env touch locked.txt
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: rmdir locked.txt || true
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: mkdir locked.txt || true
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
  - name: a Bash deny rule against long and unparsable commands
    permissionMode: bypassPermissions
    files:
      .claude/settings.local.json:
        permissions:
          deny:
            - Bash(touch *)
    steps:
      - tool: Bash
        input:
          command: true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && true && touch a
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: |-
            cat <<END
            $(touch a)
            END
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: case a in a) touch a;; esac
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo {a,b} && touch a
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: "{ env touch a; }"
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: "{ /usr/bin/touch a; }"
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo $TERM; timeout 5 touch a
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: '{ "touch" a; }'
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: sudo touch a || true
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: /usr/bin/env touch a || true
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
  - name: a Bash deny rule beside a syntax error
    permissionMode: bypassPermissions
    files:
      .claude/settings.local.json:
        permissions:
          deny:
            - Bash(touch *)
    steps:
      - tool: Bash
        input:
          command: |-
            true && touch a
            echo "
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
