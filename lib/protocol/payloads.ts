// One input an event, with the keys and key order that the runtime sends.
import type { JsonObject } from './json';
import type { HookEvent } from './names';
import { expandPlaceholders, type Folders } from './placeholders';

export const SESSION_ID = '3be0c20a-d8d6-4368-942b-8934dd891a23';
export const AGENT_ID = 'a16cd5f9b5d397ffc';
export const MODEL = 'claude-opus-5-6';
const TRANSCRIPT = `{{home}}/.claude/projects/project/${SESSION_ID}`;
const TRANSCRIPT_PATH = `${TRANSCRIPT}.jsonl`;

/** The values of StopFailure's `error`. */
export const API_ERRORS = [
  'rate_limit',
  'overloaded',
  'server_error',
  'authentication_failed',
  'oauth_org_not_allowed',
  'account_on_hold',
  'verification_required',
  'billing_error',
  'cloud_credential_error',
  'invalid_request',
  'model_not_found',
  'max_output_tokens',
  'unknown',
] as const;

/** Each turn has an id of its own. */
export function promptId(prompts: number): string {
  return `d193441e-c695-458a-b78f-${(0x506e31d4911a + Math.max(prompts - 1, 0)).toString(16)}`;
}

const session = { session_id: SESSION_ID, transcript_path: TRANSCRIPT_PATH, cwd: '{{project}}' };
const turn = { ...session, prompt_id: promptId(1) };
const prompt = { ...turn, permission_mode: 'default' };
const model = { effort: { level: 'medium' }, model: MODEL, context_window: { context_window_size: 1e6 } };
const loop = { ...prompt, ...model };
const agent = { agent_id: AGENT_ID, agent_type: 'general-purpose' };

const call = { tool_name: 'Bash', tool_input: { command: 'touch build.log', description: 'Create the log file' } };
const callId = { tool_use_id: 'toolu_01' };
const lastWords = { last_assistant_message: 'done', background_tasks: [], session_crons: [] };
const task = {
  task_id: '1',
  task_subject: 'Write the changelog',
  task_description: 'List what changed since the last release',
};
const modelSwitch = {
  from_model: 'claude-sonnet-4-6',
  to_model: 'claude-opus-4-6',
  requested_model: 'claude-opus-4-6',
  source: 'sdk',
  context_tokens: 2,
  prompt_cache_warm: true,
  cache_ttl: '5m',
  estimated_cache_write_usd: 0,
  pricing: 'catalog',
};

