"""The SDK's former package. It gets the stand-in too, so that an installed one starts no agent."""

import sys

from _hooklab import report
from claude_agent_sdk import *
from claude_agent_sdk import types

ClaudeCodeOptions = types.ClaudeCodeOptions = ClaudeAgentOptions
sys.modules[f"{__name__}.types"] = types
report.assume("The program imports `claude_code_sdk`, which is taken to behave as `claude_agent_sdk` does.")
