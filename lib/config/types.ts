import type { JsonObject } from '../protocol/json';
import type { HookEvent, PermissionMode, Surface } from '../protocol/names';
import type { Folders } from '../protocol/placeholders';
import type { CallbackTraits, ConfigProblem, HookGroup, PermissionRule, SourceLocation } from './listing';

export type * from './listing';

/** A skill that brings hooks or allows tools, so that the user is asked before it loads. */
interface PrivilegedSkill {
  name: string;
  /** Its `allowed-tools` and `disallowed-tools`, which apply once it has loaded. */
  rules: PermissionRule[];
}

/** A skill or command that exists. */
export interface SkillEntry {
  name: string;
  /** Further names that the Skill tool and its rules take for it. */
  aliases: string[];
  /** It exists only once a call has touched a file that fits one of these. */
  paths?: string[];
  /** A clause on why Claude may not load it. */
  refusal?: string;
  /** The `skills` option leaves it out, which binds the main thread only. */
  unlisted?: boolean;
  /** A built-in skill that asks before it loads. */
  asks?: boolean;
  /** What it has that is not followed, such as "`context: fork`". */
  unfollowed?: string[];
}

/** What a subagent's definition says about its tool calls. */
export interface AgentPolicy {
  name: string;
  /** Default: every tool. */
  tools?: string[];
  disallowedTools?: string[];
  permissionMode?: PermissionMode;
  /** The keys of its definition that are not followed. */
  unfollowed?: string[];
}

/** A plugin that loads. */
export interface PluginInfo {
  name: string;
  /** Such as `desk@inline`. */
  id: string;
  root: string;
  mcpServers: string[];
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
  skillIndex: SkillEntry[];
  agents: AgentPolicy[];
  /** The definition that the main thread takes on. Its hooks apply to the whole session. */
  mainAgent?: string;
  /** Where only some of the built-in tools exist. */
  offered?: { tools: string[]; by: string };
  withheldTools: { tool: string; by: string }[];
  /** A call of the tool that a key names goes to the tool that its value names. */
  toolAliases: Record<string, string>;
  /** `~/.claude`, unless `CLAUDE_CONFIG_DIR` moves it. */
  configFolder: string;
  /** The absolute `autoMemoryDirectory`. */
  memoryFolder?: string;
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
  /** The folder in which the session starts: the case's project, or the `cwd` option. */
  project: string;
  /** The value of `CLAUDE_PROJECT_DIR`. */
  configRoot: string;
  /** The `env` of the settings files, laid over that of the SDK options. */
  env: Record<string, string>;
  effort: string;
  plugins: PluginInfo[];
  /** By the plugin's id. They may be secrets. */
  pluginOptions: Record<string, Record<string, string>>;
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
  /** Sentences on made-up answers of the SDK, from which the options may be built. */
  assumed?: string[];
  /** Top-level functions that look like hooks, in a module that registers none. */
  loneCallbacks: { name: string; location: SourceLocation }[];
  /** What holds a table of hooks, in a module that registers none. */
  builder?: { name: string; kind: 'class' | 'function' | 'value'; location: SourceLocation };
  /** What only the module's own language shows. */
  problems?: ConfigProblem[];
  traitsOf?(callback: Callback): CallbackTraits;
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
  surface?: Surface;
  /** The variables with which the runtime is started. */
  env?: Record<string, string>;
  permissionMode?: PermissionMode;
}

/** Something in the configuration that Hooklab does not follow. */
export interface ConfigAssumption {
  /** A short sentence. */
  text: string;
  /** It bears only on steps that call one of these tools (`*` stands for any text), or fire one of these events. With neither, on every step. */
  tools?: string[];
  events?: HookEvent[];
}

export interface LoadedConfig {
  config: Config;
  assumed?: ConfigAssumption[];
  /** The live functions, by hook id. */
  callbacks: Map<string, Callback>;
}
