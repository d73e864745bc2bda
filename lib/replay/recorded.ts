// What a transcript of Claude Code holds, once it has been read.
import type { PromptStep, ReplyStep, ToolStep } from '../engine/job';
import type { Outcome } from '../engine/trace';
import type { JsonObject } from '../protocol/json';
import type { PermissionMode } from '../protocol/names';
import type { Folders } from '../protocol/placeholders';

/** What really became of a prompt or a call, as far as the transcript tells. */
export interface Past {
  /** `unknown`: the transcript has no result for the call. */
  outcome: Outcome;
  /** Who refused. `rules` includes the mode. `tool` turned the call down before any hook saw it. */
  by?: 'hook' | 'rules' | 'user' | 'tool';
  /** The start of the refusal, or of the error with which the tool failed. */
  text?: string;
  /** Absent where the transcript does not say, as in older ones. */
  asked?: boolean;
  hookAsked?: boolean;
  hookHalted?: boolean;
  /** A hook rewrote the input. `true` where the transcript does not say into what. */
  rewrite?: JsonObject | true;
}

/** A hook that really fired. Transcripts leave out most of those that said nothing. */
export interface FiredHook {
  event: string;
  command?: string;
  exitCode?: number;
  durationMs?: number;
  /** The start of its output. */
  said?: string;
}

/** The circumstances of a line. */
export interface Setting {
  session: string;
  /** The folders on the machine where it was recorded. Either is empty where the transcript does not tell. */
  folders: Folders;
  mode?: PermissionMode;
  branch?: string;
  /** The skills that the session has loaded. */
  skills: string[];
}

export interface Recorded extends Setting {
  /** With the paths as they were recorded. */
  step: ToolStep | PromptStep | ReplyStep;
  past: Past;
  fired: FiredHook[];
  /** The tool's name in the transcript, where that is no longer its name. */
  formerTool?: string;
  file: string;
  line: number;
  time?: string;
}

/** Lines of one file that could not be used, for one reason. */
export interface Unread {
  file: string;
  reason: 'not-json' | 'not-utf8' | 'too-long' | 'bad-message';
  /** The first of them. */
  line: number;
  lines: number;
}

export class TranscriptError extends Error {
  override name = 'TranscriptError';
}
