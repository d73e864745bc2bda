/** The Agent SDK release whose behaviour was recorded. */
export const SDK_VERSION = '0.3.358';
/** The release of Claude Code inside it. */
export const RUNTIME_VERSION = '2.1.358';

/** Where a session runs: inside a program that uses the Agent SDK, or in Claude Code's terminal interface. */
export const SURFACES = ['sdk', 'terminal'] as const;
export type Surface = (typeof SURFACES)[number];

export const HOOK_EVENTS = [
  'PreToolUse',
  'PermissionRequest',
  'PermissionDenied',
  'PostToolUse',
  'PostToolUseFailure',
  'PostToolBatch',
  'UserPromptSubmit',
  'UserPromptExpansion',
  'PreSkillShellCommand',
  'MessageDisplay',
  'Notification',
  'Stop',
  'StopFailure',
  'Interrupt',
  'Setup',
  'SessionStart',
  'SessionEnd',
  'InstructionsLoaded',
  'PreCompact',
  'PostCompact',
  'PreModelSwitch',
  'PostModelSwitch',
  'SubagentStart',
  'SubagentStop',
  'TaskCreated',
  'TaskCompleted',
  'TeammateIdle',
  'Elicitation',
  'ElicitationResult',
  'ConfigChange',
  'CwdChanged',
  'DirectoryAdded',
  'FileChanged',
  'WorktreeCreate',
  'WorktreeRemove',
] as const;
export type HookEvent = (typeof HOOK_EVENTS)[number];

export function isHookEvent(name: unknown): name is HookEvent {
  return HOOK_EVENTS.includes(name as HookEvent);
}

export const PERMISSION_MODES = ['default', 'acceptEdits', 'plan', 'dontAsk', 'bypassPermissions', 'auto'] as const;
export type PermissionMode = (typeof PERMISSION_MODES)[number];

/** The kinds of hook that a settings file can hold. */
export const HANDLER_TYPES = ['command', 'http', 'prompt', 'agent', 'mcp_tool'] as const;
export type HandlerType = (typeof HANDLER_TYPES)[number];
export type HookKind = HandlerType | 'callback';
