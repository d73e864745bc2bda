"""Runs the `callbacks` file as `python` would, and finds the options of one that starts no session."""

import ast
import importlib.util
import inspect
import linecache
import os
import sys
import types

from . import places

# What `input()` gives a program.
TYPED_LINE = "hello"


def _package_of(path):
    """The folder to import from, and the name of the package that holds the file."""
    folder, names = os.path.dirname(path), []
    while os.path.isfile(os.path.join(folder, "__init__.py")):
        folder, name = os.path.split(folder)
        names.insert(0, name)
    return folder, ".".join(names)


def prepare(path, project):
    """Sets the interpreter up for the file, and gives its empty module."""
    top, package = _package_of(path)
    extra = os.environ.get("PYTHONPATH", "").split(os.pathsep)
    folders = [os.path.dirname(path), top, *map(os.path.abspath, filter(None, extra)), project]
    if os.path.isdir(os.path.join(project, "src")):
        folders.append(os.path.join(project, "src"))
    sys.path[:0] = dict.fromkeys(folders)
    sys.argv = [path]
    sys.dont_write_bytecode = True
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__, module.__package__ = path, package or None
    return module


def run(module):
    with open(module.__file__, "rb") as file:
        source = file.read()
    code = compile(source, module.__file__, "exec", dont_inherit=True)
    lines = importlib.util.decode_source(source).splitlines(keepends=True)
    linecache.cache[module.__file__] = (len(source), None, lines, module.__file__)
    exec(code, module.__dict__)


def _statements_at(file, line):
    tree = ast.parse("".join(linecache.getlines(file)))
    return [node for node in ast.walk(tree) if isinstance(node, ast.stmt) and node.lineno <= line <= node.end_lineno]


def is_in_main_block(error, module):
    """Whether the error came from under `if __name__ == "__main__":`."""
    entry = error.__traceback__
    while entry and entry.tb_frame.f_globals is not module.__dict__:
        entry = entry.tb_next
    around = _statements_at(module.__file__, entry.tb_lineno) if entry else []
    return any(isinstance(node, ast.If) and "__name__" in ast.unparse(node.test) for node in around)


def clean_up_ahead(frame):
    """The place of a `with` or `finally` of the user's that would run if this frame were unwound."""
    while frame:
        file = frame.f_code.co_filename
        for node in _statements_at(file, frame.f_lineno) if places.is_users(file) else []:
            if isinstance(node, ast.With) or getattr(node, "finalbody", None):
                return places.place(file, node.lineno)
        frame = frame.f_back
    return None


def declared_options(module, sdk):
    """The options that the module's `options`, `hooks` and `can_use_tool` make up, if it has any."""
    names = vars(module)
    options, hooks = names.get("options"), names.get("hooks")
    hooks = hooks if isinstance(hooks, dict) else None
    if isinstance(options, sdk.ClaudeAgentOptions):
        options.hooks = options.hooks or hooks
        return options
    if hooks is None and "can_use_tool" not in names:
        return None
    options = sdk.ClaudeAgentOptions(hooks=hooks, can_use_tool=names.get("can_use_tool"))
    lines = linecache.getlines(module.__file__)
    line = next((number for number, text in enumerate(lines, 1) if text.startswith("hooks")), 1)
    options._written_at = places.place(module.__file__, line)
    return options


def lone_callbacks(module):
    """Functions of the module's own that look like hooks."""
    functions = [value for value in vars(module).values() if inspect.isfunction(value)]
    return [
        {"name": function.__name__, "location": places.place_of(function)}
        for function in functions
        if function.__code__.co_filename == module.__file__ and function.__code__.co_argcount == 3
        if inspect.iscoroutinefunction(function) or "tool_use_id" in function.__code__.co_varnames
    ]
