version: 1
name: generated cases
cases:
  - name: "seed 1000, case 96: MessageDisplay"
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
  - name: "seed 1000, case 118: SubagentStop"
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
        - "SubagentStop hook additional context: MARK_HOOK2CTX"
      user:
        - "SubagentStop: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. Its answer was treated as empty."
  - name: "seed 1000, case 408: Bash"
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
        - "PreToolUse:Bash hook error: Agent hook condition was not met: MARK_HOOK1WHY"
  - name: "seed 1000, case 449: Bash"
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
  - name: "seed 1000, case 454: Bash"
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
  - name: "seed 2000, case 10: Read"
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
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook1.sh'
      kit/.claude-plugin/plugin.json:
        name: kit
      hook1.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PostToolUse"}}'
        echo 'MARK_HOOK1ERR' >&2
        exit 2
    tool: Read
    input:
      file_path: readme.txt
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [hook1.sh]
      model:
        excludes: [MARK_HOOK1ERR]
    notes:
      model:
        - 'PreToolUse:Read hook error: ["$CLAUDE_PROJECT_DIR"/hook1.sh]: blocked (exit 2); its output could not be processed'
  - name: "seed 2000, case 28: mcp__notes__add"
    trusted: false
    files:
      readme.txt: |
        hello
      src/app.txt: |
        hello
      ~/notes.txt: |
        hello
      .claude/settings.json:
        hooks:
          PermissionRequest:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/hook1
                  onFailure: block
    mocks:
      http:
        - url: http://127.0.0.1:8787/hook1
          body:
            hookSpecificOutput:
              decision:
                behavior: deny
                message: MARK_HOOK1WHY
              hookEventName: PostToolUse
    tool: mcp__notes__add
    input:
      text: a
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [http://127.0.0.1:8787/hook1]
      model:
        excludes: [MARK_HOOK1WHY]
    notes:
      model:
        - "Failed to run: Hook returned incorrect event name: expected 'PermissionRequest' but got 'PostToolUse'. Full stdout: {"
  - name: "seed 2000, case 66: WorktreeCreate"
    trusted: false
    files:
      readme.txt: |
        hello
      src/app.txt: |
        hello
      ~/notes.txt: |
        hello
      .claude/settings.json:
        hooks:
          WorktreeCreate:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/hook3
    mocks:
      http:
        - url: http://127.0.0.1:8787/hook3
          body:
            decision: block
            reason: MARK_HOOK3TOP
    event: WorktreeCreate
    expect:
      outcome: blocked
      halted: false
      hooks: [http://127.0.0.1:8787/hook3]
      model:
        includes: [MARK_HOOK3TOP]
    notes:
      model: ['Path "{{project}}/MARK_HOOK3TOP" does not exist']
  - name: "seed 2000, case 97: PermissionDenied"
    trusted: false
    permissionMode: auto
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
          return {"hookSpecificOutput":{"hookEventName":"PermissionDenied","retry":true}};
        }
        async function hook3() {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PostToolUse"}};
        }
        export const hooks = {"PermissionDenied":[{"hooks":[hook1]},{"hooks":[hook3]}]};
    event: PermissionDenied
    expect:
      outcome: proceeded
      halted: false
      result:
        retry: false
      hooks: [hook1, hook3]
    notes:
      model:
        - "<tool_use_error>Error calling tool (Bash): Hook returned incorrect event name: expected 'PermissionDenied' but got 'PostToolUse'. Full stdout: {"
  - name: "seed 2000, case 135: Read"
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
          PostToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook2.sh'
      hook2.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse"}}'
        echo 'MARK_HOOK2ERR' >&2
        exit 2
    tool: Read
    input:
      file_path: ~/notes.txt
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        file_path: "{{home}}/notes.txt"
      hooks: [hook2.sh]
      model:
        excludes: [MARK_HOOK2ERR]
  - name: "seed 2000, case 211: Bash"
    trusted: false
    files:
      readme.txt: |
        hello
      src/app.txt: |
        hello
      ~/notes.txt: |
        hello
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/hook1
          PermissionRequest:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook2.sh'
      hook2.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow","updatedPermissions":[{"type":"addRules","behavior":"deny","rules":[{"toolName":"Bash"}],"destination":"session"}]}}}'
        exit 0
    mocks:
      http:
        - url: http://127.0.0.1:8787/hook1
          body: {}
    steps:
      - tool: Bash
        input:
          command: cp readme.txt src/copy.txt
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: cp readme.txt src/copy.txt
          hooks: [hook2.sh, http://127.0.0.1:8787/hook1]
      - tool: Bash
        input:
          command: cp readme.txt src/copy.txt
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [http://127.0.0.1:8787/hook1]
  - name: "seed 2000, case 223: Bash"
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
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"wrong":true},"additionalContext":"MARK_HOOK1CTX"}};
        }
        export const hooks = {"PreToolUse":[{"hooks":[hook1]}]};
    tool: Bash
    input:
      command: echo $(ls src); pwd
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [hook1]
      model:
        excludes: [MARK_HOOK1CTX]
    notes:
      model:
        - |-
          PreToolUse hook for Bash returned updatedInput that failed schema validation: Bash failed due to the following issue:
          The tool input from the model was valid; the hook's rewrite of it was not.
  - name: "seed 2000, case 286: Bash"
    trusted: true
    files:
      readme.txt: |
        hello
      src/app.txt: |
        hello
      ~/notes.txt: |
        hello
      .claude/settings.local.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook1.sh'
                  if: Bash(LEVEL=1 sh -c true)
      hook1.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer"}}'
        exit 0
    tool: Bash
    input:
      command: LEVEL=1 sh -c true
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: LEVEL=1 sh -c true
      hooks: [hook1.sh]
  - name: "seed 2000, case 330: Bash"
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
                  onFailure: block
      hook1.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"permissionDecisionReason":"MARK_HOOK1WHY","hookEventName":"PostToolUse"}}'
        exit 0
    tool: Bash
    input:
      command: cat readme.txt | wc -l
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [hook1.sh]
      model:
        excludes: [MARK_HOOK1WHY]
    notes:
      model:
        - |-
          PreToolUse:Bash hook error: ["$CLAUDE_PROJECT_DIR"/hook1.sh]: failed; blocking because onFailure is "block"
          Failed to run: Hook returned incorrect event name: expected 'PreToolUse' but got 'PostToolUse'. Full stdout: {
  - name: "seed 2000, case 398: WorktreeCreate"
    trusted: true
    files:
      readme.txt: |
        hello
      src/app.txt: |
        hello
      ~/notes.txt: |
        hello
      .claude/settings.local.json:
        hooks:
          WorktreeCreate:
            - hooks:
                - type: mcp_tool
                  server: policy
                  tool: hook1
    mocks:
      mcp:
        - server: policy
          tool: hook1
          reply:
            hookSpecificOutput:
              hookEventName: WorktreeCreate
              worktreePath: "{{project}}/src"
          delayMs: 800
    event: WorktreeCreate
    expect:
      outcome: blocked
      halted: false
      hooks: [hook1]
  - name: "seed 2000, case 483: Stop"
    trusted: false
    callbacks: hooks.ts
    files:
      readme.txt: |
        hello
      src/app.txt: |
        hello
      ~/notes.txt: |
        hello
      ~/.claude/settings.json:
        hooks:
          Stop:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook2.sh'
      hook2.sh: |
        #!/bin/sh
        echo 'MARK_HOOK2ERR' >&2
        exit 2
      hooks.ts: |
        async function hook1() {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PostToolUse"}};
        }
        export const hooks = {"Stop":[{"hooks":[hook1]}]};
    event: Stop
    expect:
      outcome: proceeded
      hooks: [hook1, hook2.sh]
      model:
        excludes: [MARK_HOOK2ERR]
    notes:
      user:
        - "Stop hook failed: Hook returned incorrect event name: expected 'Stop' but got 'PostToolUse'. Full stdout: {"
  - name: "seed 3000, case 34: Bash"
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
        hooks:
          PermissionRequest:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook4.sh'
      .claude/settings.local.json:
        permissions:
          ask: [Bash(LEVEL=1 sh -c true)]
      hook4.sh: |
        #!/bin/sh
        echo 'MARK_HOOK4ERR' >&2
        exit 2
      hooks.ts: |
        async function hook1() {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow"}};
        }
        export const hooks = {"PreToolUse":[{"hooks":[hook1]}]};
    tool: Bash
    input:
      command: LEVEL=1 sh -c true
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: LEVEL=1 sh -c true
      hooks: [hook1, hook4.sh]
      model:
        excludes: [MARK_HOOK4ERR]
  - name: "seed 3000, case 56: Bash"
    trusted: true
    permissionMode: acceptEdits
    files:
      readme.txt: |
        hello
      src/app.txt: |
        hello
      ~/notes.txt: |
        hello
    tool: Bash
    input:
      command: sed -i s/hello/bye/ readme.txt
    answer: deny
    expect:
      outcome: blocked
      asked: true
      halted: false
      hooks: []
  - name: "seed 3000, case 336: PreSkillShellCommand"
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
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PreSkillShellCommand","permissionDecision":"ask","permissionDecisionReason":"MARK_HOOK1WHY"},"decision":"block"};
        }
        export const hooks = {"PreSkillShellCommand":[{"hooks":[hook1]}]};
    event: PreSkillShellCommand
    expect:
      outcome: blocked
      halted: false
      hooks: [hook1]
      model:
        includes: [MARK_HOOK1WHY]
      user:
        includes: [MARK_HOOK1WHY]
    notes:
      model: ["State: [not run: blocked by hook: MARK_HOOK1WHY]"]
      user:
        - "Not run in /report: touch stamp.txt (blocked by hook: MARK_HOOK1WHY; the hook asked for approval, which a skill can't wait for)"
  - name: "seed 4000, case 25: PreSkillShellCommand"
    trusted: false
    files:
      readme.txt: |
        hello
      src/app.txt: |
        hello
      ~/notes.txt: |
        hello
      .claude/settings.local.json:
        hooks:
          PreSkillShellCommand:
            - hooks:
                - type: prompt
                  prompt: Judge this as hook1
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook2.sh'
      hook2.sh: |
        #!/bin/sh
        sleep 0.8
        echo '{"hookSpecificOutput":{"hookEventName":"PreSkillShellCommand","permissionDecision":"ask","permissionDecisionReason":"MARK_HOOK2WHY"}}'
        exit 0
    mocks:
      model:
        - when: Judge this as hook1
          reply:
            ok: true
          delayMs: 1600
    event: PreSkillShellCommand
    expect:
      outcome: blocked
      halted: false
      hooks: [hook2.sh]
      model:
        excludes: [MARK_HOOK2WHY]
    notes:
      model:
        - "State: [not run: blocked by hook: prompt and agent hooks don't run on PreSkillShellCommand]"
      user:
        - "Not run in /report: touch stamp.txt (prompt and agent hooks don't run on PreSkillShellCommand)"
  - name: "seed 4000, case 100: CwdChanged"
    trusted: true
    callbacks: hooks.ts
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
          CwdChanged:
            - hooks:
                - type: prompt
                  prompt: Judge this as hook2
      kit/.claude-plugin/plugin.json:
        name: kit
      hooks.ts: |
        async function hook1() {
          return {};
        }
        export const hooks = {"CwdChanged":[{"hooks":[hook1]}]};
    mocks:
      model:
        - when: Judge this as hook2
          reply:
            decision: block
            reason: MARK_HOOK2WHY
    event: CwdChanged
    expect:
      outcome: proceeded
      hooks: []
      model:
        excludes: [MARK_HOOK2WHY]
  - name: "seed 4000, case 250: Write"
    trusted: true
    callbacks: hooks.ts
    files:
      readme.txt: |
        hello
      src/app.txt: |
        hello
      ~/notes.txt: |
        hello
      .claude/settings.local.json:
        permissions:
          deny: [Edit(*.txt)]
      hooks.ts: |
        async function hook1() {
          return {"decision":"block","reason":"MARK_HOOK1TOP"};
        }
        async function hook2() {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"file_path":"hook2.txt","content":"x"}}};
        }
        export const hooks = {"PreToolUse":[{"hooks":[hook1]},{"hooks":[hook2]}]};
    tool: Write
    input:
      file_path: ~/out.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [hook1, hook2]
      model:
        excludes: [MARK_HOOK1TOP]
    notes:
      model:
        - |-
          PreToolUse hook for Write returned updatedInput that the tool refused: File is in a directory that is denied by your permission settings.
          The tool input from the model was valid; the hook's rewrite of it was not.
  - name: "seed 4000, case 279: Write"
    trusted: true
    permissionMode: bypassPermissions
    callbacks: hooks.ts
    files:
      readme.txt: |
        hello
      src/app.txt: |
        hello
      ~/notes.txt: |
        hello
      hooks.ts: |
        async function hook2() {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"}};
        }
        export const hooks = {"PreToolUse":[{"hooks":[hook2]}]};
    tool: Write
    input:
      file_path: .vscode/tasks.json
      content: "{}"
    answer: deny
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        file_path: "{{project}}/.vscode/tasks.json"
        content: "{}"
      hooks: [hook2]
  - name: "seed 4000, case 320: CwdChanged"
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
          CwdChanged:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook3.sh'
      kit/.claude-plugin/plugin.json:
        name: kit
      hook3.sh: |
        #!/bin/sh
        echo '{}'
        exit 0
    event: CwdChanged
    expect:
      outcome: proceeded
      hooks: []
  - name: "seed 4000, case 340: WorktreeCreate"
    trusted: true
    callbacks: hooks.ts
    files:
      readme.txt: |
        hello
      src/app.txt: |
        hello
      ~/notes.txt: |
        hello
      hooks.ts: |
        async function hook2() {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"systemMessage":"MARK_HOOK2SYS"};
        }
        export const hooks = {"WorktreeCreate":[{"hooks":[hook2]}]};
    event: WorktreeCreate
    expect:
      outcome: blocked
      halted: false
      hooks: [hook2]
      model:
        includes: [MARK_HOOK2SYS]
    notes:
      model: ['Path "{{project}}/MARK_HOOK2SYS" does not exist']
  - name: "seed 4000, case 459: CwdChanged"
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
          CwdChanged:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/hook2
      kit/.claude-plugin/plugin.json:
        name: kit
    mocks:
      http:
        - url: http://127.0.0.1:8787/hook2
          body: {}
    event: CwdChanged
    expect:
      outcome: proceeded
      hooks: []
  - name: "seed 4000, case 479: CwdChanged"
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
          CwdChanged:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook1.sh'
      kit/.claude-plugin/plugin.json:
        name: kit
      hook1.sh: |
        #!/bin/sh
        echo '{}'
        exit 0
    event: CwdChanged
    expect:
      outcome: proceeded
      hooks: []
  - name: "seed 5000, case 181: Bash"
    trusted: false
    files:
      readme.txt: |
        hello
      src/app.txt: |
        hello
      ~/notes.txt: |
        hello
      ~/.claude/settings.json:
        permissions:
          ask: [Bash(echo $(ls src); pwd)]
          allow: [Bash(echo $(ls src); pwd)]
    tool: Bash
    input:
      command: echo $(ls src); pwd
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: echo $(ls src); pwd
      hooks: []
  - name: "seed 5000, case 396: PostCompact"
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
          PostCompact:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook3.sh'
      kit/.claude-plugin/plugin.json:
        name: kit
      hook3.sh: |
        #!/bin/sh
        sleep 0.8
        echo '{"hookSpecificOutput":{"hookEventName":"PostCompact","additionalContext":"MARK_HOOK3CTX"}}'
        echo 'MARK_HOOK3ERR' >&2
        exit 1
    event: PostCompact
    expect:
      outcome: proceeded
      hooks: [hook3.sh]
      model:
        includes: [MARK_HOOK3CTX, MARK_HOOK3ERR]
      user:
        includes: [MARK_HOOK3CTX, MARK_HOOK3ERR]
    notes:
      model:
        - |-
          The hook's output was: {
              "additionalContext": "MARK_HOOK3CTX"
          Hook exited 1 with stderr:
          MARK_HOOK3ERR
      user:
        - |-
          The hook's output was: {
              "additionalContext": "MARK_HOOK3CTX"
          Hook exited 1 with stderr:
          MARK_HOOK3ERR
  - name: "seed 5000, case 398: PreSkillShellCommand"
    trusted: false
    callbacks: hooks.ts
    files:
      readme.txt: |
        hello
      src/app.txt: |
        hello
      ~/notes.txt: |
        hello
      ~/.claude/settings.json:
        hooks:
          PreSkillShellCommand:
            - hooks:
                - type: agent
                  prompt: Judge this as hook3
      hooks.ts: |
        async function hook2() {
          await new Promise((resolve) => setTimeout(resolve, 1600));
          return {"decision":"block","reason":"MARK_HOOK2TOP"};
        }
        export const hooks = {"PreSkillShellCommand":[{"hooks":[hook2]}]};
    mocks:
      model:
        - when: Judge this as hook3
          reply:
            ok: false
            reason: MARK_HOOK3WHY
          delayMs: 800
    event: PreSkillShellCommand
    expect:
      outcome: blocked
      halted: false
      hooks: [hook2]
      model:
        excludes: [MARK_HOOK2TOP, MARK_HOOK3WHY]
    notes:
      model:
        - "State: [not run: blocked by hook: prompt and agent hooks don't run on PreSkillShellCommand]"
      user:
        - "Not run in /report: touch stamp.txt (prompt and agent hooks don't run on PreSkillShellCommand)"
