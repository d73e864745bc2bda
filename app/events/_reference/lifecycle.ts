import type { HookEvent } from '@/lib/protocol/names';

/** Something that happens, with the events around it. */
export interface Stage {
  label: string;
  events: HookEvent[];
}

/** Stages, and the loops among them. */
export interface Loop {
  label: string;
  parts: (Stage | Loop)[];
}

export const SESSION: Loop = {
  label: 'A session',
  parts: [
    { label: 'It opens', events: ['Setup', 'SessionStart', 'InstructionsLoaded'] },
    {
      label: 'Each turn',
      parts: [
        { label: 'The user writes', events: ['UserPromptExpansion', 'PreSkillShellCommand', 'UserPromptSubmit'] },
        {
          label: 'Each tool call',
          parts: [
            { label: 'Claude asks', events: ['PreToolUse'] },
            { label: 'Rules and mode', events: ['PermissionRequest', 'PermissionDenied'] },
            { label: 'The tool has run', events: ['PostToolUse', 'PostToolUseFailure'] },
            { label: 'The batch is over', events: ['PostToolBatch'] },
          ],
        },
        { label: 'Claude answers', events: ['MessageDisplay'] },
        { label: 'The turn ends', events: ['Stop', 'StopFailure', 'Interrupt'] },
      ],
    },
    { label: 'It closes', events: ['SessionEnd'] },
  ],
};

export const SIDE_STAGES: Loop[] = [
  {
    label: 'While certain tools run',
    parts: [
      { label: 'Subagents', events: ['SubagentStart', 'SubagentStop'] },
      { label: 'Tasks and teams', events: ['TaskCreated', 'TaskCompleted', 'TeammateIdle'] },
      { label: 'MCP forms', events: ['Elicitation', 'ElicitationResult'] },
      { label: 'Worktrees', events: ['WorktreeCreate', 'WorktreeRemove'] },
    ],
  },
  {
    label: 'At any time',
    parts: [
      { label: 'Compaction', events: ['PreCompact', 'PostCompact'] },
      { label: 'Another model', events: ['PreModelSwitch', 'PostModelSwitch'] },
      { label: 'Files and folders', events: ['ConfigChange', 'FileChanged', 'CwdChanged', 'DirectoryAdded'] },
      { label: 'Attention', events: ['Notification'] },
    ],
  },
];
