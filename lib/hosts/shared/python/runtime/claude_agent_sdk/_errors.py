"""The SDK's exceptions, for programs that catch them."""


class ClaudeSDKError(Exception):
    pass


class CLIConnectionError(ClaudeSDKError):
    pass


class CLINotFoundError(CLIConnectionError):
    pass


class ProcessError(ClaudeSDKError):
    exit_code = stderr = None


class ResultError(ProcessError):
    pass


class CLIJSONDecodeError(ClaudeSDKError):
    pass


class MessageParseError(ClaudeSDKError):
    pass
