from claude_agent_sdk import ClaudeAgentOptions, HookMatcher


async def remind_of_style(input_data, tool_use_id, context):
    return {
        "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "additionalContext": "This project indents with two spaces.",
        }
    }


async def confirm_deletes(input_data, tool_use_id, context):
    return {
        "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "permissionDecision": "ask",
            "permissionDecisionReason": "This deletes something on a server.",
        }
    }


async def log_every_call(input_data, tool_use_id, context):
    print("calling", input_data["tool_name"])
    return {}


options = ClaudeAgentOptions(
    allowed_tools=["mcp__notes"],
    hooks={
        "PreToolUse": [
            # Plain names are compared exactly, with their case.
            HookMatcher(matcher="Write|Edit", hooks=[remind_of_style]),
            # Anything else is a regular expression, in JavaScript's
            # syntax. Write it as a string.
            HookMatcher(matcher="^mcp__.+__delete", hooks=[confirm_deletes]),
            # No matcher: every tool.
            HookMatcher(hooks=[log_every_call]),
        ]
    },
)
