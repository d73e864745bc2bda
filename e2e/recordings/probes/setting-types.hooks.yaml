version: 1
name: which settings of the wrong type drop their file
trusted: false
files:
  log.sh: |
    #!/bin/sh
    exit 0
cases:
  - name: $schema 5; apiKeyHelper 5; customHeadersHelper 5
    files:
      ~/.claude/settings.json: '{"$schema":5,"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"apiKeyHelper":5,"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"customHeadersHelper":5,"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: []
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: proxyAuthHelper 5; awsCredentialExport 5; awsAuthRefresh 5
    files:
      ~/.claude/settings.json: '{"proxyAuthHelper":5,"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"awsCredentialExport":5,"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"awsAuthRefresh":5,"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: []
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: gcpAuthRefresh 5; processWrapper 5; policyHelper "x"
    files:
      ~/.claude/settings.json: '{"gcpAuthRefresh":5,"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"processWrapper":5,"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"policyHelper":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: [log.sh local]
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: fileSuggestion "x"; respectGitignore "x"; cleanupPeriodDays "x"
    files:
      ~/.claude/settings.json: '{"fileSuggestion":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"respectGitignore":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"cleanupPeriodDays":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: []
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: desktopSessionCleanupPeriodDays "x"; syncClaudeAiSkills "x"; syncClaudeAiPlugins "x"
    files:
      ~/.claude/settings.json: '{"desktopSessionCleanupPeriodDays":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"syncClaudeAiSkills":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"syncClaudeAiPlugins":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: []
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: skillListingMaxDescChars "x"; skillListingBudgetFraction "x"; wslInheritsWindowsSettings "x"
    files:
      ~/.claude/settings.json: '{"skillListingMaxDescChars":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"skillListingBudgetFraction":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"wslInheritsWindowsSettings":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: []
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: env "x"; attribution "x"; attributionProject 5
    files:
      ~/.claude/settings.json: '{"env":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"attribution":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"attributionProject":5,"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: []
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: attributionProjectPolicy "x"; includeCoAuthoredBy "x"; includeGitInstructions "x"
    files:
      ~/.claude/settings.json: '{"attributionProjectPolicy":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"includeCoAuthoredBy":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"includeGitInstructions":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: [log.sh user]
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: permissions "x"; permissions.allow "x"; permissions.deny "x"
    files:
      ~/.claude/settings.json: '{"permissions":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"permissions":{"allow":"x"},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"permissions":{"deny":"x"},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: []
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: permissions.ask "x"; permissions.defaultMode "x"; permissions.disableBypassPermissionsMode "x"
    files:
      ~/.claude/settings.json: '{"permissions":{"ask":"x"},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"permissions":{"defaultMode":"x"},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"permissions":{"disableBypassPermissionsMode":"x"},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: []
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: permissions.blockReadsOutsideWorkingDirectories "x"; permissions.blockWritesOutsideWorkingDirectories "x"; permissions.blockReadsExemptPaths "x"
    files:
      ~/.claude/settings.json: '{"permissions":{"blockReadsOutsideWorkingDirectories":"x"},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"permissions":{"blockWritesOutsideWorkingDirectories":"x"},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"permissions":{"blockReadsExemptPaths":"x"},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: [log.sh local]
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: permissions.workingDirectoriesAsGiven "x"; permissions.workingDirectoriesExclude "x"; permissions.disableAutoMode "x"
    files:
      ~/.claude/settings.json: '{"permissions":{"workingDirectoriesAsGiven":"x"},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"permissions":{"workingDirectoriesExclude":"x"},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"permissions":{"disableAutoMode":"x"},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: [log.sh project, log.sh user]
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: permissions.denyInsteadOfPrompting "x"; permissions.webFetchAllowRulesSkipAsk "x"; permissions.additionalDirectories "x"
    files:
      ~/.claude/settings.json: '{"permissions":{"denyInsteadOfPrompting":"x"},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"permissions":{"webFetchAllowRulesSkipAsk":"x"},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"permissions":{"additionalDirectories":"x"},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: []
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: model 5; fallbackModel "x"; availableModels "x"
    files:
      ~/.claude/settings.json: '{"model":5,"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"fallbackModel":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"availableModels":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: []
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: enforceAvailableModels "x"; availableModelsMatch "x"; deniedModels "x"
    files:
      ~/.claude/settings.json: '{"enforceAvailableModels":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"availableModelsMatch":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"deniedModels":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: [log.sh local, log.sh project]
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: modelOverrides "x"; modelPicker "x"; modelPricing "x"
    files:
      ~/.claude/settings.json: '{"modelOverrides":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"modelPicker":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"modelPricing":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: [log.sh local, log.sh project]
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: enableAllProjectMcpServers "x"; enabledMcpjsonServers "x"; disabledMcpjsonServers "x"
    files:
      ~/.claude/settings.json: '{"enableAllProjectMcpServers":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"enabledMcpjsonServers":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"disabledMcpjsonServers":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: [log.sh local, log.sh project]
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: disableClaudeAiConnectors "x"; skillOverrides "x"; disableBundledSkills "x"
    files:
      ~/.claude/settings.json: '{"disableClaudeAiConnectors":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"skillOverrides":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"disableBundledSkills":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: []
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: managedMcpServers "x"; allowedMcpServers "x"; deniedMcpServers "x"
    files:
      ~/.claude/settings.json: '{"managedMcpServers":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"allowedMcpServers":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"deniedMcpServers":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: [log.sh local, log.sh project, log.sh user]
  - name: worktree "x"; worktree.symlinkDirectories "x"; worktree.sparsePaths "x"
    files:
      ~/.claude/settings.json: '{"worktree":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"worktree":{"symlinkDirectories":"x"},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"worktree":{"sparsePaths":"x"},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: []
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: worktree.baseRef "x"; worktree.bgIsolation "x"; worktree.location 5
    files:
      ~/.claude/settings.json: '{"worktree":{"baseRef":"x"},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"worktree":{"bgIsolation":"x"},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"worktree":{"location":5},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: [log.sh local, log.sh project]
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: disableAllHooks "x"; disableReplyCheck "x"; disableAgentView "x"
    files:
      ~/.claude/settings.json: '{"disableAllHooks":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"disableReplyCheck":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"disableAgentView":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: []
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: disableRemoteControl "x"; disableWorkflows "x"; disableArtifact "x"
    files:
      ~/.claude/settings.json: '{"disableRemoteControl":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"disableWorkflows":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"disableArtifact":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: []
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: enableArtifact "x"; enableWorkflows "x"; workflowSizeGuideline "x"
    files:
      ~/.claude/settings.json: '{"enableArtifact":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"enableWorkflows":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"workflowSizeGuideline":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: []
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: workflowKeywordTriggerEnabled "x"; disableSkillShellExecution "x"; disableWindowsBashCommandSplit "x"
    files:
      ~/.claude/settings.json: '{"workflowKeywordTriggerEnabled":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"disableSkillShellExecution":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"disableWindowsBashCommandSplit":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: []
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: defaultShell "x"; bashEditDiffEnabled "x"; bashOutputMaxChars "x"
    files:
      ~/.claude/settings.json: '{"defaultShell":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"bashEditDiffEnabled":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"bashOutputMaxChars":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: [log.sh local]
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: taskOutputMaxChars "x"; respondToBashCommands "x"; allowManagedHooksOnly "x"
    files:
      ~/.claude/settings.json: '{"taskOutputMaxChars":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"respondToBashCommands":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"allowManagedHooksOnly":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: [log.sh user]
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: allowedHttpHookUrls "x"; httpHookAllowedEnvVars "x"; allowManagedPermissionRulesOnly "x"
    files:
      ~/.claude/settings.json: '{"allowedHttpHookUrls":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"httpHookAllowedEnvVars":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"allowManagedPermissionRulesOnly":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: []
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: allowManagedMcpServersOnly "x"; desktopMcpServersListScope 5; allowAllClaudeAiMcps "x"
    files:
      ~/.claude/settings.json: '{"allowManagedMcpServersOnly":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"desktopMcpServersListScope":5,"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"allowAllClaudeAiMcps":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: [log.sh project]
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: allowClaudeInChromeWithManagedMcp "x"; strictPluginOnlyCustomization "x"; statusLine "x"
    files:
      ~/.claude/settings.json: '{"allowClaudeInChromeWithManagedMcp":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"strictPluginOnlyCustomization":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"statusLine":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: [log.sh project]
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: prUrlTemplate 5; footerLinksRegexes "x"; subagentStatusLine "x"
    files:
      ~/.claude/settings.json: '{"prUrlTemplate":5,"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"footerLinksRegexes":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"subagentStatusLine":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: [log.sh local, log.sh project]
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: enabledPlugins "x"; prependPlugins "x"; appendPlugins "x"
    files:
      ~/.claude/settings.json: '{"enabledPlugins":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"prependPlugins":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"appendPlugins":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: [log.sh local, log.sh project]
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: extraKnownMarketplaces "x"; additionalMarketplaces "x"; strictKnownMarketplaces "x"
    files:
      ~/.claude/settings.json: '{"extraKnownMarketplaces":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"additionalMarketplaces":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"strictKnownMarketplaces":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: [log.sh project, log.sh user]
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: allowedMarketplaces "x"; blockedMarketplaces "x"; disableCommandPluginSources "x"
    files:
      ~/.claude/settings.json: '{"allowedMarketplaces":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"blockedMarketplaces":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"disableCommandPluginSources":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: []
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: disableSideloadFlags "x"; pluginSuggestionMarketplaces "x"; pluginRedirects "x"
    files:
      ~/.claude/settings.json: '{"disableSideloadFlags":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"pluginSuggestionMarketplaces":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"pluginRedirects":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: [log.sh local]
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: forceLoginMethod "x"; forceLoginGatewayUrl 5; gatewayInternalNetworks "x"
    files:
      ~/.claude/settings.json: '{"forceLoginMethod":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"forceLoginGatewayUrl":5,"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"gatewayInternalNetworks":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: [log.sh local, log.sh project, log.sh user]
  - name: inferenceIdpOidc "x"; parentSettingsBehavior "x"; managedSourcesBehavior "x"
    files:
      ~/.claude/settings.json: '{"inferenceIdpOidc":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"parentSettingsBehavior":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"managedSourcesBehavior":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: [log.sh user]
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: forceLoginOrgUUID 5; allowNestedModelAccessUnderForceLogin "x"; allowedProviders "x"
    files:
      ~/.claude/settings.json: '{"forceLoginOrgUUID":5,"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"allowNestedModelAccessUnderForceLogin":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"allowedProviders":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: [log.sh local]
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: forceRemoteSettingsRefresh "x"; otelHeadersHelper 5; outputStyle 5
    files:
      ~/.claude/settings.json: '{"forceRemoteSettingsRefresh":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"otelHeadersHelper":5,"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"outputStyle":5,"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: []
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: viewMode "x"; language 5; skipWebFetchPreflight "x"
    files:
      ~/.claude/settings.json: '{"viewMode":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"language":5,"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"skipWebFetchPreflight":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: [log.sh user]
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: sandbox "x"; sandbox.enabled "x"; sandbox.failIfUnavailable "x"
    files:
      ~/.claude/settings.json: '{"sandbox":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"sandbox":{"enabled":"x"},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"sandbox":{"failIfUnavailable":"x"},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: []
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: sandbox.autoAllowBashIfSandboxed "x"; sandbox.allowUnsandboxedCommands "x"; sandbox.network "x"
    files:
      ~/.claude/settings.json: '{"sandbox":{"autoAllowBashIfSandboxed":"x"},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"sandbox":{"allowUnsandboxedCommands":"x"},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"sandbox":{"network":"x"},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: []
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: sandbox.network.covers "x"; sandbox.network.allowedDomains "x"; sandbox.network.deniedDomains "x"
    files:
      ~/.claude/settings.json: '{"sandbox":{"network":{"covers":"x"}},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"sandbox":{"network":{"allowedDomains":"x"}},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"sandbox":{"network":{"deniedDomains":"x"}},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: [log.sh user]
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: sandbox.network.allow "x"; sandbox.network.ask "x"; sandbox.network.deny "x"
    files:
      ~/.claude/settings.json: '{"sandbox":{"network":{"allow":"x"}},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"sandbox":{"network":{"ask":"x"}},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"sandbox":{"network":{"deny":"x"}},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: [log.sh local, log.sh project, log.sh user]
  - name: sandbox.network.trustGitOverSsh "x"; sandbox.network.strictAllowlist "x"; sandbox.network.allowManagedDomainsOnly "x"
    files:
      ~/.claude/settings.json: '{"sandbox":{"network":{"trustGitOverSsh":"x"}},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"sandbox":{"network":{"strictAllowlist":"x"}},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"sandbox":{"network":{"allowManagedDomainsOnly":"x"}},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: []
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: sandbox.network.allowUnixSockets "x"; sandbox.network.allowAllUnixSockets "x"; sandbox.network.allowLocalBinding "x"
    files:
      ~/.claude/settings.json: '{"sandbox":{"network":{"allowUnixSockets":"x"}},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"sandbox":{"network":{"allowAllUnixSockets":"x"}},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"sandbox":{"network":{"allowLocalBinding":"x"}},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: []
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: sandbox.network.allowLocalPorts "x"; sandbox.network.allowMachLookup "x"; sandbox.network.httpProxyPort "x"
    files:
      ~/.claude/settings.json: '{"sandbox":{"network":{"allowLocalPorts":"x"}},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"sandbox":{"network":{"allowMachLookup":"x"}},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"sandbox":{"network":{"httpProxyPort":"x"}},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: []
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: sandbox.network.socksProxyPort "x"; sandbox.network.tlsTerminate "x"; sandbox.filesystem "x"
    files:
      ~/.claude/settings.json: '{"sandbox":{"network":{"socksProxyPort":"x"}},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"sandbox":{"network":{"tlsTerminate":"x"}},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"sandbox":{"filesystem":"x"},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: []
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: sandbox.filesystem.allowWrite "x"; sandbox.filesystem.denyWrite "x"; sandbox.filesystem.denyRead "x"
    files:
      ~/.claude/settings.json: '{"sandbox":{"filesystem":{"allowWrite":"x"}},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"sandbox":{"filesystem":{"denyWrite":"x"}},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"sandbox":{"filesystem":{"denyRead":"x"}},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: []
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: sandbox.filesystem.allowRead "x"; sandbox.filesystem.allowManagedReadPathsOnly "x"; sandbox.filesystem.allow "x"
    files:
      ~/.claude/settings.json: '{"sandbox":{"filesystem":{"allowRead":"x"}},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"sandbox":{"filesystem":{"allowManagedReadPathsOnly":"x"}},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"sandbox":{"filesystem":{"allow":"x"}},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: [log.sh local]
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: sandbox.filesystem.deny "x"; sandbox.filesystem.ask "x"; sandbox.filesystem.disabled "x"
    files:
      ~/.claude/settings.json: '{"sandbox":{"filesystem":{"deny":"x"}},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"sandbox":{"filesystem":{"ask":"x"}},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"sandbox":{"filesystem":{"disabled":"x"}},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: [log.sh project]
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: sandbox.credentials "x"; sandbox.ignoreViolations "x"; sandbox.enableWeakerNestedSandbox "x"
    files:
      ~/.claude/settings.json: '{"sandbox":{"credentials":"x"},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"sandbox":{"ignoreViolations":"x"},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"sandbox":{"enableWeakerNestedSandbox":"x"},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: []
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: sandbox.allowNestedUserNamespaces "x"; sandbox.allowNewRepositories "x"; sandbox.enableWeakerNetworkIsolation "x"
    files:
      ~/.claude/settings.json: '{"sandbox":{"allowNestedUserNamespaces":"x"},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"sandbox":{"allowNewRepositories":"x"},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"sandbox":{"enableWeakerNetworkIsolation":"x"},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: []
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: sandbox.allowAppleEvents "x"; sandbox.limits "x"; sandbox.excludedCommands "x"
    files:
      ~/.claude/settings.json: '{"sandbox":{"allowAppleEvents":"x"},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"sandbox":{"limits":"x"},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"sandbox":{"excludedCommands":"x"},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: [log.sh project]
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: sandbox.allowManagedExcludedCommandsOnly "x"; sandbox.ripgrep "x"; sandbox.bwrapPath 5
    files:
      ~/.claude/settings.json: '{"sandbox":{"allowManagedExcludedCommandsOnly":"x"},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"sandbox":{"ripgrep":"x"},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"sandbox":{"bwrapPath":5},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: [log.sh local]
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: sandbox.socatPath 5; feedbackSurveyRate "x"; feedbackDrafts "x"
    files:
      ~/.claude/settings.json: '{"sandbox":{"socatPath":5},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"feedbackSurveyRate":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"feedbackDrafts":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: [log.sh user]
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: spinnerTipsEnabled "x"; spinnerVerbs "x"; spinnerTipsOverride "x"
    files:
      ~/.claude/settings.json: '{"spinnerTipsEnabled":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"spinnerVerbs":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"spinnerTipsOverride":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: [log.sh local]
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: syntaxHighlightingDisabled "x"; maxProseWidth "x"; spellcheck "x"
    files:
      ~/.claude/settings.json: '{"syntaxHighlightingDisabled":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"maxProseWidth":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"spellcheck":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: [log.sh local, log.sh project]
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: terminalTitleFromRename "x"; promptCacheTtl "x"; subagentPromptCacheTtl "x"
    files:
      ~/.claude/settings.json: '{"terminalTitleFromRename":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"promptCacheTtl":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"subagentPromptCacheTtl":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: [log.sh local, log.sh project]
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: alwaysThinkingEnabled "x"; effortLevel "x"; lockedEffortLevel "x"
    files:
      ~/.claude/settings.json: '{"alwaysThinkingEnabled":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"effortLevel":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"lockedEffortLevel":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: [log.sh local, log.sh project]
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: maxEffortLevel "x"; modelSettings "x"; ultracode "x"
    files:
      ~/.claude/settings.json: '{"maxEffortLevel":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"modelSettings":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"ultracode":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: [log.sh local, log.sh project, log.sh user]
  - name: autoCompactWindow "x"; advisorModel 5; fastMode "x"
    files:
      ~/.claude/settings.json: '{"autoCompactWindow":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"advisorModel":5,"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"fastMode":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: [log.sh user]
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: fastModePerSessionOptIn "x"; promptSuggestionEnabled "x"; emojiCompletionEnabled "x"
    files:
      ~/.claude/settings.json: '{"fastModePerSessionOptIn":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"promptSuggestionEnabled":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"emojiCompletionEnabled":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: []
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: showClearContextOnPlanAccept "x"; askUserQuestionTimeout "x"; dialogExpiry "x"
    files:
      ~/.claude/settings.json: '{"showClearContextOnPlanAccept":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"askUserQuestionTimeout":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"dialogExpiry":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: [log.sh local, log.sh project]
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: agent 5; companyAnnouncements "x"; pluginConfigs "x"
    files:
      ~/.claude/settings.json: '{"agent":5,"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"companyAnnouncements":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"pluginConfigs":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: []
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: remote "x"; autoUpdatesChannel "x"; minimumVersion 5
    files:
      ~/.claude/settings.json: '{"remote":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"autoUpdatesChannel":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"minimumVersion":5,"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: []
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: requiredMinimumVersion 5; requiredMaximumVersion 5; downloadsMirrorUrl 5
    files:
      ~/.claude/settings.json: '{"requiredMinimumVersion":5,"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"requiredMaximumVersion":5,"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"downloadsMirrorUrl":5,"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: []
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: plansDirectory 5; tui "x"; voice "x"
    files:
      ~/.claude/settings.json: '{"plansDirectory":5,"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"tui":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"voice":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: []
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: channelsEnabled "x"; allowedChannelPlugins "x"; prefersReducedMotion "x"
    files:
      ~/.claude/settings.json: '{"channelsEnabled":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"allowedChannelPlugins":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"prefersReducedMotion":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: []
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: timeFormat 5; timeZone 5; autoMemoryEnabled "x"
    files:
      ~/.claude/settings.json: '{"timeFormat":5,"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"timeZone":5,"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"autoMemoryEnabled":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: []
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: autoMemoryDirectory 5; autoDreamEnabled "x"; showThinkingSummaries "x"
    files:
      ~/.claude/settings.json: '{"autoMemoryDirectory":5,"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"autoDreamEnabled":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"showThinkingSummaries":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: []
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: skipDangerousModePermissionPrompt "x"; disableAutoMode "x"; sshConfigs "x"
    files:
      ~/.claude/settings.json: '{"skipDangerousModePermissionPrompt":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"disableAutoMode":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"sshConfigs":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: []
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: sshHostCommands "x"; claudeMd 5; claudeMdExcludes "x"
    files:
      ~/.claude/settings.json: '{"sshHostCommands":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"claudeMd":5,"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"claudeMdExcludes":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: [log.sh user]
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: pluginTrustMessage 5; theme 5; editorMode "x"
    files:
      ~/.claude/settings.json: '{"pluginTrustMessage":5,"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"theme":5,"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"editorMode":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: [log.sh local, log.sh project]
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: keybindingFlavor "x"; vimInsertModeRemaps "x"; verbose "x"
    files:
      ~/.claude/settings.json: '{"keybindingFlavor":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"vimInsertModeRemaps":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"verbose":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: [log.sh project, log.sh user]
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: preferredNotifChannel "x"; autoCompactEnabled "x"; precomputeCompactionEnabled "x"
    files:
      ~/.claude/settings.json: '{"preferredNotifChannel":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"autoCompactEnabled":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"precomputeCompactionEnabled":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: [log.sh user]
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: idleCompaction "x"; switchModelsOnFlag "x"; autoContinueAtUsageLimit "x"
    files:
      ~/.claude/settings.json: '{"idleCompaction":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"switchModelsOnFlag":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"autoContinueAtUsageLimit":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: []
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: autoScrollEnabled "x"; wheelScrollAccelerationEnabled "x"; fileCheckpointingEnabled "x"
    files:
      ~/.claude/settings.json: '{"autoScrollEnabled":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"wheelScrollAccelerationEnabled":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"fileCheckpointingEnabled":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: []
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: showTurnDuration "x"; showMessageTimestamps "x"; terminalProgressBarEnabled "x"
    files:
      ~/.claude/settings.json: '{"showTurnDuration":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"showMessageTimestamps":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"terminalProgressBarEnabled":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: []
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: todoFeatureEnabled "x"; teammateMode "x"; remoteControlAtStartup "x"
    files:
      ~/.claude/settings.json: '{"todoFeatureEnabled":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"teammateMode":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"remoteControlAtStartup":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: [log.sh project]
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: isolatePeerMachines "x"; daemonColdStart "x"; crossSessionInbound "x"
    files:
      ~/.claude/settings.json: '{"isolatePeerMachines":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"daemonColdStart":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"crossSessionInbound":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: [log.sh local]
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: autoUploadSessions "x"; inputNeededNotifEnabled "x"; agentPushNotifEnabled "x"
    files:
      ~/.claude/settings.json: '{"autoUploadSessions":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"inputNeededNotifEnabled":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"agentPushNotifEnabled":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: []
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: skipAutoPermissionPrompt "x"; useAutoModeDuringPlan "x"; autoMode "x"
    files:
      ~/.claude/settings.json: '{"skipAutoPermissionPrompt":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"useAutoModeDuringPlan":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"autoMode":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: []
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: autoMode.allow "x"; autoMode.soft_deny "x"; autoMode.hard_deny "x"
    files:
      ~/.claude/settings.json: '{"autoMode":{"allow":"x"},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"autoMode":{"soft_deny":"x"},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"autoMode":{"hard_deny":"x"},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: []
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: autoMode.environment "x"; autoMode.classifyAllShell "x"; disableDeepLinkRegistration "x"
    files:
      ~/.claude/settings.json: '{"autoMode":{"environment":"x"},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"autoMode":{"classifyAllShell":"x"},"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
      .claude/settings.local.json: '{"disableDeepLinkRegistration":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh local"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: []
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
  - name: voiceEnabled "x"; defaultView "x"
    files:
      ~/.claude/settings.json: '{"voiceEnabled":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh user"}]}]}}'
      .claude/settings.json: '{"defaultView":"x","hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"./log.sh project"}]}]}}'
    event: UserPromptSubmit
    expect:
      outcome: proceeded
      hooks: []
    notes:
      user:
        - "These settings did not load, so nothing in them is in effect, including hooks, permission rules and sandbox settings, though environment variables they already set can stay:"
