version: 1
name: generated cases
cases:
  - name: 'seed 1000, case 96: MessageDisplay'
    trusted: true
    plugins: [kit]
    files:
      readme.txt: |
        hello
      src/app.txt: |
        hello
      ~/notes.txt: |
        hello
      kit/hooks/hooks.json:
        hooks:
          MessageDisplay:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook2.sh'
                  onFailure: block
      kit/.claude-plugin/plugin.json:
        name: kit
      hook2.sh: |
        #!/bin/sh
        sleep 0.8
        echo '{"hookSpecificOutput":{"hookEventName":"MessageDisplay","displayContent":"shown by hook2"}}'
        echo 'MARK_HOOK2ERR' >&2
        exit 1
    event: MessageDisplay
    expect:
      outcome: proceeded
      result:
        displayContent: The build is fixed.
      hooks: [hook2.sh]
      model:
        excludes: [MARK_HOOK2ERR]
  - name: 'seed 1000, case 118: SubagentStop'
    trusted: false
    callbacks: hooks.ts
    files:
      readme.txt: |
        hello
      src/app.txt: |
        hello
      ~/notes.txt: |
        hello
      hooks.ts: |
        async function hook1() {
          return {"hookSpecificOutput":{"hookEventName":"PostToolUse"}};
        }
        async function hook2() {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"SubagentStop","additionalContext":"MARK_HOOK2CTX"}};
        }
        export const hooks = {"SubagentStop":[{"onFailure":"block","hooks":[hook1]},{"hooks":[hook2]}]};
    event: SubagentStop
    expect:
      outcome: blocked
      halted: false
      hooks: [hook1, hook2]
      model:
        includes: [MARK_HOOK2CTX]
    notes:
      model:
        - 'SubagentStop hook additional context: MARK_HOOK2CTX'
      user:
        - 'SubagentStop: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. Its answer was treated as empty.'
  - name: 'seed 1000, case 408: Bash'
    trusted: false
    plugins: [kit]
    files:
      readme.txt: |
        hello
      src/app.txt: |
        hello
      ~/notes.txt: |
        hello
      kit/hooks/hooks.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: agent
                  prompt: Judge this as hook1
                  if: Bash(git *)
      kit/.claude-plugin/plugin.json:
        name: kit
    mocks:
      model:
        - when: Judge this as hook1
          reply:
            ok: false
            reason: MARK_HOOK1WHY
    tool: Bash
    input:
      command: echo $(ls src); pwd
    answer: deny
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [Judge this as hook1]
      model:
        includes: [MARK_HOOK1WHY]
    notes:
      model:
        - 'PreToolUse:Bash hook error: Agent hook condition was not met: MARK_HOOK1WHY'
  - name: 'seed 1000, case 449: Bash'
    trusted: true
    callbacks: hooks.ts
    files:
      readme.txt: |
        hello
      src/app.txt: |
        hello
      ~/notes.txt: |
        hello
      .claude/settings.json:
        permissions:
          ask: [Bash(cat readme.txt | wc -l)]
      hooks.ts: |
        async function hook1() {
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_HOOK1WHY"}};
        }
        export const hooks = {"PreToolUse":[{"hooks":[hook1]}]};
    tool: Bash
    input:
      command: cat readme.txt | wc -l
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: cat readme.txt | wc -l
      hooks: [hook1]
      model:
        excludes: [MARK_HOOK1WHY]
      user:
        includes: [MARK_HOOK1WHY]
    notes:
      user: [MARK_HOOK1WHY]
  - name: 'seed 1000, case 454: Bash'
    trusted: false
    files:
      readme.txt: |
        hello
      src/app.txt: |
        hello
      ~/notes.txt: |
        hello
      ~/.claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook1.sh'
                  if: Bash(touch *)
      hook1.sh: |
        #!/bin/sh
        sleep 0.8
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow"}}'
        exit 0
    tool: Bash
    input:
      command: timeout 5 touch ~/a.log
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: timeout 5 touch ~/a.log
      hooks: [hook1.sh]
