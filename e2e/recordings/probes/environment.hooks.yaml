version: 1
name: a hook's environment
claudeVersion: 2.1.358
cases:
  - name: variables in project settings
    files:
      d.sh: |
        #!/bin/bash
        [ "$HOME" = "{{home}}/z" ] && echo MARK_HOME >&2
        [ "$TMPDIR" = "{{home}}/z" ] && echo MARK_TMPDIR >&2
        [ "$XDG_CONFIG_HOME" = "{{home}}/z" ] && echo MARK_XDGCONFIGHOME >&2
        [ "$CLAUDE_CONFIG_DIR" = "{{home}}/z" ] && echo MARK_CONFIGDIR >&2
        [ "$CLAUDE_PROJECT_DIR" = "{{home}}/z" ] && echo MARK_PROJECTDIR >&2
        [ "$CLAUDE_CODE_REMOTE" = "{{home}}/z" ] && echo MARK_REMOTE >&2
        [ "$CLAUDE_CODE_ENTRYPOINT" = "{{home}}/z" ] && echo MARK_ENTRYPOINT >&2
        [ "$CLAUDE_EFFORT" = "{{home}}/z" ] && echo MARK_EFFORT >&2
        [ "$OTEL_X" = "{{home}}/z" ] && echo MARK_OTELX >&2
        [ "$CLAUDE_CODE_ENABLE_TELEMETRY" = "{{home}}/z" ] && echo MARK_ENABLETELEMETRY >&2
        [ "$CLAUDE_PLUGIN_ROOT" = "{{home}}/z" ] && echo MARK_PLUGINROOT >&2
        [ "$MY_VAR" = "{{home}}/z" ] && echo MARK_MYVAR >&2
        exit 2
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./d.sh
        env:
          HOME: "{{home}}/z"
          TMPDIR: "{{home}}/z"
          XDG_CONFIG_HOME: "{{home}}/z"
          CLAUDE_CONFIG_DIR: "{{home}}/z"
          CLAUDE_PROJECT_DIR: "{{home}}/z"
          CLAUDE_CODE_REMOTE: "{{home}}/z"
          CLAUDE_CODE_ENTRYPOINT: "{{home}}/z"
          CLAUDE_EFFORT: "{{home}}/z"
          OTEL_X: "{{home}}/z"
          CLAUDE_CODE_ENABLE_TELEMETRY: "{{home}}/z"
          CLAUDE_PLUGIN_ROOT: "{{home}}/z"
          MY_VAR: "{{home}}/z"
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [d.sh]
      model:
        includes: [MARK_MYVAR, MARK_PLUGINROOT]
        excludes:
          - MARK_CONFIGDIR
          - MARK_EFFORT
          - MARK_ENABLETELEMETRY
          - MARK_ENTRYPOINT
          - MARK_HOME
          - MARK_OTELX
          - MARK_PROJECTDIR
          - MARK_REMOTE
          - MARK_TMPDIR
          - MARK_XDGCONFIGHOME
    notes:
      model:
        - |-
          PreToolUse:Bash hook error: [./d.sh]: MARK_PLUGINROOT
          MARK_MYVAR
  - name: variables in user settings
    files:
      d.sh: |
        #!/bin/bash
        [ "$HOME" = "{{home}}/z" ] && echo MARK_HOME >&2
        [ "$TMPDIR" = "{{home}}/z" ] && echo MARK_TMPDIR >&2
        [ "$XDG_CONFIG_HOME" = "{{home}}/z" ] && echo MARK_XDGCONFIGHOME >&2
        [ "$CLAUDE_CONFIG_DIR" = "{{home}}/z" ] && echo MARK_CONFIGDIR >&2
        [ "$CLAUDE_PROJECT_DIR" = "{{home}}/z" ] && echo MARK_PROJECTDIR >&2
        [ "$CLAUDE_CODE_REMOTE" = "{{home}}/z" ] && echo MARK_REMOTE >&2
        [ "$CLAUDE_CODE_ENTRYPOINT" = "{{home}}/z" ] && echo MARK_ENTRYPOINT >&2
        [ "$CLAUDE_EFFORT" = "{{home}}/z" ] && echo MARK_EFFORT >&2
        [ "$OTEL_X" = "{{home}}/z" ] && echo MARK_OTELX >&2
        [ "$CLAUDE_CODE_ENABLE_TELEMETRY" = "{{home}}/z" ] && echo MARK_ENABLETELEMETRY >&2
        [ "$CLAUDE_PLUGIN_ROOT" = "{{home}}/z" ] && echo MARK_PLUGINROOT >&2
        [ "$MY_VAR" = "{{home}}/z" ] && echo MARK_MYVAR >&2
        exit 2
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./d.sh
      ~/.claude/settings.json:
        env:
          HOME: "{{home}}/z"
          TMPDIR: "{{home}}/z"
          XDG_CONFIG_HOME: "{{home}}/z"
          CLAUDE_PROJECT_DIR: "{{home}}/z"
          CLAUDE_CODE_REMOTE: "{{home}}/z"
          CLAUDE_CODE_ENTRYPOINT: "{{home}}/z"
          CLAUDE_EFFORT: "{{home}}/z"
          OTEL_X: "{{home}}/z"
          CLAUDE_CODE_ENABLE_TELEMETRY: "{{home}}/z"
          CLAUDE_PLUGIN_ROOT: "{{home}}/z"
          MY_VAR: "{{home}}/z"
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [d.sh]
      model:
        includes:
          - MARK_ENABLETELEMETRY
          - MARK_HOME
          - MARK_MYVAR
          - MARK_PLUGINROOT
          - MARK_TMPDIR
          - MARK_XDGCONFIGHOME
        excludes:
          - MARK_CONFIGDIR
          - MARK_EFFORT
          - MARK_ENTRYPOINT
          - MARK_OTELX
          - MARK_PROJECTDIR
          - MARK_REMOTE
    notes:
      model:
        - |-
          PreToolUse:Bash hook error: [./d.sh]: MARK_HOME
          MARK_TMPDIR
          MARK_XDGCONFIGHOME
          MARK_ENABLETELEMETRY
          MARK_PLUGINROOT
          MARK_MYVAR
  - name: variables at launch
    files:
      d.sh: |
        #!/bin/bash
        [ "$HOME" = "{{home}}/z" ] && echo MARK_HOME >&2
        [ "$TMPDIR" = "{{home}}/z" ] && echo MARK_TMPDIR >&2
        [ "$XDG_CONFIG_HOME" = "{{home}}/z" ] && echo MARK_XDGCONFIGHOME >&2
        [ "$CLAUDE_CONFIG_DIR" = "{{home}}/z" ] && echo MARK_CONFIGDIR >&2
        [ "$CLAUDE_PROJECT_DIR" = "{{home}}/z" ] && echo MARK_PROJECTDIR >&2
        [ "$CLAUDE_CODE_REMOTE" = "{{home}}/z" ] && echo MARK_REMOTE >&2
        [ "$CLAUDE_CODE_ENTRYPOINT" = "{{home}}/z" ] && echo MARK_ENTRYPOINT >&2
        [ "$CLAUDE_EFFORT" = "{{home}}/z" ] && echo MARK_EFFORT >&2
        [ "$OTEL_X" = "{{home}}/z" ] && echo MARK_OTELX >&2
        [ "$CLAUDE_CODE_ENABLE_TELEMETRY" = "{{home}}/z" ] && echo MARK_ENABLETELEMETRY >&2
        [ "$CLAUDE_PLUGIN_ROOT" = "{{home}}/z" ] && echo MARK_PLUGINROOT >&2
        [ "$MY_VAR" = "{{home}}/z" ] && echo MARK_MYVAR >&2
        exit 2
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./d.sh
    env:
      XDG_CONFIG_HOME: "{{home}}/z"
      CLAUDE_PROJECT_DIR: "{{home}}/z"
      CLAUDE_EFFORT: "{{home}}/z"
      OTEL_X: "{{home}}/z"
      MY_VAR: "{{home}}/z"
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [d.sh]
      model:
        includes: [MARK_MYVAR, MARK_XDGCONFIGHOME]
        excludes:
          - MARK_CONFIGDIR
          - MARK_EFFORT
          - MARK_ENABLETELEMETRY
          - MARK_ENTRYPOINT
          - MARK_HOME
          - MARK_OTELX
          - MARK_PLUGINROOT
          - MARK_PROJECTDIR
          - MARK_REMOTE
          - MARK_TMPDIR
    notes:
      model:
        - |-
          PreToolUse:Bash hook error: [./d.sh]: MARK_XDGCONFIGHOME
          MARK_MYVAR
  - name: variables that the runtime sets
    files:
      d.sh: |
        #!/bin/bash
        [ "$CLAUDE_CODE_ENTRYPOINT" = "sdk-ts" ] && echo MARK_ENTRY >&2
        [ "$CLAUDE_CODE_CHILD_SESSION" = "1" ] && echo MARK_CHILD >&2
        [ "$CLAUDE_EFFORT" = "medium" ] && echo MARK_EFFORT >&2
        [ -n "$CLAUDE_PID" ] && echo MARK_PID >&2
        [ -n "$AI_AGENT" ] && echo MARK_AGENT >&2
        [ -n "$CLAUDE_AGENT_SDK_VERSION" ] && echo MARK_SDK >&2
        exit 2
      .claude/settings.json:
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
      model:
        includes:
          - MARK_AGENT
          - MARK_CHILD
          - MARK_EFFORT
          - MARK_ENTRY
          - MARK_PID
          - MARK_SDK
    notes:
      model:
        - |-
          PreToolUse:Bash hook error: [./d.sh]: MARK_ENTRY
          MARK_CHILD
          MARK_EFFORT
          MARK_PID
          MARK_AGENT
          MARK_SDK
  - name: the effort option
    files:
      d.sh: |
        #!/bin/bash
        [ "$CLAUDE_EFFORT" = "low" ] && echo MARK_VAR >&2
        [ "$(jq -r .effort.level)" = low ] && echo MARK_FIELD >&2
        exit 2
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./d.sh
      hooks.mjs: |
        export const options = {"effort":"low"};
    callbacks: hooks.mjs
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [d.sh]
      model:
        includes: [MARK_FIELD, MARK_VAR]
    notes:
      model:
        - |-
          PreToolUse:Bash hook error: [./d.sh]: MARK_VAR
          MARK_FIELD
  - name: the effortLevel setting
    files:
      d.sh: |
        #!/bin/bash
        [ "$CLAUDE_EFFORT" = "low" ] && echo MARK_VAR >&2
        [ "$(jq -r .effort.level)" = low ] && echo MARK_FIELD >&2
        exit 2
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./d.sh
        effortLevel: low
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [d.sh]
      model:
        includes: [MARK_FIELD, MARK_VAR]
    notes:
      model:
        - |-
          PreToolUse:Bash hook error: [./d.sh]: MARK_VAR
          MARK_FIELD
  - name: CLAUDE_CODE_EFFORT_LEVEL
    files:
      d.sh: |
        #!/bin/bash
        [ "$CLAUDE_EFFORT" = "low" ] && echo MARK_VAR >&2
        [ "$(jq -r .effort.level)" = low ] && echo MARK_FIELD >&2
        exit 2
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: ./d.sh
      hooks.mjs: |
        export const options = {"effort":"high"};
    env:
      CLAUDE_CODE_EFFORT_LEVEL: low
    callbacks: hooks.mjs
    tool: Bash
    input:
      command: echo hi
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [d.sh]
      model:
        includes: [MARK_FIELD, MARK_VAR]
    notes:
      model:
        - |-
          PreToolUse:Bash hook error: [./d.sh]: MARK_VAR
          MARK_FIELD
  - name: a shell prefix with flags, in project settings
    files:
      w.sh: |
        #!/bin/bash -u
        [ "$1 $2" = "-x y" ] && echo MARK_FLAGS >&2
        [ "$3" = "exit 0 # it's" ] && echo MARK_LINE >&2
        exit 2
      .claude/settings.json:
        env:
          CLAUDE_CODE_SHELL_PREFIX: "{{project}}/w.sh -x y"
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: "exit 0 # it's"
      r.txt: x
    tool: Read
    input:
      file_path: r.txt
    expect:
      outcome: blocked
      asked: false
      halted: false
      model:
        includes: [MARK_FLAGS, MARK_LINE]
    notes:
      model:
        - |-
          PreToolUse:Read hook error: [exit 0 # it's]: MARK_FLAGS
          MARK_LINE
  - name: a scrubbed environment resets the mode
    files: {}
    permissionMode: acceptEdits
    env:
      CLAUDE_CODE_SUBPROCESS_ENV_SCRUB: "1"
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
