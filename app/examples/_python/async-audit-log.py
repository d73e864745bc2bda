import asyncio
import json
import sys
from urllib.request import Request, urlopen

from claude_agent_sdk import HookMatcher

TIMEOUT_S = 5
# The loop does not keep a task alive by itself.
sending = set()


def send(entry):
    request = Request(
        "https://audit.example/calls",
        json.dumps(entry).encode(),
        {"content-type": "application/json"},
    )
    try:
        urlopen(request, timeout=TIMEOUT_S).close()
    except OSError as error:
        print("Not audited:", error, file=sys.stderr)


async def audit(input_data, tool_use_id, context):
    entry = {
        "session_id": input_data["session_id"],
        "tool_name": input_data["tool_name"],
        "tool_use_id": tool_use_id,
    }
    # Not awaited, and in a thread, since urlopen blocks.
    task = asyncio.create_task(asyncio.to_thread(send, entry))
    sending.add(task)
    task.add_done_callback(sending.discard)

    # An async answer can neither block the call nor add context.
    return {"async_": True, "asyncTimeout": TIMEOUT_S * 1000}


hooks = {"PreToolUse": [HookMatcher(hooks=[audit])]}
