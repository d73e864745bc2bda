import type { JsonObject } from '@/lib/protocol/json';
import type { Expectation, ScenarioStep, Setup } from '@/lib/scenario/types';

/** The fields of the SDK's messages that the recorder reads. */
export interface RuntimeMessage {
  type: string;
  subtype?: string;
  text?: unknown;
  terminal_reason?: string;
  decision_reason_type?: string;
  local_command_run?: unknown;
  tool_use_result?: unknown;
  message?: { model?: string; content: string | JsonObject[] };
}

/** One line of a session's journal. */
export interface Entry {
  /**
   * `hook`: one of the case's hooks started. `watch`: an event that a driver listens to fired. `request`: the model was
   * asked. `ask`: the user was. `message`: the SDK yielded one. `begin`: the case's own part starts.
   */
  kind: 'hook' | 'abort' | 'watch' | 'request' | 'ask' | 'message' | 'begin' | 'crash';
  ms?: number;
  name?: string;
  input?: JsonObject;
  /** What a request adds to the conversation. */
  fresh?: unknown[];
  model?: string;
  subagent?: boolean;
  reason?: string;
  message?: RuntimeMessage;
  /** Only for people who read the log. */
  detail?: unknown;
}

/** One case with its file's set-up laid under it. */
export interface RecorderJob extends Setup {
  steps: ScenarioStep[];
}

export interface RecordedStep {
  expect: Expectation;
  /** The runtime's wording around the tracers. */
  notes?: { model?: string[]; user?: string[] };
}

export interface Recording {
  steps: RecordedStep[];
  log: Entry[];
}

/** Starts the line of a session's output that holds its Recording. */
export const RESULT_PREFIX = 'RESULT ';

/** The user and the group that sessions run as. */
export const NOBODY = 65534;
