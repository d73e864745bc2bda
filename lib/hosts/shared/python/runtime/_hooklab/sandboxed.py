"""The page's side. Pyodide cannot wait, so the loop is left after each turn and entered again for the next."""

import asyncio
import contextvars
import json
import os
import random
import sys
import types

# Imported once here, since each case starts from this state.
import concurrent.futures.thread, urllib.request, uuid

from . import loop, program, report, session


class _Loop(loop.VirtualTime, asyncio.BaseEventLoop):
    def __init__(self):
        super().__init__()
        self._selector = types.SimpleNamespace(select=self.wait)

    def _process_events(self, events):
        pass

    def _write_to_self(self):
        pass

    def add_signal_handler(self, *args):
        pass

    def _make_subprocess_transport(self, *args, **kwargs):
        report.host.refuse("`subprocess`")

    def getaddrinfo(self, *args, **kwargs):
        report.host.refuse("the network")

    create_connection = getaddrinfo

    def close(self):
        if not report.host.is_paused:
            super().close()


def _run(main, *, debug=None, loop_factory=None):
    """`asyncio.run`, which would cancel the program's tasks as the loop is left."""
    if asyncio._get_running_loop():
        raise RuntimeError("asyncio.run() cannot be called from a running event loop")
    event_loop = asyncio.new_event_loop()
    asyncio.set_event_loop(event_loop)
    task = event_loop.create_task(main)
    report.host.programs.append(task)
    return event_loop.run_until_complete(task)


class Host:
    is_paused = False

    def __init__(self, tell, refuse):
        self.tell, self.refuse = tell, refuse
        self.programs = []

    def exchange(self, details):
        place = "program" in details and program.clean_up_ahead(sys._getframe())
        if place:
            where = f"{os.path.basename(place['file'])}:{place['line']}"
            report.assume(f"In the browser, the `with` or `finally` at {where} cleans up before the hooks run.")
        self.abandon(report.take(**details))

    def abandon(self, text):
        self.is_paused = True
        self.tell("report", text)
        raise report.Leave

    def run_aside(self, job):
        running = asyncio._get_running_loop()
        asyncio._set_running_loop(None)
        try:
            contextvars.copy_context().run(job)
        finally:
            asyncio._set_running_loop(running)

    def has_real_work(self, event_loop):
        return False


def step(text):
    message = json.loads(text)
    report.host.is_paused = False
    try:
        if message["type"] == "load":
            random.seed(message["epochMs"])
            session.Session(message).load()
        else:
            session.current.receive(message)
            session.current.resume()
    except report.Leave:
        pass


def install(guards):
    """`guards` is the module that keeps command hooks from what the browser lacks."""

    def refuse(need):
        report.fail("load", f"The code needs {need}, which the browser lacks. Use the CLI, which runs real Python.")

    def end(code=0):
        report.fail("crash", f"The code called `os._exit({code})`. This ends the program that runs the agent.")

    guards.refuse = refuse
    guards.UNLIKE -= {"asyncio", "concurrent", "signal"}
    guards.NETWORK_EVENTS = tuple(event for event in guards.NETWORK_EVENTS if event != "urllib.Request")
    os._exit = end
    asyncio._set_running_loop(None)
    asyncio.run = _run
    # Without a handler for https, urllib would leave out the headers that it adds.
    urllib.request.HTTPHandler.https_request = urllib.request.HTTPHandler.http_request
    loop.install(_Loop, _Loop)
    session.install(Host(guards.tell, refuse))
