"""The SDK's public types. Those that hooks build behave as the real ones do; the rest only have to exist."""

import dataclasses as _dataclasses
import typing as _typing

from _hooklab import places as _places


def _record(name, required="", **defaults):
    """A dataclass that remembers the line on which it was made. A default that is a type is called for each one."""

    def field(default):
        return _dataclasses.field(**{"default_factory" if isinstance(default, type) else "default": default})

    def note_place(self):
        self._written_at = _places.caller()

    fields = [*required.split(), *((key, _typing.Any, field(value)) for key, value in defaults.items())]
    made = _dataclasses.make_dataclass(name, fields, namespace={"__post_init__": note_place})
    made.__module__ = __name__
    return made


def _optional(names):
    return dict.fromkeys(names.split())


HookMatcher = _record("HookMatcher", matcher=None, hooks=list, timeout=None)
PermissionRuleValue = _record("PermissionRuleValue", "tool_name", rule_content=None)
PermissionResultAllow = _record("PermissionResultAllow", behavior="allow", updated_input=None, updated_permissions=None)
PermissionResultDeny = _record("PermissionResultDeny", behavior="deny", message="", interrupt=False)
PermissionResult = PermissionResultAllow | PermissionResultDeny
ToolPermissionContext = _record(
    "ToolPermissionContext",
    signal=None,
    suggestions=list,
    **_optional("tool_use_id agent_id blocked_path decision_reason title display_name description"),
)
AgentDefinition = _record(
    "AgentDefinition",
    "description prompt",
    **_optional("tools disallowedTools model skills memory mcpServers initialPrompt maxTurns background effort"),
    permissionMode=None,
)
ClaudeAgentOptions = _record(
    "ClaudeAgentOptions",
    **_optional(
        """tools system_prompt permission_mode resume session_id max_turns max_budget_usd model fallback_model
        permission_prompt_tool_name cwd cli_path settings max_buffer_size debug_stderr stderr can_use_tool hooks user
        resume_session_at resume_drops_turn agents setting_sources skills sandbox max_thinking_tokens thinking effort
        output_format session_store task_budget"""
    ),
    **dict.fromkeys("allowed_tools disallowed_tools betas add_dirs plugins".split(), list),
    **dict.fromkeys("mcp_servers env extra_args".split(), dict),
    **dict.fromkeys(
        """strict_mcp_config continue_conversation include_partial_messages include_hook_events forward_subagent_text
        fork_session enable_file_checkpointing""".split(),
        False,
    ),
    session_store_flush="batched",
    load_timeout_ms=60_000,
)


class PermissionUpdate(_record("PermissionUpdate", "type", **_optional("rules behavior mode directories destination"))):
    _KEYS = {"Rules": ("rules", "behavior"), "Mode": ("mode",), "Directories": ("directories",)}

    def to_dict(self):
        own = next((keys for ending, keys in self._KEYS.items() if self.type.endswith(ending)), ())
        sent = {key: getattr(self, key) for key in ("type", "destination", *own) if getattr(self, key) is not None}
        if "rules" in sent:
            sent["rules"] = [{"toolName": rule.tool_name, "ruleContent": rule.rule_content} for rule in self.rules]
        return sent

    @classmethod
    def from_dict(cls, data):
        update = cls(**{field.name: data.get(field.name) for field in _dataclasses.fields(cls)})
        if update.rules is not None:
            update.rules = [PermissionRuleValue(rule["toolName"], rule.get("ruleContent")) for rule in update.rules]
        return update


class CanUseToolShadowedWarning(UserWarning):
    pass


class SessionStore(_typing.Protocol):
    pass


class _Message:
    """No session answers, so only the program itself could make one."""

    def __init__(self, *values, **fields):
        vars(self).update(fields)


HookEvent = _typing.Literal[
    "PreToolUse",
    "PostToolUse",
    "PostToolUseFailure",
    "UserPromptSubmit",
    "Stop",
    "SubagentStop",
    "PreCompact",
    "Notification",
    "SubagentStart",
    "PermissionRequest",
]
PermissionMode = _typing.Literal["default", "acceptEdits", "plan", "bypassPermissions", "dontAsk", "auto"]
HookCallback = CanUseTool = _typing.Callable[..., _typing.Awaitable[_typing.Any]]
TERMINAL_TASK_STATUSES = frozenset({"completed", "failed", "stopped", "killed"})

_MESSAGES = """AssistantMessage ContentBlock ConversationResetMessage DeferredToolUse ForkSessionResult HookEventMessage
    Message MirrorErrorMessage RateLimitEvent RateLimitInfo ResultMessage SDKSessionInfo ServerToolResultBlock
    ServerToolUseBlock SessionMessage StreamEvent SystemMessage TaskNotificationMessage TaskProgressMessage
    TaskStartedMessage TaskUpdatedMessage TextBlock ThinkingBlock ToolResultBlock ToolUseBlock UserMessage"""
_DICTS = """AsyncHookJSONOutput BaseHookInput ContextUsageCategory ContextUsageResponse HookContext HookInput
    HookJSONOutput HookSpecificOutput McpClaudeAIProxyServerConfig McpHttpServerConfig McpSSEServerConfig
    McpSdkServerConfig McpSdkServerConfigStatus McpServerConfig McpServerInfo McpServerStatus McpServerStatusConfig
    McpStatusResponse McpStdioServerConfig McpToolAnnotations McpToolInfo MessageOrigin ModelUsage
    SandboxIgnoreViolations SandboxNetworkConfig SandboxSettings SdkPluginConfig SessionKey SessionListSubkeysKey
    SessionStartHookSpecificOutput SessionStoreEntry SessionStoreListEntry SessionSummaryEntry SyncHookJSONOutput
    SystemPromptFile SystemPromptPreset TaskBudget TaskUsage ThinkingConfig ThinkingConfigAdaptive
    ThinkingConfigDisabled ThinkingConfigEnabled ToolsPreset"""
_TEXTS = """AssistantMessageError EffortLevel McpServerConnectionStatus MessageOriginKind PermissionBehavior
    PermissionUpdateDestination RateLimitStatus RateLimitType SdkBeta ServerToolName SessionStoreFlushMode
    SettingSource TaskNotificationOriginSubkind TaskNotificationStatus TaskUpdatedStatus ThinkingDisplay"""
_EVENTS = _typing.get_args(HookEvent)
_EVENT_DICTS = [f"{event}HookInput" for event in _EVENTS] + [
    f"{event}HookSpecificOutput" for event in _EVENTS if event not in ("Stop", "SubagentStop", "PreCompact")
]

globals().update({name: type(name, (_Message,), {}) for name in _MESSAGES.split()})
globals().update({name: _typing.TypedDict(name, {}) for name in _DICTS.split() + _EVENT_DICTS})
globals().update(dict.fromkeys(_TEXTS.split(), str))
