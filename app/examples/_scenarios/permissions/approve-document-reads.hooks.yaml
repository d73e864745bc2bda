# A Python script answers the permission question for Markdown and text files under `~/Documents/handbook`.
#
# Cannot stop: any read. It only approves, so whatever is saved in that folder as `.md` or `.txt` is open to Claude.
version: 1
name: Approve document reads
files:
  .claude/hooks/approve_documents.py: |
    #!/usr/bin/env python3
    # PermissionRequest runs only when the user would be asked. Printing
    # nothing leaves the question to them.
    #
    # Cannot stop: any read. It only approves, so whatever is saved in
    # that folder as .md or .txt is open to Claude.
    import json
    import sys
    from pathlib import Path

    HANDBOOK = (Path.home() / "Documents" / "handbook").resolve()

    request = json.load(sys.stdin)
    # resolve() follows ".." and symbolic links before anything is
    # compared.
    path = Path(request["cwd"], request["tool_input"]["file_path"]).resolve()

    if HANDBOOK in path.parents and path.suffix in {".md", ".txt"}:
        answer = {
            "hookEventName": "PermissionRequest",
            "decision": {"behavior": "allow"},
        }
        print(json.dumps({"hookSpecificOutput": answer}))
  .claude/settings.json: |
    {
      "hooks": {
        "PermissionRequest": [
          {
            "matcher": "Read",
            "hooks": [
              {
                "type": "command",
                "command": "\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/approve_documents.py"
              }
            ]
          }
        ]
      }
    }
  ~/Documents/handbook/releases.md: |
    # Releases
cases:
  - name: a page of the handbook is read with no question
    tool: Read
    input: { file_path: "{{home}}/Documents/handbook/releases.md" }
    expect: { outcome: proceeded, asked: false, hooks: [approve_documents.py] }
  - name: anything else is left to the user
    tool: Read
    answer: deny
    each:
      - { file_path: "{{home}}/Documents/handbook/../taxes.md" }
      - { file_path: "{{home}}/Documents/handbook-private/pay.md" }
      - { file_path: "{{home}}/Documents/handbook/signing.key" }
    expect: { outcome: blocked, asked: true, failures: [] }
