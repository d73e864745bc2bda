"""The CLI's side: a process that has imported everything, and forks a fresh copy of itself for each case."""

import asyncio
import errno
import gc
import ipaddress
import json
import os
import selectors
import socket
import subprocess
import sys
import threading
import time

from . import clock, loop, report, session, web

CHANNEL = 3
# A job or a process that ends this soon takes no virtual time, so that the machine's pace decides no race.
FREE_S = 0.1


class _Selector(selectors.DefaultSelector):
    def select(self, timeout=None):
        ready = super().select(0)
        if not ready:
            self.loop.wait(timeout)
        return ready


class _Loop(loop.VirtualTime, asyncio.SelectorEventLoop):
    def __init__(self):
        selector = _Selector()
        selector.loop = self
        super().__init__(selector)


class _ThreadLoop(asyncio.SelectorEventLoop):
    def time(self):
        return clock.real_monotonic()


class Host:
    is_paused = False
    started_processes = False

    def __init__(self):
        self.lines = open(CHANNEL, "rb", closefd=False)

    def read(self):
        return json.loads(self.lines.readline() or os._exit(1))

    def exchange(self, details):
        _write(report.take(startedProcesses=self.started_processes, **details))
        message = self.read()
        return os._exit(0) if message["type"] == "end" else message

    def abandon(self, text):
        _write(text)
        os._exit(0)

    def run_aside(self, job):
        thread = threading.Thread(target=job, daemon=True)
        thread.start()
        thread.join(FREE_S)

    def has_real_work(self, event_loop):
        # The loop always listens to a socket of its own.
        return threading.active_count() > 1 or len(event_loop._selector.get_map()) > 1

    def await_real_work(self, event_loop, ms):
        return bool(selectors.DefaultSelector.select(event_loop._selector, ms / 1000))


def _write(text):
    data = memoryview(f"{text}\n".encode())
    while data:
        data = data[os.write(CHANNEL, data) :]


def _is_this_machine(host):
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host in (None, "", "localhost", socket.gethostname())


def _audit(event, args):
    if event in ("subprocess.Popen", "os.system", "os.posix_spawn", "os.fork"):
        Host.started_processes = True
    elif event in ("socket.getaddrinfo", "socket.connect") and not web.allows_network:
        address = args if event == "socket.getaddrinfo" else args[1]
        host = address[0] if isinstance(address, tuple) else None
        host = host.decode() if isinstance(host, bytes) else host
        if not _is_this_machine(host):
            report.emit("warning", text=f"A connection to {host} was refused: mocks answer only urllib, requests and httpx.")
            raise ConnectionRefusedError(errno.ECONNREFUSED, "Connection refused")


def _timed(run):
    def timed(*args, **kwargs):
        start = clock.real_monotonic()
        try:
            return run(*args, **kwargs)
        finally:
            took_s = clock.real_monotonic() - start
            if took_s > FREE_S and (clock.is_blocking() or clock.job.now_ms is not None):
                end = report.begin("program", f"{run.__module__}.{run.__name__}", **report.blocking())
                clock.spend(round(took_s * 1000))
                end()

    return timed


def _serve_case():
    host = report.host
    request = host.read()
    # What was meant for a copy that had ended by itself.
    while request["type"] != "load":
        request = host.read()
    sys.addaudithook(_audit)
    case = session.Session(request)
    time.tzset()
    case.load()


def main():
    os.set_blocking(CHANNEL, True)
    os.set_inheritable(CHANNEL, False)
    loop.install(_Loop, _ThreadLoop)
    session.install(Host())
    subprocess.run, subprocess.call, os.system = map(_timed, (subprocess.run, subprocess.call, os.system))
    gc.freeze()
    while True:
        child = os.fork()
        if child == 0:
            try:
                _serve_case()
            except BaseException:
                import traceback

                traceback.print_exc(file=sys.__stderr__)
            os._exit(70)
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        try:
            _write(json.dumps({"gone": status}))
        except OSError:
            return
