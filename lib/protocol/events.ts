import type { EventRow } from './event-row';
import { HANDLER_TYPES, type HookEvent } from './names';

export type { EventRow } from './event-row';

const WITHOUT_MODEL = ['command', 'http', 'mcp_tool'] as const;

/** An event outside the conversation, on which no answer changes anything. */
const OBSERVED: EventRow = {
  timeoutS: 600,
  handlers: WITHOUT_MODEL,
  policy: 'any-block',
  inTurn: false,
  block: 'ignored',
  halt: 'ignored',
  context: 'dropped',
  stdout: 'dropped',
  systemMessage: 'dropped',
  callbackTimeout: 'open',
  commandTimeout: 'open',
  timeoutLoses: 'none',
  onFailure: true,
};

/** An event inside a turn, whose answers are read as they arrive. */
const IN_TURN: EventRow = { ...OBSERVED, handlers: HANDLER_TYPES, inTurn: true, timeoutLoses: 'later' };

const AFTER_TOOL: EventRow = {
  ...IN_TURN,
  matcher: 'tool_name',
  block: 'feedback',
  reason: { to: ['model'], wording: '{hook} hook blocking error from command: "{command}": {reason}' },
  context: 'model',
  systemMessage: 'user',
};

const PROMPT: EventRow = {
  ...IN_TURN,
  guards: { what: 'the prompt', proceeded: 'Sent', blocked: 'Blocked' },
  policy: 'first-block',
  block: 'blocks',
  reason: { to: ['user'], wording: '{hook} operation blocked by hook:\n{reason}' },
  halt: 'blocks',
  context: 'model',
  stdout: 'model',
  systemMessage: 'user',
  callbackTimeout: 'closed',
};

const STOP: EventRow = {
  ...IN_TURN,
  block: 'blocks',
  reason: { to: ['model'], wording: 'Stop hook feedback:\n{reason}' },
  halt: 'releases',
  context: 'blocks',
  timeoutLoses: 'none',
  onFailure: false,
  forgivesMissingScript: true,
};

const TASK: EventRow = {
  ...IN_TURN,
  block: 'blocks',
  reason: { to: ['model'], wording: '{hook} hook feedback:\n{reason}' },
  callbackTimeout: 'closed',
  timeoutLoses: 'all',
};

const COMPACTION: EventRow = {
  ...OBSERVED,
  matcher: 'trigger',
  policy: 'compaction',
  typedCommand: { field: 'trigger', value: 'manual' },
};

const FORM: EventRow = { ...OBSERVED, matcher: 'mcp_server_name', policy: 'form-reply', block: 'blocks' };

const SESSION_OPENING: EventRow = {
  ...IN_TURN,
  handlers: ['command', 'mcp_tool'],
  envFile: true,
  timeoutLoses: 'none',
};

const TOOL_CALL = { what: 'the tool call', proceeded: 'Runs', blocked: 'Blocked' };

