// Our own declarations of `@anthropic-ai/claude-agent-sdk`. The editor gets this file as text, so it imports nothing and
// holds only types. sdk.test.ts keeps the hook types equal to the installed SDK's.

/** One hook. Return `{}` to stay neutral. A throw counts as `{}`, so a guard that throws lets the call through. */
export type HookCallback = (
  input: HookInput,
  /** The same id in every event of one tool call. */
  toolUseID: string | undefined,
  options: {
    /** Aborts at the deadline. Pass it to `fetch`, or the request outlives the hook. */
    signal: AbortSignal;
  },
) => Promise<HookJSONOutput>;

/** A group of callbacks. All that match an event run in parallel, within and across groups. */
export interface HookCallbackMatcher {
  /**
   * Names such as `Write|Edit` are compared exactly, case included. Anything else is an unanchored regular expression,
   * such as `^mcp__github__`. It never sees a tool's arguments. Leave it out to match everything.
   *
   * It must be a string: a RegExp here silently unregisters every callback of every event.
   */
  matcher?: string;
  hooks: HookCallback[];
  /** In seconds, not milliseconds. The default is 600 on most events. */
  timeout?: number;
  /** `block` makes a throw or an invalid answer block, where it would let the call through. */
  onFailure?: 'continue' | 'block';
}

export type HookJSONOutput = AsyncHookJSONOutput | SyncHookJSONOutput;

/** Lets the agent go on at once. Every other field is ignored, so such a hook cannot decide anything. */
export type AsyncHookJSONOutput = {
  async: true;
  /** In milliseconds, unlike a group's `timeout`. */
  asyncTimeout?: number;
};

export type HookEvent = HookInput['hook_event_name'];

/** What a hook receives. Check `hook_event_name` to reach an event's own fields. */
export type HookInput =
  | PreToolUseHookInput
  | PermissionRequestHookInput
  | PermissionDeniedHookInput
  | PostToolUseHookInput
  | PostToolUseFailureHookInput
  | PostToolBatchHookInput
  | UserPromptSubmitHookInput
  | UserPromptExpansionHookInput
  | PreSkillShellCommandHookInput
  | MessageDisplayHookInput
  | NotificationHookInput
  | StopHookInput
  | StopFailureHookInput
  | InterruptHookInput
  | SetupHookInput
  | SessionStartHookInput
  | SessionEndHookInput
  | InstructionsLoadedHookInput
  | PreCompactHookInput
  | PostCompactHookInput
  | PreModelSwitchHookInput
  | PostModelSwitchHookInput
  | SubagentStartHookInput
  | SubagentStopHookInput
  | TaskCreatedHookInput
  | TaskCompletedHookInput
  | TeammateIdleHookInput
  | ElicitationHookInput
  | ElicitationResultHookInput
  | ConfigChangeHookInput
  | CwdChangedHookInput
  | DirectoryAddedHookInput
  | FileChangedHookInput
  | WorktreeCreateHookInput
  | WorktreeRemoveHookInput;

export type BaseHookInput = {
  /** The id of the session. */
  session_id: string;
  /** The conversation so far, as a JSON Lines file. */
  transcript_path: string;
  /** The session's working folder, which moves when Claude runs `cd`. */
  cwd: string;
  /** The id of the prompt being worked on. Absent before the first prompt. */
  prompt_id?: string;
  /** The permission mode, such as `default` or `acceptEdits`. */
  permission_mode?: string;
  /** The id of the subagent. Present only inside one. */
  agent_id?: string;
  /** The name of the agent, such as `general-purpose`. */
  agent_type?: string;
  /** How hard the model is set to think. */
  effort?: { level: string };
  /** The id of the model in use. */
  model?: string;
  /** How many tokens the model can hold. */
  context_window?: { context_window_size: number };
};

/**
 * Claude has asked for a tool call, and it has not run yet.
 * A callback that times out blocks the call; one that throws lets it through.
 */
export type PreToolUseHookInput = BaseHookInput & {
  hook_event_name: 'PreToolUse';
  /** The tool, such as `Bash` or `mcp__github__create_issue`. */
  tool_name: string;
  /** The call's arguments. File tools get an absolute, normalised path. */
  tool_input: unknown;
  /** The id of this call, the same in all of its events. */
  tool_use_id: string;
  /** The server behind an MCP tool. */
  mcp_server?: McpServerProvenance;
};

/**
 * A tool call needs permission, and the user is about to be asked.
 * It does not fire for a call that a rule or the mode has already settled.
 */
export type PermissionRequestHookInput = BaseHookInput & {
  hook_event_name: 'PermissionRequest';
  /** The tool, such as `Bash` or `mcp__github__create_issue`. */
  tool_name: string;
  /** The call's arguments. File tools get an absolute, normalised path. */
  tool_input: unknown;
  /** The "always allow" choices. Return them as `updatedPermissions` to take them. */
  permission_suggestions?: PermissionUpdate[];
  /** The server behind an MCP tool. */
  mcp_server?: McpServerProvenance;
};

