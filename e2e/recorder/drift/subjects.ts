// What generated cases are about. The recorder really runs these calls: each must be harmless, and so must its rewrite.
import type { ToolStep } from '@/lib/engine/job';
import type { JsonObject } from '@/lib/protocol/json';
import type { HookEvent } from '@/lib/protocol/names';

/** In every generated project. */
export const PROJECT_FILES = { 'readme.txt': 'hello\n', 'src/app.txt': 'hello\n', '~/notes.txt': 'hello\n' };

export interface Call {
  step: ToolStep;
  /** Another valid input, which differs with the name of the hook that gives it. */
  rewrite(name: string): JsonObject;
  /** Permission rules, also used as `if` conditions. Most fit the call; some only nearly do. */
  rules: string[];
}

function bash(command: string, ...rules: string[]): Call {
  return {
    step: { tool: 'Bash', input: { command } },
    rewrite: (name) => ({ command: `touch ${name}.log` }),
    rules: ['Bash', `Bash(${command})`, 'Bash(touch *)', 'Bash(git *)', ...rules],
  };
}

function fileCall(tool: string, path: string, rest: JsonObject, ...rules: string[]): Call {
  const ruleTool = tool === 'Read' ? 'Read' : 'Edit';
  return {
    step: { tool, input: { file_path: path, ...rest } },
    rewrite: (name) => ({ file_path: tool === 'Write' ? `${name}.txt` : 'src/app.txt', ...rest }),
    rules: [tool, `${ruleTool}(${path})`, `${ruleTool}(src/**)`, `${ruleTool}(*.txt)`, `${tool}(${path})`, ...rules],
  };
}

export const CALLS: Call[] = [
  bash('echo hi', 'Bash(echo *)', 'Bash(echo:*)'),
  bash('touch a.log', 'Bash(touch:*)', 'Bash(touch a*)'),
  bash('mkdir -p out && touch out/a.log', 'Bash(mkdir *)'),
  bash('cat readme.txt | wc -l', 'Bash(cat *)', 'Bash(wc *)', 'Read(readme.txt)'),
  bash('echo hi > a.log', 'Bash(echo *)', 'Edit(a.log)'),
  bash('cp readme.txt src/copy.txt', 'Bash(cp *)', 'Edit(src/**)', 'Read(readme.txt)'),
  bash('sed -i s/hello/bye/ readme.txt', 'Bash(sed *)', 'Edit(readme.txt)'),
  bash('timeout 5 touch ~/a.log', 'Bash(timeout *)', 'Edit(~/**)'),
  bash('cat ~/notes.txt', 'Bash(cat *)', 'Read(~/**)'),
  bash('echo $(ls src); pwd', 'Bash(echo *)', 'Bash(ls *)', 'Bash(pwd)'),
  bash('LEVEL=1 sh -c true', 'Bash(sh *)'),
  {
    step: { tool: 'Bash', input: { command: 'exit 3' }, error: 'Exit code 3' },
    rewrite: (name) => ({ command: 'exit 3', description: name }),
    rules: ['Bash', 'Bash(exit *)', 'Bash(touch *)'],
  },
  fileCall('Write', '.env', { content: 'A=1' }, 'Edit(.env*)', 'Read(.env)'),
  fileCall('Write', 'src/../b.txt', { content: 'x' }, 'Edit(b.txt)'),
  fileCall('Read', 'src/app.txt', {}, 'Read(/src/*)'),
  fileCall('Write', 'a.txt', { content: 'x' }, 'Edit'),
  fileCall('Write', 'src/new.txt', { content: 'x' }, 'Edit(/src/**)'),
  fileCall('Write', '.vscode/tasks.json', { content: '{}' }, 'Edit(.vscode/**)'),
  fileCall('Write', '~/out.txt', { content: 'x' }, 'Edit(~/**)'),
  fileCall('Edit', 'readme.txt', { old_string: 'hello', new_string: 'bye' }, 'Read(readme.txt)'),
  fileCall('Read', 'readme.txt', {}),
  fileCall('Read', '~/notes.txt', {}, 'Read(~/**)'),
  {
    step: { tool: 'mcp__notes__add', input: { text: 'a' } },
    rewrite: (name) => ({ text: name }),
    rules: ['mcp__notes__add', 'mcp__notes', 'mcp__notes__*', 'mcp__notes__drop'],
  },
];

