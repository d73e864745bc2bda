import { EVENTS } from '@/lib/protocol/events';
import type { HookEvent } from '@/lib/protocol/names';
import { PYTHON_EVENTS } from '@/lib/protocol/python';
import type { Snapshot } from '@/lib/share/types';
import type { Language } from '../../_ui/language';

export function callbackStarter(event: HookEvent): string {
  return `import type { HookCallback } from "@anthropic-ai/claude-agent-sdk";

const on${event}: HookCallback = async (input) => {
  if (input.hook_event_name !== "${event}") return {};
  console.log(input);
  // An empty object means "no opinion".
  return {};
};

export const hooks = {
  ${event}: [{ hooks: [on${event}] }],
};
`;
}

export function pythonStarter(event: HookEvent): string {
  return `from claude_agent_sdk import HookMatcher


async def on_event(input_data, tool_use_id, context):
    print(input_data)
    # An empty dict means "no opinion". None is an error.
    return {}


hooks = {"${event}": [HookMatcher(hooks=[on_event])]}
`;
}

const LOGGING_SCRIPT = `#!/bin/bash
# The input arrives on stdin. What goes to stderr shows under Console.
jq . >&2
`;

const WORKTREE_SCRIPT = `#!/bin/bash
# This hook stands in for git: it makes the folder, and prints its path.
folder="$CLAUDE_PROJECT_DIR/trees/$(jq -r .name)"
mkdir -p "$folder"
echo "$folder"
`;

function commandStarter(event: HookEvent, script: string): Record<string, string> {
  const path = `.claude/hooks/on${event}.sh`;
  const hooks = [{ type: 'command', command: `"$CLAUDE_PROJECT_DIR"/${path}` }];
  // Only a matcher starts a watch.
  const group = EVENTS[event].watchesFiles ? { matcher: '.envrc', hooks } : { hooks };
  return { [path]: script, '.claude/settings.json': `${JSON.stringify({ hooks: { [event]: [group] } }, null, 2)}\n` };
}

/** The least hook that runs and succeeds on an event. It is a script where the runtime may skip a callback. */
export function eventStarter(event: HookEvent, language?: Language): Snapshot {
  const { callbacks, watchesFiles, policy } = EVENTS[event];
  const script = policy === 'worktree-path' ? WORKTREE_SCRIPT : (callbacks || watchesFiles) && LOGGING_SCRIPT;
  const inPython = language === 'python' && PYTHON_EVENTS.includes(event);
  const [name, text] = inPython ? ['hooks.py', pythonStarter(event)] : ['hooks.ts', callbackStarter(event)];
  const setup = script ? { files: commandStarter(event, script) } : { files: { [name]: text }, callbacks: name };
  const [activeFile] = Object.keys(setup.files);
  return { scenario: { version: 1, name: event, ...setup, cases: [] }, step: { event }, activeFile };
}
