"""Runs a `callbacks` file on the real Python SDK, which gets `relay.py` in place of Claude Code."""

import asyncio
import builtins
import json
import os
import sys
import time

from _hooklab import places, program, web

# The stand-in lies beside this file.
sys.path.remove(os.path.dirname(__file__))
import claude_agent_sdk as sdk

request = json.loads(sys.stdin.read())
sessions = []


def lead_to_relay(options):
    options = options or sdk.ClaudeAgentOptions()
    groups = [group for listed in (options.hooks or {}).values() for group in listed]
    names = [places.name_of(callback) for group in groups for callback in getattr(group, "hooks", [])]
    facts = {"names": names, "cwd": options.cwd and os.path.abspath(options.cwd), "env": options.env}
    options.env = {**options.env, "HOOKLAB_FACTS": json.dumps(facts)}
    options.cli_path, options.cwd = request["relay"], None
    sessions.append(options)
    return options


def note_request(sent, blocks):
    with open(request["journal"], "a") as journal:
        activity = {"kind": "fetch", "label": sent["url"], "request": sent}
        journal.write(json.dumps({"kind": "activity", "activity": activity}) + "\n")
    return lambda ending: None


async def connect(client, *args, real=sdk.ClaudeSDKClient.connect, **kwargs):
    client.options = lead_to_relay(client.options)
    await real(client, *args, **kwargs)


def query(*, options=None, real=sdk.query, **kwargs):
    return real(options=lead_to_relay(options), **kwargs)


async def serve(options):
    async with sdk.ClaudeSDKClient(options) as client:
        await client.query("go")
        await asyncio.Event().wait()


sdk.ClaudeSDKClient.connect, sdk.query = connect, query
builtins.input = lambda prompt="": program.TYPED_LINE
web.mocks, web.begin, web.spend = request["http"], note_request, lambda ms: time.sleep(ms / 1000)
web.install()

module = program.prepare(request["path"], os.getcwd())
try:
    program.run(module)
except BaseException as error:
    if sessions or not (program.is_in_main_block(error, module) and program.declared_options(module, sdk)):
        raise
if not sessions:
    asyncio.run(serve(program.declared_options(module, sdk)))
