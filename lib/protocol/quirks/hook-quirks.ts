import type { Quirk } from './quirk';

export const HOOK_QUIRKS = {
  'callback-timeout-blocks': {
    summary:
      'A callback that times out stops what the event guards. A command hook that times out would have let it through.',
    recording: { file: 'timeouts.hooks.yaml', name: 'PreToolUse times out' },
  },
  'command-timeout-passes': {
    summary:
      'A settings hook that times out checks nothing, and what it guards goes ahead. `onFailure: "block"` changes that.',
    recording: {
      file: 'field-reports.hooks.yaml',
      name: 'the guard waits for an approver for longer than its timeout',
    },
  },
  'timeout-loses-answers': {
    summary: 'Once a callback has timed out, the runtime stops reading the other hooks of that event.',
    recording: { file: 'timeouts.hooks.yaml', name: 'PostToolUse times out before a slower callback answers' },
  },
  'batch-timeout-crashes': {
    summary: 'A PostToolBatch callback that times out crashes the session.',
    recording: { file: 'timeouts.hooks.yaml', name: 'PostToolBatch times out' },
  },
  'throw-passes': {
    summary: 'A callback that throws counts as an empty answer, even where one that times out blocks.',
    recording: { file: 'decisions-malformed.hooks.yaml', name: 'throwing' },
  },
  'invalid-output-passes': {
    summary: 'One invalid field voids the whole answer, a denial included.',
    recording: { file: 'decisions-malformed.hooks.yaml', name: 'deny without hookEventName' },
  },
  'misplaced-field-ignored': {
    summary: 'A field at the wrong level, or of another event, is ignored without a word.',
    recording: { file: 'field-reports.hooks.yaml', name: 'deny stands at the top level of the JSON' },
  },
  'wrong-event-name': {
    summary: 'A callback that names another event in `hookEventName` breaks off the event, as a timeout does.',
    recording: { file: 'decisions-malformed.hooks.yaml', name: 'context under the name of another event' },
  },
  'wrong-name-loses-exit-2': {
    summary: 'On most events, a command that names another event in `hookEventName` loses its exit code 2 as well.',
    recording: {
      file: 'probes/corners.hooks.yaml',
      name: 'UserPromptSubmit: a command names another event and exits 2',
    },
  },
  'exit-1-passes': {
    summary: 'Only exit code 2 blocks. Any other code is a failure, and what the hook guards goes ahead.',
    recording: { file: 'field-reports.hooks.yaml', name: 'the guard exits 1 on a violation' },
  },
  'noise-hides-json': {
    summary: 'Any text before or after the JSON makes the whole output plain text, which decides nothing.',
    recording: { file: 'command-output-pretooluse.hooks.yaml', name: 'exit 0, a line of noise before deny JSON' },
  },
  'stdout-dropped': {
    summary: "On most events a command's plain output reaches nobody. `additionalContext` reaches the model.",
    recording: { file: 'field-reports.hooks.yaml', name: 'a linter prints its finding after a write and exits 0' },
  },
  'missing-file-unblocks-stop': {
    summary:
      'Exit code 2 with "No such file" in stderr and nothing in stdout is taken for a missing script, and blocks nothing here.',
    recording: { file: 'field-reports.hooks.yaml', name: 'a Stop gate fails with test output that says No such file' },
  },
  'on-failure-ignored': {
    summary: '`onFailure: "block"` is ignored on Stop, SubagentStop, TaskCompleted and TeammateIdle.',
    recording: { file: 'command-failures.hooks.yaml', name: 'onFailure block, Stop exits 1' },
  },
  'async-decides-nothing': {
    summary: 'The runtime does not wait for an async hook, so it cannot decide anything.',
    recording: { file: 'decisions.hooks.yaml', name: 'async true with deny, context and a system message' },
  },
  'halt-lets-tool-run': {
    summary: '`continue: false` does not stop the tool. It runs, and the turn ends after it.',
    recording: { file: 'decisions.hooks.yaml', name: 'continue false alone' },
  },
  'halt-releases-block': {
    summary: '`continue: false` outranks a block here, so the agent stops after all.',
    recording: { file: 'events/Stop.hooks.yaml', name: 'a callback blocks and returns continue false' },
  },
  'context-blocks-stop': {
    summary: '`additionalContext` keeps the agent going here, just as a block does.',
    recording: { file: 'events/Stop.hooks.yaml', name: 'a callback adds context' },
  },
  'long-text-cut': {
    summary: 'Text over 10,000 characters is saved to a file, and only its start is passed on.',
    recording: { file: 'decisions.hooks.yaml', name: 'context of 10001 characters' },
  },
  'last-rewrite-wins': {
    summary: 'Of several rewrites, the one that finishes last wins. No hook sees the rewrite of another.',
    recording: {
      file: 'decisions-input.hooks.yaml',
      name: 'two rewrites with allow, the first declared finishing last',
    },
  },
  'rewrite-replaces-input': {
    summary: '`updatedInput` replaces the whole input, and one that the tool rejects blocks the call.',
    recording: { file: 'field-reports.hooks.yaml', name: 'a callback returns only the changed field in updatedInput' },
  },
  'rewrite-lost-after-ask': {
    summary: 'A rewrite that comes with `allow` is lost if another hook has already said `ask`.',
    recording: { file: 'decisions-input.hooks.yaml', name: 'a plain ask, then a rewrite with allow' },
  },
  'decided-rewrite-wins': {
    summary:
      'Where Claude wrote a relative or untidy file path, a rewrite that comes with a decision beats a later one without.',
    recording: { file: 'decisions-input.hooks.yaml', name: 'a rewrite with allow, then a rewrite with no decision' },
  },
  'defer-drops-rewrite': {
    summary: 'A deferred call keeps its own input: `updatedInput` is ignored.',
    recording: { file: 'decisions-input.hooks.yaml', name: 'updatedInput with defer' },
  },
  'subagent-cannot-defer': {
    summary: "A call inside a subagent cannot be resumed, so `defer` blocks it and ends the subagent's turn.",
    recording: { file: 'probes/subagents.hooks.yaml', name: 'a defer' },
  },
  'mutation-ignored': {
    summary: 'Changing the `input` object changes nothing. Return `updatedInput`.',
    recording: { file: 'decisions-input.hooks.yaml', name: 'changing the input in place' },
  },
  'file-tools-lose-reason': {
    summary:
      'Where Claude wrote a relative or untidy file path, a top-level `reason` beside `hookSpecificOutput` is lost.',
    recording: { file: 'decisions.hooks.yaml', name: 'deny with only a top-level reason' },
  },
  'first-decision-wins': {
    summary: 'On PermissionRequest the first decision to arrive wins, even an allow over a later deny.',
    recording: { file: 'permissions-request.hooks.yaml', name: 'allow, then a later deny' },
  },
  'request-ignores-block': {
    summary:
      'PermissionRequest ignores exit code 2 and `decision: "block"`. It takes `decision.behavior` inside `hookSpecificOutput`.',
    recording: { file: 'command-output-events.hooks.yaml', name: 'PermissionRequest, exit 2, stderr' },
  },
  'output-must-fit': {
    summary:
      "`updatedToolOutput` must have the shape of the tool's own output. One that has not is dropped, with any earlier replacement.",
    recording: { file: 'after-tool-output.hooks.yaml', name: 'a valid replacement, then one in the wrong shape' },
  },
  'prompt-hook-ends-turn': {
    summary: 'A prompt hook that says no ends the turn, unless it has `continueOnBlock`.',
    recording: { file: 'prompt-agent.hooks.yaml', name: 'prompt on PreToolUse, ok false' },
  },
  'regex-sees-former-names': {
    summary: "Matchers also see a tool's former names, such as Task for Agent.",
    recording: {
      file: 'matchers.hooks.yaml',
      name: 'a regex that excludes Agent and one that excludes both of its names',
    },
  },
  'invalid-regex-never-matches': {
    summary: 'A matcher that is no valid regular expression never matches, and nothing says so.',
    recording: { file: 'matchers.hooks.yaml', name: 'invalid regexes beside a valid matcher' },
  },
  'matcher-ignored': {
    summary: 'This event ignores matchers, so every group runs.',
    recording: { file: 'events/UserPromptSubmit.hooks.yaml', name: 'the matcher is ignored' },
  },
  'last-duplicate-wins': {
    summary:
      'Equal settings hooks run once. The last copy wins, and the `timeout` and `onFailure` of the others are lost.',
    recording: { file: 'scopes.hooks.yaml', name: 'one failing guard, onFailure block in user settings only' },
  },
  'callbacks-miss-startup': {
    summary:
      'Callbacks are registered too late for Setup, and for SessionStart at startup, resume and fork. Command hooks do run.',
    recording: { file: 'events/SessionStart.hooks.yaml', name: 'a callback adds context on startup' },
  },
  'callbacks-miss-session-end': {
    summary: 'When a session ends for good its host has left, so callbacks only see SessionEnd after `/clear`.',
    recording: { file: 'events/SessionEnd.hooks.yaml', name: 'a callback waits for the host to close its input' },
  },
  'callbacks-need-settings-hook': {
    summary: 'CwdChanged fires only if the settings hold a hook for it too.',
    recording: { file: 'events/CwdChanged.hooks.yaml', name: 'a callback is the only hook' },
  },
  'only-watched-files': {
    summary:
      'FileChanged fires only for a file that a settings matcher names literally, or that a hook returned in `watchPaths`.',
    recording: { file: 'events/FileChanged.hooks.yaml', name: 'only a callback names the file' },
  },
  'callbacks-cannot-fill-forms': {
    summary: "A callback's `action` and `content` are ignored. Only a settings hook can answer a form.",
    recording: { file: 'events/Elicitation.hooks.yaml', name: 'a callback accepts with content' },
  },
  'compaction-quotes-hooks': {
    summary: "After a typed `/compact`, each hook's output is quoted to the user and the model.",
    recording: { file: 'events/PostCompact.hooks.yaml', name: 'a callback returns a system message' },
  },
  'worktree-needs-path': {
    summary: 'Once any WorktreeCreate hook exists, one of them must make the folder and give its path.',
    recording: { file: 'events/WorktreeCreate.hooks.yaml', name: 'a callback only watches' },
  },
  'any-failure-keeps-worktree': {
    summary: 'On WorktreeRemove any exit code but 0 keeps the worktree, while `decision: "block"` does not.',
    recording: { file: 'events/WorktreeRemove.hooks.yaml', name: 'a script exits 1 with stderr' },
  },
  'terminal-ignores-defer': {
    summary:
      'Only an SDK session or `claude -p` can defer a call. In the terminal it goes on to the rules and the mode.',
    recording: { file: 'probes/terminal-calls.hooks.yaml', name: 'defer with a rewrite and texts' },
  },
  'terminal-no-ends-turn': {
    summary: 'In the terminal, a no from the user also interrupts the turn, so neither PostToolBatch nor Stop follows.',
    recording: { file: 'probes/terminal-calls.hooks.yaml', name: 'the user says no' },
  },
  'terminal-ignores-first-message': {
    summary: 'In the terminal, `initialUserMessage` starts no turn and reaches nobody.',
    recording: { file: 'probes/terminal-events.hooks.yaml', name: 'SessionStart gives a first message and a title' },
  },
  'terminal-asks-before-switch': {
    summary:
      'On PreModelSwitch, `ask` puts a question to the user in the terminal, and refuses the switch in an SDK session.',
    recording: { file: 'probes/terminal-events.hooks.yaml', name: 'PreModelSwitch asks' },
  },
} satisfies Record<string, Quirk>;
