version: 1
name: batches of several calls
trusted: false
callbacks: hooks.ts
cases:
  - name: one event holds all the calls, in order
    files:
      hooks.ts: |
        const afterBatch = async (input) => ({ hookSpecificOutput: { hookEventName: 'PostToolBatch', additionalContext: input.tool_calls.map((call) => call.tool_response[0].text ?? call.tool_response).join() === 'one,two,ok' ? 'MARK_ALL' : 'MARK_OTHER' } });
        export const hooks = { PostToolBatch: [{ hooks: [afterBatch] }] };
    event: PostToolBatch
    input:
      tool_calls:
        - tool_name: Bash
          tool_input:
            command: echo one
          tool_use_id: toolu_01
          tool_response: one
        - tool_name: Bash
          tool_input:
            command: echo two
          tool_use_id: toolu_02
          tool_response: two
        - tool_name: mcp__notes__add
          tool_input: {}
          tool_use_id: toolu_03
          tool_response:
            - type: text
              text: ok
    expect:
      halted: false
      hooks: [afterBatch]
      model:
        includes: [MARK_ALL]
        excludes: [MARK_OTHER]
    notes:
      model: ["PostToolBatch hook additional context: MARK_ALL"]
  - name: a matcher that names none of the calls
    files:
      hooks.ts: |
        const afterBatch = async (input) => ({"hookSpecificOutput":{"hookEventName":"PostToolBatch","additionalContext":"MARK_CTX"}});
        export const hooks = { PostToolBatch: [{ matcher: 'Write', hooks: [afterBatch] }] };
    event: PostToolBatch
    input:
      tool_calls:
        - tool_name: Bash
          tool_input:
            command: echo one
          tool_use_id: toolu_01
          tool_response: one
        - tool_name: Bash
          tool_input:
            command: echo two
          tool_use_id: toolu_02
          tool_response: two
        - tool_name: mcp__notes__add
          tool_input: {}
          tool_use_id: toolu_03
          tool_response:
            - type: text
              text: ok
    expect:
      halted: false
      hooks: [afterBatch]
      model:
        includes: [MARK_CTX]
    notes:
      model: ["PostToolBatch hook additional context: MARK_CTX"]
  - name: a block
    files:
      hooks.ts: |
        const afterBatch = async (input) => ({"decision":"block","reason":"MARK_WHY"});
        export const hooks = { PostToolBatch: [{ hooks: [afterBatch] }] };
    event: PostToolBatch
    input:
      tool_calls:
        - tool_name: Bash
          tool_input:
            command: echo one
          tool_use_id: toolu_01
          tool_response: one
        - tool_name: Bash
          tool_input:
            command: echo two
          tool_use_id: toolu_02
          tool_response: two
        - tool_name: mcp__notes__add
          tool_input: {}
          tool_use_id: toolu_03
          tool_response:
            - type: text
              text: ok
    expect:
      halted: true
      hooks: [afterBatch]
      model:
        excludes: [MARK_WHY]
  - name: continue false
    files:
      hooks.ts: |
        const afterBatch = async (input) => ({"continue":false,"stopReason":"MARK_STOP"});
        export const hooks = { PostToolBatch: [{ hooks: [afterBatch] }] };
    event: PostToolBatch
    input:
      tool_calls:
        - tool_name: Bash
          tool_input:
            command: echo one
          tool_use_id: toolu_01
          tool_response: one
        - tool_name: Bash
          tool_input:
            command: echo two
          tool_use_id: toolu_02
          tool_response: two
        - tool_name: mcp__notes__add
          tool_input: {}
          tool_use_id: toolu_03
          tool_response:
            - type: text
              text: ok
    expect:
      halted: true
      hooks: [afterBatch]
      model:
        excludes: [MARK_STOP]
