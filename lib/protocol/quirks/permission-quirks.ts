import type { Quirk } from './quirk';

export const PERMISSION_QUIRKS = {
  'deny-before-hooks': {
    summary: 'A deny rule that names a whole tool or a path refuses the call before PreToolUse, so no hook sees it.',
    recording: { file: 'permissions-hooks.hooks.yaml', name: 'allow against bare deny and ask rules' },
  },
  'read-deny-stops-writes': {
    summary: 'A `Read` deny rule also refuses Write and Edit on the same files.',
    recording: { file: 'permissions-rules.hooks.yaml', name: 'a Read deny rule against other tools' },
  },
  'write-rules-ignored': {
    summary: 'A `Write(path)` rule does nothing. `Edit(path)` governs every tool that writes.',
    recording: { file: 'permissions-rules.hooks.yaml', name: 'Write path rules against Write calls' },
  },
  'single-slash-is-relative': {
    summary: 'In a path rule, one leading slash means the project. An absolute path needs two.',
    recording: { file: 'permissions-rules.hooks.yaml', name: 'the anchors of path deny rules' },
  },
  'rules-beat-hook-allow': {
    summary: "A hook's `allow` skips only the usual question. Ask and deny rules still apply.",
    recording: { file: 'permissions-hooks.hooks.yaml', name: 'allow against each kind of rule in default mode' },
  },
  'hook-ask-beats-dont-ask': {
    summary: "A hook's `ask` prompts the user even in `dontAsk` mode.",
    recording: { file: 'permissions-hooks.hooks.yaml', name: 'ask against each kind of rule in dontAsk mode' },
  },
  'protected-path-loses-ask': {
    summary:
      "On a protected path such as `.git`, a hook's `ask` asks nobody in two modes: `bypassPermissions` runs the call, and `dontAsk` refuses it.",
    recording: { file: 'probes/corners.hooks.yaml', name: 'bypassPermissions: a hook says ask to Write .git/config' },
  },
  'plan-ignores-allow': {
    summary:
      "In `plan` mode a call that may change something asks, despite a hook's `allow`. Only Bash allow rules pass.",
    recording: { file: 'probes/permissions.hooks.yaml', name: 'a hook allow and allow rules in plan mode' },
  },
  'protected-paths': {
    summary:
      "Writing to `.git`, `.claude` and other files that configure tools asks despite `acceptEdits`, allow rules or a hook's `allow`.",
    recording: { file: 'permissions-hooks.hooks.yaml', name: 'allow on protected and outside paths' },
  },
  'critical-removal-asks': {
    summary:
      "An `rm` of the project, the home, the root or a folder in the root asks despite `bypassPermissions`, allow rules or a hook's `allow`.",
    recording: {
      file: 'realistic.hooks.yaml',
      name: 'false runs: removing the project asks even in bypassPermissions',
    },
  },
  'approved-rewrite-meets-rule': {
    summary: 'Input that a PermissionRequest hook rewrites is refused when it meets an ask rule.',
    recording: { file: 'permissions-request.hooks.yaml', name: 'allow with updatedInput that meets an ask rule' },
  },
  'agent-deny-fails-tool': {
    summary: 'An `Agent(type)` deny rule lets the tool start and then makes it fail, so PostToolUseFailure fires.',
    recording: { file: 'probes/permissions.hooks.yaml', name: 'Agent deny rules' },
  },
  'if-runs-when-unsure': {
    summary:
      'Where a variable, a substitution or a here-document hides what a command does, a hook runs whatever its `if` says.',
    recording: { file: 'if-filter.hooks.yaml', name: 'substitutions and variables' },
  },
  'loose-if-only-refuses': {
    summary:
      'Where `if` fits only through a wrapper such as `timeout 5`, or by spelling out `A=1` or quotes, the hook can deny, but not ask, allow, defer or rewrite.',
    recording: {
      file: 'probes/corners.hooks.yaml',
      name: 'a hook whose if fits a reading command through a wrapper asks',
    },
  },
  'if-needs-exact-tool': {
    summary: 'In `if`, `Edit(\u2026)` means only the Edit tool, although as a permission rule it also covers Write.',
    recording: { file: 'if-filter.hooks.yaml', name: 'a rule for one file tool against another' },
  },
  'if-needs-full-mcp-name': {
    summary: '`if` needs the full name of an MCP tool. `mcp__server` and `mcp__server__*` match nothing.',
    recording: { file: 'if-filter.hooks.yaml', name: 'MCP tools' },
  },
  'if-takes-no-pattern': {
    summary:
      '`if` takes a pattern only for Bash and the file tools. `WebFetch(domain:…)`, `Agent(…)` and `Skill(…)` match nothing.',
    recording: { file: 'probes/permissions.hooks.yaml', name: 'a WebFetch deny rule' },
  },
  'exact-ask-beats-wildcard-deny': {
    summary: 'An ask rule that spells a command out in full beats a deny rule that matches it only through a star.',
    recording: { file: 'permissions-rules.hooks.yaml', name: 'broad and narrow rules of different kinds' },
  },
  'unread-file-refused': {
    summary:
      'Write and Edit refuse an existing file before any hook runs, if it has not been read and reading it would ask.',
    recording: { file: 'probes/permissions.hooks.yaml', name: 'edits of files that cannot be read without asking' },
  },
} satisfies Record<string, Quirk>;