/** Auto mode's classifier has refused a tool call. */
export type PermissionDeniedHookInput = BaseHookInput & {
  hook_event_name: 'PermissionDenied';
  /** The tool, such as `Bash` or `mcp__github__create_issue`. */
  tool_name: string;
  /** The call's arguments. File tools get an absolute, normalised path. */
  tool_input: unknown;
  /** The id of this call, the same in all of its events. */
  tool_use_id: string;
  /** Why the call was refused. */
  reason: string;
  /** The server behind an MCP tool. */
  mcp_server?: McpServerProvenance;
};

/**
 * A tool has run and succeeded.
 * A failed call fires PostToolUseFailure instead.
 */
export type PostToolUseHookInput = BaseHookInput & {
  hook_event_name: 'PostToolUse';
  /** The tool, such as `Bash` or `mcp__github__create_issue`. */
  tool_name: string;
  /** The call's arguments. File tools get an absolute, normalised path. */
  tool_input: unknown;
  /** What the tool returned, in that tool's own shape. */
  tool_response: unknown;
  /** The id of this call, the same in all of its events. */
  tool_use_id: string;
  /** How long the tool ran, in milliseconds. */
  duration_ms?: number;
  /** The server behind an MCP tool. */
  mcp_server?: McpServerProvenance;
};

/** A tool has run and failed. */
export type PostToolUseFailureHookInput = BaseHookInput & {
  hook_event_name: 'PostToolUseFailure';
  /** The tool, such as `Bash` or `mcp__github__create_issue`. */
  tool_name: string;
  /** The call's arguments. File tools get an absolute, normalised path. */
  tool_input: unknown;
  /** The id of this call, the same in all of its events. */
  tool_use_id: string;
  /** What the tool failed with. */
  error: string;
  /** Whether it failed because it was interrupted. */
  is_interrupt?: boolean;
  /** How long the tool ran, in milliseconds. */
  duration_ms?: number;
  /** The server behind an MCP tool. */
  mcp_server?: McpServerProvenance;
};

/**
 * All the tool calls of one message are over, and the model has not seen the results yet.
 * A callback that times out here crashes the session.
 */
export type PostToolBatchHookInput = BaseHookInput & {
  hook_event_name: 'PostToolBatch';
  /** Every call of the batch, blocked ones too, with its input as the model wrote it and the text that the model reads. */
  tool_calls: PostToolBatchToolCall[];
};

/** A prompt has been submitted, and the model has not seen it yet. */
export type UserPromptSubmitHookInput = BaseHookInput & {
  hook_event_name: 'UserPromptSubmit';
  /** The text of the prompt. */
  prompt: string;
  /** Who or what sent it. */
  source?: 'user' | 'sdk' | 'system' | 'loop_wakeup' | 'schedule_wakeup' | 'poll_event';
  /** The session's title, if it has one. */
  session_title?: string;
  /** The images and documents sent with it. */
  attachments?: { type: 'image' | 'document'; media_type?: string; file_path?: string }[];
};

/** A typed slash command is about to become a prompt. */
export type UserPromptExpansionHookInput = BaseHookInput & {
  hook_event_name: 'UserPromptExpansion';
  /** What is being expanded. */
  expansion_type: 'slash_command' | 'mcp_prompt';
  /** The slash command or skill, without its slash. */
  command_name: string;
  /** What was typed after the name. */
  command_args: string;
  /** Where it is defined, such as `projectSettings`. */
  command_source?: string;
  /** The whole line as it was typed. */
  prompt: string;
};

/** A shell command embedded in a skill's text is about to run. */
export type PreSkillShellCommandHookInput = BaseHookInput & {
  hook_event_name: 'PreSkillShellCommand';
  /** The shell tool that would run the command. */
  tool_name: string;
  /** The command embedded in the skill's text. */
  tool_input: { command: string };
  /** The id of this command. */
  tool_use_id: string;
  /** The slash command or skill, without its slash. */
  command_name: string;
  /** Where it is defined, such as `projectSettings`. */
  command_source?: string;
  /** Who loaded the skill. */
  invoked_by: 'user' | 'claude' | 'other';
};

/** Claude's text is about to be shown. */
export type MessageDisplayHookInput = BaseHookInput & {
  hook_event_name: 'MessageDisplay';
  /** The id of the turn. */
  turn_id: string;
  /** The id of the message, the same for all of its pieces. */
  message_id: string;
  /** The number of this piece, from 0. */
  index: number;
  /** Whether this is the last piece. */
  final: boolean;
  /** The text about to be shown. In an SDK session, the whole message. */
  delta: string;
};

/** Claude Code wants the user's attention. */
export type NotificationHookInput = BaseHookInput & {
  hook_event_name: 'Notification';
  /** The text of the notification. */
  message: string;
  /** Its title. */
  title?: string;
  /** Its kind, such as `permission_prompt` or `idle_prompt`. */
  notification_type: string;
};

/** Claude has finished its answer, and the turn is about to end. */
export type StopHookInput = BaseHookInput & {
  hook_event_name: 'Stop';
  /** True when a hook has already blocked this stop. Let it pass then, or the agent loops. */
  stop_hook_active: boolean;
  /** The text of the agent's last message. */
  last_assistant_message?: string;
  /** Work that is still running in the background. */
  background_tasks?: BackgroundTaskSummary[];
  /** Prompts that are scheduled for later in this session. */
  session_crons?: SessionCronSummary[];
};

