import os
from pathlib import Path

from claude_agent_sdk import HookMatcher

# Cannot stop: a write through Bash or an MCP tool, a hard link, or
# a link that changes between the check and the write.
PROTECTED = ["/etc", "/private/etc", "/usr"]


def is_protected(path):
    # Lower case, because macOS treats /ETC as /etc.
    folded = Path("/" + path.lower().lstrip("/"))
    return any(folded.is_relative_to(folder) for folder in PROTECTED)


def may_change(path):
    try:
        os.stat(path)
    except FileNotFoundError:
        pass
    return not is_protected(os.path.realpath(path))


async def block_system_folders(input_data, tool_use_id, context):
    paths = input_data["tool_input"]
    given = paths.get("file_path") or paths.get("notebook_path", "")
    path = os.path.abspath(os.path.join(input_data["cwd"], given))
    try:
        if not is_protected(path) and may_change(path):
            return {}
    # A hook that raises lets the call through. Links in a loop do.
    except (OSError, ValueError):
        pass
    return {
        # The user reads this one...
        "systemMessage": f"Claude tried to change {path}.",
        "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "permissionDecision": "deny",
            # ...and Claude reads this one.
            "permissionDecisionReason": (
                "System folders are read-only. Work inside the project."
            ),
        },
    }


hooks = {
    "PreToolUse": [
        HookMatcher(
            matcher="Write|Edit|NotebookEdit",
            hooks=[block_system_folders],
        )
    ]
}
