# A plugin brings its own hook and data, and finds both through `${CLAUDE_PLUGIN_ROOT}`. This one keeps lock files
# from being edited by hand.
#
# Cannot stop: a change through Bash, or through a link with another name.
version: 1
name: Ship a hook in a plugin
plugins: [lock-guard]
acceptBypasses: [through-bash]
files:
  lock-guard/scripts/guard.sh: |
    #!/bin/bash
    # Cannot stop: a change through Bash, or through a link with another
    # name.
    set -euo pipefail

    file=$(jq -r '.tool_input.file_path')
    name=${file##*/}

    # The plugin's folder differs on each machine, so never write it
    # out.
    if grep -qixF -- "$name" "$CLAUDE_PLUGIN_ROOT/lock-files.txt"; then
      echo "$name is generated. Change it with the package manager." >&2
      exit 2
    fi
  lock-guard/hooks/hooks.json: |
    {
      "hooks": {
        "PreToolUse": [
          {
            "matcher": "Write|Edit",
            "hooks": [
              {
                "type": "command",
                "command": "\"${CLAUDE_PLUGIN_ROOT}\"/scripts/guard.sh",
                "onFailure": "block"
              }
            ]
          }
        ]
      }
    }
  lock-guard/.claude-plugin/plugin.json: |
    { "name": "lock-guard", "version": "1.0.0" }
  lock-guard/lock-files.txt: |
    package-lock.json
    pnpm-lock.yaml
    Cargo.lock
    uv.lock
cases:
  - name: a lock file cannot be written, wherever it is
    tool: Write
    input: { content: "{}" }
    each:
      - { file_path: package-lock.json }
      - { file_path: src/../api/cargo.LOCK }
    expect: { outcome: blocked, model: { includes: [is generated] } }
  - name: the manifest can
    tool: Write
    input: { file_path: package.json, content: "{}" }
    expect: { outcome: proceeded, hooks: [guard.sh], failures: [] }
