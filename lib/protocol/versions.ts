// The version of Claude Code that brought each thing on which a guard can depend.
import type { HookEvent } from './names';

export interface Arrival {
  since: string;
  /**
   * `bisected`: the case of that name in probes/versions.hooks.yaml holds on this release and not on the one before.
   * `documented`: the reference or its changelog says so. `typed`: the SDK's types first have it in this release.
   */
  evidence: 'bisected' | 'documented' | 'typed';
}

export const bisected = (since: string): Arrival => ({ since, evidence: 'bisected' });
export const documented = (since: string): Arrival => ({ since, evidence: 'documented' });
export const typed = (since: string): Arrival => ({ since, evidence: 'typed' });

export const EVENT_VERSIONS: Record<HookEvent, Arrival> = {
  PreToolUse: documented('1.0.38'),
  PermissionRequest: documented('2.0.45'),
  PermissionDenied: documented('2.1.89'),
  PostToolUse: documented('1.0.38'),
  PostToolUseFailure: typed('2.0.56'),
  PostToolBatch: typed('2.1.118'),
  UserPromptSubmit: documented('1.0.54'),
  UserPromptExpansion: typed('2.1.116'),
  PreSkillShellCommand: bisected('2.1.332'),
  MessageDisplay: documented('2.1.152'),
  Notification: documented('1.0.38'),
  Stop: documented('1.0.38'),
  StopFailure: documented('2.1.78'),
  Interrupt: bisected('2.1.335'),
  Setup: documented('2.1.10'),
  SessionStart: documented('1.0.62'),
  SessionEnd: documented('1.0.85'),
  InstructionsLoaded: documented('2.1.69'),
  PreCompact: documented('1.0.48'),
  PostCompact: documented('2.1.76'),
  PreModelSwitch: bisected('2.1.251'),
  PostModelSwitch: bisected('2.1.251'),
  SubagentStart: documented('2.0.43'),
  SubagentStop: documented('1.0.41'),
  TaskCreated: documented('2.1.84'),
  TaskCompleted: documented('2.1.33'),
  TeammateIdle: documented('2.1.33'),
  Elicitation: documented('2.1.76'),
  ElicitationResult: documented('2.1.76'),
  ConfigChange: documented('2.1.49'),
  CwdChanged: documented('2.1.83'),
  DirectoryAdded: documented('2.1.219'),
  FileChanged: documented('2.1.83'),
  WorktreeCreate: documented('2.1.50'),
  WorktreeRemove: documented('2.1.50'),
};

/** Claude Code's number for an SDK's: 0.1.N comes with 2.0.N, and 0.2.N or 0.3.N with 2.1.N. Its own stays as it is. */
export function claudeVersionOf(version: string): string {
  return version.replace(/^0\.[23]\./, '2.1.').replace(/^0\.1\./, '2.0.');
}

/** Either may be a number of Claude Code or of the SDK. */
export function isOlder(version: string, than: string): boolean {
  return claudeVersionOf(version).localeCompare(claudeVersionOf(than), 'en', { numeric: true }) < 0;
}
