"""Runs one script inside Pyodide as `python3` would. `tell(kind, value)` reaches the sandbox."""

import atexit, builtins, errno, gc, importlib, importlib.util, json, os, random, runpy, shutil, subprocess, sys, threading
import time, traceback, types

# Imported once here, since most hooks need them and each script starts from this state.
import argparse, dataclasses, datetime, fnmatch, getpass, hashlib, logging, pathlib, re, shlex, typing

# These import, but do not work as on a real machine.
UNLIKE = {"asyncio", "concurrent", "ctypes", "js", "multiprocessing", "pyodide", "pyodide_js", "select", "selectors",
          "signal", "zoneinfo"}
NETWORK_EVENTS = ("socket.", "urllib.Request", "http.client.", "smtplib.", "webbrowser.")
PATH_EVENTS = {"open": "reads", "os.listdir": "lists", "os.scandir": "lists", "os.mkdir": "looks", "os.remove": "looks",
               "os.rename": "reads", "os.chdir": "looks"}
STAND_INS = re.compile(r"/lib/python|/dev/(null|std(in|out|err))$")

closed_devices = ["/dev/tty"]


class Stop(BaseException):
    """Unwinds a script whose end has been reported. If it is caught, the rest is ignored."""


def refuse(need):
    tell("lacks", need)
    raise Stop


def refusing(need):
    return lambda *args, **kwargs: refuse(need)


def leave(code):
    tell("exit", str(int(code)))
    raise Stop


def sleep(seconds):
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    if not tell("sleep", str(round(seconds * 1000))):
        raise Stop


def user_name():
    return next(filter(None, map(os.environ.get, ("LOGNAME", "USER", "LNAME", "USERNAME"))), "user")


def is_users(frame):
    return not frame.f_code.co_filename.startswith(("/lib/python", "<frozen", "<exec"))


def check_module(name):
    if name.partition(".")[0] in UNLIKE:
        refuse(f"the Python module `{name}`")


def guard_import(real):
    """A real machine may have any package, so a failed import is refused even where it is caught."""

    def guarded(name, *args, **kwargs):
        if not is_users(sys._getframe(1)):
            return real(name, *args, **kwargs)
        check_module(name)
        try:
            return real(name, *args, **kwargs) or refuse(f"the Python package `{name}`")
        except ModuleNotFoundError as error:
            parent = sys.modules.get((error.name or name).partition(".")[0])
            if parent and not str(getattr(parent, "__file__", "")).startswith("/lib/python"):
                raise
            refuse(f"the Python package `{name}`")

    return guarded


def check_path(path, deed="looks"):
    if isinstance(path, (str, os.PathLike)):
        path = os.path.abspath(path)
        if deed:
            tell(deed, path)
        if not STAND_INS.match(path) and tell("is-system", path):
            refuse(f"`{path}`, outside the project")


def guard_lookup(real):
    def guarded(path):
        found = real(path)
        if not found:
            check_path(path)
        return found

    return guarded


def guard_size(real):
    """An unread file is empty here, so asking for a size counts as reading."""

    def guarded(path, *args, **kwargs):
        caller = sys._getframe(1)
        if isinstance(path, (str, os.PathLike)) and (is_users(caller) or caller.f_code.co_name in ("getsize", "stat")):
            tell("reads", os.path.abspath(path))
        return real(path, *args, **kwargs)

    return guarded


def audit(event, args):
    if event.startswith(NETWORK_EVENTS):
        refuse("the network")
    if event == "open" and str(args[0]) in closed_devices:
        raise OSError(errno.ENXIO, "No such device or address", str(args[0]))
    if event in PATH_EVENTS:
        only_writes = event == "open" and args[2] & os.O_WRONLY
        imports = event == "os.listdir" and "importlib" in sys._getframe(1).f_code.co_filename
        check_path(args[0], None if only_writes or imports else PATH_EVENTS[event])


def install_guards():
    builtins.__import__ = guard_import(builtins.__import__)
    importlib.import_module = guard_import(importlib.import_module)
    importlib.util.find_spec = guard_import(importlib.util.find_spec)
    subprocess.Popen.__init__ = refusing("`subprocess`")
    threading.Thread.start = refusing("threads")
    shutil.which = refusing("`shutil.which`")
    for name in "system fork execv execve execvp execvpe kill symlink link getlogin".split():
        setattr(os, name, refusing(f"`os.{name}`"))
    for name in "exists", "isfile", "isdir":
        setattr(os.path, name, guard_lookup(getattr(os.path, name)))
    os.stat = guard_size(os.stat)
    getpass.getuser = user_name
    os._exit = leave
    time.sleep = sleep
    sys.platform = "linux"
    os.uname = lambda: os.uname_result(("Linux", "sandbox", "6.1.0", "1", "x86_64"))
    sys.dont_write_bytecode = True
    sys.meta_path[:] = [finder for finder in sys.meta_path if "pyodide" not in finder.__module__]
    sys.addaudithook(audit)


def execute(request, main):
    if "module" in request:
        importlib.util.find_spec(request["module"]) or refuse(f"the Python package `{request['module']}`")
        return runpy.run_module(request["module"], run_name="__main__", alter_sys=True)
    if "path" in request:
        main.__file__ = request["path"]
        sys.path[0] = os.path.dirname(request["path"])
    source = request["code"] if "code" in request else pathlib.Path(request["path"]).read_bytes()
    exec(compile(source, request.get("path", "<string>"), "exec", dont_inherit=True), main.__dict__)


def exit_code(request, main):
    try:
        execute(request, main)
        return 0
    except SystemExit as ending:
        if ending.code is None or isinstance(ending.code, int):
            return ending.code or 0
        print(ending.code, file=sys.stderr)
    except Stop:
        raise
    except BaseException as error:
        frames = error.__traceback__
        while frames and not is_users(frames.tb_frame):
            frames = frames.tb_next
        traceback.print_exception(type(error), error, frames, file=sys.stderr)
    return 1


def run_script(text):
    request = json.loads(text)
    closed_devices.extend(request["closedDevices"])
    os.environ.clear()
    os.environ.update(request["env"])
    os.chdir(request["cwd"])
    os.getpid = lambda: request["pid"]
    random.seed(request["seed"])
    sys.argv = request["argv"]
    sys.path[1:1] = filter(None, os.environ.get("PYTHONPATH", "").split(":"))
    sys.stdout.reconfigure(line_buffering=False)
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    try:
        code = exit_code(request, main)
        atexit._run_exitfuncs()
        # Files that were never closed are written out as they are collected.
        main.__dict__.clear()
        gc.collect()
        for stream in sys.stdout, sys.stderr:
            if not stream.closed:
                stream.flush()
        leave(code)
    except Stop:
        pass


install_guards()
driver = sys.modules["__main__"]
gc.freeze()
