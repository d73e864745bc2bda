// What people read about each event. What the engine does with it is in events.ts.
import { HOOK_EVENTS, type HookEvent } from './names';
import { PYTHON_EVENTS } from './python';

export const EVENT_GROUPS = [
  'Tool calls',
  'Prompts and turns',
  'Session',
  'Context and model',
  'Subagents and tasks',
  'MCP forms',
  'Workspace',
] as const;
type EventGroup = (typeof EVENT_GROUPS)[number];

/** In every text, `backticks` mark code. */
export interface EventDoc {
  group: EventGroup;
  /** When it fires, in one sentence. */
  when: string;
  /** What people use it for. */
  use: string;
  /** Whether the Python SDK takes callbacks for it. Settings hooks work from either SDK. */
  python: boolean;
  /** `terminal`: no recording of the SDK has it. */
  recordedOn: 'sdk' | 'terminal';
}

const TEXTS: Record<HookEvent, [group: EventGroup, when: string, use: string]> = {
  PreToolUse: [
    'Tool calls',
    'Claude has asked for a tool call, and it has not run yet.',
    'Deny a dangerous call, approve a safe one, or rewrite its input.',
  ],
  PermissionRequest: [
    'Tool calls',
    'A tool call needs permission, and the user is about to be asked.',
    'Answer for the user, or add a rule so that the question does not come again.',
  ],
  PermissionDenied: [
    'Tool calls',
    "Auto mode's classifier has refused a tool call.",
    'Log refusals, or invite Claude to try again.',
  ],
  PostToolUse: [
    'Tool calls',
    'A tool has run and succeeded.',
    'Format or lint what was written, keep an audit log, or redact the output before Claude reads it.',
  ],
  PostToolUseFailure: ['Tool calls', 'A tool has run and failed.', 'Tell Claude how to recover, or log the failure.'],
  PostToolBatch: [
    'Tool calls',
    'All the tool calls of one message are over, and the model has not seen the results yet.',
    'Add context once for several calls, or end the turn.',
  ],
  UserPromptSubmit: [
    'Prompts and turns',
    'A prompt has been submitted, and the model has not seen it yet.',
    'Add context such as the branch name, or stop a prompt that holds a secret.',
  ],
  UserPromptExpansion: [
    'Prompts and turns',
    'A typed slash command is about to become a prompt.',
    'Restrict a command, or add context to it.',
  ],
  PreSkillShellCommand: [
    'Prompts and turns',
    "A shell command embedded in a skill's text is about to run.",
    'Guard the commands that skills run as they load.',
  ],
  MessageDisplay: [
    'Prompts and turns',
    "Claude's text is about to be shown.",
    'Change what the user sees, and leave what the model remembers.',
  ],
  Notification: [
    'Prompts and turns',
    "Claude Code wants the user's attention.",
    'Forward it to a chat channel or the desktop.',
  ],
  Stop: [
    'Prompts and turns',
    'Claude has finished its answer, and the turn is about to end.',
    'Keep Claude working until the tests pass.',
  ],
  StopFailure: [
    'Prompts and turns',
    'An API error has ended the turn.',
    'Raise an alert on a rate limit or an outage.',
  ],
  Interrupt: ['Prompts and turns', 'The turn has been cut short.', 'Clean up after unfinished work, or log it.'],
  Setup: [
    'Session',
    'Claude Code has been started with `--init` or `--maintenance`.',
    'Install dependencies, or do upkeep that should not run at every start.',
  ],
  SessionStart: [
    'Session',
    'A session starts, resumes or forks, or starts afresh after a clear or a compaction.',
    'Load context, and set environment variables for later Bash calls.',
  ],
  SessionEnd: ['Session', 'The session is ending.', 'Save a log or clean up, quickly.'],
  InstructionsLoaded: [
    'Context and model',
    'A `CLAUDE.md` or a rule file has been loaded.',
    'Audit which instructions were in force.',
  ],
  PreCompact: [
    'Context and model',
    'The conversation is about to be replaced by a summary.',
    'Archive the transcript, steer the summary, or refuse the compaction.',
  ],
  PostCompact: ['Context and model', 'The conversation has been replaced by a summary.', 'Keep a copy of the summary.'],
  PreModelSwitch: [
    'Context and model',
    'A change of model has been asked for, and has not happened yet.',
    'Keep a project on approved models.',
  ],
  PostModelSwitch: ['Context and model', 'The model has changed.', 'Give the new model guidance of its own.'],
  SubagentStart: [
    'Subagents and tasks',
    'A subagent is about to make its first request.',
    'Give it context, or start tracking it.',
  ],
  SubagentStop: [
    'Subagents and tasks',
    'A subagent has finished its answer, and is about to hand it back.',
    'Check its work and send it back for more, or collect its result.',
  ],
  TaskCreated: ['Subagents and tasks', 'Claude is adding a task to its list.', 'Refuse tasks that are too vague.'],
  TaskCompleted: [
    'Subagents and tasks',
    'Claude is marking a task as done.',
    'Keep the task open until its checks pass.',
  ],
  TeammateIdle: [
    'Subagents and tasks',
    'A member of an agent team is about to go idle.',
    'Keep it working until its part is done.',
  ],
  Elicitation: [
    'MCP forms',
    'An MCP server asks the user for input during a tool call.',
    'Fill in the form from a script, or decline it.',
  ],
  ElicitationResult: [
    'MCP forms',
    "The user has answered an MCP server's form, and the server has not got the reply yet.",
    'Check or change the reply.',
  ],
  ConfigChange: [
    'Workspace',
    'A settings file or a skill has changed on disk during the session.',
    'Audit the change, or keep it from taking effect.',
  ],
  CwdChanged: ['Workspace', 'The working folder has changed.', "Load the new folder's environment."],
  DirectoryAdded: ['Workspace', 'A further working folder has been added to the session.', 'Prepare or log it.'],
  FileChanged: [
    'Workspace',
    'A watched file has been added, changed or deleted.',
    'Reload the environment when `.envrc` changes.',
  ],
  WorktreeCreate: [
    'Workspace',
    'A worktree is needed. A hook here makes it, in place of git.',
    'Make isolated copies with another version control system.',
  ],
  WorktreeRemove: ['Workspace', 'A worktree that a hook made is to be removed.', 'Delete what WorktreeCreate made.'],
};

function docOf(event: HookEvent): EventDoc {
  const [group, when, use] = TEXTS[event];
  return {
    group,
    when,
    use,
    python: PYTHON_EVENTS.includes(event),
    recordedOn: event === 'TeammateIdle' ? 'terminal' : 'sdk',
  };
}

export const EVENT_DOCS = Object.fromEntries(HOOK_EVENTS.map((event) => [event, docOf(event)])) as Record<
  HookEvent,
  EventDoc
>;
