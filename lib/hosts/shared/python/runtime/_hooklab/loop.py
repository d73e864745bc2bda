"""asyncio's own event loop, with virtual time in place of waiting."""

import asyncio
import functools
import threading

from . import clock, report

# A loop that turns this often without rest is polling for something that only time can bring.
MOST_TURNS = 1000


class VirtualTime:
    """Goes before a loop class. The selector of that loop calls `wait`."""

    # Called with the loop and its next timer's time, if it has one, when nothing is ready.
    on_idle = None
    _turns = 0

    def time(self):
        return clock.UPTIME_S + clock.now() / 1000

    def wait(self, timeout):
        self._clock_resolution = 1e-6
        self._turns += 1
        if timeout == 0 and self._turns < MOST_TURNS:
            return
        self._turns = 0
        VirtualTime.on_idle(self, None if timeout is None else clock.now() + (timeout * 1000 or 1))

    def run_in_executor(self, executor, function, *args):
        """The job runs at once on a clock of its own, and its result arrives when that clock says."""
        future = self.create_future()
        start_ms, owner = clock.now(), report.current_owner()

        def deliver(settle, value):
            if not future.done():
                settle(value)

        def job():
            outer_ms, clock.job.now_ms = clock.job.now_ms, start_ms
            report.owner.set(owner)
            try:
                outcome = future.set_result, function(*args)
            except report.Leave:
                return
            except BaseException as error:
                outcome = future.set_exception, error
            finally:
                end, clock.job.now_ms = self.time(), outer_ms
            self.call_soon_threadsafe(self.call_at, end, deliver, *outcome)

        report.host.run_aside(job)
        return future


def _reported(real):
    @functools.wraps(real)
    async def sleep(delay, result=None):
        if not delay > 0:
            return await real(delay, result)
        end = report.begin("timer", f"asyncio.sleep {delay:g} s")
        try:
            await real(delay)
        except asyncio.CancelledError:
            end("cancelled")
            raise
        end()
        return result

    return sleep


def install(virtual_loop, thread_loop):
    """Makes these the loops that the main thread and other threads get."""

    def new_event_loop():
        return virtual_loop() if threading.current_thread() is threading.main_thread() else thread_loop()

    def get_event_loop():
        running = asyncio._get_running_loop()
        if running is None and not current:
            current.append(new_event_loop())
        return running or current[-1]

    def set_event_loop(loop):
        current[:] = [loop] if loop else []
        real_set(loop)

    current, real_set = [], asyncio.set_event_loop
    for module in asyncio, asyncio.events:
        module.new_event_loop, module.get_event_loop = new_event_loop, get_event_loop
        module.set_event_loop = set_event_loop
    asyncio.sleep = asyncio.tasks.sleep = _reported(asyncio.tasks.sleep)
