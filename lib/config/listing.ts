// Hooks, rules and problems as traces list them. Saved traces hold these types, so they only ever gain optional fields.
// What the engine alone needs belongs in `Config`.
import type { JsonObject } from '../protocol/json';
import type { HookEvent } from '../protocol/names';
import type { QuirkId } from '../protocol/quirks';

/** A place in the user's files. `file` is relative to the project or starts with `~/`; lines and columns count from 1. */
export interface SourceLocation {
  file: string;
  line: number;
  column?: number;
}

export type Source = 'sdk' | 'user' | 'project' | 'local' | 'managed' | 'plugin' | 'skill' | 'agent';

export interface Origin {
  source: Source;
  /** The name of the plugin, skill or subagent. */
  name?: string;
  location?: SourceLocation;
}

/** Why the Python SDK fails over a callback or its result. */
export type PythonMistake =
  'arguments' | 'not-callable' | 'not-async' | 'not-awaited' | 'returned-none' | 'wrong-type' | 'not-json';

export interface CallbackTraits {
  /** Default: TypeScript or JavaScript. */
  language?: 'python';
  /** What makes every call fail, where that shows without a call. */
  flaw?: PythonMistake;
}

export type Handler =
  | ({ type: 'callback' } & CallbackTraits)
  | {
      type: 'command';
      command: string;
      args?: string[];
      shell?: 'bash' | 'powershell';
      async?: boolean;
      asyncRewake?: boolean;
    }
  | { type: 'http'; url: string; headers?: Record<string, string>; allowedEnvVars?: string[] }
  | { type: 'prompt'; prompt: string; continueOnBlock?: boolean }
  | { type: 'agent'; prompt: string }
  | { type: 'mcp_tool'; server: string; tool: string; input?: JsonObject };

export interface RegisteredHook {
  /** Unique in a config and the same in every run of it, such as `project:PreToolUse:0:1`. */
  id: string;
  /** A short label: the function's name, the script's file name, the URL's host and path. */
  name: string;
  /** What scenarios name it by: the function's name, or the whole command line with `args`, URL, prompt or `mcp__server__tool`. */
  signature: string;
  handler: Handler;
  origin: Origin;
  /** In seconds, as written. A callback has its group's `timeout` and `onFailure`. */
  timeout?: number;
  onFailure?: 'continue' | 'block';
  if?: string;
  once?: boolean;
  /** The absolute folder of its plugin or skill, for `${CLAUDE_PLUGIN_ROOT}`. */
  pluginRoot?: string;
}

/** One matcher with its hooks. A group from a skill or subagent applies only while that one is active. */
export interface HookGroup {
  id: string;
  event: HookEvent;
  matcher?: string;
  origin: Origin;
  hooks: RegisteredHook[];
  /** Set where the runtime never registers the group. */
  dropped?: { reason: string; quirk?: QuirkId };
}

/** Something in the configuration that the runtime drops or ignores. */
export interface ConfigProblem {
  /** A stable kebab-case name of the kind of problem. */
  code: string;
  /** How much is lost by it. */
  loses: 'file' | 'callbacks' | 'event' | 'entry' | 'key';
  /** What is wrong, and what the runtime does about it. */
  message: string;
  fix: string;
  /** Set where the fix is to spell the name at `location` another way. */
  rename?: { from: string; to: string };
  location?: SourceLocation;
  quirk?: QuirkId;
}

export interface PermissionRule {
  behavior: 'allow' | 'ask' | 'deny';
  /** As written, such as `Bash(git push *)`. */
  text: string;
  origin: Origin;
  /** The folder that a path pattern with one leading slash starts from. Default: the project. */
  root?: string;
  /** A hook added it while the session ran. */
  added?: boolean;
}
