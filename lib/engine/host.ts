import type { CallbackModule, ProjectFiles, SourceLocation } from '../config/types';
import type { Job } from './job';
import type { Activity, CaseTrace, HookError, LogLevel } from './trace';

/** Takes note of what one hook, or a module's top level, does. It stamps the times, and stays valid after the hook has answered. */
export interface Probe {
  /** Whose code it is, for the message when that runs away. */
  owner?: { label: string; location?: SourceLocation };
  log(level: LogLevel, text: string, location?: SourceLocation): void;
  /** Opens a stretch of waiting. The function returned closes it. */
  begin(activity: Pick<Activity, 'kind' | 'label' | 'request' | 'call' | 'withoutSignal'>): (ending?: string) => void;
}

/** Virtual time in milliseconds. It jumps when nothing real is pending, and otherwise follows real time. */
export interface Clock {
  now(): number;
  /** Returns a function that cancels the timer. */
  after(ms: number, fire: () => void): () => void;
}

export interface CommandRequest {
  /** A line for `/bin/sh -c` or, with `args`, a program to start directly. */
  command: string;
  args?: string[];
  cwd: string;
  /** Laid over the host's `env`. */
  env: Record<string, string>;
  stdin: string;
  /** When it aborts, the host kills the whole process group. */
  signal: AbortSignal;
}

export type CommandResult =
  | {
      kind: 'exited' /** Null where a signal ended it. */;
      exitCode: number | null;
      stdout: string;
      stderr: string /** Output past the host's limit was left out. */;
      truncated?: boolean;
      emulated?: boolean;
    }
  | { kind: 'not-started'; message: string }
  /** The host lacks something that the script needs, so nobody can tell what it would do. */
  | { kind: 'unsupported'; message: string };

/** The only place where users' code runs. A host serves one job. */
export interface Host {
  clock: Clock;
  files: ProjectFiles;
  /** What hooks inherit: `PATH`, `HOME` and the job's `env`. */
  env: Record<string, string>;
  /** Writes a file of the session, such as the transcript, or one that `isThrowAway`. It makes the folders. */
  writeFile(path: string, text: string): void;
  /** Adds to a file that `writeFile` has written. False where it must be written whole. */
  appendFile?(path: string, text: string): boolean;
  /** Whether writing to this absolute path, through any links, would change nothing that outlives the case. */
  isThrowAway(path: string): boolean;
  /** An absolute throw-away folder, outside the project, for the session's own files. */
  scratch: string;
  /** Evaluates a module afresh. Rejects with what it throws. */
  loadCallbacks(path: string, probe: Probe): Promise<CallbackModule>;
  /** Runs `work` so that its logs, timers and requests, later ones too, reach `probe`. */
  observe<T>(probe: Probe, work: () => T): Promise<Awaited<T>>;
  /** Says what is about to run, where that is the user's doing but no hook: a matcher's regular expression. */
  announce?(label: string, location?: SourceLocation): void;
  /** The message of something thrown, with its place in the user's source. */
  describeError(thrown: unknown): HookError;
  /** Never rejects. Calls of stubbed programs reach `probe`. */
  runCommand(request: CommandRequest, probe: Probe): Promise<CommandResult>;
  /** The `fetch` that callbacks get: answered from `mocks.http`, and reported to the probe being observed. */
  fetch(url: string, init: RequestInit): Promise<Response>;
  /** For a replay: starts a stopwatch, which gives real milliseconds. */
  startWatch?(): () => number;
  /** For a replay: a step has ended, and the next gets a real-time limit of its own. */
  stepDone?(): void;
  /** Lets timers that users' code left behind run, until there are none or `limitMs` of virtual time has passed. */
  settle(limitMs: number): Promise<void>;
}

export interface RunOptions {
  signal?: AbortSignal;
  /** Is told when a step of a replay has ended, by a host that can tell. */
  onStep?(): void;
  /** Reports slow preparations, such as loading Python. `fraction` runs from 0 to 1. */
  onProgress?(progress: { label: string; fraction?: number }): void;
}

/** Runs jobs in isolation. `run` never rejects: whatever ends a job early is the trace's `error`. */
export interface Runner {
  run(job: Job, options?: RunOptions): Promise<CaseTrace>;
  dispose(): Promise<void>;
}
