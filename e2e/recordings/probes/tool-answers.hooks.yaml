version: 1
name: failures and pairs of answers around a tool call
trusted: false
files:
  readme.txt: |
    hello
cases:
  - name: a callback gives a null hookSpecificOutput
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"decision":"block","reason":"MARK_WHY","hookSpecificOutput":null};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }] };
    callbacks: hooks.ts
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
      hooks:
        - first
      model:
        excludes:
          - MARK_WHY
    notes:
      user:
        - "PreToolUse: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. Its answer was treated as empty."
  - name: a callback names an event that has no specific output
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PreCompact"}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }] };
    callbacks: hooks.ts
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
      hooks:
        - first
    notes:
      user:
        - "PreToolUse: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. Its answer was treated as empty."
  - name: a callback returns an array
    files:
      hooks.ts: |
        const first = async (input) => {
          return [];
        };
        export const hooks = { PreToolUse: [{ onFailure: "block", hooks: [first] }] };
    callbacks: hooks.ts
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - first
    notes:
      model:
        - |-
          PreToolUse:Write hook error: [callback]: failed; blocking because onFailure is "block"
          Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer.
      user:
        - 'PreToolUse: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. onFailure is "block", so this failure counts as a block.'
  - name: a callback returns async true with a wrong asyncTimeout
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"async":true,"asyncTimeout":"5","decision":"block","reason":"MARK_WHY"};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }] };
    callbacks: hooks.ts
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - first
      model:
        includes:
          - MARK_WHY
    notes:
      model:
        - MARK_WHY
  - name: a callback returns null
    files:
      hooks.ts: |
        const first = async (input) => {
          return null;
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }] };
    callbacks: hooks.ts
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
      hooks:
        - first
    notes:
      user:
        - "PreToolUse: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. Its answer was treated as empty."
  - name: a callback with a negative timeout
    files:
      hooks.ts: |
        const first = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 500));
          return {};
        };
        export const hooks = { PreToolUse: [{ timeout: -1, hooks: [first] }] };
    callbacks: hooks.ts
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - first
    notes:
      model:
        - PreToolUse hook did not respond before its timeout (host client may be unreachable). The tool call was not executed; other configured hooks may not have completed.
  - name: a callback with a timeout written as a string
    files:
      hooks.ts: |
        const first = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 2500));
          return {};
        };
        export const hooks = { PreToolUse: [{ timeout: "1", hooks: [first] }] };
    callbacks: hooks.ts
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - first
    notes:
      model:
        - PreToolUse hook did not respond before its timeout (host client may be unreachable). The tool call was not executed; other configured hooks may not have completed.
  - name: a command exits 3
    files:
      first.sh: |
        #!/bin/bash
        echo MARK_ERR >&2
        exit 3
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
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
      hooks:
        - first.sh
      model:
        excludes:
          - MARK_ERR
  - name: a command kills itself
    files:
      first.sh: |
        #!/bin/bash
        kill -9 $$
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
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
      hooks:
        - first.sh
    notes:
      user:
        - A hook gave no usable answer, so it didn't check this action.
  - name: a command prints async true beside deny
    files:
      first.sh: |
        #!/bin/bash
        echo '{"async":true,"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_WHY"}}'
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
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
      hooks:
        - first.sh
      model:
        excludes:
          - MARK_WHY
  - name: a command prints async true first
    files:
      first.sh: |
        #!/bin/bash
        echo '{"async":true}'
        sleep 2
        echo MARK_ERR >&2
        exit 2
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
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
      hooks:
        - first.sh
      model:
        excludes:
          - MARK_ERR
  - name: a rewrite to a path with a deny rule
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"file_path":"{{project}}/locked.txt","content":"x"}}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }] };
      .claude/settings.json:
        permissions:
          deny:
            - Edit(locked.txt)
        hooks: {}
    callbacks: hooks.ts
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - first
    notes:
      model:
        - |-
          PreToolUse hook for Write returned updatedInput that the tool refused: File is in a directory that is denied by your permission settings.
          The tool input from the model was valid; the hook's rewrite of it was not.
  - name: "Bash: a command gives legacy block beside context"
    files:
      first.sh: |
        #!/bin/bash
        echo '{"decision":"block","reason":"MARK_OLD","hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_CTX"}}'
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
    tool: Bash
    input:
      command: touch old
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - first.sh
      model:
        includes:
          - MARK_CTX
          - MARK_OLD
    notes:
      model:
        - "PreToolUse:Bash hook error: MARK_OLD"
        - "PreToolUse:Bash hook additional context: MARK_CTX"
  - name: "Bash: a command with the wrong event name, then allow"
    files:
      first.sh: |
        #!/bin/bash
        echo '{"hookSpecificOutput":{"hookEventName":"PostToolUse","additionalContext":"MARK_CTX"}}'
      hooks.ts: |
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 2000));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow"}};
        };
        export const hooks = { PreToolUse: [{ hooks: [second] }] };
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
    callbacks: hooks.ts
    tool: Bash
    input:
      command: touch old
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch old
      hooks:
        - first.sh
        - second
      model:
        excludes:
          - MARK_CTX
    notes:
      user:
        - A hook gave no usable answer, so it didn't check this action.
  - name: "Bash: a plain ask, then ask with a rewrite"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_A"}};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_B","updatedInput":{"command":"touch two"}}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    tool: Bash
    input:
      command: touch old
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: touch two
      hooks:
        - first
        - second
      model:
        excludes:
          - MARK_A
          - MARK_B
      user:
        includes:
          - MARK_A
    notes:
      user:
        - MARK_A
  - name: "Bash: a prompt hook says no, then a callback denies"
    files:
      hooks.ts: |
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 1500));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_B"}};
        };
        export const hooks = { PreToolUse: [{ hooks: [second] }] };
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: prompt
                  prompt: Judge the first. $ARGUMENTS
    callbacks: hooks.ts
    mocks:
      model:
        - when: Judge the first
          reply:
            ok: false
            reason: MARK_A
    tool: Bash
    input:
      command: touch old
    expect:
      outcome: blocked
      asked: false
      halted: true
      hooks:
        - Judge the first
        - second
      model:
        excludes:
          - MARK_A
          - MARK_B
  - name: "Bash: a rewrite with no decision, then a plain ask"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"command":"touch one"}}};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_B"}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    tool: Bash
    input:
      command: touch old
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: touch one
      hooks:
        - first
        - second
      model:
        excludes:
          - MARK_B
      user:
        includes:
          - MARK_B
    notes:
      user:
        - MARK_B
  - name: "Bash: allow with a rewrite, then ask with a rewrite"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_A","updatedInput":{"command":"touch one"}}};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_B","updatedInput":{"command":"touch two"}}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    tool: Bash
    input:
      command: touch old
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: touch two
      hooks:
        - first
        - second
      model:
        excludes:
          - MARK_A
          - MARK_B
      user:
        includes:
          - MARK_B
    notes:
      user:
        - MARK_B
  - name: "Bash: an invalid rewrite beside continue false"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"continue":false,"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{}}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }] };
    callbacks: hooks.ts
    tool: Bash
    input:
      command: touch old
    expect:
      outcome: blocked
      asked: false
      halted: true
      hooks:
        - first
  - name: "Bash: an invalid rewrite beside defer"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer","updatedInput":{}}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }] };
    callbacks: hooks.ts
    tool: Bash
    input:
      command: touch old
    expect:
      outcome: deferred
      asked: false
      halted: false
      hooks:
        - first
  - name: "Bash: an invalid rewrite with no decision, then a valid one"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{}}};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"command":"touch two"}}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    tool: Bash
    input:
      command: touch old
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: touch two
      hooks:
        - first
        - second
  - name: "Bash: an invalid rewrite, then a valid one"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{}}};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"touch two"}}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    tool: Bash
    input:
      command: touch old
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch two
      hooks:
        - first
        - second
  - name: "Bash: an invalid rewrite, then defer"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{}}};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer"}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    tool: Bash
    input:
      command: touch old
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - first
        - second
    notes:
      model:
        - |-
          PreToolUse hook for Bash returned updatedInput that failed schema validation: Bash failed due to the following issue:
          The tool input from the model was valid; the hook's rewrite of it was not.
  - name: "Bash: an invalid rewrite, then deny"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{}}};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_WHY"}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    tool: Bash
    input:
      command: touch old
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - first
        - second
      model:
        includes:
          - MARK_WHY
    notes:
      model:
        - "PreToolUse:Bash hook error: MARK_WHY"
  - name: "Bash: ask with a reason, then ask without"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_A"}};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    tool: Bash
    input:
      command: touch old
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: touch old
      hooks:
        - first
        - second
      model:
        excludes:
          - MARK_A
      user:
        includes:
          - MARK_A
    notes:
      user:
        - MARK_A
  - name: "Bash: ask with a rewrite, then a plain ask"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_A","updatedInput":{"command":"touch one"}}};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_B"}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    tool: Bash
    input:
      command: touch old
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: touch one
      hooks:
        - first
        - second
      model:
        excludes:
          - MARK_A
          - MARK_B
      user:
        includes:
          - MARK_A
    notes:
      user:
        - MARK_A
  - name: "Bash: ask with a rewrite, then a rewrite with no decision"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_A","updatedInput":{"command":"touch one"}}};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"command":"touch two"}}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    tool: Bash
    input:
      command: touch old
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: touch two
      hooks:
        - first
        - second
      model:
        excludes:
          - MARK_A
      user:
        includes:
          - MARK_A
    notes:
      user:
        - MARK_A
  - name: "Bash: ask with a rewrite, then allow with a rewrite"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_A","updatedInput":{"command":"touch one"}}};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_B","updatedInput":{"command":"touch two"}}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    tool: Bash
    input:
      command: touch old
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: touch one
      hooks:
        - first
        - second
      model:
        excludes:
          - MARK_A
          - MARK_B
      user:
        includes:
          - MARK_A
    notes:
      user:
        - MARK_A
  - name: "Bash: ask with only a top-level reason"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"reason":"MARK_OLD","hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }] };
    callbacks: hooks.ts
    tool: Bash
    input:
      command: touch old
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: touch old
      hooks:
        - first
      model:
        excludes:
          - MARK_OLD
  - name: "Bash: ask without a reason, then ask with one"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"}};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_B"}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    tool: Bash
    input:
      command: touch old
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: touch old
      hooks:
        - first
        - second
      model:
        excludes:
          - MARK_B
  - name: "Bash: ask, then allow with an invalid rewrite"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"}};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{}}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    tool: Bash
    input:
      command: touch old
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: touch old
      hooks:
        - first
        - second
  - name: "Bash: context, then defer"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"systemMessage":"MARK_SYS","hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_CTX"}};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer"}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    tool: Bash
    input:
      command: touch old
    expect:
      outcome: deferred
      asked: false
      halted: false
      hooks:
        - first
        - second
      model:
        excludes:
          - MARK_CTX
          - MARK_SYS
      user:
        includes:
          - MARK_SYS
    notes:
      user:
        - "PreToolUse:Bash says: MARK_SYS"
  - name: "Bash: context, then the wrong event name"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"systemMessage":"MARK_SYS","hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_CTX"}};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"Stop"}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    tool: Bash
    input:
      command: touch old
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - first
        - second
      model:
        excludes:
          - MARK_CTX
          - MARK_SYS
    notes:
      model:
        - PreToolUse hook failed with an unexpected error. The tool call was not executed; other configured hooks may not have completed.
  - name: "Bash: continue false and a deny rule after a rewrite"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"continue":false,"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"command":"touch locked"}}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }] };
      .claude/settings.json:
        permissions:
          deny:
            - Edit(locked)
            - Bash(touch locked)
        hooks: {}
    callbacks: hooks.ts
    tool: Bash
    input:
      command: touch old
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - first
  - name: "Bash: continue false in dontAsk mode"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"continue":false};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }] };
    callbacks: hooks.ts
    permissionMode: dontAsk
    tool: Bash
    input:
      command: touch old
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - first
  - name: "Bash: continue false when PermissionRequest denies"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"continue":false};
        };
        const second = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"deny","message":"MARK_WHY"}}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }], PermissionRequest: [{ hooks: [second] }] };
    callbacks: hooks.ts
    tool: Bash
    input:
      command: touch old
    expect:
      outcome: blocked
      asked: false
      halted: true
      hooks:
        - first
        - second
      model:
        excludes:
          - MARK_WHY
  - name: "Bash: continue false with deny, and PostToolBatch"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"continue":false,"stopReason":"MARK_STOP","hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_WHY"}};
        };
        const second = async (input) => {
          return {};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }], PostToolBatch: [{ hooks: [second] }] };
    callbacks: hooks.ts
    tool: Bash
    input:
      command: touch old
    expect:
      outcome: blocked
      asked: false
      halted: true
      hooks:
        - first
      model:
        excludes:
          - MARK_STOP
          - MARK_WHY
  - name: "Bash: continue false, then a timeout"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"continue":false,"stopReason":"MARK_STOP"};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 3000));
          return {};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }, { timeout: 1, hooks: [second] }] };
    callbacks: hooks.ts
    tool: Bash
    input:
      command: touch old
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - first
        - second
      model:
        excludes:
          - MARK_STOP
    notes:
      model:
        - PreToolUse hook did not respond before its timeout (host client may be unreachable). The tool call was not executed; other configured hooks may not have completed.
  - name: "Bash: defer, then an invalid rewrite"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer"}};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{}}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    tool: Bash
    input:
      command: touch old
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - first
        - second
    notes:
      model:
        - |-
          PreToolUse hook for Bash returned updatedInput that failed schema validation: Bash failed due to the following issue:
          The tool input from the model was valid; the hook's rewrite of it was not.
  - name: "Bash: defer, then the wrong event name"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer"}};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"Stop"}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    tool: Bash
    input:
      command: touch old
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - first
        - second
    notes:
      model:
        - PreToolUse hook failed with an unexpected error. The tool call was not executed; other configured hooks may not have completed.
  - name: "Bash: deny with continue false, then a timeout"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"continue":false,"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_WHY"}};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 3000));
          return {};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }, { timeout: 1, hooks: [second] }] };
    callbacks: hooks.ts
    tool: Bash
    input:
      command: touch old
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - first
        - second
      model:
        includes:
          - MARK_WHY
    notes:
      model:
        - |-
          PreToolUse:Bash hook error: MARK_WHY
          PreToolUse hook did not respond before its timeout (host client may be unreachable). The tool call was not executed; other configured hooks may not have completed.
  - name: "Bash: deny, then an invalid rewrite"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_A"}};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{}}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    tool: Bash
    input:
      command: touch old
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - first
        - second
      model:
        includes:
          - MARK_A
    notes:
      model:
        - "PreToolUse:Bash hook error: MARK_A"
  - name: "Bash: deny, then exit 2"
    files:
      second.sh: |
        #!/bin/bash
        sleep 0.8
        echo MARK_ERR >&2
        exit 2
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_A"}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }] };
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/second.sh'
    callbacks: hooks.ts
    tool: Bash
    input:
      command: touch old
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - first
        - second.sh
      model:
        includes:
          - MARK_ERR
        excludes:
          - MARK_A
    notes:
      model:
        - 'PreToolUse:Bash hook error: ["$CLAUDE_PROJECT_DIR"/second.sh]: MARK_ERR'
  - name: "Bash: deny, then the wrong event name"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_A"}};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"Stop"}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    tool: Bash
    input:
      command: touch old
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - first
        - second
      model:
        includes:
          - MARK_A
    notes:
      model:
        - |-
          PreToolUse:Bash hook error: MARK_A
          PreToolUse hook failed with an unexpected error. The tool call was not executed; other configured hooks may not have completed.
  - name: "Bash: exit 2 beside continue false"
    files:
      first.sh: |
        #!/bin/bash
        echo '{"continue":false,"stopReason":"MARK_STOP"}'
        echo MARK_ERR >&2
        exit 2
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
    tool: Bash
    input:
      command: touch old
    expect:
      outcome: blocked
      asked: false
      halted: true
      hooks:
        - first.sh
      model:
        excludes:
          - MARK_ERR
          - MARK_STOP
  - name: "Bash: exit 2 beside defer JSON"
    files:
      first.sh: |
        #!/bin/bash
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer"}}'
        echo MARK_ERR >&2
        exit 2
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
    tool: Bash
    input:
      command: touch old
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - first.sh
      model:
        includes:
          - MARK_ERR
    notes:
      model:
        - 'PreToolUse:Bash hook error: ["$CLAUDE_PROJECT_DIR"/first.sh]: MARK_ERR'
  - name: "Bash: exit 2, then deny"
    files:
      first.sh: |
        #!/bin/bash
        echo MARK_ERR >&2
        exit 2
      hooks.ts: |
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 2000));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_B"}};
        };
        export const hooks = { PreToolUse: [{ hooks: [second] }] };
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
    callbacks: hooks.ts
    tool: Bash
    input:
      command: touch old
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - first.sh
        - second
      model:
        includes:
          - MARK_B
        excludes:
          - MARK_ERR
    notes:
      model:
        - "PreToolUse:Bash hook error: MARK_B"
  - name: "Bash: legacy approve beside a rewrite"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"decision":"approve","hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"command":"touch one"}}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }] };
    callbacks: hooks.ts
    tool: Bash
    input:
      command: touch old
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        command: touch one
      hooks:
        - first
  - name: "Bash: legacy block and defer in one answer"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"decision":"block","reason":"MARK_OLD","hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer","permissionDecisionReason":"MARK_NEW"}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }] };
    callbacks: hooks.ts
    tool: Bash
    input:
      command: touch old
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - first
      model:
        includes:
          - MARK_OLD
        excludes:
          - MARK_NEW
    notes:
      model:
        - "PreToolUse:Bash hook error: MARK_OLD"
  - name: "Bash: legacy block without a reason"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"decision":"block"};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }] };
    callbacks: hooks.ts
    tool: Bash
    input:
      command: touch old
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - first
    notes:
      model:
        - "PreToolUse:Bash hook error: Blocked by hook"
  - name: "Bash: the wrong event name beside a block"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"decision":"block","reason":"MARK_WHY","hookSpecificOutput":{"hookEventName":"Stop"}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }] };
    callbacks: hooks.ts
    tool: Bash
    input:
      command: touch old
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - first
      model:
        includes:
          - MARK_WHY
    notes:
      model:
        - "PreToolUse:Bash hook error: MARK_WHY"
  - name: "Bash: the wrong event name beside a block, from a command"
    files:
      first.sh: |
        #!/bin/bash
        echo '{"decision":"block","reason":"MARK_WHY","hookSpecificOutput":{"hookEventName":"Stop"}}'
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
    tool: Bash
    input:
      command: touch old
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - first.sh
      model:
        includes:
          - MARK_WHY
    notes:
      model:
        - "PreToolUse:Bash hook error: MARK_WHY"
  - name: continue false and the tool fails
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"continue":false};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }] };
    callbacks: hooks.ts
    tool: Bash
    input:
      command: exit 3
    error: Exit code 3
    expect:
      outcome: proceeded
      asked: true
      halted: true
      toolInput:
        command: exit 3
      hooks:
        - first
  - name: "NotebookEdit: deny with only a top-level reason"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"reason":"MARK_OLD","hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"}};
        };
        export const hooks = { PreToolUse: [{ matcher: "NotebookEdit", hooks: [first] }] };
      n.ipynb:
        cells:
          - id: one
            cell_type: code
            source: "1"
            metadata: {}
            outputs: []
            execution_count: null
        metadata: {}
        nbformat: 4
        nbformat_minor: 5
    callbacks: hooks.ts
    steps:
      - tool: Read
        input:
          file_path: n.ipynb
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/n.ipynb"
          hooks: []
          model:
            excludes:
              - MARK_OLD
      - tool: NotebookEdit
        input:
          notebook_path: "{{project}}/n.ipynb"
          cell_id: one
          new_source: "2"
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks:
            - first
          model:
            includes:
              - MARK_OLD
        notes:
          model:
            - "PreToolUse:NotebookEdit hook error: MARK_OLD"
  - name: onFailure block, a JSON line without hook fields and a decision
    files:
      first.sh: |
        #!/bin/bash
        echo '{"a":1}'
        echo '{"decision":"block","reason":"MARK_WHY"}'
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
                  onFailure: block
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - first.sh
      model:
        excludes:
          - MARK_WHY
    notes:
      model:
        - 'PreToolUse:Write hook error: ["$CLAUDE_PROJECT_DIR"/first.sh]: failed; blocking because onFailure is "block"'
  - name: onFailure block, an http array
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/first
                  onFailure: block
    mocks:
      http:
        - url: http://127.0.0.1:8787/first
          body:
            - 1
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - http://127.0.0.1:8787/first
    notes:
      model:
        - |-
          PreToolUse:Write hook error: [http://127.0.0.1:8787/first]: failed; blocking because onFailure is "block"
          HTTP hook must return JSON, but got non-JSON response body: [1]
  - name: onFailure block, an unclosed brace
    files:
      first.sh: |
        #!/bin/bash
        echo '{"decision":"block"'
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
                  onFailure: block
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
      hooks:
        - first.sh
  - name: onFailure block, deny JSON and then noise
    files:
      first.sh: |
        #!/bin/bash
        echo '{"decision":"block","reason":"MARK_WHY"}'
        echo MARK_OUT
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
                  onFailure: block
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
      hooks:
        - first.sh
      model:
        excludes:
          - MARK_OUT
          - MARK_WHY
  - name: onFailure block, exit 1 with deny JSON
    files:
      first.sh: |
        #!/bin/bash
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_WHY","additionalContext":"MARK_CTX"}}'
        echo MARK_ERR >&2
        exit 1
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
                  onFailure: block
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - first.sh
      model:
        includes:
          - MARK_CTX
          - MARK_WHY
        excludes:
          - MARK_ERR
    notes:
      model:
        - MARK_WHY
        - "PreToolUse:Write hook additional context: MARK_CTX"
  - name: onFailure block, the wrong event name from a command
    files:
      first.sh: |
        #!/bin/bash
        echo '{"hookSpecificOutput":{"hookEventName":"Stop"}}'
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
                  onFailure: block
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - first.sh
    notes:
      model:
        - |-
          PreToolUse:Write hook error: ["$CLAUDE_PROJECT_DIR"/first.sh]: failed; blocking because onFailure is "block"
          Failed to run: Hook returned incorrect event name: expected 'PreToolUse' but got 'Stop'. Full stdout: {
  - name: onFailure block, two JSON lines without hook fields
    files:
      first.sh: |
        #!/bin/bash
        echo '{"a":1}'
        echo '{"b":2}'
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
                  onFailure: block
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
      hooks:
        - first.sh
  - name: onFailure block, words in braces
    files:
      first.sh: |
        #!/bin/bash
        echo '{MARK_OUT}'
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
                  onFailure: block
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - first.sh
      model:
        excludes:
          - MARK_OUT
    notes:
      model:
        - 'PreToolUse:Write hook error: ["$CLAUDE_PROJECT_DIR"/first.sh]: failed; blocking because onFailure is "block"'
  - name: "PermissionRequest: a command times out"
    files:
      first.sh: |
        #!/bin/bash
        sleep 3
      .claude/settings.json:
        hooks:
          PermissionRequest:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
                  timeout: 0.5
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
      hooks:
        - first.sh
  - name: "PermissionRequest: a command times out with onFailure block"
    files:
      first.sh: |
        #!/bin/bash
        sleep 3
      .claude/settings.json:
        hooks:
          PermissionRequest:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
                  timeout: 0.5
                  onFailure: block
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - first.sh
  - name: "PermissionRequest: a prompt hook with continueOnBlock says no"
    files:
      .claude/settings.json:
        hooks:
          PermissionRequest:
            - hooks:
                - type: prompt
                  prompt: Judge the first. $ARGUMENTS
                  continueOnBlock: true
    mocks:
      model:
        - when: Judge the first
          reply:
            ok: false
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
      hooks:
        - Judge the first
      model:
        excludes:
          - MARK_WHY
  - name: "PermissionRequest: a rewrite that lacks a field"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow","updatedInput":{"content":"new"}}}};
        };
        export const hooks = { PermissionRequest: [{ hooks: [first] }] };
    callbacks: hooks.ts
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - first
    notes:
      model:
        - |-
          PermissionRequest hook for Write returned updatedInput that failed schema validation: Write failed due to the following issue:
          The tool input from the model was valid; the hook's rewrite of it was not.
  - name: "PermissionRequest: a rewrite with a relative path"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow","updatedInput":{"file_path":"b.txt","content":"new"}}}};
        };
        export const hooks = { PermissionRequest: [{ hooks: [first] }] };
    callbacks: hooks.ts
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        file_path: "{{project}}/b.txt"
        content: new
      hooks:
        - first
  - name: "PermissionRequest: allow, then a timeout"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow"}}};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 3000));
          return {};
        };
        export const hooks = { PermissionRequest: [{ hooks: [first] }, { timeout: 0.5, hooks: [second] }] };
    callbacks: hooks.ts
    tool: Write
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
      hooks:
        - first
        - second
  - name: "PermissionRequest: an agent hook says no"
    files:
      .claude/settings.json:
        hooks:
          PermissionRequest:
            - hooks:
                - type: agent
                  prompt: Judge the first. $ARGUMENTS
    mocks:
      model:
        - when: Judge the first
          reply:
            ok: false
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
      hooks: []
      model:
        excludes:
          - MARK_WHY
  - name: "PermissionRequest: an invalid rewrite"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow","updatedInput":{}}}};
        };
        export const hooks = { PermissionRequest: [{ hooks: [first] }] };
    callbacks: hooks.ts
    tool: Write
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
      hooks:
        - first
  - name: "PermissionRequest: deny with interrupt"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"deny","message":"MARK_WHY","interrupt":true}}};
        };
        const second = async (input) => {
          return {};
        };
        export const hooks = { PermissionRequest: [{ hooks: [first] }], PostToolBatch: [{ hooks: [second] }] };
    callbacks: hooks.ts
    event: PermissionRequest
    input:
      tool_name: Write
      tool_input:
        file_path: a.txt
        content: x
    expect:
      outcome: blocked
      halted: true
      hooks:
        - first
      model:
        excludes:
          - MARK_WHY
  - name: "PermissionRequest: deny without a message"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"deny"}}};
        };
        export const hooks = { PermissionRequest: [{ hooks: [first] }] };
    callbacks: hooks.ts
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - first
    notes:
      model:
        - Permission denied by PermissionRequest hook
  - name: "PermissionRequest: legacy approve"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"decision":"approve"};
        };
        export const hooks = { PermissionRequest: [{ hooks: [first] }] };
    callbacks: hooks.ts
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
      hooks:
        - first
  - name: "PermissionRequest: the wrong event name from a command"
    files:
      first.sh: |
        #!/bin/bash
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow"}}'
      .claude/settings.json:
        hooks:
          PermissionRequest:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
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
      hooks:
        - first.sh
  - name: "PostToolBatch: a command times out"
    files:
      first.sh: |
        #!/bin/bash
        sleep 3
      .claude/settings.json:
        hooks:
          PostToolBatch:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
                  timeout: 1
    event: PostToolBatch
    input:
      tool_calls:
        - tool_name: Bash
          tool_input:
            command: echo hi
    expect:
      halted: false
      hooks:
        - first.sh
  - name: "PostToolBatch: a prompt hook says no"
    files:
      .claude/settings.json:
        hooks:
          PostToolBatch:
            - hooks:
                - type: prompt
                  prompt: Judge the first. $ARGUMENTS
    mocks:
      model:
        - when: Judge the first
          reply:
            ok: false
            reason: MARK_WHY
    event: PostToolBatch
    input:
      tool_calls:
        - tool_name: Bash
          tool_input:
            command: echo hi
    expect:
      halted: true
      hooks:
        - Judge the first
      model:
        excludes:
          - MARK_WHY
  - name: "PostToolBatch: context, then a timeout"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"systemMessage":"MARK_SYS","hookSpecificOutput":{"hookEventName":"PostToolBatch","additionalContext":"MARK_CTX"}};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 3000));
          return {};
        };
        export const hooks = { PostToolBatch: [{ hooks: [first] }, { timeout: 1, hooks: [second] }] };
    callbacks: hooks.ts
    event: PostToolBatch
    input:
      tool_calls:
        - tool_name: Bash
          tool_input:
            command: echo hi
    expect:
      halted: true
      hooks:
        - first
        - second
      model:
        excludes:
          - MARK_CTX
          - MARK_SYS
      user:
        includes:
          - MARK_SYS
    notes:
      user:
        - "PostToolBatch says: MARK_SYS"
  - name: "PostToolBatch: continue false, then a system message"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"continue":false,"stopReason":"MARK_STOP"};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"systemMessage":"MARK_SYS"};
        };
        export const hooks = { PostToolBatch: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    event: PostToolBatch
    input:
      tool_calls:
        - tool_name: Bash
          tool_input:
            command: echo hi
    expect:
      halted: true
      hooks:
        - first
        - second
      model:
        excludes:
          - MARK_STOP
          - MARK_SYS
      user:
        includes:
          - MARK_SYS
    notes:
      user:
        - "PostToolBatch says: MARK_SYS"
  - name: "PostToolBatch: exit 2"
    files:
      first.sh: |
        #!/bin/bash
        echo MARK_ERR >&2
        exit 2
      .claude/settings.json:
        hooks:
          PostToolBatch:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
    event: PostToolBatch
    input:
      tool_calls:
        - tool_name: Bash
          tool_input:
            command: echo hi
    expect:
      halted: true
      hooks:
        - first.sh
      model:
        excludes:
          - MARK_ERR
  - name: "PostToolBatch: onFailure block and a callback timeout"
    files:
      hooks.ts: |
        const first = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 3000));
          return {};
        };
        export const hooks = { PostToolBatch: [{ timeout: 1, onFailure: "block", hooks: [first] }] };
    callbacks: hooks.ts
    event: PostToolBatch
    input:
      tool_calls:
        - tool_name: Bash
          tool_input:
            command: echo hi
    expect:
      halted: true
      hooks:
        - first
  - name: "PostToolBatch: onFailure block and a throw"
    files:
      hooks.ts: |
        const first = async (input) => {
          throw new Error('MARK_THROWN');
        };
        export const hooks = { PostToolBatch: [{ onFailure: "block", hooks: [first] }] };
    callbacks: hooks.ts
    event: PostToolBatch
    input:
      tool_calls:
        - tool_name: Bash
          tool_input:
            command: echo hi
    expect:
      halted: true
      hooks:
        - first
      model:
        excludes:
          - MARK_THROWN
    notes:
      user:
        - 'PostToolBatch: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. onFailure is "block", so this failure counts as a block.'
  - name: "PostToolBatch: the wrong event name"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse"}};
        };
        export const hooks = { PostToolBatch: [{ hooks: [first] }] };
    callbacks: hooks.ts
    event: PostToolBatch
    input:
      tool_calls:
        - tool_name: Bash
          tool_input:
            command: echo hi
    expect:
      halted: true
      hooks:
        - first
  - name: "PostToolBatch: the wrong event name from a command, then context"
    files:
      first.sh: |
        #!/bin/bash
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse"}}'
      hooks.ts: |
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 2000));
          return {"hookSpecificOutput":{"hookEventName":"PostToolBatch","additionalContext":"MARK_CTX"}};
        };
        export const hooks = { PostToolBatch: [{ hooks: [second] }] };
      .claude/settings.json:
        hooks:
          PostToolBatch:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
    callbacks: hooks.ts
    event: PostToolBatch
    input:
      tool_calls:
        - tool_name: Bash
          tool_input:
            command: echo hi
    expect:
      halted: false
      hooks:
        - first.sh
        - second
      model:
        includes:
          - MARK_CTX
    notes:
      model:
        - "PostToolBatch hook additional context: MARK_CTX"
  - name: "PostToolUse: a prompt hook says no"
    files:
      .claude/settings.json:
        hooks:
          PostToolUse:
            - hooks:
                - type: prompt
                  prompt: Judge the first. $ARGUMENTS
    mocks:
      model:
        - when: Judge the first
          reply:
            ok: false
            reason: MARK_WHY
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: proceeded
      asked: true
      halted: true
      toolInput:
        file_path: "{{project}}/a.txt"
        content: x
      hooks:
        - Judge the first
      model:
        excludes:
          - MARK_WHY
  - name: "PostToolUse: a replacement, then a timeout"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PostToolUse","updatedToolOutput":{"stdout":"MARK_NEW","stderr":"","interrupted":false}}};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 3000));
          return {};
        };
        export const hooks = { PostToolUse: [{ hooks: [first] }, { timeout: 1, hooks: [second] }] };
    callbacks: hooks.ts
    tool: Bash
    input:
      command: touch old
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        command: touch old
      hooks:
        - first
        - second
      model:
        includes:
          - MARK_NEW
    notes:
      model:
        - MARK_NEW
  - name: "PostToolUse: a system message beside continue false"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"continue":false,"systemMessage":"MARK_SYS"};
        };
        export const hooks = { PostToolUse: [{ hooks: [first] }] };
    callbacks: hooks.ts
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: proceeded
      asked: true
      halted: true
      toolInput:
        file_path: "{{project}}/a.txt"
        content: x
      hooks:
        - first
      model:
        excludes:
          - MARK_SYS
  - name: "PostToolUse: an agent hook says no"
    files:
      .claude/settings.json:
        permissions:
          deny:
            - Write
        hooks:
          PostToolUse:
            - hooks:
                - type: agent
                  prompt: Judge the first. $ARGUMENTS
    mocks:
      model:
        - when: Judge the first
          reply:
            ok: false
            reason: MARK_WHY
    tool: mcp__notes__add
    input: {}
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput: {}
      hooks:
        - Judge the first
      model:
        includes:
          - MARK_WHY
    notes:
      model:
        - 'PostToolUse:mcp__notes__add hook blocking error from command: "Judge the first. $ARGUMENTS": Agent hook condition was not met: MARK_WHY'
  - name: "PostToolUse: context, then a timeout"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"systemMessage":"MARK_SYS","hookSpecificOutput":{"hookEventName":"PostToolUse","additionalContext":"MARK_CTX"}};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 3000));
          return {};
        };
        export const hooks = { PostToolUse: [{ hooks: [first] }, { timeout: 1, hooks: [second] }] };
    callbacks: hooks.ts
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
      hooks:
        - first
        - second
      model:
        includes:
          - MARK_CTX
        excludes:
          - MARK_SYS
      user:
        includes:
          - MARK_SYS
    notes:
      model:
        - "PostToolUse:Write hook additional context: MARK_CTX"
      user:
        - "PostToolUse:Write says: MARK_SYS"
  - name: "PostToolUse: continue false, then a system message"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"continue":false,"stopReason":"MARK_STOP"};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"systemMessage":"MARK_SYS"};
        };
        export const hooks = { PostToolUse: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: proceeded
      asked: true
      halted: true
      toolInput:
        file_path: "{{project}}/a.txt"
        content: x
      hooks:
        - first
        - second
      model:
        excludes:
          - MARK_STOP
          - MARK_SYS
  - name: "PostToolUse: onFailure block and a callback timeout"
    files:
      hooks.ts: |
        const first = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 3000));
          return {};
        };
        export const hooks = { PostToolUse: [{ timeout: 1, onFailure: "block", hooks: [first] }] };
    callbacks: hooks.ts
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
      hooks:
        - first
  - name: "PostToolUse: onFailure block and a throw"
    files:
      hooks.ts: |
        const first = async (input) => {
          throw new Error('MARK_THROWN');
        };
        export const hooks = { PostToolUse: [{ onFailure: "block", hooks: [first] }] };
    callbacks: hooks.ts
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
      hooks:
        - first
      model:
        excludes:
          - MARK_THROWN
    notes:
      model:
        - |-
          PostToolUse:Write hook blocking error from command: "callback": [callback]: failed; blocking because onFailure is "block"
          Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer.
      user:
        - 'PostToolUse: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. onFailure is "block", so this failure counts as a block.'
  - name: "PostToolUse: the wrong event name beside a block"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"decision":"block","reason":"MARK_WHY","hookSpecificOutput":{"hookEventName":"PreToolUse"}};
        };
        export const hooks = { PostToolUse: [{ hooks: [first] }] };
    callbacks: hooks.ts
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
      hooks:
        - first
      model:
        includes:
          - MARK_WHY
    notes:
      model:
        - 'PostToolUse:Write hook blocking error from command: "callback": MARK_WHY'
  - name: "PostToolUse: the wrong event name from a command, then context"
    files:
      first.sh: |
        #!/bin/bash
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse"}}'
      hooks.ts: |
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 2000));
          return {"hookSpecificOutput":{"hookEventName":"PostToolUse","additionalContext":"MARK_CTX"}};
        };
        export const hooks = { PostToolUse: [{ hooks: [second] }] };
      .claude/settings.json:
        hooks:
          PostToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
    callbacks: hooks.ts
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
      hooks:
        - first.sh
        - second
      model:
        includes:
          - MARK_CTX
    notes:
      model:
        - "PostToolUse:Write hook additional context: MARK_CTX"
  - name: "PostToolUseFailure: a prompt hook says no"
    files:
      .claude/settings.json:
        hooks:
          PostToolUseFailure:
            - hooks:
                - type: prompt
                  prompt: Judge the first. $ARGUMENTS
    mocks:
      model:
        - when: Judge the first
          reply:
            ok: false
            reason: MARK_WHY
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
      hooks:
        - Judge the first
      model:
        includes:
          - MARK_WHY
    notes:
      model:
        - 'PostToolUseFailure:Bash hook blocking error from command: "Judge the first. $ARGUMENTS": [Judge the first. $ARGUMENTS]: MARK_WHY'
  - name: "PostToolUseFailure: context, then a timeout"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"systemMessage":"MARK_SYS","hookSpecificOutput":{"hookEventName":"PostToolUseFailure","additionalContext":"MARK_CTX"}};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 3000));
          return {};
        };
        export const hooks = { PostToolUseFailure: [{ hooks: [first] }, { timeout: 1, hooks: [second] }] };
    callbacks: hooks.ts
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
      hooks:
        - first
        - second
      model:
        includes:
          - MARK_CTX
        excludes:
          - MARK_SYS
      user:
        includes:
          - MARK_SYS
    notes:
      model:
        - "PostToolUseFailure:Bash hook additional context: MARK_CTX"
      user:
        - "PostToolUseFailure:Bash says: MARK_SYS"
  - name: "PostToolUseFailure: continue false, then a system message"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"continue":false,"stopReason":"MARK_STOP"};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"systemMessage":"MARK_SYS"};
        };
        export const hooks = { PostToolUseFailure: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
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
      hooks:
        - first
        - second
      model:
        excludes:
          - MARK_STOP
          - MARK_SYS
      user:
        includes:
          - MARK_SYS
    notes:
      user:
        - "PostToolUseFailure:Bash says: MARK_SYS"
  - name: "PostToolUseFailure: onFailure block and a callback timeout"
    files:
      hooks.ts: |
        const first = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 3000));
          return {};
        };
        export const hooks = { PostToolUseFailure: [{ timeout: 1, onFailure: "block", hooks: [first] }] };
    callbacks: hooks.ts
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
      hooks:
        - first
  - name: "PostToolUseFailure: onFailure block and a throw"
    files:
      hooks.ts: |
        const first = async (input) => {
          throw new Error('MARK_THROWN');
        };
        export const hooks = { PostToolUseFailure: [{ onFailure: "block", hooks: [first] }] };
    callbacks: hooks.ts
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
      hooks:
        - first
      model:
        excludes:
          - MARK_THROWN
    notes:
      model:
        - |-
          PostToolUseFailure:Bash hook blocking error from command: "callback": [callback]: failed; blocking because onFailure is "block"
          Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer.
      user:
        - 'PostToolUseFailure: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. onFailure is "block", so this failure counts as a block.'
  - name: "PostToolUseFailure: the wrong event name from a command, then context"
    files:
      first.sh: |
        #!/bin/bash
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse"}}'
      hooks.ts: |
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 2000));
          return {"hookSpecificOutput":{"hookEventName":"PostToolUseFailure","additionalContext":"MARK_CTX"}};
        };
        export const hooks = { PostToolUseFailure: [{ hooks: [second] }] };
      .claude/settings.json:
        hooks:
          PostToolUseFailure:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
    callbacks: hooks.ts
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
      hooks:
        - first.sh
        - second
      model:
        includes:
          - MARK_CTX
    notes:
      model:
        - "PostToolUseFailure:Bash hook additional context: MARK_CTX"
  - name: "Read: deny with only a top-level reason"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"reason":"MARK_OLD","hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }] };
    callbacks: hooks.ts
    tool: Read
    input:
      file_path: readme.txt
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - first
      model:
        excludes:
          - MARK_OLD
    notes:
      model:
        - Hook PreToolUse:Read denied this tool
  - name: two equal http hooks
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/first
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/first
    mocks:
      http:
        - url: http://127.0.0.1:8787/first
          body: {}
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
      hooks:
        - http://127.0.0.1:8787/first
  - name: two equal prompt hooks
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: prompt
                  prompt: Judge the first. $ARGUMENTS
            - hooks:
                - type: prompt
                  prompt: Judge the first. $ARGUMENTS
    mocks:
      model:
        - when: Judge the first
          reply:
            ok: true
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
      hooks:
        - Judge the first
  - name: "WebFetch: deny with only a top-level reason"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"reason":"MARK_OLD","hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }] };
    callbacks: hooks.ts
    tool: WebFetch
    input:
      url: http://127.0.0.1:8787/page
      prompt: read
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - first
      model:
        includes:
          - MARK_OLD
    notes:
      model:
        - "PreToolUse:WebFetch hook error: MARK_OLD"
  - name: "Write: a command gives legacy block beside context"
    files:
      first.sh: |
        #!/bin/bash
        echo '{"decision":"block","reason":"MARK_OLD","hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_CTX"}}'
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - first.sh
      model:
        includes:
          - MARK_CTX
        excludes:
          - MARK_OLD
    notes:
      model:
        - Hook PreToolUse:Write denied this tool
        - "PreToolUse:Write hook additional context: MARK_CTX"
  - name: "Write: a command with the wrong event name, then allow"
    files:
      first.sh: |
        #!/bin/bash
        echo '{"hookSpecificOutput":{"hookEventName":"PostToolUse","additionalContext":"MARK_CTX"}}'
      hooks.ts: |
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 2000));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow"}};
        };
        export const hooks = { PreToolUse: [{ hooks: [second] }] };
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
    callbacks: hooks.ts
    tool: Write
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
      hooks:
        - first.sh
        - second
      model:
        excludes:
          - MARK_CTX
    notes:
      user:
        - A hook gave no usable answer, so it didn't check this action.
  - name: "Write: a plain ask, then ask with a rewrite"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_A"}};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_B","updatedInput":{"file_path":"{{project}}/two","content":"new"}}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        file_path: "{{project}}/two"
        content: new
      hooks:
        - first
        - second
      model:
        excludes:
          - MARK_A
          - MARK_B
      user:
        includes:
          - MARK_B
    notes:
      user:
        - MARK_B
  - name: "Write: a prompt hook says no, then a callback denies"
    files:
      hooks.ts: |
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 1500));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_B"}};
        };
        export const hooks = { PreToolUse: [{ hooks: [second] }] };
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: prompt
                  prompt: Judge the first. $ARGUMENTS
    callbacks: hooks.ts
    mocks:
      model:
        - when: Judge the first
          reply:
            ok: false
            reason: MARK_A
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: true
      hooks:
        - Judge the first
        - second
      model:
        excludes:
          - MARK_A
          - MARK_B
  - name: "Write: a rewrite with no decision, then a plain ask"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"file_path":"{{project}}/one","content":"new"}}};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_B"}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        file_path: "{{project}}/one"
        content: new
      hooks:
        - first
        - second
      model:
        excludes:
          - MARK_B
      user:
        includes:
          - MARK_B
    notes:
      user:
        - MARK_B
  - name: "Write: allow with a rewrite, then ask with a rewrite"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_A","updatedInput":{"file_path":"{{project}}/one","content":"new"}}};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_B","updatedInput":{"file_path":"{{project}}/two","content":"new"}}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        file_path: "{{project}}/two"
        content: new
      hooks:
        - first
        - second
      model:
        excludes:
          - MARK_A
          - MARK_B
      user:
        includes:
          - MARK_B
    notes:
      user:
        - MARK_B
  - name: "Write: an invalid rewrite beside continue false"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"continue":false,"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{}}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }] };
    callbacks: hooks.ts
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: true
      hooks:
        - first
  - name: "Write: an invalid rewrite beside defer"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer","updatedInput":{}}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }] };
    callbacks: hooks.ts
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: deferred
      asked: false
      halted: false
      hooks:
        - first
  - name: "Write: an invalid rewrite with no decision, then a valid one"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{}}};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"file_path":"{{project}}/two","content":"new"}}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - first
        - second
    notes:
      model:
        - |-
          PreToolUse hook for Write returned updatedInput that failed schema validation: Write failed due to the following issues:
          The tool input from the model was valid; the hook's rewrite of it was not.
  - name: "Write: an invalid rewrite, then a valid one"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{}}};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"file_path":"{{project}}/two","content":"new"}}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - first
        - second
    notes:
      model:
        - |-
          PreToolUse hook for Write returned updatedInput that failed schema validation: Write failed due to the following issues:
          The tool input from the model was valid; the hook's rewrite of it was not.
  - name: "Write: an invalid rewrite, then defer"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{}}};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer"}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - first
        - second
    notes:
      model:
        - |-
          PreToolUse hook for Write returned updatedInput that failed schema validation: Write failed due to the following issues:
          The tool input from the model was valid; the hook's rewrite of it was not.
  - name: "Write: an invalid rewrite, then deny"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{}}};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_WHY"}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - first
        - second
      model:
        includes:
          - MARK_WHY
    notes:
      model:
        - MARK_WHY
  - name: "Write: ask with a reason, then ask without"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_A"}};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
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
      hooks:
        - first
        - second
      model:
        excludes:
          - MARK_A
  - name: "Write: ask with a rewrite, then a plain ask"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_A","updatedInput":{"file_path":"{{project}}/one","content":"new"}}};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_B"}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        file_path: "{{project}}/one"
        content: new
      hooks:
        - first
        - second
      model:
        excludes:
          - MARK_A
          - MARK_B
      user:
        includes:
          - MARK_B
    notes:
      user:
        - MARK_B
  - name: "Write: ask with a rewrite, then a rewrite with no decision"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_A","updatedInput":{"file_path":"{{project}}/one","content":"new"}}};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"file_path":"{{project}}/two","content":"new"}}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        file_path: "{{project}}/one"
        content: new
      hooks:
        - first
        - second
      model:
        excludes:
          - MARK_A
      user:
        includes:
          - MARK_A
    notes:
      user:
        - MARK_A
  - name: "Write: ask with a rewrite, then allow with a rewrite"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_A","updatedInput":{"file_path":"{{project}}/one","content":"new"}}};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MARK_B","updatedInput":{"file_path":"{{project}}/two","content":"new"}}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: proceeded
      asked: true
      halted: false
      toolInput:
        file_path: "{{project}}/one"
        content: new
      hooks:
        - first
        - second
      model:
        excludes:
          - MARK_A
          - MARK_B
      user:
        includes:
          - MARK_A
    notes:
      user:
        - MARK_A
  - name: "Write: ask with only a top-level reason"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"reason":"MARK_OLD","hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }] };
    callbacks: hooks.ts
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
      hooks:
        - first
      model:
        excludes:
          - MARK_OLD
  - name: "Write: ask without a reason, then ask with one"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"}};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MARK_B"}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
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
      hooks:
        - first
        - second
      model:
        excludes:
          - MARK_B
      user:
        includes:
          - MARK_B
    notes:
      user:
        - MARK_B
  - name: "Write: ask, then allow with an invalid rewrite"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"}};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{}}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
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
      hooks:
        - first
        - second
  - name: "Write: context, then defer"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"systemMessage":"MARK_SYS","hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_CTX"}};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer"}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: deferred
      asked: false
      halted: false
      hooks:
        - first
        - second
      model:
        excludes:
          - MARK_CTX
          - MARK_SYS
      user:
        includes:
          - MARK_SYS
    notes:
      user:
        - "PreToolUse:Write says: MARK_SYS"
  - name: "Write: context, then the wrong event name"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"systemMessage":"MARK_SYS","hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_CTX"}};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"Stop"}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - first
        - second
      model:
        includes:
          - MARK_CTX
        excludes:
          - MARK_SYS
      user:
        includes:
          - MARK_SYS
    notes:
      model:
        - PreToolUse hook failed with an unexpected error. The tool call was not executed; other configured hooks may not have completed.
        - "PreToolUse:Write hook additional context: MARK_CTX"
      user:
        - "PreToolUse:Write says: MARK_SYS"
  - name: "Write: continue false and a deny rule after a rewrite"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"continue":false,"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"file_path":"{{project}}/locked","content":"new"}}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }] };
      .claude/settings.json:
        permissions:
          deny:
            - Edit(locked)
            - Bash(touch locked)
        hooks: {}
    callbacks: hooks.ts
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: true
      hooks:
        - first
  - name: "Write: continue false in dontAsk mode"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"continue":false};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }] };
    callbacks: hooks.ts
    permissionMode: dontAsk
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - first
  - name: "Write: continue false when PermissionRequest denies"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"continue":false};
        };
        const second = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"deny","message":"MARK_WHY"}}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }], PermissionRequest: [{ hooks: [second] }] };
    callbacks: hooks.ts
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: true
      hooks:
        - first
        - second
      model:
        excludes:
          - MARK_WHY
  - name: "Write: continue false with deny, and PostToolBatch"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"continue":false,"stopReason":"MARK_STOP","hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_WHY"}};
        };
        const second = async (input) => {
          return {};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }], PostToolBatch: [{ hooks: [second] }] };
    callbacks: hooks.ts
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: true
      hooks:
        - first
      model:
        excludes:
          - MARK_STOP
          - MARK_WHY
  - name: "Write: continue false, then a timeout"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"continue":false,"stopReason":"MARK_STOP"};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 3000));
          return {};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }, { timeout: 1, hooks: [second] }] };
    callbacks: hooks.ts
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: true
      hooks:
        - first
        - second
      model:
        excludes:
          - MARK_STOP
  - name: "Write: defer, then an invalid rewrite"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer"}};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{}}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - first
        - second
    notes:
      model:
        - |-
          PreToolUse hook for Write returned updatedInput that failed schema validation: Write failed due to the following issues:
          The tool input from the model was valid; the hook's rewrite of it was not.
  - name: "Write: defer, then the wrong event name"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer"}};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"Stop"}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: deferred
      asked: false
      halted: false
      hooks:
        - first
        - second
  - name: "Write: deny with continue false, then a timeout"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"continue":false,"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_WHY"}};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 3000));
          return {};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }, { timeout: 1, hooks: [second] }] };
    callbacks: hooks.ts
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: true
      hooks:
        - first
        - second
      model:
        excludes:
          - MARK_WHY
  - name: "Write: deny, then an invalid rewrite"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_A"}};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{}}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - first
        - second
      model:
        excludes:
          - MARK_A
    notes:
      model:
        - |-
          PreToolUse hook for Write returned updatedInput that failed schema validation: Write failed due to the following issues:
          The tool input from the model was valid; the hook's rewrite of it was not.
  - name: "Write: deny, then exit 2"
    files:
      second.sh: |
        #!/bin/bash
        sleep 0.8
        echo MARK_ERR >&2
        exit 2
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_A"}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }] };
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/second.sh'
    callbacks: hooks.ts
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - first
        - second.sh
      model:
        includes:
          - MARK_ERR
        excludes:
          - MARK_A
    notes:
      model:
        - 'PreToolUse:Write hook error: ["$CLAUDE_PROJECT_DIR"/second.sh]: MARK_ERR'
  - name: "Write: deny, then the wrong event name"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_A"}};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"Stop"}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - first
        - second
      model:
        includes:
          - MARK_A
    notes:
      model:
        - MARK_A
  - name: "Write: exit 2 beside continue false"
    files:
      first.sh: |
        #!/bin/bash
        echo '{"continue":false,"stopReason":"MARK_STOP"}'
        echo MARK_ERR >&2
        exit 2
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: true
      hooks:
        - first.sh
      model:
        excludes:
          - MARK_ERR
          - MARK_STOP
  - name: "Write: exit 2 beside defer JSON"
    files:
      first.sh: |
        #!/bin/bash
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer"}}'
        echo MARK_ERR >&2
        exit 2
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - first.sh
      model:
        includes:
          - MARK_ERR
    notes:
      model:
        - 'PreToolUse:Write hook error: ["$CLAUDE_PROJECT_DIR"/first.sh]: MARK_ERR'
  - name: "Write: exit 2, then deny"
    files:
      first.sh: |
        #!/bin/bash
        echo MARK_ERR >&2
        exit 2
      hooks.ts: |
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 2000));
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MARK_B"}};
        };
        export const hooks = { PreToolUse: [{ hooks: [second] }] };
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
    callbacks: hooks.ts
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - first.sh
        - second
      model:
        includes:
          - MARK_B
        excludes:
          - MARK_ERR
    notes:
      model:
        - MARK_B
  - name: "Write: legacy approve beside a rewrite"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"decision":"approve","hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"file_path":"{{project}}/one","content":"new"}}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }] };
    callbacks: hooks.ts
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        file_path: "{{project}}/one"
        content: new
      hooks:
        - first
  - name: "Write: legacy block and defer in one answer"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"decision":"block","reason":"MARK_OLD","hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer","permissionDecisionReason":"MARK_NEW"}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }] };
    callbacks: hooks.ts
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - first
      model:
        includes:
          - MARK_OLD
        excludes:
          - MARK_NEW
    notes:
      model:
        - "PreToolUse:Write hook error: MARK_OLD"
  - name: "Write: legacy block without a reason"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"decision":"block"};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }] };
    callbacks: hooks.ts
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - first
    notes:
      model:
        - Hook PreToolUse:Write denied this tool
  - name: "Write: the wrong event name beside a block"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"decision":"block","reason":"MARK_WHY","hookSpecificOutput":{"hookEventName":"Stop"}};
        };
        export const hooks = { PreToolUse: [{ hooks: [first] }] };
    callbacks: hooks.ts
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - first
      model:
        includes:
          - MARK_WHY
    notes:
      model:
        - MARK_WHY
  - name: "Write: the wrong event name beside a block, from a command"
    files:
      first.sh: |
        #!/bin/bash
        echo '{"decision":"block","reason":"MARK_WHY","hookSpecificOutput":{"hookEventName":"Stop"}}'
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks:
        - first.sh
      model:
        includes:
          - MARK_WHY
    notes:
      model:
        - MARK_WHY
