import asyncio
import re
from pathlib import Path

from claude_agent_sdk import HookMatcher


# Change anything: it runs again by itself.
async def protect_env(input_data, tool_use_id, context):
    name = Path(input_data["tool_input"]["file_path"]).name
    if not re.match(r"\.env($|\.)", name, re.IGNORECASE):
        return {}
    return {
        "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "permissionDecision": "deny",
            "permissionDecisionReason": ".env files hold secrets.",
        }
    }


async def audit_log(input_data, tool_use_id, context):
    await asyncio.sleep(0.12)
    print("audited", input_data["hook_event_name"])
    return {}


hooks = {
    "PreToolUse": [
        HookMatcher(matcher="Write|Edit", hooks=[protect_env]),
        HookMatcher(hooks=[audit_log]),
    ]
}
