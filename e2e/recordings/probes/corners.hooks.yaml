version: 1
name: corners that generated cases reached
trusted: true
files:
  readme.txt: |
    hello
  src/app.txt: |
    hello
cases:
  - name: "MessageDisplay: a replacement with exit 1"
    files:
      .claude/settings.json:
        hooks:
          MessageDisplay:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/last.sh'
      last.sh: |
        #!/bin/sh
        sleep 0.8
        echo '{"hookSpecificOutput":{"hookEventName":"MessageDisplay","displayContent":"last"}}'
        exit 1
    event: MessageDisplay
    expect:
      outcome: proceeded
      result:
        displayContent: last
      hooks: [last.sh]
  - name: "MessageDisplay: a replacement with exit 1, after another"
    files:
      .claude/settings.json:
        hooks:
          MessageDisplay:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/last.sh'
      first.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"MessageDisplay","displayContent":"first"}}'
        exit 0
      last.sh: |
        #!/bin/sh
        sleep 0.8
        echo '{"hookSpecificOutput":{"hookEventName":"MessageDisplay","displayContent":"last"}}'
        exit 1
    event: MessageDisplay
    expect:
      outcome: proceeded
      result:
        displayContent: last
      hooks: [first.sh, last.sh]
  - name: "MessageDisplay: a replacement with exit 1 and onFailure"
    files:
      .claude/settings.json:
        hooks:
          MessageDisplay:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/last.sh'
                  onFailure: block
      last.sh: |
        #!/bin/sh
        sleep 0.8
        echo '{"hookSpecificOutput":{"hookEventName":"MessageDisplay","displayContent":"last"}}'
        exit 1
    event: MessageDisplay
    expect:
      outcome: proceeded
      result:
        displayContent: The build is fixed.
      hooks: [last.sh]
  - name: "MessageDisplay: a replacement with exit 1 and onFailure, after another"
    files:
      .claude/settings.json:
        hooks:
          MessageDisplay:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/last.sh'
                  onFailure: block
      first.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"MessageDisplay","displayContent":"first"}}'
        exit 0
      last.sh: |
        #!/bin/sh
        sleep 0.8
        echo '{"hookSpecificOutput":{"hookEventName":"MessageDisplay","displayContent":"last"}}'
        exit 1
    event: MessageDisplay
    expect:
      outcome: proceeded
      result:
        displayContent: first
      hooks: [first.sh, last.sh]
  - name: "MessageDisplay: a replacement with exit 2"
    files:
      .claude/settings.json:
        hooks:
          MessageDisplay:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/last.sh'
      last.sh: |
        #!/bin/sh
        sleep 0.8
        echo '{"hookSpecificOutput":{"hookEventName":"MessageDisplay","displayContent":"last"}}'
        exit 2
    event: MessageDisplay
    expect:
      outcome: proceeded
      result:
        displayContent: last
      hooks: [last.sh]
  - name: "MessageDisplay: a replacement with exit 2, after another"
    files:
      .claude/settings.json:
        hooks:
          MessageDisplay:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/last.sh'
      first.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"MessageDisplay","displayContent":"first"}}'
        exit 0
      last.sh: |
        #!/bin/sh
        sleep 0.8
        echo '{"hookSpecificOutput":{"hookEventName":"MessageDisplay","displayContent":"last"}}'
        exit 2
    event: MessageDisplay
    expect:
      outcome: proceeded
      result:
        displayContent: last
      hooks: [first.sh, last.sh]
  - name: "Stop: a callback names another event, before one that answers"
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const wrong = async () => ({ hookSpecificOutput: { hookEventName: 'SessionStart' } });
        const later = async () => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"Stop","additionalContext":"MARK_LATER"}};
        };
        export const hooks = { Stop: [{ hooks: [wrong] }, { hooks: [later] }] };
    event: Stop
    expect:
      outcome: proceeded
      hooks: [later, wrong]
      model:
        excludes: [MARK_LATER]
    notes:
      user:
        - "Stop hook failed: Hook returned incorrect event name: expected 'Stop' but got 'SessionStart'. Full stdout: {"
  - name: "Stop: a callback names another event, with onFailure, before one that answers"
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const wrong = async () => ({ hookSpecificOutput: { hookEventName: 'SessionStart' } });
        const later = async () => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"Stop","additionalContext":"MARK_LATER"}};
        };
        export const hooks = { Stop: [{ onFailure: 'block', hooks: [wrong] }, { hooks: [later] }] };
    event: Stop
    expect:
      outcome: blocked
      hooks: [later, wrong]
      model:
        includes: [MARK_LATER]
    notes:
      model: ["Stop hook additional context: MARK_LATER"]
      user:
        - "Stop: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. Its answer was treated as empty."
        - stop-hook-error
        - stop hook problem · ctrl+o to see
  - name: "SubagentStop: a callback names another event, before one that answers"
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const wrong = async () => ({ hookSpecificOutput: { hookEventName: 'SessionStart' } });
        const later = async () => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"SubagentStop","additionalContext":"MARK_LATER"}};
        };
        export const hooks = { SubagentStop: [{ hooks: [wrong] }, { hooks: [later] }] };
    event: SubagentStop
    expect:
      outcome: proceeded
      halted: false
      hooks: [later, wrong]
      model:
        excludes: [MARK_LATER]
  - name: "SubagentStop: a callback names another event, with onFailure, before one that answers"
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const wrong = async () => ({ hookSpecificOutput: { hookEventName: 'SessionStart' } });
        const later = async () => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"SubagentStop","additionalContext":"MARK_LATER"}};
        };
        export const hooks = { SubagentStop: [{ onFailure: 'block', hooks: [wrong] }, { hooks: [later] }] };
    event: SubagentStop
    expect:
      outcome: blocked
      halted: false
      hooks: [later, wrong]
      model:
        includes: [MARK_LATER]
    notes:
      model: ["SubagentStop hook additional context: MARK_LATER"]
      user:
        - "SubagentStop: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. Its answer was treated as empty."
  - name: "PreToolUse: a callback names another event, before one that answers"
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const wrong = async () => ({ hookSpecificOutput: { hookEventName: 'SessionStart' } });
        const later = async () => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_LATER"}};
        };
        export const hooks = { PreToolUse: [{ hooks: [wrong] }, { hooks: [later] }] };
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [later, wrong]
      model:
        excludes: [MARK_LATER]
    notes:
      model:
        - PreToolUse hook failed with an unexpected error. The tool call was not executed; other configured hooks may not have completed.
  - name: "PreToolUse: a callback names another event, with onFailure, before one that answers"
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const wrong = async () => ({ hookSpecificOutput: { hookEventName: 'SessionStart' } });
        const later = async () => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_LATER"}};
        };
        export const hooks = { PreToolUse: [{ onFailure: 'block', hooks: [wrong] }, { hooks: [later] }] };
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [later, wrong]
      model:
        includes: [MARK_LATER]
    notes:
      model:
        - |-
          PreToolUse:Write hook error: [callback]: failed; blocking because onFailure is "block"
          Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer.
        - "PreToolUse:Write hook additional context: MARK_LATER"
      user:
        - 'PreToolUse: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. onFailure is "block", so this failure counts as a block.'
  - name: "PostToolUse: a callback names another event, before one that answers"
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const wrong = async () => ({ hookSpecificOutput: { hookEventName: 'SessionStart' } });
        const later = async () => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PostToolUse","additionalContext":"MARK_LATER"}};
        };
        export const hooks = { PostToolUse: [{ hooks: [wrong] }, { hooks: [later] }] };
    tool: Write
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
      hooks: [later, wrong]
      model:
        excludes: [MARK_LATER]
  - name: "PostToolUse: a callback names another event, with onFailure, before one that answers"
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const wrong = async () => ({ hookSpecificOutput: { hookEventName: 'SessionStart' } });
        const later = async () => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PostToolUse","additionalContext":"MARK_LATER"}};
        };
        export const hooks = { PostToolUse: [{ onFailure: 'block', hooks: [wrong] }, { hooks: [later] }] };
    tool: Write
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
      hooks: [later, wrong]
      model:
        includes: [MARK_LATER]
    notes:
      model:
        - |-
          PostToolUse:Write hook blocking error from command: "callback": [callback]: failed; blocking because onFailure is "block"
          Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer.
          PostToolUse:Write hook additional context: MARK_LATER
      user:
        - 'PostToolUse: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. onFailure is "block", so this failure counts as a block.'
  - name: "UserPromptSubmit: a callback names another event, with onFailure, before one that answers"
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const wrong = async () => ({ hookSpecificOutput: { hookEventName: 'SessionStart' } });
        const later = async () => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"UserPromptSubmit","additionalContext":"MARK_LATER"}};
        };
        export const hooks = { UserPromptSubmit: [{ onFailure: 'block', hooks: [wrong] }, { hooks: [later] }] };
    event: UserPromptSubmit
    expect:
      outcome: blocked
      hooks: [later, wrong]
      model:
        excludes: [MARK_LATER]
    notes:
      user:
        - 'UserPromptSubmit: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. onFailure is "block", so this failure counts as a block.'
        - |-
          UserPromptSubmit operation blocked by hook:
          Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer.
  - name: "PermissionRequest: a callback names another event, before one that answers"
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const wrong = async () => ({ hookSpecificOutput: { hookEventName: 'SessionStart' } });
        const later = async () => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow"}}};
        };
        export const hooks = { PermissionRequest: [{ hooks: [wrong] }, { hooks: [later] }] };
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [later, wrong]
    notes:
      model:
        - "Tool permission request failed: TelemetrySafeError: Hook returned incorrect event name: expected 'PermissionRequest' but got 'SessionStart'. Full stdout: {"
  - name: "PermissionRequest: a callback names another event, with onFailure, before one that answers"
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const wrong = async () => ({ hookSpecificOutput: { hookEventName: 'SessionStart' } });
        const later = async () => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow"}}};
        };
        export const hooks = { PermissionRequest: [{ onFailure: 'block', hooks: [wrong] }, { hooks: [later] }] };
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [later, wrong]
    notes:
      model:
        - "Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer."
      user:
        - 'PermissionRequest: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. onFailure is "block", so this failure counts as a block.'
  - name: "TaskCompleted: a callback names another event, before one that answers"
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const wrong = async () => ({ hookSpecificOutput: { hookEventName: 'SessionStart' } });
        const later = async () => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"decision":"block","reason":"MARK_LATER"};
        };
        export const hooks = { TaskCompleted: [{ hooks: [wrong] }, { hooks: [later] }] };
    event: TaskCompleted
    expect:
      outcome: blocked
      halted: false
      hooks: [later, wrong]
      model:
        excludes: [MARK_LATER]
    notes:
      model:
        - "Hook returned incorrect event name: expected 'TaskCompleted' but got 'SessionStart'. Full stdout: {"
  - name: "TaskCompleted: a callback names another event, with onFailure, before one that answers"
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const wrong = async () => ({ hookSpecificOutput: { hookEventName: 'SessionStart' } });
        const later = async () => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"decision":"block","reason":"MARK_LATER"};
        };
        export const hooks = { TaskCompleted: [{ onFailure: 'block', hooks: [wrong] }, { hooks: [later] }] };
    event: TaskCompleted
    expect:
      outcome: blocked
      halted: false
      hooks: [later, wrong]
      model:
        includes: [MARK_LATER]
    notes:
      model:
        - |-
          TaskCompleted hook feedback:
          MARK_LATER
      user:
        - "TaskCompleted: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. Its answer was treated as empty."
  - name: "PostToolBatch: a callback names another event, before one that answers"
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const wrong = async () => ({ hookSpecificOutput: { hookEventName: 'SessionStart' } });
        const later = async () => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PostToolBatch","additionalContext":"MARK_LATER"}};
        };
        export const hooks = { PostToolBatch: [{ hooks: [wrong] }, { hooks: [later] }] };
    event: PostToolBatch
    expect:
      halted: true
      hooks: [later, wrong]
      model:
        excludes: [MARK_LATER]
  - name: "PostToolBatch: a callback names another event, with onFailure, before one that answers"
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const wrong = async () => ({ hookSpecificOutput: { hookEventName: 'SessionStart' } });
        const later = async () => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PostToolBatch","additionalContext":"MARK_LATER"}};
        };
        export const hooks = { PostToolBatch: [{ onFailure: 'block', hooks: [wrong] }, { hooks: [later] }] };
    event: PostToolBatch
    expect:
      halted: true
      hooks: [later, wrong]
      model:
        excludes: [MARK_LATER]
    notes:
      user:
        - 'PostToolBatch: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. onFailure is "block", so this failure counts as a block.'
  - name: if Bash(git *) on "echo $(ls src); pwd"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(git *)
      hook.sh: |
        #!/bin/sh
        exit 0
    tool: Bash
    input:
      command: echo $(ls src); pwd
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: echo $(ls src); pwd
      hooks: [hook.sh]
  - name: if Bash(git *) on "echo $(ls src)"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(git *)
      hook.sh: |
        #!/bin/sh
        exit 0
    tool: Bash
    input:
      command: echo $(ls src)
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: echo $(ls src)
      hooks: []
  - name: if Bash(git *) on "echo $(date); pwd"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(git *)
      hook.sh: |
        #!/bin/sh
        exit 0
    tool: Bash
    input:
      command: echo $(date); pwd
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: echo $(date); pwd
      hooks: [hook.sh]
  - name: if Bash(git *) on "echo $(date) && pwd"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(git *)
      hook.sh: |
        #!/bin/sh
        exit 0
    tool: Bash
    input:
      command: echo $(date) && pwd
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: echo $(date) && pwd
      hooks: [hook.sh]
  - name: if Bash(git *) on "echo $(date) | cat"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(git *)
      hook.sh: |
        #!/bin/sh
        exit 0
    tool: Bash
    input:
      command: echo $(date) | cat
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: echo $(date) | cat
      hooks: [hook.sh]
  - name: if Bash(git *) on "pwd; echo $(date)"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(git *)
      hook.sh: |
        #!/bin/sh
        exit 0
    tool: Bash
    input:
      command: pwd; echo $(date)
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: pwd; echo $(date)
      hooks: [hook.sh]
  - name: if Bash(git *) on "pwd; echo $TERM"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(git *)
      hook.sh: |
        #!/bin/sh
        exit 0
    tool: Bash
    input:
      command: pwd; echo $TERM
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: pwd; echo $TERM
      hooks: [hook.sh]
  - name: if Bash(git *) on "echo $TERM; pwd"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(git *)
      hook.sh: |
        #!/bin/sh
        exit 0
    tool: Bash
    input:
      command: echo $TERM; pwd
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: echo $TERM; pwd
      hooks: [hook.sh]
  - name: if Bash(git *) on "echo $TERM | cat"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(git *)
      hook.sh: |
        #!/bin/sh
        exit 0
    tool: Bash
    input:
      command: echo $TERM | cat
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: echo $TERM | cat
      hooks: [hook.sh]
  - name: if Bash(git *) on "echo \"$(date)\"; pwd"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(git *)
      hook.sh: |
        #!/bin/sh
        exit 0
    tool: Bash
    input:
      command: echo "$(date)"; pwd
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: echo "$(date)"; pwd
      hooks: [hook.sh]
  - name: if Bash(git *) on "echo $(date | cat)"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(git *)
      hook.sh: |
        #!/bin/sh
        exit 0
    tool: Bash
    input:
      command: echo $(date | cat)
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: echo $(date | cat)
      hooks: [hook.sh]
  - name: if Bash(git *) on "echo $(date) $(pwd)"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(git *)
      hook.sh: |
        #!/bin/sh
        exit 0
    tool: Bash
    input:
      command: echo $(date) $(pwd)
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: echo $(date) $(pwd)
      hooks: []
  - name: if Bash(git *) on "echo $(date)\npwd"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(git *)
      hook.sh: |
        #!/bin/sh
        exit 0
    tool: Bash
    input:
      command: |-
        echo $(date)
        pwd
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: |-
          echo $(date)
          pwd
      hooks: [hook.sh]
  - name: if Bash(git *) on "ls $(pwd); date"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(git *)
      hook.sh: |
        #!/bin/sh
        exit 0
    tool: Bash
    input:
      command: ls $(pwd); date
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: ls $(pwd); date
      hooks: [hook.sh]
    notes:
      model: [hook.sh]
  - name: if Bash(git *) on "cat $(ls src/app.txt)"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(git *)
      hook.sh: |
        #!/bin/sh
        exit 0
    tool: Bash
    input:
      command: cat $(ls src/app.txt)
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: cat $(ls src/app.txt)
      hooks: []
  - name: the ask rule spells out cat readme.txt | wc -l
    files:
      .claude/settings.json:
        permissions:
          ask: [Bash(cat readme.txt | wc -l)]
    tool: Bash
    input:
      command: cat readme.txt | wc -l
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: cat readme.txt | wc -l
      hooks: []
  - name: the ask rule spells out cat readme.txt | wc -l, and a hook says ask
    files:
      .claude/settings.json:
        permissions:
          ask: [Bash(cat readme.txt | wc -l)]
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: cat readme.txt | wc -l
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: cat readme.txt | wc -l
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
      user:
        includes: [MARK_WHY]
    notes:
      user: [MARK_WHY]
  - name: the ask rule spells out cat readme.txt | wc -l, and a hook says allow
    files:
      .claude/settings.json:
        permissions:
          ask: [Bash(cat readme.txt | wc -l)]
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: cat readme.txt | wc -l
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: cat readme.txt | wc -l
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: the deny rule spells out cat readme.txt | wc -l
    files:
      .claude/settings.json:
        permissions:
          deny: [Bash(cat readme.txt | wc -l)]
    tool: Bash
    input:
      command: cat readme.txt | wc -l
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: the deny rule spells out cat readme.txt | wc -l, and a hook says allow
    files:
      .claude/settings.json:
        permissions:
          deny: [Bash(cat readme.txt | wc -l)]
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: cat readme.txt | wc -l
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: the ask rule spells out cat readme.txt && pwd
    files:
      .claude/settings.json:
        permissions:
          ask: [Bash(cat readme.txt && pwd)]
    tool: Bash
    input:
      command: cat readme.txt && pwd
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: cat readme.txt && pwd
      hooks: []
  - name: the ask rule spells out cat readme.txt && pwd, and a hook says ask
    files:
      .claude/settings.json:
        permissions:
          ask: [Bash(cat readme.txt && pwd)]
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: cat readme.txt && pwd
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: cat readme.txt && pwd
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
      user:
        includes: [MARK_WHY]
    notes:
      user: [MARK_WHY]
  - name: the ask rule spells out cat readme.txt && pwd, and a hook says allow
    files:
      .claude/settings.json:
        permissions:
          ask: [Bash(cat readme.txt && pwd)]
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: cat readme.txt && pwd
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: cat readme.txt && pwd
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: the deny rule spells out cat readme.txt && pwd
    files:
      .claude/settings.json:
        permissions:
          deny: [Bash(cat readme.txt && pwd)]
    tool: Bash
    input:
      command: cat readme.txt && pwd
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: the deny rule spells out cat readme.txt && pwd, and a hook says allow
    files:
      .claude/settings.json:
        permissions:
          deny: [Bash(cat readme.txt && pwd)]
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: cat readme.txt && pwd
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: the ask rule spells out cat readme.txt
    files:
      .claude/settings.json:
        permissions:
          ask: [Bash(cat readme.txt)]
    tool: Bash
    input:
      command: cat readme.txt
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: cat readme.txt
      hooks: []
  - name: the ask rule spells out cat readme.txt, and a hook says ask
    files:
      .claude/settings.json:
        permissions:
          ask: [Bash(cat readme.txt)]
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: cat readme.txt
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: cat readme.txt
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: the ask rule spells out cat readme.txt, and a hook says allow
    files:
      .claude/settings.json:
        permissions:
          ask: [Bash(cat readme.txt)]
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: cat readme.txt
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: cat readme.txt
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: the deny rule spells out cat readme.txt
    files:
      .claude/settings.json:
        permissions:
          deny: [Bash(cat readme.txt)]
    tool: Bash
    input:
      command: cat readme.txt
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: the deny rule spells out cat readme.txt, and a hook says allow
    files:
      .claude/settings.json:
        permissions:
          deny: [Bash(cat readme.txt)]
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: cat readme.txt
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: a hook with no if allows timeout 5 touch ~/a.log
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: timeout 5 touch ~/a.log
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: timeout 5 touch ~/a.log
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: a hook with if Bash(touch *) allows timeout 5 touch ~/a.log
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(touch *)
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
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
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: a hook with if Bash(touch *) allows touch ~/a.log
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(touch *)
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: touch ~/a.log
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch ~/a.log
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: a hook with if Bash(touch *) allows timeout 5 touch a.log
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(touch *)
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: timeout 5 touch a.log
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: timeout 5 touch a.log
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: a hook with if Bash(touch *) allows touch a.log
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(touch *)
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: touch a.log
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch a.log
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: a hook with if Bash(touch *) allows nice touch a.log
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(touch *)
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: nice touch a.log
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: nice touch a.log
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: a hook with if Bash(touch *) allows A=1 touch a.log
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(touch *)
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: A=1 touch a.log
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: A=1 touch a.log
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: a hook with if Bash(touch *) allows touch a.log; mkdir b
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(touch *)
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: touch a.log; mkdir b
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch a.log; mkdir b
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: a hook with if Bash(touch *) allows mkdir b && touch a.log
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(touch *)
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: mkdir b && touch a.log
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: mkdir b && touch a.log
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: a hook with if Bash(touch *) allows touch a.log | cat
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(touch *)
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: touch a.log | cat
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch a.log | cat
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: a hook with if Bash(touch *) allows mkdir $(echo b); pwd
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(touch *)
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: mkdir $(echo b); pwd
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: mkdir $(echo b); pwd
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: a hook with if Bash(touch *) allows touch $(echo a.log)
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(touch *)
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: touch $(echo a.log)
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch $(echo a.log)
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: a hook with if Bash(touch *) allows { mkdir b; }
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(touch *)
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: "{ mkdir b; }"
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: "{ mkdir b; }"
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: a hook with if Bash(touch *) allows mkdir b $(touch a.log)
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(touch *)
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: mkdir b $(touch a.log)
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: mkdir b $(touch a.log)
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: a hook with if Bash(touch *) allows env touch a.log
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(touch *)
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: env touch a.log
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: env touch a.log
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: a hook with if Bash(touch *) allows nohup touch a.log
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(touch *)
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: nohup touch a.log
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: nohup touch a.log
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: a hook with if Bash(touch *) allows command touch a.log
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(touch *)
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: command touch a.log
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: command touch a.log
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: a hook with if Bash(touch *) allows echo a.log | xargs touch
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(touch *)
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: echo a.log | xargs touch
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: echo a.log | xargs touch
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: a hook with if Bash(touch *) allows timeout 5 touch a.log; touch b.log
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(touch *)
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: timeout 5 touch a.log; touch b.log
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: timeout 5 touch a.log; touch b.log
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: a hook with if Bash(touch *) allows time touch a.log
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(touch *)
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: time touch a.log
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: time touch a.log
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: a hook with if Bash(touch *) allows "touch" a.log
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(touch *)
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: '"touch" a.log'
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: '"touch" a.log'
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: a hook with if Bash(touch *) allows timeout 5 mkdir $(echo b)
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(touch *)
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: timeout 5 mkdir $(echo b)
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: timeout 5 mkdir $(echo b)
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: a hook with if Bash(cat *) allows timeout 5 cat readme.txt
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(cat *)
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: timeout 5 cat readme.txt
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: timeout 5 cat readme.txt
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: a hook whose if fits through a wrapper says deny
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(touch *)
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: timeout 5 touch a.log
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [hook.sh]
      model:
        includes: [MARK_WHY]
    notes:
      model: ["PreToolUse:Bash hook error: MARK_WHY"]
  - name: a hook whose if fits through a wrapper says ask
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(touch *)
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: timeout 5 touch a.log
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: timeout 5 touch a.log
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: a hook whose if fits through a wrapper says defer
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(touch *)
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: timeout 5 touch a.log
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: timeout 5 touch a.log
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: a hook whose if fits through a wrapper allows and rewrites
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(touch *)
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY","updatedInput":{"command":"touch b.log"},"additionalContext":"MARK_CTX"}}'
        exit 0
    tool: Bash
    input:
      command: timeout 5 touch a.log
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: timeout 5 touch a.log
      hooks: [hook.sh]
      model:
        includes: [MARK_CTX]
        excludes: [MARK_WHY]
    notes:
      model: ["PreToolUse:Bash hook additional context: MARK_CTX"]
  - name: a hook whose if fits through a wrapper only rewrites
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(touch *)
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"command":"touch b.log"}}}'
        exit 0
    tool: Bash
    input:
      command: timeout 5 touch a.log
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: timeout 5 touch a.log
      hooks: [hook.sh]
  - name: a hook whose if fits through a wrapper says approve
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(touch *)
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"approve"}'
        exit 0
    tool: Bash
    input:
      command: timeout 5 touch a.log
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: timeout 5 touch a.log
      hooks: [hook.sh]
  - name: a PermissionRequest hook whose if fits through a wrapper allows
    files:
      .claude/settings.json:
        hooks:
          PermissionRequest:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(touch *)
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow"}}}'
        exit 0
    tool: Bash
    input:
      command: timeout 5 touch a.log
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: timeout 5 touch a.log
      hooks: [hook.sh]
  - name: a PermissionRequest hook whose if fits through a wrapper denies
    files:
      .claude/settings.json:
        hooks:
          PermissionRequest:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(touch *)
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"deny","message":"MARK_WHY"}}}'
        exit 0
    tool: Bash
    input:
      command: timeout 5 touch a.log
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [hook.sh]
      model:
        includes: [MARK_WHY]
    notes:
      model: [MARK_WHY]
  - name: "PreToolUse: context and a message with exit 1 and onFailure"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_CTX"},"systemMessage":"MARK_SYS"}'
        exit 1
    tool: Bash
    input:
      command: pwd
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [hook.sh]
      model:
        excludes: [MARK_CTX, MARK_SYS]
    notes:
      model:
        - 'PreToolUse:Bash hook error: ["$CLAUDE_PROJECT_DIR"/hook.sh]: failed; blocking because onFailure is "block"'
  - name: "PostToolUse: context and a message with exit 1 and onFailure"
    files:
      .claude/settings.json:
        hooks:
          PostToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PostToolUse","additionalContext":"MARK_CTX"},"systemMessage":"MARK_SYS"}'
        exit 1
    tool: Bash
    input:
      command: pwd
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: pwd
      hooks: [hook.sh]
      model:
        excludes: [MARK_CTX, MARK_SYS]
    notes:
      model:
        - 'PostToolUse:Bash hook blocking error from command: ""$CLAUDE_PROJECT_DIR"/hook.sh": ["$CLAUDE_PROJECT_DIR"/hook.sh]: failed; blocking because onFailure is "block"'
  - name: "Stop: context and a message with exit 1 and onFailure"
    files:
      .claude/settings.json:
        hooks:
          Stop:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"Stop","additionalContext":"MARK_CTX"},"systemMessage":"MARK_SYS"}'
        exit 1
    event: Stop
    expect:
      outcome: blocked
      hooks: [hook.sh]
      model:
        includes: [MARK_CTX]
        excludes: [MARK_SYS]
      user:
        includes: [MARK_SYS]
    notes:
      model: ["Stop hook additional context: MARK_CTX"]
      user: ["Stop says: MARK_SYS"]
  - name: "SessionStart: context and a message with exit 1 and onFailure"
    files:
      .claude/settings.json:
        hooks:
          SessionStart:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"SessionStart","additionalContext":"MARK_CTX"},"systemMessage":"MARK_SYS"}'
        exit 1
    event: SessionStart
    expect:
      outcome: proceeded
      halted: false
      hooks: [hook.sh]
      model:
        excludes: [MARK_CTX, MARK_SYS]
  - name: "SubagentStart: context and a message with exit 1 and onFailure"
    files:
      .claude/settings.json:
        hooks:
          SubagentStart:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"SubagentStart","additionalContext":"MARK_CTX"},"systemMessage":"MARK_SYS"}'
        exit 1
    event: SubagentStart
    expect:
      outcome: proceeded
      halted: false
      hooks: [hook.sh]
      model:
        excludes: [MARK_CTX, MARK_SYS]
  - name: "PostToolUse: a replacement with exit 1 and onFailure"
    files:
      .claude/settings.json:
        hooks:
          PostToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PostToolUse","updatedToolOutput":{"stdout":"MARK_OUT","stderr":"","interrupted":false}}}'
        exit 1
    tool: Bash
    input:
      command: pwd
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: pwd
      hooks: [hook.sh]
      model:
        excludes: [MARK_OUT]
    notes:
      model:
        - 'PostToolUse:Bash hook blocking error from command: ""$CLAUDE_PROJECT_DIR"/hook.sh": ["$CLAUDE_PROJECT_DIR"/hook.sh]: failed; blocking because onFailure is "block"'
  - name: "PostToolUse: a halt with exit 1 and onFailure"
    files:
      .claude/settings.json:
        hooks:
          PostToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"continue":false,"stopReason":"MARK_STOP"}'
        exit 1
    tool: Bash
    input:
      command: pwd
    expect:
      outcome: proceeded
      asked: false
      halted: true
      toolInput:
        command: pwd
      hooks: [hook.sh]
      model:
        excludes: [MARK_STOP]
  - name: a hook whose if fits a reading command through a wrapper asks
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(cat *)
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: timeout 5 cat readme.txt
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: timeout 5 cat readme.txt
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: a hook whose if fits a reading command through a wrapper halts
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(cat *)
      hook.sh: |
        #!/bin/sh
        echo '{"continue":false,"stopReason":"MARK_STOP","systemMessage":"MARK_SYS"}'
        exit 0
    tool: Bash
    input:
      command: timeout 5 cat readme.txt
    expect:
      outcome: proceeded
      asked: false
      halted: true
      toolInput:
        command: timeout 5 cat readme.txt
      hooks: [hook.sh]
      model:
        excludes: [MARK_STOP, MARK_SYS]
      user:
        includes: [MARK_SYS]
    notes:
      user: ["PreToolUse:Bash says: MARK_SYS"]
  - name: a hook whose if fits a reading command through a wrapper exits 2
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(cat *)
      hook.sh: |
        #!/bin/sh
        exit 2
    tool: Bash
    input:
      command: timeout 5 cat readme.txt
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [hook.sh]
    notes:
      model:
        - 'PreToolUse:Bash hook error: ["$CLAUDE_PROJECT_DIR"/hook.sh]: No stderr output'
  - name: a hook whose if fits a reading command through a wrapper says block
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(cat *)
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"block","reason":"MARK_WHY"}'
        exit 0
    tool: Bash
    input:
      command: timeout 5 cat readme.txt
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [hook.sh]
      model:
        includes: [MARK_WHY]
    notes:
      model: ["PreToolUse:Bash hook error: MARK_WHY"]
  - name: a hook whose if fits a reading command through a wrapper exits 1 with onFailure
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(cat *)
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        exit 1
    tool: Bash
    input:
      command: timeout 5 cat readme.txt
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [hook.sh]
    notes:
      model:
        - 'PreToolUse:Bash hook error: ["$CLAUDE_PROJECT_DIR"/hook.sh]: failed; blocking because onFailure is "block"'
  - name: a hook whose if fits a reading command through a wrapper rewrites badly
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(cat *)
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"nope":1}}}'
        exit 0
    tool: Bash
    input:
      command: timeout 5 cat readme.txt
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: timeout 5 cat readme.txt
      hooks: [hook.sh]
  - name: a hook whose if fits a reading command through a wrapper replaces the output
    files:
      .claude/settings.json:
        hooks:
          PostToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(cat *)
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PostToolUse","additionalContext":"MARK_CTX","updatedToolOutput":{"stdout":"MARK_OUT","stderr":"","interrupted":false}}}'
        exit 0
    tool: Bash
    input:
      command: timeout 5 cat readme.txt
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: timeout 5 cat readme.txt
      hooks: [hook.sh]
      model:
        includes: [MARK_CTX]
        excludes: [MARK_OUT]
    notes:
      model: ["PostToolUse:Bash hook additional context: MARK_CTX"]
  - name: a hook whose if fits a reading command through a wrapper blocks afterwards
    files:
      .claude/settings.json:
        hooks:
          PostToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(cat *)
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"block","reason":"MARK_WHY"}'
        exit 0
    tool: Bash
    input:
      command: timeout 5 cat readme.txt
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: timeout 5 cat readme.txt
      hooks: [hook.sh]
      model:
        includes: [MARK_WHY]
    notes:
      model:
        - 'PostToolUse:Bash hook blocking error from command: ""$CLAUDE_PROJECT_DIR"/hook.sh": MARK_WHY'
  - name: a hook with if Bash(touch *) allows echo a.log | xargs -n 1 touch
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(touch *)
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: echo a.log | xargs -n 1 touch
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: echo a.log | xargs -n 1 touch
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: a hook with if Bash(touch *) allows exec touch a.log
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(touch *)
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: exec touch a.log
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: exec touch a.log
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: a hook with if Bash(touch *) allows echo a.log | timeout 5 xargs touch
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(touch *)
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: echo a.log | timeout 5 xargs touch
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: echo a.log | timeout 5 xargs touch
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: a hook with if Bash(touch *) allows timeout 5 touch $(echo a.log)
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(touch *)
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: timeout 5 touch $(echo a.log)
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: timeout 5 touch $(echo a.log)
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: "PreToolUse: a halt with exit 1 and onFailure"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"continue":false,"stopReason":"MARK_STOP"}'
        exit 1
    tool: Bash
    input:
      command: pwd
    expect:
      outcome: blocked
      asked: false
      halted: true
      hooks: [hook.sh]
      model:
        excludes: [MARK_STOP]
  - name: "UserPromptSubmit: a halt with exit 1 and onFailure"
    files:
      .claude/settings.json:
        hooks:
          UserPromptSubmit:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"continue":false,"stopReason":"MARK_STOP"}'
        exit 1
    event: UserPromptSubmit
    expect:
      outcome: blocked
      hooks: [hook.sh]
      model:
        excludes: [MARK_STOP]
    notes:
      user:
        - |-
          UserPromptSubmit operation blocked by hook:
          ["$CLAUDE_PROJECT_DIR"/hook.sh]: failed; blocking because onFailure is "block"
        - '["$CLAUDE_PROJECT_DIR"/hook.sh]: failed; blocking because onFailure is "block"'
  - name: "PermissionRequest: an allow with exit 1 and onFailure"
    files:
      .claude/settings.json:
        hooks:
          PermissionRequest:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow"}}}'
        exit 1
    tool: Bash
    input:
      command: touch a.log
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [hook.sh]
    notes:
      model:
        - '["$CLAUDE_PROJECT_DIR"/hook.sh]: failed; blocking because onFailure is "block"'
  - name: "PreToolUse: a command names another event and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 2
    tool: Bash
    input:
      command: pwd
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR]
    notes:
      model:
        - 'PreToolUse:Bash hook error: ["$CLAUDE_PROJECT_DIR"/hook.sh]: blocked (exit 2); its output could not be processed'
  - name: "PreToolUse: a command names another event under onFailure and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 2
    tool: Bash
    input:
      command: pwd
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR]
    notes:
      model:
        - 'PreToolUse:Bash hook error: ["$CLAUDE_PROJECT_DIR"/hook.sh]: blocked (exit 2); its output could not be processed'
  - name: "PreToolUse: a command prints an invalid answer and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"continue":"no"}'
        echo MARK_ERR >&2
        exit 2
    tool: Bash
    input:
      command: pwd
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [hook.sh]
      model:
        includes: [MARK_ERR]
    notes:
      model:
        - 'PreToolUse:Bash hook error: ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_ERR'
  - name: "PostToolUse: a command names another event and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PostToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 2
    tool: Bash
    input:
      command: pwd
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: pwd
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR]
  - name: "PostToolUse: a command names another event under onFailure and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PostToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 2
    tool: Bash
    input:
      command: pwd
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: pwd
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR]
    notes:
      model:
        - |-
          PostToolUse:Bash hook blocking error from command: ""$CLAUDE_PROJECT_DIR"/hook.sh": ["$CLAUDE_PROJECT_DIR"/hook.sh]: failed; blocking because onFailure is "block"
          Failed to run: Hook returned incorrect event name: expected 'PostToolUse' but got 'SessionStart'. Full stdout: {
  - name: "PostToolUse: a command prints an invalid answer and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PostToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"continue":"no"}'
        echo MARK_ERR >&2
        exit 2
    tool: Bash
    input:
      command: pwd
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: pwd
      hooks: [hook.sh]
      model:
        includes: [MARK_ERR]
    notes:
      model:
        - 'PostToolUse:Bash hook blocking error from command: ""$CLAUDE_PROJECT_DIR"/hook.sh": ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_ERR'
  - name: "PostToolUseFailure: a command names another event and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PostToolUseFailure:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 2
    tool: Bash
    input:
      command: exit 3
    error: Exit code 3
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: exit 3
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR]
  - name: "PostToolUseFailure: a command names another event under onFailure and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PostToolUseFailure:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 2
    tool: Bash
    input:
      command: exit 3
    error: Exit code 3
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: exit 3
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR]
    notes:
      model:
        - |-
          PostToolUseFailure:Bash hook blocking error from command: ""$CLAUDE_PROJECT_DIR"/hook.sh": ["$CLAUDE_PROJECT_DIR"/hook.sh]: failed; blocking because onFailure is "block"
          Failed to run: Hook returned incorrect event name: expected 'PostToolUseFailure' but got 'SessionStart'. Full stdout: {
  - name: "PostToolUseFailure: a command prints an invalid answer and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PostToolUseFailure:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"continue":"no"}'
        echo MARK_ERR >&2
        exit 2
    tool: Bash
    input:
      command: exit 3
    error: Exit code 3
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: exit 3
      hooks: [hook.sh]
      model:
        includes: [MARK_ERR]
    notes:
      model:
        - 'PostToolUseFailure:Bash hook blocking error from command: ""$CLAUDE_PROJECT_DIR"/hook.sh": ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_ERR'
  - name: "PostToolBatch: a command names another event and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PostToolBatch:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 2
    event: PostToolBatch
    expect:
      halted: false
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR]
  - name: "PostToolBatch: a command names another event under onFailure and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PostToolBatch:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 2
    event: PostToolBatch
    expect:
      halted: true
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR]
  - name: "PostToolBatch: a command prints an invalid answer and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PostToolBatch:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"continue":"no"}'
        echo MARK_ERR >&2
        exit 2
    event: PostToolBatch
    expect:
      halted: true
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR]
  - name: "PermissionRequest: a command names another event and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PermissionRequest:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 2
    tool: Write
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
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR]
  - name: "PermissionRequest: a command names another event under onFailure and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PermissionRequest:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 2
    tool: Write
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
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR]
  - name: "PermissionRequest: a command prints an invalid answer and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PermissionRequest:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"continue":"no"}'
        echo MARK_ERR >&2
        exit 2
    tool: Write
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
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR]
  - name: "UserPromptSubmit: a command names another event and exits 2"
    files:
      .claude/settings.json:
        hooks:
          UserPromptSubmit:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 2
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR]
  - name: "UserPromptSubmit: a command names another event under onFailure and exits 2"
    files:
      .claude/settings.json:
        hooks:
          UserPromptSubmit:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 2
    event: UserPromptSubmit
    expect:
      outcome: blocked
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR]
    notes:
      user:
        - |-
          UserPromptSubmit operation blocked by hook:
          ["$CLAUDE_PROJECT_DIR"/hook.sh]: failed; blocking because onFailure is "block"
          Failed to run: Hook returned incorrect event name: expected 'UserPromptSubmit' but got 'SessionStart'. Full stdout: {
        - '["$CLAUDE_PROJECT_DIR"/hook.sh]: failed; blocking because onFailure is "block"'
  - name: "UserPromptSubmit: a command prints an invalid answer and exits 2"
    files:
      .claude/settings.json:
        hooks:
          UserPromptSubmit:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"continue":"no"}'
        echo MARK_ERR >&2
        exit 2
    event: UserPromptSubmit
    expect:
      outcome: blocked
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR]
      user:
        includes: [MARK_ERR]
    notes:
      user:
        - |-
          UserPromptSubmit operation blocked by hook:
          ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_ERR
        - MARK_ERR
  - name: "UserPromptExpansion: a command names another event and exits 2"
    files:
      .claude/settings.json:
        hooks:
          UserPromptExpansion:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 2
    event: UserPromptExpansion
    expect:
      outcome: proceeded
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR]
  - name: "UserPromptExpansion: a command names another event under onFailure and exits 2"
    files:
      .claude/settings.json:
        hooks:
          UserPromptExpansion:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 2
    event: UserPromptExpansion
    expect:
      outcome: blocked
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR]
    notes:
      user:
        - |-
          UserPromptExpansion operation blocked by hook:
          ["$CLAUDE_PROJECT_DIR"/hook.sh]: failed; blocking because onFailure is "block"
          Failed to run: Hook returned incorrect event name: expected 'UserPromptExpansion' but got 'SessionStart'. Full stdout: {
  - name: "UserPromptExpansion: a command prints an invalid answer and exits 2"
    files:
      .claude/settings.json:
        hooks:
          UserPromptExpansion:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"continue":"no"}'
        echo MARK_ERR >&2
        exit 2
    event: UserPromptExpansion
    expect:
      outcome: blocked
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR]
      user:
        includes: [MARK_ERR]
    notes:
      user:
        - |-
          UserPromptExpansion operation blocked by hook:
          ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_ERR
  - name: "PreSkillShellCommand: a command names another event and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PreSkillShellCommand:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 2
    event: PreSkillShellCommand
    expect:
      outcome: blocked
      halted: false
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR]
    notes:
      model:
        - "State: [not run: blocked by hook: blocked (exit 2); its output could not be processed]"
      user:
        - "Not run in /report: touch stamp.txt (blocked by hook: blocked (exit 2); its output could not be processed)"
  - name: "PreSkillShellCommand: a command names another event under onFailure and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PreSkillShellCommand:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 2
    event: PreSkillShellCommand
    expect:
      outcome: blocked
      halted: false
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR]
    notes:
      model:
        - "State: [not run: blocked by hook: blocked (exit 2); its output could not be processed]"
      user:
        - "Not run in /report: touch stamp.txt (blocked by hook: blocked (exit 2); its output could not be processed)"
  - name: "PreSkillShellCommand: a command prints an invalid answer and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PreSkillShellCommand:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"continue":"no"}'
        echo MARK_ERR >&2
        exit 2
    event: PreSkillShellCommand
    expect:
      outcome: blocked
      halted: false
      hooks: [hook.sh]
      model:
        includes: [MARK_ERR]
      user:
        includes: [MARK_ERR]
    notes:
      model: ["State: [not run: blocked by hook: MARK_ERR]"]
      user:
        - "Not run in /report: touch stamp.txt (blocked by hook: MARK_ERR)"
  - name: "Stop: a command names another event and exits 2"
    files:
      .claude/settings.json:
        hooks:
          Stop:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 2
    event: Stop
    expect:
      outcome: proceeded
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR]
    notes:
      user: [stop-hook-error, stop hook problem · ctrl+o to see]
  - name: "Stop: a command names another event under onFailure and exits 2"
    files:
      .claude/settings.json:
        hooks:
          Stop:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 2
    event: Stop
    expect:
      outcome: proceeded
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR]
    notes:
      user: [stop-hook-error, stop hook problem · ctrl+o to see]
  - name: "Stop: a command prints an invalid answer and exits 2"
    files:
      .claude/settings.json:
        hooks:
          Stop:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"continue":"no"}'
        echo MARK_ERR >&2
        exit 2
    event: Stop
    expect:
      outcome: blocked
      hooks: [hook.sh]
      model:
        includes: [MARK_ERR]
    notes:
      model:
        - |-
          Stop hook feedback:
          ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_ERR
      user: [stop-hook-error, stop hook problem · ctrl+o to see]
  - name: "SubagentStop: a command names another event and exits 2"
    files:
      .claude/settings.json:
        hooks:
          SubagentStop:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 2
    event: SubagentStop
    expect:
      outcome: proceeded
      halted: false
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR]
  - name: "SubagentStop: a command names another event under onFailure and exits 2"
    files:
      .claude/settings.json:
        hooks:
          SubagentStop:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 2
    event: SubagentStop
    expect:
      outcome: proceeded
      halted: false
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR]
  - name: "SubagentStop: a command prints an invalid answer and exits 2"
    files:
      .claude/settings.json:
        hooks:
          SubagentStop:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"continue":"no"}'
        echo MARK_ERR >&2
        exit 2
    event: SubagentStop
    expect:
      outcome: blocked
      halted: false
      hooks: [hook.sh]
      model:
        includes: [MARK_ERR]
    notes:
      model:
        - |-
          Stop hook feedback:
          ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_ERR
  - name: "TaskCreated: a command names another event and exits 2"
    files:
      .claude/settings.json:
        hooks:
          TaskCreated:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 2
    event: TaskCreated
    expect:
      outcome: proceeded
      halted: false
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR]
  - name: "TaskCreated: a command names another event under onFailure and exits 2"
    files:
      .claude/settings.json:
        hooks:
          TaskCreated:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 2
    event: TaskCreated
    expect:
      outcome: blocked
      halted: false
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR]
    notes:
      model:
        - |-
          TaskCreated hook feedback:
          ["$CLAUDE_PROJECT_DIR"/hook.sh]: failed; blocking because onFailure is "block"
          Failed to run: Hook returned incorrect event name: expected 'TaskCreated' but got 'SessionStart'. Full stdout: {
  - name: "TaskCreated: a command prints an invalid answer and exits 2"
    files:
      .claude/settings.json:
        hooks:
          TaskCreated:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"continue":"no"}'
        echo MARK_ERR >&2
        exit 2
    event: TaskCreated
    expect:
      outcome: blocked
      halted: false
      hooks: [hook.sh]
      model:
        includes: [MARK_ERR]
    notes:
      model:
        - |-
          TaskCreated hook feedback:
          ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_ERR
  - name: "TaskCompleted: a command names another event and exits 2"
    files:
      .claude/settings.json:
        hooks:
          TaskCompleted:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 2
    event: TaskCompleted
    expect:
      outcome: proceeded
      halted: false
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR]
  - name: "TaskCompleted: a command names another event under onFailure and exits 2"
    files:
      .claude/settings.json:
        hooks:
          TaskCompleted:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 2
    event: TaskCompleted
    expect:
      outcome: proceeded
      halted: false
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR]
  - name: "TaskCompleted: a command prints an invalid answer and exits 2"
    files:
      .claude/settings.json:
        hooks:
          TaskCompleted:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"continue":"no"}'
        echo MARK_ERR >&2
        exit 2
    event: TaskCompleted
    expect:
      outcome: blocked
      halted: false
      hooks: [hook.sh]
      model:
        includes: [MARK_ERR]
    notes:
      model:
        - |-
          TaskCompleted hook feedback:
          ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_ERR
  - name: "PreModelSwitch: a command names another event and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PreModelSwitch:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 2
    event: PreModelSwitch
    expect:
      outcome: proceeded
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR]
  - name: "PreModelSwitch: a command names another event under onFailure and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PreModelSwitch:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 2
    event: PreModelSwitch
    expect:
      outcome: blocked
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR]
  - name: "PreModelSwitch: a command prints an invalid answer and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PreModelSwitch:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"continue":"no"}'
        echo MARK_ERR >&2
        exit 2
    event: PreModelSwitch
    expect:
      outcome: blocked
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR]
      user:
        includes: [MARK_ERR]
    notes:
      user:
        - 'Model switch blocked by a PreModelSwitch hook: ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_ERR'
  - name: "PreCompact: a command names another event and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PreCompact:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 2
    event: PreCompact
    expect:
      outcome: blocked
      hooks: [hook.sh]
      model:
        includes: [MARK_ERR]
      user:
        includes: [MARK_ERR]
    notes:
      model:
        - '<local-command-stderr>Compaction blocked by PreCompact hook: ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_ERR</local-command-stderr>'
      user:
        - 'skipped: Compaction blocked by PreCompact hook: ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_ERR'
        - 'Compaction blocked by PreCompact hook: ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_ERR'
  - name: "PreCompact: a command names another event under onFailure and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PreCompact:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 2
    event: PreCompact
    expect:
      outcome: blocked
      hooks: [hook.sh]
      model:
        includes: [MARK_ERR]
      user:
        includes: [MARK_ERR]
    notes:
      model:
        - '<local-command-stderr>Compaction blocked by PreCompact hook: ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_ERR</local-command-stderr>'
      user:
        - 'skipped: Compaction blocked by PreCompact hook: ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_ERR'
        - 'Compaction blocked by PreCompact hook: ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_ERR'
  - name: "PreCompact: a command prints an invalid answer and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PreCompact:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"continue":"no"}'
        echo MARK_ERR >&2
        exit 2
    event: PreCompact
    expect:
      outcome: blocked
      hooks: [hook.sh]
      model:
        includes: [MARK_ERR]
      user:
        includes: [MARK_ERR]
    notes:
      model:
        - '<local-command-stderr>Compaction blocked by PreCompact hook: ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_ERR</local-command-stderr>'
      user:
        - 'skipped: Compaction blocked by PreCompact hook: ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_ERR'
        - 'Compaction blocked by PreCompact hook: ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_ERR'
  - name: "ConfigChange: a command names another event and exits 2"
    files:
      .claude/settings.json:
        hooks:
          ConfigChange:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 2
    event: ConfigChange
    expect:
      outcome: blocked
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR]
  - name: "ConfigChange: a command names another event under onFailure and exits 2"
    files:
      .claude/settings.json:
        hooks:
          ConfigChange:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 2
    event: ConfigChange
    expect:
      outcome: blocked
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR]
  - name: "ConfigChange: a command prints an invalid answer and exits 2"
    files:
      .claude/settings.json:
        hooks:
          ConfigChange:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"continue":"no"}'
        echo MARK_ERR >&2
        exit 2
    event: ConfigChange
    expect:
      outcome: blocked
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR]
  - name: "Elicitation: a command names another event and exits 2"
    files:
      .claude/settings.json:
        hooks:
          Elicitation:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 2
    event: Elicitation
    expect:
      outcome: blocked
      asked: false
      halted: false
      result:
        action: decline
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR]
  - name: "Elicitation: a command names another event under onFailure and exits 2"
    files:
      .claude/settings.json:
        hooks:
          Elicitation:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 2
    event: Elicitation
    expect:
      outcome: blocked
      asked: false
      halted: false
      result:
        action: decline
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR]
  - name: "Elicitation: a command prints an invalid answer and exits 2"
    files:
      .claude/settings.json:
        hooks:
          Elicitation:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"continue":"no"}'
        echo MARK_ERR >&2
        exit 2
    event: Elicitation
    expect:
      outcome: blocked
      asked: false
      halted: false
      result:
        action: decline
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR]
  - name: "Stop: a block, then a callback names another event"
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const first = async () => ({"decision":"block","reason":"MARK_WHY"});
        const last = async () => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"SessionStart"}};
        };
        export const hooks = { Stop: [{ hooks: [first] }, { hooks: [last] }] };
    event: Stop
    expect:
      outcome: proceeded
      hooks: [first, last]
      model:
        excludes: [MARK_WHY]
    notes:
      user:
        - "Stop hook failed: Hook returned incorrect event name: expected 'Stop' but got 'SessionStart'. Full stdout: {"
  - name: "Stop: context, then a callback names another event"
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const first = async () => ({"hookSpecificOutput":{"hookEventName":"Stop","additionalContext":"MARK_CTX"},"systemMessage":"MARK_SYS"});
        const last = async () => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"SessionStart"}};
        };
        export const hooks = { Stop: [{ hooks: [first] }, { hooks: [last] }] };
    event: Stop
    expect:
      outcome: proceeded
      hooks: [first, last]
      model:
        excludes: [MARK_CTX, MARK_SYS]
      user:
        includes: [MARK_SYS]
    notes:
      user:
        - "Stop says: MARK_SYS"
        - "Stop hook failed: Hook returned incorrect event name: expected 'Stop' but got 'SessionStart'. Full stdout: {"
  - name: "Stop: a halt, then a callback names another event"
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const first = async () => ({"continue":false,"stopReason":"MARK_STOP"});
        const last = async () => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"SessionStart"}};
        };
        export const hooks = { Stop: [{ hooks: [first] }, { hooks: [last] }] };
    event: Stop
    expect:
      outcome: proceeded
      hooks: [first, last]
      model:
        excludes: [MARK_STOP]
    notes:
      user:
        - "Stop hook failed: Hook returned incorrect event name: expected 'Stop' but got 'SessionStart'. Full stdout: {"
  - name: "SubagentStop: a block, then a callback names another event"
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const first = async () => ({"decision":"block","reason":"MARK_WHY"});
        const last = async () => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"SessionStart"}};
        };
        export const hooks = { SubagentStop: [{ hooks: [first] }, { hooks: [last] }] };
    event: SubagentStop
    expect:
      outcome: proceeded
      halted: false
      hooks: [first, last]
      model:
        excludes: [MARK_WHY]
  - name: "SubagentStop: context, then a callback names another event"
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const first = async () => ({"hookSpecificOutput":{"hookEventName":"SubagentStop","additionalContext":"MARK_CTX"},"systemMessage":"MARK_SYS"});
        const last = async () => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"SessionStart"}};
        };
        export const hooks = { SubagentStop: [{ hooks: [first] }, { hooks: [last] }] };
    event: SubagentStop
    expect:
      outcome: proceeded
      halted: false
      hooks: [first, last]
      model:
        excludes: [MARK_CTX, MARK_SYS]
  - name: "SubagentStop: a halt, then a callback names another event"
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const first = async () => ({"continue":false,"stopReason":"MARK_STOP"});
        const last = async () => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"SessionStart"}};
        };
        export const hooks = { SubagentStop: [{ hooks: [first] }, { hooks: [last] }] };
    event: SubagentStop
    expect:
      outcome: proceeded
      halted: false
      hooks: [first, last]
      model:
        excludes: [MARK_STOP]
  - name: "PostToolUse: a block, then a callback names another event"
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const first = async () => ({"decision":"block","reason":"MARK_WHY"});
        const last = async () => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"SessionStart"}};
        };
        export const hooks = { PostToolUse: [{ hooks: [first] }, { hooks: [last] }] };
    tool: Bash
    input:
      command: pwd
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: pwd
      hooks: [first, last]
      model:
        includes: [MARK_WHY]
    notes:
      model:
        - 'PostToolUse:Bash hook blocking error from command: "callback": MARK_WHY'
  - name: "PostToolUse: context, then a callback names another event"
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const first = async () => ({"hookSpecificOutput":{"hookEventName":"PostToolUse","additionalContext":"MARK_CTX"},"systemMessage":"MARK_SYS"});
        const last = async () => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"SessionStart"}};
        };
        export const hooks = { PostToolUse: [{ hooks: [first] }, { hooks: [last] }] };
    tool: Bash
    input:
      command: pwd
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: pwd
      hooks: [first, last]
      model:
        includes: [MARK_CTX]
        excludes: [MARK_SYS]
      user:
        includes: [MARK_SYS]
    notes:
      model: ["PostToolUse:Bash hook additional context: MARK_CTX"]
      user: ["PostToolUse:Bash says: MARK_SYS"]
  - name: "PostToolUse: a halt, then a callback names another event"
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const first = async () => ({"continue":false,"stopReason":"MARK_STOP"});
        const last = async () => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"SessionStart"}};
        };
        export const hooks = { PostToolUse: [{ hooks: [first] }, { hooks: [last] }] };
    tool: Bash
    input:
      command: pwd
    expect:
      outcome: proceeded
      asked: false
      halted: true
      toolInput:
        command: pwd
      hooks: [first, last]
      model:
        excludes: [MARK_STOP]
  - name: "PostToolUseFailure: a block, then a callback names another event"
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const first = async () => ({"decision":"block","reason":"MARK_WHY"});
        const last = async () => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"SessionStart"}};
        };
        export const hooks = { PostToolUseFailure: [{ hooks: [first] }, { hooks: [last] }] };
    tool: Bash
    input:
      command: exit 3
    error: Exit code 3
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: exit 3
      hooks: [first, last]
      model:
        includes: [MARK_WHY]
    notes:
      model:
        - 'PostToolUseFailure:Bash hook blocking error from command: "callback": MARK_WHY'
  - name: "PostToolUseFailure: context, then a callback names another event"
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const first = async () => ({"hookSpecificOutput":{"hookEventName":"PostToolUseFailure","additionalContext":"MARK_CTX"},"systemMessage":"MARK_SYS"});
        const last = async () => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"SessionStart"}};
        };
        export const hooks = { PostToolUseFailure: [{ hooks: [first] }, { hooks: [last] }] };
    tool: Bash
    input:
      command: exit 3
    error: Exit code 3
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: exit 3
      hooks: [first, last]
      model:
        includes: [MARK_CTX]
        excludes: [MARK_SYS]
      user:
        includes: [MARK_SYS]
    notes:
      model:
        - "PostToolUseFailure:Bash hook additional context: MARK_CTX"
      user: ["PostToolUseFailure:Bash says: MARK_SYS"]
  - name: "PostToolUseFailure: a halt, then a callback names another event"
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const first = async () => ({"continue":false,"stopReason":"MARK_STOP"});
        const last = async () => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"SessionStart"}};
        };
        export const hooks = { PostToolUseFailure: [{ hooks: [first] }, { hooks: [last] }] };
    tool: Bash
    input:
      command: exit 3
    error: Exit code 3
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: exit 3
      hooks: [first, last]
      model:
        excludes: [MARK_STOP]
  - name: "PostToolBatch: a block, then a callback names another event"
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const first = async () => ({"decision":"block","reason":"MARK_WHY"});
        const last = async () => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"SessionStart"}};
        };
        export const hooks = { PostToolBatch: [{ hooks: [first] }, { hooks: [last] }] };
    event: PostToolBatch
    expect:
      halted: true
      hooks: [first, last]
      model:
        excludes: [MARK_WHY]
  - name: "PostToolBatch: context, then a callback names another event"
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const first = async () => ({"hookSpecificOutput":{"hookEventName":"PostToolBatch","additionalContext":"MARK_CTX"},"systemMessage":"MARK_SYS"});
        const last = async () => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"SessionStart"}};
        };
        export const hooks = { PostToolBatch: [{ hooks: [first] }, { hooks: [last] }] };
    event: PostToolBatch
    expect:
      halted: true
      hooks: [first, last]
      model:
        excludes: [MARK_CTX, MARK_SYS]
      user:
        includes: [MARK_SYS]
    notes:
      user: ["PostToolBatch says: MARK_SYS"]
  - name: "PostToolBatch: a halt, then a callback names another event"
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const first = async () => ({"continue":false,"stopReason":"MARK_STOP"});
        const last = async () => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"SessionStart"}};
        };
        export const hooks = { PostToolBatch: [{ hooks: [first] }, { hooks: [last] }] };
    event: PostToolBatch
    expect:
      halted: true
      hooks: [first, last]
      model:
        excludes: [MARK_STOP]
  - name: "TaskCreated: a block, then a callback names another event"
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const first = async () => ({"decision":"block","reason":"MARK_WHY"});
        const last = async () => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"SessionStart"}};
        };
        export const hooks = { TaskCreated: [{ hooks: [first] }, { hooks: [last] }] };
    event: TaskCreated
    expect:
      outcome: blocked
      halted: false
      hooks: [first, last]
      model:
        excludes: [MARK_WHY]
    notes:
      model:
        - "Hook returned incorrect event name: expected 'TaskCreated' but got 'SessionStart'. Full stdout: {"
  - name: "TaskCompleted: a block, then a callback names another event"
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const first = async () => ({"decision":"block","reason":"MARK_WHY"});
        const last = async () => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"SessionStart"}};
        };
        export const hooks = { TaskCompleted: [{ hooks: [first] }, { hooks: [last] }] };
    event: TaskCompleted
    expect:
      outcome: blocked
      halted: false
      hooks: [first, last]
      model:
        excludes: [MARK_WHY]
    notes:
      model:
        - "Hook returned incorrect event name: expected 'TaskCompleted' but got 'SessionStart'. Full stdout: {"
  - name: "PreModelSwitch: a block, then a callback names another event"
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const first = async () => ({"decision":"block","reason":"MARK_WHY"});
        const last = async () => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"SessionStart"}};
        };
        export const hooks = { PreModelSwitch: [{ hooks: [first] }, { hooks: [last] }] };
    event: PreModelSwitch
    expect:
      outcome: blocked
      hooks: [first, last]
      model:
        excludes: [MARK_WHY]
      user:
        includes: [MARK_WHY]
    notes:
      user:
        - "Model switch blocked by a PreModelSwitch hook: MARK_WHY"
  - name: "UserPromptExpansion: a block, then a callback names another event"
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const first = async () => ({"decision":"block","reason":"MARK_WHY"});
        const last = async () => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"SessionStart"}};
        };
        export const hooks = { UserPromptExpansion: [{ hooks: [first] }, { hooks: [last] }] };
    event: UserPromptExpansion
    expect:
      outcome: blocked
      hooks: [first, last]
      model:
        excludes: [MARK_WHY]
      user:
        includes: [MARK_WHY]
    notes:
      user:
        - |-
          UserPromptExpansion operation blocked by hook:
          MARK_WHY
  - name: "PreSkillShellCommand: a block, then a callback names another event"
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const first = async () => ({"decision":"block","reason":"MARK_WHY"});
        const last = async () => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"SessionStart"}};
        };
        export const hooks = { PreSkillShellCommand: [{ hooks: [first] }, { hooks: [last] }] };
    event: PreSkillShellCommand
    expect:
      outcome: blocked
      halted: false
      hooks: [first, last]
      model:
        includes: [MARK_WHY]
      user:
        includes: [MARK_WHY]
    notes:
      model: ["State: [not run: blocked by hook: MARK_WHY]"]
      user:
        - "Not run in /report: touch stamp.txt (blocked by hook: MARK_WHY)"
  - name: "UserPromptSubmit: a block, then a callback names another event"
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const first = async () => ({"decision":"block","reason":"MARK_WHY"});
        const last = async () => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"SessionStart"}};
        };
        export const hooks = { UserPromptSubmit: [{ hooks: [first] }, { hooks: [last] }] };
    event: UserPromptSubmit
    expect:
      outcome: blocked
      hooks: [first, last]
      model:
        excludes: [MARK_WHY]
      user:
        includes: [MARK_WHY]
    notes:
      user:
        - |-
          UserPromptSubmit operation blocked by hook:
          MARK_WHY
        - MARK_WHY
  - name: "SubagentStart: context, then a callback names another event"
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const first = async () => ({"hookSpecificOutput":{"hookEventName":"SubagentStart","additionalContext":"MARK_CTX"},"systemMessage":"MARK_SYS"});
        const last = async () => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"SessionStart"}};
        };
        export const hooks = { SubagentStart: [{ hooks: [first] }, { hooks: [last] }] };
    event: SubagentStart
    expect:
      outcome: blocked
      halted: false
      hooks: [first, last]
      model:
        excludes: [MARK_CTX, MARK_SYS]
    notes:
      model:
        - "Hook returned incorrect event name: expected 'SubagentStart' but got 'SessionStart'. Full stdout: {"
  - name: "PostModelSwitch: context, then a callback names another event"
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const first = async () => ({"hookSpecificOutput":{"hookEventName":"PostModelSwitch","additionalContext":"MARK_CTX"},"systemMessage":"MARK_SYS"});
        const last = async () => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"SessionStart"}};
        };
        export const hooks = { PostModelSwitch: [{ hooks: [first] }, { hooks: [last] }] };
    event: PostModelSwitch
    expect:
      outcome: proceeded
      hooks: [first, last]
      model:
        includes: [MARK_CTX]
        excludes: [MARK_SYS]
      user:
        includes: [MARK_SYS]
    notes:
      model: ["PostModelSwitch hook additional context: MARK_CTX"]
      user: ["PostModelSwitch:claude-opus-4-6 says: MARK_SYS"]
  - name: "MessageDisplay: a replacement, then a callback names another event"
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const first = async () => ({"hookSpecificOutput":{"hookEventName":"MessageDisplay","displayContent":"first"}});
        const last = async () => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"SessionStart"}};
        };
        export const hooks = { MessageDisplay: [{ hooks: [first] }, { hooks: [last] }] };
    event: MessageDisplay
    expect:
      outcome: proceeded
      result:
        displayContent: The build is fixed.
      hooks: [first, last]
  - name: "PermissionDenied: a retry, then a callback times out"
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const first = async () => ({"hookSpecificOutput":{"hookEventName":"PermissionDenied","retry":true}});
        const last = async () => {
          await new Promise((resolve) => setTimeout(resolve, 3000));
          return {};
        };
        export const hooks = { PermissionDenied: [{ hooks: [first] }, { timeout: 1, hooks: [last] }] };
    event: PermissionDenied
    permissionMode: auto
    expect:
      outcome: proceeded
      halted: false
      result:
        retry: false
      hooks: [first, last]
  - name: a hook whose if spells out LEVEL=1 touch a.log defers
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(LEVEL=1 touch a.log)
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: LEVEL=1 touch a.log
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: LEVEL=1 touch a.log
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: a hook whose if spells out echo hi > a.log defers
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(echo hi > a.log)
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: echo hi > a.log
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: echo hi > a.log
      hooks: []
      model:
        excludes: [MARK_WHY]
  - name: a hook whose if spells out touch "a.log" defers
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(touch "a.log")
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: touch "a.log"
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: touch "a.log"
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: a hook whose if spells out touch a.log defers
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(touch a.log)
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: touch a.log
    expect:
      outcome: deferred
      asked: false
      halted: false
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: a hook whose if spells out mkdir b && touch a.log defers
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(mkdir b && touch a.log)
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: mkdir b && touch a.log
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: mkdir b && touch a.log
      hooks: []
      model:
        excludes: [MARK_WHY]
  - name: a hook whose if spells out timeout 5 touch a.log defers
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(timeout 5 touch a.log)
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: timeout 5 touch a.log
    expect:
      outcome: deferred
      asked: false
      halted: false
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: a hook whose if spells out touch a.log 2>&1 defers
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(touch a.log 2>&1)
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: touch a.log 2>&1
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: touch a.log 2>&1
      hooks: []
      model:
        excludes: [MARK_WHY]
  - name: a hook with if Bash(LEVEL=1 *) defers LEVEL=1 touch a.log
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(LEVEL=1 *)
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: LEVEL=1 touch a.log
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: LEVEL=1 touch a.log
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: a hook with if Bash(echo * > *) defers echo hi > a.log
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(echo * > *)
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: echo hi > a.log
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: echo hi > a.log
      hooks: []
      model:
        excludes: [MARK_WHY]
  - name: a hook with if Bash(timeout *) defers timeout 5 touch a.log
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(timeout *)
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: timeout 5 touch a.log
    expect:
      outcome: deferred
      asked: false
      halted: false
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: a hook with if Bash(touch "*") defers touch "a.log"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(touch "*")
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: touch "a.log"
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: touch "a.log"
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: a hook with if Bash(touch a.log) defers touch a.log > b.log
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  if: Bash(touch a.log)
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: touch a.log > b.log
    expect:
      outcome: deferred
      asked: false
      halted: false
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: "Bash: texts, then a rewrite that the tool rejects"
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const first = async () => ({"hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_CTX"},"systemMessage":"MARK_SYS"});
        const last = async () => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"wrong":true}}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first, last] }] };
    tool: Bash
    input:
      command: pwd
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [first, last]
      model:
        excludes: [MARK_CTX, MARK_SYS]
      user:
        includes: [MARK_SYS]
    notes:
      model:
        - |-
          PreToolUse hook for Bash returned updatedInput that failed schema validation: Bash failed due to the following issue:
          The tool input from the model was valid; the hook's rewrite of it was not.
      user: ["PreToolUse:Bash says: MARK_SYS"]
  - name: "Bash: a rewrite that the tool rejects, then texts"
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const first = async () => ({"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"wrong":true}}});
        const last = async () => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_CTX"},"systemMessage":"MARK_SYS"};
        };
        export const hooks = { PreToolUse: [{ hooks: [first, last] }] };
    tool: Bash
    input:
      command: pwd
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [first, last]
      model:
        excludes: [MARK_CTX, MARK_SYS]
      user:
        includes: [MARK_SYS]
    notes:
      model:
        - |-
          PreToolUse hook for Bash returned updatedInput that failed schema validation: Bash failed due to the following issue:
          The tool input from the model was valid; the hook's rewrite of it was not.
      user: ["PreToolUse:Bash says: MARK_SYS"]
  - name: "Bash: texts beside a rewrite that the tool rejects"
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const first = async () => ({});
        const last = async () => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"wrong":true},"additionalContext":"MARK_CTX"},"systemMessage":"MARK_SYS"};
        };
        export const hooks = { PreToolUse: [{ hooks: [first, last] }] };
    tool: Bash
    input:
      command: pwd
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [first, last]
      model:
        excludes: [MARK_CTX, MARK_SYS]
      user:
        includes: [MARK_SYS]
    notes:
      model:
        - |-
          PreToolUse hook for Bash returned updatedInput that failed schema validation: Bash failed due to the following issue:
          The tool input from the model was valid; the hook's rewrite of it was not.
      user: ["PreToolUse:Bash says: MARK_SYS"]
  - name: "Bash: a halt, then a rewrite that the tool rejects"
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const first = async () => ({"continue":false,"stopReason":"MARK_STOP"});
        const last = async () => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"wrong":true}}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first, last] }] };
    tool: Bash
    input:
      command: pwd
    expect:
      outcome: blocked
      asked: false
      halted: true
      hooks: [first, last]
      model:
        excludes: [MARK_STOP]
  - name: "Bash: a defer, then a rewrite that the tool rejects"
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const first = async () => ({"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer","permissionDecisionReason":"MARK_WHY"}});
        const last = async () => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"wrong":true}}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first, last] }] };
    tool: Bash
    input:
      command: pwd
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [first, last]
      model:
        excludes: [MARK_WHY]
    notes:
      model:
        - |-
          PreToolUse hook for Bash returned updatedInput that failed schema validation: Bash failed due to the following issue:
          The tool input from the model was valid; the hook's rewrite of it was not.
  - name: "Bash: a rewrite that the tool rejects, then a defer"
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const first = async () => ({"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"wrong":true}}});
        const last = async () => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer","permissionDecisionReason":"MARK_WHY"}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first, last] }] };
    tool: Bash
    input:
      command: pwd
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [first, last]
      model:
        excludes: [MARK_WHY]
    notes:
      model:
        - |-
          PreToolUse hook for Bash returned updatedInput that failed schema validation: Bash failed due to the following issue:
          The tool input from the model was valid; the hook's rewrite of it was not.
  - name: "Write: texts, then a rewrite that the tool rejects"
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const first = async () => ({"hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_CTX"},"systemMessage":"MARK_SYS"});
        const last = async () => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"wrong":true}}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first, last] }] };
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [first, last]
      model:
        includes: [MARK_CTX]
        excludes: [MARK_SYS]
      user:
        includes: [MARK_SYS]
    notes:
      model:
        - |-
          PreToolUse hook for Write returned updatedInput that failed schema validation: Write failed due to the following issues:
          The tool input from the model was valid; the hook's rewrite of it was not.
        - "PreToolUse:Write hook additional context: MARK_CTX"
      user: ["PreToolUse:Write says: MARK_SYS"]
  - name: "Write: a rewrite that the tool rejects, then texts"
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const first = async () => ({"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"wrong":true}}});
        const last = async () => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_CTX"},"systemMessage":"MARK_SYS"};
        };
        export const hooks = { PreToolUse: [{ hooks: [first, last] }] };
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [first, last]
      model:
        includes: [MARK_CTX]
        excludes: [MARK_SYS]
      user:
        includes: [MARK_SYS]
    notes:
      model:
        - |-
          PreToolUse hook for Write returned updatedInput that failed schema validation: Write failed due to the following issues:
          The tool input from the model was valid; the hook's rewrite of it was not.
        - "PreToolUse:Write hook additional context: MARK_CTX"
      user: ["PreToolUse:Write says: MARK_SYS"]
  - name: "Write: texts beside a rewrite that the tool rejects"
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const first = async () => ({});
        const last = async () => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"wrong":true},"additionalContext":"MARK_CTX"},"systemMessage":"MARK_SYS"};
        };
        export const hooks = { PreToolUse: [{ hooks: [first, last] }] };
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [first, last]
      model:
        includes: [MARK_CTX]
        excludes: [MARK_SYS]
      user:
        includes: [MARK_SYS]
    notes:
      model:
        - |-
          PreToolUse hook for Write returned updatedInput that failed schema validation: Write failed due to the following issues:
          The tool input from the model was valid; the hook's rewrite of it was not.
        - "PreToolUse:Write hook additional context: MARK_CTX"
      user: ["PreToolUse:Write says: MARK_SYS"]
  - name: "Write: a halt, then a rewrite that the tool rejects"
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const first = async () => ({"continue":false,"stopReason":"MARK_STOP"});
        const last = async () => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"wrong":true}}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first, last] }] };
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: true
      hooks: [first, last]
      model:
        excludes: [MARK_STOP]
  - name: "Write: a defer, then a rewrite that the tool rejects"
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const first = async () => ({"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer","permissionDecisionReason":"MARK_WHY"}});
        const last = async () => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"wrong":true}}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first, last] }] };
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [first, last]
      model:
        excludes: [MARK_WHY]
    notes:
      model:
        - |-
          PreToolUse hook for Write returned updatedInput that failed schema validation: Write failed due to the following issues:
          The tool input from the model was valid; the hook's rewrite of it was not.
  - name: "Write: a rewrite that the tool rejects, then a defer"
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const first = async () => ({"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"wrong":true}}});
        const last = async () => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer","permissionDecisionReason":"MARK_WHY"}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first, last] }] };
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [first, last]
      model:
        excludes: [MARK_WHY]
    notes:
      model:
        - |-
          PreToolUse hook for Write returned updatedInput that failed schema validation: Write failed due to the following issues:
          The tool input from the model was valid; the hook's rewrite of it was not.
  - name: a hook adds the deny rule {"toolName":"Write"} to session
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const watch = async () => ({});
        const add = async () => ({"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow","updatedPermissions":[{"type":"addRules","behavior":"deny","rules":[{"toolName":"Write"}],"destination":"session"}]}}});
        export const hooks = { PreToolUse: [{ hooks: [watch] }], PermissionRequest: [{ hooks: [add] }] };
    steps:
      - tool: Write
        input:
          file_path: a.txt
          content: x
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/a.txt"
            content: x
          hooks: [add, watch]
      - tool: Write
        input:
          file_path: a.txt
          content: x
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [watch]
  - name: a hook adds the deny rule {"toolName":"Write"} to localSettings
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const watch = async () => ({});
        const add = async () => ({"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow","updatedPermissions":[{"type":"addRules","behavior":"deny","rules":[{"toolName":"Write"}],"destination":"localSettings"}]}}});
        export const hooks = { PreToolUse: [{ hooks: [watch] }], PermissionRequest: [{ hooks: [add] }] };
    steps:
      - tool: Write
        input:
          file_path: a.txt
          content: x
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/a.txt"
            content: x
          hooks: [add, watch]
      - tool: Write
        input:
          file_path: a.txt
          content: x
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [watch]
  - name: a hook adds the deny rule {"toolName":"mcp__notes__add"} to session
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const watch = async () => ({});
        const add = async () => ({"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow","updatedPermissions":[{"type":"addRules","behavior":"deny","rules":[{"toolName":"mcp__notes__add"}],"destination":"session"}]}}});
        export const hooks = { PreToolUse: [{ hooks: [watch] }], PermissionRequest: [{ hooks: [add] }] };
    steps:
      - tool: mcp__notes__add
        input:
          text: a
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            text: a
          hooks: [add, watch]
      - tool: mcp__notes__add
        input:
          text: a
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
  - name: a hook adds the deny rule {"toolName":"mcp__notes__add"} to localSettings
    callbacks: hooks.ts
    files:
      hooks.ts: |
        const watch = async () => ({});
        const add = async () => ({"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow","updatedPermissions":[{"type":"addRules","behavior":"deny","rules":[{"toolName":"mcp__notes__add"}],"destination":"localSettings"}]}}});
        export const hooks = { PreToolUse: [{ hooks: [watch] }], PermissionRequest: [{ hooks: [add] }] };
    steps:
      - tool: mcp__notes__add
        input:
          text: a
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            text: a
          hooks: [add, watch]
      - tool: mcp__notes__add
        input:
          text: a
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
  - name: "WorktreeCreate: an http hook blocks with a folder as its reason"
    files:
      .claude/settings.json:
        hooks:
          WorktreeCreate:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/hook
    mocks:
      http:
        - url: http://127.0.0.1:8787/hook
          body:
            decision: block
            reason: src
    event: WorktreeCreate
    expect:
      outcome: proceeded
      halted: false
      result:
        worktreePath: "{{project}}/src"
      hooks: [http://127.0.0.1:8787/hook]
  - name: "WorktreeCreate: an http hook blocks and gives a path"
    files:
      .claude/settings.json:
        hooks:
          WorktreeCreate:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/hook
    mocks:
      http:
        - url: http://127.0.0.1:8787/hook
          body:
            decision: block
            reason: MARK_WHY
            hookSpecificOutput:
              hookEventName: WorktreeCreate
              worktreePath: "{{project}}/src"
    event: WorktreeCreate
    expect:
      outcome: blocked
      halted: false
      hooks: [http://127.0.0.1:8787/hook]
      model:
        includes: [MARK_WHY]
    notes:
      model: ['Path "{{project}}/MARK_WHY" does not exist']
  - name: "PreToolUse: a command blocks under another event name"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"block","reason":"MARK_WHY","hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 0
    tool: Bash
    input:
      command: pwd
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [hook.sh]
      model:
        includes: [MARK_WHY]
        excludes: [MARK_ERR]
    notes:
      model: ["PreToolUse:Bash hook error: MARK_WHY"]
  - name: "PreToolUse: a command blocks under another event name and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"block","reason":"MARK_WHY","hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 2
    tool: Bash
    input:
      command: pwd
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [hook.sh]
      model:
        includes: [MARK_WHY]
        excludes: [MARK_ERR]
    notes:
      model: ["PreToolUse:Bash hook error: MARK_WHY"]
  - name: "PreToolUse: a command halts under another event name"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"continue":false,"stopReason":"MARK_STOP","hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 0
    tool: Bash
    input:
      command: pwd
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: pwd
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_STOP]
    notes:
      user:
        - A hook gave no usable answer, so it didn't check this action.
  - name: "PreToolUse: a command halts and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"continue":false,"stopReason":"MARK_STOP"}'
        echo MARK_ERR >&2
        exit 2
    tool: Bash
    input:
      command: pwd
    expect:
      outcome: blocked
      asked: false
      halted: true
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_STOP]
  - name: "PreToolUse: a command blocks and exits 1 under onFailure"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"block","reason":"MARK_WHY"}'
        echo MARK_ERR >&2
        exit 1
    tool: Bash
    input:
      command: pwd
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [hook.sh]
      model:
        includes: [MARK_WHY]
        excludes: [MARK_ERR]
    notes:
      model: ["PreToolUse:Bash hook error: MARK_WHY"]
  - name: "PreToolUse: a command halts and exits 1 under onFailure"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"continue":false,"stopReason":"MARK_STOP"}'
        echo MARK_ERR >&2
        exit 1
    tool: Bash
    input:
      command: pwd
    expect:
      outcome: blocked
      asked: false
      halted: true
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_STOP]
  - name: "PreToolUse: a command says async and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"async":true}'
        echo MARK_ERR >&2
        exit 2
    tool: Bash
    input:
      command: pwd
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: pwd
      hooks: [hook.sh]
      model:
        includes: [MARK_ERR]
    notes:
      model:
        - "PreToolUse:Bash hook additional context: PreToolUse:Bash hook ran in the background and exited with code 2, so it didn't block anything. Its stderr: MARK_ERR"
  - name: "PreToolUse: a command approves and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"approve","reason":"MARK_WHY","systemMessage":"MARK_SYS"}'
        echo MARK_ERR >&2
        exit 2
    tool: Bash
    input:
      command: pwd
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [hook.sh]
      model:
        includes: [MARK_ERR]
        excludes: [MARK_SYS, MARK_WHY]
      user:
        includes: [MARK_SYS]
    notes:
      model:
        - 'PreToolUse:Bash hook error: ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_ERR'
      user: ["PreToolUse:Bash says: MARK_SYS"]
  - name: "PreToolUse: an http hook blocks under another event name"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/hook
    mocks:
      http:
        - url: http://127.0.0.1:8787/hook
          body:
            decision: block
            reason: MARK_WHY
            hookSpecificOutput:
              hookEventName: SessionStart
    tool: Bash
    input:
      command: pwd
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [http://127.0.0.1:8787/hook]
      model:
        includes: [MARK_WHY]
    notes:
      model: ["PreToolUse:Bash hook error: MARK_WHY"]
  - name: "PreToolUse: an http hook names another event under onFailure"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/hook
                  onFailure: block
    mocks:
      http:
        - url: http://127.0.0.1:8787/hook
          body:
            hookSpecificOutput:
              hookEventName: SessionStart
    tool: Bash
    input:
      command: pwd
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [http://127.0.0.1:8787/hook]
    notes:
      model:
        - |-
          PreToolUse:Bash hook error: [http://127.0.0.1:8787/hook]: failed; blocking because onFailure is "block"
          Failed to run: Hook returned incorrect event name: expected 'PreToolUse' but got 'SessionStart'. Full stdout: {
  - name: "PreToolUse: an http hook says async and blocks"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/hook
    mocks:
      http:
        - url: http://127.0.0.1:8787/hook
          body:
            async: true
            decision: block
            reason: MARK_WHY
    tool: Bash
    input:
      command: pwd
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: pwd
      hooks: [http://127.0.0.1:8787/hook]
      model:
        excludes: [MARK_WHY]
  - name: "PreToolUse on Write: a command blocks under another event name"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"block","reason":"MARK_WHY","hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 0
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [hook.sh]
      model:
        includes: [MARK_WHY]
        excludes: [MARK_ERR]
    notes:
      model: [MARK_WHY]
  - name: "PreToolUse on Write: a command blocks under another event name and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"block","reason":"MARK_WHY","hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 2
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [hook.sh]
      model:
        includes: [MARK_WHY]
        excludes: [MARK_ERR]
    notes:
      model: [MARK_WHY]
  - name: "PreToolUse on Write: a command halts under another event name"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"continue":false,"stopReason":"MARK_STOP","hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 0
    tool: Write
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
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_STOP]
    notes:
      user:
        - A hook gave no usable answer, so it didn't check this action.
  - name: "PreToolUse on Write: a command halts and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"continue":false,"stopReason":"MARK_STOP"}'
        echo MARK_ERR >&2
        exit 2
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: true
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_STOP]
  - name: "PreToolUse on Write: a command blocks and exits 1 under onFailure"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"block","reason":"MARK_WHY"}'
        echo MARK_ERR >&2
        exit 1
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [hook.sh]
      model:
        includes: [MARK_WHY]
        excludes: [MARK_ERR]
    notes:
      model: [MARK_WHY]
  - name: "PreToolUse on Write: a command halts and exits 1 under onFailure"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"continue":false,"stopReason":"MARK_STOP"}'
        echo MARK_ERR >&2
        exit 1
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: true
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_STOP]
  - name: "PreToolUse on Write: a command says async and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"async":true}'
        echo MARK_ERR >&2
        exit 2
    tool: Write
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
      hooks: [hook.sh]
      model:
        includes: [MARK_ERR]
    notes:
      model:
        - "PreToolUse:Write hook additional context: PreToolUse:Write hook ran in the background and exited with code 2, so it didn't block anything. Its stderr: MARK_ERR"
  - name: "PreToolUse on Write: a command approves and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"approve","reason":"MARK_WHY","systemMessage":"MARK_SYS"}'
        echo MARK_ERR >&2
        exit 2
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [hook.sh]
      model:
        includes: [MARK_ERR]
        excludes: [MARK_SYS, MARK_WHY]
      user:
        includes: [MARK_SYS]
    notes:
      model:
        - 'PreToolUse:Write hook error: ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_ERR'
      user: ["PreToolUse:Write says: MARK_SYS"]
  - name: "PreToolUse on Write: an http hook blocks under another event name"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/hook
    mocks:
      http:
        - url: http://127.0.0.1:8787/hook
          body:
            decision: block
            reason: MARK_WHY
            hookSpecificOutput:
              hookEventName: SessionStart
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [http://127.0.0.1:8787/hook]
      model:
        includes: [MARK_WHY]
    notes:
      model: [MARK_WHY]
  - name: "PreToolUse on Write: an http hook names another event under onFailure"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/hook
                  onFailure: block
    mocks:
      http:
        - url: http://127.0.0.1:8787/hook
          body:
            hookSpecificOutput:
              hookEventName: SessionStart
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [http://127.0.0.1:8787/hook]
    notes:
      model:
        - |-
          PreToolUse:Write hook error: [http://127.0.0.1:8787/hook]: failed; blocking because onFailure is "block"
          Failed to run: Hook returned incorrect event name: expected 'PreToolUse' but got 'SessionStart'. Full stdout: {
  - name: "PreToolUse on Write: an http hook says async and blocks"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/hook
    mocks:
      http:
        - url: http://127.0.0.1:8787/hook
          body:
            async: true
            decision: block
            reason: MARK_WHY
    tool: Write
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
      hooks: [http://127.0.0.1:8787/hook]
      model:
        excludes: [MARK_WHY]
  - name: "PostToolUse: a command blocks under another event name"
    files:
      .claude/settings.json:
        hooks:
          PostToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"block","reason":"MARK_WHY","hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 0
    tool: Bash
    input:
      command: pwd
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: pwd
      hooks: [hook.sh]
      model:
        includes: [MARK_WHY]
        excludes: [MARK_ERR]
    notes:
      model:
        - 'PostToolUse:Bash hook blocking error from command: ""$CLAUDE_PROJECT_DIR"/hook.sh": MARK_WHY'
  - name: "PostToolUse: a command blocks under another event name and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PostToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"block","reason":"MARK_WHY","hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 2
    tool: Bash
    input:
      command: pwd
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: pwd
      hooks: [hook.sh]
      model:
        includes: [MARK_WHY]
        excludes: [MARK_ERR]
    notes:
      model:
        - 'PostToolUse:Bash hook blocking error from command: ""$CLAUDE_PROJECT_DIR"/hook.sh": MARK_WHY'
  - name: "PostToolUse: a command halts under another event name"
    files:
      .claude/settings.json:
        hooks:
          PostToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"continue":false,"stopReason":"MARK_STOP","hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 0
    tool: Bash
    input:
      command: pwd
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: pwd
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_STOP]
  - name: "PostToolUse: a command halts and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PostToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"continue":false,"stopReason":"MARK_STOP"}'
        echo MARK_ERR >&2
        exit 2
    tool: Bash
    input:
      command: pwd
    expect:
      outcome: proceeded
      asked: false
      halted: true
      toolInput:
        command: pwd
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_STOP]
  - name: "PostToolUse: a command blocks and exits 1 under onFailure"
    files:
      .claude/settings.json:
        hooks:
          PostToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"block","reason":"MARK_WHY"}'
        echo MARK_ERR >&2
        exit 1
    tool: Bash
    input:
      command: pwd
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: pwd
      hooks: [hook.sh]
      model:
        includes: [MARK_WHY]
        excludes: [MARK_ERR]
    notes:
      model:
        - 'PostToolUse:Bash hook blocking error from command: ""$CLAUDE_PROJECT_DIR"/hook.sh": MARK_WHY'
  - name: "PostToolUse: a command halts and exits 1 under onFailure"
    files:
      .claude/settings.json:
        hooks:
          PostToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"continue":false,"stopReason":"MARK_STOP"}'
        echo MARK_ERR >&2
        exit 1
    tool: Bash
    input:
      command: pwd
    expect:
      outcome: proceeded
      asked: false
      halted: true
      toolInput:
        command: pwd
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_STOP]
  - name: "PostToolUse: a command says async and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PostToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"async":true}'
        echo MARK_ERR >&2
        exit 2
    tool: Bash
    input:
      command: pwd
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: pwd
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR]
  - name: "PostToolUse: a command approves and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PostToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"approve","reason":"MARK_WHY","systemMessage":"MARK_SYS"}'
        echo MARK_ERR >&2
        exit 2
    tool: Bash
    input:
      command: pwd
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: pwd
      hooks: [hook.sh]
      model:
        includes: [MARK_ERR]
        excludes: [MARK_SYS, MARK_WHY]
      user:
        includes: [MARK_SYS]
    notes:
      model:
        - 'PostToolUse:Bash hook blocking error from command: ""$CLAUDE_PROJECT_DIR"/hook.sh": ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_ERR'
      user: ["PostToolUse:Bash says: MARK_SYS"]
  - name: "PostToolUse: an http hook blocks under another event name"
    files:
      .claude/settings.json:
        hooks:
          PostToolUse:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/hook
    mocks:
      http:
        - url: http://127.0.0.1:8787/hook
          body:
            decision: block
            reason: MARK_WHY
            hookSpecificOutput:
              hookEventName: SessionStart
    tool: Bash
    input:
      command: pwd
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: pwd
      hooks: [http://127.0.0.1:8787/hook]
      model:
        includes: [MARK_WHY]
    notes:
      model:
        - 'PostToolUse:Bash hook blocking error from command: "http://127.0.0.1:8787/hook": MARK_WHY'
  - name: "PostToolUse: an http hook names another event under onFailure"
    files:
      .claude/settings.json:
        hooks:
          PostToolUse:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/hook
                  onFailure: block
    mocks:
      http:
        - url: http://127.0.0.1:8787/hook
          body:
            hookSpecificOutput:
              hookEventName: SessionStart
    tool: Bash
    input:
      command: pwd
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: pwd
      hooks: [http://127.0.0.1:8787/hook]
    notes:
      model:
        - |-
          PostToolUse:Bash hook blocking error from command: "http://127.0.0.1:8787/hook": [http://127.0.0.1:8787/hook]: failed; blocking because onFailure is "block"
          Failed to run: Hook returned incorrect event name: expected 'PostToolUse' but got 'SessionStart'. Full stdout: {
  - name: "PostToolUse: an http hook says async and blocks"
    files:
      .claude/settings.json:
        hooks:
          PostToolUse:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/hook
    mocks:
      http:
        - url: http://127.0.0.1:8787/hook
          body:
            async: true
            decision: block
            reason: MARK_WHY
    tool: Bash
    input:
      command: pwd
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: pwd
      hooks: [http://127.0.0.1:8787/hook]
      model:
        excludes: [MARK_WHY]
  - name: "PostToolBatch: a command blocks under another event name"
    files:
      .claude/settings.json:
        hooks:
          PostToolBatch:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"block","reason":"MARK_WHY","hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 0
    event: PostToolBatch
    expect:
      halted: true
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_WHY]
  - name: "PostToolBatch: a command blocks under another event name and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PostToolBatch:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"block","reason":"MARK_WHY","hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 2
    event: PostToolBatch
    expect:
      halted: true
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_WHY]
  - name: "PostToolBatch: a command halts under another event name"
    files:
      .claude/settings.json:
        hooks:
          PostToolBatch:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"continue":false,"stopReason":"MARK_STOP","hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 0
    event: PostToolBatch
    expect:
      halted: false
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_STOP]
  - name: "PostToolBatch: a command halts and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PostToolBatch:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"continue":false,"stopReason":"MARK_STOP"}'
        echo MARK_ERR >&2
        exit 2
    event: PostToolBatch
    expect:
      halted: true
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_STOP]
  - name: "PostToolBatch: a command blocks and exits 1 under onFailure"
    files:
      .claude/settings.json:
        hooks:
          PostToolBatch:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"block","reason":"MARK_WHY"}'
        echo MARK_ERR >&2
        exit 1
    event: PostToolBatch
    expect:
      halted: true
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_WHY]
  - name: "PostToolBatch: a command halts and exits 1 under onFailure"
    files:
      .claude/settings.json:
        hooks:
          PostToolBatch:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"continue":false,"stopReason":"MARK_STOP"}'
        echo MARK_ERR >&2
        exit 1
    event: PostToolBatch
    expect:
      halted: true
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_STOP]
  - name: "PostToolBatch: a command says async and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PostToolBatch:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"async":true}'
        echo MARK_ERR >&2
        exit 2
    event: PostToolBatch
    expect:
      halted: false
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR]
  - name: "PostToolBatch: a command approves and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PostToolBatch:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"approve","reason":"MARK_WHY","systemMessage":"MARK_SYS"}'
        echo MARK_ERR >&2
        exit 2
    event: PostToolBatch
    expect:
      halted: true
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_SYS, MARK_WHY]
      user:
        includes: [MARK_SYS]
    notes:
      user: ["PostToolBatch says: MARK_SYS"]
  - name: "PostToolBatch: an http hook blocks under another event name"
    files:
      .claude/settings.json:
        hooks:
          PostToolBatch:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/hook
    mocks:
      http:
        - url: http://127.0.0.1:8787/hook
          body:
            decision: block
            reason: MARK_WHY
            hookSpecificOutput:
              hookEventName: SessionStart
    event: PostToolBatch
    expect:
      halted: true
      hooks: [http://127.0.0.1:8787/hook]
      model:
        excludes: [MARK_WHY]
  - name: "PostToolBatch: an http hook names another event under onFailure"
    files:
      .claude/settings.json:
        hooks:
          PostToolBatch:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/hook
                  onFailure: block
    mocks:
      http:
        - url: http://127.0.0.1:8787/hook
          body:
            hookSpecificOutput:
              hookEventName: SessionStart
    event: PostToolBatch
    expect:
      halted: true
      hooks: [http://127.0.0.1:8787/hook]
  - name: "PostToolBatch: an http hook says async and blocks"
    files:
      .claude/settings.json:
        hooks:
          PostToolBatch:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/hook
    mocks:
      http:
        - url: http://127.0.0.1:8787/hook
          body:
            async: true
            decision: block
            reason: MARK_WHY
    event: PostToolBatch
    expect:
      halted: false
      hooks: [http://127.0.0.1:8787/hook]
      model:
        excludes: [MARK_WHY]
  - name: "PermissionRequest: a command blocks under another event name"
    files:
      .claude/settings.json:
        hooks:
          PermissionRequest:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"block","reason":"MARK_WHY","hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 0
    tool: Write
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
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_WHY]
  - name: "PermissionRequest: a command blocks under another event name and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PermissionRequest:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"block","reason":"MARK_WHY","hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 2
    tool: Write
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
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_WHY]
  - name: "PermissionRequest: a command halts under another event name"
    files:
      .claude/settings.json:
        hooks:
          PermissionRequest:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"continue":false,"stopReason":"MARK_STOP","hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 0
    tool: Write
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
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_STOP]
  - name: "PermissionRequest: a command halts and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PermissionRequest:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"continue":false,"stopReason":"MARK_STOP"}'
        echo MARK_ERR >&2
        exit 2
    tool: Write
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
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_STOP]
  - name: "PermissionRequest: a command blocks and exits 1 under onFailure"
    files:
      .claude/settings.json:
        hooks:
          PermissionRequest:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"block","reason":"MARK_WHY"}'
        echo MARK_ERR >&2
        exit 1
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [hook.sh]
      model:
        includes: [MARK_ERR]
        excludes: [MARK_WHY]
    notes:
      model:
        - |-
          ["$CLAUDE_PROJECT_DIR"/hook.sh]: failed; blocking because onFailure is "block"
          MARK_ERR
  - name: "PermissionRequest: a command halts and exits 1 under onFailure"
    files:
      .claude/settings.json:
        hooks:
          PermissionRequest:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"continue":false,"stopReason":"MARK_STOP"}'
        echo MARK_ERR >&2
        exit 1
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [hook.sh]
      model:
        includes: [MARK_ERR]
        excludes: [MARK_STOP]
    notes:
      model:
        - |-
          ["$CLAUDE_PROJECT_DIR"/hook.sh]: failed; blocking because onFailure is "block"
          MARK_ERR
  - name: "PermissionRequest: a command says async and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PermissionRequest:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"async":true}'
        echo MARK_ERR >&2
        exit 2
    tool: Write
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
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR]
  - name: "PermissionRequest: a command approves and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PermissionRequest:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"approve","reason":"MARK_WHY","systemMessage":"MARK_SYS"}'
        echo MARK_ERR >&2
        exit 2
    tool: Write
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
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_SYS, MARK_WHY]
  - name: "PermissionRequest: an http hook blocks under another event name"
    files:
      .claude/settings.json:
        hooks:
          PermissionRequest:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/hook
    mocks:
      http:
        - url: http://127.0.0.1:8787/hook
          body:
            decision: block
            reason: MARK_WHY
            hookSpecificOutput:
              hookEventName: SessionStart
    tool: Write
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
      hooks: [http://127.0.0.1:8787/hook]
      model:
        excludes: [MARK_WHY]
  - name: "PermissionRequest: an http hook names another event under onFailure"
    files:
      .claude/settings.json:
        hooks:
          PermissionRequest:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/hook
                  onFailure: block
    mocks:
      http:
        - url: http://127.0.0.1:8787/hook
          body:
            hookSpecificOutput:
              hookEventName: SessionStart
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [http://127.0.0.1:8787/hook]
    notes:
      model:
        - |-
          [http://127.0.0.1:8787/hook]: failed; blocking because onFailure is "block"
          Failed to run: Hook returned incorrect event name: expected 'PermissionRequest' but got 'SessionStart'. Full stdout: {
  - name: "PermissionRequest: an http hook says async and blocks"
    files:
      .claude/settings.json:
        hooks:
          PermissionRequest:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/hook
    mocks:
      http:
        - url: http://127.0.0.1:8787/hook
          body:
            async: true
            decision: block
            reason: MARK_WHY
    tool: Write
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
      hooks: [http://127.0.0.1:8787/hook]
      model:
        excludes: [MARK_WHY]
  - name: "UserPromptSubmit: a command blocks under another event name"
    files:
      .claude/settings.json:
        hooks:
          UserPromptSubmit:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"block","reason":"MARK_WHY","hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 0
    event: UserPromptSubmit
    expect:
      outcome: blocked
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_WHY]
      user:
        includes: [MARK_WHY]
    notes:
      user:
        - |-
          UserPromptSubmit operation blocked by hook:
          MARK_WHY
        - MARK_WHY
  - name: "UserPromptSubmit: a command blocks under another event name and exits 2"
    files:
      .claude/settings.json:
        hooks:
          UserPromptSubmit:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"block","reason":"MARK_WHY","hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 2
    event: UserPromptSubmit
    expect:
      outcome: blocked
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_WHY]
      user:
        includes: [MARK_WHY]
    notes:
      user:
        - |-
          UserPromptSubmit operation blocked by hook:
          MARK_WHY
        - MARK_WHY
  - name: "UserPromptSubmit: a command halts under another event name"
    files:
      .claude/settings.json:
        hooks:
          UserPromptSubmit:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"continue":false,"stopReason":"MARK_STOP","hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 0
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_STOP]
  - name: "UserPromptSubmit: a command halts and exits 2"
    files:
      .claude/settings.json:
        hooks:
          UserPromptSubmit:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"continue":false,"stopReason":"MARK_STOP"}'
        echo MARK_ERR >&2
        exit 2
    event: UserPromptSubmit
    expect:
      outcome: blocked
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_STOP]
      user:
        includes: [MARK_STOP]
    notes:
      user: ["Operation stopped by hook: MARK_STOP", MARK_STOP]
  - name: "UserPromptSubmit: a command blocks and exits 1 under onFailure"
    files:
      .claude/settings.json:
        hooks:
          UserPromptSubmit:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"block","reason":"MARK_WHY"}'
        echo MARK_ERR >&2
        exit 1
    event: UserPromptSubmit
    expect:
      outcome: blocked
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_WHY]
      user:
        includes: [MARK_WHY]
    notes:
      user:
        - |-
          UserPromptSubmit operation blocked by hook:
          MARK_WHY
        - MARK_WHY
  - name: "UserPromptSubmit: a command halts and exits 1 under onFailure"
    files:
      .claude/settings.json:
        hooks:
          UserPromptSubmit:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"continue":false,"stopReason":"MARK_STOP"}'
        echo MARK_ERR >&2
        exit 1
    event: UserPromptSubmit
    expect:
      outcome: blocked
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_STOP]
      user:
        includes: [MARK_ERR]
    notes:
      user:
        - |-
          UserPromptSubmit operation blocked by hook:
          ["$CLAUDE_PROJECT_DIR"/hook.sh]: failed; blocking because onFailure is "block"
          MARK_ERR
        - '["$CLAUDE_PROJECT_DIR"/hook.sh]: failed; blocking because onFailure is "block"'
  - name: "UserPromptSubmit: a command says async and exits 2"
    files:
      .claude/settings.json:
        hooks:
          UserPromptSubmit:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"async":true}'
        echo MARK_ERR >&2
        exit 2
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR]
  - name: "UserPromptSubmit: a command approves and exits 2"
    files:
      .claude/settings.json:
        hooks:
          UserPromptSubmit:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"approve","reason":"MARK_WHY","systemMessage":"MARK_SYS"}'
        echo MARK_ERR >&2
        exit 2
    event: UserPromptSubmit
    expect:
      outcome: blocked
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_SYS, MARK_WHY]
      user:
        includes: [MARK_ERR, MARK_SYS]
    notes:
      user:
        - |-
          UserPromptSubmit operation blocked by hook:
          ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_ERR
          MARK_SYS
        - |-
          MARK_ERR
          MARK_SYS
  - name: "UserPromptSubmit: an http hook blocks under another event name"
    files:
      .claude/settings.json:
        hooks:
          UserPromptSubmit:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/hook
    mocks:
      http:
        - url: http://127.0.0.1:8787/hook
          body:
            decision: block
            reason: MARK_WHY
            hookSpecificOutput:
              hookEventName: SessionStart
    event: UserPromptSubmit
    expect:
      outcome: blocked
      hooks: [http://127.0.0.1:8787/hook]
      model:
        excludes: [MARK_WHY]
      user:
        includes: [MARK_WHY]
    notes:
      user:
        - |-
          UserPromptSubmit operation blocked by hook:
          MARK_WHY
        - MARK_WHY
  - name: "UserPromptSubmit: an http hook names another event under onFailure"
    files:
      .claude/settings.json:
        hooks:
          UserPromptSubmit:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/hook
                  onFailure: block
    mocks:
      http:
        - url: http://127.0.0.1:8787/hook
          body:
            hookSpecificOutput:
              hookEventName: SessionStart
    event: UserPromptSubmit
    expect:
      outcome: blocked
      hooks: [http://127.0.0.1:8787/hook]
    notes:
      user:
        - |-
          UserPromptSubmit operation blocked by hook:
          [http://127.0.0.1:8787/hook]: failed; blocking because onFailure is "block"
          Failed to run: Hook returned incorrect event name: expected 'UserPromptSubmit' but got 'SessionStart'. Full stdout: {
        - '[http://127.0.0.1:8787/hook]: failed; blocking because onFailure is "block"'
  - name: "UserPromptSubmit: an http hook says async and blocks"
    files:
      .claude/settings.json:
        hooks:
          UserPromptSubmit:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/hook
    mocks:
      http:
        - url: http://127.0.0.1:8787/hook
          body:
            async: true
            decision: block
            reason: MARK_WHY
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: [http://127.0.0.1:8787/hook]
      model:
        excludes: [MARK_WHY]
  - name: "PreSkillShellCommand: a command blocks under another event name"
    files:
      .claude/settings.json:
        hooks:
          PreSkillShellCommand:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"block","reason":"MARK_WHY","hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 0
    event: PreSkillShellCommand
    expect:
      outcome: blocked
      halted: false
      hooks: [hook.sh]
      model:
        includes: [MARK_WHY]
        excludes: [MARK_ERR]
      user:
        includes: [MARK_WHY]
    notes:
      model: ["State: [not run: blocked by hook: MARK_WHY]"]
      user:
        - "Not run in /report: touch stamp.txt (blocked by hook: MARK_WHY)"
  - name: "PreSkillShellCommand: a command blocks under another event name and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PreSkillShellCommand:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"block","reason":"MARK_WHY","hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 2
    event: PreSkillShellCommand
    expect:
      outcome: blocked
      halted: false
      hooks: [hook.sh]
      model:
        includes: [MARK_WHY]
        excludes: [MARK_ERR]
      user:
        includes: [MARK_WHY]
    notes:
      model: ["State: [not run: blocked by hook: MARK_WHY]"]
      user:
        - "Not run in /report: touch stamp.txt (blocked by hook: MARK_WHY)"
  - name: "PreSkillShellCommand: a command halts under another event name"
    files:
      .claude/settings.json:
        hooks:
          PreSkillShellCommand:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"continue":false,"stopReason":"MARK_STOP","hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 0
    event: PreSkillShellCommand
    expect:
      outcome: proceeded
      halted: false
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_STOP]
    notes:
      user:
        - "Ran anyway in /report: touch stamp.txt (hook failed: Failed to run: Hook returned incorrect event name: expected 'PreSkillShellCommand' but got 'SessionStart'. Full stdout: {)"
  - name: "PreSkillShellCommand: a command halts and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PreSkillShellCommand:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"continue":false,"stopReason":"MARK_STOP"}'
        echo MARK_ERR >&2
        exit 2
    event: PreSkillShellCommand
    expect:
      outcome: blocked
      halted: true
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_STOP]
      user:
        includes: [MARK_ERR, MARK_STOP]
    notes:
      user:
        - "Not run in /report: touch stamp.txt (blocked by hook: MARK_ERR)"
        - "Operation stopped by hook: MARK_STOP"
  - name: "PreSkillShellCommand: a command blocks and exits 1 under onFailure"
    files:
      .claude/settings.json:
        hooks:
          PreSkillShellCommand:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"block","reason":"MARK_WHY"}'
        echo MARK_ERR >&2
        exit 1
    event: PreSkillShellCommand
    expect:
      outcome: blocked
      halted: false
      hooks: [hook.sh]
      model:
        includes: [MARK_WHY]
        excludes: [MARK_ERR]
      user:
        includes: [MARK_WHY]
    notes:
      model: ["State: [not run: blocked by hook: MARK_WHY]"]
      user:
        - "Not run in /report: touch stamp.txt (blocked by hook: MARK_WHY)"
  - name: "PreSkillShellCommand: a command halts and exits 1 under onFailure"
    files:
      .claude/settings.json:
        hooks:
          PreSkillShellCommand:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"continue":false,"stopReason":"MARK_STOP"}'
        echo MARK_ERR >&2
        exit 1
    event: PreSkillShellCommand
    expect:
      outcome: blocked
      halted: true
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_STOP]
      user:
        includes: [MARK_ERR, MARK_STOP]
    notes:
      user:
        - 'Not run in /report: touch stamp.txt (blocked by hook: ["$CLAUDE_PROJECT_DIR"/hook.sh]: failed; blocking because onFailure is "block" MARK_ERR)'
        - "Operation stopped by hook: MARK_STOP"
  - name: "PreSkillShellCommand: a command says async and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PreSkillShellCommand:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"async":true}'
        echo MARK_ERR >&2
        exit 2
    event: PreSkillShellCommand
    expect:
      outcome: proceeded
      halted: false
      hooks: [hook.sh]
      model:
        includes: [MARK_ERR]
    notes:
      model:
        - "PreSkillShellCommand:Bash hook additional context: PreSkillShellCommand:Bash hook ran in the background and exited with code 2, so it didn't block anything. Its stderr: MARK_ERR"
  - name: "PreSkillShellCommand: a command approves and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PreSkillShellCommand:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"approve","reason":"MARK_WHY","systemMessage":"MARK_SYS"}'
        echo MARK_ERR >&2
        exit 2
    event: PreSkillShellCommand
    expect:
      outcome: blocked
      halted: false
      hooks: [hook.sh]
      model:
        includes: [MARK_ERR]
        excludes: [MARK_SYS, MARK_WHY]
      user:
        includes: [MARK_ERR, MARK_SYS]
    notes:
      model: ["State: [not run: blocked by hook: MARK_ERR]"]
      user:
        - "PreSkillShellCommand:Bash says: MARK_SYS"
        - "Not run in /report: touch stamp.txt (blocked by hook: MARK_ERR)"
  - name: "PreSkillShellCommand: an http hook blocks under another event name"
    files:
      .claude/settings.json:
        hooks:
          PreSkillShellCommand:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/hook
    mocks:
      http:
        - url: http://127.0.0.1:8787/hook
          body:
            decision: block
            reason: MARK_WHY
            hookSpecificOutput:
              hookEventName: SessionStart
    event: PreSkillShellCommand
    expect:
      outcome: blocked
      halted: false
      hooks: [http://127.0.0.1:8787/hook]
      model:
        includes: [MARK_WHY]
      user:
        includes: [MARK_WHY]
    notes:
      model: ["State: [not run: blocked by hook: MARK_WHY]"]
      user:
        - "Not run in /report: touch stamp.txt (blocked by hook: MARK_WHY)"
  - name: "PreSkillShellCommand: an http hook names another event under onFailure"
    files:
      .claude/settings.json:
        hooks:
          PreSkillShellCommand:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/hook
                  onFailure: block
    mocks:
      http:
        - url: http://127.0.0.1:8787/hook
          body:
            hookSpecificOutput:
              hookEventName: SessionStart
    event: PreSkillShellCommand
    expect:
      outcome: blocked
      halted: false
      hooks: [http://127.0.0.1:8787/hook]
  - name: "PreSkillShellCommand: an http hook says async and blocks"
    files:
      .claude/settings.json:
        hooks:
          PreSkillShellCommand:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/hook
    mocks:
      http:
        - url: http://127.0.0.1:8787/hook
          body:
            async: true
            decision: block
            reason: MARK_WHY
    event: PreSkillShellCommand
    expect:
      outcome: proceeded
      halted: false
      hooks: [http://127.0.0.1:8787/hook]
      model:
        excludes: [MARK_WHY]
  - name: "Stop: a command blocks under another event name"
    files:
      .claude/settings.json:
        hooks:
          Stop:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"block","reason":"MARK_WHY","hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 0
    event: Stop
    expect:
      outcome: blocked
      hooks: [hook.sh]
      model:
        includes: [MARK_WHY]
        excludes: [MARK_ERR]
    notes:
      model:
        - |-
          Stop hook feedback:
          MARK_WHY
        - 'Stop hook blocking error from command: ""$CLAUDE_PROJECT_DIR"/hook.sh": MARK_WHY'
      user: [stop-hook-error, stop hook problem · ctrl+o to see]
  - name: "Stop: a command blocks under another event name and exits 2"
    files:
      .claude/settings.json:
        hooks:
          Stop:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"block","reason":"MARK_WHY","hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 2
    event: Stop
    expect:
      outcome: blocked
      hooks: [hook.sh]
      model:
        includes: [MARK_WHY]
        excludes: [MARK_ERR]
    notes:
      model:
        - |-
          Stop hook feedback:
          MARK_WHY
        - 'Stop hook blocking error from command: ""$CLAUDE_PROJECT_DIR"/hook.sh": MARK_WHY'
      user: [stop-hook-error, stop hook problem · ctrl+o to see]
  - name: "Stop: a command halts under another event name"
    files:
      .claude/settings.json:
        hooks:
          Stop:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"continue":false,"stopReason":"MARK_STOP","hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 0
    event: Stop
    expect:
      outcome: proceeded
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_STOP]
    notes:
      user: [stop-hook-error, stop hook problem · ctrl+o to see]
  - name: "Stop: a command halts and exits 2"
    files:
      .claude/settings.json:
        hooks:
          Stop:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"continue":false,"stopReason":"MARK_STOP"}'
        echo MARK_ERR >&2
        exit 2
    event: Stop
    expect:
      outcome: proceeded
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_STOP]
    notes:
      user: [stop-hook-error, stop hook problem · ctrl+o to see]
  - name: "Stop: a command blocks and exits 1 under onFailure"
    files:
      .claude/settings.json:
        hooks:
          Stop:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"block","reason":"MARK_WHY"}'
        echo MARK_ERR >&2
        exit 1
    event: Stop
    expect:
      outcome: blocked
      hooks: [hook.sh]
      model:
        includes: [MARK_WHY]
        excludes: [MARK_ERR]
    notes:
      model:
        - |-
          Stop hook feedback:
          MARK_WHY
        - 'Stop hook blocking error from command: ""$CLAUDE_PROJECT_DIR"/hook.sh": MARK_WHY'
      user: [stop-hook-error, stop hook problem · ctrl+o to see]
  - name: "Stop: a command halts and exits 1 under onFailure"
    files:
      .claude/settings.json:
        hooks:
          Stop:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"continue":false,"stopReason":"MARK_STOP"}'
        echo MARK_ERR >&2
        exit 1
    event: Stop
    expect:
      outcome: proceeded
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_STOP]
  - name: "Stop: a command says async and exits 2"
    files:
      .claude/settings.json:
        hooks:
          Stop:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"async":true}'
        echo MARK_ERR >&2
        exit 2
    event: Stop
    expect:
      outcome: proceeded
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR]
  - name: "Stop: a command approves and exits 2"
    files:
      .claude/settings.json:
        hooks:
          Stop:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"approve","reason":"MARK_WHY","systemMessage":"MARK_SYS"}'
        echo MARK_ERR >&2
        exit 2
    event: Stop
    expect:
      outcome: blocked
      hooks: [hook.sh]
      model:
        includes: [MARK_ERR]
        excludes: [MARK_SYS, MARK_WHY]
      user:
        includes: [MARK_SYS]
    notes:
      model:
        - |-
          Stop hook feedback:
          ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_ERR
      user:
        - "Stop says: MARK_SYS"
        - stop-hook-error
        - stop hook problem · ctrl+o to see
  - name: "Stop: an http hook blocks under another event name"
    files:
      .claude/settings.json:
        hooks:
          Stop:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/hook
    mocks:
      http:
        - url: http://127.0.0.1:8787/hook
          body:
            decision: block
            reason: MARK_WHY
            hookSpecificOutput:
              hookEventName: SessionStart
    event: Stop
    expect:
      outcome: blocked
      hooks: [http://127.0.0.1:8787/hook]
      model:
        includes: [MARK_WHY]
    notes:
      model:
        - |-
          Stop hook feedback:
          MARK_WHY
        - 'Stop hook blocking error from command: "http://127.0.0.1:8787/hook": MARK_WHY'
      user: [stop-hook-error, stop hook problem · ctrl+o to see]
  - name: "Stop: an http hook names another event under onFailure"
    files:
      .claude/settings.json:
        hooks:
          Stop:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/hook
                  onFailure: block
    mocks:
      http:
        - url: http://127.0.0.1:8787/hook
          body:
            hookSpecificOutput:
              hookEventName: SessionStart
    event: Stop
    expect:
      outcome: proceeded
      hooks: [http://127.0.0.1:8787/hook]
    notes:
      user: [stop-hook-error, stop hook problem · ctrl+o to see]
  - name: "Stop: an http hook says async and blocks"
    files:
      .claude/settings.json:
        hooks:
          Stop:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/hook
    mocks:
      http:
        - url: http://127.0.0.1:8787/hook
          body:
            async: true
            decision: block
            reason: MARK_WHY
    event: Stop
    expect:
      outcome: proceeded
      hooks: [http://127.0.0.1:8787/hook]
      model:
        excludes: [MARK_WHY]
  - name: "TaskCreated: a command blocks under another event name"
    files:
      .claude/settings.json:
        hooks:
          TaskCreated:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"block","reason":"MARK_WHY","hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 0
    event: TaskCreated
    expect:
      outcome: blocked
      halted: false
      hooks: [hook.sh]
      model:
        includes: [MARK_WHY]
        excludes: [MARK_ERR]
    notes:
      model:
        - |-
          TaskCreated hook feedback:
          MARK_WHY
  - name: "TaskCreated: a command blocks under another event name and exits 2"
    files:
      .claude/settings.json:
        hooks:
          TaskCreated:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"block","reason":"MARK_WHY","hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 2
    event: TaskCreated
    expect:
      outcome: blocked
      halted: false
      hooks: [hook.sh]
      model:
        includes: [MARK_WHY]
        excludes: [MARK_ERR]
    notes:
      model:
        - |-
          TaskCreated hook feedback:
          MARK_WHY
  - name: "TaskCreated: a command halts under another event name"
    files:
      .claude/settings.json:
        hooks:
          TaskCreated:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"continue":false,"stopReason":"MARK_STOP","hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 0
    event: TaskCreated
    expect:
      outcome: proceeded
      halted: false
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_STOP]
  - name: "TaskCreated: a command halts and exits 2"
    files:
      .claude/settings.json:
        hooks:
          TaskCreated:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"continue":false,"stopReason":"MARK_STOP"}'
        echo MARK_ERR >&2
        exit 2
    event: TaskCreated
    expect:
      outcome: blocked
      halted: false
      hooks: [hook.sh]
      model:
        includes: [MARK_ERR]
        excludes: [MARK_STOP]
    notes:
      model:
        - |-
          TaskCreated hook feedback:
          ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_ERR
  - name: "TaskCreated: a command blocks and exits 1 under onFailure"
    files:
      .claude/settings.json:
        hooks:
          TaskCreated:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"block","reason":"MARK_WHY"}'
        echo MARK_ERR >&2
        exit 1
    event: TaskCreated
    expect:
      outcome: blocked
      halted: false
      hooks: [hook.sh]
      model:
        includes: [MARK_WHY]
        excludes: [MARK_ERR]
    notes:
      model:
        - |-
          TaskCreated hook feedback:
          MARK_WHY
  - name: "TaskCreated: a command halts and exits 1 under onFailure"
    files:
      .claude/settings.json:
        hooks:
          TaskCreated:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"continue":false,"stopReason":"MARK_STOP"}'
        echo MARK_ERR >&2
        exit 1
    event: TaskCreated
    expect:
      outcome: blocked
      halted: false
      hooks: [hook.sh]
      model:
        includes: [MARK_ERR]
        excludes: [MARK_STOP]
    notes:
      model:
        - |-
          TaskCreated hook feedback:
          ["$CLAUDE_PROJECT_DIR"/hook.sh]: failed; blocking because onFailure is "block"
          MARK_ERR
  - name: "TaskCreated: a command says async and exits 2"
    files:
      .claude/settings.json:
        hooks:
          TaskCreated:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"async":true}'
        echo MARK_ERR >&2
        exit 2
    event: TaskCreated
    expect:
      outcome: proceeded
      halted: false
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR]
  - name: "TaskCreated: a command approves and exits 2"
    files:
      .claude/settings.json:
        hooks:
          TaskCreated:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"approve","reason":"MARK_WHY","systemMessage":"MARK_SYS"}'
        echo MARK_ERR >&2
        exit 2
    event: TaskCreated
    expect:
      outcome: blocked
      halted: false
      hooks: [hook.sh]
      model:
        includes: [MARK_ERR]
        excludes: [MARK_SYS, MARK_WHY]
    notes:
      model:
        - |-
          TaskCreated hook feedback:
          ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_ERR
  - name: "TaskCreated: an http hook blocks under another event name"
    files:
      .claude/settings.json:
        hooks:
          TaskCreated:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/hook
    mocks:
      http:
        - url: http://127.0.0.1:8787/hook
          body:
            decision: block
            reason: MARK_WHY
            hookSpecificOutput:
              hookEventName: SessionStart
    event: TaskCreated
    expect:
      outcome: blocked
      halted: false
      hooks: [http://127.0.0.1:8787/hook]
      model:
        includes: [MARK_WHY]
    notes:
      model:
        - |-
          TaskCreated hook feedback:
          MARK_WHY
  - name: "TaskCreated: an http hook names another event under onFailure"
    files:
      .claude/settings.json:
        hooks:
          TaskCreated:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/hook
                  onFailure: block
    mocks:
      http:
        - url: http://127.0.0.1:8787/hook
          body:
            hookSpecificOutput:
              hookEventName: SessionStart
    event: TaskCreated
    expect:
      outcome: blocked
      halted: false
      hooks: [http://127.0.0.1:8787/hook]
    notes:
      model:
        - |-
          TaskCreated hook feedback:
          [http://127.0.0.1:8787/hook]: failed; blocking because onFailure is "block"
          Failed to run: Hook returned incorrect event name: expected 'TaskCreated' but got 'SessionStart'. Full stdout: {
  - name: "TaskCreated: an http hook says async and blocks"
    files:
      .claude/settings.json:
        hooks:
          TaskCreated:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/hook
    mocks:
      http:
        - url: http://127.0.0.1:8787/hook
          body:
            async: true
            decision: block
            reason: MARK_WHY
    event: TaskCreated
    expect:
      outcome: proceeded
      halted: false
      hooks: [http://127.0.0.1:8787/hook]
      model:
        excludes: [MARK_WHY]
  - name: "TaskCompleted: a command blocks under another event name"
    files:
      .claude/settings.json:
        hooks:
          TaskCompleted:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"block","reason":"MARK_WHY","hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 0
    event: TaskCompleted
    expect:
      outcome: blocked
      halted: false
      hooks: [hook.sh]
      model:
        includes: [MARK_WHY]
        excludes: [MARK_ERR]
    notes:
      model:
        - |-
          TaskCompleted hook feedback:
          MARK_WHY
  - name: "TaskCompleted: a command blocks under another event name and exits 2"
    files:
      .claude/settings.json:
        hooks:
          TaskCompleted:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"block","reason":"MARK_WHY","hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 2
    event: TaskCompleted
    expect:
      outcome: blocked
      halted: false
      hooks: [hook.sh]
      model:
        includes: [MARK_WHY]
        excludes: [MARK_ERR]
    notes:
      model:
        - |-
          TaskCompleted hook feedback:
          MARK_WHY
  - name: "TaskCompleted: a command halts under another event name"
    files:
      .claude/settings.json:
        hooks:
          TaskCompleted:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"continue":false,"stopReason":"MARK_STOP","hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 0
    event: TaskCompleted
    expect:
      outcome: proceeded
      halted: false
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_STOP]
  - name: "TaskCompleted: a command halts and exits 2"
    files:
      .claude/settings.json:
        hooks:
          TaskCompleted:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"continue":false,"stopReason":"MARK_STOP"}'
        echo MARK_ERR >&2
        exit 2
    event: TaskCompleted
    expect:
      outcome: blocked
      halted: false
      hooks: [hook.sh]
      model:
        includes: [MARK_ERR]
        excludes: [MARK_STOP]
    notes:
      model:
        - |-
          TaskCompleted hook feedback:
          ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_ERR
  - name: "TaskCompleted: a command blocks and exits 1 under onFailure"
    files:
      .claude/settings.json:
        hooks:
          TaskCompleted:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"block","reason":"MARK_WHY"}'
        echo MARK_ERR >&2
        exit 1
    event: TaskCompleted
    expect:
      outcome: blocked
      halted: false
      hooks: [hook.sh]
      model:
        includes: [MARK_WHY]
        excludes: [MARK_ERR]
    notes:
      model:
        - |-
          TaskCompleted hook feedback:
          MARK_WHY
  - name: "TaskCompleted: a command halts and exits 1 under onFailure"
    files:
      .claude/settings.json:
        hooks:
          TaskCompleted:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"continue":false,"stopReason":"MARK_STOP"}'
        echo MARK_ERR >&2
        exit 1
    event: TaskCompleted
    expect:
      outcome: proceeded
      halted: false
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_STOP]
  - name: "TaskCompleted: a command says async and exits 2"
    files:
      .claude/settings.json:
        hooks:
          TaskCompleted:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"async":true}'
        echo MARK_ERR >&2
        exit 2
    event: TaskCompleted
    expect:
      outcome: proceeded
      halted: false
      hooks: [hook.sh]
      model:
        includes: [MARK_ERR]
    notes:
      model:
        - "TaskCompleted hook additional context: TaskCompleted hook ran in the background and exited with code 2, so it didn't block anything. Its stderr: MARK_ERR"
  - name: "TaskCompleted: a command approves and exits 2"
    files:
      .claude/settings.json:
        hooks:
          TaskCompleted:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"approve","reason":"MARK_WHY","systemMessage":"MARK_SYS"}'
        echo MARK_ERR >&2
        exit 2
    event: TaskCompleted
    expect:
      outcome: blocked
      halted: false
      hooks: [hook.sh]
      model:
        includes: [MARK_ERR]
        excludes: [MARK_SYS, MARK_WHY]
    notes:
      model:
        - |-
          TaskCompleted hook feedback:
          ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_ERR
  - name: "TaskCompleted: an http hook blocks under another event name"
    files:
      .claude/settings.json:
        hooks:
          TaskCompleted:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/hook
    mocks:
      http:
        - url: http://127.0.0.1:8787/hook
          body:
            decision: block
            reason: MARK_WHY
            hookSpecificOutput:
              hookEventName: SessionStart
    event: TaskCompleted
    expect:
      outcome: blocked
      halted: false
      hooks: [http://127.0.0.1:8787/hook]
      model:
        includes: [MARK_WHY]
    notes:
      model:
        - |-
          TaskCompleted hook feedback:
          MARK_WHY
  - name: "TaskCompleted: an http hook names another event under onFailure"
    files:
      .claude/settings.json:
        hooks:
          TaskCompleted:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/hook
                  onFailure: block
    mocks:
      http:
        - url: http://127.0.0.1:8787/hook
          body:
            hookSpecificOutput:
              hookEventName: SessionStart
    event: TaskCompleted
    expect:
      outcome: proceeded
      halted: false
      hooks: [http://127.0.0.1:8787/hook]
  - name: "TaskCompleted: an http hook says async and blocks"
    files:
      .claude/settings.json:
        hooks:
          TaskCompleted:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/hook
    mocks:
      http:
        - url: http://127.0.0.1:8787/hook
          body:
            async: true
            decision: block
            reason: MARK_WHY
    event: TaskCompleted
    expect:
      outcome: proceeded
      halted: false
      hooks: [http://127.0.0.1:8787/hook]
      model:
        excludes: [MARK_WHY]
  - name: "PreModelSwitch: a command blocks under another event name"
    files:
      .claude/settings.json:
        hooks:
          PreModelSwitch:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"block","reason":"MARK_WHY","hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 0
    event: PreModelSwitch
    expect:
      outcome: blocked
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_WHY]
      user:
        includes: [MARK_WHY]
    notes:
      user:
        - "Model switch blocked by a PreModelSwitch hook: MARK_WHY"
  - name: "PreModelSwitch: a command blocks under another event name and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PreModelSwitch:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"block","reason":"MARK_WHY","hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 2
    event: PreModelSwitch
    expect:
      outcome: blocked
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_WHY]
      user:
        includes: [MARK_WHY]
    notes:
      user:
        - "Model switch blocked by a PreModelSwitch hook: MARK_WHY"
  - name: "PreModelSwitch: a command halts under another event name"
    files:
      .claude/settings.json:
        hooks:
          PreModelSwitch:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"continue":false,"stopReason":"MARK_STOP","hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 0
    event: PreModelSwitch
    expect:
      outcome: proceeded
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_STOP]
      user:
        includes: [MARK_STOP]
    notes:
      user:
        - 'PreModelSwitch hook PreModelSwitch:claude-opus-4-6 failed: Failed to run: Hook returned incorrect event name: expected ''PreModelSwitch'' but got ''SessionStart''. Full stdout: {�  "continue": false,�  "stopReason": "MARK_STOP",�  "hookSpecificOutput": {�    "hookEventName": "SessionStart"�  }�}'
  - name: "PreModelSwitch: a command halts and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PreModelSwitch:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"continue":false,"stopReason":"MARK_STOP"}'
        echo MARK_ERR >&2
        exit 2
    event: PreModelSwitch
    expect:
      outcome: blocked
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_STOP]
      user:
        includes: [MARK_ERR]
    notes:
      user:
        - 'Model switch blocked by a PreModelSwitch hook: ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_ERR'
  - name: "PreModelSwitch: a command blocks and exits 1 under onFailure"
    files:
      .claude/settings.json:
        hooks:
          PreModelSwitch:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"block","reason":"MARK_WHY"}'
        echo MARK_ERR >&2
        exit 1
    event: PreModelSwitch
    expect:
      outcome: blocked
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_WHY]
      user:
        includes: [MARK_WHY]
    notes:
      user:
        - "Model switch blocked by a PreModelSwitch hook: MARK_WHY"
  - name: "PreModelSwitch: a command halts and exits 1 under onFailure"
    files:
      .claude/settings.json:
        hooks:
          PreModelSwitch:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"continue":false,"stopReason":"MARK_STOP"}'
        echo MARK_ERR >&2
        exit 1
    event: PreModelSwitch
    expect:
      outcome: blocked
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_STOP]
      user:
        includes: [MARK_ERR]
    notes:
      user:
        - 'Model switch blocked by a PreModelSwitch hook: ["$CLAUDE_PROJECT_DIR"/hook.sh]: failed; blocking because onFailure is "block"�MARK_ERR'
  - name: "PreModelSwitch: a command says async and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PreModelSwitch:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"async":true}'
        echo MARK_ERR >&2
        exit 2
    event: PreModelSwitch
    expect:
      outcome: proceeded
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR]
  - name: "PreModelSwitch: a command approves and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PreModelSwitch:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"approve","reason":"MARK_WHY","systemMessage":"MARK_SYS"}'
        echo MARK_ERR >&2
        exit 2
    event: PreModelSwitch
    expect:
      outcome: blocked
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_SYS, MARK_WHY]
      user:
        includes: [MARK_ERR, MARK_SYS]
    notes:
      user:
        - |-
          Model switch blocked by a PreModelSwitch hook: ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_ERR
          MARK_SYS
  - name: "PreModelSwitch: an http hook blocks under another event name"
    files:
      .claude/settings.json:
        hooks:
          PreModelSwitch:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/hook
    mocks:
      http:
        - url: http://127.0.0.1:8787/hook
          body:
            decision: block
            reason: MARK_WHY
            hookSpecificOutput:
              hookEventName: SessionStart
    event: PreModelSwitch
    expect:
      outcome: blocked
      hooks: [http://127.0.0.1:8787/hook]
      model:
        excludes: [MARK_WHY]
      user:
        includes: [MARK_WHY]
    notes:
      user:
        - "Model switch blocked by a PreModelSwitch hook: MARK_WHY"
  - name: "PreModelSwitch: an http hook names another event under onFailure"
    files:
      .claude/settings.json:
        hooks:
          PreModelSwitch:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/hook
                  onFailure: block
    mocks:
      http:
        - url: http://127.0.0.1:8787/hook
          body:
            hookSpecificOutput:
              hookEventName: SessionStart
    event: PreModelSwitch
    expect:
      outcome: blocked
      hooks: [http://127.0.0.1:8787/hook]
  - name: "PreModelSwitch: an http hook says async and blocks"
    files:
      .claude/settings.json:
        hooks:
          PreModelSwitch:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/hook
    mocks:
      http:
        - url: http://127.0.0.1:8787/hook
          body:
            async: true
            decision: block
            reason: MARK_WHY
    event: PreModelSwitch
    expect:
      outcome: proceeded
      hooks: [http://127.0.0.1:8787/hook]
      model:
        excludes: [MARK_WHY]
  - name: "PreCompact: a command blocks under another event name"
    files:
      .claude/settings.json:
        hooks:
          PreCompact:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"block","reason":"MARK_WHY","hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 0
    event: PreCompact
    expect:
      outcome: blocked
      hooks: [hook.sh]
      model:
        includes: [MARK_WHY]
        excludes: [MARK_ERR]
      user:
        includes: [MARK_WHY]
    notes:
      model:
        - '<local-command-stderr>Compaction blocked by PreCompact hook: ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_WHY</local-command-stderr>'
      user:
        - 'skipped: Compaction blocked by PreCompact hook: ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_WHY'
        - 'Compaction blocked by PreCompact hook: ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_WHY'
  - name: "PreCompact: a command blocks under another event name and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PreCompact:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"block","reason":"MARK_WHY","hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 2
    event: PreCompact
    expect:
      outcome: blocked
      hooks: [hook.sh]
      model:
        includes: [MARK_WHY]
        excludes: [MARK_ERR]
      user:
        includes: [MARK_WHY]
    notes:
      model:
        - '<local-command-stderr>Compaction blocked by PreCompact hook: ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_WHY</local-command-stderr>'
      user:
        - 'skipped: Compaction blocked by PreCompact hook: ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_WHY'
        - 'Compaction blocked by PreCompact hook: ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_WHY'
  - name: "PreCompact: a command halts under another event name"
    files:
      .claude/settings.json:
        hooks:
          PreCompact:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"continue":false,"stopReason":"MARK_STOP","hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 0
    event: PreCompact
    expect:
      outcome: proceeded
      hooks: [hook.sh]
      model:
        includes: [MARK_STOP]
        excludes: [MARK_ERR]
      user:
        includes: [MARK_STOP]
    notes:
      model:
        - '{"continue":false,"stopReason":"MARK_STOP","hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        - '{"continue":false,"stopReason":"MARK_STOP","hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        - '<local-command-stdout>Compacted PreCompact ["$CLAUDE_PROJECT_DIR"/hook.sh] completed successfully: {"continue":false,"stopReason":"MARK_STOP","hookSpecificOutput":{"hookEventName":"SessionStart"}}'
      user:
        - '<local-command-stdout>Compacted PreCompact ["$CLAUDE_PROJECT_DIR"/hook.sh] completed successfully: {"continue":false,"stopReason":"MARK_STOP","hookSpecificOutput":{"hookEventName":"SessionStart"}}'
  - name: "PreCompact: a command halts and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PreCompact:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"continue":false,"stopReason":"MARK_STOP"}'
        echo MARK_ERR >&2
        exit 2
    event: PreCompact
    expect:
      outcome: blocked
      hooks: [hook.sh]
      model:
        includes: [MARK_ERR]
        excludes: [MARK_STOP]
      user:
        includes: [MARK_ERR]
    notes:
      model:
        - '<local-command-stderr>Compaction blocked by PreCompact hook: ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_ERR</local-command-stderr>'
      user:
        - 'skipped: Compaction blocked by PreCompact hook: ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_ERR'
        - 'Compaction blocked by PreCompact hook: ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_ERR'
  - name: "PreCompact: a command blocks and exits 1 under onFailure"
    files:
      .claude/settings.json:
        hooks:
          PreCompact:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"block","reason":"MARK_WHY"}'
        echo MARK_ERR >&2
        exit 1
    event: PreCompact
    expect:
      outcome: blocked
      hooks: [hook.sh]
      model:
        includes: [MARK_WHY]
        excludes: [MARK_ERR]
      user:
        includes: [MARK_WHY]
    notes:
      model:
        - '<local-command-stderr>Compaction blocked by PreCompact hook: ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_WHY</local-command-stderr>'
      user:
        - 'skipped: Compaction blocked by PreCompact hook: ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_WHY'
        - 'Compaction blocked by PreCompact hook: ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_WHY'
  - name: "PreCompact: a command halts and exits 1 under onFailure"
    files:
      .claude/settings.json:
        hooks:
          PreCompact:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"continue":false,"stopReason":"MARK_STOP"}'
        echo MARK_ERR >&2
        exit 1
    event: PreCompact
    expect:
      outcome: blocked
      hooks: [hook.sh]
      model:
        includes: [MARK_ERR]
        excludes: [MARK_STOP]
      user:
        includes: [MARK_ERR]
    notes:
      model:
        - |-
          <local-command-stderr>Compaction blocked by PreCompact hook: ["$CLAUDE_PROJECT_DIR"/hook.sh]: failed; blocking because onFailure is "block"
          MARK_ERR</local-command-stderr>
      user:
        - |-
          skipped: Compaction blocked by PreCompact hook: ["$CLAUDE_PROJECT_DIR"/hook.sh]: failed; blocking because onFailure is "block"
          MARK_ERR
        - |-
          Compaction blocked by PreCompact hook: ["$CLAUDE_PROJECT_DIR"/hook.sh]: failed; blocking because onFailure is "block"
          MARK_ERR
  - name: "PreCompact: a command says async and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PreCompact:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"async":true}'
        echo MARK_ERR >&2
        exit 2
    event: PreCompact
    expect:
      outcome: proceeded
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR]
    notes:
      model:
        - '<local-command-stdout>Compacted PreCompact ["$CLAUDE_PROJECT_DIR"/hook.sh] completed successfully: {"async":true}'
      user:
        - '<local-command-stdout>Compacted PreCompact ["$CLAUDE_PROJECT_DIR"/hook.sh] completed successfully: {"async":true}'
  - name: "PreCompact: a command approves and exits 2"
    files:
      .claude/settings.json:
        hooks:
          PreCompact:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"approve","reason":"MARK_WHY","systemMessage":"MARK_SYS"}'
        echo MARK_ERR >&2
        exit 2
    event: PreCompact
    expect:
      outcome: blocked
      hooks: [hook.sh]
      model:
        includes: [MARK_ERR]
        excludes: [MARK_SYS, MARK_WHY]
      user:
        includes: [MARK_ERR]
    notes:
      model:
        - '<local-command-stderr>Compaction blocked by PreCompact hook: ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_ERR</local-command-stderr>'
      user:
        - 'skipped: Compaction blocked by PreCompact hook: ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_ERR'
        - 'Compaction blocked by PreCompact hook: ["$CLAUDE_PROJECT_DIR"/hook.sh]: MARK_ERR'
  - name: "PreCompact: an http hook blocks under another event name"
    files:
      .claude/settings.json:
        hooks:
          PreCompact:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/hook
    mocks:
      http:
        - url: http://127.0.0.1:8787/hook
          body:
            decision: block
            reason: MARK_WHY
            hookSpecificOutput:
              hookEventName: SessionStart
    event: PreCompact
    expect:
      outcome: blocked
      hooks: [http://127.0.0.1:8787/hook]
      model:
        includes: [MARK_WHY]
      user:
        includes: [MARK_WHY]
    notes:
      model:
        - "<local-command-stderr>Compaction blocked by PreCompact hook: [http://127.0.0.1:8787/hook]: MARK_WHY</local-command-stderr>"
      user:
        - "skipped: Compaction blocked by PreCompact hook: [http://127.0.0.1:8787/hook]: MARK_WHY"
        - "Compaction blocked by PreCompact hook: [http://127.0.0.1:8787/hook]: MARK_WHY"
  - name: "PreCompact: an http hook names another event under onFailure"
    files:
      .claude/settings.json:
        hooks:
          PreCompact:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/hook
                  onFailure: block
    mocks:
      http:
        - url: http://127.0.0.1:8787/hook
          body:
            hookSpecificOutput:
              hookEventName: SessionStart
    event: PreCompact
    expect:
      outcome: proceeded
      hooks: [http://127.0.0.1:8787/hook]
    notes:
      model:
        - '<local-command-stdout>Compacted PreCompact [http://127.0.0.1:8787/hook] completed successfully: {"hookSpecificOutput":{"hookEventName":"SessionStart"}}'
      user:
        - '<local-command-stdout>Compacted PreCompact [http://127.0.0.1:8787/hook] completed successfully: {"hookSpecificOutput":{"hookEventName":"SessionStart"}}'
  - name: "PreCompact: an http hook says async and blocks"
    files:
      .claude/settings.json:
        hooks:
          PreCompact:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/hook
    mocks:
      http:
        - url: http://127.0.0.1:8787/hook
          body:
            async: true
            decision: block
            reason: MARK_WHY
    event: PreCompact
    expect:
      outcome: proceeded
      hooks: [http://127.0.0.1:8787/hook]
      model:
        includes: [MARK_WHY]
      user:
        includes: [MARK_WHY]
    notes:
      model:
        - '{"async":true,"decision":"block","reason":"MARK_WHY"}'
        - '{"async":true,"decision":"block","reason":"MARK_WHY"}'
        - '<local-command-stdout>Compacted PreCompact [http://127.0.0.1:8787/hook] completed successfully: {"async":true,"decision":"block","reason":"MARK_WHY"}'
      user:
        - '<local-command-stdout>Compacted PreCompact [http://127.0.0.1:8787/hook] completed successfully: {"async":true,"decision":"block","reason":"MARK_WHY"}'
  - name: "ConfigChange: a command blocks under another event name"
    files:
      .claude/settings.json:
        hooks:
          ConfigChange:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"block","reason":"MARK_WHY","hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 0
    event: ConfigChange
    expect:
      outcome: blocked
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_WHY]
  - name: "ConfigChange: a command blocks under another event name and exits 2"
    files:
      .claude/settings.json:
        hooks:
          ConfigChange:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"block","reason":"MARK_WHY","hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 2
    event: ConfigChange
    expect:
      outcome: blocked
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_WHY]
  - name: "ConfigChange: a command halts under another event name"
    files:
      .claude/settings.json:
        hooks:
          ConfigChange:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"continue":false,"stopReason":"MARK_STOP","hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 0
    event: ConfigChange
    expect:
      outcome: proceeded
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_STOP]
  - name: "ConfigChange: a command halts and exits 2"
    files:
      .claude/settings.json:
        hooks:
          ConfigChange:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"continue":false,"stopReason":"MARK_STOP"}'
        echo MARK_ERR >&2
        exit 2
    event: ConfigChange
    expect:
      outcome: blocked
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_STOP]
  - name: "ConfigChange: a command blocks and exits 1 under onFailure"
    files:
      .claude/settings.json:
        hooks:
          ConfigChange:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"block","reason":"MARK_WHY"}'
        echo MARK_ERR >&2
        exit 1
    event: ConfigChange
    expect:
      outcome: blocked
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_WHY]
  - name: "ConfigChange: a command halts and exits 1 under onFailure"
    files:
      .claude/settings.json:
        hooks:
          ConfigChange:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"continue":false,"stopReason":"MARK_STOP"}'
        echo MARK_ERR >&2
        exit 1
    event: ConfigChange
    expect:
      outcome: blocked
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_STOP]
  - name: "ConfigChange: a command says async and exits 2"
    files:
      .claude/settings.json:
        hooks:
          ConfigChange:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"async":true}'
        echo MARK_ERR >&2
        exit 2
    event: ConfigChange
    expect:
      outcome: proceeded
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR]
  - name: "ConfigChange: a command approves and exits 2"
    files:
      .claude/settings.json:
        hooks:
          ConfigChange:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"approve","reason":"MARK_WHY","systemMessage":"MARK_SYS"}'
        echo MARK_ERR >&2
        exit 2
    event: ConfigChange
    expect:
      outcome: blocked
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_SYS, MARK_WHY]
  - name: "ConfigChange: an http hook blocks under another event name"
    files:
      .claude/settings.json:
        hooks:
          ConfigChange:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/hook
    mocks:
      http:
        - url: http://127.0.0.1:8787/hook
          body:
            decision: block
            reason: MARK_WHY
            hookSpecificOutput:
              hookEventName: SessionStart
    event: ConfigChange
    expect:
      outcome: blocked
      hooks: [http://127.0.0.1:8787/hook]
      model:
        excludes: [MARK_WHY]
  - name: "ConfigChange: an http hook names another event under onFailure"
    files:
      .claude/settings.json:
        hooks:
          ConfigChange:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/hook
                  onFailure: block
    mocks:
      http:
        - url: http://127.0.0.1:8787/hook
          body:
            hookSpecificOutput:
              hookEventName: SessionStart
    event: ConfigChange
    expect:
      outcome: proceeded
      hooks: [http://127.0.0.1:8787/hook]
  - name: "ConfigChange: an http hook says async and blocks"
    files:
      .claude/settings.json:
        hooks:
          ConfigChange:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/hook
    mocks:
      http:
        - url: http://127.0.0.1:8787/hook
          body:
            async: true
            decision: block
            reason: MARK_WHY
    event: ConfigChange
    expect:
      outcome: proceeded
      hooks: [http://127.0.0.1:8787/hook]
      model:
        excludes: [MARK_WHY]
  - name: "Elicitation: a command blocks under another event name"
    files:
      .claude/settings.json:
        hooks:
          Elicitation:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"block","reason":"MARK_WHY","hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 0
    event: Elicitation
    expect:
      outcome: blocked
      asked: false
      halted: false
      result:
        action: decline
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_WHY]
  - name: "Elicitation: a command blocks under another event name and exits 2"
    files:
      .claude/settings.json:
        hooks:
          Elicitation:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"block","reason":"MARK_WHY","hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 2
    event: Elicitation
    expect:
      outcome: blocked
      asked: false
      halted: false
      result:
        action: decline
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_WHY]
  - name: "Elicitation: a command halts under another event name"
    files:
      .claude/settings.json:
        hooks:
          Elicitation:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"continue":false,"stopReason":"MARK_STOP","hookSpecificOutput":{"hookEventName":"SessionStart"}}'
        echo MARK_ERR >&2
        exit 0
    event: Elicitation
    expect:
      outcome: proceeded
      asked: true
      halted: false
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_STOP]
  - name: "Elicitation: a command halts and exits 2"
    files:
      .claude/settings.json:
        hooks:
          Elicitation:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"continue":false,"stopReason":"MARK_STOP"}'
        echo MARK_ERR >&2
        exit 2
    event: Elicitation
    expect:
      outcome: blocked
      asked: false
      halted: false
      result:
        action: decline
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_STOP]
  - name: "Elicitation: a command blocks and exits 1 under onFailure"
    files:
      .claude/settings.json:
        hooks:
          Elicitation:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"block","reason":"MARK_WHY"}'
        echo MARK_ERR >&2
        exit 1
    event: Elicitation
    expect:
      outcome: blocked
      asked: false
      halted: false
      result:
        action: decline
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_WHY]
  - name: "Elicitation: a command halts and exits 1 under onFailure"
    files:
      .claude/settings.json:
        hooks:
          Elicitation:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"continue":false,"stopReason":"MARK_STOP"}'
        echo MARK_ERR >&2
        exit 1
    event: Elicitation
    expect:
      outcome: blocked
      asked: false
      halted: false
      result:
        action: decline
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_STOP]
  - name: "Elicitation: a command says async and exits 2"
    files:
      .claude/settings.json:
        hooks:
          Elicitation:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"async":true}'
        echo MARK_ERR >&2
        exit 2
    event: Elicitation
    expect:
      outcome: proceeded
      asked: true
      halted: false
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR]
  - name: "Elicitation: a command approves and exits 2"
    files:
      .claude/settings.json:
        hooks:
          Elicitation:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"decision":"approve","reason":"MARK_WHY","systemMessage":"MARK_SYS"}'
        echo MARK_ERR >&2
        exit 2
    event: Elicitation
    expect:
      outcome: blocked
      asked: false
      halted: false
      result:
        action: decline
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_SYS, MARK_WHY]
  - name: "Elicitation: an http hook blocks under another event name"
    files:
      .claude/settings.json:
        hooks:
          Elicitation:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/hook
    mocks:
      http:
        - url: http://127.0.0.1:8787/hook
          body:
            decision: block
            reason: MARK_WHY
            hookSpecificOutput:
              hookEventName: SessionStart
    event: Elicitation
    expect:
      outcome: blocked
      asked: false
      halted: false
      result:
        action: decline
      hooks: [http://127.0.0.1:8787/hook]
      model:
        excludes: [MARK_WHY]
  - name: "Elicitation: an http hook names another event under onFailure"
    files:
      .claude/settings.json:
        hooks:
          Elicitation:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/hook
                  onFailure: block
    mocks:
      http:
        - url: http://127.0.0.1:8787/hook
          body:
            hookSpecificOutput:
              hookEventName: SessionStart
    event: Elicitation
    expect:
      outcome: proceeded
      asked: true
      halted: false
      hooks: [http://127.0.0.1:8787/hook]
  - name: "Elicitation: an http hook says async and blocks"
    files:
      .claude/settings.json:
        hooks:
          Elicitation:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/hook
    mocks:
      http:
        - url: http://127.0.0.1:8787/hook
          body:
            async: true
            decision: block
            reason: MARK_WHY
    event: Elicitation
    expect:
      outcome: proceeded
      asked: true
      halted: false
      hooks: [http://127.0.0.1:8787/hook]
      model:
        excludes: [MARK_WHY]
  - name: the ask rule Bash(A=1 touch a.log) on A=1 touch a.log, which a hook allows
    files:
      .claude/settings.json:
        permissions:
          ask: [Bash(A=1 touch a.log)]
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: A=1 touch a.log
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: A=1 touch a.log
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: the deny rule Bash(A=1 touch a.log) on A=1 touch a.log, which a hook allows
    files:
      .claude/settings.json:
        permissions:
          deny: [Bash(A=1 touch a.log)]
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: A=1 touch a.log
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: the ask rule Bash(A=1 *) on A=1 touch a.log, which a hook allows
    files:
      .claude/settings.json:
        permissions:
          ask: [Bash(A=1 *)]
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: A=1 touch a.log
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: A=1 touch a.log
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: the deny rule Bash(A=1 *) on A=1 touch a.log, which a hook allows
    files:
      .claude/settings.json:
        permissions:
          deny: [Bash(A=1 *)]
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: A=1 touch a.log
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: the ask rule Bash(echo hi > a.log) on echo hi > a.log, which a hook allows
    files:
      .claude/settings.json:
        permissions:
          ask: [Bash(echo hi > a.log)]
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: echo hi > a.log
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: echo hi > a.log
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: the deny rule Bash(echo hi > a.log) on echo hi > a.log, which a hook allows
    files:
      .claude/settings.json:
        permissions:
          deny: [Bash(echo hi > a.log)]
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: echo hi > a.log
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: the ask rule Bash(echo * > *) on echo hi > a.log, which a hook allows
    files:
      .claude/settings.json:
        permissions:
          ask: [Bash(echo * > *)]
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: echo hi > a.log
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: echo hi > a.log
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: the deny rule Bash(echo * > *) on echo hi > a.log, which a hook allows
    files:
      .claude/settings.json:
        permissions:
          deny: [Bash(echo * > *)]
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: echo hi > a.log
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: echo hi > a.log
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: the ask rule Bash(A=1 touch a.log) on A=1 touch a.log; pwd, which a hook allows
    files:
      .claude/settings.json:
        permissions:
          ask: [Bash(A=1 touch a.log)]
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: A=1 touch a.log; pwd
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: A=1 touch a.log; pwd
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: the deny rule Bash(A=1 touch a.log) on A=1 touch a.log; pwd, which a hook allows
    files:
      .claude/settings.json:
        permissions:
          deny: [Bash(A=1 touch a.log)]
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    tool: Bash
    input:
      command: A=1 touch a.log; pwd
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: "acceptEdits: sed -i 's/hello/bye/' readme.txt"
    permissionMode: acceptEdits
    tool: Bash
    input:
      command: sed -i 's/hello/bye/' readme.txt
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: sed -i 's/hello/bye/' readme.txt
      hooks: []
  - name: "acceptEdits: sed -i s/hello/bye/ readme.txt"
    permissionMode: acceptEdits
    tool: Bash
    input:
      command: sed -i s/hello/bye/ readme.txt
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: sed -i s/hello/bye/ readme.txt
      hooks: []
  - name: 'acceptEdits: sed -i "s/hello/bye/g" readme.txt'
    permissionMode: acceptEdits
    tool: Bash
    input:
      command: sed -i "s/hello/bye/g" readme.txt
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: sed -i "s/hello/bye/g" readme.txt
      hooks: []
  - name: "acceptEdits: sed -i s/a/b/ readme.txt"
    permissionMode: acceptEdits
    tool: Bash
    input:
      command: sed -i s/a/b/ readme.txt
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: sed -i s/a/b/ readme.txt
      hooks: []
  - name: "acceptEdits: sed -i 's/a/b/' readme.txt"
    permissionMode: acceptEdits
    tool: Bash
    input:
      command: sed -i 's/a/b/' readme.txt
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: sed -i 's/a/b/' readme.txt
      hooks: []
  - name: "acceptEdits: sed -i s/hello/bye/g readme.txt"
    permissionMode: acceptEdits
    tool: Bash
    input:
      command: sed -i s/hello/bye/g readme.txt
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: sed -i s/hello/bye/g readme.txt
      hooks: []
  - name: "acceptEdits: sed -i 's/hello/hi/' readme.txt"
    permissionMode: acceptEdits
    tool: Bash
    input:
      command: sed -i 's/hello/hi/' readme.txt
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: sed -i 's/hello/hi/' readme.txt
      hooks: []
  - name: "acceptEdits: sed -i 's/hello/saw/' readme.txt"
    permissionMode: acceptEdits
    tool: Bash
    input:
      command: sed -i 's/hello/saw/' readme.txt
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: sed -i 's/hello/saw/' readme.txt
      hooks: []
  - name: "acceptEdits: sed -i 's/bye/hi/' readme.txt"
    permissionMode: acceptEdits
    tool: Bash
    input:
      command: sed -i 's/bye/hi/' readme.txt
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: sed -i 's/bye/hi/' readme.txt
      hooks: []
  - name: "dontAsk: env"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: env || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: printenv"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: printenv || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: printenv HOME"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: printenv HOME || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: arch"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: arch || true
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: arch || true
      hooks: []
  - name: "dontAsk: nproc --all"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: nproc --all || true
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: nproc --all || true
      hooks: []
  - name: "dontAsk: getconf PAGESIZE"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: getconf PAGESIZE || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: tty"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: tty || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: stty -a"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: stty -a || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: logname"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: logname || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: users"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: users || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: who"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: who || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: w"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: w || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: lscpu"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: lscpu || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: lsblk"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: lsblk || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: lsof -v"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: lsof -v || true
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: lsof -v || true
      hooks: []
  - name: "dontAsk: netstat -h"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: netstat -h || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: ss -l"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: ss -l || true
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: ss -l || true
      hooks: []
  - name: "dontAsk: ip addr"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: ip addr || true
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: ip addr || true
      hooks: []
  - name: "dontAsk: ifconfig"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: ifconfig || true
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: ifconfig || true
      hooks: []
  - name: "dontAsk: pgrep node"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: pgrep node || true
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: pgrep node || true
      hooks: []
  - name: "dontAsk: top -b -n 1"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: top -b -n 1 || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: man ls"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: man ls || true
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: man ls || true
      hooks: []
  - name: "dontAsk: help cd"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: help cd || true
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: help cd || true
      hooks: []
  - name: "dontAsk: info ls"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: info ls || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: alias"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: alias || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: less readme.txt"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: less readme.txt || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: more readme.txt"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: more readme.txt || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: awk '{print}' readme.txt"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: awk '{print}' readme.txt || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: xxd readme.txt"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: xxd readme.txt || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: cksum readme.txt"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: cksum readme.txt || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: sha512sum readme.txt"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: sha512sum readme.txt || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: b2sum readme.txt"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: b2sum readme.txt || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: join readme.txt readme.txt"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: join readme.txt readme.txt || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: shuf readme.txt"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: shuf readme.txt || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: numfmt 1000"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: numfmt 1000 || true
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: numfmt 1000 || true
      hooks: []
  - name: "dontAsk: tsort readme.txt"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: tsort readme.txt || true
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: tsort readme.txt || true
      hooks: []
  - name: "dontAsk: zcat readme.txt"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: zcat readme.txt || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: tar -tf readme.txt"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: tar -tf readme.txt || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: unzip -l readme.txt"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: unzip -l readme.txt || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: fd app"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: fd app || true
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: fd app || true
      hooks: []
  - name: "dontAsk: fdfind app"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: fdfind app || true
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: fdfind app || true
      hooks: []
  - name: "dontAsk: ag hello"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: ag hello || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: bat readme.txt"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: bat readme.txt || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: whereis ls"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: whereis ls || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: command -v ls"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: command -v ls || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: npm --version"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: npm --version || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: npm ls"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: npm ls || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: npm -v"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: npm -v || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: pip list"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: pip list || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: pip --version"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: pip --version || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: python -V"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: python -V || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: python3 -V"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: python3 -V || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: go version"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: go version || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: cargo --version"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: cargo --version || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: java -version"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: java -version || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: git --version"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: git --version || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: git version"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: git version || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: git config --list"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: git config --list || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: git config user.name"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: git config user.name || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: git remote show origin"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: git remote show origin || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: git remote get-url origin"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: git remote get-url origin || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: git ls-remote"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: git ls-remote || true
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: git ls-remote || true
      hooks: []
  - name: "dontAsk: git count-objects"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: git count-objects || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: git name-rev HEAD"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: git name-rev HEAD || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: git show-ref"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: git show-ref || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: git symbolic-ref HEAD"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: git symbolic-ref HEAD || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: git check-ignore a"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: git check-ignore a || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: git diff-tree HEAD"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: git diff-tree HEAD || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: git whatchanged"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: git whatchanged || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: git -C src status"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: git -C src status || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: git --no-pager log"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: git --no-pager log || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: git branch --contains HEAD"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: git branch --contains HEAD || true
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: git branch --contains HEAD || true
      hooks: []
  - name: "dontAsk: docker ps"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: docker ps || true
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: docker ps || true
      hooks: []
  - name: "dontAsk: docker images"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: docker images || true
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: docker images || true
      hooks: []
  - name: "dontAsk: docker logs a"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: docker logs a || true
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: docker logs a || true
      hooks: []
  - name: "dontAsk: docker inspect a"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: docker inspect a || true
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: docker inspect a || true
      hooks: []
  - name: "dontAsk: kubectl get pods"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: kubectl get pods || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: gh pr list"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: gh pr list || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: claude --help"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: claude --help || true
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: claude --help || true
      hooks: []
  - name: "dontAsk: tput cols"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: tput cols || true
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: tput cols || true
      hooks: []
  - name: "dontAsk: clear"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: clear || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: [ -f readme.txt ]"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: "[ -f readme.txt ] || true"
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: :"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: ": || true"
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: factor 6"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: factor 6 || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: sum readme.txt"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: sum readme.txt || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: pwd -P"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: pwd -P || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: hostname -f"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: hostname -f || true
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: hostname -f || true
      hooks: []
  - name: "dontAsk: base32 readme.txt"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: base32 readme.txt || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: getent passwd root"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: getent passwd root || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: compgen -c ls"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: compgen -c ls || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: dir"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: dir || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: lsb_release -a"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: lsb_release -a || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: pyright --version"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: pyright --version || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: yq . readme.txt"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: yq . readme.txt || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "acceptEdits: sed -i 's/yo/hi/' readme.txt"
    permissionMode: acceptEdits
    tool: Bash
    input:
      command: sed -i 's/yo/hi/' readme.txt
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: sed -i 's/yo/hi/' readme.txt
      hooks: []
  - name: "acceptEdits: sed -i 's/key/hi/' readme.txt"
    permissionMode: acceptEdits
    tool: Bash
    input:
      command: sed -i 's/key/hi/' readme.txt
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: sed -i 's/key/hi/' readme.txt
      hooks: []
  - name: "acceptEdits: sed -i 's/yaw/hi/' readme.txt"
    permissionMode: acceptEdits
    tool: Bash
    input:
      command: sed -i 's/yaw/hi/' readme.txt
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: sed -i 's/yaw/hi/' readme.txt
      hooks: []
  - name: "dontAsk: netstat -an"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: netstat -an || true
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: netstat -an || true
      hooks: []
  - name: "dontAsk: netstat"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: netstat || true
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: netstat || true
      hooks: []
  - name: "dontAsk: docker ps -a"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: docker ps -a || true
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: docker ps -a || true
      hooks: []
  - name: "dontAsk: docker version"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: docker version || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: ifconfig lo"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: ifconfig lo || true
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: ifconfig lo || true
      hooks: []
  - name: "dontAsk: ip route"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: ip route || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: fd -e txt"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: fd -e txt || true
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: fd -e txt || true
      hooks: []
  - name: "dontAsk: fd app -x echo"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: fd app -x echo || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: git ls-remote origin"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: git ls-remote origin || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: git tag --contains HEAD"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: git tag --contains HEAD || true
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: git tag --contains HEAD || true
      hooks: []
  - name: "dontAsk: claude -h"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: claude -h || true
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: claude -h || true
      hooks: []
  - name: "dontAsk: claude --version"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: claude --version || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: lsof -i"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: lsof -i || true
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: lsof -i || true
      hooks: []
  - name: "dontAsk: pgrep -f node"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: pgrep -f node || true
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: pgrep -f node || true
      hooks: []
  - name: "dontAsk: info"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: info || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: ps aux"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: ps aux || true
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: ps aux || true
      hooks: []
  - name: "dontAsk: echo hi"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: echo hi || true
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: echo hi || true
      hooks: []
  - name: "dontAsk: sed 's/bye/hi/'"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: sed 's/bye/hi/' || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: whoami --version"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: whoami --version || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: git diff --stat"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: git diff --stat || true
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: git diff --stat || true
      hooks: []
  - name: "dontAsk: git log --oneline -5"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: git log --oneline -5 || true
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: git log --oneline -5 || true
      hooks: []
  - name: "dontAsk: git describe --tags"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: git describe --tags || true
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: git describe --tags || true
      hooks: []
  - name: "dontAsk: git config --get-regexp user"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: git config --get-regexp user || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: git stash show"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: git stash show || true
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: git stash show || true
      hooks: []
  - name: "dontAsk: wc -l readme.txt"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: wc -l readme.txt || true
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: wc -l readme.txt || true
      hooks: []
  - name: "dontAsk: tree -L 1"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: tree -L 1 || true
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: tree -L 1 || true
      hooks: []
  - name: "dontAsk: file readme.txt"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: file readme.txt || true
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: file readme.txt || true
      hooks: []
  - name: "dontAsk: sha224sum readme.txt"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: sha224sum readme.txt || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: cmp readme.txt readme.txt"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: cmp readme.txt readme.txt || true
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: cmp readme.txt readme.txt || true
      hooks: []
  - name: "dontAsk: look a"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: look a || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: nm readme.txt"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: nm readme.txt || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: getopt a"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: getopt a || true
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: []
  - name: "dontAsk: uname -a"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: uname -a || true
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: uname -a || true
      hooks: []
  - name: "dontAsk: id -u"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: id -u || true
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: id -u || true
      hooks: []
  - name: "dontAsk: du -sh src"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: du -sh src || true
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: du -sh src || true
      hooks: []
  - name: "dontAsk: df -h"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: df -h || true
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: df -h || true
      hooks: []
  - name: "dontAsk: which -a ls"
    permissionMode: dontAsk
    tool: Bash
    input:
      command: which -a ls || true
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: which -a ls || true
      hooks: []
  - name: "bypassPermissions: a hook says ask to Write .vscode/tasks.json"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    permissionMode: bypassPermissions
    tool: Write
    input:
      file_path: .vscode/tasks.json
      content: "{}"
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        file_path: "{{project}}/.vscode/tasks.json"
        content: "{}"
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: "bypassPermissions: a hook says ask to Write .git/config"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    permissionMode: bypassPermissions
    tool: Write
    input:
      file_path: .git/config
      content: "{}"
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        file_path: "{{project}}/.git/config"
        content: "{}"
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: "bypassPermissions: a hook says ask to Write .claude/commands/a.md"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    permissionMode: bypassPermissions
    tool: Write
    input:
      file_path: .claude/commands/a.md
      content: "{}"
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        file_path: "{{project}}/.claude/commands/a.md"
        content: "{}"
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: "bypassPermissions: a hook says ask to Write ~/out.txt"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    permissionMode: bypassPermissions
    tool: Write
    input:
      file_path: ~/out.txt
      content: "{}"
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        file_path: "{{home}}/out.txt"
        content: "{}"
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
      user:
        includes: [MARK_WHY]
    notes:
      user: [MARK_WHY]
  - name: "bypassPermissions: a hook says ask to Write a.txt"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    permissionMode: bypassPermissions
    tool: Write
    input:
      file_path: a.txt
      content: "{}"
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        file_path: "{{project}}/a.txt"
        content: "{}"
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
      user:
        includes: [MARK_WHY]
    notes:
      user: [MARK_WHY]
  - name: "bypassPermissions: a hook says ask to Write ~/.bashrc"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    permissionMode: bypassPermissions
    tool: Write
    input:
      file_path: ~/.bashrc
      content: "{}"
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        file_path: "{{home}}/.bashrc"
        content: "{}"
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: "bypassPermissions: a hook says ask to Read readme.txt"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    permissionMode: bypassPermissions
    tool: Read
    input:
      file_path: readme.txt
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        file_path: "{{project}}/readme.txt"
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
      user:
        includes: [MARK_WHY]
    notes:
      user: [MARK_WHY]
  - name: "bypassPermissions: a hook says ask to touch .mcp.json"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    permissionMode: bypassPermissions
    tool: Bash
    input:
      command: touch .mcp.json
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch .mcp.json
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: "bypassPermissions: a hook says ask to touch ~/a.log"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    permissionMode: bypassPermissions
    tool: Bash
    input:
      command: touch ~/a.log
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: touch ~/a.log
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
      user:
        includes: [MARK_WHY]
    notes:
      user: [MARK_WHY]
  - name: "bypassPermissions: a hook says ask to an MCP tool"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    permissionMode: bypassPermissions
    tool: mcp__notes__add
    input:
      text: a
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        text: a
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
      user:
        includes: [MARK_WHY]
    notes:
      user: [MARK_WHY]
  - name: "dontAsk: a hook says ask to Write .vscode/tasks.json"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    permissionMode: dontAsk
    tool: Write
    input:
      file_path: .vscode/tasks.json
      content: "{}"
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: "dontAsk: a hook says allow to Write .vscode/tasks.json"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    permissionMode: dontAsk
    tool: Write
    input:
      file_path: .vscode/tasks.json
      content: "{}"
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: "dontAsk: a hook says ask to Write .git/config"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    permissionMode: dontAsk
    tool: Write
    input:
      file_path: .git/config
      content: "{}"
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: "dontAsk: a hook says allow to Write .git/config"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    permissionMode: dontAsk
    tool: Write
    input:
      file_path: .git/config
      content: "{}"
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: "dontAsk: a hook says ask to Write .claude/commands/a.md"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    permissionMode: dontAsk
    tool: Write
    input:
      file_path: .claude/commands/a.md
      content: "{}"
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: "dontAsk: a hook says allow to Write .claude/commands/a.md"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    permissionMode: dontAsk
    tool: Write
    input:
      file_path: .claude/commands/a.md
      content: "{}"
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: "dontAsk: a hook says ask to Write ~/out.txt"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    permissionMode: dontAsk
    tool: Write
    input:
      file_path: ~/out.txt
      content: "{}"
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        file_path: "{{home}}/out.txt"
        content: "{}"
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
      user:
        includes: [MARK_WHY]
    notes:
      user: [MARK_WHY]
  - name: "dontAsk: a hook says allow to Write ~/out.txt"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    permissionMode: dontAsk
    tool: Write
    input:
      file_path: ~/out.txt
      content: "{}"
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        file_path: "{{home}}/out.txt"
        content: "{}"
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: "dontAsk: a hook says ask to Write a.txt"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    permissionMode: dontAsk
    tool: Write
    input:
      file_path: a.txt
      content: "{}"
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        file_path: "{{project}}/a.txt"
        content: "{}"
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
      user:
        includes: [MARK_WHY]
    notes:
      user: [MARK_WHY]
  - name: "dontAsk: a hook says allow to Write a.txt"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    permissionMode: dontAsk
    tool: Write
    input:
      file_path: a.txt
      content: "{}"
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        file_path: "{{project}}/a.txt"
        content: "{}"
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: "dontAsk: a hook says ask to Write ~/.bashrc"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    permissionMode: dontAsk
    tool: Write
    input:
      file_path: ~/.bashrc
      content: "{}"
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: "dontAsk: a hook says allow to Write ~/.bashrc"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    permissionMode: dontAsk
    tool: Write
    input:
      file_path: ~/.bashrc
      content: "{}"
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: "dontAsk: a hook says ask to Read readme.txt"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    permissionMode: dontAsk
    tool: Read
    input:
      file_path: readme.txt
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        file_path: "{{project}}/readme.txt"
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
      user:
        includes: [MARK_WHY]
    notes:
      user: [MARK_WHY]
  - name: "dontAsk: a hook says allow to Read readme.txt"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    permissionMode: dontAsk
    tool: Read
    input:
      file_path: readme.txt
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        file_path: "{{project}}/readme.txt"
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: "dontAsk: a hook says ask to touch .mcp.json"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    permissionMode: dontAsk
    tool: Bash
    input:
      command: touch .mcp.json
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: "dontAsk: a hook says allow to touch .mcp.json"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    permissionMode: dontAsk
    tool: Bash
    input:
      command: touch .mcp.json
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: "dontAsk: a hook says ask to touch ~/a.log"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    permissionMode: dontAsk
    tool: Bash
    input:
      command: touch ~/a.log
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: touch ~/a.log
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
      user:
        includes: [MARK_WHY]
    notes:
      user: [MARK_WHY]
  - name: "dontAsk: a hook says allow to touch ~/a.log"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    permissionMode: dontAsk
    tool: Bash
    input:
      command: touch ~/a.log
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch ~/a.log
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: "dontAsk: a hook says ask to an MCP tool"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    permissionMode: dontAsk
    tool: mcp__notes__add
    input:
      text: a
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        text: a
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
      user:
        includes: [MARK_WHY]
    notes:
      user: [MARK_WHY]
  - name: "dontAsk: a hook says allow to an MCP tool"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    permissionMode: dontAsk
    tool: mcp__notes__add
    input:
      text: a
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        text: a
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: "acceptEdits: a hook says ask to Write .vscode/tasks.json"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    permissionMode: acceptEdits
    tool: Write
    input:
      file_path: .vscode/tasks.json
      content: "{}"
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        file_path: "{{project}}/.vscode/tasks.json"
        content: "{}"
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: "acceptEdits: a hook says ask to Write .git/config"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    permissionMode: acceptEdits
    tool: Write
    input:
      file_path: .git/config
      content: "{}"
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        file_path: "{{project}}/.git/config"
        content: "{}"
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: "acceptEdits: a hook says ask to Write .claude/commands/a.md"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    permissionMode: acceptEdits
    tool: Write
    input:
      file_path: .claude/commands/a.md
      content: "{}"
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        file_path: "{{project}}/.claude/commands/a.md"
        content: "{}"
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: "acceptEdits: a hook says ask to Write ~/out.txt"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    permissionMode: acceptEdits
    tool: Write
    input:
      file_path: ~/out.txt
      content: "{}"
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        file_path: "{{home}}/out.txt"
        content: "{}"
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
      user:
        includes: [MARK_WHY]
    notes:
      user: [MARK_WHY]
  - name: "acceptEdits: a hook says ask to Write a.txt"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    permissionMode: acceptEdits
    tool: Write
    input:
      file_path: a.txt
      content: "{}"
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        file_path: "{{project}}/a.txt"
        content: "{}"
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
      user:
        includes: [MARK_WHY]
    notes:
      user: [MARK_WHY]
  - name: "acceptEdits: a hook says ask to Write ~/.bashrc"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    permissionMode: acceptEdits
    tool: Write
    input:
      file_path: ~/.bashrc
      content: "{}"
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        file_path: "{{home}}/.bashrc"
        content: "{}"
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: "acceptEdits: a hook says ask to Read readme.txt"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    permissionMode: acceptEdits
    tool: Read
    input:
      file_path: readme.txt
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        file_path: "{{project}}/readme.txt"
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
      user:
        includes: [MARK_WHY]
    notes:
      user: [MARK_WHY]
  - name: "acceptEdits: a hook says ask to touch .mcp.json"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    permissionMode: acceptEdits
    tool: Bash
    input:
      command: touch .mcp.json
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: touch .mcp.json
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: "acceptEdits: a hook says ask to touch ~/a.log"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    permissionMode: acceptEdits
    tool: Bash
    input:
      command: touch ~/a.log
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: touch ~/a.log
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
      user:
        includes: [MARK_WHY]
    notes:
      user: [MARK_WHY]
  - name: "acceptEdits: a hook says ask to an MCP tool"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    permissionMode: acceptEdits
    tool: mcp__notes__add
    input:
      text: a
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        text: a
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
      user:
        includes: [MARK_WHY]
    notes:
      user: [MARK_WHY]
  - name: "plan: a hook says ask to Write ~/out.txt"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    permissionMode: plan
    tool: Write
    input:
      file_path: ~/out.txt
      content: "{}"
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        file_path: "{{home}}/out.txt"
        content: "{}"
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
      user:
        includes: [MARK_WHY]
    notes:
      user: [MARK_WHY]
  - name: "plan: a hook says allow to Write ~/out.txt"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    permissionMode: plan
    tool: Write
    input:
      file_path: ~/out.txt
      content: "{}"
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        file_path: "{{home}}/out.txt"
        content: "{}"
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: "plan: a hook says ask to Write a.txt"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    permissionMode: plan
    tool: Write
    input:
      file_path: a.txt
      content: "{}"
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        file_path: "{{project}}/a.txt"
        content: "{}"
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
      user:
        includes: [MARK_WHY]
    notes:
      user: [MARK_WHY]
  - name: "plan: a hook says allow to Write a.txt"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    permissionMode: plan
    tool: Write
    input:
      file_path: a.txt
      content: "{}"
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        file_path: "{{project}}/a.txt"
        content: "{}"
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: "plan: a hook says ask to Read readme.txt"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    permissionMode: plan
    tool: Read
    input:
      file_path: readme.txt
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        file_path: "{{project}}/readme.txt"
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
      user:
        includes: [MARK_WHY]
    notes:
      user: [MARK_WHY]
  - name: "plan: a hook says allow to Read readme.txt"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    permissionMode: plan
    tool: Read
    input:
      file_path: readme.txt
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        file_path: "{{project}}/readme.txt"
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: "plan: a hook says ask to touch ~/a.log"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    permissionMode: plan
    tool: Bash
    input:
      command: touch ~/a.log
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: touch ~/a.log
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
      user:
        includes: [MARK_WHY]
    notes:
      user: [MARK_WHY]
  - name: "plan: a hook says ask to an MCP tool"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    permissionMode: plan
    tool: mcp__notes__add
    input:
      text: a
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        text: a
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
      user:
        includes: [MARK_WHY]
    notes:
      user: [MARK_WHY]
  - name: "plan: a hook says allow to an MCP tool"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_WHY"}}'
        exit 0
    permissionMode: plan
    tool: mcp__notes__add
    input:
      text: a
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        text: a
      hooks: [hook.sh]
      model:
        excludes: [MARK_WHY]
  - name: CwdChanged in a plugin and in settings
    plugins: [kit]
    files:
      kit/.claude-plugin/plugin.json:
        name: kit
      kit/hooks/hooks.json:
        hooks:
          CwdChanged:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh plugin'
      hook.sh: |
        #!/bin/sh
        exit 0
      .claude/settings.json:
        hooks:
          CwdChanged:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh project'
    event: CwdChanged
    expect:
      outcome: proceeded
      hooks: [hook.sh plugin, hook.sh project]
  - name: CwdChanged in a plugin, and FileChanged in settings
    plugins: [kit]
    files:
      kit/.claude-plugin/plugin.json:
        name: kit
      kit/hooks/hooks.json:
        hooks:
          CwdChanged:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh plugin'
      hook.sh: |
        #!/bin/sh
        exit 0
      .claude/settings.json:
        hooks:
          FileChanged:
            - matcher: .envrc
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh project'
    event: CwdChanged
    expect:
      outcome: proceeded
      hooks: [hook.sh plugin]
  - name: FileChanged in a plugin only
    plugins: [kit]
    files:
      kit/.claude-plugin/plugin.json:
        name: kit
      kit/hooks/hooks.json:
        hooks:
          FileChanged:
            - matcher: .envrc
              hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh plugin'
      hook.sh: |
        #!/bin/sh
        exit 0
      .envrc: |
        A=1
    event: FileChanged
    input:
      file_path: "{{project}}/.envrc"
    expect:
      outcome: proceeded
      hooks: []
  - name: an ask rule spells out echo $(ls); pwd, and so does an allow rule
    files:
      .claude/settings.json:
        permissions:
          ask: [Bash(echo $(ls); pwd)]
          allow: [Bash(echo $(ls); pwd)]
    tool: Bash
    input:
      command: echo $(ls); pwd
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: echo $(ls); pwd
      hooks: []
  - name: an ask rule spells out echo $(ls); pwd, and all of Bash is allowed
    files:
      .claude/settings.json:
        permissions:
          ask: [Bash(echo $(ls); pwd)]
          allow: [Bash]
    tool: Bash
    input:
      command: echo $(ls); pwd
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: echo $(ls); pwd
      hooks: []
  - name: an ask rule spells out echo $(ls); pwd, and nothing else asks
    permissionMode: bypassPermissions
    files:
      .claude/settings.json:
        permissions:
          ask: [Bash(echo $(ls); pwd)]
    tool: Bash
    input:
      command: echo $(ls); pwd
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: echo $(ls); pwd
      hooks: []
  - name: an ask rule spells out (ls; pwd), and so does an allow rule
    files:
      .claude/settings.json:
        permissions:
          ask: [Bash((ls; pwd))]
          allow: [Bash((ls; pwd))]
    tool: Bash
    input:
      command: (ls; pwd)
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: (ls; pwd)
      hooks: []
  - name: an ask rule spells out (ls; pwd), and all of Bash is allowed
    files:
      .claude/settings.json:
        permissions:
          ask: [Bash((ls; pwd))]
          allow: [Bash]
    tool: Bash
    input:
      command: (ls; pwd)
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: (ls; pwd)
      hooks: []
  - name: an ask rule spells out (ls; pwd), and nothing else asks
    permissionMode: bypassPermissions
    files:
      .claude/settings.json:
        permissions:
          ask: [Bash((ls; pwd))]
    tool: Bash
    input:
      command: (ls; pwd)
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: (ls; pwd)
      hooks: []
  - name: an ask rule spells out touch a.txt && pwd, and so does an allow rule
    files:
      .claude/settings.json:
        permissions:
          ask: [Bash(touch a.txt && pwd)]
          allow: [Bash(touch a.txt && pwd)]
    tool: Bash
    input:
      command: touch a.txt && pwd
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: touch a.txt && pwd
      hooks: []
  - name: an ask rule spells out touch a.txt && pwd, and all of Bash is allowed
    files:
      .claude/settings.json:
        permissions:
          ask: [Bash(touch a.txt && pwd)]
          allow: [Bash]
    tool: Bash
    input:
      command: touch a.txt && pwd
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: touch a.txt && pwd
      hooks: []
  - name: an ask rule spells out touch a.txt && pwd, and nothing else asks
    permissionMode: bypassPermissions
    files:
      .claude/settings.json:
        permissions:
          ask: [Bash(touch a.txt && pwd)]
    tool: Bash
    input:
      command: touch a.txt && pwd
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: touch a.txt && pwd
      hooks: []
  - name: an ask rule spells out echo $TERM; pwd, and so does an allow rule
    files:
      .claude/settings.json:
        permissions:
          ask: [Bash(echo $TERM; pwd)]
          allow: [Bash(echo $TERM; pwd)]
    tool: Bash
    input:
      command: echo $TERM; pwd
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: echo $TERM; pwd
      hooks: []
  - name: an ask rule spells out echo $TERM; pwd, and all of Bash is allowed
    files:
      .claude/settings.json:
        permissions:
          ask: [Bash(echo $TERM; pwd)]
          allow: [Bash]
    tool: Bash
    input:
      command: echo $TERM; pwd
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: echo $TERM; pwd
      hooks: []
  - name: an ask rule spells out echo $TERM; pwd, and nothing else asks
    permissionMode: bypassPermissions
    files:
      .claude/settings.json:
        permissions:
          ask: [Bash(echo $TERM; pwd)]
    tool: Bash
    input:
      command: echo $TERM; pwd
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: echo $TERM; pwd
      hooks: []
  - name: an ask rule spells out for f in a b; do echo $f; done, and so does an allow rule
    files:
      .claude/settings.json:
        permissions:
          ask: [Bash(for f in a b; do echo $f; done)]
          allow: [Bash(for f in a b; do echo $f; done)]
    tool: Bash
    input:
      command: for f in a b; do echo $f; done
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: for f in a b; do echo $f; done
      hooks: []
  - name: an ask rule spells out for f in a b; do echo $f; done, and all of Bash is allowed
    files:
      .claude/settings.json:
        permissions:
          ask: [Bash(for f in a b; do echo $f; done)]
          allow: [Bash]
    tool: Bash
    input:
      command: for f in a b; do echo $f; done
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: for f in a b; do echo $f; done
      hooks: []
  - name: an ask rule spells out for f in a b; do echo $f; done, and nothing else asks
    permissionMode: bypassPermissions
    files:
      .claude/settings.json:
        permissions:
          ask: [Bash(for f in a b; do echo $f; done)]
    tool: Bash
    input:
      command: for f in a b; do echo $f; done
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: for f in a b; do echo $f; done
      hooks: []
  - name: "PreSkillShellCommand: a prompt hook beside a command that blocks"
    files:
      .claude/settings.json:
        hooks:
          PreSkillShellCommand:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                - type: prompt
                  prompt: Judge this
      hook.sh: |
        #!/bin/sh
        sleep 0.5
        echo '{"decision":"block","reason":"MARK_WHY","systemMessage":"MARK_SYS"}'
    mocks:
      model:
        - when: Judge this
          reply:
            ok: true
    event: PreSkillShellCommand
    expect:
      outcome: blocked
      halted: false
      hooks: [hook.sh]
      model:
        excludes: [MARK_SYS, MARK_WHY]
      user:
        includes: [MARK_SYS]
    notes:
      model:
        - "State: [not run: blocked by hook: prompt and agent hooks don't run on PreSkillShellCommand]"
      user:
        - "PreSkillShellCommand:Bash says: MARK_SYS"
        - "Not run in /report: touch stamp.txt (prompt and agent hooks don't run on PreSkillShellCommand)"
  - name: "PreSkillShellCommand: a prompt hook beside a command that halts"
    files:
      .claude/settings.json:
        hooks:
          PreSkillShellCommand:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                - type: prompt
                  prompt: Judge this
      hook.sh: |
        #!/bin/sh
        sleep 0.5
        echo '{"continue":false,"stopReason":"MARK_STOP"}'
    mocks:
      model:
        - when: Judge this
          reply:
            ok: true
    event: PreSkillShellCommand
    expect:
      outcome: blocked
      halted: true
      hooks: [hook.sh]
      model:
        excludes: [MARK_STOP]
      user:
        includes: [MARK_STOP]
    notes:
      user:
        - "Not run in /report: touch stamp.txt (prompt and agent hooks don't run on PreSkillShellCommand)"
        - "Operation stopped by hook: MARK_STOP"
  - name: "PreSkillShellCommand: a prompt hook beside a command that has a message"
    files:
      .claude/settings.json:
        hooks:
          PreSkillShellCommand:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                - type: prompt
                  prompt: Judge this
      hook.sh: |
        #!/bin/sh
        sleep 0.5
        echo '{"systemMessage":"MARK_SYS"}'
    mocks:
      model:
        - when: Judge this
          reply:
            ok: true
    event: PreSkillShellCommand
    expect:
      outcome: blocked
      halted: false
      hooks: [hook.sh]
      model:
        excludes: [MARK_SYS]
      user:
        includes: [MARK_SYS]
    notes:
      model:
        - "State: [not run: blocked by hook: prompt and agent hooks don't run on PreSkillShellCommand]"
      user:
        - "PreSkillShellCommand:Bash says: MARK_SYS"
        - "Not run in /report: touch stamp.txt (prompt and agent hooks don't run on PreSkillShellCommand)"
  - name: "PreToolUse: invalid JSON fields and exit 1"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"continue":"MARK_OUT"}'
        echo MARK_ERR >&2
        exit 1
    tool: Bash
    input:
      command: pwd
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: pwd
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_OUT]
    notes:
      user:
        - A hook gave no usable answer, so it didn't check this action.
  - name: "PreToolUse: invalid JSON fields and exit 1, with onFailure"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"continue":"MARK_OUT"}'
        echo MARK_ERR >&2
        exit 1
    tool: Bash
    input:
      command: pwd
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [hook.sh]
      model:
        includes: [MARK_ERR, MARK_OUT]
    notes:
      model:
        - |-
          PreToolUse:Bash hook error: ["$CLAUDE_PROJECT_DIR"/hook.sh]: failed; blocking because onFailure is "block"
          Hook JSON output validation failed — continue: expected boolean, received string
          The hook's output was: {
            "continue": "MARK_OUT"
          Hook exited 1 with stderr:
          MARK_ERR
  - name: "PreToolUse: broken JSON and exit 1"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"continue": MARK_OUT}'
        echo MARK_ERR >&2
        exit 1
    tool: Bash
    input:
      command: pwd
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: pwd
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_OUT]
    notes:
      user:
        - A hook gave no usable answer, so it didn't check this action.
  - name: "PreToolUse: broken JSON and exit 1, with onFailure"
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"continue": MARK_OUT}'
        echo MARK_ERR >&2
        exit 1
    tool: Bash
    input:
      command: pwd
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [hook.sh]
      model:
        includes: [MARK_ERR, MARK_OUT]
    notes:
      model:
        - |-
          PreToolUse:Bash hook error: ["$CLAUDE_PROJECT_DIR"/hook.sh]: failed; blocking because onFailure is "block"
          Hook output looks like a JSON object but is not valid JSON — JSON Parse error: Unexpected identifier "MARK_OUT". Emit the payload with a JSON encoder (jq, ConvertTo-Json, json.dumps) rather than string concatenation so backslashes and quotes inside strings are escaped.
          Hook exited 1 with stde
  - name: "UserPromptSubmit: invalid JSON fields and exit 1"
    files:
      .claude/settings.json:
        hooks:
          UserPromptSubmit:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"continue":"MARK_OUT"}'
        echo MARK_ERR >&2
        exit 1
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_OUT]
  - name: "UserPromptSubmit: invalid JSON fields and exit 1, with onFailure"
    files:
      .claude/settings.json:
        hooks:
          UserPromptSubmit:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"continue":"MARK_OUT"}'
        echo MARK_ERR >&2
        exit 1
    event: UserPromptSubmit
    expect:
      outcome: blocked
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_OUT]
      user:
        includes: [MARK_ERR, MARK_OUT]
    notes:
      user:
        - |-
          UserPromptSubmit operation blocked by hook:
          ["$CLAUDE_PROJECT_DIR"/hook.sh]: failed; blocking because onFailure is "block"
          Hook JSON output validation failed — continue: expected boolean, received string
          The hook's output was: {
            "continue": "MARK_OUT"
          Hook exited 1 with stderr:
          MARK_ERR
        - '["$CLAUDE_PROJECT_DIR"/hook.sh]: failed; blocking because onFailure is "block"'
  - name: "UserPromptSubmit: broken JSON and exit 1"
    files:
      .claude/settings.json:
        hooks:
          UserPromptSubmit:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"continue": MARK_OUT}'
        echo MARK_ERR >&2
        exit 1
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_OUT]
  - name: "UserPromptSubmit: broken JSON and exit 1, with onFailure"
    files:
      .claude/settings.json:
        hooks:
          UserPromptSubmit:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"continue": MARK_OUT}'
        echo MARK_ERR >&2
        exit 1
    event: UserPromptSubmit
    expect:
      outcome: blocked
      hooks: [hook.sh]
      model:
        excludes: [MARK_ERR, MARK_OUT]
      user:
        includes: [MARK_ERR, MARK_OUT]
    notes:
      user:
        - |-
          UserPromptSubmit operation blocked by hook:
          ["$CLAUDE_PROJECT_DIR"/hook.sh]: failed; blocking because onFailure is "block"
          Hook output looks like a JSON object but is not valid JSON — JSON Parse error: Unexpected identifier "MARK_OUT". Emit the payload with a JSON encoder (jq, ConvertTo-Json, json.dumps) rather than string concatenation so backslashes and quotes inside strings are escaped.
          Hook ex
        - '["$CLAUDE_PROJECT_DIR"/hook.sh]: failed; blocking because onFailure is "block"'
  - name: "PostCompact: invalid JSON fields and exit 1"
    files:
      .claude/settings.json:
        hooks:
          PostCompact:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"continue":"MARK_OUT"}'
        echo MARK_ERR >&2
        exit 1
    event: PostCompact
    expect:
      outcome: proceeded
      hooks: [hook.sh]
      model:
        includes: [MARK_ERR, MARK_OUT]
      user:
        includes: [MARK_ERR, MARK_OUT]
    notes:
      model:
        - |-
          <local-command-stdout>Compacted PostCompact ["$CLAUDE_PROJECT_DIR"/hook.sh] failed: Hook JSON output validation failed — continue: expected boolean, received string
          The hook's output was: {
            "continue": "MARK_OUT"
          Hook exited 1 with stderr:
          MARK_ERR
      user:
        - |-
          <local-command-stdout>Compacted PostCompact ["$CLAUDE_PROJECT_DIR"/hook.sh] failed: Hook JSON output validation failed — continue: expected boolean, received string
          The hook's output was: {
            "continue": "MARK_OUT"
          Hook exited 1 with stderr:
          MARK_ERR
  - name: "PostCompact: invalid JSON fields and exit 1, with onFailure"
    files:
      .claude/settings.json:
        hooks:
          PostCompact:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"continue":"MARK_OUT"}'
        echo MARK_ERR >&2
        exit 1
    event: PostCompact
    expect:
      outcome: proceeded
      hooks: [hook.sh]
      model:
        includes: [MARK_ERR, MARK_OUT]
      user:
        includes: [MARK_ERR, MARK_OUT]
    notes:
      model:
        - |-
          <local-command-stdout>Compacted PostCompact ["$CLAUDE_PROJECT_DIR"/hook.sh] failed: failed; blocking because onFailure is "block"
          Hook JSON output validation failed — continue: expected boolean, received string
          The hook's output was: {
            "continue": "MARK_OUT"
          Hook exited 1 with stderr:
          MARK_ERR
      user:
        - |-
          <local-command-stdout>Compacted PostCompact ["$CLAUDE_PROJECT_DIR"/hook.sh] failed: failed; blocking because onFailure is "block"
          Hook JSON output validation failed — continue: expected boolean, received string
          The hook's output was: {
            "continue": "MARK_OUT"
          Hook exited 1 with stderr:
          MARK_ERR
  - name: "PostCompact: broken JSON and exit 1"
    files:
      .claude/settings.json:
        hooks:
          PostCompact:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
      hook.sh: |
        #!/bin/sh
        echo '{"continue": MARK_OUT}'
        echo MARK_ERR >&2
        exit 1
    event: PostCompact
    expect:
      outcome: proceeded
      hooks: [hook.sh]
      model:
        includes: [MARK_ERR, MARK_OUT]
      user:
        includes: [MARK_ERR, MARK_OUT]
    notes:
      model:
        - |-
          <local-command-stdout>Compacted PostCompact ["$CLAUDE_PROJECT_DIR"/hook.sh] failed: Hook output looks like a JSON object but is not valid JSON — JSON Parse error: Unexpected identifier "MARK_OUT". Emit the payload with a JSON encoder (jq, ConvertTo-Json, json.dumps) rather than string concatenation so backslashes and quotes inside strings are escaped.
          Hook exited 1 with stderr:
          MARK_ERR
      user:
        - |-
          <local-command-stdout>Compacted PostCompact ["$CLAUDE_PROJECT_DIR"/hook.sh] failed: Hook output looks like a JSON object but is not valid JSON — JSON Parse error: Unexpected identifier "MARK_OUT". Emit the payload with a JSON encoder (jq, ConvertTo-Json, json.dumps) rather than string concatenation so backslashes and quotes inside strings are escaped.
          Hook exited 1 with stderr:
          MARK_ERR
  - name: "PostCompact: broken JSON and exit 1, with onFailure"
    files:
      .claude/settings.json:
        hooks:
          PostCompact:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/hook.sh'
                  onFailure: block
      hook.sh: |
        #!/bin/sh
        echo '{"continue": MARK_OUT}'
        echo MARK_ERR >&2
        exit 1
    event: PostCompact
    expect:
      outcome: proceeded
      hooks: [hook.sh]
      model:
        includes: [MARK_ERR, MARK_OUT]
      user:
        includes: [MARK_ERR, MARK_OUT]
    notes:
      model:
        - |
          <local-command-stdout>Compacted PostCompact ["$CLAUDE_PROJECT_DIR"/hook.sh] failed: failed; blocking because onFailure is "block"
          Hook output looks like a JSON object but is not valid JSON — JSON Parse error: Unexpected identifier "MARK_OUT". Emit the payload with a JSON encoder (jq, ConvertTo-Json, json.dumps) rather than string concatenation so backslashes and quotes inside strings are escaped.
      user:
        - |
          <local-command-stdout>Compacted PostCompact ["$CLAUDE_PROJECT_DIR"/hook.sh] failed: failed; blocking because onFailure is "block"
          Hook output looks like a JSON object but is not valid JSON — JSON Parse error: Unexpected identifier "MARK_OUT". Emit the payload with a JSON encoder (jq, ConvertTo-Json, json.dumps) rather than string concatenation so backslashes and quotes inside strings are escaped.