/** An API error has ended the turn. */
export type StopFailureHookInput = BaseHookInput & {
  hook_event_name: 'StopFailure';
  /** The kind of API error. */
  error: SDKAssistantMessageError;
  /** More about the error. */
  error_details?: string;
  /** The error as it was shown. */
  last_assistant_message?: string;
};

/** The turn has been cut short. */
export type InterruptHookInput = BaseHookInput & {
  hook_event_name: 'Interrupt';
  /** Who cut the turn short. */
  source: 'user' | 'session' | 'system';
  /** Why. */
  reason: 'stop' | 'permission_denied' | 'rewind' | 'other';
  /** Whether it came from the terminal or from a host program. */
  via?: 'terminal' | 'client';
};

/**
 * Claude Code has been started with `--init` or `--maintenance`.
 * Callbacks never run for it: use a command hook.
 */
export type SetupHookInput = BaseHookInput & {
  hook_event_name: 'Setup';
  /** The flag that Claude Code was started with. */
  trigger: 'init' | 'maintenance';
};

/**
 * A session starts, resumes or forks, or starts afresh after a clear or a compaction.
 * Callbacks run only for `clear` and `compact`: use a command hook for the others.
 */
export type SessionStartHookInput = BaseHookInput & {
  hook_event_name: 'SessionStart';
  /** How the session came to start. */
  source: 'startup' | 'resume' | 'clear' | 'compact' | 'fork';
  agent_type?: string;
  model?: string;
  /** The session's title, if it has one. */
  session_title?: string;
  /** How long a resumed session lay idle. */
  seconds_since_last_response?: number;
  /** The size of a resumed conversation, in tokens. */
  context_tokens?: number;
  /** Whether a resumed session's prompt cache has probably lapsed. */
  prompt_cache_likely_expired?: boolean;
  /** The estimated cost, in US dollars, of filling the cache again. */
  estimated_cache_write_usd?: number;
};

/**
 * The session is ending.
 * Callbacks miss the end of an SDK session, and hooks get 1.5 s by default.
 */
export type SessionEndHookInput = BaseHookInput & {
  hook_event_name: 'SessionEnd';
  /** Why the session ends. */
  reason: ExitReason;
};

/** A `CLAUDE.md` or a rule file has been loaded. */
export type InstructionsLoadedHookInput = BaseHookInput & {
  hook_event_name: 'InstructionsLoaded';
  /** The file that was loaded. */
  file_path: string;
  /** Whose instructions these are. */
  memory_type: 'User' | 'Project' | 'Local' | 'Managed';
  /** Why it was loaded now. */
  load_reason: 'session_start' | 'nested_traversal' | 'path_glob_match' | 'include' | 'compact';
  /** The `paths` patterns in a rule file's frontmatter. */
  globs?: string[];
  /** The file whose use caused the load. */
  trigger_file_path?: string;
  /** The instructions that include this file. */
  parent_file_path?: string;
};

/** The conversation is about to be replaced by a summary. */
export type PreCompactHookInput = BaseHookInput & {
  hook_event_name: 'PreCompact';
  /** `manual` for `/compact`, `auto` for a full context window. */
  trigger: 'manual' | 'auto';
  /** What was typed after `/compact`, or `null`. */
  custom_instructions: string | null;
};

/** The conversation has been replaced by a summary. */
export type PostCompactHookInput = BaseHookInput & {
  hook_event_name: 'PostCompact';
  /** `manual` for `/compact`, `auto` for a full context window. */
  trigger: 'manual' | 'auto';
  /** The summary that replaced the conversation. */
  compact_summary: string;
};

/** A change of model has been asked for, and has not happened yet. */
export type PreModelSwitchHookInput = BaseHookInput & {
  hook_event_name: 'PreModelSwitch';
  /** The model before the switch. */
  from_model: string;
  /** The full id of the new model, even where an alias was asked for. */
  to_model: string;
  /** The name as it was asked for; `null` for the default model. */
  requested_model: string | null;
  /** How the switch was asked for. */
  source: 'command' | 'picker' | 'sdk';
  /** The size of the conversation, in tokens. */
  context_tokens: number;
  /** Whether the switch gives up a prompt cache that is still live. */
  prompt_cache_warm: boolean;
  /** How long the prompt cache lasts. */
  cache_ttl: '5m' | '1h';
  /** The estimated cost, in US dollars, of filling the cache again. */
  estimated_cache_write_usd: number;
  /** Where the prices behind that estimate come from. */
  pricing: 'configured' | 'catalog' | 'default';
};

