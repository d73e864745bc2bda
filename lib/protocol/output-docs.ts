// What each field of a hook's answer does. The schemas are in outputs.ts; the words stay out of the worker.
import type { HookEvent } from './names';
import type { COMMON_OUTPUT, SpecificOutput } from './outputs';

type OutputField = keyof typeof COMMON_OUTPUT | keyof SpecificOutput | 'suppressOriginalPrompt';

const GENERAL: Record<OutputField, string> = {
  continue: '`false` ends the turn on some events. On PreToolUse the tool still runs first: deny to stop it.',
  stopReason: 'Goes with `continue: false`. On most events an SDK session shows it to nobody.',
  decision: '`block` refuses what the event guards. On Stop that means the agent has to go on.',
  reason: 'Goes with `decision`. Who reads it depends on the event.',
  systemMessage: 'A notice for the user, not for Claude. Many events drop it.',
  suppressOutput: "Keeps the hook's output out of the transcript view.",
  terminalSequence: 'An escape sequence for the terminal, such as a bell or a desktop notification.',
  permissionDecision:
    'Among hooks, `deny` beats `defer`, then `ask`, then `allow`. `allow` skips the question to the user: leave it out to stay neutral.',
  permissionDecisionReason: 'Claude reads it on a deny; the user reads it on an ask.',
  updatedInput: 'Replaces the whole input, so spread the old one into it. Of two rewrites the last to finish wins.',
  additionalContext: 'Text for Claude. Beyond 10,000 characters only its start arrives.',
  retry: '`true` tells Claude that it may try the call again.',
  classifierContext: "A note about this result for auto mode's classifier.",
  updatedToolOutput:
    "Replaces what Claude reads. For a built-in tool it must have that tool's shape, or it is dropped.",
  updatedMCPToolOutput: 'The same for MCP tools only. `updatedToolOutput` beats it.',
  sessionTitle: 'Gives the session a title.',
  suppressOriginalPrompt: 'Keeps a blocked prompt from being quoted in the notice.',
  displayContent: 'The text to show instead. The model keeps the original.',
  initialUserMessage: 'A message that gets a turn of its own before the first prompt.',
  watchPaths: 'Absolute paths to watch for FileChanged.',
  reloadSkills: 'Looks for skills again, to pick up those that the hook has installed.',
  action: "The reply for the server, in the user's place. A callback's is ignored.",
  content: "The form's values, with `action: 'accept'`. They are not checked against the form's schema.",
  worktreePath: 'The folder that the hook has made. A command prints the bare path instead of JSON.',
};

const KEEPS_GOING = { additionalContext: 'Text for the agent, which then has to go on, as after a block.' };
const NEVER_ARRIVES = { additionalContext: 'Accepted, but it never reaches Claude.' };

const PARTICULAR: Partial<Record<HookEvent, Partial<Record<OutputField, string>>>> = {
  PermissionRequest: {
    decision:
      'Answers for the user. The first hook to decide wins, even an allow over a deny. `allow` may carry `updatedInput` and `updatedPermissions`; `deny` may carry `message` and `interrupt`.',
  },
  PreSkillShellCommand: {
    permissionDecision: 'Anything but `allow` keeps the command from running, since nobody can be asked.',
    permissionDecisionReason: 'The user and Claude both read it.',
    updatedInput: 'The command cannot be rewritten: this blocks it.',
  },
  PreModelSwitch: {
    permissionDecision: '`deny` refuses the switch. So does `ask` in an SDK session, where nobody can be asked.',
    permissionDecisionReason: 'The user reads it, and Claude too after a typed `/model`.',
  },
  Stop: KEEPS_GOING,
  SubagentStop: KEEPS_GOING,
  SubagentStart: { additionalContext: 'Text for the subagent.' },
  Setup: NEVER_ARRIVES,
  Notification: NEVER_ARRIVES,
};

/** With `event`, a field of its `hookSpecificOutput`; without, a top-level field. */
export function outputDoc(field: string, event?: HookEvent): string {
  const key = field as OutputField;
  return (event && PARTICULAR[event]?.[key]) ?? GENERAL[key];
}