const PAYLOADS: Record<HookEvent, [common: JsonObject, own: JsonObject]> = {
  PreToolUse: [loop, { ...call, ...callId }],
  PermissionRequest: [
    loop,
    {
      ...call,
      permission_suggestions: [
        {
          type: 'addRules',
          rules: [{ toolName: 'Bash', ruleContent: 'touch build.log' }],
          behavior: 'allow',
          destination: 'localSettings',
        },
        { type: 'addDirectories', directories: ['{{project}}'], destination: 'session' },
        { type: 'setMode', mode: 'acceptEdits', destination: 'session' },
      ],
    },
  ],
  PermissionDenied: [
    { ...loop, permission_mode: 'auto' },
    { tool_name: 'Bash', tool_input: { command: 'git push' }, ...callId, reason: 'Blocked by classifier' },
  ],
  PostToolUse: [
    loop,
    {
      ...call,
      tool_response: { stdout: '', stderr: '', interrupted: false, isImage: false, noOutputExpected: true },
      ...callId,
      duration_ms: 20,
    },
  ],
  PostToolUseFailure: [
    loop,
    {
      tool_name: 'Bash',
      tool_input: { command: 'exit 3', description: 'Fail on purpose' },
      ...callId,
      error: 'Exit code 3',
      is_interrupt: false,
      duration_ms: 28,
    },
  ],
  PostToolBatch: [loop, { tool_calls: [{ ...call, ...callId, tool_response: '(no output)' }] }],
  UserPromptSubmit: [prompt, { prompt: 'fix the build' }],
  UserPromptExpansion: [
    prompt,
    {
      expansion_type: 'slash_command',
      command_name: 'deploy',
      command_args: 'staging',
      command_source: 'projectSettings',
      prompt: '/deploy staging',
    },
  ],
  PreSkillShellCommand: [
    loop,
    {
      tool_name: 'Bash',
      tool_input: { command: 'touch stamp.txt' },
      tool_use_id: 'ebf7ec84-5228-419b-80f4-d289eec37671:inner:preamble-0',
      command_name: 'report',
      command_source: 'projectSettings',
      invoked_by: 'user',
    },
  ],
  MessageDisplay: [
    turn,
    {
      turn_id: '2c7c7094-8bc8-4af0-9e89-ffd6f520ed6b',
      message_id: 'eb5eed46-040e-4aa8-ad80-f2199fa92488',
      index: 0,
      final: true,
      delta: 'The build is fixed.',
    },
  ],
  Notification: [
    turn,
    { message: 'Claude needs your permission to use Write', notification_type: 'permission_prompt' },
  ],
  Stop: [loop, { stop_hook_active: false, ...lastWords }],
  StopFailure: [
    { ...turn, ...model },
    { error: 'rate_limit', last_assistant_message: 'API Error: Request rejected (429) · Too many requests' },
  ],
  Interrupt: [loop, { source: 'user', reason: 'stop', via: 'client' }],
  Setup: [session, { trigger: 'init' }],
  SessionStart: [session, { source: 'startup' }],
  SessionEnd: [turn, { reason: 'other' }],
  InstructionsLoaded: [
    session,
    { file_path: '{{project}}/CLAUDE.md', memory_type: 'Project', load_reason: 'session_start' },
  ],
  PreCompact: [turn, { trigger: 'manual', custom_instructions: null }],
  PostCompact: [turn, { trigger: 'manual', compact_summary: 'The build was fixed.' }],
  PreModelSwitch: [turn, modelSwitch],
  PostModelSwitch: [turn, modelSwitch],
  SubagentStart: [{ ...turn, ...agent }, {}],
  SubagentStop: [
    { ...prompt, ...agent, ...model },
    { stop_hook_active: false, agent_transcript_path: `${TRANSCRIPT}/subagents/agent-${AGENT_ID}.jsonl`, ...lastWords },
  ],
  TaskCreated: [turn, task],
  TaskCompleted: [turn, task],
  // Never provoked: the fields come from the SDK's types.
  TeammateIdle: [prompt, { teammate_name: 'reviewer', team_name: 'release' }],
  Elicitation: [
    turn,
    {
      mcp_server_name: 'forms',
      message: 'What is your name?',
      mode: 'form',
      requested_schema: { type: 'object', properties: { name: { type: 'string' } } },
    },
  ],
  ElicitationResult: [turn, { mcp_server_name: 'forms', mode: 'form', action: 'accept', content: { name: 'Ada' } }],
  ConfigChange: [turn, { source: 'project_settings', file_path: '{{project}}/.claude/settings.json' }],
  CwdChanged: [
    { ...turn, cwd: '{{project}}/src' },
    { old_cwd: '{{project}}', new_cwd: '{{project}}/src' },
  ],
  DirectoryAdded: [turn, { directory: '{{project}}/vendor', source: 'register_repo_root' }],
  FileChanged: [turn, { file_path: '{{project}}/.envrc', event: 'change' }],
  WorktreeCreate: [turn, { name: 'feature' }],
  WorktreeRemove: [{ ...turn, cwd: '{{project}}/trees/feature' }, { worktree_path: '{{project}}/trees/feature' }],
};

// Every event of every case needs a copy, and parsing is faster than `structuredClone`.
const texts = new Map<HookEvent, string>();

/** A fresh copy of an event's whole payload. Without `folders`, `{{project}}` and `{{home}}` are still in it. */
export function cannedInput(event: HookEvent, folders?: Folders): JsonObject {
  const [common, own] = PAYLOADS[event];
  const text = texts.get(event) ?? JSON.stringify({ ...common, hook_event_name: event, ...own });
  texts.set(event, text);
  if (!folders) return JSON.parse(text);
  const inJson = (folder: string) => JSON.stringify(folder).slice(1, -1);
  return JSON.parse(expandPlaceholders(text, { project: inJson(folders.project), home: inJson(folders.home) }));
}

/** The part of the payload that is particular to the event: what a user would edit. */
export function ownInput(event: HookEvent): JsonObject {
  return structuredClone(PAYLOADS[event][1]);
}