/** The model has changed. */
export type PostModelSwitchHookInput = BaseHookInput & {
  hook_event_name: 'PostModelSwitch';
  /** The model before the switch. */
  from_model: string;
  /** The full id of the new model, even where an alias was asked for. */
  to_model: string;
  /** The name as it was asked for; `null` for the default model. */
  requested_model: string | null;
  /** What caused the switch. */
  source: 'command' | 'picker' | 'sdk' | 'auto' | 'resume';
  /** The size of the conversation, in tokens. */
  context_tokens: number;
  /** Whether the switch gives up a prompt cache that is still live. */
  prompt_cache_warm: boolean;
  /** How long the prompt cache lasts. */
  cache_ttl: '5m' | '1h';
  /** The estimated cost, in US dollars, of filling the cache again. */
  estimated_cache_write_usd: number;
  /** Where the prices behind that estimate come from. */
  pricing: 'configured' | 'catalog' | 'default';
};

/**
 * A subagent is about to make its first request.
 * A callback that times out cancels the subagent.
 */
export type SubagentStartHookInput = BaseHookInput & {
  hook_event_name: 'SubagentStart';
  /** The id of the subagent, the same at its start and its stop. */
  agent_id: string;
  /** `general-purpose`, `Explore`, `Plan` or a custom agent's `name`. */
  agent_type: string;
};

/** A subagent has finished its answer, and is about to hand it back. */
export type SubagentStopHookInput = BaseHookInput & {
  hook_event_name: 'SubagentStop';
  /** True when a hook has already blocked this stop. Let it pass then, or the agent loops. */
  stop_hook_active: boolean;
  /** The id of the subagent, the same at its start and its stop. */
  agent_id: string;
  /** The subagent's own transcript. */
  agent_transcript_path: string;
  /** `general-purpose`, `Explore`, `Plan` or a custom agent's `name`. */
  agent_type: string;
  /** The text of the agent's last message. */
  last_assistant_message?: string;
  /** Work that is still running in the background. */
  background_tasks?: BackgroundTaskSummary[];
  /** Prompts that are scheduled for later in this session. */
  session_crons?: SessionCronSummary[];
};

/** Claude is adding a task to its list. */
export type TaskCreatedHookInput = BaseHookInput & {
  hook_event_name: 'TaskCreated';
  /** The id of the task. */
  task_id: string;
  /** Its title. */
  task_subject: string;
  /** Its details. */
  task_description?: string;
  /** The teammate acting on it, in an agent team. */
  teammate_name?: string;
  /** That teammate's team. */
  team_name?: string;
};

/** Claude is marking a task as done. */
export type TaskCompletedHookInput = BaseHookInput & {
  hook_event_name: 'TaskCompleted';
  /** The id of the task. */
  task_id: string;
  /** Its title. */
  task_subject: string;
  /** Its details. */
  task_description?: string;
  /** The teammate acting on it, in an agent team. */
  teammate_name?: string;
  /** That teammate's team. */
  team_name?: string;
};

/** A member of an agent team is about to go idle. */
export type TeammateIdleHookInput = BaseHookInput & {
  hook_event_name: 'TeammateIdle';
  /** The teammate that has run out of work. */
  teammate_name: string;
  /** Its team. */
  team_name: string;
};

/**
 * An MCP server asks the user for input during a tool call.
 * A callback's `action` and `content` are ignored.
 */
export type ElicitationHookInput = BaseHookInput & {
  hook_event_name: 'Elicitation';
  /** The MCP server that asks. */
  mcp_server_name: string;
  /** The question for the user. */
  message: string;
  /** Whether the user fills in a form or visits a page. */
  mode?: 'form' | 'url';
  /** The page to visit, in `url` mode. */
  url?: string;
  /** The id that ties a reply to its request. */
  elicitation_id?: string;
  /** A JSON Schema of the form's fields. */
  requested_schema?: Record<string, unknown>;
};

/**
 * The user has answered an MCP server's form, and the server has not got the reply yet.
 * A callback's `action` and `content` are ignored.
 */
export type ElicitationResultHookInput = BaseHookInput & {
  hook_event_name: 'ElicitationResult';
  /** The MCP server that asks. */
  mcp_server_name: string;
  /** The id that ties a reply to its request. */
  elicitation_id?: string;
  /** Whether the user fills in a form or visits a page. */
  mode?: 'form' | 'url';
  /** What the user chose. */
  action: 'accept' | 'decline' | 'cancel';
  /** What the user filled in. */
  content?: Record<string, unknown>;
};

/** A settings file or a skill has changed on disk during the session. */
export type ConfigChangeHookInput = BaseHookInput & {
  hook_event_name: 'ConfigChange';
  /** Which configuration changed. */
  source: 'user_settings' | 'project_settings' | 'local_settings' | 'policy_settings' | 'skills';
  /** The file that changed. */
  file_path?: string;
};

/**
 * The working folder has changed.
 * Callbacks run only if a settings file also has a hook for it.
 */
export type CwdChangedHookInput = BaseHookInput & {
  hook_event_name: 'CwdChanged';
  /** The folder before. */
  old_cwd: string;
  /** The folder now. */
  new_cwd: string;
};

/** A further working folder has been added to the session. */
export type DirectoryAddedHookInput = BaseHookInput & {
  hook_event_name: 'DirectoryAdded';
  /** The folder that was added. */
  directory: string;
  /** Whether a host program or `/add-dir` added it. */
  source: 'slash_command' | 'register_repo_root';
};

/**
 * A watched file has been added, changed or deleted.
 * A callback's matcher starts no watch.
 */
