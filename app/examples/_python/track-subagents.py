from claude_agent_sdk import HookMatcher

# Callbacks share one program, so they can share state.
tools_by_agent = {}


async def on_start(input_data, tool_use_id, context):
    tools_by_agent[input_data["agent_id"]] = []
    return {}


async def on_tool_call(input_data, tool_use_id, context):
    # Only calls made inside a subagent have an agent_id.
    tools = tools_by_agent.get(input_data.get("agent_id"), [])
    tools.append(input_data["tool_name"])
    return {}


async def on_stop(input_data, tool_use_id, context):
    tools = tools_by_agent.pop(input_data["agent_id"], [])
    line = f"{input_data['agent_type']} used: {', '.join(tools)}"
    print(line)
    with open("subagents.log", "a") as log:
        print(line, file=log)
    return {}


hooks = {
    "SubagentStart": [HookMatcher(hooks=[on_start])],
    "PreToolUse": [HookMatcher(hooks=[on_tool_call])],
    "SubagentStop": [HookMatcher(hooks=[on_stop])],
}
