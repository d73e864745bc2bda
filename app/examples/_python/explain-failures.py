import re

from claude_agent_sdk import HookMatcher

HINTS = {
    r"ECONNREFUSED.*:5432": "Start the database with `make db`.",
    r"Cannot find module": "Install packages with `pnpm install`.",
}


# A failed call fires PostToolUseFailure, and never PostToolUse.
async def add_hint(input_data, tool_use_id, context):
    for pattern, hint in HINTS.items():
        if re.search(pattern, input_data["error"]):
            return {
                "hookSpecificOutput": {
                    "hookEventName": "PostToolUseFailure",
                    "additionalContext": hint,
                }
            }
    return {}


hooks = {
    "PostToolUseFailure": [HookMatcher(matcher="Bash", hooks=[add_hint])]
}
