// A generated case before it is written out as files. Shrinking works on this form.
import type { Step } from '@/lib/engine/job';
import type { JsonObject } from '@/lib/protocol/json';
import type { HookEvent, HookKind, PermissionMode } from '@/lib/protocol/names';
import type { Condition } from './conditions';

export const SETTINGS_FILES = [
  '.claude/settings.json',
  '.claude/settings.local.json',
  '~/.claude/settings.json',
] as const;
type SettingsFile = (typeof SETTINGS_FILES)[number];

export const PLUGIN_HOOKS = 'kit/hooks/hooks.json';

/** What a hook does once its delay is over. */
export interface Answer {
  /** An object is returned, or printed as JSON. Text is printed as it is. */
  output?: JsonObject | string;
  /** A command's. */
  exitCode?: number;
  stderr?: string;
  /** A callback throws, a server answers 500, an MCP tool returns an error. */
  fails?: boolean;
  /** Its timeout expires at its delay, long before it would answer. */
  timesOut?: boolean;
}

export interface PlannedHook {
  name: string;
  event: HookEvent;
  kind: HookKind;
  /** Where it is registered, unless it is a callback. */
  file: SettingsFile | typeof PLUGIN_HOOKS;
  matcher?: string;
  if?: string;
  onFailure?: 'block';
  continueOnBlock?: true;
  delayMs: number;
  /** A callback or a command answers only where this holds, and is silent otherwise. */
  only?: Condition;
  answer: Answer;
}

export interface PlannedRule {
  file: SettingsFile;
  behavior: 'allow' | 'ask' | 'deny';
  rule: string;
}

export interface PlannedCanUseTool {
  delayMs: number;
  /** What it returns for each tool, or that it throws. It allows the others. */
  answers: Record<string, JsonObject | 'throws'>;
}

export interface Plan {
  name: string;
  steps: Step[];
  env?: Record<string, string>;
  canUseTool?: PlannedCanUseTool;
  trusted: boolean;
  permissionMode?: PermissionMode;
  rules: PlannedRule[];
  hooks: PlannedHook[];
}
