// A driver provokes one kind of step on the real runtime, and reads from the journal how it went.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Options, Query, query } from '@anthropic-ai/claude-agent-sdk';
import type { Job, ToolUse } from '../../engine/job';
import type { HookEvent } from '../../protocol/names';
import type { Folders } from '../../protocol/placeholders';
import type { Entry, Observation, SessionRequest } from '../types';
import type { Journal } from './journal';
import type { ModelReply, ModelRequest } from './servers';
import type { StandInShell } from './stand-in-shell';
import type { HookWatch } from './watch/hook-watch';

export interface Context extends Folders, Pick<SessionRequest, 'root' | 'runtime' | 'has' | 'python'> {
  job: Job;
  journal: Journal;
  query: typeof query;
  /** Absent where the Bash tool has the real shell. */
  shell?: StandInShell;
  watch?: HookWatch;
  /** Further variables for the runtime. */
  env?: Record<string, string>;
}

/** A prompt, or something done to the running query between two prompts. */
export type Turn = string | ((running: Query) => unknown);

export interface Driver {
  /** Default: one prompt. */
  turns?: Iterable<Turn>;
  /** What the model says, in order. After these it says `done`. */
  replies?: ModelReply[];
  /** Sees each request first. What it answers is not logged for it. */
  answer?(request: ModelRequest): Promise<ModelReply | undefined>;
  /** The user's answer about a call. Default: that of the case's first step. */
  userSays?(toolUseID: string): 'allow' | 'deny' | undefined;
  /** The calls that the model will make. Their MCP tools are made to exist. */
  calls?: ToolUse[];
  /** Events to log without counting as one of the case's hooks. */
  watch?: HookEvent[];
  options?: Options;
  env?: Record<string, string>;
  /** The query may end in an error. */
  mayCrash?: boolean;
  /** One for each step that was reached. */
  observe(log: Entry[]): Observation[];
}

export type DriverFactory = (context: Context) => Driver | Promise<Driver>;

export const DONE = { text: 'done' };

/** Ends an agent that a hook would keep going for ever. */
export const ENOUGH = { status: 400, error: { type: 'invalid_request_error', message: 'enough' } };

/** Starts the command of a hook that is a driver's, and not the case's. */
export const DRIVERS_OWN = ': driver;';

/** Blocks the first stop, so that the next has `stop_hook_active`. */
export function blockOnce(event: 'Stop' | 'SubagentStop'): Options {
  const command = `${DRIVERS_OWN} grep -q '"stop_hook_active":true' || { echo again >&2; exit 2; }`;
  return { settings: { hooks: { [event]: [{ hooks: [{ type: 'command', command }] }] } } };
}

export const call = (name: string, input: unknown) => ({ tools: [{ name, input }] });
export const proceededIf = (condition: unknown) => (condition ? 'proceeded' : 'blocked');
export const wholeLog = (log: Entry[]): Observation[] => [{ entries: log, outcome: 'proceeded' }];
export const begin = (journal: Journal) => () => journal.note({ kind: 'begin' });

/** The step's input over the driver's defaults, which also give its type. */
export function inputOf<Input extends object>({ job }: Context, defaults: Input): Input {
  return { ...defaults, ...job.steps[0]?.input };
}

/** Leaves time for hooks that the runtime does not wait for. */
export const pause = () => sleep(700);

/** The same for events that come late, and longer where a case is about a timeout. */
export const settle = ({ has }: Context) => sleep(has.timeouts ? 6000 : 2000);

/** Logs each request whole. Clearing and compacting rewrite the history, so its tail is not enough. */
export function logWhole(journal: Journal, reply: () => ModelReply | Promise<ModelReply> = () => DONE) {
  return async (request: ModelRequest) => {
    if (!request.tools?.length) return undefined;
    journal.note({ kind: 'request', model: request.model, fresh: request.messages });
    return reply();
  };
}

/** Logs what each request of one agent adds to its conversation. */
export function tailLogger(journal: Journal, subagent?: boolean) {
  let seen = 0;
  return ({ messages }: ModelRequest) => {
    const fresh = messages.slice(seen).filter((message) => message.role !== 'assistant');
    journal.note({ kind: 'request', subagent, fresh });
    seen = messages.length;
  };
}
