import os
from pathlib import Path

from claude_agent_sdk import HookMatcher

# Cannot stop: changes made with Edit, NotebookEdit, Bash or an MCP
# tool. Put those in disallowed_tools if Write is to be the only way.
# Not the input's cwd, which moves when Claude changes folder.
PROJECT = Path.cwd()
SANDBOX = PROJECT / "sandbox"


def target_of(wanted):
    """Raises where the file would land outside the sandbox."""
    inside = wanted.is_relative_to(SANDBOX)
    target = wanted if inside else SANDBOX / wanted.relative_to(PROJECT)
    target.resolve().relative_to(PROJECT.resolve() / "sandbox")
    return target


async def redirect_writes(input_data, tool_use_id, context):
    tool_input = input_data["tool_input"]
    given = Path(input_data["cwd"], tool_input["file_path"])
    wanted = Path(os.path.abspath(given))
    try:
        target = target_of(wanted)
    # A hook that raises lets the call through.
    except (OSError, RuntimeError, ValueError):
        return {
            "hookSpecificOutput": {
                "hookEventName": "PreToolUse",
                "permissionDecision": "deny",
                "permissionDecisionReason": "Write only inside the project.",
            }
        }
    if target == wanted:
        return {}
    return {
        "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            # Return a new dict: changing the input does nothing.
            "updatedInput": {**tool_input, "file_path": str(target)},
            "additionalContext": f"The file was written to {target} instead.",
        }
    }


hooks = {
    "PreToolUse": [HookMatcher(matcher="Write", hooks=[redirect_writes])]
}
