# A hook in a skill's frontmatter starts to apply when the skill is used. This one has the user confirm each edit from
# then on.
#
# Cannot stop: an edit before the skill is used, or one made through Bash.
version: 1
name: Give a skill its own hook
permissionMode: acceptEdits
files:
  .claude/skills/careful/SKILL.md: |
    ---
    name: careful
    description: Work on production code with every edit confirmed
    # The hook stays for the rest of the session. With "once: true" it
    # would be removed after its first success.
    #
    # Cannot stop: an edit before the skill is used, or one made through
    # Bash.
    hooks:
      PreToolUse:
        - matcher: Write|Edit|NotebookEdit
          hooks:
            - type: command
              command: '"$CLAUDE_PROJECT_DIR"/.claude/skills/careful/confirm.sh'
              onFailure: block
    ---

    Make the smallest change that works, and explain it before you edit.
  .claude/skills/careful/confirm.sh: |
    #!/bin/bash
    jq -n '{
      hookSpecificOutput: {
        hookEventName: "PreToolUse",
        permissionDecision: "ask",
        permissionDecisionReason: "The careful skill confirms every edit."
      }
    }'
cases:
  - name: once the skill is used, edits are confirmed
    steps:
      - tool: Skill
        input: { skill: careful }
      - tool: Write
        input: { file_path: billing.ts, content: x }
        expect: { asked: true, hooks: [confirm.sh] }
  - name: before that, they are accepted
    tool: Write
    input: { file_path: billing.ts, content: x }
    expect: { asked: false, hooks: [] }
