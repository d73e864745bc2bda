// Every option of the SDK is in one of these three lists.
import { isObject } from '../../protocol/json';
import { words } from '../values';
import type { Doubt } from './doubt';

export const FOLLOWED_OPTIONS = words(`additionalDirectories agent agents allowDangerouslySkipPermissions allowedTools
  canUseTool cwd disallowedTools effort env extraArgs hooks managedSettings permissionMode permissionPrompts plugins
  projectConfigRoot settings settingSources skills toolAliases tools`);

/** They shape what the model says, how long a run lasts, or how its messages travel. A scenario's steps say all that. */
export const OPTIONS_WITHOUT_BEARING = words(`abortController agentProgressSummaries betas continue debug debugFile
  enableFileCheckpointing executable executableArgs fallbackModel forkSession forwardSubagentText includeHookEvents
  includePartialMessages loadTimeoutMs maxBudgetUsd maxThinkingTokens maxTurns mcpServers mcpServersDelivery model
  onUserDialog outputFormat perTaskStopAffordance planModeInstructions pluginDelivery promptSuggestions resume
  resumeDropsTurn resumeSessionAt sessionId sessionStore sessionStoreFlush settingsDelivery stderr strictMcpConfig
  supportedDialogKinds systemPrompt taskBudget thinking title toolConfig`);

export const SANDBOX: Doubt = { tools: ['Bash'], when: (value) => isObject(value) && value.enabled === true };

export const DOUBTED_OPTIONS: Record<string, Doubt> = {
  askWhenAutoModeCannotCheck: { events: ['PermissionDenied'] },
  onElicitation: { events: ['Elicitation', 'ElicitationResult'] },
  // Another executable may be another version, or lie on another machine with other files.
  pathToClaudeCodeExecutable: {},
  spawnClaudeCodeProcess: {},
  permissionPromptToolName: { events: ['PermissionRequest'] },
  // No transcript is written, and hooks on these events commonly read it.
  persistSession: { events: ['Stop', 'SubagentStop', 'PreCompact', 'SessionEnd'], when: (value) => value === false },
  sandbox: SANDBOX,
  verbatimPrompts: { events: ['UserPromptExpansion'] },
};
