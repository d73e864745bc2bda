// Everything that passes between the engine's side and Python, whose side is in runtime/_hooklab.
// Python moves only when it gets a message, and answers each with one report. Paths are absolute.
import type { PythonMistake, SourceLocation } from '../../../config/types';
import type { Probe } from '../../../engine/host';
import type { HttpMock } from '../../../engine/job';
import type { LogLevel, RunError } from '../../../engine/trace';
import type { PythonActivity } from '../../../engine/trace-python';
import type { JsonObject } from '../../../protocol/json';

export interface LoadRequest {
  path: string;
  project: string;
  env: Record<string, string>;
  http: HttpMock[];
  allowsNetwork: boolean;
}

export type Order =
  | ({ type: 'load'; epochMs: number; logLimits: { lines: number; characters: number } } & LoadRequest)
  | {
      type: 'call';
      id: number;
      callback: number;
      asksPermission: boolean;
      /** A hook's input and tool use id, or the tool and the input of `can_use_tool`. */
      first: unknown;
      second?: unknown;
      context: JsonObject;
    }
  | { type: 'cancel'; id: number }
  /** A timer is due. */
  | { type: 'wake' };

export type ToPython = Order & { nowMs: number };

export interface PythonError {
  message: string;
  location?: SourceLocation;
  /** The innermost first. */
  frames?: (SourceLocation & { name: string })[];
  mistake?: PythonMistake;
}

/** `call` is 0 for the program itself. A blocking call or a thread puts `atMs` ahead of the engine's clock. */
export type PythonEvent = { atMs: number; call: number } & (
  | { type: 'log'; level: LogLevel; text: string; location?: SourceLocation }
  | {
      type: 'begin';
      id: number;
      activity: Pick<PythonActivity, 'kind' | 'label' | 'request' | 'blocksAt'>;
    }
  | { type: 'end'; id: number; ending?: string }
  | { type: 'reply'; json?: string; error?: PythonError; changedInput: boolean }
  /** `can_use_tool` has read this field of its context. */
  | { type: 'read'; key: string }
  | { type: 'assumed' | 'warning'; text: string }
);

export interface Program {
  /** As the TypeScript SDK takes them, with `{ $callback: index }` for each function. */
  options?: JsonObject;
  callbacks?: { name: string; location?: SourceLocation; flaw?: PythonMistake }[];
  /** By event, the place of each group. */
  groups?: Record<string, (SourceLocation | undefined)[]>;
  /** Entries of `hooks` that are no `HookMatcher`. */
  ignored?: { event: string; type: string; location?: SourceLocation }[];
  loneCallbacks?: { name: string; location: SourceLocation }[];
}

export interface Report {
  events: PythonEvent[];
  /** Until then Python is held up, and reads no message. */
  nowMs: number;
  wakeMs?: number;
  /** In the first report. */
  program?: Program;
  startedProcesses?: boolean;
  /** Either of these ends the case. */
  error?: PythonError & Pick<RunError, 'kind'>;
  flooded?: { location?: SourceLocation };
}

/** One case's Python, in either host. */
export interface PythonLink {
  /** The clock must stand still until it resolves. `caller` is the hook that was called last. */
  step(message: ToPython, caller?: Probe): Promise<Report>;
}
