"""Names and lines in the user's source."""

import functools
import inspect
import os
import sys
import traceback

_NOT_THE_USERS = (os.path.dirname(os.path.dirname(__file__)) + os.sep, os.path.dirname(os.__file__) + os.sep, "<")


def is_users(file):
    return not file.startswith(_NOT_THE_USERS) and "-packages/" not in file


def place(file, line):
    return {"file": file, "line": line} if file and line and is_users(file) else None


def caller():
    """The innermost line of the user's that is running."""
    frame = sys._getframe(1)
    while frame and not is_users(frame.f_code.co_filename):
        frame = frame.f_back
    return frame and place(frame.f_code.co_filename, frame.f_lineno)


def function_of(callback):
    """The written function behind a partial, a bound method, a decorator or a callable object."""
    while isinstance(callback, functools.partial):
        callback = callback.func
    if callable(callback) and not inspect.isroutine(callback) and not hasattr(callback, "__wrapped__"):
        callback = type(callback).__call__
    return inspect.unwrap(getattr(callback, "__func__", callback))


def name_of(callback):
    function = function_of(callback)
    name = getattr(function, "__name__", "")
    if name == "__call__":
        return function.__qualname__.split(".")[-2]
    return "" if name == "<lambda>" else name


def place_of(callback):
    code = getattr(function_of(callback), "__code__", None)
    return code and place(code.co_filename, code.co_firstlineno)


def describe(error, fallback=None):
    """An exception as the engine's `HookError`."""
    frames = [(frame.f_code, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    own = [(code, line) for code, line in reversed(frames) if is_users(code.co_filename)][:20]
    location = place(own[0][0].co_filename, own[0][1]) if own else fallback
    text = str(error)
    if isinstance(error, SyntaxError):
        text, location = error.msg, place(error.filename, error.lineno) or location
    return {
        "message": f"{type(error).__name__}: {text}" if text else type(error).__name__,
        "location": location,
        "frames": [{"name": code.co_name, "file": code.co_filename, "line": line} for code, line in own],
    }
