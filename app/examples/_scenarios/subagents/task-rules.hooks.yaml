# A task needs a description, cannot be completed while tests fail, and a teammate leaves notes before it goes idle.
version: 1
name: Set rules for tasks and teammates
mocks:
  programs: [{ program: npm, when: test, exitCode: 1, stdout: "FAIL login.test.ts\n" }]
files:
  .claude/hooks/task-completed.sh: |
    #!/bin/bash
    cd "$CLAUDE_PROJECT_DIR" || exit 2

    if ! output=$(npm test 2>&1); then
      echo "The task stays open until the tests pass:" >&2
      tail -n 20 <<< "$output" >&2
      exit 2
    fi
  .claude/hooks/task-created.sh: |
    #!/bin/bash
    if [ -z "$(jq -r '.task_description // ""')" ]; then
      echo "Describe the task, so that a teammate can take it over." >&2
      exit 2
    fi
  .claude/hooks/teammate-idle.sh: |
    #!/bin/bash
    # Exit code 2 keeps the teammate at work, and it reads what
    # goes to stderr.
    name=$(jq -r '.teammate_name | gsub("[^A-Za-z0-9_-]"; "-")')

    if [ ! -s "$CLAUDE_PROJECT_DIR/notes/$name.md" ]; then
      echo "Write what you found to notes/$name.md first." >&2
      exit 2
    fi
  .claude/settings.json: |
    {
      "hooks": {
        "TaskCreated": [
          {
            "hooks": [
              {
                "type": "command",
                "command": "\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/task-created.sh"
              }
            ]
          }
        ],
        "TaskCompleted": [
          {
            "hooks": [
              {
                "type": "command",
                "command": "\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/task-completed.sh",
                "timeout": 300
              }
            ]
          }
        ],
        "TeammateIdle": [
          {
            "hooks": [
              {
                "type": "command",
                "command": "\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/teammate-idle.sh"
              }
            ]
          }
        ]
      }
    }
  notes/tester.md: |
    The login test is slow.
cases:
  - name: failing tests keep a task open
    event: TaskCompleted
    expect: { outcome: blocked, model: { includes: [login.test.ts] } }
  - name: passing tests let it close
    mocks: { programs: [{ program: npm }] }
    event: TaskCompleted
    expect: { outcome: proceeded, calls: [npm test] }
  - name: a task with no description is refused
    event: TaskCreated
    input: { task_description: "" }
    expect: { outcome: blocked }
  - name: a described task is created
    event: TaskCreated
    expect: { outcome: proceeded }
  - name: a teammate with no notes keeps working
    event: TeammateIdle
    input: { teammate_name: reviewer }
    expect: { outcome: blocked }
  - name: a teammate with notes may go idle
    event: TeammateIdle
    input: { teammate_name: tester }
    expect: { outcome: proceeded }
