// A trace is plain JSON and holds every reason, so that no view works out again what the engine decided.
// In its sentences, `backticks` mark code. Times are virtual milliseconds since the step began.
// Saved traces of version 1 must keep opening, so these types only ever gain optional fields and further kinds.
import type { HookGroup, PermissionRule, RegisteredHook, SourceLocation } from '../config/listing';
import type { JsonObject } from '../protocol/json';
import type { HookEvent, PermissionMode, Surface } from '../protocol/names';
import type { Folders } from '../protocol/placeholders';
import type { QuirkId } from '../protocol/quirks';
import type { Injection, Step } from './job';
import type { TraceConfig } from './trace-config';

export const TRACE_VERSION = 1;

export type LogLevel = 'log' | 'info' | 'warn' | 'error' | 'debug';

export interface LogLine {
  level: LogLevel;
  text: string;
  atMs: number;
  location?: SourceLocation;
}

export interface HookError {
  message: string;
  location?: SourceLocation;
  /** Only the frames in the user's files. */
  stack?: string;
}

/** The `ending` of a request that no mock answers. Saved traces and the Python runtime's `web.py` hold it too. */
export const UNMOCKED = 'refused: no mock has this URL';

/** Something that a hook waited for, or left running. */
export interface Activity {
  kind: 'timer' | 'fetch' | 'program' | 'model' | 'mcp';
  /** Such as `fetch policy.example` or `setTimeout 500 ms`. */
  label: string;
  startMs: number;
  /** Absent where it never ended. */
  endMs?: number;
  /** Such as `200`, `aborted` or `UNMOCKED`. */
  ending?: string;
  request?: { url: string; method: string; headers: Record<string, string>; body?: string };
  /** The call of a stubbed program. */
  call?: { program: string; args: string[] };
  /** A request that nothing can abort. */
  withoutSignal?: boolean;
}

/** What a hook sent back, before the runtime reads it. */
export type Reply =
  | { kind: 'returned' /** After the trip through JSON; absent for `undefined`. */; value?: unknown }
  | { kind: 'threw'; error: HookError }
  | { kind: 'exited'; exitCode: number | null; stdout: string; stderr: string; truncated?: boolean; emulated?: boolean }
  | { kind: 'responded' /** HTTP only. */; status?: number; body: string }
  /** `refused`: the runtime does not even try to start it. */
  | { kind: 'not-started'; message: string; refused?: true }
  | { kind: 'timed-out' }
  /** It cannot be run here, or it lacks a mock. */
  | { kind: 'unknown'; message: string };

/** The sense of a result, for icons and colours. */
export type Tone = 'pass' | 'block' | 'ask' | 'defer' | 'warn' | 'neutral' | 'skipped';

export interface HookRun {
  hook: RegisteredHook;
  startMs: number;
  /** When it answered, or its deadline. */
  endMs: number;
  /** In a replay: the real time from its start to its answer. */
  realMs?: number;
  /** When its timeout expires, and where that length comes from. */
  deadlineMs: number;
  timeoutSource: 'configured' | 'default';
  reply: Reply;
  /** What a callback did once its signal had aborted. Nobody reads it. */
  late?: { atMs: number; reply: Reply };
  /** Set where the runtime does not wait for the work. `untilMs` is when `asyncTimeout` or the timeout ends it. */
  background?: { untilMs: number };
  /** The output as the runtime understood it, where it is valid. */
  output?: JsonObject;
  /** Set where it threw, timed out, could not start or had its output discarded. */
  failure?: { kind: 'threw' | 'timed-out' | 'not-started' | 'exit-code' | 'invalid-output'; message: string };
  /** A few words for its lane: `allow`, `exit 0, no decision`, `timed out`. */
  summary: string;
  tone: Tone;
  /** The callback changed its `input` object, which the runtime never sees. */
  mutatedInput?: boolean;
  /** The runtime would not have called it; the step's `callSkipped` did. */
  forced?: boolean;
  /** Its `if` fits only loosely, as through `timeout 5`, so it may refuse the call but decide nothing else. */
  looseFit?: boolean;
  injected?: Injection;
  logs: LogLine[];
  activities: Activity[];
}

