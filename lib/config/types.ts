import type { JsonObject } from '../protocol/json';
import type { HookEvent, PermissionMode } from '../protocol/names';
import type { Folders } from '../protocol/placeholders';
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

export type Handler =
  | { type: 'callback' }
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

/** A skill that brings hooks or allows tools, so that the user is asked before it loads. */
export interface PrivilegedSkill {
  name: string;
  /** Its `allowed-tools`, which apply once it has loaded. */
  rules: PermissionRule[];
}

/** What a subagent's definition says about its tool calls. */
export interface AgentPolicy {
  name: string;
  /** Default: every tool. */
  tools?: string[];
  disallowedTools?: string[];
  permissionMode?: PermissionMode;
}

/** What settings say about permissions, beside rules, mode and folders. */
export interface PermissionPolicy {
  /** Whether a hook may switch the session to `bypassPermissions`. */
  canBypass: boolean;
  /** Plan mode leaves shell commands to auto mode's classifier. */
  classifiesInPlan: boolean;
  blocksOutsideReads: boolean;
  blocksOutsideWrites: boolean;
  /** A call that would ask the user is refused. */
  neverAsks: boolean;
  skills: PrivilegedSkill[];
  /** Skills that a managed setting keeps from loading. */
  lockedSkills: string[];
  agents: AgentPolicy[];
}

/** Everything that settings and SDK options say, as plain JSON. */
export interface Config {
  /** In the order in which the runtime lists them. */
  groups: HookGroup[];
  problems: ConfigProblem[];
  permissionMode: PermissionMode;
  rules: PermissionRule[];
  /** Absolute folders that count as the workspace beside the project. */
  additionalDirectories: string[];
  policy: PermissionPolicy;
  /** The `env` of the settings files, laid over that of the SDK options. */
  env: Record<string, string>;
  allowedHttpHookUrls?: string[];
  httpHookAllowedEnvVars?: string[];
}

/** Read access to the project and the home folder, by absolute POSIX path. */
export interface ProjectFiles extends Folders {
  /** A file's text with its BOM, if it has one; undefined where there is no such file. */
  read(path: string): string | undefined;
  /** The names in a folder, sorted; none where there is no such folder. */
  list(path: string): string[];
  kind(path: string): 'file' | 'folder' | undefined;
  /** Without it, a file is executable when it starts with `#!`. */
  isExecutable?(path: string): boolean;
}

export type Callback = (input: JsonObject, toolUseID: string | undefined, options: { signal: AbortSignal }) => unknown;

/** What a `callbacks` module yields. Nothing in `options` has been checked yet. */
export interface CallbackModule {
  /** SDK options: exported, passed to `query()`, or `{ hooks }`. Undefined where the module has none. */
  options: unknown;
  /** Top-level functions that look like hooks, in a module that registers none. */
  loneCallbacks: { name: string; location: SourceLocation }[];
  locateCallback(callback: Callback): SourceLocation | undefined;
  /** Where the group's matcher is written or, without one, where the group starts. */
  locateGroup(event: string, index: number): SourceLocation | undefined;
}

export interface ConfigRequest {
  files: ProjectFiles;
  module?: CallbackModule;
  plugins?: string[];
  managedSettings?: JsonObject;
  trusted: boolean;
  permissionMode?: PermissionMode;
}

export interface LoadedConfig {
  config: Config;
  /** The live functions, by hook id. */
  callbacks: Map<string, Callback>;
}