function projectFile(tool: string, path: string, rest: JsonObject): Call {
  const { rules } = fileCall(tool, path, rest);
  const at = (name: string) => ({ file_path: `{{project}}/${name}`, ...rest });
  return {
    step: { tool, input: at(path) },
    rewrite: (name) => at(tool === 'Write' ? `${name}.txt` : 'src/app.txt'),
    rules,
  };
}

/** None of these fails, in whichever folder and order. Commands change no file that a hook looks at. */
export const SESSION_CALLS: Call[] = [
  bash('echo hi', 'Bash(echo *)'),
  bash('touch a.log', 'Bash(touch:*)'),
  bash('cd {{project}}/src', 'Bash(cd *)'),
  bash('cd {{project}}/src && touch b.log', 'Bash(cd *)'),
  bash('cd ..', 'Bash(cd *)'),
  projectFile('Write', 'plan.txt', { content: 'TODO one\n' }),
  projectFile('Write', 'plan.txt', { content: 'TODO two\nTODO three\n' }),
  projectFile('Write', 'readme.txt', { content: 'hello hello\n' }),
  fileCall('Write', 'plan.txt', { content: 'TODO here\n' }),
  projectFile('Edit', 'readme.txt', { old_string: 'hello', new_string: 'bye' }),
  projectFile('Edit', 'readme.txt', { old_string: 'bye', new_string: 'hello', replace_all: true }),
  projectFile('Read', 'readme.txt', {}),
  projectFile('Read', 'src/app.txt', {}),
  ...CALLS.filter(({ step }) => step.tool.startsWith('mcp__')),
  ...['Found it.', 'I will look later.'].map((response): Call => {
    const input = {
      description: 'Look',
      prompt: 'Look around.',
      subagent_type: 'general-purpose',
      run_in_background: false,
    };
    return {
      step: { tool: 'Agent', input, response },
      rewrite: (name) => ({ ...input, description: name }),
      rules: ['Agent'],
    };
  }),
];

export interface EventSubject {
  event: HookEvent;
  input?: JsonObject;
  /** What its matchers are tested against, where they are. */
  subject?: string;
  /** The recorder waits only briefly for its hooks, so they get no delays. */
  unawaited?: boolean;
}

/** The event steps, with weights that favour the events that people use most. */
export const EVENT_SUBJECTS: [number, EventSubject][] = [
  [8, { event: 'UserPromptSubmit' }],
  [6, { event: 'Stop' }],
  [2, { event: 'Stop', input: { stop_hook_active: true } }],
  [3, { event: 'SessionStart', subject: 'startup' }],
  [2, { event: 'SessionStart', input: { source: 'clear' }, subject: 'clear' }],
  [3, { event: 'SubagentStop', subject: 'general-purpose' }],
  [2, { event: 'SubagentStart', subject: 'general-purpose' }],
  [2, { event: 'UserPromptExpansion', subject: 'deploy' }],
  [2, { event: 'PreSkillShellCommand', subject: 'Bash' }],
  [2, { event: 'PreCompact', subject: 'manual' }],
  [1, { event: 'PostCompact', subject: 'manual' }],
  [2, { event: 'PreModelSwitch', subject: 'claude-opus-4-6' }],
  [1, { event: 'PostModelSwitch', subject: 'claude-opus-4-6' }],
  [2, { event: 'TaskCreated' }],
  [2, { event: 'TaskCompleted' }],
  [1, { event: 'MessageDisplay' }],
  [1, { event: 'Elicitation', subject: 'forms' }],
  [1, { event: 'ElicitationResult', subject: 'forms' }],
  [1, { event: 'PermissionDenied', subject: 'Bash' }],
  [1, { event: 'Setup', subject: 'init' }],
  [1, { event: 'ConfigChange', subject: 'project_settings' }],
  [1, { event: 'WorktreeCreate' }],
  [1, { event: 'WorktreeRemove' }],
  [1, { event: 'StopFailure', subject: 'rate_limit', unawaited: true }],
  [1, { event: 'Interrupt', subject: 'user', unawaited: true }],
  [1, { event: 'SessionEnd', subject: 'other', unawaited: true }],
  [1, { event: 'CwdChanged', unawaited: true }],
  [1, { event: 'DirectoryAdded', subject: 'register_repo_root', unawaited: true }],
  [
    1,
    {
      event: 'Notification',
      input: { notification_type: 'elicitation_response' },
      subject: 'elicitation_response',
      unawaited: true,
    },
  ],
];
