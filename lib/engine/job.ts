import type { JsonObject } from '../protocol/json';
import type { HookEvent, PermissionMode } from '../protocol/names';

export interface HttpMock {
  url: string;
  status?: number;
  body?: unknown;
  delayMs?: number;
}

export interface ModelMock {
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
  input?: JsonObject;
  /** What the user says if asked. Default: allow. */
  answer?: 'allow' | 'deny';
  /** The type of the subagent in which the step happens. */
  agent?: string;
  inject?: Injection[];
}

export interface ToolStep extends StepBase {
  tool: string;
  response?: unknown;
  error?: string;
}

export interface EventStep extends StepBase {
  event: HookEvent;
  /** Calls the callbacks that the runtime would skip, to show their output. They decide nothing. */
  callSkipped?: boolean;
}

export type Step = ToolStep | EventStep;

export interface TranscriptEntry {
  role: 'user' | 'assistant';
  /** Text, or content blocks of the Messages API. */
  content: string | JsonObject[];
}

/** Where the project comes from: these texts in a throw-away folder (`~/x` in the home), or an absolute folder on disk. */
export type ProjectSource = { files: Record<string, string> } | { root: string };

/** One case, ready to run. Plain JSON; any string may hold `{{project}}` and `{{home}}`. */
export interface Job {
  project: ProjectSource;
  callbacks?: string;
  plugins?: string[];
  managedSettings?: JsonObject;
  /** Default: true. */
  trusted?: boolean;
  permissionMode?: PermissionMode;
  env?: Record<string, string>;
  mocks?: Mocks;
  transcript?: TranscriptEntry[];
  /** Paths, relative to the project or starting with `~/`, whose text the trace holds after each step. */
  readBack?: string[];
  /** With no steps, a job only loads the configuration. */
  steps: Step[];
}
