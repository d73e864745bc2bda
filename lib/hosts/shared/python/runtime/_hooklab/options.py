"""Turns `ClaudeAgentOptions` into the options of the TypeScript SDK that start the runtime in the same way."""

import dataclasses
import inspect
import json
import linecache
import os

from . import places, report

SAME_VALUE = {
    "effort": "effort",
    "env": "env",
    "extra_args": "extraArgs",
    "permission_mode": "permissionMode",
    "permission_prompt_tool_name": "permissionPromptToolName",
    "sandbox": "sandbox",
    "settings": "settings",
}


def _flaw(callback):
    """What is sure to make every call of it fail."""
    try:
        inspect.signature(callback, follow_wrapped=False).bind(1, 2, 3)
    except TypeError:
        return "arguments" if callable(callback) else None
    except ValueError:
        pass
    return None


def _line_with(location, *texts, step):
    """The nearest line from `location` that holds one of the texts."""
    lines = range(location["line"], location["line"] + 40 * step, step) if location else ()
    found = (line for line in lines if any(text in linecache.getline(location["file"], line) for text in texts))
    return next(({**location, "line": line} for line in found), location)


def _matcher_place(group):
    location = getattr(group, "_written_at", None)
    opens = location and linecache.getline(location["file"], location["line"]).rstrip().endswith("(")
    return _line_with(location, "matcher", step=1) if opens and group.matcher is not None else location


class Translation:
    """Raises what the SDK raises as it connects."""

    def __init__(self, options):
        self.callbacks = []
        # By event, the place of each group.
        self.groups = {}
        # The SDK reads attributes, so it finds no hooks in a dict or a bare function.
        self.ignored = []
        self.where = getattr(options, "_written_at", None)
        if options.can_use_tool and options.permission_prompt_tool_name:
            raise ValueError("can_use_tool callback cannot be used with permission_prompt_tool_name.")
        self.options = {name: getattr(options, own) for own, name in SAME_VALUE.items() if getattr(options, own)}
        self.options.update(_tools(options), **_places(options))
        if options.hooks:
            self.options["hooks"] = {event: self._event(event, groups) for event, groups in options.hooks.items()}
        if options.can_use_tool:
            self.options["canUseTool"] = self._callback(options.can_use_tool)
        json.dumps(self.options)

    def _callback(self, callback):
        self.callbacks.append(callback)
        return {"$callback": len(self.callbacks) - 1}

    def _event(self, event, groups):
        translated = []
        for group in groups:
            location = _matcher_place(group) or _line_with(self.where, f'"{event}"', f"'{event}'", step=1)
            self.groups.setdefault(event, []).append(location)
            if not hasattr(group, "hooks"):
                self.ignored.append({"event": event, "type": type(group).__name__, "location": location})
            if not isinstance(getattr(group, "matcher", None), (str, type(None))):
                report.assume("A matcher is not a string. Whether the Python SDK then raises as it connects is not recorded.")
            hooks = [self._callback(callback) for callback in getattr(group, "hooks", [])]
            translated.append({"hooks": hooks, **{key: getattr(group, key, None) for key in ("matcher", "timeout")}})
        return translated

    def describe(self):
        callbacks = [
            {"name": places.name_of(callback), "location": places.place_of(callback), "flaw": _flaw(callback)}
            for callback in self.callbacks
        ]
        return {"options": self.options, "callbacks": callbacks, "groups": self.groups, "ignored": self.ignored}


def _listed(names):
    """The names as they come out of one command-line argument."""
    joined = ",".join(names)
    return list(names) if joined else []


def _tools(options):
    found = {"allowedTools": _listed(options.allowed_tools), "disallowedTools": _listed(options.disallowed_tools or [])}
    if isinstance(options.tools, list):
        found["tools"] = _listed(options.tools)
    if options.skills is not None:
        found.update(skills=options.skills, settingSources=["user", "project"])
    if options.setting_sources is not None:
        found["settingSources"] = _listed(list(options.setting_sources))
    if options.permission_mode == "bypassPermissions":
        found["allowDangerouslySkipPermissions"] = True
    if options.agents:
        found["agents"] = {
            name: {key: value for key, value in dataclasses.asdict(agent).items() if value is not None}
            for name, agent in options.agents.items()
        }
    return found


def _places(options):
    found = {"additionalDirectories": [str(folder) for folder in options.add_dirs or []]}
    if options.plugins:
        found["plugins"] = [{"type": plugin["type"], "path": os.fspath(plugin["path"])} for plugin in options.plugins]
    if options.cwd:
        found["cwd"] = os.path.abspath(options.cwd)
    if options.cli_path:
        found["pathToClaudeCodeExecutable"] = str(options.cli_path)
    if options.settings:
        found["settings"] = os.fspath(options.settings)
    return found
