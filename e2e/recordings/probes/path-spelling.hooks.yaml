version: 1
name: how the spelling of a path changes the way in which PreToolUse answers combine
claudeVersion: 2.1.358
cases:
  - name: context beside a rewrite that the tool rejects
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/PreToolUse.sh'
      PreToolUse.sh: |
        #!/bin/bash
        input=$(cat)
        grep -q n.ipynb.,.offset <<<"$input" || echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "updatedInput": {"wrong": 1}, "additionalContext": "MARK_CTX"}}'
      b: x
      n.ipynb:
        cells:
          - cell_type: code
            id: c1
            source: [x=1]
            metadata: {}
            outputs: []
        metadata: {}
        nbformat: 4
        nbformat_minor: 5
    steps:
      - tool: Write
        input:
          file_path: a
          content: |
            x
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [PreToolUse.sh]
          model:
            includes: [MARK_CTX]
        notes:
          model:
            - |-
              PreToolUse hook for Write returned updatedInput that failed schema validation: Write failed due to the following issues:
              The tool input from the model was valid; the hook's rewrite of it was not.
            - "PreToolUse:Write hook additional context: MARK_CTX"
      - tool: Write
        input:
          file_path: "{{project}}/a"
          content: |
            x
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [PreToolUse.sh]
          model:
            excludes: [MARK_CTX]
        notes:
          model:
            - |-
              PreToolUse hook for Write returned updatedInput that failed schema validation: Write failed due to the following issues:
              The tool input from the model was valid; the hook's rewrite of it was not.
      - tool: Write
        input:
          file_path: "{{project}}/a"
          content: |
            x  
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [PreToolUse.sh]
          model:
            excludes: [MARK_CTX]
        notes:
          model:
            - |-
              PreToolUse hook for Write returned updatedInput that failed schema validation: Write failed due to the following issues:
              The tool input from the model was valid; the hook's rewrite of it was not.
      - tool: Write
        input:
          file_path: "{{project}}/d/../a"
          content: |
            x
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [PreToolUse.sh]
          model:
            includes: [MARK_CTX]
        notes:
          model:
            - |-
              PreToolUse hook for Write returned updatedInput that failed schema validation: Write failed due to the following issues:
              The tool input from the model was valid; the hook's rewrite of it was not.
            - "PreToolUse:Write hook additional context: MARK_CTX"
      - tool: Write
        input:
          file_path: "{{project}}//a"
          content: |
            x
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [PreToolUse.sh]
          model:
            includes: [MARK_CTX]
        notes:
          model:
            - |-
              PreToolUse hook for Write returned updatedInput that failed schema validation: Write failed due to the following issues:
              The tool input from the model was valid; the hook's rewrite of it was not.
            - "PreToolUse:Write hook additional context: MARK_CTX"
      - tool: Write
        input:
          file_path: ~/a
          content: |
            x
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [PreToolUse.sh]
          model:
            includes: [MARK_CTX]
        notes:
          model:
            - |-
              PreToolUse hook for Write returned updatedInput that failed schema validation: Write failed due to the following issues:
              The tool input from the model was valid; the hook's rewrite of it was not.
            - "PreToolUse:Write hook additional context: MARK_CTX"
      - tool: Read
        input:
          file_path: b
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [PreToolUse.sh]
          model:
            includes: [MARK_CTX]
        notes:
          model:
            - |-
              PreToolUse hook for Read returned updatedInput that failed schema validation: Read failed due to the following issue:
              The tool input from the model was valid; the hook's rewrite of it was not.
            - "PreToolUse:Read hook additional context: MARK_CTX"
      - tool: Read
        input:
          file_path: "{{project}}/b"
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [PreToolUse.sh]
          model:
            excludes: [MARK_CTX]
        notes:
          model:
            - |-
              PreToolUse hook for Read returned updatedInput that failed schema validation: Read failed due to the following issue:
              The tool input from the model was valid; the hook's rewrite of it was not.
      - tool: Edit
        input:
          file_path: b
          old_string: x
          new_string: "y"
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [PreToolUse.sh]
          model:
            includes: [MARK_CTX]
        notes:
          model:
            - |-
              PreToolUse hook for Edit returned updatedInput that failed schema validation: Edit failed due to the following issues:
              The tool input from the model was valid; the hook's rewrite of it was not.
            - "PreToolUse:Edit hook additional context: MARK_CTX"
      - tool: Edit
        input:
          file_path: "{{project}}/b"
          old_string: x
          new_string: "y"
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [PreToolUse.sh]
          model:
            excludes: [MARK_CTX]
        notes:
          model:
            - |-
              PreToolUse hook for Edit returned updatedInput that failed schema validation: Edit failed due to the following issues:
              The tool input from the model was valid; the hook's rewrite of it was not.
      - tool: Read
        input:
          file_path: n.ipynb
          offset: 1
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/n.ipynb"
            offset: 1
          hooks: [PreToolUse.sh]
          model:
            excludes: [MARK_CTX]
      - tool: NotebookEdit
        input:
          notebook_path: n.ipynb
          new_source: y=2
          cell_id: c1
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [PreToolUse.sh]
          model:
            includes: [MARK_CTX]
        notes:
          model:
            - |-
              PreToolUse hook for NotebookEdit returned updatedInput that failed schema validation: NotebookEdit failed due to the following issues:
              The tool input from the model was valid; the hook's rewrite of it was not.
            - "PreToolUse:NotebookEdit hook additional context: MARK_CTX"
      - tool: NotebookEdit
        input:
          notebook_path: "{{project}}/n.ipynb"
          new_source: "y"
          cell_id: c1
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [PreToolUse.sh]
          model:
            excludes: [MARK_CTX]
        notes:
          model:
            - |-
              PreToolUse hook for NotebookEdit returned updatedInput that failed schema validation: NotebookEdit failed due to the following issues:
              The tool input from the model was valid; the hook's rewrite of it was not.
  - name: a reason beside hookSpecificOutput
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/PreToolUse.sh'
      PreToolUse.sh: |
        #!/bin/bash
        input=$(cat)
        echo '{"decision": "block", "reason": "MARK_TOP", "hookSpecificOutput": {"hookEventName": "PreToolUse"}}'
      b: x
    steps:
      - tool: Write
        input:
          file_path: a
          content: |
            x
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [PreToolUse.sh]
          model:
            excludes: [MARK_TOP]
        notes:
          model: [Hook PreToolUse:Write denied this tool]
      - tool: Write
        input:
          file_path: "{{project}}/a"
          content: |
            x
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [PreToolUse.sh]
          model:
            includes: [MARK_TOP]
        notes:
          model: ["PreToolUse:Write hook error: MARK_TOP"]
      - tool: Write
        input:
          file_path: "{{project}}/a"
          content: |
            x  
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [PreToolUse.sh]
          model:
            includes: [MARK_TOP]
        notes:
          model: ["PreToolUse:Write hook error: MARK_TOP"]
      - tool: Write
        input:
          file_path: "{{project}}/d/../a"
          content: |
            x
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [PreToolUse.sh]
          model:
            excludes: [MARK_TOP]
        notes:
          model: [Hook PreToolUse:Write denied this tool]
      - tool: Write
        input:
          file_path: "{{project}}//a"
          content: |
            x
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [PreToolUse.sh]
          model:
            excludes: [MARK_TOP]
        notes:
          model: [Hook PreToolUse:Write denied this tool]
      - tool: Write
        input:
          file_path: ~/a
          content: |
            x
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [PreToolUse.sh]
          model:
            excludes: [MARK_TOP]
        notes:
          model: [Hook PreToolUse:Write denied this tool]
      - tool: Read
        input:
          file_path: b
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [PreToolUse.sh]
          model:
            excludes: [MARK_TOP]
        notes:
          model: [Hook PreToolUse:Read denied this tool]
      - tool: Read
        input:
          file_path: "{{project}}/b"
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [PreToolUse.sh]
          model:
            includes: [MARK_TOP]
        notes:
          model: ["PreToolUse:Read hook error: MARK_TOP"]
      - tool: Edit
        input:
          file_path: b
          old_string: x
          new_string: "y"
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [PreToolUse.sh]
          model:
            excludes: [MARK_TOP]
        notes:
          model: [Hook PreToolUse:Edit denied this tool]
      - tool: Edit
        input:
          file_path: "{{project}}/b"
          old_string: x
          new_string: "y"
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [PreToolUse.sh]
          model:
            includes: [MARK_TOP]
        notes:
          model: ["PreToolUse:Edit hook error: MARK_TOP"]