export type FileChangedHookInput = BaseHookInput & {
  hook_event_name: 'FileChanged';
  /** The watched file. Matchers see its base name. */
  file_path: string;
  /** What happened to it. */
  event: 'change' | 'add' | 'unlink';
};

/**
 * A worktree is needed. A hook here makes it, in place of git.
 * A hook that only watches makes the creation fail.
 */
export type WorktreeCreateHookInput = BaseHookInput & {
  hook_event_name: 'WorktreeCreate';
  /** The name that was asked for. */
  name: string;
};

/** A worktree that a hook made is to be removed. */
export type WorktreeRemoveHookInput = BaseHookInput & {
  hook_event_name: 'WorktreeRemove';
  /** The folder to remove. */
  worktree_path: string;
};

/** `{}` means "no opinion". An unknown key is ignored without a word; a wrong value voids the whole answer. */
export type SyncHookJSONOutput = {
  /** `false` ends the turn on some events. On PreToolUse the tool still runs first: deny to stop it. */
  continue?: boolean;
  /** Keeps the hook's output out of the transcript view. */
  suppressOutput?: boolean;
  /** Goes with `continue: false`. On most events an SDK session shows it to nobody. */
  stopReason?: string;
  /** `block` refuses what the event guards. On Stop that means the agent has to go on. */
  decision?: 'approve' | 'block';
  /** A notice for the user, not for Claude. Many events drop it. */
  systemMessage?: string;
  /** An escape sequence for the terminal, such as a bell or a desktop notification. */
  terminalSequence?: string;
  /** Goes with `decision`. Who reads it depends on the event. */
  reason?: string;
  /** The event's own fields. Without the right `hookEventName` in it, the whole answer is discarded, a deny too. */
  hookSpecificOutput?:
    | PreToolUseHookSpecificOutput
    | PermissionRequestHookSpecificOutput
    | PermissionDeniedHookSpecificOutput
    | PostToolUseHookSpecificOutput
    | PostToolUseFailureHookSpecificOutput
    | PostToolBatchHookSpecificOutput
    | UserPromptSubmitHookSpecificOutput
    | UserPromptExpansionHookSpecificOutput
    | PreSkillShellCommandHookSpecificOutput
    | MessageDisplayHookSpecificOutput
    | NotificationHookSpecificOutput
    | StopHookSpecificOutput
    | SetupHookSpecificOutput
    | SessionStartHookSpecificOutput
    | PreModelSwitchHookSpecificOutput
    | PostModelSwitchHookSpecificOutput
    | SubagentStartHookSpecificOutput
    | SubagentStopHookSpecificOutput
    | ElicitationHookSpecificOutput
    | ElicitationResultHookSpecificOutput
    | CwdChangedHookSpecificOutput
    | FileChangedHookSpecificOutput
    | WorktreeCreateHookSpecificOutput;
};

export type PreToolUseHookSpecificOutput = {
  hookEventName: 'PreToolUse';
  /** Among hooks, `deny` beats `defer`, then `ask`, then `allow`. `allow` skips the question to the user: leave it out to stay neutral. */
  permissionDecision?: HookPermissionDecision;
  /** Claude reads it on a deny; the user reads it on an ask. */
  permissionDecisionReason?: string;
  /** Replaces the whole input, so spread the old one into it. Of two rewrites the last to finish wins. */
  updatedInput?: Record<string, unknown>;
  /** Text for Claude. Beyond 10,000 characters only its start arrives. */
  additionalContext?: string;
};

export type PermissionRequestHookSpecificOutput = {
  hookEventName: 'PermissionRequest';
  /** Answers for the user. The first hook to decide wins, even an allow over a deny. `allow` may carry `updatedInput` and `updatedPermissions`; `deny` may carry `message` and `interrupt`. */
  decision:
    | { behavior: 'allow'; updatedInput?: Record<string, unknown>; updatedPermissions?: PermissionUpdate[] }
    | { behavior: 'deny'; message?: string; interrupt?: boolean };
};

export type PermissionDeniedHookSpecificOutput = {
  hookEventName: 'PermissionDenied';
  /** `true` tells Claude that it may try the call again. */
  retry?: boolean;
};

export type PostToolUseHookSpecificOutput = {
  hookEventName: 'PostToolUse';
  /** Text for Claude. Beyond 10,000 characters only its start arrives. */
  additionalContext?: string;
  /** A note about this result for auto mode's classifier. */
  classifierContext?: string;
  /** Replaces what Claude reads. For a built-in tool it must have that tool's shape, or it is dropped. */
  updatedToolOutput?: unknown;
  /** The same for MCP tools only. `updatedToolOutput` beats it. */
  updatedMCPToolOutput?: unknown;
};

export type PostToolUseFailureHookSpecificOutput = {
  hookEventName: 'PostToolUseFailure';
  /** Text for Claude. Beyond 10,000 characters only its start arrives. */
  additionalContext?: string;
};

export type PostToolBatchHookSpecificOutput = {
  hookEventName: 'PostToolBatch';
  /** Text for Claude. Beyond 10,000 characters only its start arrives. */
  additionalContext?: string;
};

