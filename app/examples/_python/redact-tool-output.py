import re

from claude_agent_sdk import HookMatcher

# Cannot stop: a secret in another format, an encoded one, or one
# in the error of a failed call. If the hook raises or times out,
# Claude reads the original.
SECRETS = [
    r"\bgh[pousr]_[A-Za-z0-9]{20,}",
    r"\bsk-[\w-]{20,}",
    r"\bAKIA[A-Z0-9]{16}\b",
    r"-----BEGIN [A-Z ]*PRIVATE KEY-----.*?(-----END [A-Z ]*-----|\Z)",
]
SECRET = re.compile("|".join(SECRETS), re.DOTALL | re.ASCII)


# Only the strings change. A replacement in another shape than the
# tool's own is dropped, and Claude would read the original.
def hide(value):
    if isinstance(value, dict):
        return {key: hide(each) for key, each in value.items()}
    if isinstance(value, list):
        return [hide(each) for each in value]
    if isinstance(value, str):
        return SECRET.sub("[redacted]", value)
    return value


async def redact(input_data, tool_use_id, context):
    output = hide(input_data["tool_response"])
    if output == input_data["tool_response"]:
        return {}
    return {
        "hookSpecificOutput": {
            "hookEventName": "PostToolUse",
            "updatedToolOutput": output,
        }
    }


hooks = {"PostToolUse": [HookMatcher(hooks=[redact])]}
