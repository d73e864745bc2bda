"""The SDK brings anyio, and many programs start with `anyio.run`. Where it is not installed, this stands in."""

import asyncio
import importlib.machinery
import sys
import types

from . import report


def _run(function, *args, backend="asyncio", backend_options=None):
    return asyncio.run(function(*args))


async def _run_sync(function, *args, **limits):
    return await asyncio.to_thread(function, *args)


def _missing(name):
    if name.startswith("__"):
        raise AttributeError(name)
    report.fail("load", f"The code needs `anyio.{name}`. Install anyio, and use the CLI.")


def install():
    if importlib.machinery.PathFinder.find_spec("anyio"):
        return
    anyio, to_thread = types.ModuleType("anyio"), types.ModuleType("anyio.to_thread")
    to_thread.run_sync = _run_sync
    vars(anyio).update(run=_run, to_thread=to_thread, __getattr__=_missing)
    vars(anyio).update({name: getattr(asyncio, name) for name in ("sleep", "Event", "Lock", "Semaphore")})
    sys.modules.update({"anyio": anyio, "anyio.to_thread": to_thread})