export type UserPromptSubmitHookSpecificOutput = {
  hookEventName: 'UserPromptSubmit';
  /** Text for Claude. Beyond 10,000 characters only its start arrives. */
  additionalContext?: string;
  /** Gives the session a title. */
  sessionTitle?: string;
  /** Keeps a blocked prompt from being quoted in the notice. */
  suppressOriginalPrompt?: boolean;
};

export type UserPromptExpansionHookSpecificOutput = {
  hookEventName: 'UserPromptExpansion';
  /** Text for Claude. Beyond 10,000 characters only its start arrives. */
  additionalContext?: string;
  /** Keeps a blocked prompt from being quoted in the notice. */
  suppressOriginalPrompt?: boolean;
};

export type PreSkillShellCommandHookSpecificOutput = {
  hookEventName: 'PreSkillShellCommand';
  /** Anything but `allow` keeps the command from running, since nobody can be asked. */
  permissionDecision?: HookPermissionDecision;
  /** The user and Claude both read it. */
  permissionDecisionReason?: string;
  /** The command cannot be rewritten: this blocks it. */
  updatedInput?: Record<string, unknown>;
};

export type MessageDisplayHookSpecificOutput = {
  hookEventName: 'MessageDisplay';
  /** The text to show instead. The model keeps the original. */
  displayContent?: string;
};

export type NotificationHookSpecificOutput = {
  hookEventName: 'Notification';
  /** Accepted, but it never reaches Claude. */
  additionalContext?: string;
};

export type StopHookSpecificOutput = {
  hookEventName: 'Stop';
  /** Text for the agent, which then has to go on, as after a block. */
  additionalContext?: string;
};

export type SetupHookSpecificOutput = {
  hookEventName: 'Setup';
  /** Accepted, but it never reaches Claude. */
  additionalContext?: string;
};

export type SessionStartHookSpecificOutput = {
  hookEventName: 'SessionStart';
  /** Text for Claude. Beyond 10,000 characters only its start arrives. */
  additionalContext?: string;
  /** A message that gets a turn of its own before the first prompt. */
  initialUserMessage?: string;
  /** Gives the session a title. */
  sessionTitle?: string;
  /** Absolute paths to watch for FileChanged. */
  watchPaths?: string[];
  /** Looks for skills again, to pick up those that the hook has installed. */
  reloadSkills?: boolean;
};

export type PreModelSwitchHookSpecificOutput = {
  hookEventName: 'PreModelSwitch';
  /** `deny` refuses the switch. So does `ask` in an SDK session, where nobody can be asked. */
  permissionDecision?: 'allow' | 'deny' | 'ask';
  /** The user reads it, and Claude too after a typed `/model`. */
  permissionDecisionReason?: string;
};

export type PostModelSwitchHookSpecificOutput = {
  hookEventName: 'PostModelSwitch';
  /** Text for Claude. Beyond 10,000 characters only its start arrives. */
  additionalContext?: string;
};

export type SubagentStartHookSpecificOutput = {
  hookEventName: 'SubagentStart';
  /** Text for the subagent. */
  additionalContext?: string;
};

export type SubagentStopHookSpecificOutput = {
  hookEventName: 'SubagentStop';
  /** Text for the agent, which then has to go on, as after a block. */
  additionalContext?: string;
};

export type ElicitationHookSpecificOutput = {
  hookEventName: 'Elicitation';
  /** The reply for the server, in the user's place. A callback's is ignored. */
  action?: 'accept' | 'decline' | 'cancel';
  /** The form's values, with `action: 'accept'`. They are not checked against the form's schema. */
  content?: Record<string, unknown>;
};

export type ElicitationResultHookSpecificOutput = {
  hookEventName: 'ElicitationResult';
  /** The reply for the server, in the user's place. A callback's is ignored. */
  action?: 'accept' | 'decline' | 'cancel';
  /** The form's values, with `action: 'accept'`. They are not checked against the form's schema. */
  content?: Record<string, unknown>;
};

export type CwdChangedHookSpecificOutput = {
  hookEventName: 'CwdChanged';
  /** Absolute paths to watch for FileChanged. */
  watchPaths?: string[];
};

export type FileChangedHookSpecificOutput = {
  hookEventName: 'FileChanged';
  /** Absolute paths to watch for FileChanged. */
  watchPaths?: string[];
};

export type WorktreeCreateHookSpecificOutput = {
  hookEventName: 'WorktreeCreate';
  /** The folder that the hook has made. A command prints the bare path instead of JSON. */
  worktreePath: string;
};

export type HookPermissionDecision = 'allow' | 'deny' | 'ask' | 'defer';
export type ExitReason = 'clear' | 'resume' | 'logout' | 'prompt_input_exit' | 'other';
export type McpServerProvenance = { name: string; source: string; built_in?: true };
export type SessionCronSummary = { id: string; schedule: string; recurring: boolean; prompt: string };
export type PostToolBatchToolCall = {
  tool_name: string;
  tool_input: unknown;
  tool_use_id: string;
  tool_response?: unknown;
};
export type BackgroundTaskSummary = Record<'id' | 'type' | 'status' | 'description', string> &
  Partial<Record<'command' | 'agent_type' | 'server' | 'tool' | 'name', string>>;
