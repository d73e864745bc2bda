# Creates each isolated working copy as a Jujutsu workspace under `~/worktrees`, and removes it when Claude is done
# with it.
version: 1
name: Make worktrees your own way
mocks:
  programs: [{ program: jj }]
files:
  .claude/hooks/create-worktree.sh: |
    #!/bin/bash
    # This hook replaces git's worktrees, so it must make the folder
    # itself.
    set -euo pipefail

    # No slashes or dots, so the name cannot lead out of the folder.
    name=$(jq -r '.name | gsub("[^A-Za-z0-9_]"; "_")')
    folder="$HOME/worktrees/$name"

    mkdir -p "$folder"
    jj workspace add "$folder" >&2

    # The last line of stdout is the path. JSON would be taken for one
    # too.
    echo "$folder"
  .claude/hooks/remove-worktree.sh: |
    #!/bin/bash
    set -euo pipefail

    folder=$(jq -r '.worktree_path')
    name=${folder##*/}

    # Any exit but 0 reports the worktree as kept.
    if [[ $folder != "$HOME/worktrees/$name" || $name == .* || -z $name ]]; then
      echo "Not made by create-worktree.sh: $folder" >&2
      exit 2
    fi

    cd "$CLAUDE_PROJECT_DIR"
    jj workspace forget "$name"
    rm -rf "$folder"
  .claude/settings.json: |
    {
      "hooks": {
        "WorktreeCreate": [
          {
            "hooks": [
              {
                "type": "command",
                "command": "\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/create-worktree.sh"
              }
            ]
          }
        ],
        "WorktreeRemove": [
          {
            "hooks": [
              {
                "type": "command",
                "command": "\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/remove-worktree.sh"
              }
            ]
          }
        ]
      }
    }
  ~/worktrees/old/README.md: |
    # An earlier worktree
cases:
  - name: a worktree is made under ~/worktrees
    event: WorktreeCreate
    input: { name: feature }
    expect: { result: { worktreePath: "{{home}}/worktrees/feature" }, calls: [jj workspace add] }
  - name: its name cannot lead elsewhere
    event: WorktreeCreate
    input: { name: ../.ssh }
    expect: { result: { worktreePath: "{{home}}/worktrees/____ssh" } }
  - name: a worktree is removed
    event: WorktreeRemove
    input: { worktree_path: "{{home}}/worktrees/old" }
    expect: { outcome: proceeded, calls: [jj workspace forget old], files: { ~/worktrees/old/README.md: false } }
  - name: other folders are kept
    event: WorktreeRemove
    input: { worktree_path: "{{project}}/trees/feature" }
    expect: { outcome: blocked, calls: [] }
