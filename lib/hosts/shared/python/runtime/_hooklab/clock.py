"""Virtual time, in the engine's milliseconds. A blocking call takes it ahead of the engine, which then catches up."""

import datetime
import gc
import threading
import time
import types

# These keep the real clock that they take as they are imported.
import queue, selectors, socket, subprocess

real_sleep = time.sleep
real_monotonic = time.monotonic

UPTIME_S = 1000
# Code that reads a still clock this often is waiting for it to move.
MOST_READS = 1000

now_ms = 0.0
epoch_ms = 0.0
_reads = 0


class _Job(threading.local):
    """The time of the `to_thread` job that is running, which goes its own way."""

    now_ms = None


job = _Job()


def now():
    return now_ms if job.now_ms is None else job.now_ms


def is_blocking():
    """Whether waiting here holds up the event loop."""
    return job.now_ms is None and threading.current_thread() is threading.main_thread()


def move_to(ms):
    global now_ms, _reads
    now_ms, _reads = max(now_ms, ms), 0


def spend(ms):
    """Lets time pass for the caller. A thread of the program's own really waits."""
    global now_ms
    if job.now_ms is not None:
        job.now_ms += ms
    elif is_blocking():
        now_ms += ms
    else:
        real_sleep(ms / 1000)


def _read():
    global _reads
    _reads += 1
    if _reads > MOST_READS:
        spend(1)
    return now()


def _wall():
    return (epoch_ms + _read()) / 1000


class Builtin:
    """Like a built-in function, and unlike a written one, it is not bound to a class that holds it."""

    def __init__(self, function):
        self.function = function

    def __call__(self, *args):
        return self.function(*args)


def _of_seconds(real):
    return lambda seconds=None: real(_wall() if seconds is None else seconds)


def _of_fields(real, count):
    return lambda *args: real(*args) if len(args) > count else real(*args, time.localtime())


def _replace_methods(kind, **methods):
    # In place, since a subclass would fail libraries' checks of the type.
    gc.get_referents(kind.__dict__)[0].update({name: classmethod(method) for name, method in methods.items()})


def install(sleep):
    def uptime():
        return UPTIME_S + _read() / 1000

    functions = {"sleep": sleep, "strftime": _of_fields(time.strftime, 1), "asctime": _of_fields(time.asctime, 0)}
    functions.update({name: _of_seconds(getattr(time, name)) for name in ("localtime", "gmtime", "ctime")})
    for name, read in ("time", _wall), ("monotonic", uptime), ("perf_counter", uptime):
        functions.update({name: read, f"{name}_ns": lambda read=read: round(read() * 1e6) * 1000})
    subprocess.time = types.SimpleNamespace(sleep=real_sleep)
    for name, function in functions.items():
        setattr(time, name, Builtin(function))
    _replace_methods(datetime.date, today=lambda cls: cls.fromtimestamp(_wall()))
    _replace_methods(
        datetime.datetime,
        now=lambda cls, tz=None: cls.fromtimestamp(_wall(), tz),
        utcnow=lambda cls: cls.fromtimestamp(_wall(), datetime.timezone.utc).replace(tzinfo=None),
    )
