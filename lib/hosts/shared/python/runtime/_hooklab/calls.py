"""Calls one callback as the SDK does, and gives the answer or the error that the SDK would send."""

import inspect
import json

from claude_agent_sdk.types import PermissionResultAllow, PermissionResultDeny, PermissionUpdate, ToolPermissionContext

from . import places, report

KEYWORDS = {"async_": "async", "continue_": "continue"}
CONTEXT_KEYS = {
    "tool_use_id": "toolUseID",
    "agent_id": "agentID",
    "blocked_path": "blockedPath",
    "decision_reason": "decisionReason",
    "title": "title",
    "display_name": "displayName",
    "description": "description",
}


class Mistake(Exception):
    """The SDK fails over the callback itself or its result."""

    def __init__(self, kind, error):
        self.kind, self.error = kind, error


class _WatchedContext(ToolPermissionContext):
    """The engine does not work out every field, and says so where one is read."""

    def __getattribute__(self, name):
        if name in CONTEXT_KEYS:
            report.emit("read", key=CONTEXT_KEYS[name])
        return super().__getattribute__(name)


async def _result(callback, *args):
    try:
        pending = callback(*args)
    except TypeError as error:
        if error.__traceback__.tb_next is None:
            raise Mistake("arguments" if callable(callback) else "not-callable", error) from None
        raise
    if not inspect.isawaitable(pending):
        raise Mistake("not-async", TypeError(f"object {type(pending).__name__} can't be used in 'await' expression"))
    return await pending


def _wrong_result(value, error):
    if inspect.iscoroutine(value):
        value.close()
        return Mistake("not-awaited", error)
    return Mistake("returned-none" if value is None else "wrong-type", error)


async def _hook(callback, call):
    output = await _result(callback, call["first"], call.get("second"), {"signal": None})
    try:
        items = output.items()
    except AttributeError as error:
        raise _wrong_result(output, error) from None
    return {KEYWORDS.get(key, key): value for key, value in items}


async def _permission(callback, call):
    given = call["context"]
    suggestions = [PermissionUpdate.from_dict(each) for each in given.get("suggestions") or []]
    context = _WatchedContext(suggestions=suggestions, **{own: given.get(key) for own, key in CONTEXT_KEYS.items()})
    result = await _result(callback, call["first"], call["second"], context)
    if isinstance(result, PermissionResultDeny):
        interrupt = {"interrupt": result.interrupt} if result.interrupt else {}
        return {"behavior": "deny", "message": result.message, **interrupt}
    if not isinstance(result, PermissionResultAllow):
        wanted = "PermissionResult (PermissionResultAllow or PermissionResultDeny)"
        raise _wrong_result(result, TypeError(f"Tool permission callback must return {wanted}, got {type(result)}"))
    # The SDK sends back the very dict that the callback got, so changes to it count.
    answer = {"behavior": "allow", "updatedInput": call["second"] if result.updated_input is None else result.updated_input}
    if result.updated_permissions is not None:
        answer["updatedPermissions"] = [update.to_dict() for update in result.updated_permissions]
    return answer


async def answer(callback, call):
    before = json.dumps(call["first"])
    try:
        value = await (_permission if call["asksPermission"] else _hook)(callback, call)
        try:
            reply = {"json": json.dumps(value)}
        except (TypeError, ValueError) as error:
            raise Mistake("not-json", error) from None
    except Mistake as mistake:
        reply = {"error": {**places.describe(mistake.error, places.place_of(callback)), "mistake": mistake.kind}}
    except Exception as error:
        reply = {"error": places.describe(error, places.place_of(callback))}
    report.emit("reply", changedInput=not _is_same(call["first"], before), **reply)


def _is_same(value, text):
    try:
        return json.dumps(value) == text
    except (TypeError, ValueError):
        return False
