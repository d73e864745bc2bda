import type { Callback, Config, ConfigAssumption, LoadedConfig, SourceLocation } from '../config/types';
import type { JsonObject } from '../protocol/json';
import type { HookEvent } from '../protocol/names';
import { AGENT_ID, SESSION_ID } from '../protocol/payloads';
import { currentName } from '../protocol/tools';
import type { Host } from './host';
import type { Job } from './job';
import { initialPermissions } from './permissions';
import type { PermissionState } from './permissions/types';
import type { Answer } from './read/answer';
import type { HookRun, Message } from './trace';
import { ToolFiles } from './world/tool-files';
import { Transcript } from './world/transcript';

/** A command that the runtime did not wait for. */
export interface BackgroundCommand {
  run: HookRun;
  /** Such as `PostToolUse:Write`. */
  hookName: string;
  event: HookEvent;
  /** Set once it has finished. */
  answer?: Answer;
  done: Promise<void>;
  abort(): void;
}

/** The SDK option of that name. */
export interface CanUseTool {
  call(tool: string, input: JsonObject, options: { signal: AbortSignal }): unknown;
  location?: SourceLocation;
}

/** What goes on in the main agent, or in the subagent. */
export interface Conversation {
  transcript: Transcript;
  /** A hook has kept the agent going in this turn. */
  stopHookActive: boolean;
  /** How often in a row, with no tool call in between. */
  blockedStops: number;
}

/** What one step leaves for the next. */
export interface Session {
  job: Job;
  host: Host;
  config: Config;
  assumed: ConfigAssumption[];
  callbacks: Map<string, Callback>;
  canUseTool?: CanUseTool;
  permissions: PermissionState;
  /** Skills that were loaded, and whose hooks therefore apply. */
  skills: Set<string>;
  /** The ids of hooks with `once` that have had their turn. */
  spent: Set<string>;
  /** Files that hooks asked to watch. */
  watchPaths: Set<string>;
  background: BackgroundCommand[];
  files: ToolFiles;
  main: Conversation;
  /** The latest subagent's. */
  subagent?: Conversation;
  /** Texts for the model that no request has carried yet. They go with the next prompt. */
  unsent: Message[];
  prompts: number;
  toolCalls: number;
  /** The value of `CLAUDE_ENV_FILE`, once a command has been given it. */
  envFile?: string;
}

const EARLIER_PROMPT = 'fix the build';

const conversation = (transcript: Transcript): Conversation => ({ transcript, stopHookActive: false, blockedStops: 0 });
const transcriptFolder = (host: Host) => `${host.scratch}/${SESSION_ID}`;
const whereabouts = ({ permissions, prompts }: Session) => ({ cwd: permissions.cwd, prompts });

export function openSession(job: Job, host: Host, loaded: LoadedConfig, canUseTool?: CanUseTool): Session {
  const { config, callbacks, assumed = [] } = loaded;
  const session: Session = {
    job,
    host,
    config,
    assumed: [...assumed],
    callbacks,
    canUseTool,
    permissions: initialPermissions(config, { ...host.files, project: config.project }, job.env),
    skills: new Set(),
    spent: new Set(),
    watchPaths: new Set(),
    background: [],
    files: new ToolFiles(host),
    main: conversation(new Transcript(`${transcriptFolder(host)}.jsonl`, job, () => whereabouts(session))),
    unsent: [],
    prompts: 0,
    toolCalls: 0,
  };
  const { transcript } = session.main;
  for (const entry of job.transcript ?? []) transcript.add(entry);
  if (!job.transcript && !isWholeSession(job)) transcript.prompt(EARLIER_PROMPT);
  return session;
}

/** A case that starts with a prompt is a session from its start. Any other joins one that is under way. */
export function isWholeSession({ steps: [first] }: Job): boolean {
  return first !== undefined && 'prompt' in first;
}

/** A subagent has a transcript of its own. Without a prompt, it starts with what the scenario gave. */
export function startSubagent(session: Session, prompt?: string): Conversation {
  const { job, host } = session;
  const path = `${transcriptFolder(host)}/subagents/agent-${AGENT_ID}.jsonl`;
  const transcript = new Transcript(path, job, () => whereabouts(session), AGENT_ID);
  const given = prompt === undefined ? job.transcript : undefined;
  for (const entry of given ?? [{ role: 'user', content: prompt ?? EARLIER_PROMPT }]) transcript.add(entry);
  session.subagent = conversation(transcript);
  return session.subagent;
}

/** The name that hooks and rules see when the model calls `written`. */
export function toolName({ config: { policy } }: Session, written: string): string {
  const name = currentName(written);
  return (Object.hasOwn(policy.toolAliases, name) && policy.toolAliases[name]) || name;
}

export function conversationOf(session: Session, inSubagent: unknown): Conversation {
  return inSubagent ? (session.subagent ?? startSubagent(session)) : session.main;
}
