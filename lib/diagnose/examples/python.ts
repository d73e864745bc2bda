import { bash, type Example, FORCE_PUSH, pair, spoil } from './example';

const SETUP = { callbacks: 'agent.py' };
const GUARD = {
  'agent.py': `import asyncio
import time

from claude_agent_sdk import HookMatcher


async def check(input_data, tool_use_id, context):
    if "--force" in input_data["tool_input"]["command"]:
        return {
            "hookSpecificOutput": {
                "hookEventName": "PreToolUse",
                "permissionDecision": "deny",
                "permissionDecisionReason": "No force pushes.",
            }
        }
    return {}


hooks = {"PreToolUse": [HookMatcher(matcher="Bash", hooks=[check])]}
`,
};

const guard = (sound: string, wrong: string, step = FORCE_PUSH) => spoil(GUARD, [sound, wrong], step, SETUP);

const observer = (event: string, wait = '') => ({
  'agent.py': GUARD['agent.py']
    .replace(/ {4}if "--force".*?\n {8}\}\n/s, `${wait}    print(input_data["hook_event_name"])\n`)
    .replace('"PreToolUse": [HookMatcher(matcher="Bash", ', `"${event}": [HookMatcher(`),
});

export const PYTHON_EXAMPLES: Record<string, Example> = {
  'python-not-async': guard('async def', 'def'),
  'python-arguments': guard(', context)', ')'),
  'python-returns-none': guard('    return {}\n', '', bash('git status')),
  'python-wrong-result': guard('"No force pushes."', 'ValueError("No force pushes.")'),
  'python-snake-case': guard('"hookSpecificOutput"', '"hook_specific_output"'),
  'python-blocking-call': pair(
    observer('PostToolUse', '    time.sleep(2)\n'),
    observer('PostToolUse', '    await asyncio.sleep(2)\n'),
    FORCE_PUSH,
    SETUP,
  ),
  'python-event': pair(observer('PostToolBatch'), observer('PostToolUse'), FORCE_PUSH, SETUP),
};
