version: 1
name: more settings files, plugins, skills and SDK options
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
  - name: model-number, env-number, env-list
    files:
      ~/.claude/settings.json:
        model: 5
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh model-number'
      .claude/settings.json:
        env:
          A: 1
          B: true
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh env-number'
      .claude/settings.local.json:
        env:
          - A
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh env-list'
    tool: Write
    input:
      file_path: a.txt
      content: x
    answer: deny
    expect:
      outcome: blocked
      asked: true
      halted: false
      hooks:
        - log.sh env-number
  - name: allow-string, allow-number-entry, deny-unclosed-rule
    files:
      ~/.claude/settings.json:
        permissions:
          allow: Bash
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh allow-string'
      .claude/settings.json:
        permissions:
          allow:
            - 5
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh allow-number-entry'
      .claude/settings.local.json:
        permissions:
          deny:
            - Bash(touch
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh deny-unclosed-rule'
    tool: Write
    input:
      file_path: a.txt
      content: x
    answer: deny
    expect:
      outcome: blocked
      asked: true
      halted: false
      hooks:
        - log.sh allow-number-entry
        - log.sh deny-unclosed-rule
  - name: unknown-mode, permissions-list, disable-string
    files:
      ~/.claude/settings.json:
        permissions:
          defaultMode: yolo
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh unknown-mode'
      .claude/settings.json:
        permissions: []
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh permissions-list'
      .claude/settings.local.json:
        disableAllHooks: "false"
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh disable-string'
    tool: Write
    input:
      file_path: a.txt
      content: x
    answer: deny
    expect:
      outcome: blocked
      asked: true
      halted: false
      hooks: []
  - name: coauthored-string, status-line-string, unknown-effort
    files:
      ~/.claude/settings.json:
        includeCoAuthoredBy: no
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh coauthored-string'
      .claude/settings.json:
        statusLine: x
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh status-line-string'
      .claude/settings.local.json:
        effortLevel: huge
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh unknown-effort'
    tool: Write
    input:
      file_path: a.txt
      content: x
    answer: deny
    expect:
      outcome: blocked
      asked: true
      halted: false
      hooks:
        - log.sh unknown-effort
  - name: cleanup-zero, schema-other, verbose-string
    files:
      ~/.claude/settings.json:
        cleanupPeriodDays: 0
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh cleanup-zero'
      .claude/settings.json:
        $schema: x
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh schema-other'
      .claude/settings.local.json:
        verbose: yes
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh verbose-string'
    tool: Write
    input:
      file_path: a.txt
      content: x
    answer: deny
    expect:
      outcome: blocked
      asked: true
      halted: false
      hooks:
        - log.sh schema-other
  - name: model-null, urls-string, plugins-list
    files:
      ~/.claude/settings.json:
        model: null
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh model-null'
      .claude/settings.json:
        allowedHttpHookUrls: x
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh urls-string'
      .claude/settings.local.json:
        enabledPlugins:
          - a
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh plugins-list'
    tool: Write
    input:
      file_path: a.txt
      content: x
    answer: deny
    expect:
      outcome: blocked
      asked: true
      halted: false
      hooks: []
  - name: stray-stop, stray-request, post-object
    files:
      ~/.claude/settings.json:
        Stop:
          - hooks:
              - type: command
                command: '"$CLAUDE_PROJECT_DIR"/log.sh x'
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh stray-stop'
      .claude/settings.json:
        PermissionRequest:
          - hooks:
              - type: command
                command: '"$CLAUDE_PROJECT_DIR"/log.sh x'
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh stray-request'
      .claude/settings.local.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh post-object'
          PostToolUse:
            hooks: []
    tool: Write
    input:
      file_path: a.txt
      content: x
    answer: deny
    expect:
      outcome: blocked
      asked: true
      halted: false
      hooks:
        - log.sh post-object
        - log.sh stray-stop
  - name: post-matcher-list, request-null, comment-in-hooks
    files:
      ~/.claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh post-matcher-list'
          PostToolUse:
            - matcher:
                - a
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh x'
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh request-null'
          PermissionRequest: null
      .claude/settings.local.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh comment-in-hooks'
          _comment: x
    tool: Write
    input:
      file_path: a.txt
      content: x
    answer: deny
    expect:
      outcome: blocked
      asked: true
      halted: false
      hooks:
        - log.sh comment-in-hooks
        - log.sh post-matcher-list
        - log.sh request-null
  - name: skill-shell-bad, switch-bad, misspelt-bad
    files:
      ~/.claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh skill-shell-bad'
          PreSkillShellCommand:
            - hooks:
                - command: x
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh switch-bad'
          PreModelSwitch:
            - hooks:
                - command: x
      .claude/settings.local.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh misspelt-bad'
          PreToolsUse:
            - hooks:
                - command: x
    tool: Write
    input:
      file_path: a.txt
      content: x
    answer: deny
    expect:
      outcome: blocked
      asked: true
      halted: false
      hooks:
        - log.sh misspelt-bad
        - log.sh switch-bad
  - name: matcher-null, no-hooks-key, empty-hooks
    files:
      ~/.claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh matcher-null'
            - matcher: null
              hooks: []
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh no-hooks-key'
            - matcher: Write
      .claude/settings.local.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh empty-hooks'
            - hooks: []
    tool: Write
    input:
      file_path: a.txt
      content: x
    answer: deny
    expect:
      outcome: blocked
      asked: true
      halted: false
      hooks:
        - log.sh empty-hooks
  - name: empty-command, bad-url, async-string
    files:
      ~/.claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh empty-command'
            - matcher: None
              hooks:
                - type: command
                  command: ""
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh bad-url'
            - matcher: None
              hooks:
                - type: http
                  url: nope
      .claude/settings.local.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh async-string'
            - matcher: None
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh x'
                  async: "true"
    tool: Write
    input:
      file_path: a.txt
      content: x
    answer: deny
    expect:
      outcome: blocked
      asked: true
      halted: false
      hooks:
        - log.sh empty-command
  - name: unknown-shell, fraction-timeout, prompt-on-failure
    files:
      ~/.claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh unknown-shell'
            - matcher: None
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh x'
                  shell: zsh
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh fraction-timeout'
            - matcher: None
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh x'
                  timeout: 0.5
      .claude/settings.local.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh prompt-on-failure'
            - matcher: None
              hooks:
                - type: prompt
                  prompt: x
                  onFailure: deny
    tool: Write
    input:
      file_path: a.txt
      content: x
    answer: deny
    expect:
      outcome: blocked
      asked: true
      halted: false
      hooks:
        - log.sh fraction-timeout
        - log.sh prompt-on-failure
  - name: if-list, args-string, timeout-null
    files:
      ~/.claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh if-list'
            - matcher: None
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh x'
                  if:
                    - Bash
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh args-string'
            - matcher: None
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh x'
                  args: a
      .claude/settings.local.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh timeout-null'
            - matcher: None
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh x'
                  timeout: null
    tool: Write
    input:
      file_path: a.txt
      content: x
    answer: deny
    expect:
      outcome: blocked
      asked: true
      halted: false
      hooks: []
  - name: deny-string, directories-string, stray-lower
    files:
      ~/.claude/settings.json:
        permissions:
          deny: Bash
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh deny-string'
      .claude/settings.json:
        permissions:
          additionalDirectories: x
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh directories-string'
      .claude/settings.local.json:
        preToolUse:
          - hooks:
              - type: command
                command: '"$CLAUDE_PROJECT_DIR"/log.sh x'
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh stray-lower'
    tool: Write
    input:
      file_path: a.txt
      content: x
    answer: deny
    expect:
      outcome: blocked
      asked: true
      halted: false
      hooks: []
  - name: sandbox-boolean, style-number, thinking-string
    files:
      ~/.claude/settings.json:
        sandbox: true
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh sandbox-boolean'
      .claude/settings.json:
        outputStyle: 1
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh style-number'
      .claude/settings.local.json:
        alwaysThinkingEnabled: "true"
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh thinking-string'
    tool: Write
    input:
      file_path: a.txt
      content: x
    answer: deny
    expect:
      outcome: blocked
      asked: true
      halted: false
      hooks: []
  - name: hooks-list, stray-empty, helper-number
    files:
      ~/.claude/settings.json:
        hooks:
          - PreToolUse:
              - hooks:
                  - type: command
                    command: '"$CLAUDE_PROJECT_DIR"/log.sh x'
        permissions:
          deny:
            - Write
      .claude/settings.json:
        PreToolUse: []
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh stray-empty'
      .claude/settings.local.json:
        apiKeyHelper: 1
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh helper-number'
    tool: Write
    input:
      file_path: a.txt
      content: x
    answer: deny
    expect:
      outcome: blocked
      asked: true
      halted: false
      hooks:
        - log.sh stray-empty
  - name: plugins laid out in several ways
    plugins:
      - bare
      - inline
      - path
      - broken
      - post
      - comment
    files:
      bare/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh no-manifest'
      inline/.claude-plugin/plugin.json:
        name: inline
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh inline'
      inline/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh beside-inline'
      path/.claude-plugin/plugin.json:
        name: path
        hooks: ./more.json
      path/more.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh by-path'
      broken/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh beside-bad-pre'
            - hooks:
                - command: x
      post/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh beside-bad-post'
          Nope:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh x'
          PostToolUse:
            - hooks:
                - command: x
      comment/hooks/hooks.json: |-
        // c
        {"hooks":{"PreToolUse":[{"hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/log.sh comment"}]}]}}
    tool: Write
    input:
      file_path: a.txt
      content: x
    answer: deny
    expect:
      outcome: blocked
      asked: true
      halted: false
      hooks:
        - log.sh beside-bad-post
        - log.sh beside-inline
        - log.sh by-path
        - log.sh inline
        - log.sh no-manifest
  - name: the settings option as an object
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const watcher = async () => ({});
        export const options = {"settingSources":[],"settings":{"hooks":{"PreToolUse":[{"hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/log.sh flag"}]}]},"permissions":{"allow":["Edit(/a.txt)"]}}};
    tool: Write
    input:
      file_path: a.txt
      content: x
    answer: deny
    expect:
      outcome: blocked
      asked: true
      halted: false
      hooks:
        - log.sh flag
  - name: the settings option as a path, with disableAllHooks false
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const watcher = async () => ({});
        export const options = {"settings":"conf/s.json"};
      conf/s.json:
        disableAllHooks: false
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh flag'
        permissions:
          deny:
            - Edit(/a.txt)
      ~/.claude/settings.json:
        disableAllHooks: true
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
            - log.sh flag
      - tool: Write
        input:
          file_path: conf/a.txt
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
  - name: disableAllHooks true in project and false in local settings
    files:
      .claude/settings.json:
        disableAllHooks: true
      .claude/settings.local.json:
        disableAllHooks: false
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh local'
    tool: Write
    input:
      file_path: a.txt
      content: x
    answer: deny
    expect:
      outcome: blocked
      asked: true
      halted: false
      hooks:
        - log.sh local
  - name: disableAllHooks false in user and true in project settings
    files:
      .claude/settings.json:
        disableAllHooks: true
      ~/.claude/settings.json:
        disableAllHooks: false
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh user'
    tool: Write
    input:
      file_path: a.txt
      content: x
    answer: deny
    expect:
      outcome: blocked
      asked: true
      halted: false
      hooks: []
  - name: managedSettings with rules
    managedSettings:
      permissions:
        allow:
          - Edit(a)
        deny:
          - Edit(/b)
        ask:
          - Edit(c)
    files:
      .claude/settings.local.json:
        permissions:
          allow:
            - Edit(c)
            - Edit(d)
    steps:
      - tool: Write
        input:
          file_path: a
          content: x
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/a"
            content: x
          hooks: []
      - tool: Write
        input:
          file_path: b
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: c
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: d
          content: x
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/d"
            content: x
          hooks: []
  - name: managedSettings with allowManagedPermissionRulesOnly
    managedSettings:
      allowManagedPermissionRulesOnly: true
    files:
      .claude/settings.local.json:
        permissions:
          allow:
            - Edit(a)
          deny:
            - Edit(b)
    steps:
      - tool: Write
        input:
          file_path: a
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: b
          content: x
        answer: deny
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
  - name: a number as a matcher
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const watcher = async () => ({});
        export const options = { hooks: { PreToolUse: [{ hooks: [watcher] }], Stop: [{ matcher: 5, hooks: [watcher] }] } };
    tool: Write
    input:
      file_path: a.txt
      content: x
    answer: deny
    expect:
      outcome: blocked
      asked: true
      halted: false
      hooks: []
  - name: a RegExp matcher under a misspelt event
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const watcher = async () => ({});
        export const options = { hooks: { PreToolUse: [{ hooks: [watcher] }], Nope: [{ matcher: /a/, hooks: [watcher] }] } };
    tool: Write
    input:
      file_path: a.txt
      content: x
    answer: deny
    expect:
      outcome: blocked
      asked: true
      halted: false
      hooks: []
  - name: a callback group with an unknown onFailure
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const watcher = async () => ({});
        export const options = { hooks: { PreToolUse: [{ onFailure: 'deny', hooks: [watcher] }] } };
    tool: Write
    input:
      file_path: a.txt
      content: x
    answer: deny
    expect:
      outcome: blocked
      asked: true
      halted: false
      hooks:
        - watcher
  - name: a callback group with if
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const watcher = async () => ({});
        export const options = { hooks: { PreToolUse: [{ if: 'Bash', hooks: [watcher] }] } };
    tool: Write
    input:
      file_path: a.txt
      content: x
    answer: deny
    expect:
      outcome: blocked
      asked: true
      halted: false
      hooks:
        - watcher
  - name: the additionalDirectories option, and rules joined by commas
    callbacks: hooks.ts
    files:
      hooks.ts: |
        export const options = { additionalDirectories: ['{{home}}'], allowedTools: ['Edit(a),Edit(b) Edit(c)'] };
    steps:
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
      - tool: Write
        input:
          file_path: a
          content: x
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/a"
            content: x
          hooks: []
      - tool: Write
        input:
          file_path: b
          content: x
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/b"
            content: x
          hooks: []
      - tool: Write
        input:
          file_path: c
          content: x
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/c"
            content: x
          hooks: []
  - name: skills with and without hooks
    files:
      .claude/skills/plain/SKILL.md: |
        ---
        name: plain
        description: d

        ---
        Text.
      .claude/skills/tools/SKILL.md: |
        ---
        name: tools
        description: d
        allowed-tools: Write
        ---
        Text.
      .claude/skills/folder/SKILL.md: |
        ---
        name: other
        description: d
        hooks: {"PreToolUse":[{"hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/log.sh folder"}]}]}
        ---
        Text.
      .claude/skills/bad/SKILL.md: |
        ---
        name: bad
        description: d
        hooks: {"PreToolUse":[{"hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/log.sh bad"}]}],"PostToolUse":[{"hooks":[{"command":"x"}]}]}
        ---
        Text.
      .claude/commands/cmd.md: |
        ---
        name: cmd
        description: d
        hooks: {"PreToolUse":[{"hooks":[{"type":"command","command":"\"$CLAUDE_PROJECT_DIR\"/log.sh command"}]}]}
        ---
        Text.
    steps:
      - tool: Skill
        input:
          skill: plain
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            skill: plain
          hooks: []
      - tool: Skill
        input:
          skill: folder
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            skill: folder
          hooks: []
      - tool: Skill
        input:
          skill: bad
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            skill: bad
          hooks:
            - log.sh folder
      - tool: Skill
        input:
          skill: cmd
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            skill: cmd
          hooks:
            - log.sh bad
            - log.sh folder
      - tool: Skill
        input:
          skill: tools
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            skill: tools
          hooks:
            - log.sh bad
            - log.sh command
            - log.sh folder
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
            - log.sh bad
            - log.sh command
            - log.sh folder
  - name: stray-misspelt, capital-hooks, stray-any-name
    files:
      ~/.claude/settings.json:
        PreToolsUse:
          - hooks:
              - type: command
                command: '"$CLAUDE_PROJECT_DIR"/log.sh x'
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh stray-misspelt'
      .claude/settings.json:
        Hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh x'
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh capital-hooks'
      .claude/settings.local.json:
        mine:
          - hooks:
              - type: command
                command: '"$CLAUDE_PROJECT_DIR"/log.sh x'
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh stray-any-name'
    tool: Write
    input:
      file_path: a.txt
      content: x
    answer: deny
    expect:
      outcome: blocked
      asked: true
      halted: false
      hooks: []
  - name: stray-lower-stop, nested-hooks, hooks-in-permissions
    files:
      ~/.claude/settings.json:
        stop:
          - hooks:
              - type: command
                command: '"$CLAUDE_PROJECT_DIR"/log.sh x'
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh stray-lower-stop'
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh nested-hooks'
          hooks:
            PreToolUse:
              - hooks:
                  - type: command
                    command: '"$CLAUDE_PROJECT_DIR"/log.sh x'
      .claude/settings.local.json:
        permissions:
          hooks:
            PreToolUse:
              - hooks:
                  - type: command
                    command: '"$CLAUDE_PROJECT_DIR"/log.sh x'
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh hooks-in-permissions'
    tool: Write
    input:
      file_path: a.txt
      content: x
    answer: deny
    expect:
      outcome: blocked
      asked: true
      halted: false
      hooks: []
  - name: stray-object, parked-hooks, stray-post
    files:
      ~/.claude/settings.json:
        PreToolUse:
          hooks:
            - type: command
              command: '"$CLAUDE_PROJECT_DIR"/log.sh x'
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh stray-object'
      .claude/settings.json:
        _disabled:
          Stop:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh x'
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh parked-hooks'
      .claude/settings.local.json:
        PostToolUse:
          - hooks:
              - type: command
                command: '"$CLAUDE_PROJECT_DIR"/log.sh x'
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh stray-post'
    tool: Write
    input:
      file_path: a.txt
      content: x
    answer: deny
    expect:
      outcome: blocked
      asked: true
      halted: false
      hooks:
        - log.sh parked-hooks
        - log.sh stray-post
  - name: deny-number-entry, env-null, event-in-group
    files:
      ~/.claude/settings.json:
        permissions:
          deny:
            - 5
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh deny-number-entry'
      .claude/settings.json:
        env:
          A: null
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh env-null'
      .claude/settings.local.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/log.sh event-in-group'
          Stop:
            - PreToolUse:
                - hooks:
                    - type: command
                      command: '"$CLAUDE_PROJECT_DIR"/log.sh x'
    tool: Write
    input:
      file_path: a.txt
      content: x
    answer: deny
    expect:
      outcome: blocked
      asked: true
      halted: false
      hooks:
        - log.sh deny-number-entry
        - log.sh env-null
  - name: a skill with a colon in its description
    files:
      log.sh: |
        #!/bin/bash
        exit 0
      .claude/skills/a/SKILL.md: |
        ---
        name: a
        description: Use when: asked
        argument-hint: [one] [two]
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./log.sh skill
        ---
        Text.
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
          command: ls
        answer: deny
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: ls
          hooks:
            - log.sh skill
