// What goes into a session on the real runtime, and what comes out. All of it is plain JSON.
import type { Injection, Job } from '../engine/job';
import type { Activity } from '../engine/trace';
import type { JsonObject } from '../protocol/json';
import type { HookEvent, HookKind } from '../protocol/names';
import type { Folders } from '../protocol/placeholders';
import type { Expectation } from '../scenario/types';

/** A Claude Code to run, and the Agent SDK that drives it. */
export interface Runtime {
  /** The SDK's entry module. */
  sdk: string;
  /** Default: the one that comes with the SDK. */
  executable?: string;
}

export interface SessionRequest {
  job: Job;
  runtime: Runtime;
  /** For callbacks in Python: one that has the Python SDK. */
  python?: string;
  /** An empty folder for the session's own files. */
  root: string;
  folders: Folders;
  /** What the Bash tool runs its commands with. Only the recorder, whose cases are harmless, asks for the real one. */
  shell: 'stand-in' | 'real';
  /** Fingerprints of the settings under which the stand-in shell is known to hold. */
  proven: string[];
  /** Whether the case has hooks that need further time. */
  has: { permissionHooks: boolean; timeouts: boolean };
  /** Without it, hooks run with nothing around them, as recordings need. */
  watch?: WatchRequest;
  /** For a project on disk: where its copy is mounted, where that is to go, and the folder that it is a copy of. */
  copy?: { from: string; to: string; original: string };
}

/** Asks for every hook to be seen, and for those of events that no step stands for to be kept quiet. */
export interface WatchRequest {
  /** Those of the case's `http` hooks. */
  urls: string[];
  /** For each step. `hook` is a whole command line or URL, or a callback's id. */
  injections: Injection[][];
  /** How long the last step's background work goes on. */
  lingerMs: number;
  /** Some hooks have `args`. Only the runtime's debug log names those. */
  readsDebugLog: boolean;
}

/** The fields of the SDK's messages that are read. */
export interface RuntimeMessage {
  type: string;
  subtype?: string;
  text?: unknown;
  task_id?: string;
  task_type?: string;
  terminal_reason?: string;
  decision_reason_type?: string;
  local_command_run?: unknown;
  tool_use_result?: unknown;
  claude_code_version?: string;
  hook_event?: HookEvent;
  outcome?: string;
  exit_code?: number;
  stderr?: string;
  tag?: string;
  message?: { model?: string; content: string | JsonObject[] };
}

/** One line of a session's journal. */
export interface Entry {
  /**
   * `hook`: one of the case's hooks started. `watch`: an event that a driver listens to fired. `request`: the model was
   * asked. `ask`: the user was. `message`: the SDK yielded one. `shell`: the stand-in shell answered a command.
   * `begin`: the case's own part starts. In a conversation, `step` starts a step, `gap` a stretch that belongs to none,
   * and `close` the end of the session. Where hooks are watched, `ended` follows a `hook`,
   * `logged` is a command that the runtime's debug log names, `activity` is a request or
   * a stub's call, and `files` holds the job's `readBack`.
   */
  kind: 'hook' | 'abort' | 'watch' | 'request' | 'ask' | 'message' | 'shell' | 'crash' | Mark | Watched;
  ms?: number;
  name?: string;
  step?: number;
  toolUseID?: string;
  /** Of a watched hook: its kind, its event, a callback's id, and a number that pairs its start with its end. */
  type?: HookKind;
  event?: HookEvent;
  id?: string;
  run?: number;
  exitCode?: number;
  failed?: boolean;
  activity?: Pick<Activity, 'kind' | 'label' | 'request' | 'call'>;
  files?: Record<string, string | null>;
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

type Mark = 'begin' | 'step' | 'gap' | 'close';
type Watched = 'ended' | 'logged' | 'activity' | 'files';

export interface ObservedCall extends Pick<Expectation, 'outcome' | 'asked' | 'toolInput' | 'toolOutput'> {
  /** What the tool failed with, where it ran. */
  error?: string;
  /** What the model was told, where it did not. */
  refusal?: string;
}

/** A step's stretch of the journal, and what only its driver can tell from it. */
export interface Observation extends Pick<Expectation, 'outcome' | 'asked' | 'halted' | 'toolInput' | 'result'> {
  entries: Entry[];
  /** For each call of a tool or batch step. */
  calls?: ObservedCall[];
}

export interface SessionResult {
  /** The version of Claude Code, as it gave it. */
  version?: string;
  /** One for each step that was reached. */
  steps: Observation[];
  log: Entry[];
  /** The text of each transcript file when the session had ended. */
  transcripts: Record<string, string>;
  /** The fingerprint of the settings under which the stand-in shell has held. */
  proven?: string;
}

/** A session writes its result, or `{ error }`, to this descriptor. The standard output is the callbacks' too. */
export const RESULT_FD = 3;
