import re

from claude_agent_sdk import HookMatcher

# Cannot stop: a key in another format, or in a file that the
# prompt only names.
KEY = r"\b(sk-[\w-]{20,}|gh[pousr]_\w{20,}|AKIA[A-Z0-9]{16})"


async def refuse_keys(input_data, tool_use_id, context):
    if not re.search(KEY, input_data["prompt"], re.ASCII):
        return {}
    return {
        "decision": "block",
        "reason": "The prompt holds an API key. Name its variable instead.",
        "hookSpecificOutput": {
            "hookEventName": "UserPromptSubmit",
            # Otherwise the notice repeats the prompt, key and all.
            "suppressOriginalPrompt": True,
        },
    }


# This event ignores matchers, so the hook does its own filtering.
hooks = {"UserPromptSubmit": [HookMatcher(hooks=[refuse_keys])]}
