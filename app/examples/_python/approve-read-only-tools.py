from claude_agent_sdk import ClaudeAgentOptions, HookMatcher

# Cannot stop: a read of any file that no deny rule covers, inside
# the project or outside it. List your secrets in disallowed_tools.
# Exact names: a pattern such as get_.* would also fit
# get_and_delete.
READ_ONLY = [
    "Read",
    "Glob",
    "Grep",
    "mcp__github__get_issue",
    "mcp__github__list_issues",
]


async def approve_read_only(input_data, tool_use_id, context):
    # {} is "no opinion". Returning allow here would approve
    # everything.
    if input_data["tool_name"] not in READ_ONLY:
        return {}
    return {
        "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "permissionDecision": "allow",
            "permissionDecisionReason": "This tool only reads.",
        }
    }


options = ClaudeAgentOptions(
    # A deny rule outranks a hook's allow.
    disallowed_tools=["Read(~/.ssh/**)", "Read(~/.aws/**)"],
    hooks={"PreToolUse": [HookMatcher(hooks=[approve_read_only])]},
)
