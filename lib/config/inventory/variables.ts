// The documented variables that can change a verdict and that Hooklab does not follow.
import { isOn } from '../values';
import { type Doubt, MCP_TOOLS, TASK_TOOLS } from './doubt';

const AGENT: Doubt = { tools: ['Agent'], when: isOn };

export const DOUBTED_VARIABLES: Record<string, Doubt> = {
  CLAUDE_AGENT_SDK_DISABLE_BUILTIN_AGENTS: AGENT,
  CLAUDE_AGENT_SDK_MCP_NO_PREFIX: { tools: MCP_TOOLS, when: isOn },
  CLAUDE_CODE_DISABLE_ARTIFACT: { tools: ['Artifact'], when: isOn },
  CLAUDE_CODE_DISABLE_CLAUDE_MDS: { events: ['InstructionsLoaded'], when: isOn },
  CLAUDE_CODE_DISABLE_EXPLORE_PLAN_AGENTS: AGENT,
  CLAUDE_CODE_DISABLE_PERMISSION_PROMPT_NOTIFY_HOOKS: { events: ['Notification'], when: isOn },
  CLAUDE_CODE_DISABLE_WORKFLOWS: { tools: ['Workflow'], when: isOn },
  CLAUDE_CODE_ENABLE_TASKS: { tools: TASK_TOOLS },
  CLAUDE_CODE_FORK_SUBAGENT: AGENT,
  CLAUDE_CODE_MAX_SUBAGENT_SPAWN_DEPTH: { tools: ['Agent'] },
  CLAUDE_CODE_MAX_WEB_SEARCHES_PER_SESSION: { tools: ['WebSearch'] },
  CLAUDE_CODE_PERFORCE_MODE: { tools: ['Write', 'Edit', 'NotebookEdit'], when: isOn },
  CLAUDE_CODE_PLUGIN_CACHE_DIR: {},
  CLAUDE_CODE_PLUGIN_SEED_DIR: {},
  // Hooks are started through it, but so is each Bash command, which it may refuse.
  CLAUDE_CODE_SHELL_PREFIX: { tools: ['Bash'] },
  // Bare mode calls no callbacks, so the recorder cannot see whether a tool ran.
  CLAUDE_CODE_SIMPLE: { when: isOn },
  // It takes variables that look like secrets from hooks, and runs Bash in a sandbox.
  CLAUDE_CODE_SUBPROCESS_ENV_SCRUB: { tools: ['Bash'], commands: true, when: isOn },
  CLAUDE_CODE_SYNC_SKILLS: { tools: ['Skill'], when: isOn },
  CLAUDE_CODE_USE_POWERSHELL_TOOL: { tools: ['PowerShell'] },
  DISABLE_AUTO_COMPACT: { events: ['PreCompact', 'PostCompact'], when: isOn },
  DISABLE_COMPACT: { events: ['PreCompact', 'PostCompact'], when: isOn },
};
