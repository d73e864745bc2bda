// What each event sends to its hooks. The engine does not import this file, so the descriptions stay out of the worker.
import * as v from 'valibot';
import type { HookEvent } from './names';
import { API_ERRORS } from './payloads';

function field<Schema extends v.GenericSchema>(schema: Schema, description: string) {
  return v.pipe(schema as v.GenericSchema<v.InferInput<Schema>>, v.description(description));
}
const text = (description: string) => field(v.string(), description);
const flag = (description: string) => field(v.boolean(), description);
const count = (description: string) => field(v.number(), description);
const oneOf = <const Values extends readonly string[]>(values: Values, description: string) =>
  field(v.picklist(values), description);
const maybe = v.optional;
const anyObject = v.looseObject({});

/** The fields that events share. Which optional ones arrive depends on the event. */
export const COMMON_INPUT = {
  session_id: text('The id of the session.'),
  transcript_path: text('The conversation so far, as a JSON Lines file.'),
  cwd: text("The session's working folder, which moves when Claude runs `cd`."),
  prompt_id: maybe(text('The id of the prompt being worked on. Absent before the first prompt.')),
  permission_mode: maybe(text('The permission mode, such as `default` or `acceptEdits`.')),
  agent_id: maybe(text('The id of the subagent. Present only inside one.')),
  agent_type: maybe(text('The name of the agent, such as `general-purpose`.')),
  effort: maybe(field(v.object({ level: v.string() }), 'How hard the model is set to think.')),
  model: maybe(text('The id of the model in use.')),
  context_window: maybe(field(v.object({ context_window_size: v.number() }), 'How many tokens the model can hold.')),
};

const toolName = text('The tool, such as `Bash` or `mcp__github__create_issue`.');
const toolUseId = text('The id of this call, the same in all of its events.');
const call = {
  tool_name: toolName,
  tool_input: field(v.unknown(), "The call's arguments. File tools get an absolute, normalised path."),
  mcp_server: maybe(field(v.looseObject({ name: v.string(), source: v.string() }), 'The server behind an MCP tool.')),
};
const duration = maybe(count('How long the tool ran, in milliseconds.'));
const commandName = text('The slash command or skill, without its slash.');
const commandSource = maybe(text('Where it is defined, such as `projectSettings`.'));
const compactionTrigger = oneOf(['manual', 'auto'], '`manual` for `/compact`, `auto` for a full context window.');

const stop = {
  stop_hook_active: flag('True when a hook has already blocked this stop. Let it pass then, or the agent loops.'),
  last_assistant_message: maybe(text("The text of the agent's last message.")),
  background_tasks: maybe(field(v.array(anyObject), 'Work that is still running in the background.')),
  session_crons: maybe(field(v.array(anyObject), 'Prompts that are scheduled for later in this session.')),
};
const subagent = {
  agent_id: text('The id of the subagent, the same at its start and its stop.'),
  agent_type: text("`general-purpose`, `Explore`, `Plan` or a custom agent's `name`."),
};
const task = {
  task_id: text('The id of the task.'),
  task_subject: text('Its title.'),
  task_description: maybe(text('Its details.')),
  teammate_name: maybe(text('The teammate acting on it, in an agent team.')),
  team_name: maybe(text("That teammate's team.")),
};
const form = {
  mcp_server_name: text('The MCP server that asks.'),
  mode: maybe(oneOf(['form', 'url'], 'Whether the user fills in a form or visits a page.')),
  elicitation_id: maybe(text('The id that ties a reply to its request.')),
};
const modelSwitch = {
  from_model: text('The model before the switch.'),
  to_model: text('The full id of the new model, even where an alias was asked for.'),
  requested_model: field(v.nullable(v.string()), 'The name as it was asked for; `null` for the default model.'),
  context_tokens: count('The size of the conversation, in tokens.'),
  prompt_cache_warm: flag('Whether the switch gives up a prompt cache that is still live.'),
  cache_ttl: oneOf(['5m', '1h'], 'How long the prompt cache lasts.'),
  estimated_cache_write_usd: count('The estimated cost, in US dollars, of filling the cache again.'),
  pricing: oneOf(['configured', 'catalog', 'default'], 'Where the prices behind that estimate come from.'),
};