export interface GroupMatch {
  group: HookGroup;
  reading: 'all' | 'names' | 'regex' | 'invalid-regex' | 'ignored';
  matched: boolean;
  /** How the matcher was read, and why it hit or missed. */
  reason: string;
  quirk?: QuirkId;
  /** Hooks of a matched group that were not started all the same. */
  skipped: {
    hookId: string;
    cause: 'if' | 'duplicate' | 'once' | 'never-called' | 'unsupported' | 'not-replayed' | 'no-mock';
    reason: string;
    quirk?: QuirkId;
  }[];
}

/** What came of one part of a hook's answer. Every run has at least one. */
export interface Effect {
  hookId: string;
  /** The part: `deny`, `updatedInput`, `additionalContext`, `timeout`. Empty for a hook with no opinion. */
  part: string;
  fate: 'decides' | 'applied' | 'overruled' | 'dropped' | 'none';
  reason: string;
  quirk?: QuirkId;
}

interface PhaseBase {
  /** Its name in the chain: the event, `Rules and mode`, `User`, or the tool. */
  label: string;
  tone: Tone;
  /** One sentence on what happened in it, or why it was not reached. */
  summary: string;
  quirk?: QuirkId;
  /** In a batch, the index of the call that it belongs to. */
  call?: number;
}

export interface HookPhase extends PhaseBase {
  kind: 'hooks';
  event: HookEvent;
  /** What every hook received. */
  input: JsonObject;
  toolUseID?: string;
  /** Hooks see the call's path in another spelling than the model wrote, which bears on how answers combine. */
  respelled?: boolean;
  /** What matchers were tested against. Absent where the event ignores them. */
  subject?: { field: string; value: string };
  startMs: number;
  /** When the runtime went on. */
  endMs: number;
  matches: GroupMatch[];
  /** In the order of registration. */
  runs: HookRun[];
  /** How this event combines answers, such as `deny > defer > ask > allow`. */
  policy: string;
  /** The deciding ones first. */
  effects: Effect[];
  rewrite?: { of: 'input' | 'output' | 'text'; hookId: string; before: unknown; after: unknown };
}

export interface PermissionPhase extends PhaseBase {
  kind: 'permission';
  mode: PermissionMode;
  behavior: 'allow' | 'ask' | 'deny' | 'classifier';
  /** The rule that decided, if one did. */
  rule?: PermissionRule;
}

interface UserPhase extends PhaseBase {
  kind: 'user';
  answer: 'allow' | 'deny';
}

/** The SDK's `canUseTool`, which answers in the user's place. */
export interface CallbackPhase extends PhaseBase {
  kind: 'callback';
  /** What it was asked about. */
  tool: string;
  input: JsonObject;
  location?: SourceLocation;
  startMs: number;
  endMs: number;
  /** Absent where a PermissionRequest hook decided first, or where it never answered. */
  reply?: Reply;
  /** What the runtime made of its reply. */
  answer?: 'allow' | 'deny';
  rewrite?: { before: JsonObject; after: JsonObject };
  logs: LogLine[];
  activities: Activity[];
}

export interface ToolPhase extends PhaseBase {
  kind: 'tool';
  /** Read it with `toolOf`: earlier traces lack it. */
  tool?: string;
  input: JsonObject;
  /** The tool turned the input down before any hook saw the call. */
  rejected?: boolean;
  response?: unknown;
  error?: string;
}

interface UnreachedPhase extends PhaseBase {
  kind: 'unreached';
  /** Set where it is an event that did not fire. */
  event?: HookEvent;
}

export type Phase = HookPhase | PermissionPhase | UserPhase | CallbackPhase | ToolPhase | UnreachedPhase;

/** Text that reaches the model or the user. */
export interface Message {
  /** How it arrives: `Tool error`, `Context`, `Notice`. */
  label: string;
  text: string;
  hookId?: string;
  /** The model reads it as the result of a call that failed. Earlier traces say so in `label` alone. */
  isToolError?: true;
}

/** `unknown`: a hook could not be run here or lacks a mock, and Hooklab does not guess. */
export type Outcome = 'proceeded' | 'blocked' | 'deferred' | 'unknown';

