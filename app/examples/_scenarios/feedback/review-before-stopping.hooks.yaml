# A `prompt` hook asks a model whether the task is finished, and sends Claude back to work with the reason when it is
# not.
version: 1
name: Let a model check the work at Stop
# The model's verdict is mocked, so these cases test the wiring and not its judgement.
mocks:
  model:
    - { when: may stop, delayMs: 900, reply: { ok: false, reason: Run the tests and report the result. } }
files:
  .claude/settings.json: |
    {
      "hooks": {
        "Stop": [
          {
            "hooks": [
              {
                "type": "prompt",
                "prompt": "Decide whether the agent may stop: $ARGUMENTS\nIf stop_hook_active is true, it may. Otherwise it may only if its last message says that the tests were run and passed. Answer {\"ok\": true}, or {\"ok\": false, \"reason\": \"what is left to do\"}.",
                "timeout": 30
              }
            ]
          }
        ]
      }
    }
cases:
  - name: unfinished work goes back to Claude
    event: Stop
    input: { last_assistant_message: I changed the parser. }
    expect: { outcome: blocked, model: { includes: [Run the tests] } }
  - name: finished work may stop
    mocks: { model: [{ when: may stop, reply: { ok: true } }] }
    event: Stop
    input: { last_assistant_message: I changed the parser. All 41 tests pass. }
    expect: { outcome: proceeded }
