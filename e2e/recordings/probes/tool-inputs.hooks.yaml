version: 1
name: how tools read their input
trusted: false
callbacks: hooks.ts
permissionMode: bypassPermissions
files:
  hooks.ts: |
    const sees = async () => ({});
    export const options = { hooks: { PreToolUse: [{ hooks: [sees] }] } };
  notes.txt: |
    a b c d
cases:
  - name: input that is refused before any hook
    steps:
      - tool: Bash
        input: {}
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: 5
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo a
          colour: red
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo a
          timeout: soon
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Bash
        input:
          command: echo a
          description: null
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: a.txt
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Write
        input:
          filePath: a.txt
          content: x
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: ""
          content: x
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          path: notes.txt
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: notes.txt
          limit: 1.5
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.exe
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.bin
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.zip
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.db
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.sqlite
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Edit
        input:
          file_path: notes.txt
          old_string: a
          new_string: a
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: NotebookEdit
        input:
          notebook_path: notes.txt
          new_source: "1"
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: WebFetch
        input:
          url: nope
          prompt: x
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: WebSearch
        input:
          query: a
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Agent
        input:
          prompt: x
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
  - name: numbers and booleans in quotes
    steps:
      - tool: Bash
        input:
          command: echo a
          timeout: "5000"
          run_in_background: "false"
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo a
            timeout: 5000
            run_in_background: false
          hooks: [sees]
      - tool: Read
        input:
          file_path: notes.txt
          offset: "1"
          limit: "1"
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/notes.txt"
            offset: 1
            limit: 1
          hooks: [sees]
      - tool: Edit
        input:
          file_path: notes.txt
          old_string: a
          new_string: "1"
          replace_all: "true"
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/notes.txt"
            old_string: a
            new_string: "1"
            replace_all: true
          hooks: [sees]
  - name: wrong key names that are forgiven
    steps:
      - tool: Write
        input:
          path: a.txt
          file_text: x
          description: a file
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/a.txt"
            content: x
          hooks: [sees]
      - tool: Edit
        input:
          path: notes.txt
          old_str: a
          new_str: "1"
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/notes.txt"
            old_string: a
            new_string: "1"
            replace_all: false
          hooks: [sees]
      - tool: Read
        input:
          file_path: notes.txt
          description: a file
          limit: 0
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/notes.txt"
          hooks: [sees]
  - name: input is tidied before hooks see it
    steps:
      - tool: Bash
        input:
          command: cd {{project}} && echo a
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo a
          hooks: [sees]
      - tool: Bash
        input:
          command: echo b; cd {{project}} && echo a
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            command: echo b; cd {{project}} && echo a
          hooks: [sees]
      - tool: Write
        input:
          file_path: " src/../a.txt "
          content: "a \t\r\nb  \nc "
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/a.txt"
            content: "a\r\nb\nc"
          hooks: [sees]
      - tool: Write
        input:
          file_path: a.md
          content: |-
            a  
            b 
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/a.md"
            content: |-
              a  
              b 
          hooks: [sees]
      - tool: Edit
        input:
          file_path: notes.txt
          old_string: a
          new_string: |-
            1 
            2 
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/notes.txt"
            old_string: a
            new_string: |-
              1
              2
            replace_all: false
          hooks: [sees]
  - name: search tools keep their path as written
    files:
      hooks.ts: |
        const sees = async () => ({});
        export const options = { allowedTools: ['Glob', 'Grep'], hooks: { PreToolUse: [{ hooks: [sees] }] } };
    steps:
      - tool: Glob
        input:
          pattern: "*.txt"
          path: "."
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            pattern: "*.txt"
            path: "."
          hooks: [sees]
      - tool: Grep
        input:
          pattern: a
          path: notes.txt
          -i: "true"
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            pattern: a
            path: notes.txt
            -i: true
          hooks: [sees]
  - name: a rewrite is not tidied, and its unknown keys are dropped
    files:
      hooks.ts: |
        const rewrites = async () => ({"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"file_path":"~/b.txt","content":"x  \n","colour":"red"}}});
        export const hooks = { PreToolUse: [{ hooks: [rewrites] }] };
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: proceeded
      asked: false
      halted: false
      toolInput:
        file_path: "{{home}}/b.txt"
        content: |
          x  
      hooks: [rewrites]
  - name: a rewrite is not forgiven a wrong key name
    files:
      hooks.ts: |
        const rewrites = async () => ({"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"path":"b.txt","content":"x"}}});
        export const hooks = { PreToolUse: [{ hooks: [rewrites] }] };
    tool: Write
    input:
      file_path: a.txt
      content: x
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [rewrites]
    notes:
      model:
        - |-
          PreToolUse hook for Write returned updatedInput that failed schema validation: Write failed due to the following issue:
          The tool input from the model was valid; the hook's rewrite of it was not.
  - name: a rewrite that the tool turns down
    files:
      hooks.ts: |
        const rewrites = async () => ({"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"file_path":"notes.txt","old_string":"b","new_string":"b"}}});
        export const hooks = { PreToolUse: [{ hooks: [rewrites] }] };
    tool: Edit
    input:
      file_path: notes.txt
      old_string: a
      new_string: "1"
    expect:
      outcome: blocked
      asked: false
      halted: false
      hooks: [rewrites]
    notes:
      model:
        - |-
          PreToolUse hook for Edit returned updatedInput that the tool refused: No changes to make: old_string and new_string are exactly the same.
          The tool input from the model was valid; the hook's rewrite of it was not.
