version: 1
name: what file tools do to a project
claudeVersion: 2.1.358
cases:
  - name: Edit and Write leave these bytes
    files:
      .claude/settings.json:
        hooks:
          PostToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/PostToolUse.sh'
      PostToolUse.sh: |
        #!/bin/bash
        input=$(cat)
        f=$(jq -r ".tool_input.file_path // .tool_input.notebook_path" <<<"$input")
        cmp -s "$f" "$f.wanted" && { echo MARK_SAME >&2; exit 2; }
        exit 0
      crlf: "a\r\nb\r\n"
      crlf.wanted: "c\r\nd\r\n"
      w: "a\r\n"
      w.wanted: |
        p
      q: |
        say “hi”
      q.wanted: |
        say “yo”
      del: |
        a
        b
        c
      del.wanted: |
        a
        c
      all: |
        x x
      all.wanted: |
        $&y $&y
      new.wanted: b
      bom: "\uFEFFa\n"
      bom.wanted: "\uFEFFb\n"
    permissionMode: acceptEdits
    steps:
      - tool: Edit
        input:
          file_path: crlf
          old_string: |-
            a
            b
          new_string: |-
            c
            d
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/crlf"
            old_string: |-
              a
              b
            new_string: |-
              c
              d
            replace_all: false
          hooks: [PostToolUse.sh]
          model:
            includes: [MARK_SAME]
        notes:
          model:
            - 'PostToolUse:Edit hook blocking error from command: ""$CLAUDE_PROJECT_DIR"/PostToolUse.sh": ["$CLAUDE_PROJECT_DIR"/PostToolUse.sh]: MARK_SAME'
      - tool: Write
        input:
          file_path: w
          content: |
            p
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/w"
            content: |
              p
          hooks: [PostToolUse.sh]
          model:
            includes: [MARK_SAME]
        notes:
          model:
            - 'PostToolUse:Write hook blocking error from command: ""$CLAUDE_PROJECT_DIR"/PostToolUse.sh": ["$CLAUDE_PROJECT_DIR"/PostToolUse.sh]: MARK_SAME'
      - tool: Edit
        input:
          file_path: q
          old_string: '"hi"'
          new_string: '"yo"'
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/q"
            old_string: '"hi"'
            new_string: '"yo"'
            replace_all: false
          hooks: [PostToolUse.sh]
          model:
            includes: [MARK_SAME]
        notes:
          model:
            - 'PostToolUse:Edit hook blocking error from command: ""$CLAUDE_PROJECT_DIR"/PostToolUse.sh": ["$CLAUDE_PROJECT_DIR"/PostToolUse.sh]: MARK_SAME'
      - tool: Edit
        input:
          file_path: del
          old_string: b
          new_string: ""
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/del"
            old_string: b
            new_string: ""
            replace_all: false
          hooks: [PostToolUse.sh]
          model:
            includes: [MARK_SAME]
        notes:
          model:
            - 'PostToolUse:Edit hook blocking error from command: ""$CLAUDE_PROJECT_DIR"/PostToolUse.sh": ["$CLAUDE_PROJECT_DIR"/PostToolUse.sh]: MARK_SAME'
      - tool: Edit
        input:
          file_path: all
          old_string: x
          new_string: $&y
          replace_all: true
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/all"
            old_string: x
            new_string: $&y
            replace_all: true
          hooks: [PostToolUse.sh]
          model:
            includes: [MARK_SAME]
        notes:
          model:
            - 'PostToolUse:Edit hook blocking error from command: ""$CLAUDE_PROJECT_DIR"/PostToolUse.sh": ["$CLAUDE_PROJECT_DIR"/PostToolUse.sh]: MARK_SAME'
      - tool: Edit
        input:
          file_path: new
          old_string: ""
          new_string: b
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/new"
            old_string: ""
            new_string: b
            replace_all: false
          hooks: [PostToolUse.sh]
          model:
            includes: [MARK_SAME]
        notes:
          model:
            - 'PostToolUse:Edit hook blocking error from command: ""$CLAUDE_PROJECT_DIR"/PostToolUse.sh": ["$CLAUDE_PROJECT_DIR"/PostToolUse.sh]: MARK_SAME'
      - tool: Edit
        input:
          file_path: bom
          old_string: a
          new_string: b
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/bom"
            old_string: a
            new_string: b
            replace_all: false
          hooks: [PostToolUse.sh]
          model:
            includes: [MARK_SAME]
        notes:
          model:
            - 'PostToolUse:Edit hook blocking error from command: ""$CLAUDE_PROJECT_DIR"/PostToolUse.sh": ["$CLAUDE_PROJECT_DIR"/PostToolUse.sh]: MARK_SAME'
  - name: refusals come before any hook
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
        exit 0
      a: |
        x x
      d/x: ""
    permissionMode: acceptEdits
    steps:
      - tool: Edit
        input:
          file_path: a
          old_string: x
          new_string: "y"
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Edit
        input:
          file_path: a
          old_string: z
          new_string: "y"
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Edit
        input:
          file_path: a
          old_string: ""
          new_string: "y"
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: d
          content: |
            x
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Write
        input:
          file_path: a/b
          content: |
            x
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Edit
        input:
          file_path: a
          old_string: x x
          new_string: "y"
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/a"
            old_string: x x
            new_string: "y"
            replace_all: false
          hooks: [PreToolUse.sh]
      - tool: Edit
        input:
          file_path: a
          old_string: x
          new_string: z
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
  - name: the response has the patch and the old text
    files:
      .claude/settings.json:
        hooks:
          PostToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/PostToolUse.sh'
      PostToolUse.sh: |
        #!/bin/bash
        input=$(cat)
        jq -e '.tool_response | .structuredPatch[0] == {oldStart:4,oldLines:7,newStart:4,newLines:7,lines:[" l3"," l4"," l5","-l6","+L"," l7"," l8"," l9"]} or (.type == "update" and .originalFile == "x\n")' <<<"$input" >/dev/null && { echo MARK_FITS >&2; exit 2; }
        exit 0
      a: |
        l0
        l1
        l2
        l3
        l4
        l5
        l6
        l7
        l8
        l9
        l10
        l11
    permissionMode: acceptEdits
    steps:
      - tool: Edit
        input:
          file_path: a
          old_string: l6
          new_string: L
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/a"
            old_string: l6
            new_string: L
            replace_all: false
          hooks: [PostToolUse.sh]
          model:
            includes: [MARK_FITS]
        notes:
          model:
            - 'PostToolUse:Edit hook blocking error from command: ""$CLAUDE_PROJECT_DIR"/PostToolUse.sh": ["$CLAUDE_PROJECT_DIR"/PostToolUse.sh]: MARK_FITS'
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
          hooks: [PostToolUse.sh]
          model:
            excludes: [MARK_FITS]
      - tool: Write
        input:
          file_path: b
          content: |
            y
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/b"
            content: |
              y
          hooks: [PostToolUse.sh]
          model:
            includes: [MARK_FITS]
        notes:
          model:
            - 'PostToolUse:Write hook blocking error from command: ""$CLAUDE_PROJECT_DIR"/PostToolUse.sh": ["$CLAUDE_PROJECT_DIR"/PostToolUse.sh]: MARK_FITS'
  - name: Read sees what was written
    files:
      .claude/settings.json:
        hooks:
          PostToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/PostToolUse.sh'
          PostToolUseFailure:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/PostToolUseFailure.sh'
      PostToolUse.sh: |
        #!/bin/bash
        input=$(cat)
        jq -e '.tool_response | .file.content == "new\n"' <<<"$input" >/dev/null && { echo MARK_FITS >&2; exit 2; }
        exit 0
      PostToolUseFailure.sh: |
        #!/bin/bash
        input=$(cat)
        exit 0
      d/x: ""
    permissionMode: acceptEdits
    steps:
      - tool: Write
        input:
          file_path: a
          content: |
            old
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/a"
            content: |
              old
          hooks: [PostToolUse.sh]
          model:
            excludes: [MARK_FITS]
      - tool: Read
        input:
          file_path: a
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/a"
          hooks: [PostToolUse.sh]
          model:
            excludes: [MARK_FITS]
      - tool: Edit
        input:
          file_path: a
          old_string: old
          new_string: new
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/a"
            old_string: old
            new_string: new
            replace_all: false
          hooks: [PostToolUse.sh]
          model:
            excludes: [MARK_FITS]
      - tool: Read
        input:
          file_path: a
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/a"
          hooks: [PostToolUse.sh]
          model:
            includes: [MARK_FITS]
        notes:
          model:
            - 'PostToolUse:Read hook blocking error from command: ""$CLAUDE_PROJECT_DIR"/PostToolUse.sh": ["$CLAUDE_PROJECT_DIR"/PostToolUse.sh]: MARK_FITS'
      - tool: Read
        input:
          file_path: d
        error: EISDIR
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/d"
          hooks: [PostToolUseFailure.sh]
          model:
            excludes: [MARK_FITS]
  - name: a formatter after Write is no obstacle
    files:
      .claude/settings.json:
        hooks:
          PostToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/PostToolUse.sh'
      PostToolUse.sh: |
        #!/bin/bash
        input=$(cat)
        echo tidy > "$CLAUDE_PROJECT_DIR/a"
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
          hooks: [PostToolUse.sh]
      - tool: Edit
        input:
          file_path: a
          old_string: x
          new_string: "y"
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Edit
        input:
          file_path: a
          old_string: tidy
          new_string: "y"
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/a"
            old_string: tidy
            new_string: "y"
            replace_all: false
          hooks: [PostToolUse.sh]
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
          hooks: [PostToolUse.sh]
  - name: Write refuses a file that changed since it was read
    files:
      .claude/settings.json:
        hooks:
          PostToolBatch:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/PostToolBatch.sh'
      PostToolBatch.sh: |
        #!/bin/bash
        input=$(cat)
        sleep 0.1; echo more | tee -a "$CLAUDE_PROJECT_DIR/a" >> "$CLAUDE_PROJECT_DIR/b"
      a: |
        one
      b: |
        one
    permissionMode: acceptEdits
    steps:
      - tool: Read
        input:
          file_path: a
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/a"
          hooks: [PostToolBatch.sh]
      - tool: Write
        input:
          file_path: a
          content: |
            x
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [PostToolBatch.sh]
      - tool: Read
        input:
          file_path: b
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/b"
          hooks: [PostToolBatch.sh]
      - tool: Edit
        input:
          file_path: b
          old_string: one
          new_string: two
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/b"
            old_string: one
            new_string: two
            replace_all: false
          hooks: [PostToolBatch.sh]
  - name: a rewrite to text that is not there is refused
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/PreToolUse.sh'
          PostToolUseFailure:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/PostToolUseFailure.sh'
      PreToolUse.sh: |
        #!/bin/bash
        input=$(cat)
        jq '{hookSpecificOutput:{hookEventName:"PreToolUse",updatedInput:(.tool_input + {old_string:"zz"})}}' <<<"$input"
      PostToolUseFailure.sh: |
        #!/bin/bash
        input=$(cat)
        exit 0
      a: |
        one
    permissionMode: acceptEdits
    steps:
      - tool: Edit
        input:
          file_path: a
          old_string: one
          new_string: two
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: [PreToolUse.sh]
        notes:
          model:
            - |-
              PreToolUse hook for Edit returned updatedInput that the tool refused: String to replace not found in file.
              The tool input from the model was valid; the hook's rewrite of it was not.
  - name: notebooks
    files:
      .claude/settings.json:
        hooks:
          PreToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/PreToolUse.sh'
          PostToolUse:
            - hooks:
                - type: command
                  command: '"$CLAUDE_PROJECT_DIR"/PostToolUse.sh'
      PreToolUse.sh: |
        #!/bin/bash
        input=$(cat)
        exit 0
      PostToolUse.sh: |
        #!/bin/bash
        input=$(cat)
        jq -e '[.cells[].source] == ["y=2","y=2"]' "$CLAUDE_PROJECT_DIR/n.ipynb" >/dev/null && { echo MARK_NO >&2; exit 2; }
        exit 0
      n.ipynb:
        cells:
          - cell_type: code
            id: c1
            source: [x=1]
            metadata: {}
            outputs: []
          - cell_type: markdown
            id: c2
            source: hi
            metadata: {}
        metadata: {}
        nbformat: 4
        nbformat_minor: 5
    permissionMode: acceptEdits
    steps:
      - tool: NotebookEdit
        input:
          notebook_path: n.ipynb
          new_source: y=2
          cell_id: c1
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
          model:
            excludes: [MARK_NO]
      - tool: Read
        input:
          file_path: n.ipynb
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/n.ipynb"
          hooks: [PostToolUse.sh, PreToolUse.sh]
          model:
            excludes: [MARK_NO]
      - tool: NotebookEdit
        input:
          notebook_path: n.ipynb
          new_source: y=2
          cell_id: cell-0
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            notebook_path: "{{project}}/n.ipynb"
            cell_id: cell-0
            new_source: y=2
          hooks: [PostToolUse.sh, PreToolUse.sh]
          model:
            excludes: [MARK_NO]
      - tool: NotebookEdit
        input:
          notebook_path: n.ipynb
          new_source: y=2
          cell_id: zz
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
          model:
            excludes: [MARK_NO]
      - tool: NotebookEdit
        input:
          notebook_path: n.ipynb
          new_source: y=2
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
          model:
            excludes: [MARK_NO]
      - tool: NotebookEdit
        input:
          notebook_path: n.ipynb
          new_source: y=2
          cell_id: c1
          edit_mode: insert
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
          model:
            excludes: [MARK_NO]
      - tool: NotebookEdit
        input:
          notebook_path: n.ipynb
          new_source: y=2
          cell_id: c1
          edit_mode: insert
          cell_type: code
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            notebook_path: "{{project}}/n.ipynb"
            cell_id: c1
            new_source: y=2
            cell_type: code
            edit_mode: insert
          hooks: [PostToolUse.sh, PreToolUse.sh]
          model:
            excludes: [MARK_NO]
      - tool: NotebookEdit
        input:
          notebook_path: n.ipynb
          new_source: y=2
          cell_id: c2
          edit_mode: delete
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            notebook_path: "{{project}}/n.ipynb"
            cell_id: c2
            new_source: y=2
            edit_mode: delete
          hooks: [PostToolUse.sh, PreToolUse.sh]
          model:
            includes: [MARK_NO]
        notes:
          model:
            - 'PostToolUse:NotebookEdit hook blocking error from command: ""$CLAUDE_PROJECT_DIR"/PostToolUse.sh": ["$CLAUDE_PROJECT_DIR"/PostToolUse.sh]: MARK_NO'
  - name: the endings that Read takes for binary
    files:
      a.jar: x
      a.pyc: x
      a.so: x
      a.gz: x
      a.dat: x
      a.wasm: x
      a.docx: x
      a.exe: x
      a.dll: x
      a.dylib: x
      a.o: x
      a.a: x
      a.obj: x
      a.lib: x
      a.class: x
      a.war: x
      a.ear: x
      a.node: x
      a.rlib: x
      a.tar: x
      a.bz2: x
      a.7z: x
      a.rar: x
      a.xz: x
      a.z: x
      a.tgz: x
      a.iso: x
      a.mp4: x
      a.mov: x
      a.avi: x
      a.mkv: x
      a.webm: x
      a.mp3: x
      a.wav: x
      a.ogg: x
      a.flac: x
      a.doc: x
      a.xls: x
      a.xlsx: x
      a.ppt: x
      a.pptx: x
      a.odt: x
      a.ttf: x
      a.otf: x
      a.woff: x
      a.woff2: x
      a.eot: x
      a.sqlite3: x
      a.mdb: x
      a.idx: x
      a.psd: x
      a.ai: x
      a.eps: x
      a.sketch: x
      a.fig: x
      a.swf: x
      a.lockb: x
      a.data: x
      a.ico: x
      a.bmp: x
      a.tiff: x
      a.pyo: x
      a.msi: x
      a.deb: x
      a.rpm: x
      a.app: x
      a.pem: x
      a.key: x
      a.p12: x
      a.der: x
      a.lock: x
      a.log: x
      a.csv: x
      a.svg: x
      a.parquet: x
      a.pkl: x
      a.npy: x
      a.h5: x
      a.pt: x
      a.onnx: x
      a.apk: x
      a.dmg: x
      a.m4a: x
      a.aac: x
      a.opus: x
      a.blend: x
    steps:
      - tool: Read
        input:
          file_path: a.jar
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.pyc
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.so
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.gz
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.dat
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.wasm
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.docx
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
          file_path: a.dll
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.dylib
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.o
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.a
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.obj
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.lib
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.class
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.war
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.ear
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.node
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.rlib
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.tar
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.bz2
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.7z
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.rar
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.xz
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.z
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.tgz
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.iso
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.mp4
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.mov
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.avi
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.mkv
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.webm
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.mp3
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.wav
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.ogg
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.flac
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.doc
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.xls
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.xlsx
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.ppt
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.pptx
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.odt
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.ttf
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.otf
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.woff
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.woff2
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.eot
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.sqlite3
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.mdb
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.idx
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.psd
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.ai
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.eps
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.sketch
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.fig
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.swf
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.lockb
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.data
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.ico
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.bmp
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.tiff
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.pyo
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.msi
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.deb
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.rpm
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.app
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.pem
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/a.pem"
          hooks: []
      - tool: Read
        input:
          file_path: a.key
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/a.key"
          hooks: []
      - tool: Read
        input:
          file_path: a.p12
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/a.p12"
          hooks: []
      - tool: Read
        input:
          file_path: a.der
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/a.der"
          hooks: []
      - tool: Read
        input:
          file_path: a.lock
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/a.lock"
          hooks: []
      - tool: Read
        input:
          file_path: a.log
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/a.log"
          hooks: []
      - tool: Read
        input:
          file_path: a.csv
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/a.csv"
          hooks: []
      - tool: Read
        input:
          file_path: a.svg
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/a.svg"
          hooks: []
      - tool: Read
        input:
          file_path: a.parquet
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.pkl
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/a.pkl"
          hooks: []
      - tool: Read
        input:
          file_path: a.npy
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.h5
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/a.h5"
          hooks: []
      - tool: Read
        input:
          file_path: a.pt
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/a.pt"
          hooks: []
      - tool: Read
        input:
          file_path: a.onnx
        expect:
          outcome: proceeded
          asked: false
          halted: false
          toolInput:
            file_path: "{{project}}/a.onnx"
          hooks: []
      - tool: Read
        input:
          file_path: a.apk
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.dmg
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.m4a
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.aac
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.opus
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: Read
        input:
          file_path: a.blend
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
  - name: tools that are gone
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
        exit 0
    steps:
      - tool: NotebookRead
        input:
          notebook_path: n.ipynb
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
      - tool: TodoRead
        input: {}
        expect:
          outcome: blocked
          asked: false
          halted: false
          hooks: []
