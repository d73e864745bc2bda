version: 1
name: failures and pairs of answers on other events
trusted: false
files:
  readme.txt: |
    hello
cases:
  - name: "ConfigChange: a prompt hook says no"
    files:
      .claude/settings.json:
        hooks:
          ConfigChange:
            - hooks:
                - type: prompt
                  prompt: Judge the first. $ARGUMENTS
    mocks:
      model:
        - when: Judge the first
          reply:
            ok: false
            reason: MARK_WHY
    event: ConfigChange
    input:
      source: local_settings
    expect:
      outcome: proceeded
      hooks: []
      model:
        excludes:
          - MARK_WHY
  - name: "ConfigChange: exit 1 beside a block"
    files:
      first.sh: |
        #!/bin/bash
        echo '{"decision":"block","reason":"MARK_WHY"}'
        echo MARK_ERR >&2
        exit 1
      .claude/settings.json:
        hooks:
          ConfigChange:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
    event: ConfigChange
    input:
      source: local_settings
    expect:
      outcome: blocked
      hooks:
        - first.sh
      model:
        excludes:
          - MARK_ERR
          - MARK_WHY
  - name: "ConfigChange: exit 2"
    files:
      first.sh: |
        #!/bin/bash
        echo MARK_ERR >&2
        exit 2
      .claude/settings.json:
        hooks:
          ConfigChange:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
    event: ConfigChange
    input:
      source: local_settings
    expect:
      outcome: blocked
      hooks:
        - first.sh
      model:
        excludes:
          - MARK_ERR
  - name: "ConfigChange: onFailure block and a callback timeout"
    files:
      hooks.ts: |
        const first = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 3000));
          return {};
        };
        export const hooks = { ConfigChange: [{ timeout: 1, onFailure: "block", hooks: [first] }] };
    callbacks: hooks.ts
    event: ConfigChange
    input:
      source: local_settings
    expect:
      outcome: blocked
      hooks:
        - first
  - name: "ConfigChange: onFailure block and a throw"
    files:
      hooks.ts: |
        const first = async (input) => {
          throw new Error('MARK_THROWN');
        };
        export const hooks = { ConfigChange: [{ onFailure: "block", hooks: [first] }] };
    callbacks: hooks.ts
    event: ConfigChange
    input:
      source: local_settings
    expect:
      outcome: blocked
      hooks:
        - first
      model:
        excludes:
          - MARK_THROWN
    notes:
      user:
        - 'ConfigChange: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. onFailure is "block", so this failure counts as a block.'
  - name: "ConfigChange: onFailure block and exit 1"
    files:
      first.sh: |
        #!/bin/bash
        echo MARK_ERR >&2
        exit 1
      .claude/settings.json:
        hooks:
          ConfigChange:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
                  onFailure: block
    event: ConfigChange
    input:
      source: local_settings
    expect:
      outcome: blocked
      hooks:
        - first.sh
      model:
        excludes:
          - MARK_ERR
  - name: "ConfigChange: the wrong event name"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"systemMessage":"MARK_SYS","hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_CTX"}};
        };
        export const hooks = { ConfigChange: [{ hooks: [first] }] };
    callbacks: hooks.ts
    event: ConfigChange
    input:
      source: local_settings
    expect:
      outcome: proceeded
      hooks:
        - first
      model:
        excludes:
          - MARK_CTX
          - MARK_SYS
  - name: "ConfigChange: the wrong event name beside a block"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"decision":"block","reason":"MARK_WHY","hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_CTX"}};
        };
        export const hooks = { ConfigChange: [{ hooks: [first] }] };
    callbacks: hooks.ts
    event: ConfigChange
    input:
      source: local_settings
    expect:
      outcome: blocked
      hooks:
        - first
      model:
        excludes:
          - MARK_CTX
          - MARK_WHY
  - name: "Elicitation: a prompt hook says no"
    files:
      .claude/settings.json:
        hooks:
          Elicitation:
            - hooks:
                - type: prompt
                  prompt: Judge the first. $ARGUMENTS
    mocks:
      model:
        - when: Judge the first
          reply:
            ok: false
            reason: MARK_WHY
    event: Elicitation
    input: {}
    expect:
      outcome: proceeded
      asked: true
      halted: false
      hooks: []
      model:
        excludes:
          - MARK_WHY
  - name: "Elicitation: a script accepts without content"
    files:
      first.sh: |
        #!/bin/bash
        echo '{"hookSpecificOutput":{"hookEventName":"Elicitation","action":"accept"}}'
      .claude/settings.json:
        hooks:
          Elicitation:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
    event: Elicitation
    input: {}
    expect:
      outcome: proceeded
      asked: false
      halted: false
      result:
        action: accept
      hooks:
        - first.sh
  - name: "Elicitation: a script cancels and the next accepts"
    files:
      first.sh: |
        #!/bin/bash
        echo '{"hookSpecificOutput":{"hookEventName":"Elicitation","action":"cancel"}}'
      second.sh: |
        #!/bin/bash
        echo '{"hookSpecificOutput":{"hookEventName":"Elicitation","action":"accept","content":{"name":"Grace"}}}'
      .claude/settings.json:
        hooks:
          Elicitation:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/second.sh'
    event: Elicitation
    input: {}
    expect:
      outcome: proceeded
      asked: false
      halted: false
      result:
        action: accept
        content:
          name: Grace
      hooks:
        - first.sh
        - second.sh
  - name: "Elicitation: an http hook accepts"
    files:
      .claude/settings.json:
        hooks:
          Elicitation:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/first
    mocks:
      http:
        - url: http://127.0.0.1:8787/first
          body:
            hookSpecificOutput:
              hookEventName: Elicitation
              action: accept
              content:
                name: Grace
    event: Elicitation
    input: {}
    expect:
      outcome: proceeded
      asked: false
      halted: false
      result:
        action: accept
        content:
          name: Grace
      hooks:
        - http://127.0.0.1:8787/first
  - name: "Elicitation: exit 1 beside an accept"
    files:
      first.sh: |
        #!/bin/bash
        echo '{"hookSpecificOutput":{"hookEventName":"Elicitation","action":"accept","content":{"name":"Grace"}}}'
        echo MARK_ERR >&2
        exit 1
      .claude/settings.json:
        hooks:
          Elicitation:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
    event: Elicitation
    input: {}
    expect:
      outcome: proceeded
      asked: true
      halted: false
      hooks:
        - first.sh
      model:
        excludes:
          - MARK_ERR
  - name: "Elicitation: onFailure block and a throw"
    files:
      hooks.ts: |
        const first = async (input) => {
          throw new Error('MARK_THROWN');
        };
        export const hooks = { Elicitation: [{ onFailure: "block", hooks: [first] }] };
    callbacks: hooks.ts
    event: Elicitation
    input: {}
    expect:
      outcome: blocked
      asked: false
      halted: false
      result:
        action: decline
      hooks:
        - first
      model:
        excludes:
          - MARK_THROWN
    notes:
      user:
        - 'Elicitation: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. onFailure is "block", so this failure counts as a block.'
  - name: "Elicitation: onFailure block and exit 1"
    files:
      first.sh: |
        #!/bin/bash
        echo MARK_ERR >&2
        exit 1
      .claude/settings.json:
        hooks:
          Elicitation:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
                  onFailure: block
    event: Elicitation
    input: {}
    expect:
      outcome: blocked
      asked: false
      halted: false
      result:
        action: decline
      hooks:
        - first.sh
      model:
        excludes:
          - MARK_ERR
  - name: "Elicitation: the wrong event name beside a block"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"decision":"block","reason":"MARK_WHY","hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_CTX"}};
        };
        export const hooks = { Elicitation: [{ hooks: [first] }] };
    callbacks: hooks.ts
    event: Elicitation
    input: {}
    expect:
      outcome: blocked
      asked: false
      halted: false
      result:
        action: decline
      hooks:
        - first
      model:
        excludes:
          - MARK_CTX
          - MARK_WHY
  - name: "ElicitationResult: a prompt hook says no"
    files:
      .claude/settings.json:
        hooks:
          ElicitationResult:
            - hooks:
                - type: prompt
                  prompt: Judge the first. $ARGUMENTS
    mocks:
      model:
        - when: Judge the first
          reply:
            ok: false
            reason: MARK_WHY
    event: ElicitationResult
    input: {}
    expect:
      outcome: proceeded
      halted: false
      result:
        action: accept
        content:
          name: Ada
      hooks: []
      model:
        excludes:
          - MARK_WHY
  - name: "ElicitationResult: onFailure block and a throw"
    files:
      hooks.ts: |
        const first = async (input) => {
          throw new Error('MARK_THROWN');
        };
        export const hooks = { ElicitationResult: [{ onFailure: "block", hooks: [first] }] };
    callbacks: hooks.ts
    event: ElicitationResult
    input: {}
    expect:
      outcome: blocked
      halted: false
      result:
        action: decline
      hooks:
        - first
      model:
        excludes:
          - MARK_THROWN
    notes:
      user:
        - 'ElicitationResult: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. onFailure is "block", so this failure counts as a block.'
  - name: "ElicitationResult: onFailure block and exit 1"
    files:
      first.sh: |
        #!/bin/bash
        echo MARK_ERR >&2
        exit 1
      .claude/settings.json:
        hooks:
          ElicitationResult:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
                  onFailure: block
    event: ElicitationResult
    input: {}
    expect:
      outcome: blocked
      halted: false
      result:
        action: decline
      hooks:
        - first.sh
      model:
        excludes:
          - MARK_ERR
  - name: "ElicitationResult: the user declines and no hook objects"
    files:
      first.sh: |
        #!/bin/bash
        exit 0
      .claude/settings.json:
        hooks:
          ElicitationResult:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
    event: ElicitationResult
    input:
      action: decline
    expect:
      outcome: proceeded
      halted: false
      result:
        action: decline
      hooks:
        - first.sh
  - name: "ElicitationResult: the wrong event name beside a block"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"decision":"block","reason":"MARK_WHY","hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_CTX"}};
        };
        export const hooks = { ElicitationResult: [{ hooks: [first] }] };
    callbacks: hooks.ts
    event: ElicitationResult
    input: {}
    expect:
      outcome: blocked
      halted: false
      result:
        action: decline
      hooks:
        - first
      model:
        excludes:
          - MARK_CTX
          - MARK_WHY
  - name: "MessageDisplay: a prompt hook says no"
    files:
      .claude/settings.json:
        hooks:
          MessageDisplay:
            - hooks:
                - type: prompt
                  prompt: Judge the first. $ARGUMENTS
    mocks:
      model:
        - when: Judge the first
          reply:
            ok: false
            reason: MARK_WHY
    event: MessageDisplay
    input: {}
    expect:
      outcome: proceeded
      result:
        displayContent: The build is fixed.
      hooks: []
      model:
        excludes:
          - MARK_WHY
  - name: "MessageDisplay: a replacement, then a timeout"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"MessageDisplay","displayContent":"first"}};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 3000));
          return {};
        };
        export const hooks = { MessageDisplay: [{ hooks: [first] }, { timeout: 1, hooks: [second] }] };
    callbacks: hooks.ts
    event: MessageDisplay
    input: {}
    expect:
      outcome: proceeded
      result:
        displayContent: The build is fixed.
      hooks:
        - first
        - second
  - name: "MessageDisplay: a timeout, then a replacement"
    files:
      hooks.ts: |
        const first = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 3000));
          return {};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 1000));
          return {"hookSpecificOutput":{"hookEventName":"MessageDisplay","displayContent":"second"}};
        };
        export const hooks = { MessageDisplay: [{ timeout: 0.3, hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    event: MessageDisplay
    input: {}
    expect:
      outcome: proceeded
      result:
        displayContent: The build is fixed.
      hooks:
        - first
        - second
  - name: "MessageDisplay: onFailure block and a throw"
    files:
      hooks.ts: |
        const first = async (input) => {
          throw new Error('MARK_THROWN');
        };
        export const hooks = { MessageDisplay: [{ onFailure: "block", hooks: [first] }] };
    callbacks: hooks.ts
    event: MessageDisplay
    input: {}
    expect:
      outcome: proceeded
      result:
        displayContent: The build is fixed.
      hooks:
        - first
      model:
        excludes:
          - MARK_THROWN
    notes:
      user:
        - 'MessageDisplay: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. onFailure is "block", so this failure counts as a block.'
  - name: "MessageDisplay: onFailure block and exit 1"
    files:
      first.sh: |
        #!/bin/bash
        echo MARK_ERR >&2
        exit 1
      .claude/settings.json:
        hooks:
          MessageDisplay:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
                  onFailure: block
    event: MessageDisplay
    input: {}
    expect:
      outcome: proceeded
      result:
        displayContent: The build is fixed.
      hooks:
        - first.sh
      model:
        excludes:
          - MARK_ERR
  - name: "MessageDisplay: the wrong event name beside a block"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"decision":"block","reason":"MARK_WHY","hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_CTX"}};
        };
        export const hooks = { MessageDisplay: [{ hooks: [first] }] };
    callbacks: hooks.ts
    event: MessageDisplay
    input: {}
    expect:
      outcome: proceeded
      result:
        displayContent: The build is fixed.
      hooks:
        - first
      model:
        excludes:
          - MARK_CTX
          - MARK_WHY
  - name: "MessageDisplay: two replacements, the first finishing last"
    files:
      hooks.ts: |
        const first = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"MessageDisplay","displayContent":"first"}};
        };
        const second = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"MessageDisplay","displayContent":"second"}};
        };
        export const hooks = { MessageDisplay: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    event: MessageDisplay
    input: {}
    expect:
      outcome: proceeded
      result:
        displayContent: first
      hooks:
        - first
        - second
  - name: "MessageDisplay: two replacements, the second finishing last"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"MessageDisplay","displayContent":"first"}};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"MessageDisplay","displayContent":"second"}};
        };
        export const hooks = { MessageDisplay: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    event: MessageDisplay
    input: {}
    expect:
      outcome: proceeded
      result:
        displayContent: second
      hooks:
        - first
        - second
  - name: "PostCompact: a prompt hook says no"
    files:
      .claude/settings.json:
        hooks:
          PostCompact:
            - hooks:
                - type: prompt
                  prompt: Judge the first. $ARGUMENTS
    mocks:
      model:
        - when: Judge the first
          reply:
            ok: false
            reason: MARK_WHY
    event: PostCompact
    input:
      trigger: manual
    expect:
      outcome: proceeded
      hooks: []
      model:
        excludes:
          - MARK_WHY
    notes:
      model:
        - "<local-command-stdout>Compacted PostCompact [Judge the first. $ARGUMENTS] failed: Prompt stop hooks are not yet supported outside REPL"
      user:
        - "<local-command-stdout>Compacted PostCompact [Judge the first. $ARGUMENTS] failed: Prompt stop hooks are not yet supported outside REPL"
  - name: "PostCompact: onFailure block and a throw"
    files:
      hooks.ts: |
        const first = async (input) => {
          throw new Error('MARK_THROWN');
        };
        export const hooks = { PostCompact: [{ onFailure: "block", hooks: [first] }] };
    callbacks: hooks.ts
    event: PostCompact
    input:
      trigger: manual
    expect:
      outcome: proceeded
      hooks:
        - first
      model:
        excludes:
          - MARK_THROWN
    notes:
      model:
        - "Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer."
      user:
        - 'PostCompact: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. onFailure is "block", so this failure counts as a block.'
        - "Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer."
  - name: "PostCompact: onFailure block and exit 1"
    files:
      first.sh: |
        #!/bin/bash
        echo MARK_ERR >&2
        exit 1
      .claude/settings.json:
        hooks:
          PostCompact:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
                  onFailure: block
    event: PostCompact
    input:
      trigger: manual
    expect:
      outcome: proceeded
      hooks:
        - first.sh
      model:
        includes:
          - MARK_ERR
      user:
        includes:
          - MARK_ERR
    notes:
      model:
        - MARK_ERR
      user:
        - MARK_ERR
  - name: "PostCompact: the wrong event name beside a block"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"decision":"block","reason":"MARK_WHY","hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_CTX"}};
        };
        export const hooks = { PostCompact: [{ hooks: [first] }] };
    callbacks: hooks.ts
    event: PostCompact
    input:
      trigger: manual
    expect:
      outcome: proceeded
      hooks:
        - first
      model:
        includes:
          - MARK_WHY
        excludes:
          - MARK_CTX
      user:
        includes:
          - MARK_WHY
    notes:
      model:
        - "<local-command-stdout>Compacted PostCompact [callback] completed successfully: MARK_WHY"
      user:
        - "<local-command-stdout>Compacted PostCompact [callback] completed successfully: MARK_WHY"
  - name: "PostModelSwitch: a prompt hook says no"
    files:
      .claude/settings.json:
        hooks:
          PostModelSwitch:
            - hooks:
                - type: prompt
                  prompt: Judge the first. $ARGUMENTS
    mocks:
      model:
        - when: Judge the first
          reply:
            ok: false
            reason: MARK_WHY
    event: PostModelSwitch
    input:
      source: sdk
    expect:
      outcome: proceeded
      hooks: []
      model:
        excludes:
          - MARK_WHY
  - name: "PostModelSwitch: a system message"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"systemMessage":"MARK_SYS"};
        };
        export const hooks = { PostModelSwitch: [{ hooks: [first] }] };
    callbacks: hooks.ts
    event: PostModelSwitch
    input:
      source: sdk
    expect:
      outcome: proceeded
      hooks:
        - first
      model:
        excludes:
          - MARK_SYS
      user:
        includes:
          - MARK_SYS
    notes:
      user:
        - "PostModelSwitch:claude-opus-4-6 says: MARK_SYS"
  - name: "PostModelSwitch: a timeout, then context"
    files:
      hooks.ts: |
        const first = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 3000));
          return {};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 600));
          return {"hookSpecificOutput":{"hookEventName":"PostModelSwitch","additionalContext":"MARK_CTX"}};
        };
        export const hooks = { PostModelSwitch: [{ timeout: 0.3, hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    event: PostModelSwitch
    input:
      source: sdk
    expect:
      outcome: proceeded
      hooks:
        - first
        - second
      model:
        excludes:
          - MARK_CTX
  - name: "PostModelSwitch: onFailure block and a throw"
    files:
      hooks.ts: |
        const first = async (input) => {
          throw new Error('MARK_THROWN');
        };
        export const hooks = { PostModelSwitch: [{ onFailure: "block", hooks: [first] }] };
    callbacks: hooks.ts
    event: PostModelSwitch
    input:
      source: sdk
    expect:
      outcome: proceeded
      hooks:
        - first
      model:
        excludes:
          - MARK_THROWN
    notes:
      user:
        - 'PostModelSwitch: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. onFailure is "block", so this failure counts as a block.'
  - name: "PostModelSwitch: onFailure block and exit 1"
    files:
      first.sh: |
        #!/bin/bash
        echo MARK_ERR >&2
        exit 1
      .claude/settings.json:
        hooks:
          PostModelSwitch:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
                  onFailure: block
    event: PostModelSwitch
    input:
      source: sdk
    expect:
      outcome: proceeded
      hooks:
        - first.sh
      model:
        excludes:
          - MARK_ERR
  - name: "PostModelSwitch: the wrong event name"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"systemMessage":"MARK_SYS","hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_CTX"}};
        };
        export const hooks = { PostModelSwitch: [{ hooks: [first] }] };
    callbacks: hooks.ts
    event: PostModelSwitch
    input:
      source: sdk
    expect:
      outcome: proceeded
      hooks:
        - first
      model:
        excludes:
          - MARK_CTX
          - MARK_SYS
  - name: "PostModelSwitch: the wrong event name beside a block"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"decision":"block","reason":"MARK_WHY","hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_CTX"}};
        };
        export const hooks = { PostModelSwitch: [{ hooks: [first] }] };
    callbacks: hooks.ts
    event: PostModelSwitch
    input:
      source: sdk
    expect:
      outcome: proceeded
      hooks:
        - first
      model:
        excludes:
          - MARK_CTX
          - MARK_WHY
  - name: "PreCompact: a block, then continue false"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"decision":"block","reason":"MARK_WHY"};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"continue":false,"stopReason":"MARK_STOP","systemMessage":"MARK_SYS"};
        };
        export const hooks = { PreCompact: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    event: PreCompact
    input:
      trigger: manual
    expect:
      outcome: blocked
      hooks:
        - first
        - second
      model:
        includes:
          - MARK_WHY
        excludes:
          - MARK_STOP
          - MARK_SYS
      user:
        includes:
          - MARK_WHY
    notes:
      model:
        - "<local-command-stderr>Compaction blocked by PreCompact hook: [callback]: MARK_WHY</local-command-stderr>"
      user:
        - "skipped: Compaction blocked by PreCompact hook: [callback]: MARK_WHY"
        - "Compaction blocked by PreCompact hook: [callback]: MARK_WHY"
  - name: "PreCompact: a command prints a block"
    files:
      first.sh: |
        #!/bin/bash
        echo '{"decision":"block","reason":"MARK_WHY"}'
      .claude/settings.json:
        hooks:
          PreCompact:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
    event: PreCompact
    input:
      trigger: manual
    expect:
      outcome: blocked
      hooks:
        - first.sh
      model:
        includes:
          - MARK_WHY
      user:
        includes:
          - MARK_WHY
    notes:
      model:
        - '<local-command-stderr>Compaction blocked by PreCompact hook: ["$CLAUDE_PROJECT_DIR"/first.sh]: MARK_WHY</local-command-stderr>'
      user:
        - 'skipped: Compaction blocked by PreCompact hook: ["$CLAUDE_PROJECT_DIR"/first.sh]: MARK_WHY'
        - 'Compaction blocked by PreCompact hook: ["$CLAUDE_PROJECT_DIR"/first.sh]: MARK_WHY'
  - name: "PreCompact: a prompt hook says no"
    files:
      .claude/settings.json:
        hooks:
          PreCompact:
            - hooks:
                - type: prompt
                  prompt: Judge the first. $ARGUMENTS
    mocks:
      model:
        - when: Judge the first
          reply:
            ok: false
            reason: MARK_WHY
    event: PreCompact
    input:
      trigger: manual
    expect:
      outcome: proceeded
      hooks: []
      model:
        excludes:
          - MARK_WHY
    notes:
      model:
        - "<local-command-stdout>Compacted PreCompact [Judge the first. $ARGUMENTS] failed: Prompt stop hooks are not yet supported outside REPL"
      user:
        - "<local-command-stdout>Compacted PreCompact [Judge the first. $ARGUMENTS] failed: Prompt stop hooks are not yet supported outside REPL"
  - name: "PreCompact: a system message beside a block"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"systemMessage":"MARK_SYS","decision":"block","reason":"MARK_WHY"};
        };
        export const hooks = { PreCompact: [{ hooks: [first] }] };
    callbacks: hooks.ts
    event: PreCompact
    input:
      trigger: manual
    expect:
      outcome: blocked
      hooks:
        - first
      model:
        includes:
          - MARK_SYS
        excludes:
          - MARK_WHY
      user:
        includes:
          - MARK_SYS
    notes:
      model:
        - "<local-command-stderr>Compaction blocked by PreCompact hook: [callback]: MARK_SYS</local-command-stderr>"
      user:
        - "skipped: Compaction blocked by PreCompact hook: [callback]: MARK_SYS"
        - "Compaction blocked by PreCompact hook: [callback]: MARK_SYS"
  - name: "PreCompact: a timeout, then an answer"
    files:
      hooks.ts: |
        const first = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 3000));
          return {};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 1500));
          return {"decision":"block","reason":"MARK_WHY"};
        };
        export const hooks = { PreCompact: [{ timeout: 0.5, hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    event: PreCompact
    input:
      trigger: manual
    expect:
      outcome: blocked
      hooks:
        - first
        - second
      model:
        includes:
          - MARK_WHY
      user:
        includes:
          - MARK_WHY
    notes:
      model:
        - "<local-command-stderr>Compaction blocked by PreCompact hook: [callback]: MARK_WHY</local-command-stderr>"
      user:
        - "skipped: Compaction blocked by PreCompact hook: [callback]: MARK_WHY"
        - "Compaction blocked by PreCompact hook: [callback]: MARK_WHY"
  - name: "PreCompact: an answer, then a timeout"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"decision":"block","reason":"MARK_WHY"};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 3000));
          return {};
        };
        export const hooks = { PreCompact: [{ hooks: [first] }, { timeout: 1, hooks: [second] }] };
    callbacks: hooks.ts
    event: PreCompact
    input:
      trigger: manual
    expect:
      outcome: blocked
      hooks:
        - first
        - second
      model:
        includes:
          - MARK_WHY
      user:
        includes:
          - MARK_WHY
    notes:
      model:
        - "<local-command-stderr>Compaction blocked by PreCompact hook: [callback]: MARK_WHY</local-command-stderr>"
      user:
        - "skipped: Compaction blocked by PreCompact hook: [callback]: MARK_WHY"
        - "Compaction blocked by PreCompact hook: [callback]: MARK_WHY"
  - name: "PreCompact: exit 1 beside a block"
    files:
      first.sh: |
        #!/bin/bash
        echo '{"decision":"block","reason":"MARK_WHY"}'
        echo MARK_ERR >&2
        exit 1
      .claude/settings.json:
        hooks:
          PreCompact:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
    event: PreCompact
    input:
      trigger: manual
    expect:
      outcome: blocked
      hooks:
        - first.sh
      model:
        includes:
          - MARK_WHY
        excludes:
          - MARK_ERR
      user:
        includes:
          - MARK_WHY
    notes:
      model:
        - '<local-command-stderr>Compaction blocked by PreCompact hook: ["$CLAUDE_PROJECT_DIR"/first.sh]: MARK_WHY</local-command-stderr>'
      user:
        - 'skipped: Compaction blocked by PreCompact hook: ["$CLAUDE_PROJECT_DIR"/first.sh]: MARK_WHY'
        - 'Compaction blocked by PreCompact hook: ["$CLAUDE_PROJECT_DIR"/first.sh]: MARK_WHY'
  - name: "PreCompact: exit 2"
    files:
      first.sh: |
        #!/bin/bash
        echo MARK_OUT
        echo MARK_ERR >&2
        exit 2
      .claude/settings.json:
        hooks:
          PreCompact:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
    event: PreCompact
    input:
      trigger: manual
    expect:
      outcome: blocked
      hooks:
        - first.sh
      model:
        includes:
          - MARK_ERR
        excludes:
          - MARK_OUT
      user:
        includes:
          - MARK_ERR
    notes:
      model:
        - '<local-command-stderr>Compaction blocked by PreCompact hook: ["$CLAUDE_PROJECT_DIR"/first.sh]: MARK_ERR</local-command-stderr>'
      user:
        - 'skipped: Compaction blocked by PreCompact hook: ["$CLAUDE_PROJECT_DIR"/first.sh]: MARK_ERR'
        - 'Compaction blocked by PreCompact hook: ["$CLAUDE_PROJECT_DIR"/first.sh]: MARK_ERR'
  - name: "PreCompact: exit 2 says No such file"
    files:
      first.sh: |
        #!/bin/bash
        echo "MARK_ERR: No such file or directory" >&2
        exit 2
      .claude/settings.json:
        hooks:
          PreCompact:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
    event: PreCompact
    input:
      trigger: manual
    expect:
      outcome: blocked
      hooks:
        - first.sh
      model:
        includes:
          - MARK_ERR
      user:
        includes:
          - MARK_ERR
    notes:
      model:
        - '<local-command-stderr>Compaction blocked by PreCompact hook: ["$CLAUDE_PROJECT_DIR"/first.sh]: MARK_ERR: No such file or directory</local-command-stderr>'
      user:
        - 'skipped: Compaction blocked by PreCompact hook: ["$CLAUDE_PROJECT_DIR"/first.sh]: MARK_ERR: No such file or directory'
        - 'Compaction blocked by PreCompact hook: ["$CLAUDE_PROJECT_DIR"/first.sh]: MARK_ERR: No such file or directory'
  - name: "PreCompact: onFailure block and a callback timeout"
    files:
      hooks.ts: |
        const first = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 3000));
          return {};
        };
        export const hooks = { PreCompact: [{ timeout: 1, onFailure: "block", hooks: [first] }] };
    callbacks: hooks.ts
    event: PreCompact
    input:
      trigger: manual
    expect:
      outcome: blocked
      hooks:
        - first
    notes:
      model:
        - '<local-command-stderr>Compaction blocked by PreCompact hook: [callback]: failed; blocking because onFailure is "block"</local-command-stderr>'
      user:
        - 'skipped: Compaction blocked by PreCompact hook: [callback]: failed; blocking because onFailure is "block"'
        - 'Compaction blocked by PreCompact hook: [callback]: failed; blocking because onFailure is "block"'
  - name: "PreCompact: onFailure block and a throw"
    files:
      hooks.ts: |
        const first = async (input) => {
          throw new Error('MARK_THROWN');
        };
        export const hooks = { PreCompact: [{ onFailure: "block", hooks: [first] }] };
    callbacks: hooks.ts
    event: PreCompact
    input:
      trigger: manual
    expect:
      outcome: blocked
      hooks:
        - first
      model:
        excludes:
          - MARK_THROWN
    notes:
      model:
        - |-
          <local-command-stderr>Compaction blocked by PreCompact hook: [callback]: failed; blocking because onFailure is "block"
          Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer.</local-command-stderr>
      user:
        - 'PreCompact: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. onFailure is "block", so this failure counts as a block.'
        - |-
          skipped: Compaction blocked by PreCompact hook: [callback]: failed; blocking because onFailure is "block"
          Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer.
        - |-
          Compaction blocked by PreCompact hook: [callback]: failed; blocking because onFailure is "block"
          Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer.
  - name: "PreCompact: onFailure block and exit 1"
    files:
      first.sh: |
        #!/bin/bash
        echo MARK_ERR >&2
        exit 1
      .claude/settings.json:
        hooks:
          PreCompact:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
                  onFailure: block
    event: PreCompact
    input:
      trigger: manual
    expect:
      outcome: blocked
      hooks:
        - first.sh
      model:
        includes:
          - MARK_ERR
      user:
        includes:
          - MARK_ERR
    notes:
      model:
        - |-
          <local-command-stderr>Compaction blocked by PreCompact hook: ["$CLAUDE_PROJECT_DIR"/first.sh]: failed; blocking because onFailure is "block"
          MARK_ERR</local-command-stderr>
      user:
        - |-
          skipped: Compaction blocked by PreCompact hook: ["$CLAUDE_PROJECT_DIR"/first.sh]: failed; blocking because onFailure is "block"
          MARK_ERR
        - |-
          Compaction blocked by PreCompact hook: ["$CLAUDE_PROJECT_DIR"/first.sh]: failed; blocking because onFailure is "block"
          MARK_ERR
  - name: "PreCompact: the wrong event name"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"systemMessage":"MARK_SYS","hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_CTX"}};
        };
        export const hooks = { PreCompact: [{ hooks: [first] }] };
    callbacks: hooks.ts
    event: PreCompact
    input:
      trigger: manual
    expect:
      outcome: proceeded
      hooks:
        - first
      model:
        includes:
          - MARK_SYS
        excludes:
          - MARK_CTX
      user:
        includes:
          - MARK_SYS
    notes:
      model:
        - MARK_SYS
        - MARK_SYS
        - "<local-command-stdout>Compacted PreCompact [callback] completed successfully: MARK_SYS"
      user:
        - "<local-command-stdout>Compacted PreCompact [callback] completed successfully: MARK_SYS"
  - name: "PreCompact: the wrong event name beside a block"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"decision":"block","reason":"MARK_WHY","hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_CTX"}};
        };
        export const hooks = { PreCompact: [{ hooks: [first] }] };
    callbacks: hooks.ts
    event: PreCompact
    input:
      trigger: manual
    expect:
      outcome: blocked
      hooks:
        - first
      model:
        includes:
          - MARK_WHY
        excludes:
          - MARK_CTX
      user:
        includes:
          - MARK_WHY
    notes:
      model:
        - "<local-command-stderr>Compaction blocked by PreCompact hook: [callback]: MARK_WHY</local-command-stderr>"
      user:
        - "skipped: Compaction blocked by PreCompact hook: [callback]: MARK_WHY"
        - "Compaction blocked by PreCompact hook: [callback]: MARK_WHY"
  - name: "PreCompact: two blocks"
    files:
      hooks.ts: |
        const first = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"decision":"block","reason":"MARK_SLOW"};
        };
        const second = async (input) => {
          return {"decision":"block","reason":"MARK_WHY"};
        };
        export const hooks = { PreCompact: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    event: PreCompact
    input:
      trigger: manual
    expect:
      outcome: blocked
      hooks:
        - first
        - second
      model:
        includes:
          - MARK_SLOW
          - MARK_WHY
      user:
        includes:
          - MARK_SLOW
          - MARK_WHY
    notes:
      model:
        - |-
          <local-command-stderr>Compaction blocked by PreCompact hook: [callback]: MARK_SLOW
          [callback]: MARK_WHY</local-command-stderr>
      user:
        - |-
          skipped: Compaction blocked by PreCompact hook: [callback]: MARK_SLOW
          [callback]: MARK_WHY
        - |-
          Compaction blocked by PreCompact hook: [callback]: MARK_SLOW
          [callback]: MARK_WHY
  - name: "PreModelSwitch: a block, then continue false"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"decision":"block","reason":"MARK_WHY"};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"continue":false,"stopReason":"MARK_STOP","systemMessage":"MARK_SYS"};
        };
        export const hooks = { PreModelSwitch: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    event: PreModelSwitch
    input:
      source: sdk
    expect:
      outcome: blocked
      hooks:
        - first
        - second
      model:
        excludes:
          - MARK_STOP
          - MARK_SYS
          - MARK_WHY
      user:
        includes:
          - MARK_SYS
          - MARK_WHY
    notes:
      user:
        - |-
          Model switch blocked by a PreModelSwitch hook: MARK_WHY
          MARK_SYS
  - name: "PreModelSwitch: a callback answers allow beside a block"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"decision":"block","reason":"MARK_WHY","hookSpecificOutput":{"hookEventName":"PreModelSwitch","permissionDecision":"allow"}};
        };
        export const hooks = { PreModelSwitch: [{ hooks: [first] }] };
    callbacks: hooks.ts
    event: PreModelSwitch
    input:
      source: sdk
    expect:
      outcome: blocked
      hooks:
        - first
      model:
        excludes:
          - MARK_WHY
      user:
        includes:
          - MARK_WHY
    notes:
      user:
        - "Model switch blocked by a PreModelSwitch hook: MARK_WHY"
  - name: "PreModelSwitch: a command prints broken JSON"
    files:
      first.sh: |
        #!/bin/bash
        echo '{broken}'
      .claude/settings.json:
        hooks:
          PreModelSwitch:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
    event: PreModelSwitch
    input:
      source: sdk
    expect:
      outcome: proceeded
      hooks:
        - first.sh
  - name: "PreModelSwitch: a prompt hook says no"
    files:
      .claude/settings.json:
        hooks:
          PreModelSwitch:
            - hooks:
                - type: prompt
                  prompt: Judge the first. $ARGUMENTS
    mocks:
      model:
        - when: Judge the first
          reply:
            ok: false
            reason: MARK_WHY
    event: PreModelSwitch
    input:
      source: sdk
    expect:
      outcome: proceeded
      hooks: []
      model:
        excludes:
          - MARK_WHY
    notes:
      user:
        - "PreModelSwitch hook PreModelSwitch:claude-opus-4-6 failed: Failed to run: prompt-type hooks are not supported for PreModelSwitch events (no conversation context is available). Use a command-type hook instead."
  - name: "PreModelSwitch: a system message and a block"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"systemMessage":"MARK_SYS","decision":"block","reason":"MARK_WHY"};
        };
        export const hooks = { PreModelSwitch: [{ hooks: [first] }] };
    callbacks: hooks.ts
    event: PreModelSwitch
    input:
      source: sdk
    expect:
      outcome: blocked
      hooks:
        - first
      model:
        excludes:
          - MARK_SYS
          - MARK_WHY
      user:
        includes:
          - MARK_SYS
          - MARK_WHY
    notes:
      user:
        - |-
          Model switch blocked by a PreModelSwitch hook: MARK_WHY
          MARK_SYS
  - name: "PreModelSwitch: a timeout, then an answer"
    files:
      hooks.ts: |
        const first = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 3000));
          return {};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 1500));
          return {"decision":"block","reason":"MARK_WHY"};
        };
        export const hooks = { PreModelSwitch: [{ timeout: 0.5, hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    event: PreModelSwitch
    input:
      source: sdk
    expect:
      outcome: blocked
      hooks:
        - first
        - second
      model:
        excludes:
          - MARK_WHY
    notes:
      user:
        - "Model switch blocked by a PreModelSwitch hook: a PreModelSwitch hook failed before answering"
  - name: "PreModelSwitch: an answer, then a timeout"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"decision":"block","reason":"MARK_WHY"};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 3000));
          return {};
        };
        export const hooks = { PreModelSwitch: [{ hooks: [first] }, { timeout: 1, hooks: [second] }] };
    callbacks: hooks.ts
    event: PreModelSwitch
    input:
      source: sdk
    expect:
      outcome: blocked
      hooks:
        - first
        - second
      model:
        excludes:
          - MARK_WHY
      user:
        includes:
          - MARK_WHY
    notes:
      user:
        - "Model switch blocked by a PreModelSwitch hook: MARK_WHY"
  - name: "PreModelSwitch: exit 2 says No such file"
    files:
      first.sh: |
        #!/bin/bash
        echo "MARK_ERR: No such file or directory" >&2
        exit 2
      .claude/settings.json:
        hooks:
          PreModelSwitch:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
    event: PreModelSwitch
    input:
      source: sdk
    expect:
      outcome: blocked
      hooks:
        - first.sh
      model:
        excludes:
          - MARK_ERR
      user:
        includes:
          - MARK_ERR
    notes:
      user:
        - 'Model switch blocked by a PreModelSwitch hook: ["$CLAUDE_PROJECT_DIR"/first.sh]: MARK_ERR: No such file or directory'
  - name: "PreModelSwitch: onFailure block and a throw"
    files:
      hooks.ts: |
        const first = async (input) => {
          throw new Error('MARK_THROWN');
        };
        export const hooks = { PreModelSwitch: [{ onFailure: "block", hooks: [first] }] };
    callbacks: hooks.ts
    event: PreModelSwitch
    input:
      source: sdk
    expect:
      outcome: blocked
      hooks:
        - first
      model:
        excludes:
          - MARK_THROWN
    notes:
      user:
        - 'PreModelSwitch: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. onFailure is "block", so this failure counts as a block.'
        - 'Model switch blocked by a PreModelSwitch hook: [callback]: failed; blocking because onFailure is "block"�Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer.'
  - name: "PreModelSwitch: onFailure block and exit 1"
    files:
      first.sh: |
        #!/bin/bash
        echo MARK_ERR >&2
        exit 1
      .claude/settings.json:
        hooks:
          PreModelSwitch:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
                  onFailure: block
    event: PreModelSwitch
    input:
      source: sdk
    expect:
      outcome: blocked
      hooks:
        - first.sh
      model:
        excludes:
          - MARK_ERR
      user:
        includes:
          - MARK_ERR
    notes:
      user:
        - 'Model switch blocked by a PreModelSwitch hook: ["$CLAUDE_PROJECT_DIR"/first.sh]: failed; blocking because onFailure is "block"�MARK_ERR'
  - name: "PreModelSwitch: the wrong event name"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"systemMessage":"MARK_SYS","hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_CTX"}};
        };
        export const hooks = { PreModelSwitch: [{ hooks: [first] }] };
    callbacks: hooks.ts
    event: PreModelSwitch
    input:
      source: sdk
    expect:
      outcome: blocked
      hooks:
        - first
      model:
        excludes:
          - MARK_CTX
          - MARK_SYS
    notes:
      user:
        - "Model switch blocked by a PreModelSwitch hook: a PreModelSwitch hook failed before answering"
  - name: "PreModelSwitch: the wrong event name beside a block"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"decision":"block","reason":"MARK_WHY","hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_CTX"}};
        };
        export const hooks = { PreModelSwitch: [{ hooks: [first] }] };
    callbacks: hooks.ts
    event: PreModelSwitch
    input:
      source: sdk
    expect:
      outcome: blocked
      hooks:
        - first
      model:
        excludes:
          - MARK_CTX
          - MARK_WHY
      user:
        includes:
          - MARK_WHY
    notes:
      user:
        - "Model switch blocked by a PreModelSwitch hook: MARK_WHY"
  - name: "PreModelSwitch: the wrong event name from a command"
    files:
      first.sh: |
        #!/bin/bash
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse"}}'
      .claude/settings.json:
        hooks:
          PreModelSwitch:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
    event: PreModelSwitch
    input:
      source: sdk
    expect:
      outcome: proceeded
      hooks:
        - first.sh
    notes:
      user:
        - 'PreModelSwitch hook PreModelSwitch:claude-opus-4-6 failed: Failed to run: Hook returned incorrect event name: expected ''PreModelSwitch'' but got ''PreToolUse''. Full stdout: {�  "hookSpecificOutput": {�    "hookEventName": "PreToolUse"�  }�}'
  - name: "PreModelSwitch: two blocks"
    files:
      hooks.ts: |
        const first = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"decision":"block","reason":"MARK_SLOW"};
        };
        const second = async (input) => {
          return {"decision":"block","reason":"MARK_WHY"};
        };
        export const hooks = { PreModelSwitch: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    event: PreModelSwitch
    input:
      source: sdk
    expect:
      outcome: blocked
      hooks:
        - first
        - second
      model:
        excludes:
          - MARK_SLOW
          - MARK_WHY
      user:
        includes:
          - MARK_WHY
    notes:
      user:
        - "Model switch blocked by a PreModelSwitch hook: MARK_WHY"
  - name: "PreSkillShellCommand: a block, then continue false"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"decision":"block","reason":"MARK_WHY"};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"continue":false,"stopReason":"MARK_STOP","systemMessage":"MARK_SYS"};
        };
        export const hooks = { PreSkillShellCommand: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    event: PreSkillShellCommand
    input:
      invoked_by: user
    expect:
      outcome: blocked
      halted: true
      hooks:
        - first
        - second
      model:
        excludes:
          - MARK_STOP
          - MARK_SYS
          - MARK_WHY
      user:
        includes:
          - MARK_STOP
          - MARK_SYS
          - MARK_WHY
    notes:
      user:
        - "PreSkillShellCommand:Bash says: MARK_SYS"
        - "Not run in /report: touch stamp.txt (blocked by hook: MARK_WHY)"
        - "Operation stopped by hook: MARK_STOP"
  - name: "PreSkillShellCommand: a callback outlasts its timeout"
    files:
      hooks.ts: |
        const first = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 3000));
          return {};
        };
        export const hooks = { PreSkillShellCommand: [{ timeout: 1, hooks: [first] }] };
    callbacks: hooks.ts
    event: PreSkillShellCommand
    input:
      invoked_by: user
    expect:
      outcome: blocked
      halted: false
      hooks:
        - first
    notes:
      model:
        - "State: [not run: blocked by hook: the hook didn't answer]"
      user:
        - "Not run in /report: touch stamp.txt (the hook didn't answer)"
  - name: "PreSkillShellCommand: a command is missing"
    files:
      first.sh: |
        #!/bin/bash
        echo MARK_ERR >&2
        exit 127
      .claude/settings.json:
        hooks:
          PreSkillShellCommand:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
    event: PreSkillShellCommand
    input:
      invoked_by: user
    expect:
      outcome: proceeded
      halted: false
      hooks:
        - first.sh
      model:
        excludes:
          - MARK_ERR
      user:
        includes:
          - MARK_ERR
    notes:
      user:
        - "Ran anyway in /report: touch stamp.txt (hook failed: MARK_ERR)"
  - name: "PreSkillShellCommand: a hook with if"
    files:
      first.sh: |
        #!/bin/bash
        echo MARK_ERR >&2
        exit 2
      second.sh: |
        #!/bin/bash
        exit 0
      .claude/settings.json:
        hooks:
          PreSkillShellCommand:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
                  if: Bash(touch *)
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/second.sh'
                  if: Bash(rm *)
    event: PreSkillShellCommand
    input:
      invoked_by: user
    expect:
      outcome: blocked
      halted: false
      hooks:
        - first.sh
      model:
        includes:
          - MARK_ERR
      user:
        includes:
          - MARK_ERR
    notes:
      model:
        - "State: [not run: blocked by hook: MARK_ERR]"
      user:
        - "Not run in /report: touch stamp.txt (blocked by hook: MARK_ERR)"
  - name: "PreSkillShellCommand: a prompt hook says no"
    files:
      .claude/settings.json:
        hooks:
          PreSkillShellCommand:
            - hooks:
                - type: prompt
                  prompt: Judge the first. $ARGUMENTS
    mocks:
      model:
        - when: Judge the first
          reply:
            ok: false
            reason: MARK_WHY
    event: PreSkillShellCommand
    input:
      invoked_by: user
    expect:
      outcome: blocked
      halted: false
      hooks: []
      model:
        excludes:
          - MARK_WHY
    notes:
      model:
        - "State: [not run: blocked by hook: prompt and agent hooks don't run on PreSkillShellCommand]"
      user:
        - "Not run in /report: touch stamp.txt (prompt and agent hooks don't run on PreSkillShellCommand)"
  - name: "PreSkillShellCommand: a rewrite that changes nothing"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PreSkillShellCommand","permissionDecision":"allow","updatedInput":{"command":"touch stamp.txt"}}};
        };
        export const hooks = { PreSkillShellCommand: [{ hooks: [first] }] };
    callbacks: hooks.ts
    event: PreSkillShellCommand
    input:
      invoked_by: user
    expect:
      outcome: blocked
      halted: false
      hooks:
        - first
    notes:
      model:
        - "State: [not run: blocked by hook: the hook changed the command, which isn't supported here]"
      user:
        - "Not run in /report: touch stamp.txt (the hook changed the command, which isn't supported here)"
  - name: "PreSkillShellCommand: a rewrite with no decision"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PreSkillShellCommand","updatedInput":{"command":"touch other.txt"}}};
        };
        export const hooks = { PreSkillShellCommand: [{ hooks: [first] }] };
    callbacks: hooks.ts
    event: PreSkillShellCommand
    input:
      invoked_by: user
    expect:
      outcome: blocked
      halted: false
      hooks:
        - first
    notes:
      model:
        - "State: [not run: blocked by hook: the hook changed the command, which isn't supported here]"
      user:
        - "Not run in /report: touch stamp.txt (the hook changed the command, which isn't supported here)"
  - name: "PreSkillShellCommand: a timeout, then an answer"
    files:
      hooks.ts: |
        const first = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 3000));
          return {};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 1500));
          return {"decision":"block","reason":"MARK_WHY"};
        };
        export const hooks = { PreSkillShellCommand: [{ timeout: 0.5, hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    event: PreSkillShellCommand
    input:
      invoked_by: user
    expect:
      outcome: blocked
      halted: false
      hooks:
        - first
        - second
      model:
        excludes:
          - MARK_WHY
    notes:
      model:
        - "State: [not run: blocked by hook: the hook didn't answer]"
      user:
        - "Not run in /report: touch stamp.txt (the hook didn't answer)"
  - name: "PreSkillShellCommand: an answer, then a timeout"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"decision":"block","reason":"MARK_WHY"};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 3000));
          return {};
        };
        export const hooks = { PreSkillShellCommand: [{ hooks: [first] }, { timeout: 1, hooks: [second] }] };
    callbacks: hooks.ts
    event: PreSkillShellCommand
    input:
      invoked_by: user
    expect:
      outcome: blocked
      halted: false
      hooks:
        - first
        - second
      model:
        includes:
          - MARK_WHY
      user:
        includes:
          - MARK_WHY
    notes:
      model:
        - "State: [not run: blocked by hook: MARK_WHY]"
      user:
        - "Not run in /report: touch stamp.txt (blocked by hook: MARK_WHY)"
  - name: "PreSkillShellCommand: exit 2 says No such file"
    files:
      first.sh: |
        #!/bin/bash
        echo "MARK_ERR: No such file or directory" >&2
        exit 2
      .claude/settings.json:
        hooks:
          PreSkillShellCommand:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
    event: PreSkillShellCommand
    input:
      invoked_by: user
    expect:
      outcome: blocked
      halted: false
      hooks:
        - first.sh
      model:
        includes:
          - MARK_ERR
      user:
        includes:
          - MARK_ERR
    notes:
      model:
        - "State: [not run: blocked by hook: MARK_ERR: No such file or directory]"
      user:
        - "Not run in /report: touch stamp.txt (blocked by hook: MARK_ERR: No such file or directory)"
  - name: "PreSkillShellCommand: onFailure block and a throw"
    files:
      hooks.ts: |
        const first = async (input) => {
          throw new Error('MARK_THROWN');
        };
        export const hooks = { PreSkillShellCommand: [{ onFailure: "block", hooks: [first] }] };
    callbacks: hooks.ts
    event: PreSkillShellCommand
    input:
      invoked_by: user
    expect:
      outcome: blocked
      halted: false
      hooks:
        - first
      model:
        excludes:
          - MARK_THROWN
    notes:
      model:
        - 'State: [not run: blocked by hook: [callback]: failed; blocking because onFailure is "block" Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer.]'
      user:
        - 'PreSkillShellCommand: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. onFailure is "block", so this failure counts as a block.'
        - 'Not run in /report: touch stamp.txt (blocked by hook: [callback]: failed; blocking because onFailure is "block" Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer.)'
  - name: "PreSkillShellCommand: onFailure block and exit 1"
    files:
      first.sh: |
        #!/bin/bash
        echo MARK_ERR >&2
        exit 1
      .claude/settings.json:
        hooks:
          PreSkillShellCommand:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
                  onFailure: block
    event: PreSkillShellCommand
    input:
      invoked_by: user
    expect:
      outcome: blocked
      halted: false
      hooks:
        - first.sh
      model:
        includes:
          - MARK_ERR
      user:
        includes:
          - MARK_ERR
    notes:
      model:
        - 'State: [not run: blocked by hook: ["$CLAUDE_PROJECT_DIR"/first.sh]: failed; blocking because onFailure is "block" MARK_ERR]'
      user:
        - 'Not run in /report: touch stamp.txt (blocked by hook: ["$CLAUDE_PROJECT_DIR"/first.sh]: failed; blocking because onFailure is "block" MARK_ERR)'
  - name: "PreSkillShellCommand: the wrong event name"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"systemMessage":"MARK_SYS","hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_CTX"}};
        };
        export const hooks = { PreSkillShellCommand: [{ hooks: [first] }] };
    callbacks: hooks.ts
    event: PreSkillShellCommand
    input:
      invoked_by: user
    expect:
      outcome: proceeded
      halted: false
      hooks:
        - first
      model:
        excludes:
          - MARK_CTX
          - MARK_SYS
      user:
        includes:
          - MARK_SYS
    notes:
      user:
        - "PreSkillShellCommand:Bash says: MARK_SYS"
  - name: "PreSkillShellCommand: the wrong event name beside a block"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"decision":"block","reason":"MARK_WHY","hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_CTX"}};
        };
        export const hooks = { PreSkillShellCommand: [{ hooks: [first] }] };
    callbacks: hooks.ts
    event: PreSkillShellCommand
    input:
      invoked_by: user
    expect:
      outcome: blocked
      halted: false
      hooks:
        - first
      model:
        includes:
          - MARK_WHY
        excludes:
          - MARK_CTX
      user:
        includes:
          - MARK_WHY
    notes:
      model:
        - "State: [not run: blocked by hook: MARK_WHY]"
      user:
        - "Not run in /report: touch stamp.txt (blocked by hook: MARK_WHY)"
  - name: "PreSkillShellCommand: the wrong event name from a command"
    files:
      first.sh: |
        #!/bin/bash
        echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"}}'
      .claude/settings.json:
        hooks:
          PreSkillShellCommand:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
    event: PreSkillShellCommand
    input:
      invoked_by: user
    expect:
      outcome: blocked
      halted: false
      hooks:
        - first.sh
    notes:
      model:
        - "State: [not run: blocked by hook]"
      user:
        - "Not run in /report: touch stamp.txt (blocked by hook)"
  - name: "PreSkillShellCommand: two blocks"
    files:
      hooks.ts: |
        const first = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"decision":"block","reason":"MARK_SLOW"};
        };
        const second = async (input) => {
          return {"decision":"block","reason":"MARK_WHY"};
        };
        export const hooks = { PreSkillShellCommand: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    event: PreSkillShellCommand
    input:
      invoked_by: user
    expect:
      outcome: blocked
      halted: false
      hooks:
        - first
        - second
      model:
        includes:
          - MARK_WHY
        excludes:
          - MARK_SLOW
      user:
        includes:
          - MARK_WHY
    notes:
      model:
        - "State: [not run: blocked by hook: MARK_WHY]"
      user:
        - "Not run in /report: touch stamp.txt (blocked by hook: MARK_WHY)"
  - name: "SessionStart: a prompt hook says no"
    files:
      .claude/settings.json:
        hooks:
          SessionStart:
            - hooks:
                - type: prompt
                  prompt: Judge the first. $ARGUMENTS
    mocks:
      model:
        - when: Judge the first
          reply:
            ok: false
            reason: MARK_WHY
    event: SessionStart
    input:
      source: clear
    expect:
      outcome: proceeded
      halted: false
      hooks: []
      model:
        excludes:
          - MARK_WHY
  - name: "SessionStart: a timeout, then an answer"
    files:
      hooks.ts: |
        const first = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 3000));
          return {};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 1500));
          return {"hookSpecificOutput":{"hookEventName":"SessionStart","additionalContext":"MARK_CTX"}};
        };
        export const hooks = { SessionStart: [{ timeout: 0.5, hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    event: SessionStart
    input:
      source: clear
    expect:
      outcome: proceeded
      halted: false
      hooks:
        - first
        - second
      model:
        includes:
          - MARK_CTX
    notes:
      model:
        - "SessionStart hook additional context: MARK_CTX"
  - name: "SessionStart: an answer, then a timeout"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"SessionStart","additionalContext":"MARK_CTX"}};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 3000));
          return {};
        };
        export const hooks = { SessionStart: [{ hooks: [first] }, { timeout: 1, hooks: [second] }] };
    callbacks: hooks.ts
    event: SessionStart
    input:
      source: clear
    expect:
      outcome: proceeded
      halted: false
      hooks:
        - first
        - second
      model:
        includes:
          - MARK_CTX
    notes:
      model:
        - "SessionStart hook additional context: MARK_CTX"
  - name: "SessionStart: an http hook adds context"
    files:
      .claude/settings.json:
        hooks:
          SessionStart:
            - hooks:
                - type: http
                  url: http://127.0.0.1:8787/first
    mocks:
      http:
        - url: http://127.0.0.1:8787/first
          body:
            hookSpecificOutput:
              hookEventName: SessionStart
              additionalContext: MARK_CTX
    event: SessionStart
    input:
      source: startup
    expect:
      outcome: proceeded
      halted: false
      hooks: []
      model:
        excludes:
          - MARK_CTX
  - name: "SessionStart: exit 2 beside context"
    files:
      first.sh: |
        #!/bin/bash
        echo '{"hookSpecificOutput":{"hookEventName":"SessionStart","additionalContext":"MARK_CTX"}}'
        echo MARK_ERR >&2
        exit 2
      .claude/settings.json:
        hooks:
          SessionStart:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
    event: SessionStart
    input:
      source: startup
    expect:
      outcome: proceeded
      halted: false
      hooks:
        - first.sh
      model:
        includes:
          - MARK_CTX
        excludes:
          - MARK_ERR
    notes:
      model:
        - "SessionStart hook additional context: MARK_CTX"
  - name: "SessionStart: onFailure block and a throw"
    files:
      hooks.ts: |
        const first = async (input) => {
          throw new Error('MARK_THROWN');
        };
        export const hooks = { SessionStart: [{ onFailure: "block", hooks: [first] }] };
    callbacks: hooks.ts
    event: SessionStart
    input:
      source: clear
    expect:
      outcome: proceeded
      halted: false
      hooks:
        - first
      model:
        excludes:
          - MARK_THROWN
    notes:
      user:
        - 'SessionStart: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. onFailure is "block", so this failure counts as a block.'
  - name: "SessionStart: onFailure block and exit 1"
    files:
      first.sh: |
        #!/bin/bash
        echo MARK_ERR >&2
        exit 1
      .claude/settings.json:
        hooks:
          SessionStart:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
                  onFailure: block
    event: SessionStart
    input:
      source: clear
    expect:
      outcome: proceeded
      halted: false
      hooks:
        - first.sh
      model:
        excludes:
          - MARK_ERR
  - name: "SessionStart: the wrong event name"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"systemMessage":"MARK_SYS","hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_CTX"}};
        };
        export const hooks = { SessionStart: [{ hooks: [first] }] };
    callbacks: hooks.ts
    event: SessionStart
    input:
      source: clear
    expect:
      outcome: proceeded
      halted: false
      hooks:
        - first
      model:
        includes:
          - MARK_CTX
          - MARK_SYS
    notes:
      model:
        - |-
          <local-command-stderr>TelemetrySafeError: Hook returned incorrect event name: expected 'SessionStart' but got 'PreToolUse'. Full stdout: {
            "systemMessage": "MARK_SYS",
              "additionalContext": "MARK_CTX"
  - name: "SessionStart: the wrong event name beside a block"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"decision":"block","reason":"MARK_WHY","hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_CTX"}};
        };
        export const hooks = { SessionStart: [{ hooks: [first] }] };
    callbacks: hooks.ts
    event: SessionStart
    input:
      source: clear
    expect:
      outcome: proceeded
      halted: false
      hooks:
        - first
      model:
        excludes:
          - MARK_CTX
          - MARK_WHY
  - name: "SessionStart: the wrong event name, then context"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse"}};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"hookSpecificOutput":{"hookEventName":"SessionStart","additionalContext":"MARK_CTX"}};
        };
        export const hooks = { SessionStart: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    event: SessionStart
    input:
      source: clear
    expect:
      outcome: proceeded
      halted: false
      hooks:
        - first
        - second
      model:
        excludes:
          - MARK_CTX
    notes:
      model:
        - "<local-command-stderr>TelemetrySafeError: Hook returned incorrect event name: expected 'SessionStart' but got 'PreToolUse'. Full stdout: {"
  - name: "Stop: a block, then continue false"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"decision":"block","reason":"MARK_WHY"};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"continue":false,"stopReason":"MARK_STOP","systemMessage":"MARK_SYS"};
        };
        export const hooks = { Stop: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    event: Stop
    input: {}
    expect:
      outcome: proceeded
      hooks:
        - first
        - second
      model:
        excludes:
          - MARK_STOP
          - MARK_SYS
          - MARK_WHY
      user:
        includes:
          - MARK_SYS
    notes:
      user:
        - "Stop says: MARK_SYS"
        - stop-hook-error
        - stop hook problem · ctrl+o to see
  - name: "Stop: a hook with if"
    files:
      first.sh: |
        #!/bin/bash
        echo MARK_ERR >&2
        exit 2
      .claude/settings.json:
        hooks:
          Stop:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
                  if: Bash
    event: Stop
    input: {}
    expect:
      outcome: proceeded
      hooks: []
      model:
        excludes:
          - MARK_ERR
  - name: "Stop: a prompt hook says no"
    files:
      .claude/settings.json:
        hooks:
          Stop:
            - hooks:
                - type: prompt
                  prompt: Judge the first. $ARGUMENTS
    mocks:
      model:
        - when: Judge the first
          reply:
            ok: false
            reason: MARK_WHY
    event: Stop
    input: {}
    expect:
      outcome: blocked
      hooks:
        - Judge the first
      model:
        includes:
          - MARK_WHY
    notes:
      model:
        - |-
          Stop hook feedback:
          [Judge the first. $ARGUMENTS]: MARK_WHY
      user:
        - stop-hook-error
        - stop hook problem · ctrl+o to see
  - name: "Stop: a prompt hook says no without a reason"
    files:
      .claude/settings.json:
        hooks:
          Stop:
            - hooks:
                - type: prompt
                  prompt: Judge the first. $ARGUMENTS
    mocks:
      model:
        - when: Judge the first
          reply:
            ok: false
    event: Stop
    input: {}
    expect:
      outcome: blocked
      hooks:
        - Judge the first
    notes:
      model:
        - "Stop hook feedback:"
      user:
        - stop-hook-error
        - stop hook problem · ctrl+o to see
  - name: "Stop: a timeout, then an answer"
    files:
      hooks.ts: |
        const first = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 3000));
          return {};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 1500));
          return {"decision":"block","reason":"MARK_WHY"};
        };
        export const hooks = { Stop: [{ timeout: 0.5, hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    event: Stop
    input: {}
    expect:
      outcome: blocked
      hooks:
        - first
        - second
      model:
        includes:
          - MARK_WHY
    notes:
      model:
        - |-
          Stop hook feedback:
          MARK_WHY
        - 'Stop:Callback hook blocking error from command: "callback": MARK_WHY'
      user:
        - stop-hook-error
        - stop hook problem · ctrl+o to see
  - name: "Stop: an agent hook says no"
    files:
      .claude/settings.json:
        hooks:
          Stop:
            - hooks:
                - type: agent
                  prompt: Judge the first. $ARGUMENTS
    mocks:
      model:
        - when: Judge the first
          reply:
            ok: false
            reason: MARK_WHY
    event: Stop
    input: {}
    expect:
      outcome: blocked
      hooks:
        - Judge the first
      model:
        includes:
          - MARK_WHY
    notes:
      model:
        - |-
          Stop hook feedback:
          Agent hook condition was not met: MARK_WHY
      user:
        - stop-hook-error
        - stop hook problem · ctrl+o to see
  - name: "Stop: an answer, then a timeout"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"decision":"block","reason":"MARK_WHY"};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 3000));
          return {};
        };
        export const hooks = { Stop: [{ hooks: [first] }, { timeout: 1, hooks: [second] }] };
    callbacks: hooks.ts
    event: Stop
    input: {}
    expect:
      outcome: blocked
      hooks:
        - first
        - second
      model:
        includes:
          - MARK_WHY
    notes:
      model:
        - |-
          Stop hook feedback:
          MARK_WHY
        - 'Stop:Callback hook blocking error from command: "callback": MARK_WHY'
      user:
        - stop-hook-error
        - stop hook problem · ctrl+o to see
  - name: "Stop: context beside continue false"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"continue":false,"hookSpecificOutput":{"hookEventName":"Stop","additionalContext":"MARK_CTX"}};
        };
        export const hooks = { Stop: [{ hooks: [first] }] };
    callbacks: hooks.ts
    event: Stop
    input: {}
    expect:
      outcome: proceeded
      hooks:
        - first
      model:
        excludes:
          - MARK_CTX
  - name: "Stop: empty context"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"Stop","additionalContext":""}};
        };
        export const hooks = { Stop: [{ hooks: [first] }] };
    callbacks: hooks.ts
    event: Stop
    input: {}
    expect:
      outcome: proceeded
      hooks:
        - first
  - name: "Stop: exit 2 says can't open"
    files:
      first.sh: |
        #!/bin/bash
        echo "MARK_ERR: can't open file" >&2
        exit 2
      .claude/settings.json:
        hooks:
          Stop:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
    event: Stop
    input: {}
    expect:
      outcome: proceeded
      hooks:
        - first.sh
      model:
        excludes:
          - MARK_ERR
    notes:
      user:
        - stop-hook-error
        - stop hook problem · ctrl+o to see
  - name: "Stop: exit 2 says No such file"
    files:
      first.sh: |
        #!/bin/bash
        echo "MARK_ERR: No such file or directory" >&2
        exit 2
      .claude/settings.json:
        hooks:
          Stop:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
    event: Stop
    input: {}
    expect:
      outcome: proceeded
      hooks:
        - first.sh
      model:
        excludes:
          - MARK_ERR
    notes:
      user:
        - stop-hook-error
        - stop hook problem · ctrl+o to see
  - name: "Stop: exit 2 says no such file and prints to stdout"
    files:
      first.sh: |
        #!/bin/bash
        echo MARK_OUT
        echo "MARK_ERR: no such file" >&2
        exit 2
      .claude/settings.json:
        hooks:
          Stop:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
    event: Stop
    input: {}
    expect:
      outcome: blocked
      hooks:
        - first.sh
      model:
        includes:
          - MARK_ERR
        excludes:
          - MARK_OUT
    notes:
      model:
        - |-
          Stop hook feedback:
          ["$CLAUDE_PROJECT_DIR"/first.sh]: MARK_ERR: no such file
      user:
        - stop-hook-error
        - stop hook problem · ctrl+o to see
  - name: "Stop: exit 2 says not found"
    files:
      first.sh: |
        #!/bin/bash
        echo "MARK_ERR: command not found" >&2
        exit 2
      .claude/settings.json:
        hooks:
          Stop:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
    event: Stop
    input: {}
    expect:
      outcome: blocked
      hooks:
        - first.sh
      model:
        includes:
          - MARK_ERR
    notes:
      model:
        - |-
          Stop hook feedback:
          ["$CLAUDE_PROJECT_DIR"/first.sh]: MARK_ERR: command not found
      user:
        - stop-hook-error
        - stop hook problem · ctrl+o to see
  - name: "Stop: exit 2 without stderr"
    files:
      first.sh: |
        #!/bin/bash
        exit 2
      .claude/settings.json:
        hooks:
          Stop:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
    event: Stop
    input: {}
    expect:
      outcome: blocked
      hooks:
        - first.sh
    notes:
      model:
        - "Stop hook feedback:"
      user:
        - stop-hook-error
        - stop hook problem · ctrl+o to see
  - name: "Stop: onFailure block and a callback timeout"
    files:
      hooks.ts: |
        const first = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 3000));
          return {};
        };
        export const hooks = { Stop: [{ timeout: 1, onFailure: "block", hooks: [first] }] };
    callbacks: hooks.ts
    event: Stop
    input: {}
    expect:
      outcome: proceeded
      hooks:
        - first
  - name: "Stop: onFailure block and a throw"
    files:
      hooks.ts: |
        const first = async (input) => {
          throw new Error('MARK_THROWN');
        };
        export const hooks = { Stop: [{ onFailure: "block", hooks: [first] }] };
    callbacks: hooks.ts
    event: Stop
    input: {}
    expect:
      outcome: proceeded
      hooks:
        - first
      model:
        excludes:
          - MARK_THROWN
    notes:
      user:
        - "Stop: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. Its answer was treated as empty."
        - stop-hook-error
        - stop hook problem · ctrl+o to see
  - name: "Stop: onFailure block and exit 1"
    files:
      first.sh: |
        #!/bin/bash
        echo MARK_ERR >&2
        exit 1
      .claude/settings.json:
        hooks:
          Stop:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
                  onFailure: block
    event: Stop
    input: {}
    expect:
      outcome: proceeded
      hooks:
        - first.sh
      model:
        excludes:
          - MARK_ERR
    notes:
      user:
        - stop-hook-error
        - stop hook problem · ctrl+o to see
  - name: "Stop: the wrong event name"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"systemMessage":"MARK_SYS","hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_CTX"}};
        };
        export const hooks = { Stop: [{ hooks: [first] }] };
    callbacks: hooks.ts
    event: Stop
    input: {}
    expect:
      outcome: proceeded
      hooks:
        - first
      model:
        excludes:
          - MARK_CTX
          - MARK_SYS
      user:
        includes:
          - MARK_CTX
          - MARK_SYS
    notes:
      user:
        - |-
          Stop hook failed: Hook returned incorrect event name: expected 'Stop' but got 'PreToolUse'. Full stdout: {
            "systemMessage": "MARK_SYS",
              "additionalContext": "MARK_CTX"
  - name: "Stop: the wrong event name beside a block"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"decision":"block","reason":"MARK_WHY","hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_CTX"}};
        };
        export const hooks = { Stop: [{ hooks: [first] }] };
    callbacks: hooks.ts
    event: Stop
    input: {}
    expect:
      outcome: blocked
      hooks:
        - first
      model:
        includes:
          - MARK_WHY
        excludes:
          - MARK_CTX
    notes:
      model:
        - |-
          Stop hook feedback:
          MARK_WHY
        - 'Stop:Callback hook blocking error from command: "callback": MARK_WHY'
      user:
        - stop-hook-error
        - stop hook problem · ctrl+o to see
  - name: "Stop: the wrong event name from a command"
    files:
      first.sh: |
        #!/bin/bash
        echo '{"decision":"block","reason":"MARK_WHY","hookSpecificOutput":{"hookEventName":"PreToolUse"}}'
      .claude/settings.json:
        hooks:
          Stop:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
    event: Stop
    input: {}
    expect:
      outcome: blocked
      hooks:
        - first.sh
      model:
        includes:
          - MARK_WHY
    notes:
      model:
        - |-
          Stop hook feedback:
          MARK_WHY
        - 'Stop hook blocking error from command: ""$CLAUDE_PROJECT_DIR"/first.sh": MARK_WHY'
      user:
        - stop-hook-error
        - stop hook problem · ctrl+o to see
  - name: "Stop: the wrong event name, then a block"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse"}};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"decision":"block","reason":"MARK_WHY"};
        };
        export const hooks = { Stop: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    event: Stop
    input: {}
    expect:
      outcome: proceeded
      hooks:
        - first
        - second
      model:
        excludes:
          - MARK_WHY
    notes:
      user:
        - "Stop hook failed: Hook returned incorrect event name: expected 'Stop' but got 'PreToolUse'. Full stdout: {"
  - name: "Stop: two blocks"
    files:
      hooks.ts: |
        const first = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"decision":"block","reason":"MARK_SLOW"};
        };
        const second = async (input) => {
          return {"decision":"block","reason":"MARK_WHY"};
        };
        export const hooks = { Stop: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    event: Stop
    input: {}
    expect:
      outcome: blocked
      hooks:
        - first
        - second
      model:
        includes:
          - MARK_SLOW
          - MARK_WHY
    notes:
      model:
        - |-
          Stop hook feedback:
          MARK_WHY
        - |-
          Stop hook feedback:
          MARK_SLOW
        - |-
          Stop:Callback hook blocking error from command: "callback": MARK_WHY
          Stop:Callback hook blocking error from command: "callback": MARK_SLOW
      user:
        - stop-hook-error
        - stop hook problem · ctrl+o to see
  - name: "SubagentStart: a prompt hook says no"
    files:
      .claude/settings.json:
        hooks:
          SubagentStart:
            - hooks:
                - type: prompt
                  prompt: Judge the first. $ARGUMENTS
    mocks:
      model:
        - when: Judge the first
          reply:
            ok: false
            reason: MARK_WHY
    event: SubagentStart
    input:
      agent_type: general-purpose
    expect:
      outcome: proceeded
      halted: false
      hooks: []
      model:
        excludes:
          - MARK_WHY
  - name: "SubagentStart: a timeout, then an answer"
    files:
      hooks.ts: |
        const first = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 3000));
          return {};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 1500));
          return {"hookSpecificOutput":{"hookEventName":"SubagentStart","additionalContext":"MARK_CTX"}};
        };
        export const hooks = { SubagentStart: [{ timeout: 0.5, hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    event: SubagentStart
    input:
      agent_type: general-purpose
    expect:
      outcome: blocked
      halted: false
      hooks:
        - first
        - second
      model:
        excludes:
          - MARK_CTX
  - name: "SubagentStart: an answer, then a timeout"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"SubagentStart","additionalContext":"MARK_CTX"}};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 3000));
          return {};
        };
        export const hooks = { SubagentStart: [{ hooks: [first] }, { timeout: 1, hooks: [second] }] };
    callbacks: hooks.ts
    event: SubagentStart
    input:
      agent_type: general-purpose
    expect:
      outcome: blocked
      halted: false
      hooks:
        - first
        - second
      model:
        excludes:
          - MARK_CTX
  - name: "SubagentStart: onFailure block and a throw"
    files:
      hooks.ts: |
        const first = async (input) => {
          throw new Error('MARK_THROWN');
        };
        export const hooks = { SubagentStart: [{ onFailure: "block", hooks: [first] }] };
    callbacks: hooks.ts
    event: SubagentStart
    input:
      agent_type: general-purpose
    expect:
      outcome: proceeded
      halted: false
      hooks:
        - first
      model:
        excludes:
          - MARK_THROWN
    notes:
      user:
        - 'SubagentStart: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. onFailure is "block", so this failure counts as a block.'
  - name: "SubagentStart: onFailure block and exit 1"
    files:
      first.sh: |
        #!/bin/bash
        echo MARK_ERR >&2
        exit 1
      .claude/settings.json:
        hooks:
          SubagentStart:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
                  onFailure: block
    event: SubagentStart
    input:
      agent_type: general-purpose
    expect:
      outcome: proceeded
      halted: false
      hooks:
        - first.sh
      model:
        excludes:
          - MARK_ERR
  - name: "SubagentStart: the wrong event name"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"systemMessage":"MARK_SYS","hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_CTX"}};
        };
        export const hooks = { SubagentStart: [{ hooks: [first] }] };
    callbacks: hooks.ts
    event: SubagentStart
    input:
      agent_type: general-purpose
    expect:
      outcome: blocked
      halted: false
      hooks:
        - first
      model:
        includes:
          - MARK_CTX
          - MARK_SYS
    notes:
      model:
        - |-
          Hook returned incorrect event name: expected 'SubagentStart' but got 'PreToolUse'. Full stdout: {
            "systemMessage": "MARK_SYS",
              "additionalContext": "MARK_CTX"
  - name: "SubagentStart: the wrong event name beside a block"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"decision":"block","reason":"MARK_WHY","hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_CTX"}};
        };
        export const hooks = { SubagentStart: [{ hooks: [first] }] };
    callbacks: hooks.ts
    event: SubagentStart
    input:
      agent_type: general-purpose
    expect:
      outcome: proceeded
      halted: false
      hooks:
        - first
      model:
        excludes:
          - MARK_CTX
          - MARK_WHY
  - name: "SubagentStop: a block, then continue false"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"decision":"block","reason":"MARK_WHY"};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"continue":false,"stopReason":"MARK_STOP","systemMessage":"MARK_SYS"};
        };
        export const hooks = { SubagentStop: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    event: SubagentStop
    input:
      agent_type: general-purpose
    expect:
      outcome: proceeded
      halted: false
      hooks:
        - first
        - second
      model:
        excludes:
          - MARK_STOP
          - MARK_SYS
          - MARK_WHY
  - name: "SubagentStop: a prompt hook says no"
    files:
      .claude/settings.json:
        hooks:
          SubagentStop:
            - hooks:
                - type: prompt
                  prompt: Judge the first. $ARGUMENTS
    mocks:
      model:
        - when: Judge the first
          reply:
            ok: false
            reason: MARK_WHY
    event: SubagentStop
    input:
      agent_type: general-purpose
    expect:
      outcome: blocked
      halted: false
      hooks:
        - Judge the first
      model:
        includes:
          - MARK_WHY
    notes:
      model:
        - |-
          Stop hook feedback:
          [Judge the first. $ARGUMENTS]: MARK_WHY
  - name: "SubagentStop: a prompt hook says no and impossible"
    files:
      .claude/settings.json:
        hooks:
          SubagentStop:
            - hooks:
                - type: prompt
                  prompt: Judge the first. $ARGUMENTS
    mocks:
      model:
        - when: Judge the first
          reply:
            ok: false
            reason: MARK_WHY
            impossible: true
    event: SubagentStop
    input:
      agent_type: general-purpose
    expect:
      outcome: proceeded
      halted: false
      hooks:
        - Judge the first
      model:
        excludes:
          - MARK_WHY
  - name: "SubagentStop: a timeout, then an answer"
    files:
      hooks.ts: |
        const first = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 3000));
          return {};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 1500));
          return {"decision":"block","reason":"MARK_WHY"};
        };
        export const hooks = { SubagentStop: [{ timeout: 0.5, hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    event: SubagentStop
    input:
      agent_type: general-purpose
    expect:
      outcome: blocked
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
          Stop hook feedback:
          MARK_WHY
        - 'SubagentStop:Callback hook blocking error from command: "callback": MARK_WHY'
  - name: "SubagentStop: an answer, then a timeout"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"decision":"block","reason":"MARK_WHY"};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 3000));
          return {};
        };
        export const hooks = { SubagentStop: [{ hooks: [first] }, { timeout: 1, hooks: [second] }] };
    callbacks: hooks.ts
    event: SubagentStop
    input:
      agent_type: general-purpose
    expect:
      outcome: blocked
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
          Stop hook feedback:
          MARK_WHY
        - 'SubagentStop:Callback hook blocking error from command: "callback": MARK_WHY'
  - name: "SubagentStop: exit 2 says No such file"
    files:
      first.sh: |
        #!/bin/bash
        echo "MARK_ERR: No such file or directory" >&2
        exit 2
      .claude/settings.json:
        hooks:
          SubagentStop:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
    event: SubagentStop
    input:
      agent_type: general-purpose
    expect:
      outcome: proceeded
      halted: false
      hooks:
        - first.sh
      model:
        excludes:
          - MARK_ERR
  - name: "SubagentStop: onFailure block and a throw"
    files:
      hooks.ts: |
        const first = async (input) => {
          throw new Error('MARK_THROWN');
        };
        export const hooks = { SubagentStop: [{ onFailure: "block", hooks: [first] }] };
    callbacks: hooks.ts
    event: SubagentStop
    input:
      agent_type: general-purpose
    expect:
      outcome: proceeded
      halted: false
      hooks:
        - first
      model:
        excludes:
          - MARK_THROWN
    notes:
      user:
        - "SubagentStop: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. Its answer was treated as empty."
  - name: "SubagentStop: onFailure block and exit 1"
    files:
      first.sh: |
        #!/bin/bash
        echo MARK_ERR >&2
        exit 1
      .claude/settings.json:
        hooks:
          SubagentStop:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
                  onFailure: block
    event: SubagentStop
    input:
      agent_type: general-purpose
    expect:
      outcome: proceeded
      halted: false
      hooks:
        - first.sh
      model:
        excludes:
          - MARK_ERR
  - name: "SubagentStop: the wrong event name"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"systemMessage":"MARK_SYS","hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_CTX"}};
        };
        export const hooks = { SubagentStop: [{ hooks: [first] }] };
    callbacks: hooks.ts
    event: SubagentStop
    input:
      agent_type: general-purpose
    expect:
      outcome: proceeded
      halted: false
      hooks:
        - first
      model:
        excludes:
          - MARK_CTX
          - MARK_SYS
  - name: "SubagentStop: the wrong event name beside a block"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"decision":"block","reason":"MARK_WHY","hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_CTX"}};
        };
        export const hooks = { SubagentStop: [{ hooks: [first] }] };
    callbacks: hooks.ts
    event: SubagentStop
    input:
      agent_type: general-purpose
    expect:
      outcome: blocked
      halted: false
      hooks:
        - first
      model:
        includes:
          - MARK_WHY
        excludes:
          - MARK_CTX
    notes:
      model:
        - |-
          Stop hook feedback:
          MARK_WHY
        - 'SubagentStop:Callback hook blocking error from command: "callback": MARK_WHY'
  - name: "SubagentStop: the wrong event name, then a block"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"hookSpecificOutput":{"hookEventName":"PreToolUse"}};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"decision":"block","reason":"MARK_WHY"};
        };
        export const hooks = { SubagentStop: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    event: SubagentStop
    input:
      agent_type: general-purpose
    expect:
      outcome: proceeded
      halted: false
      hooks:
        - first
        - second
      model:
        excludes:
          - MARK_WHY
  - name: "SubagentStop: two blocks"
    files:
      hooks.ts: |
        const first = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"decision":"block","reason":"MARK_SLOW"};
        };
        const second = async (input) => {
          return {"decision":"block","reason":"MARK_WHY"};
        };
        export const hooks = { SubagentStop: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    event: SubagentStop
    input:
      agent_type: general-purpose
    expect:
      outcome: blocked
      halted: false
      hooks:
        - first
        - second
      model:
        includes:
          - MARK_SLOW
          - MARK_WHY
    notes:
      model:
        - |-
          Stop hook feedback:
          MARK_WHY
        - |-
          Stop hook feedback:
          MARK_SLOW
        - |-
          SubagentStop:Callback hook blocking error from command: "callback": MARK_WHY
          SubagentStop:Callback hook blocking error from command: "callback": MARK_SLOW
  - name: "TaskCompleted: a block beside continue false"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"decision":"block","reason":"MARK_WHY","continue":false};
        };
        export const hooks = { TaskCompleted: [{ hooks: [first] }] };
    callbacks: hooks.ts
    event: TaskCompleted
    input: {}
    expect:
      outcome: blocked
      halted: false
      hooks:
        - first
      model:
        includes:
          - MARK_WHY
    notes:
      model:
        - |-
          TaskCompleted hook feedback:
          MARK_WHY
  - name: "TaskCompleted: a prompt hook says no"
    files:
      .claude/settings.json:
        hooks:
          TaskCompleted:
            - hooks:
                - type: prompt
                  prompt: Judge the first. $ARGUMENTS
    mocks:
      model:
        - when: Judge the first
          reply:
            ok: false
            reason: MARK_WHY
    event: TaskCompleted
    input: {}
    expect:
      outcome: blocked
      halted: false
      hooks:
        - Judge the first
      model:
        includes:
          - MARK_WHY
    notes:
      model:
        - |-
          TaskCompleted hook feedback:
          [Judge the first. $ARGUMENTS]: MARK_WHY
  - name: "TaskCompleted: exit 2 says No such file"
    files:
      first.sh: |
        #!/bin/bash
        echo "MARK_ERR: No such file or directory" >&2
        exit 2
      .claude/settings.json:
        hooks:
          TaskCompleted:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
    event: TaskCompleted
    input: {}
    expect:
      outcome: proceeded
      halted: false
      hooks:
        - first.sh
      model:
        excludes:
          - MARK_ERR
  - name: "TaskCompleted: onFailure block and a throw"
    files:
      hooks.ts: |
        const first = async (input) => {
          throw new Error('MARK_THROWN');
        };
        export const hooks = { TaskCompleted: [{ onFailure: "block", hooks: [first] }] };
    callbacks: hooks.ts
    event: TaskCompleted
    input: {}
    expect:
      outcome: proceeded
      halted: false
      hooks:
        - first
      model:
        excludes:
          - MARK_THROWN
    notes:
      user:
        - "TaskCompleted: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. Its answer was treated as empty."
  - name: "TaskCompleted: onFailure block and exit 1"
    files:
      first.sh: |
        #!/bin/bash
        echo MARK_ERR >&2
        exit 1
      .claude/settings.json:
        hooks:
          TaskCompleted:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
                  onFailure: block
    event: TaskCompleted
    input: {}
    expect:
      outcome: proceeded
      halted: false
      hooks:
        - first.sh
      model:
        excludes:
          - MARK_ERR
  - name: "TaskCompleted: the wrong event name"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"systemMessage":"MARK_SYS","hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_CTX"}};
        };
        export const hooks = { TaskCompleted: [{ hooks: [first] }] };
    callbacks: hooks.ts
    event: TaskCompleted
    input: {}
    expect:
      outcome: blocked
      halted: false
      hooks:
        - first
      model:
        includes:
          - MARK_CTX
          - MARK_SYS
    notes:
      model:
        - |-
          Hook returned incorrect event name: expected 'TaskCompleted' but got 'PreToolUse'. Full stdout: {
            "systemMessage": "MARK_SYS",
              "additionalContext": "MARK_CTX"
  - name: "TaskCompleted: the wrong event name beside a block"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"decision":"block","reason":"MARK_WHY","hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_CTX"}};
        };
        export const hooks = { TaskCompleted: [{ hooks: [first] }] };
    callbacks: hooks.ts
    event: TaskCompleted
    input: {}
    expect:
      outcome: blocked
      halted: false
      hooks:
        - first
      model:
        includes:
          - MARK_WHY
        excludes:
          - MARK_CTX
    notes:
      model:
        - |-
          TaskCompleted hook feedback:
          MARK_WHY
  - name: "TaskCreated: a block, then continue false"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"decision":"block","reason":"MARK_WHY"};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"continue":false,"stopReason":"MARK_STOP","systemMessage":"MARK_SYS"};
        };
        export const hooks = { TaskCreated: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    event: TaskCreated
    input: {}
    expect:
      outcome: blocked
      halted: false
      hooks:
        - first
        - second
      model:
        includes:
          - MARK_WHY
        excludes:
          - MARK_STOP
          - MARK_SYS
    notes:
      model:
        - |-
          TaskCreated hook feedback:
          MARK_WHY
  - name: "TaskCreated: a prompt hook says no"
    files:
      .claude/settings.json:
        hooks:
          TaskCreated:
            - hooks:
                - type: prompt
                  prompt: Judge the first. $ARGUMENTS
    mocks:
      model:
        - when: Judge the first
          reply:
            ok: false
            reason: MARK_WHY
    event: TaskCreated
    input: {}
    expect:
      outcome: blocked
      halted: false
      hooks:
        - Judge the first
      model:
        includes:
          - MARK_WHY
    notes:
      model:
        - |-
          TaskCreated hook feedback:
          [Judge the first. $ARGUMENTS]: MARK_WHY
  - name: "TaskCreated: a timeout, then an answer"
    files:
      hooks.ts: |
        const first = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 3000));
          return {};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 1500));
          return {"decision":"block","reason":"MARK_WHY"};
        };
        export const hooks = { TaskCreated: [{ timeout: 0.5, hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    event: TaskCreated
    input: {}
    expect:
      outcome: blocked
      halted: false
      hooks:
        - first
        - second
      model:
        excludes:
          - MARK_WHY
  - name: "TaskCreated: an answer, then a timeout"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"decision":"block","reason":"MARK_WHY"};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 3000));
          return {};
        };
        export const hooks = { TaskCreated: [{ hooks: [first] }, { timeout: 1, hooks: [second] }] };
    callbacks: hooks.ts
    event: TaskCreated
    input: {}
    expect:
      outcome: blocked
      halted: false
      hooks:
        - first
        - second
      model:
        excludes:
          - MARK_WHY
  - name: "TaskCreated: exit 2 says No such file"
    files:
      first.sh: |
        #!/bin/bash
        echo "MARK_ERR: No such file or directory" >&2
        exit 2
      .claude/settings.json:
        hooks:
          TaskCreated:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
    event: TaskCreated
    input: {}
    expect:
      outcome: blocked
      halted: false
      hooks:
        - first.sh
      model:
        includes:
          - MARK_ERR
    notes:
      model:
        - |-
          TaskCreated hook feedback:
          ["$CLAUDE_PROJECT_DIR"/first.sh]: MARK_ERR: No such file or directory
  - name: "TaskCreated: onFailure block and a throw"
    files:
      hooks.ts: |
        const first = async (input) => {
          throw new Error('MARK_THROWN');
        };
        export const hooks = { TaskCreated: [{ onFailure: "block", hooks: [first] }] };
    callbacks: hooks.ts
    event: TaskCreated
    input: {}
    expect:
      outcome: blocked
      halted: false
      hooks:
        - first
      model:
        excludes:
          - MARK_THROWN
    notes:
      model:
        - |-
          TaskCreated hook feedback:
          Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer.
      user:
        - 'TaskCreated: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. onFailure is "block", so this failure counts as a block.'
  - name: "TaskCreated: onFailure block and exit 1"
    files:
      first.sh: |
        #!/bin/bash
        echo MARK_ERR >&2
        exit 1
      .claude/settings.json:
        hooks:
          TaskCreated:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
                  onFailure: block
    event: TaskCreated
    input: {}
    expect:
      outcome: blocked
      halted: false
      hooks:
        - first.sh
      model:
        includes:
          - MARK_ERR
    notes:
      model:
        - |-
          TaskCreated hook feedback:
          MARK_ERR
  - name: "TaskCreated: the wrong event name"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"systemMessage":"MARK_SYS","hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_CTX"}};
        };
        export const hooks = { TaskCreated: [{ hooks: [first] }] };
    callbacks: hooks.ts
    event: TaskCreated
    input: {}
    expect:
      outcome: blocked
      halted: false
      hooks:
        - first
      model:
        includes:
          - MARK_CTX
          - MARK_SYS
    notes:
      model:
        - |-
          Hook returned incorrect event name: expected 'TaskCreated' but got 'PreToolUse'. Full stdout: {
            "systemMessage": "MARK_SYS",
              "additionalContext": "MARK_CTX"
  - name: "TaskCreated: the wrong event name beside a block"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"decision":"block","reason":"MARK_WHY","hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_CTX"}};
        };
        export const hooks = { TaskCreated: [{ hooks: [first] }] };
    callbacks: hooks.ts
    event: TaskCreated
    input: {}
    expect:
      outcome: blocked
      halted: false
      hooks:
        - first
      model:
        includes:
          - MARK_WHY
        excludes:
          - MARK_CTX
    notes:
      model:
        - |-
          TaskCreated hook feedback:
          MARK_WHY
  - name: "TaskCreated: two blocks"
    files:
      hooks.ts: |
        const first = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"decision":"block","reason":"MARK_SLOW"};
        };
        const second = async (input) => {
          return {"decision":"block","reason":"MARK_WHY"};
        };
        export const hooks = { TaskCreated: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    event: TaskCreated
    input: {}
    expect:
      outcome: blocked
      halted: false
      hooks:
        - first
        - second
      model:
        includes:
          - MARK_SLOW
          - MARK_WHY
    notes:
      model:
        - |-
          TaskCreated hook feedback:
          MARK_WHY
          TaskCreated hook feedback:
          MARK_SLOW
  - name: "UserPromptExpansion: a prompt hook says no"
    files:
      .claude/settings.json:
        hooks:
          UserPromptExpansion:
            - hooks:
                - type: prompt
                  prompt: Judge the first. $ARGUMENTS
    mocks:
      model:
        - when: Judge the first
          reply:
            ok: false
            reason: MARK_WHY
    event: UserPromptExpansion
    input:
      command_name: deploy
      command_args: staging
      prompt: /deploy staging
    expect:
      outcome: blocked
      hooks:
        - Judge the first
      model:
        excludes:
          - MARK_WHY
      user:
        includes:
          - MARK_WHY
    notes:
      user:
        - "Operation stopped by hook: MARK_WHY"
  - name: "UserPromptExpansion: a system message and a block"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"systemMessage":"MARK_SYS","decision":"block","reason":"MARK_WHY"};
        };
        export const hooks = { UserPromptExpansion: [{ hooks: [first] }] };
    callbacks: hooks.ts
    event: UserPromptExpansion
    input:
      command_name: deploy
      command_args: staging
      prompt: /deploy staging
    expect:
      outcome: blocked
      hooks:
        - first
      model:
        excludes:
          - MARK_SYS
          - MARK_WHY
      user:
        includes:
          - MARK_SYS
          - MARK_WHY
    notes:
      user:
        - |-
          UserPromptExpansion operation blocked by hook:
          MARK_WHY
          MARK_SYS
  - name: "UserPromptExpansion: onFailure block and a throw"
    files:
      hooks.ts: |
        const first = async (input) => {
          throw new Error('MARK_THROWN');
        };
        export const hooks = { UserPromptExpansion: [{ onFailure: "block", hooks: [first] }] };
    callbacks: hooks.ts
    event: UserPromptExpansion
    input:
      command_name: deploy
      command_args: staging
      prompt: /deploy staging
    expect:
      outcome: blocked
      hooks:
        - first
      model:
        excludes:
          - MARK_THROWN
    notes:
      user:
        - 'UserPromptExpansion: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. onFailure is "block", so this failure counts as a block.'
        - |-
          UserPromptExpansion operation blocked by hook:
          Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer.
  - name: "UserPromptExpansion: onFailure block and exit 1"
    files:
      first.sh: |
        #!/bin/bash
        echo MARK_ERR >&2
        exit 1
      .claude/settings.json:
        hooks:
          UserPromptExpansion:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
                  onFailure: block
    event: UserPromptExpansion
    input:
      command_name: deploy
      command_args: staging
      prompt: /deploy staging
    expect:
      outcome: blocked
      hooks:
        - first.sh
      model:
        excludes:
          - MARK_ERR
      user:
        includes:
          - MARK_ERR
    notes:
      user:
        - |-
          UserPromptExpansion operation blocked by hook:
          MARK_ERR
  - name: "UserPromptExpansion: the wrong event name"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"systemMessage":"MARK_SYS","hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_CTX"}};
        };
        export const hooks = { UserPromptExpansion: [{ hooks: [first] }] };
    callbacks: hooks.ts
    event: UserPromptExpansion
    input:
      command_name: deploy
      command_args: staging
      prompt: /deploy staging
    expect:
      outcome: blocked
      hooks:
        - first
      model:
        excludes:
          - MARK_CTX
          - MARK_SYS
  - name: "UserPromptExpansion: the wrong event name beside a block"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"decision":"block","reason":"MARK_WHY","hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_CTX"}};
        };
        export const hooks = { UserPromptExpansion: [{ hooks: [first] }] };
    callbacks: hooks.ts
    event: UserPromptExpansion
    input:
      command_name: deploy
      command_args: staging
      prompt: /deploy staging
    expect:
      outcome: blocked
      hooks:
        - first
      model:
        excludes:
          - MARK_CTX
          - MARK_WHY
      user:
        includes:
          - MARK_WHY
    notes:
      user:
        - |-
          UserPromptExpansion operation blocked by hook:
          MARK_WHY
  - name: "UserPromptSubmit: a block, then continue false"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"decision":"block","reason":"MARK_WHY"};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"continue":false,"stopReason":"MARK_STOP","systemMessage":"MARK_SYS"};
        };
        export const hooks = { UserPromptSubmit: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    event: UserPromptSubmit
    input:
      prompt: hello
    expect:
      outcome: blocked
      hooks:
        - first
        - second
      model:
        excludes:
          - MARK_STOP
          - MARK_SYS
          - MARK_WHY
      user:
        includes:
          - MARK_WHY
    notes:
      user:
        - |-
          UserPromptSubmit operation blocked by hook:
          MARK_WHY
        - MARK_WHY
  - name: "UserPromptSubmit: a prompt hook says no"
    files:
      .claude/settings.json:
        hooks:
          UserPromptSubmit:
            - hooks:
                - type: prompt
                  prompt: Judge the first. $ARGUMENTS
    mocks:
      model:
        - when: Judge the first
          reply:
            ok: false
            reason: MARK_WHY
    event: UserPromptSubmit
    input:
      prompt: hello
    expect:
      outcome: blocked
      hooks:
        - Judge the first
      model:
        excludes:
          - MARK_WHY
      user:
        includes:
          - MARK_WHY
    notes:
      user:
        - "Operation stopped by hook: MARK_WHY"
        - MARK_WHY
  - name: "UserPromptSubmit: a system message and a block"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"systemMessage":"MARK_SYS","decision":"block","reason":"MARK_WHY"};
        };
        export const hooks = { UserPromptSubmit: [{ hooks: [first] }] };
    callbacks: hooks.ts
    event: UserPromptSubmit
    input:
      prompt: hello
    expect:
      outcome: blocked
      hooks:
        - first
      model:
        excludes:
          - MARK_SYS
          - MARK_WHY
      user:
        includes:
          - MARK_SYS
          - MARK_WHY
    notes:
      user:
        - |-
          UserPromptSubmit operation blocked by hook:
          MARK_WHY
          MARK_SYS
        - |-
          MARK_WHY
          MARK_SYS
  - name: "UserPromptSubmit: a system message, then a block"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"systemMessage":"MARK_SYS"};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"decision":"block","reason":"MARK_WHY"};
        };
        export const hooks = { UserPromptSubmit: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    event: UserPromptSubmit
    input:
      prompt: hello
    expect:
      outcome: blocked
      hooks:
        - first
        - second
      model:
        excludes:
          - MARK_SYS
          - MARK_WHY
      user:
        includes:
          - MARK_WHY
    notes:
      user:
        - |-
          UserPromptSubmit operation blocked by hook:
          MARK_WHY
        - MARK_WHY
  - name: "UserPromptSubmit: a system message, then continue false"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"systemMessage":"MARK_SYS"};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"continue":false,"stopReason":"MARK_STOP","systemMessage":"MARK_OWN"};
        };
        export const hooks = { UserPromptSubmit: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    event: UserPromptSubmit
    input:
      prompt: hello
    expect:
      outcome: blocked
      hooks:
        - first
        - second
      model:
        excludes:
          - MARK_OWN
          - MARK_STOP
          - MARK_SYS
      user:
        includes:
          - MARK_OWN
          - MARK_STOP
          - MARK_SYS
    notes:
      user:
        - "UserPromptSubmit says: MARK_SYS"
        - |-
          Operation stopped by hook: MARK_STOP
          MARK_OWN
        - |-
          MARK_STOP
          MARK_OWN
  - name: "UserPromptSubmit: a timeout, then an answer"
    files:
      hooks.ts: |
        const first = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 3000));
          return {};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 1500));
          return {"decision":"block","reason":"MARK_WHY"};
        };
        export const hooks = { UserPromptSubmit: [{ timeout: 0.5, hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    event: UserPromptSubmit
    input:
      prompt: hello
    expect:
      outcome: blocked
      hooks:
        - first
        - second
      model:
        excludes:
          - MARK_WHY
    notes:
      user:
        - |-
          UserPromptSubmit operation blocked by hook:
          UserPromptSubmit hook callback timed out after 500ms
  - name: "UserPromptSubmit: an answer, then a timeout"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"decision":"block","reason":"MARK_WHY"};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 3000));
          return {};
        };
        export const hooks = { UserPromptSubmit: [{ hooks: [first] }, { timeout: 1, hooks: [second] }] };
    callbacks: hooks.ts
    event: UserPromptSubmit
    input:
      prompt: hello
    expect:
      outcome: blocked
      hooks:
        - first
        - second
      model:
        excludes:
          - MARK_WHY
      user:
        includes:
          - MARK_WHY
    notes:
      user:
        - |-
          UserPromptSubmit operation blocked by hook:
          MARK_WHY
        - MARK_WHY
  - name: "UserPromptSubmit: continue false, then a block"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"continue":false,"stopReason":"MARK_STOP"};
        };
        const second = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"decision":"block","reason":"MARK_WHY"};
        };
        export const hooks = { UserPromptSubmit: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    event: UserPromptSubmit
    input:
      prompt: hello
    expect:
      outcome: blocked
      hooks:
        - first
        - second
      model:
        excludes:
          - MARK_STOP
          - MARK_WHY
      user:
        includes:
          - MARK_STOP
    notes:
      user:
        - "Operation stopped by hook: MARK_STOP"
        - MARK_STOP
  - name: "UserPromptSubmit: exit 2 beside JSON with a system message"
    files:
      first.sh: |
        #!/bin/bash
        echo '{"systemMessage":"MARK_SYS"}'
        echo MARK_ERR >&2
        exit 2
      .claude/settings.json:
        hooks:
          UserPromptSubmit:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
    event: UserPromptSubmit
    input:
      prompt: hello
    expect:
      outcome: blocked
      hooks:
        - first.sh
      model:
        excludes:
          - MARK_ERR
          - MARK_SYS
      user:
        includes:
          - MARK_ERR
          - MARK_SYS
    notes:
      user:
        - |-
          UserPromptSubmit operation blocked by hook:
          ["$CLAUDE_PROJECT_DIR"/first.sh]: MARK_ERR
          MARK_SYS
        - |-
          MARK_ERR
          MARK_SYS
  - name: "UserPromptSubmit: exit 2 says No such file"
    files:
      first.sh: |
        #!/bin/bash
        echo "MARK_ERR: No such file or directory" >&2
        exit 2
      .claude/settings.json:
        hooks:
          UserPromptSubmit:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
    event: UserPromptSubmit
    input:
      prompt: hello
    expect:
      outcome: blocked
      hooks:
        - first.sh
      model:
        excludes:
          - MARK_ERR
      user:
        includes:
          - MARK_ERR
    notes:
      user:
        - |-
          UserPromptSubmit operation blocked by hook:
          ["$CLAUDE_PROJECT_DIR"/first.sh]: MARK_ERR: No such file or directory
        - "MARK_ERR: No such file or directory"
  - name: "UserPromptSubmit: onFailure block and a throw"
    files:
      hooks.ts: |
        const first = async (input) => {
          throw new Error('MARK_THROWN');
        };
        export const hooks = { UserPromptSubmit: [{ onFailure: "block", hooks: [first] }] };
    callbacks: hooks.ts
    event: UserPromptSubmit
    input:
      prompt: hello
    expect:
      outcome: blocked
      hooks:
        - first
      model:
        excludes:
          - MARK_THROWN
    notes:
      user:
        - 'UserPromptSubmit: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. onFailure is "block", so this failure counts as a block.'
        - |-
          UserPromptSubmit operation blocked by hook:
          Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer.
  - name: "UserPromptSubmit: onFailure block and exit 1"
    files:
      first.sh: |
        #!/bin/bash
        echo MARK_ERR >&2
        exit 1
      .claude/settings.json:
        hooks:
          UserPromptSubmit:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
                  onFailure: block
    event: UserPromptSubmit
    input:
      prompt: hello
    expect:
      outcome: blocked
      hooks:
        - first.sh
      model:
        excludes:
          - MARK_ERR
      user:
        includes:
          - MARK_ERR
    notes:
      user:
        - |-
          UserPromptSubmit operation blocked by hook:
          MARK_ERR
  - name: "UserPromptSubmit: the wrong event name beside a block"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"decision":"block","reason":"MARK_WHY","hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_CTX"}};
        };
        export const hooks = { UserPromptSubmit: [{ hooks: [first] }] };
    callbacks: hooks.ts
    event: UserPromptSubmit
    input:
      prompt: hello
    expect:
      outcome: blocked
      hooks:
        - first
      model:
        excludes:
          - MARK_CTX
          - MARK_WHY
      user:
        includes:
          - MARK_WHY
    notes:
      user:
        - |-
          UserPromptSubmit operation blocked by hook:
          MARK_WHY
        - MARK_WHY
  - name: "UserPromptSubmit: the wrong event name from a command"
    files:
      first.sh: |
        #!/bin/bash
        echo '{"decision":"block","reason":"MARK_WHY","hookSpecificOutput":{"hookEventName":"PreToolUse"}}'
      .claude/settings.json:
        hooks:
          UserPromptSubmit:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
    event: UserPromptSubmit
    input:
      prompt: hello
    expect:
      outcome: blocked
      hooks:
        - first.sh
      model:
        excludes:
          - MARK_WHY
      user:
        includes:
          - MARK_WHY
    notes:
      user:
        - |-
          UserPromptSubmit operation blocked by hook:
          MARK_WHY
        - MARK_WHY
  - name: "UserPromptSubmit: two blocks"
    files:
      hooks.ts: |
        const first = async (input) => {
          await new Promise((resolve) => setTimeout(resolve, 800));
          return {"decision":"block","reason":"MARK_SLOW"};
        };
        const second = async (input) => {
          return {"decision":"block","reason":"MARK_WHY"};
        };
        export const hooks = { UserPromptSubmit: [{ hooks: [first] }, { hooks: [second] }] };
    callbacks: hooks.ts
    event: UserPromptSubmit
    input:
      prompt: hello
    expect:
      outcome: blocked
      hooks:
        - first
        - second
      model:
        excludes:
          - MARK_SLOW
          - MARK_WHY
      user:
        includes:
          - MARK_WHY
    notes:
      user:
        - |-
          UserPromptSubmit operation blocked by hook:
          MARK_WHY
        - MARK_WHY
  - name: "WorktreeRemove: a failing script removed the folder"
    files:
      first.sh: |
        #!/bin/bash
        rm -r {{home}}/trees/feature
        echo MARK_ERR >&2
        exit 1
      .claude/settings.json:
        hooks:
          WorktreeRemove:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
      ~/trees/feature/README.md: |
        A worktree
    event: WorktreeRemove
    input:
      worktree_path: "{{home}}/trees/feature"
    expect:
      outcome: proceeded
      halted: false
      hooks:
        - first.sh
      model:
        excludes:
          - MARK_ERR
  - name: "WorktreeRemove: a prompt hook says no"
    files:
      .claude/settings.json:
        hooks:
          WorktreeRemove:
            - hooks:
                - type: prompt
                  prompt: Judge the first. $ARGUMENTS
    mocks:
      model:
        - when: Judge the first
          reply:
            ok: false
            reason: MARK_WHY
    event: WorktreeRemove
    input:
      worktree_path: "{{home}}/trees/feature"
    expect:
      outcome: blocked
      halted: false
      hooks: []
      model:
        excludes:
          - MARK_WHY
    notes:
      model:
        - Exited worktree but could not remove it. Whatever is left of it is kept at “{{home}}/trees/feature”. The WorktreeRemove hook didn't succeed. Some files may already be deleted. Session is now back in “{{project}}”.
  - name: "WorktreeRemove: a script prints broken JSON"
    files:
      first.sh: |
        #!/bin/bash
        echo '{broken}'
      .claude/settings.json:
        hooks:
          WorktreeRemove:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
    event: WorktreeRemove
    input:
      worktree_path: "{{home}}/trees/feature"
    expect:
      outcome: blocked
      halted: false
      hooks:
        - first.sh
    notes:
      model:
        - Exited worktree but could not remove it. Whatever is left of it is kept at “{{home}}/trees/feature”. The WorktreeRemove hook didn't succeed. Some files may already be deleted. Session is now back in “{{project}}”.
  - name: "WorktreeRemove: onFailure block and a throw"
    files:
      hooks.ts: |
        const first = async (input) => {
          throw new Error('MARK_THROWN');
        };
        export const hooks = { WorktreeRemove: [{ onFailure: "block", hooks: [first] }] };
    callbacks: hooks.ts
    event: WorktreeRemove
    input:
      worktree_path: "{{home}}/trees/feature"
    expect:
      outcome: blocked
      halted: false
      hooks:
        - first
      model:
        excludes:
          - MARK_THROWN
    notes:
      model:
        - Exited worktree but could not remove it. Whatever is left of it is kept at “{{home}}/trees/feature”. The WorktreeRemove hook didn't succeed. Some files may already be deleted. Session is now back in “{{project}}”.
      user:
        - 'WorktreeRemove: Hook callback hook_0 failed: the SDK host replied with an error or an invalid answer. onFailure is "block", so this failure counts as a block.'
  - name: "WorktreeRemove: onFailure block and exit 1"
    files:
      first.sh: |
        #!/bin/bash
        echo MARK_ERR >&2
        exit 1
      .claude/settings.json:
        hooks:
          WorktreeRemove:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/first.sh'
                  onFailure: block
    event: WorktreeRemove
    input:
      worktree_path: "{{home}}/trees/feature"
    expect:
      outcome: blocked
      halted: false
      hooks:
        - first.sh
      model:
        excludes:
          - MARK_ERR
    notes:
      model:
        - Exited worktree but could not remove it. Whatever is left of it is kept at “{{home}}/trees/feature”. The WorktreeRemove hook didn't succeed. Some files may already be deleted. Session is now back in “{{project}}”.
  - name: "WorktreeRemove: the wrong event name beside a block"
    files:
      hooks.ts: |
        const first = async (input) => {
          return {"decision":"block","reason":"MARK_WHY","hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MARK_CTX"}};
        };
        export const hooks = { WorktreeRemove: [{ hooks: [first] }] };
    callbacks: hooks.ts
    event: WorktreeRemove
    input:
      worktree_path: "{{home}}/trees/feature"
    expect:
      outcome: proceeded
      halted: false
      hooks:
        - first
      model:
        excludes:
          - MARK_CTX
          - MARK_WHY
