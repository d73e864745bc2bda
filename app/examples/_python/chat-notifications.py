import asyncio
import json
import os
import sys
from urllib.request import Request, urlopen

from claude_agent_sdk import HookMatcher


def describe(input_data):
    if input_data["hook_event_name"] == "StopFailure":
        return f"Claude stopped on an API error: {input_data['error']}"
    return input_data["message"]


def post(url, text):
    body = json.dumps({"text": text}).encode()
    request = Request(url, body, {"content-type": "application/json"})
    try:
        # A thread cannot be cancelled, so it needs a limit of its own.
        urlopen(request, timeout=10).close()
    except OSError as error:
        print("Not posted:", error, file=sys.stderr)


async def post_to_chat(input_data, tool_use_id, context):
    url = os.environ.get("CHAT_WEBHOOK_URL")
    if url:
        # urlopen blocks. In a thread it holds up no other callback.
        await asyncio.to_thread(post, url, describe(input_data))
    return {}


# Timeouts are in seconds.
hooks = {
    "Notification": [
        HookMatcher(
            matcher="permission_prompt|idle_prompt",
            timeout=5,
            hooks=[post_to_chat],
        )
    ],
    # The Python SDK has no types for this event, but passes it on.
    # hooklab-ignore python-event
    "StopFailure": [HookMatcher(timeout=5, hooks=[post_to_chat])],
}
