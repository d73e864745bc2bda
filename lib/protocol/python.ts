import type { HookEvent } from './names';

/** The events in the Python SDK's `HookEvent`. */
export const PYTHON_EVENTS: readonly HookEvent[] = [
  'PreToolUse',
  'PostToolUse',
  'PostToolUseFailure',
  'UserPromptSubmit',
  'Stop',
  'SubagentStop',
  'PreCompact',
  'Notification',
  'SubagentStart',
  'PermissionRequest',
];

export const isPython = (file: string | undefined): boolean => file?.endsWith('.py') ?? false;