export type SDKAssistantMessageError =
  | 'rate_limit'
  | 'overloaded'
  | 'server_error'
  | 'authentication_failed'
  | 'oauth_org_not_allowed'
  | 'account_on_hold'
  | 'verification_required'
  | 'billing_error'
  | 'cloud_credential_error'
  | 'invalid_request'
  | 'model_not_found'
  | 'max_output_tokens'
  | 'unknown';

export declare const HOOK_EVENTS: readonly HookEvent[];

// Permissions

export type PermissionMode = 'default' | 'acceptEdits' | 'plan' | 'dontAsk' | 'bypassPermissions' | 'auto';
export type PermissionBehavior = 'allow' | 'deny' | 'ask';
export type PermissionRuleValue = { toolName: string; ruleContent?: string };
export type PermissionUpdateDestination = 'userSettings' | 'projectSettings' | 'localSettings' | 'session' | 'cliArg';

type Saved = { destination: PermissionUpdateDestination };
type RuleChange = Saved & { rules: PermissionRuleValue[]; behavior: PermissionBehavior };
type FolderChange = Saved & { directories: string[] };

/** A change to the permissions that govern later calls. */
export type PermissionUpdate =
  | ({ type: 'addRules' } & RuleChange)
  | ({ type: 'replaceRules' } & RuleChange)
  | ({ type: 'removeRules' } & RuleChange)
  | ({ type: 'setMode'; mode: PermissionMode } & Saved)
  | ({ type: 'addDirectories' } & FolderChange)
  | ({ type: 'removeDirectories' } & FolderChange);

export type PermissionResult =
  | { behavior: 'allow'; updatedInput?: Record<string, unknown>; updatedPermissions?: PermissionUpdate[] }
  | { behavior: 'deny'; message: string; interrupt?: boolean };

export type CanUseTool = (
  toolName: string,
  input: Record<string, unknown>,
  options: {
    signal: AbortSignal;
    toolUseID: string;
    agentID?: string;
    suggestions?: PermissionUpdate[];
    blockedPath?: string;
    decisionReason?: string;
  },
) => Promise<PermissionResult | null>;

// Running an agent

export type SettingSource = 'user' | 'project' | 'local';
export type SdkPluginConfig = { type: 'local'; path: string };
export type AgentDefinition = {
  description: string;
  prompt: string;
  tools?: string[];
  disallowedTools?: string[];
  model?: string;
  [option: string]: unknown;
};

export type Options = {
  /** Callbacks by event. Event names are case-sensitive. */
  hooks?: Partial<Record<HookEvent, HookCallbackMatcher[]>>;
  /** What happens to a call that no rule or hook settles. A hook's deny holds in every mode. */
  permissionMode?: PermissionMode;
  /** Allow rules, such as `Read` or `Bash(npm test)`. They spare the question; they do not limit Claude to these tools. */
  allowedTools?: string[];
  /** Deny rules. A bare tool name removes the tool, so PreToolUse never sees it. */
  disallowedTools?: string[];
  /** Which settings files load, with their hooks and rules. All three by default. */
  settingSources?: SettingSource[];
  /** More settings, or the path of a file that holds them. */
  settings?: string | Record<string, unknown>;
  /** Policy settings. Hooks given here are dropped. */
  managedSettings?: Record<string, unknown>;
  plugins?: SdkPluginConfig[];
  /** Stands for the user when a call needs permission. In Hooklab, the step's `answer` does that. */
  canUseTool?: CanUseTool;
  tools?: string[] | { type: 'preset'; preset: 'claude_code' };
  systemPrompt?: string | string[] | { type: 'preset' | 'custom'; [option: string]: unknown };
  agents?: Record<string, AgentDefinition>;
  mcpServers?: Record<string, McpServerConfig>;
  additionalDirectories?: string[];
  allowDangerouslySkipPermissions?: boolean;
  abortController?: AbortController;
  cwd?: string;
  env?: Record<string, string | undefined>;
  model?: string;
  maxTurns?: number;
  maxBudgetUsd?: number;
  resume?: string;
  stderr?: (data: string) => void;
} & Partial<Record<OtherOption, unknown>>;

/** Options that have no bearing on hooks. They are listed so that a misspelt one is still an error. */
type OtherOption =
  | 'agent'
  | 'agentProgressSummaries'
  | 'askWhenAutoModeCannotCheck'
  | 'betas'
  | 'continue'
  | 'debug'
  | 'debugFile'
  | 'effort'
  | 'enableFileCheckpointing'
  | 'executable'
  | 'executableArgs'
  | 'extraArgs'
  | 'fallbackModel'
  | 'forkSession'
  | 'forwardSubagentText'
  | 'includeHookEvents'
  | 'includePartialMessages'
  | 'loadTimeoutMs'
  | 'maxThinkingTokens'
  | 'mcpServersDelivery'
  | 'onElicitation'
  | 'onUserDialog'
  | 'outputFormat'
  | 'pathToClaudeCodeExecutable'
  | 'perTaskStopAffordance'
  | 'permissionPromptToolName'
  | 'permissionPrompts'
  | 'persistSession'
  | 'planModeInstructions'
  | 'pluginDelivery'
  | 'projectConfigRoot'
  | 'promptSuggestions'
  | 'resumeDropsTurn'
  | 'resumeSessionAt'
  | 'sandbox'
  | 'sessionId'
  | 'sessionStore'
  | 'sessionStoreFlush'
  | 'settingsDelivery'
  | 'skills'
  | 'spawnClaudeCodeProcess'
  | 'strictMcpConfig'
  | 'supportedDialogKinds'
  | 'taskBudget'
  | 'thinking'
  | 'title'
  | 'toolAliases'
  | 'toolConfig'
  | 'verbatimPrompts';

