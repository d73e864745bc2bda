// Settings outside hooks and permissions. One of the wrong type makes the runtime drop its whole file.
// Settings that are missing here are ignored one by one. Both kinds are recorded in setting-types.hooks.yaml.
import * as v from 'valibot';
import { words } from './values';

export const strings = v.array(v.string());
export const allOf = <T extends v.GenericSchema>(schema: T, keys: string[]) =>
  Object.fromEntries(keys.map((key) => [key, v.optional(schema)]));
const oneOf = (text: string) => v.optional(v.picklist(words(text)));
const anyObject = v.record(v.string(), v.unknown());
const anyList = v.array(v.unknown());

const sandbox = v.object({
  ...allOf(
    v.boolean(),
    words(`allowAppleEvents allowManagedExcludedCommandsOnly allowNestedUserNamespaces allowNewRepositories
      allowUnsandboxedCommands autoAllowBashIfSandboxed enabled enableWeakerNestedSandbox
      enableWeakerNetworkIsolation failIfUnavailable`),
  ),
  excludedCommands: v.optional(strings),
  ...allOf(anyObject, words(`credentials ignoreViolations ripgrep`)),
  network: v.optional(
    v.object({
      ...allOf(v.boolean(), words(`allowAllUnixSockets allowLocalBinding allowManagedDomainsOnly strictAllowlist`)),
      ...allOf(v.number(), words(`httpProxyPort socksProxyPort`)),
      ...allOf(strings, words(`allowedDomains allowMachLookup allowUnixSockets deniedDomains trustGitOverSsh`)),
      tlsTerminate: v.optional(anyObject),
      allowLocalPorts: v.optional(v.array(v.number())),
    }),
  ),
  filesystem: v.optional(
    v.object({
      ...allOf(v.boolean(), words(`allowManagedReadPathsOnly disabled`)),
      ...allOf(strings, words(`allowRead allowWrite denyRead denyWrite`)),
      deny: v.optional(anyList),
    }),
  ),
});

export const otherSettings = {
  ...allOf(
    v.boolean(),
    words(`agentPushNotifEnabled allowAllClaudeAiMcps allowClaudeInChromeWithManagedMcp allowManagedMcpServersOnly
      allowNestedModelAccessUnderForceLogin alwaysThinkingEnabled autoCompactEnabled autoContinueAtUsageLimit
      autoDreamEnabled autoMemoryEnabled autoScrollEnabled autoUploadSessions bashEditDiffEnabled
      channelsEnabled disableAgentView disableArtifact disableBundledSkills disableClaudeAiConnectors
      disableCommandPluginSources disableRemoteControl disableReplyCheck disableSideloadFlags
      disableSkillShellExecution disableWindowsBashCommandSplit disableWorkflows emojiCompletionEnabled
      enableAllProjectMcpServers enableArtifact enableWorkflows enforceAvailableModels fastMode
      fastModePerSessionOptIn fileCheckpointingEnabled forceRemoteSettingsRefresh idleCompaction
      includeCoAuthoredBy includeGitInstructions inputNeededNotifEnabled isolatePeerMachines
      precomputeCompactionEnabled prefersReducedMotion promptSuggestionEnabled remoteControlAtStartup
      respectGitignore respondToBashCommands showClearContextOnPlanAccept showMessageTimestamps
      showThinkingSummaries showTurnDuration skipAutoPermissionPrompt skipDangerousModePermissionPrompt
      skipWebFetchPreflight spinnerTipsEnabled switchModelsOnFlag syncClaudeAiPlugins syncClaudeAiSkills
      syntaxHighlightingDisabled terminalProgressBarEnabled terminalTitleFromRename todoFeatureEnabled verbose
      voiceEnabled wheelScrollAccelerationEnabled workflowKeywordTriggerEnabled wslInheritsWindowsSettings`),
  ),
  ...allOf(
    v.string(),
    words(`$schema advisorModel agent apiKeyHelper attributionProject autoMemoryDirectory awsAuthRefresh
      awsCredentialExport claudeMd customHeadersHelper downloadsMirrorUrl gcpAuthRefresh language minimumVersion
      model otelHeadersHelper outputStyle plansDirectory pluginTrustMessage processWrapper proxyAuthHelper
      prUrlTemplate requiredMaximumVersion requiredMinimumVersion timeFormat timeZone`),
  ),
  ...allOf(
    v.number(),
    words(`desktopSessionCleanupPeriodDays feedbackSurveyRate skillListingBudgetFraction skillListingMaxDescChars`),
  ),
  ...allOf(
    strings,
    words(`availableModels claudeMdExcludes companyAnnouncements fallbackModel pluginSuggestionMarketplaces`),
  ),
  ...allOf(anyObject, words(`fileSuggestion modelOverrides remote spinnerVerbs voice`)),
  enabledPlugins: v.optional(anyObject),
  pluginConfigs: v.optional(anyObject),
  skillOverrides: v.optional(anyObject),
  ...allOf(
    anyList,
    words('allowedChannelPlugins allowedMarketplaces blockedMarketplaces sshConfigs strictKnownMarketplaces'),
  ),
  attribution: v.optional(v.union([v.boolean(), anyObject])),
  forceLoginOrgUUID: v.optional(v.union([v.string(), strings])),
  cleanupPeriodDays: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1))),
  statusLine: v.optional(v.object({ type: v.literal('command'), command: v.string() })),
  sandbox: v.optional(sandbox),
  autoMode: v.optional(
    v.object({
      classifyAllShell: v.optional(v.boolean()),
      ...allOf(strings, words(`allow environment hard_deny soft_deny`)),
    }),
  ),
  worktree: v.optional(
    v.object({
      ...allOf(strings, words(`sparsePaths symlinkDirectories`)),
      baseRef: oneOf('fresh head'),
    }),
  ),
  autoUpdatesChannel: oneOf('latest stable rc'),
  daemonColdStart: oneOf('transient ask'),
  defaultShell: oneOf('bash powershell'),
  defaultView: oneOf('chat transcript'),
  disableAutoMode: oneOf('disable'),
  disableDeepLinkRegistration: oneOf('disable'),
  feedbackDrafts: oneOf('off notify quiet'),
  managedSourcesBehavior: oneOf('first-wins merge'),
  parentSettingsBehavior: oneOf('first-wins merge'),
  tui: oneOf('default fullscreen'),
  workflowSizeGuideline: oneOf('unrestricted small medium large'),
};
