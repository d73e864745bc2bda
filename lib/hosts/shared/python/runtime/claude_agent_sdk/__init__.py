"""Stands in for the Claude Agent SDK, so that no agent starts. A session never answers: the program waits at its
`async for` while the hooks run, as it does in a real one."""

import abc
import asyncio
import dataclasses
import typing

from _hooklab import report, session

from . import types
from ._errors import *
from .types import *

__version__ = "0.2.143"


async def _never():
    waiting = asyncio.get_running_loop().create_future()
    # The loop holds its tasks only weakly.
    _waiting.append(waiting)
    await waiting


_waiting = []


async def query(*, prompt, options=None, transport=None):
    session.current.connect(options or types.ClaudeAgentOptions())
    yield await _never()


class ClaudeSDKClient:
    def __init__(self, options=None, transport=None):
        self.options = options or types.ClaudeAgentOptions()
        self._is_connected = False
        self._launch = None

    async def connect(self, prompt=None):
        self._launch = session.current.connect(self.options)
        self._is_connected = True

    async def disconnect(self):
        self._is_connected = False

    async def __aenter__(self):
        await self.connect()
        return self

    async def __aexit__(self, *error):
        await self.disconnect()
        return False

    def _check(self):
        if not self._is_connected:
            raise CLIConnectionError("Not connected. Call connect() first.")

    async def query(self, prompt, session_id="default"):
        self._check()

    async def receive_messages(self):
        self._check()
        yield await _never()

    receive_response = receive_messages

    async def set_permission_mode(self, mode):
        self._check()
        if session.current.is_announced:
            report.emit("warning", text="`set_permission_mode()` is called during the case, which is not followed.")
        elif self._launch is not None:
            self._launch["permissionMode"] = mode

    async def interrupt(self):
        self._check()
        report.emit("warning", text="`interrupt()` is called, which is not followed.")

    async def _accept(self, *args, **kwargs):
        self._check()

    set_model = rewind_files = reconnect_mcp_server = toggle_mcp_server = stop_task = _accept

    async def get_mcp_status(self):
        self._check()
        return {"mcpServers": []}

    async def get_server_info(self):
        self._check()
        return {"commands": []}

    async def get_context_usage(self):
        self._check()
        report.fail("load", "The code calls `get_context_usage()`, whose answer cannot be known without a model.")


class Transport(abc.ABC):
    pass


class ToolAnnotations:
    def __init__(self, **hints):
        vars(self).update(hints)


@dataclasses.dataclass
class SdkMcpTool(typing.Generic[typing.TypeVar("T")]):
    name: str
    description: str
    input_schema: typing.Any
    handler: typing.Any
    annotations: typing.Any = None


def tool(name, description, input_schema, annotations=None):
    return lambda handler: SdkMcpTool(name, description, input_schema, handler, annotations)


def create_sdk_mcp_server(name, version="1.0.0", tools=None):
    return {"type": "sdk", "name": name, "instance": None}


class InMemorySessionStore:
    pass


def _needs_sessions(name):
    return lambda *args, **kwargs: report.fail("load", f"The code calls `{name}()`, and no earlier sessions exist here.")


for _name in """list_sessions get_session_info get_session_messages list_subagents get_subagent_messages
    list_sessions_from_store get_session_info_from_store get_session_messages_from_store list_subagents_from_store
    get_subagent_messages_from_store rename_session tag_session delete_session fork_session rename_session_via_store
    tag_session_via_store delete_session_via_store fork_session_via_store import_session_to_store
    fold_session_summary project_key_for_directory""".split():
    globals()[_name] = _needs_sessions(_name)