export const EVENTS: Record<HookEvent, EventRow> = {
  PreToolUse: {
    ...IN_TURN,
    matcher: 'tool_name',
    guards: TOOL_CALL,
    policy: 'tool-decision',
    block: 'blocks',
    reason: { to: ['model'], wording: '{hook} hook error: {reason}' },
    halt: 'halts',
    context: 'model',
    systemMessage: 'user',
    callbackTimeout: 'closed',
    failureNotice: 'vague',
    keepsExitTwo: true,
  },
  PermissionRequest: {
    ...IN_TURN,
    matcher: 'tool_name',
    handlers: [...WITHOUT_MODEL, 'prompt'],
    guards: TOOL_CALL,
    policy: 'first-decision',
    reason: { to: ['model'], wording: '{reason}' },
    callbackTimeout: 'closed',
    keepsExitTwo: true,
  },
  PermissionDenied: { ...IN_TURN, matcher: 'tool_name', policy: 'retry', timeoutLoses: 'all' },
  PostToolUse: { ...AFTER_TOOL, policy: 'tool-output', halt: 'halts' },
  PostToolUseFailure: AFTER_TOOL,
  PostToolBatch: {
    ...IN_TURN,
    block: 'halts',
    halt: 'halts',
    context: 'model',
    systemMessage: 'user',
    callbackTimeout: 'crash',
  },

  UserPromptSubmit: { ...PROMPT, timeoutS: 30 },
  UserPromptExpansion: { ...PROMPT, matcher: 'command_name' },
  PreSkillShellCommand: {
    ...IN_TURN,
    matcher: 'tool_name',
    handlers: WITHOUT_MODEL,
    unsupportedBlocks: true,
    guards: { what: "the skill's command", proceeded: 'Runs', blocked: 'Blocked' },
    policy: 'first-block',
    block: 'blocks',
    reason: { to: ['model', 'user'], wording: '[not run: blocked by hook: {reason}]' },
    halt: 'blocks-and-halts',
    systemMessage: 'user',
    callbackTimeout: 'closed',
    alsoReads: 'PreToolUse',
    keepsExitTwo: true,
    failureNotice: 'stderr',
  },
  MessageDisplay: { ...IN_TURN, timeoutS: 10, handlers: WITHOUT_MODEL, policy: 'display', timeoutLoses: 'all' },
  Notification: { ...OBSERVED, matcher: 'notification_type' },
  Stop: {
    ...STOP,
    guards: { what: 'the end of the turn', proceeded: 'Stops', blocked: 'Kept going' },
    systemMessage: 'user',
    failureNotice: 'generic',
  },
  StopFailure: { ...OBSERVED, matcher: 'error', narrowMatcher: true },
  Interrupt: { ...OBSERVED, matcher: 'source', timeoutS: 30 },

  Setup: { ...SESSION_OPENING, matcher: 'trigger', callbacks: { when: 'never', quirk: 'callbacks-miss-startup' } },
  SessionStart: {
    ...SESSION_OPENING,
    matcher: 'source',
    callbacks: { when: 'subject', values: ['clear', 'compact'], quirk: 'callbacks-miss-startup' },
    policy: 'session-start',
    typedCommand: { field: 'source', value: 'clear' },
    context: 'model',
    stdout: 'model',
  },
  SessionEnd: {
    ...OBSERVED,
    matcher: 'reason',
    timeoutS: 1.5,
    callbacks: { when: 'subject', values: ['clear'], quirk: 'callbacks-miss-session-end' },
  },
  InstructionsLoaded: { ...OBSERVED, matcher: 'load_reason' },
  PreCompact: {
    ...COMPACTION,
    guards: { what: 'the compaction', proceeded: 'Compacted', blocked: 'Blocked' },
    block: 'blocks',
    reason: { to: [], wording: 'Compaction blocked by PreCompact hook: [{command}]: {reason}' },
    stdout: 'model',
  },
  PostCompact: COMPACTION,
  PreModelSwitch: {
    ...IN_TURN,
    matcher: 'to_model',
    timeoutS: 30,
    handlers: WITHOUT_MODEL,
    guards: { what: 'the model switch', proceeded: 'Switched', blocked: 'Blocked' },
    policy: 'first-block',
    block: 'blocks',
    reason: { to: ['user'], wording: 'Model switch blocked by a PreModelSwitch hook: {reason}' },
    typedCommand: { field: 'source', value: 'command' },
    systemMessage: 'user',
    callbackTimeout: 'closed',
    commandTimeout: 'closed',
    failureNotice: 'stderr',
  },
  PostModelSwitch: {
    ...IN_TURN,
    matcher: 'to_model',
    timeoutS: 30,
    handlers: WITHOUT_MODEL,
    context: 'model',
    stdout: 'model',
    systemMessage: 'user',
  },

  SubagentStart: {
    ...IN_TURN,
    matcher: 'agent_type',
    handlers: WITHOUT_MODEL,
    guards: { what: 'the subagent', proceeded: 'Started', blocked: 'Cancelled' },
    context: 'model',
    callbackTimeout: 'closed',
    timeoutLoses: 'all',
  },
  SubagentStop: {
    ...STOP,
    matcher: 'agent_type',
    guards: { what: "the end of the subagent's work", proceeded: 'Stops', blocked: 'Kept going' },
  },
  TaskCreated: { ...TASK, guards: { what: 'the new task', proceeded: 'Created', blocked: 'Blocked' } },
  TaskCompleted: {
    ...TASK,
    guards: { what: "the task's completion", proceeded: 'Completed', blocked: 'Kept open' },
    onFailure: false,
    forgivesMissingScript: true,
  },
  // Only the terminal can start a teammate, so this row was recorded there.
  TeammateIdle: {
    ...STOP,
    guards: { what: "the teammate's pause", proceeded: 'Goes idle', blocked: 'Kept working' },
    reason: TASK.reason,
    context: 'dropped',
  },

  Elicitation: { ...FORM, guards: { what: "the server's form", proceeded: 'Answered', blocked: 'Refused' } },
  ElicitationResult: { ...FORM, guards: { what: "the user's reply", proceeded: 'Delivered', blocked: 'Refused' } },

  ConfigChange: {
    ...OBSERVED,
    matcher: 'source',
    guards: { what: 'the change of settings', proceeded: 'Applied', blocked: 'Blocked' },
    block: 'blocks',
  },
  CwdChanged: {
    ...OBSERVED,
    callbacks: { when: 'beside-settings-hook', quirk: 'callbacks-need-settings-hook' },
    needsWatcher: true,
    envFile: true,
  },
  DirectoryAdded: { ...OBSERVED, matcher: 'source' },
  FileChanged: {
    ...OBSERVED,
    matcher: 'file_path',
    narrowMatcher: true,
    watchesFiles: true,
    needsWatcher: true,
    envFile: true,
  },
  WorktreeCreate: {
    ...OBSERVED,
    guards: { what: 'the new worktree', proceeded: 'Created', blocked: 'Not created' },
    policy: 'worktree-path',
    callbackTimeout: 'closed',
    commandTimeout: 'closed',
  },
  WorktreeRemove: {
    ...OBSERVED,
    unsupportedBlocks: true,
    guards: { what: "the worktree's removal", proceeded: 'Removed', blocked: 'Kept' },
    policy: 'worktree-removal',
    callbackTimeout: 'closed',
    commandTimeout: 'closed',
  },
};
