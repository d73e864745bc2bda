"""Collects what the program does, each thing with its time and its hook, until the engine is told."""

import contextvars
import io
import itertools
import json
import sys

from . import clock, places

LOADING = 0
# A polling loop would otherwise fill the report.
MOST_TIMERS_A_STEP = 200


class Leave(BaseException):
    """Unwinds the program without an error of its own."""


owner = contextvars.ContextVar("owner", default=None)
# Whose work it is where the context does not say, as in a thread.
last_owner = LOADING
host = None
log_limits = None

_events = []
_activity_ids = itertools.count()
_timers = 0
_logged = {"lines": 0, "characters": 0}
_streams = []


def current_owner():
    known = owner.get()
    if known is None:
        return LOADING if clock.is_blocking() else last_owner
    return known


def emit(kind, **details):
    _events.append({"type": kind, "atMs": clock.now(), "call": current_owner(), **details})


def assume(text):
    emit("assumed", text=text)


def begin(kind, label, **details):
    """Opens a stretch of waiting. The function returned closes it."""
    global _timers
    _timers += kind == "timer"
    if kind == "timer" and _timers > MOST_TIMERS_A_STEP:
        return lambda ending=None: None
    number = next(_activity_ids)
    emit("begin", id=number, activity={"kind": kind, "label": label, **details})
    return lambda ending=None: emit("end", id=number, ending=ending)


def blocking():
    """Marks an activity that holds up the event loop."""
    return {"blocksAt": places.caller()} if clock.is_blocking() else {}


def take(**details):
    """The report since the last one, as JSON."""
    global _events, _timers
    for stream in _streams:
        stream.end_line()
    events, _events, _timers = _events, [], 0
    return json.dumps({"events": events, "nowMs": clock.now_ms, **details})


def fail(kind, message, **error):
    """Ends the case. It does not return."""
    host.abandon(take(error={"kind": kind, "message": message, "location": places.caller(), **error}))


class _Output(io.RawIOBase):
    """Makes a log entry of each `print`."""

    def __init__(self, level, descriptor):
        self.level, self.descriptor = level, descriptor
        self.pending = None

    def writable(self):
        return True

    def fileno(self):
        return self.descriptor

    def write(self, data):
        text = bytes(data).decode(errors="replace")
        if self.pending and self.pending["call"] != current_owner():
            self.end_line()
        if text and not self.pending:
            emit("log", level=self.level, text="", location=places.caller())
            self.pending = _events[-1]
            _logged["lines"] += 1
        _logged["characters"] += len(text)
        if any(_logged[unit] > most for unit, most in log_limits.items()):
            _events.clear()
            host.abandon(take(flooded={"location": places.caller()}))
        if text:
            self.pending["text"] += text
        if text.endswith("\n"):
            self.end_line()
        return len(data)

    def end_line(self):
        if self.pending:
            self.pending["text"] = self.pending["text"].removesuffix("\n")
        self.pending = None


def capture_output():
    _streams[:] = _Output("log", 1), _Output("error", 2)
    sys.stdout, sys.stderr = (
        io.TextIOWrapper(stream, encoding="utf-8", errors="backslashreplace", write_through=True) for stream in _streams
    )
