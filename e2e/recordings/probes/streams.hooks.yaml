version: 1
name: a command hook's standard streams
cases:
  - name: cat /dev/stdin as a way to read the input
    files:
      .claude/settings.json:
        hooks:
          UserPromptSubmit:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        cat /dev/stdin | grep -q prompt && echo MARK_READ; echo MARK_END
    event: UserPromptSubmit
    input:
      prompt: hello
    expect:
      outcome: proceeded
      hooks:
        - hook.sh
      model:
        includes:
          - MARK_END
        excludes:
          - MARK_READ
    notes:
      model:
        - "UserPromptSubmit hook success: MARK_END"
  - name: a redirection from /dev/stdin
    files:
      hook.sh: |
        #!/bin/bash
        cat < /dev/stdin | grep -q prompt && echo MARK_READ
        echo MARK_END
      .claude/settings.json:
        hooks:
          UserPromptSubmit:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
    event: UserPromptSubmit
    input:
      prompt: hello
    expect:
      outcome: proceeded
      hooks:
        - hook.sh
      model:
        includes:
          - MARK_END
        excludes:
          - MARK_READ
    notes:
      model:
        - "UserPromptSubmit hook success: MARK_END"
  - name: bash's short form for reading /dev/stdin
    files:
      hook.sh: |
        #!/bin/bash
        [[ $(</dev/stdin) == *prompt* ]] && echo MARK_READ
        echo MARK_END
      .claude/settings.json:
        hooks:
          UserPromptSubmit:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
    event: UserPromptSubmit
    input:
      prompt: hello
    expect:
      outcome: proceeded
      hooks:
        - hook.sh
      model:
        includes:
          - MARK_END
        excludes:
          - MARK_READ
    notes:
      model:
        - "UserPromptSubmit hook success: MARK_END"
  - name: /dev/stdin behind a pipe
    files:
      .claude/settings.json:
        hooks:
          UserPromptSubmit:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        cat | cat /dev/stdin | grep -q prompt && echo MARK_READ; echo MARK_END
    event: UserPromptSubmit
    input:
      prompt: hello
    expect:
      outcome: proceeded
      hooks:
        - hook.sh
      model:
        includes:
          - MARK_END
          - MARK_READ
    notes:
      model:
        - |-
          UserPromptSubmit hook success: MARK_READ
          MARK_END
  - name: a redirection to /dev/stderr
    files:
      hook.sh: |
        #!/bin/bash
        echo MARK_ERR > /dev/stderr
        exit 2
      .claude/settings.json:
        hooks:
          UserPromptSubmit:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
    event: UserPromptSubmit
    input:
      prompt: hello
    expect:
      outcome: blocked
      hooks:
        - hook.sh
      model:
        excludes:
          - MARK_ERR
    notes:
      user:
        - |-
          UserPromptSubmit operation blocked by hook:
          ["$CLAUDE_PROJECT_DIR"/hook.sh]: {{project}}/hook.sh: line 3: /dev/stderr: No such device or address
        - "{{project}}/hook.sh: line 3: /dev/stderr: No such device or address"
  - name: a redirection to /dev/stdout
    files:
      .claude/settings.json:
        hooks:
          UserPromptSubmit:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo MARK_OUT > /dev/stdout; echo MARK_END
    event: UserPromptSubmit
    input:
      prompt: hello
    expect:
      outcome: proceeded
      hooks:
        - hook.sh
      model:
        includes:
          - MARK_END
        excludes:
          - MARK_OUT
    notes:
      model:
        - "UserPromptSubmit hook success: MARK_END"
  - name: a redirection to /dev/tty
    files:
      .claude/settings.json:
        hooks:
          UserPromptSubmit:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo bell > /dev/tty && echo MARK_TTY; echo MARK_END
    event: UserPromptSubmit
    input:
      prompt: hello
    expect:
      outcome: proceeded
      hooks:
        - hook.sh
      model:
        includes:
          - MARK_END
        excludes:
          - MARK_TTY
    notes:
      model:
        - "UserPromptSubmit hook success: MARK_END"
  - name: a background job that holds stdout
    files:
      .claude/settings.json:
        hooks:
          UserPromptSubmit:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        (sleep 1; echo MARK_LATE) & echo MARK_EARLY
    event: UserPromptSubmit
    input:
      prompt: hello
    expect:
      outcome: proceeded
      hooks:
        - hook.sh
      model:
        includes:
          - MARK_EARLY
        excludes:
          - MARK_LATE
    notes:
      model:
        - "UserPromptSubmit hook success: MARK_EARLY"
  - name: a script that kills itself
    files:
      hook.sh: |
        #!/bin/bash
        echo MARK_OUT
        kill -9 $$
      .claude/settings.json:
        hooks:
          UserPromptSubmit:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
    event: UserPromptSubmit
    input:
      prompt: hello
    expect:
      outcome: proceeded
      hooks:
        - hook.sh
      model:
        excludes:
          - MARK_OUT
  - name: a background job that writes just after the script ends
    files:
      .claude/settings.json:
        hooks:
          UserPromptSubmit:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        (sleep 0.1; echo MARK_SOON; sleep 0.25; echo MARK_THEN; sleep 0.4; echo MARK_LATE) & echo MARK_EARLY
    event: UserPromptSubmit
    input:
      prompt: hello
    expect:
      outcome: proceeded
      hooks:
        - hook.sh
      model:
        includes:
          - MARK_EARLY
          - MARK_LATE
          - MARK_SOON
          - MARK_THEN
    notes:
      model:
        - |-
          UserPromptSubmit hook success: MARK_EARLY
          MARK_SOON
          MARK_THEN
          MARK_LATE
  - name: a background job that is quiet for a while after the script ends
    files:
      .claude/settings.json:
        hooks:
          UserPromptSubmit:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        (sleep 0.75; echo MARK_LATE) & echo MARK_EARLY
    event: UserPromptSubmit
    input:
      prompt: hello
    expect:
      outcome: proceeded
      hooks:
        - hook.sh
      model:
        includes:
          - MARK_EARLY
        excludes:
          - MARK_LATE
    notes:
      model:
        - "UserPromptSubmit hook success: MARK_EARLY"
  - name: a background job that keeps writing after the script ends
    files:
      .claude/settings.json:
        hooks:
          UserPromptSubmit:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        (for n in MARK_ONE MARK_TWO MARK_THREE MARK_FOUR MARK_FIVE; do sleep 0.3; echo $n; done) & echo MARK_EARLY
    event: UserPromptSubmit
    input:
      prompt: hello
    expect:
      outcome: proceeded
      hooks:
        - hook.sh
      model:
        includes:
          - MARK_EARLY
          - MARK_FIVE
          - MARK_FOUR
          - MARK_ONE
          - MARK_THREE
          - MARK_TWO
    notes:
      model:
        - |-
          UserPromptSubmit hook success: MARK_EARLY
          MARK_ONE
          MARK_TWO
          MARK_THREE
          MARK_FOUR
          MARK_FIVE