/** Each event's own fields. */
export const EVENT_INPUTS = {
  PreToolUse: { ...call, tool_use_id: toolUseId },
  PermissionRequest: {
    ...call,
    permission_suggestions: maybe(
      field(v.array(anyObject), 'The "always allow" choices. Return them as `updatedPermissions` to take them.'),
    ),
  },
  PermissionDenied: { ...call, tool_use_id: toolUseId, reason: text('Why the call was refused.') },
  PostToolUse: {
    ...call,
    tool_response: field(v.unknown(), "What the tool returned, in that tool's own shape."),
    tool_use_id: toolUseId,
    duration_ms: duration,
  },
  PostToolUseFailure: {
    ...call,
    tool_use_id: toolUseId,
    error: text('What the tool failed with.'),
    is_interrupt: maybe(flag('Whether it failed because it was interrupted.')),
    duration_ms: duration,
  },
  PostToolBatch: {
    tool_calls: field(
      v.array(
        v.object({
          tool_name: v.string(),
          tool_input: v.unknown(),
          tool_use_id: maybe(v.string()),
          tool_response: maybe(v.unknown()),
        }),
      ),
      'Every call of the batch, blocked ones too, with its input as the model wrote it and the text that the model reads.',
    ),
  },
  UserPromptSubmit: {
    prompt: text('The text of the prompt.'),
    source: maybe(
      oneOf(['user', 'sdk', 'system', 'loop_wakeup', 'schedule_wakeup', 'poll_event'], 'Who or what sent it.'),
    ),
    session_title: maybe(text("The session's title, if it has one.")),
    attachments: maybe(field(v.array(anyObject), 'The images and documents sent with it.')),
  },
  UserPromptExpansion: {
    expansion_type: oneOf(['slash_command', 'mcp_prompt'], 'What is being expanded.'),
    command_name: commandName,
    command_args: text('What was typed after the name.'),
    command_source: commandSource,
    prompt: text('The whole line as it was typed.'),
  },
  PreSkillShellCommand: {
    tool_name: text('The shell tool that would run the command.'),
    tool_input: field(v.object({ command: v.string() }), "The command embedded in the skill's text."),
    tool_use_id: text('The id of this command.'),
    command_name: commandName,
    command_source: commandSource,
    invoked_by: oneOf(['user', 'claude', 'other'], 'Who loaded the skill.'),
  },
  MessageDisplay: {
    turn_id: text('The id of the turn.'),
    message_id: text('The id of the message, the same for all of its pieces.'),
    index: count('The number of this piece, from 0.'),
    final: flag('Whether this is the last piece.'),
    delta: text('The text about to be shown. In an SDK session, the whole message.'),
  },
  Notification: {
    message: text('The text of the notification.'),
    title: maybe(text('Its title.')),
    notification_type: text('Its kind, such as `permission_prompt` or `idle_prompt`.'),
  },
  Stop: stop,
  StopFailure: {
    error: oneOf(API_ERRORS, 'The kind of API error.'),
    error_details: maybe(text('More about the error.')),
    last_assistant_message: maybe(text('The error as it was shown.')),
  },
  Interrupt: {
    source: oneOf(['user', 'session', 'system'], 'Who cut the turn short.'),
    reason: oneOf(['stop', 'permission_denied', 'rewind', 'other'], 'Why.'),
    via: maybe(oneOf(['terminal', 'client'], 'Whether it came from the terminal or from a host program.')),
  },
  Setup: { trigger: oneOf(['init', 'maintenance'], 'The flag that Claude Code was started with.') },
  SessionStart: {
    source: oneOf(['startup', 'resume', 'clear', 'compact', 'fork'], 'How the session came to start.'),
    session_title: maybe(text("The session's title, if it has one.")),
    seconds_since_last_response: maybe(count('How long a resumed session lay idle.')),
    context_tokens: maybe(count('The size of a resumed conversation, in tokens.')),
    prompt_cache_likely_expired: maybe(flag("Whether a resumed session's prompt cache has probably lapsed.")),
    estimated_cache_write_usd: maybe(modelSwitch.estimated_cache_write_usd),
  },
  SessionEnd: { reason: oneOf(['other', 'clear', 'resume', 'logout', 'prompt_input_exit'], 'Why the session ends.') },
  InstructionsLoaded: {
    file_path: text('The file that was loaded.'),
    memory_type: oneOf(['User', 'Project', 'Local', 'Managed'], 'Whose instructions these are.'),
    load_reason: oneOf(
      ['session_start', 'nested_traversal', 'path_glob_match', 'include', 'compact'],
      'Why it was loaded now.',
    ),
    globs: maybe(field(v.array(v.string()), "The `paths` patterns in a rule file's frontmatter.")),
    trigger_file_path: maybe(text('The file whose use caused the load.')),
    parent_file_path: maybe(text('The instructions that include this file.')),
  },
  PreCompact: {
    trigger: compactionTrigger,
    custom_instructions: field(v.nullable(v.string()), 'What was typed after `/compact`, or `null`.'),
  },
  PostCompact: { trigger: compactionTrigger, compact_summary: text('The summary that replaced the conversation.') },
  PreModelSwitch: { ...modelSwitch, source: oneOf(['sdk', 'command', 'picker'], 'How the switch was asked for.') },
  PostModelSwitch: {
    ...modelSwitch,
    source: oneOf(['sdk', 'command', 'picker', 'auto', 'resume'], 'What caused the switch.'),
  },
  SubagentStart: subagent,
  SubagentStop: { ...subagent, agent_transcript_path: text("The subagent's own transcript."), ...stop },
  TaskCreated: task,
  TaskCompleted: task,
  TeammateIdle: { teammate_name: text('The teammate that has run out of work.'), team_name: text('Its team.') },
  Elicitation: {
    ...form,
    message: text('The question for the user.'),
    url: maybe(text('The page to visit, in `url` mode.')),
    requested_schema: maybe(field(anyObject, "A JSON Schema of the form's fields.")),
  },
  ElicitationResult: {
    ...form,
    action: oneOf(['accept', 'decline', 'cancel'], 'What the user chose.'),
    content: maybe(field(anyObject, 'What the user filled in.')),
  },
  ConfigChange: {
    source: oneOf(
      ['project_settings', 'local_settings', 'user_settings', 'policy_settings', 'skills'],
      'Which configuration changed.',
    ),
    file_path: maybe(text('The file that changed.')),
  },
  CwdChanged: { old_cwd: text('The folder before.'), new_cwd: text('The folder now.') },
  DirectoryAdded: {
    directory: text('The folder that was added.'),
    source: oneOf(['register_repo_root', 'slash_command'], 'Whether a host program or `/add-dir` added it.'),
  },
  FileChanged: {
    file_path: text('The watched file. Matchers see its base name.'),
    event: oneOf(['change', 'add', 'unlink'], 'What happened to it.'),
  },
  WorktreeCreate: { name: text('The name that was asked for.') },
  WorktreeRemove: { worktree_path: text('The folder to remove.') },
} satisfies Record<HookEvent, v.ObjectEntries>;

/** An event's whole payload. A key that the event does not have is an issue. */
export function inputSchema(event: HookEvent) {
  const entries: v.ObjectEntries = {
    ...COMMON_INPUT,
    hook_event_name: field(v.literal(event), 'The name of the event.'),
    ...EVENT_INPUTS[event],
  };
  return v.strictObject(entries);
}