/** In Hooklab no agent starts: the call hands over `options`, and the loop over its messages ends at once. */
export declare function query(params: { prompt: string | AsyncIterable<SDKUserMessage>; options?: Options }): Query;

export interface Query extends AsyncGenerator<SDKMessage, void> {
  interrupt(): Promise<unknown>;
  setPermissionMode(mode: PermissionMode): Promise<unknown>;
  setModel(model?: string): Promise<void>;
  close(): void;
}

type ContentBlock =
  | { type: 'text'; text: string }
  | { type: 'thinking'; thinking: string }
  | { type: 'tool_use'; id: string; name: string; input: unknown }
  | { type: 'tool_result'; tool_use_id: string; content?: unknown; is_error?: boolean }
  | { type: 'image' | 'document'; source: unknown };
type Stamped = { uuid: string; session_id: string };
type Usage = Record<
  'input_tokens' | 'output_tokens' | 'cache_creation_input_tokens' | 'cache_read_input_tokens',
  number
>;
type Result = Stamped & {
  type: 'result';
  is_error: boolean;
  duration_ms: number;
  num_turns: number;
  total_cost_usd: number;
  stop_reason: string | null;
  terminal_reason?: string;
  usage: Usage;
  permission_denials: { tool_name: string; tool_use_id: string; tool_input: Record<string, unknown> }[];
};

export type SDKAssistantMessage = Stamped & {
  type: 'assistant';
  message: { id: string; role: 'assistant'; model: string; content: ContentBlock[]; usage: Usage };
  parent_tool_use_id: string | null;
  error?: SDKAssistantMessageError;
};
export type SDKUserMessage = Partial<Stamped> & {
  type: 'user';
  message: { role: 'user'; content: string | ContentBlock[] };
  parent_tool_use_id: string | null;
  tool_use_result?: unknown;
};
export type SDKResultSuccess = Result & {
  subtype: 'success';
  result: string;
  structured_output?: unknown;
  deferred_tool_use?: { id: string; name: string; input: Record<string, unknown> };
};
export type SDKResultError = Result & {
  subtype: `error_${'during_execution' | 'max_turns' | 'max_budget_usd' | 'max_structured_output_retries'}`;
  errors: string[];
};
export type SDKResultMessage = SDKResultSuccess | SDKResultError;
export type SDKSystemMessage = Stamped & {
  type: 'system';
  subtype: 'init';
  cwd: string;
  model: string;
  permissionMode: PermissionMode;
  tools: string[];
  slash_commands: string[];
  mcp_servers: { name: string; status: string }[];
  plugins: { name: string; path: string }[];
};
type SDKOtherMessage = Stamped &
  Record<string, unknown> &
  (
    | {
        type: 'system';
        subtype:
          | 'hook_started'
          | 'hook_progress'
          | 'hook_response'
          | 'informational'
          | 'notification'
          | 'permission_denied'
          | 'compact_boundary'
          | 'status';
      }
    | { type: 'stream_event' | 'tool_progress' }
  );
export type SDKMessage = SDKAssistantMessage | SDKUserMessage | SDKResultMessage | SDKSystemMessage | SDKOtherMessage;

// MCP tools

export type McpSdkServerConfigWithInstance = { type: 'sdk'; name: string; instance: unknown };
export type McpServerConfig =
  | { type?: 'stdio'; command: string; args?: string[]; env?: Record<string, string> }
  | { type: 'http' | 'sse'; url: string; headers?: Record<string, string> }
  | McpSdkServerConfigWithInstance;

type Arguments<Shape> = { [Key in keyof Shape]: Shape[Key] extends { _output: infer Value } ? Value : unknown };
type ToolResult = { content: { type: string; [field: string]: unknown }[]; isError?: boolean };
export type SdkMcpToolDefinition = { name: string; description: string };

/** Hooks see it as `mcp__SERVER__NAME`. Hooklab never calls `handler`. */
export declare function tool<Shape extends object>(
  name: string,
  description: string,
  inputSchema: Shape,
  handler: (args: Arguments<Shape>, extra: unknown) => Promise<ToolResult>,
  extras?: Record<string, unknown>,
): SdkMcpToolDefinition;

export declare function createSdkMcpServer(options: {
  name: string;
  version?: string;
  tools?: SdkMcpToolDefinition[];
  [option: string]: unknown;
}): McpSdkServerConfigWithInstance;
