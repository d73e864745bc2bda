import type { JsonObject } from '../protocol/json';
import type { HookEvent, PermissionMode, Surface } from '../protocol/names';

export interface HttpMock {
  url: string;
  status?: number;
  body?: unknown;
  delayMs?: number;
}

interface ModelMock {
  when: string;
  reply: unknown;
  delayMs?: number;
}

export interface McpMock {
  server: string;
  tool: string;
  /** The tool's text. A value that is not a string is written as JSON. */
  reply?: unknown;
  isError?: boolean;
  delayMs?: number;
}

/** A stand-in for a program that hooks start. The first stub that fits a call answers it. */
export interface ProgramStub {
  program: string;
  /** Fits only calls whose arguments, joined by spaces, contain this text. */
  when?: string;
  stdout?: string;
  stderr?: string;
  exitCode?: number;
  delayMs?: number;
}

export interface Mocks {
  http?: HttpMock[];
  model?: ModelMock[];
  mcp?: McpMock[];
  programs?: ProgramStub[];
}

export const FAULTS = ['timeout', 'crash', 'missing', 'garbage'] as const;
export type Fault = (typeof FAULTS)[number];

/** Makes a hook fail, or take another time than it really does. */
export interface Injection {
  /** A hook's id, a callback's name, or a piece of a handler's command line, URL or prompt. */
  hook: string;
  fault?: Fault;
  durationMs?: number;
}

interface StepBase {
  /** A tool's input, or fields laid over the payload of the step's own event. */
  input?: JsonObject;
  /** What the user says if asked. Default: allow. */
  answer?: 'allow' | 'deny';
  /** The type of the subagent in which the step happens. */
  agent?: string;
  /** Moves the session to this folder first, as an earlier `cd` would have. Relative to the project. */
  cwd?: string;
  inject?: Injection[];
}

export interface ToolUse extends Pick<StepBase, 'input' | 'answer'> {
  tool: string;
  response?: unknown;
  error?: string;
}

export interface ToolStep extends StepBase, ToolUse {}

export interface EventStep extends StepBase {
  event: HookEvent;
  /** Calls the callbacks that the runtime would skip, to show their output. They decide nothing. */
  callSkipped?: boolean;
}

/** The user starts a turn. */
export interface PromptStep extends StepBase {
  prompt: string;
}

/** Claude says this and tries to end its turn. */
export interface ReplyStep extends StepBase {
  reply: string;
}

/** Several calls in one message of Claude's. */
export interface BatchStep extends StepBase {
  batch: ToolUse[];
}

export type Step = ToolStep | EventStep | PromptStep | ReplyStep | BatchStep;

/** The event that a step is chiefly about. */
export function mainEvent(step: Step): HookEvent {
  if ('event' in step) return step.event;
  if ('prompt' in step) return 'UserPromptSubmit';
  if ('reply' in step) return step.agent ? 'SubagentStop' : 'Stop';
  return 'PreToolUse';
}

/** The tool calls that a step makes. */
export function toolUses(step: Step): ToolUse[] {
  if ('batch' in step) return step.batch;
  return 'tool' in step ? [step] : [];
}

/** The step's tool or event, or else its kind. */
export function stepName(step: Step): string {
  if ('tool' in step) return step.tool;
  if ('event' in step) return step.event;
  if ('batch' in step) return 'batch';
  return 'prompt' in step ? 'prompt' : 'reply';
}

export interface TranscriptEntry {
  role: 'user' | 'assistant';
  /** Text, or content blocks of the Messages API. */
  content: string | JsonObject[];
}

/**
 * Where the project comes from: these texts in a throw-away folder (`~/x` in the home), or an absolute folder on disk.
 * With `copy`, the case runs in a throw-away copy of that folder, with the copy's `files` laid over it.
 */
export type ProjectSource =
  { files: Record<string, string> } | { root: string; copy?: { files: Record<string, string> } };

/** Has steps from a transcript judged one by one: none ends the turn, changes a file or changes the permissions. */
export interface Replay {
  /** Runs every hook, and not only those that decide. */
  allHooks?: boolean;
  /** Requests that no mock answers are really sent, so no `http` hook is left out. */
  network?: boolean;
  /** For each step, the session's mode and loaded skills at the time. */
  steps: { mode?: PermissionMode; skills: string[] }[];
}

/** One case, ready to run. Plain JSON; any string may hold `{{project}}` and `{{home}}`. */
export interface Job {
  project: ProjectSource;
  /** Which of the files may be run, where that is not what a first line with `#!` says. */
  executable?: Record<string, boolean>;
  callbacks?: string;
  plugins?: string[];
  managedSettings?: JsonObject;
  /** Default: true. */
  trusted?: boolean;
  permissionMode?: PermissionMode;
  env?: Record<string, string>;
  /** Shell lines that prepare a throw-away project, in order, before its configuration is read. */
  setup?: string[];
  /** The moment at which the case starts for its hooks, as an ISO date. */
  now?: string;
  /** Default: `sdk`. */
  surface?: Surface;
  /** The version of Claude Code that the hooks are meant for. It changes no verdict; diagnoses say what it lacks. */
  claudeVersion?: string;
  mocks?: Mocks;
  transcript?: TranscriptEntry[];
  /** Paths, relative to the project or starting with `~/`, whose text the trace holds after each step. */
  readBack?: string[];
  replay?: Replay;
  /** Leaves the transcript's lines, a third of its size, out of the trace. Hooks still find them. */
  brief?: boolean;
  /** With no steps, a job only loads the configuration. */
  steps: Step[];
}