export interface Verdict {
  tone: Tone;
  /** One or two words: `Blocked`, `Ran`, `Sent`. */
  word: string;
  /** Completes the sentence after `word` and a colon. */
  cause: string;
  detail?: string;
  quirk?: QuirkId;
  hookId?: string;
  /** The index of the phase that settled it. */
  phase: number;
}

/** What became of one call of a batch. */
export interface BatchedCall {
  tool: string;
  outcome: Outcome;
  asked: boolean;
  toolInput?: JsonObject;
  toolOutput?: unknown;
  verdict: Verdict;
}

/** What a simulated tool did to a file. `path` is absolute, and `before` is null where there was no such file. */
export interface FileChange {
  path: string;
  before: string | null;
  after: string;
  /** The file at the end of the step, where hooks changed it again; null where they deleted it. */
  final?: string | null;
}

export interface StepTrace {
  /** With placeholders expanded. */
  step: Step;
  outcome: Outcome;
  asked: boolean;
  halted: boolean;
  /** The input that the tool ran with. */
  toolInput?: JsonObject;
  /** The tool's output after hooks replaced it. */
  toolOutput?: unknown;
  result?: JsonObject;
  verdict: Verdict;
  phases: Phase[];
  model: Message[];
  user: Message[];
  /** The job's `readBack` files after the step; null where one does not exist. */
  files?: Record<string, string | null>;
  /** Those of them that are folders. */
  folders?: string[];
  /** One for each call of a `batch` step. */
  batch?: BatchedCall[];
  /** The shell's folder after the step, where that is not the project. */
  cwd?: string;
  changes?: FileChange[];
  /** The lines that the step added to the session's transcript, each one JSON object. */
  transcript?: string[];
  /** What the outcome or the asking rests on, though it was never recorded. Short sentences. */
  assumed?: string[];
  /** Ways in which hooks saw another world than they really would, each with its cure. */
  warnings?: string[];
}

/** Why a job ended early. */
export interface RunError extends HookError {
  /** `setup`: the job cannot be used. `load`: the module threw or does not compile. `runaway`: it outlasted the real-time limit or flooded the log. */
  kind: 'setup' | 'load' | 'runaway' | 'crash' | 'cancelled';
  /** The file that the job needs, where the page was offered it and did not read it. */
  unread?: string;
}

export interface CaseTrace {
  version: typeof TRACE_VERSION;
  folders: Folders;
  /** Absent where the job ended before it was read. */
  config?: TraceConfig;
  /** The version of Claude Code that the trace follows. */
  runtime?: string;
  /** The version that the scenario says its hooks are meant for. */
  claudeVersion?: string;
  /** Default: `sdk`. */
  surface?: Surface;
  /** Where the program's `canUseTool` is written, if it has one. */
  canUseTool?: { location?: SourceLocation };
  /** Top-level functions that look like hooks, in a module that registers none. */
  loneCallbacks: { name: string; location: SourceLocation }[];
  /** What the module's top level logged. Where the browser ended the job early, the first lines that any code logged. */
  logs: LogLine[];
  /** The steps that were reached: once a turn has ended, only a `prompt` is. */
  steps: StepTrace[];
  error?: RunError;
}

/** The trace of a job that ended before it had any. */
export function failedTrace(error: RunError, folders: Folders): CaseTrace {
  return { version: TRACE_VERSION, folders, loneCallbacks: [], logs: [], steps: [], error };
}

export function hookPhases(step: StepTrace): HookPhase[] {
  return step.phases.filter((phase) => phase.kind === 'hooks');
}

/** The tool of a call that ran. */
export function toolOf(phase: ToolPhase): string {
  return phase.tool ?? phase.label;
}

/** What `hooks` in an expectation counts. */
export function wasSpawned({ reply }: HookRun): boolean {
  return !(reply.kind === 'not-started' && reply.refused);
}

/** Every hook that the runtime started during a step. */
export function startedRuns(step: StepTrace): HookRun[] {
  return hookPhases(step).flatMap((phase) => phase.runs.filter((run) => !run.forced));
}
