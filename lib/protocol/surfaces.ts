// Everything in which a session in the terminal interface differs from one inside the Agent SDK.
import type { EventRow, ScreenTexts } from './event-row';
import { EVENTS } from './events';
import type { HookEvent, Surface } from './names';

export interface SurfaceRow {
  /** A program is behind the session, and gives it callbacks, `canUseTool` and options. */
  hasProgram: boolean;
  /** An untrusted folder or a faulty settings file stops the start at a dialog. */
  hasDialogs: boolean;
  /** The user's no to a call of the main agent also ends the turn. */
  refusalInterrupts: boolean;
  /** Subagents run in the background, whatever the call asks for. */
  forksSubagents: boolean;
  /** SessionEnd's `reason` when a session ends in the usual way. */
  exitReason: string;
  /** Laid over the events' own rows. */
  events: Partial<Record<HookEvent, Partial<EventRow>>>;
}

const FAILED = '{hook} hook failed\n{firstLine}';
const STOPPED = '{hook} hook stopped Claude\n{text}';
const REPORTED = '{hook} hook reported a problem\n{text}';

const AFTER_TOOL: ScreenTexts = { failure: FAILED, block: REPORTED, halt: STOPPED };
const PROMPT: ScreenTexts = {
  failure: FAILED,
  timeout: '{hook} hook [{command}] timed out. Its output was discarded.',
};
/** Where nothing can be blocked, a block is shown as a failure. */
const OPENING: ScreenTexts = { failure: FAILED, block: FAILED };
const WATCHER: Partial<EventRow> = { systemMessage: 'user', screen: { exit: '{hook} hook error: {text}' } };

const TERMINAL_EVENTS: SurfaceRow['events'] = {
  PreToolUse: {
    ignoresDefer: true,
    failureNotice: undefined,
    screen: { failure: FAILED, lateBlock: REPORTED, halt: STOPPED, toolErrors: true },
  },
  PermissionRequest: {
    screen: { toolErrors: true, allow: 'Allowed by {event} hook', deny: 'Denied by {event} hook' },
  },
  PostToolUse: { screen: AFTER_TOOL },
  PostToolUseFailure: { screen: AFTER_TOOL },
  PostToolBatch: { screen: { failure: FAILED, halt: STOPPED } },
  UserPromptSubmit: { screen: PROMPT },
  UserPromptExpansion: { screen: PROMPT },
  PreSkillShellCommand: { failureNotice: undefined, screen: { failure: 'Ran anyway (hook failed: {firstLine})' } },
  MessageDisplay: { firesByLines: true },
  Stop: {
    screen: {
      failure: '{hook} hook failed\n{text}',
      block: REPORTED,
      halt: STOPPED,
      context: '{hook} hook says: {text}',
    },
  },
  Setup: { absent: 'An interactive session never fires Setup. Only `--init-only` and `-p` do' },
  SessionStart: { ignoresFirstMessage: true, systemMessage: 'user', screen: OPENING },
  SessionEnd: { screen: { exit: '{hook} hook [{command}] failed: {text}', hiddenFor: ['clear'] } },
  PreModelSwitch: { canAsk: true },
  PostModelSwitch: { screen: OPENING },
  TaskCreated: { reason: { to: ['model', 'user'], wording: '{hook} hook feedback:\n{reason}' } },
  CwdChanged: WATCHER,
  DirectoryAdded: { systemMessage: 'model' },
  FileChanged: WATCHER,
  WorktreeCreate: { screen: { toolErrors: true } },
};

const SURFACE_ROWS: Record<Surface, SurfaceRow> = {
  sdk: {
    hasProgram: true,
    hasDialogs: false,
    refusalInterrupts: false,
    forksSubagents: false,
    exitReason: 'other',
    events: {},
  },
  terminal: {
    hasProgram: false,
    hasDialogs: true,
    refusalInterrupts: true,
    forksSubagents: true,
    exitReason: 'prompt_input_exit',
    events: TERMINAL_EVENTS,
  },
};

export function surfaceRow(surface: Surface = 'sdk'): SurfaceRow {
  return SURFACE_ROWS[surface];
}

export function eventRow(event: HookEvent, surface?: Surface): EventRow {
  const differences = surfaceRow(surface).events[event];
  return differences ? { ...EVENTS[event], ...differences } : EVENTS[event];
}
