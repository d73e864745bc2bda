"""One case: runs the program until it has connected, and then moves only when the engine says."""

import asyncio
import builtins
import contextvars
import math
import os
import threading
from urllib.parse import urlsplit

from . import clock, places, program, report, web
from .loop import VirtualTime
from .options import Translation

# How long a program may take to connect, in virtual time.
START_LIMIT_MS = 60_000
# While real work goes on, virtual time follows it in steps of this length.
SLICE_MS = 20
# How long real work is followed while no callback is waiting for it.
LINGER_MS = 200
MOST_SLEEPS = 20_000

current = None


class Session:
    def __init__(self, request):
        global current
        current = self
        self.request = request
        self.translation = self.loop = self.module = None
        self.context = contextvars.copy_context()
        self.is_announced = False
        self.tasks = {}
        self.asks_permission = set()
        self.sleeps = self.lingered_ms = self.typed_lines = 0
        clock.now_ms, clock.epoch_ms = request["nowMs"], request["epochMs"]
        self.start_limit_ms = clock.now_ms + START_LIMIT_MS
        web.mocks, web.allows_network = request["http"], request["allowsNetwork"]
        report.log_limits = request["logLimits"]
        os.environ.clear()
        os.environ.update(request["env"])
        os.chdir(request["project"])
        report.capture_output()

    def connect(self, options):
        """Called by the stand-in. Only the first session of a program gets events."""
        translation = Translation(options)
        if self.translation:
            return None
        self.translation, self.context = translation, contextvars.copy_context()
        self.loop = asyncio._get_running_loop()
        if not isinstance(self.loop, VirtualTime):
            report.assume("The program does not connect on the main thread's asyncio loop, so it is stopped there.")
            self.loop = None
            raise report.Leave
        return translation.options

    def load(self):
        """Returns where the program ends, or is unwound."""
        self.module = program.prepare(self.request["path"], self.request["project"])
        ending = None
        try:
            program.run(self.module)
        except report.Leave:
            pass
        except BaseException as error:
            ending = error
        if report.host.is_paused:
            return
        if self.translation and self.loop:
            self.note_early_end(ending)
        elif not self.translation:
            self.take_declared(ending)
        self.loop = asyncio.new_event_loop()
        asyncio.set_event_loop(self.loop)
        self.resume()

    def note_early_end(self, error):
        if error and (self.tasks or not isinstance(error, SystemExit)):
            self.crash(error)
        report.assume("The program ends without waiting for Claude's reply. Its callbacks are called all the same.")

    def take_declared(self, error):
        import claude_agent_sdk

        options = program.declared_options(self.module, claude_agent_sdk)
        if error and not (options and program.is_in_main_block(error, self.module)):
            report.fail("load", **places.describe(error))
        if error:
            cause = places.describe(error)["message"]
            report.assume(f"The program stops before it connects ({cause}), so the module's variables are used.")
        try:
            self.translation = options and Translation(options)
        except Exception as problem:
            report.fail("load", **places.describe(problem, options._written_at))
        self.context = contextvars.copy_context()

    def resume(self):
        try:
            self.loop.run_forever()
        except report.Leave:
            pass
        except BaseException as error:
            self.crash(error)

    def crash(self, error):
        described = places.describe(error)
        described["message"] = f"Nothing caught `{described['message']}`. This ends the program that runs the agent."
        report.fail("crash", **described)

    def idle(self, loop, due_ms):
        is_serving = loop is self.loop
        is_waiting = not is_serving or any(not task.done() for task in self.tasks.values())
        if (is_waiting or self.lingered_ms < LINGER_MS) and report.host.has_real_work(loop):
            slice_ms = min(SLICE_MS, math.inf if due_ms is None else due_ms - clock.now())
            if report.host.await_real_work(loop, slice_ms):
                return
            self.lingered_ms = 0 if is_waiting else self.lingered_ms + slice_ms
            due_ms = clock.now() + slice_ms
        if is_serving:
            self.take_turn(due_ms)
        elif due_ms is None or (due_ms > self.start_limit_ms and not self.is_announced):
            raise report.Leave
        else:
            clock.spend(due_ms - clock.now())

    def take_turn(self, due_ms):
        details = {"wakeMs": None if due_ms is None or math.isinf(due_ms) else math.ceil(due_ms - 1e-4)}
        if not self.is_announced:
            self.is_announced = True
            details["program"] = self.translation.describe() if self.translation else {}
            if not details["program"].get("options", {}).get("hooks"):
                details["program"]["loneCallbacks"] = program.lone_callbacks(self.module)
        self.receive(report.host.exchange(details))

    def receive(self, message):
        clock.move_to(message["nowMs"])
        self.sleeps = 0
        if message["type"] == "call":
            self.context.copy().run(self.start_call, message)
        elif message["type"] == "cancel" and message["id"] in self.tasks:
            self.tasks[message["id"]].cancel()

    def start_call(self, call):
        from .calls import answer

        report.owner.set(call["id"])
        report.last_owner, self.lingered_ms = call["id"], 0
        if call["asksPermission"]:
            self.asks_permission.add(call["id"])
        self.tasks[call["id"]] = self.loop.create_task(answer(self.translation.callbacks[call["callback"]], call))

    def sleep(self, seconds):
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")
        if threading.current_thread() is threading.main_thread() or clock.job.now_ms is not None:
            self.count_sleep()
        end = report.begin("timer", f"time.sleep {seconds:g} s", **report.blocking())
        clock.spend(seconds * 1000)
        end()

    def count_sleep(self):
        self.sleeps += 1
        if self.sleeps > MOST_SLEEPS and self.is_announced:
            report.fail("runaway", f"`time.sleep` was called {MOST_SLEEPS} times in a row. Look for an endless loop.")
        if not self.translation and clock.now_ms > self.start_limit_ms and clock.is_blocking():
            raise report.Leave

    def input(self, prompt=""):
        owner = report.current_owner()
        if owner in self.asks_permission:
            # It never answers, so the step's `answer` stands for the person.
            raise asyncio.CancelledError
        if owner != report.LOADING:
            report.fail("load", "A hook calls `input()`, and what a person would type cannot be known.")
        self.typed_lines += 1
        if self.typed_lines > 100:
            raise EOFError("EOF when reading a line")
        if not self.translation:
            report.assume(f"The program calls `input()` before it connects, which is answered with `{program.TYPED_LINE}`.")
        return program.TYPED_LINE


def _begin_request(request, blocks):
    details = report.blocking() if blocks else {}
    return report.begin("fetch", f"{request['method']} {urlsplit(request['url']).netloc}", request=request, **details)


def install(host):
    """Changes the interpreter once, for every case that starts from it."""
    report.host = host
    VirtualTime.on_idle = lambda loop, due_ms: current.idle(loop, due_ms)
    clock.install(lambda seconds: current.sleep(seconds))
    builtins.input = lambda prompt="": current.input(prompt)
    web.begin, web.spend = _begin_request, clock.spend
    web.install()

    from . import calls, small_anyio

    small_anyio.install()
