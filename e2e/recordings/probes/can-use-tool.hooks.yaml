version: 1
name: canUseTool
claudeVersion: 2.1.358
cases:
  - name: it allows
    files:
      agent.js: |
        const wait = (ms) => ms && new Promise((resolve) => setTimeout(resolve, ms));
        export const options = {
          hooks: {},
          async canUseTool(tool, input, { suggestions, decisionReason }) { return { behavior: 'allow' }; },
        };
    callbacks: agent.js
    steps:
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
  - name: it denies, but is not asked about reading
    files:
      agent.js: |
        const wait = (ms) => ms && new Promise((resolve) => setTimeout(resolve, ms));
        export const options = {
          hooks: {},
          async canUseTool(tool, input, { suggestions, decisionReason }) { return { behavior: 'deny', message: 'MARK_POLICY' }; },
        };
    callbacks: agent.js
    steps:
      - tool: Bash
        input:
          command: touch a
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
          model:
            includes: [MARK_POLICY]
        notes:
          model: [MARK_POLICY]
      - tool: Bash
        input:
          command: echo hi
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo hi
          hooks: []
          model:
            excludes: [MARK_POLICY]
  - name: it throws
    files:
      agent.js: |
        const wait = (ms) => ms && new Promise((resolve) => setTimeout(resolve, ms));
        export const options = {
          hooks: {},
          async canUseTool(tool, input, { suggestions, decisionReason }) { throw new Error('MARK_BROKEN'); },
        };
    callbacks: agent.js
    steps:
      - tool: Bash
        input:
          command: touch a
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
          model:
            includes: [MARK_BROKEN]
        notes:
          model: ["Tool permission request failed: Error: MARK_BROKEN"]
  - name: it returns nothing
    files:
      agent.js: |
        const wait = (ms) => ms && new Promise((resolve) => setTimeout(resolve, ms));
        export const options = {
          hooks: {},
          async canUseTool(tool, input, { suggestions, decisionReason }) {  },
        };
    callbacks: agent.js
    steps:
      - tool: Bash
        input:
          command: touch a
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
  - name: it denies without a message
    files:
      agent.js: |
        const wait = (ms) => ms && new Promise((resolve) => setTimeout(resolve, ms));
        export const options = {
          hooks: {},
          async canUseTool(tool, input, { suggestions, decisionReason }) { return { behavior: 'deny' }; },
        };
    callbacks: agent.js
    steps:
      - tool: Bash
        input:
          command: touch a
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
  - name: it answers ask
    files:
      agent.js: |
        const wait = (ms) => ms && new Promise((resolve) => setTimeout(resolve, ms));
        export const options = {
          hooks: {},
          async canUseTool(tool, input, { suggestions, decisionReason }) { return { behavior: 'ask' }; },
        };
    callbacks: agent.js
    steps:
      - tool: Bash
        input:
          command: touch a
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
  - name: an empty rewrite is none
    files:
      agent.js: |
        const wait = (ms) => ms && new Promise((resolve) => setTimeout(resolve, ms));
        export const options = {
          hooks: {},
          async canUseTool(tool, input, { suggestions, decisionReason }) { return { behavior: 'allow', updatedInput: {} }; },
        };
    callbacks: agent.js
    steps:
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
  - name: it rewrites into an invalid input
    files:
      agent.js: |
        const wait = (ms) => ms && new Promise((resolve) => setTimeout(resolve, ms));
        export const options = {
          hooks: {},
          async canUseTool(tool, input, { suggestions, decisionReason }) { return { behavior: 'allow', updatedInput: { x: 1 } }; },
        };
    callbacks: agent.js
    steps:
      - tool: Bash
        input:
          command: touch a
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: []
        notes:
          model:
            - This is a configuration issue in your canUseTool callback, PermissionRequest hook, or permission-prompt tool — updatedInput must satisfy the tool's input schema. The tool input from the model was valid.</tool_use_error>
  - name: it rewrites into a denied command
    files:
      agent.js: |
        const wait = (ms) => ms && new Promise((resolve) => setTimeout(resolve, ms));
        export const options = {
          hooks: {},
          async canUseTool(tool, input, { suggestions, decisionReason }) { return { behavior: 'allow', updatedInput: { command: 'mkdir b' } }; },
        };
      .claude/settings.json:
        permissions:
          deny: [Bash(mkdir *)]
    callbacks: agent.js
    steps:
      - tool: Bash
        input:
          command: touch a
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            command: mkdir b
          hooks: []
  - name: it rewrites into a denied file
    files:
      agent.js: |
        const wait = (ms) => ms && new Promise((resolve) => setTimeout(resolve, ms));
        export const options = {
          hooks: {},
          async canUseTool(tool, input, { suggestions, decisionReason }) { return { behavior: 'allow', updatedInput: { ...input, file_path: input.file_path + '.secret' } }; },
        };
      .claude/settings.json:
        permissions:
          deny: [Edit(*.secret)]
    callbacks: agent.js
    steps:
      - tool: Write
        input:
          file_path: a
          content: |
            x
        error: Permission to edit it has been denied.
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            file_path: "{{project}}/a.secret"
            content: |
              x
          hooks: []
  - name: it takes the suggested rule
    files:
      agent.js: |
        const wait = (ms) => ms && new Promise((resolve) => setTimeout(resolve, ms));
        export const options = {
          hooks: {},
          async canUseTool(tool, input, { suggestions, decisionReason }) { return { behavior: 'allow', updatedPermissions: suggestions }; },
        };
    callbacks: agent.js
    steps:
      - tool: Write
        input:
          file_path: a
          content: |
            x
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            file_path: "{{project}}/a"
            content: |
              x
          hooks: []
      - tool: Write
        input:
          file_path: b
          content: |
            x
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/b"
            content: |
              x
          hooks: []
  - name: it interrupts
    files:
      agent.js: |
        const wait = (ms) => ms && new Promise((resolve) => setTimeout(resolve, ms));
        export const options = {
          hooks: {},
          async canUseTool(tool, input, { suggestions, decisionReason }) { return { behavior: 'deny', message: 'MARK_POLICY', interrupt: true }; },
        };
    callbacks: agent.js
    steps:
      - prompt: go
        expect:
          outcome: proceeded
          hooks: []
          model:
            excludes: [MARK_POLICY]
      - tool: Bash
        input:
          command: touch a
        expect:
          outcome: blocked
          asked: true
          halted: true
          hooks: []
          model:
            excludes: [MARK_POLICY]
      - prompt: go
        expect:
          outcome: proceeded
          hooks: []
          model:
            excludes: [MARK_POLICY]
      - reply: done
        expect:
          outcome: proceeded
          halted: false
          hooks: []
          model:
            excludes: [MARK_POLICY]
  - name: a quick allow beats a hook that denies
    files:
      agent.js: |
        const wait = (ms) => ms && new Promise((resolve) => setTimeout(resolve, ms));
        export const options = {
          hooks: { PermissionRequest: [{ hooks: [async function gate() { await wait(0); return { hookSpecificOutput: { hookEventName: 'PermissionRequest', decision: { behavior: 'deny', message: 'MARK_HOOK' } } }; }] }] },
          async canUseTool(tool, input, { suggestions, decisionReason }) { return { behavior: 'allow' }; },
        };
    callbacks: agent.js
    steps:
      - tool: Bash
        input:
          command: touch a
        expect:
          outcome: proceeded
          asked: true
          halted: false
          toolInput:
            command: touch a
          hooks: [gate]
          model:
            excludes: [MARK_HOOK]
  - name: a quick denial beats a hook that allows
    files:
      agent.js: |
        const wait = (ms) => ms && new Promise((resolve) => setTimeout(resolve, ms));
        export const options = {
          hooks: { PermissionRequest: [{ hooks: [async function gate() { await wait(800); return { hookSpecificOutput: { hookEventName: 'PermissionRequest', decision: { behavior: 'allow', message: 'MARK_HOOK' } } }; }] }] },
          async canUseTool(tool, input, { suggestions, decisionReason }) { return { behavior: 'deny', message: 'MARK_POLICY' }; },
        };
    callbacks: agent.js
    steps:
      - tool: Bash
        input:
          command: touch a
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: [gate]
          model:
            includes: [MARK_POLICY]
            excludes: [MARK_HOOK]
        notes:
          model: [MARK_POLICY]
  - name: a slow allow loses to a hook that denies
    files:
      agent.js: |
        const wait = (ms) => ms && new Promise((resolve) => setTimeout(resolve, ms));
        export const options = {
          hooks: { PermissionRequest: [{ hooks: [async function gate() { await wait(0); return { hookSpecificOutput: { hookEventName: 'PermissionRequest', decision: { behavior: 'deny', message: 'MARK_HOOK' } } }; }] }] },
          async canUseTool(tool, input, { suggestions, decisionReason }) { await wait(1500); return { behavior: 'allow' }; },
        };
    callbacks: agent.js
    steps:
      - tool: Bash
        input:
          command: touch a
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: [gate]
          model:
            includes: [MARK_HOOK]
        notes:
          model: [MARK_HOOK]
  - name: null leaves it to a hook
    files:
      agent.js: |
        const wait = (ms) => ms && new Promise((resolve) => setTimeout(resolve, ms));
        export const options = {
          hooks: { PermissionRequest: [{ hooks: [async function gate() { await wait(800); return { hookSpecificOutput: { hookEventName: 'PermissionRequest', decision: { behavior: 'deny', message: 'MARK_HOOK' } } }; }] }] },
          async canUseTool(tool, input, { suggestions, decisionReason }) { return null; },
        };
    callbacks: agent.js
    steps:
      - tool: Bash
        input:
          command: touch a
        expect:
          outcome: blocked
          asked: true
          halted: false
          hooks: [gate]
          model:
            includes: [MARK_HOOK]
        notes:
          model: [MARK_HOOK]
  - name: bypassPermissions never asks it
    files:
      agent.js: |
        const wait = (ms) => ms && new Promise((resolve) => setTimeout(resolve, ms));
        export const options = {
          hooks: {},
          async canUseTool(tool, input, { suggestions, decisionReason }) { return { behavior: 'deny', message: 'MARK_POLICY' }; },
        };
    callbacks: agent.js
    permissionMode: bypassPermissions
    steps:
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
            excludes: [MARK_POLICY]
  - name: dontAsk never asks it
    files:
      agent.js: |
        const wait = (ms) => ms && new Promise((resolve) => setTimeout(resolve, ms));
        export const options = {
          hooks: {},
          async canUseTool(tool, input, { suggestions, decisionReason }) { return { behavior: 'allow' }; },
        };
    callbacks: agent.js
    permissionMode: dontAsk
    steps:
      - tool: Bash
        input:
          command: touch a
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
  - name: acceptEdits does not ask it about a Write
    files:
      agent.js: |
        const wait = (ms) => ms && new Promise((resolve) => setTimeout(resolve, ms));
        export const options = {
          hooks: {},
          async canUseTool(tool, input, { suggestions, decisionReason }) { return { behavior: 'deny', message: 'MARK_POLICY' }; },
        };
    callbacks: agent.js
    permissionMode: acceptEdits
    steps:
      - tool: Write
        input:
          file_path: a
          content: |
            x
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/a"
            content: |
              x
          hooks: []
          model:
            excludes: [MARK_POLICY]
