// The settings that can change a verdict. Keys inside `permissions` are written with that prefix.
import { words } from '../values';
import { type Doubt, FILE_TOOLS, MCP_TOOLS, TASK_TOOLS } from './doubt';
import { SANDBOX } from './options';

export const FOLLOWED_SETTINGS = [
  ...words(`additionalMarketplaces agent allowedHttpHookUrls allowManagedHooksOnly allowManagedPermissionRulesOnly
    autoMemoryDirectory disableAllHooks disableAutoMode disableBundledSkills effortLevel enabledPlugins env
    extraKnownMarketplaces hooks httpHookAllowedEnvVars permissions pluginConfigs skillOverrides
    strictPluginOnlyCustomization useAutoModeDuringPlan`),
  ...words(`additionalDirectories allow ask blockReadsOutsideWorkingDirectories blockWritesOutsideWorkingDirectories
    defaultMode deny denyInsteadOfPrompting disableAutoMode disableBypassPermissionsMode`).map(
    (key) => `permissions.${key}`,
  ),
];

const isFalse = (value: unknown) => value === false;
const isFilled = (value: unknown) => Object.keys(value ?? {}).length > 0;

export const DOUBTED_SETTINGS: Record<string, Doubt> = {
  allowedMcpServers: { tools: MCP_TOOLS },
  deniedMcpServers: { tools: MCP_TOOLS, when: isFilled },
  disabledMcpjsonServers: { tools: MCP_TOOLS, when: isFilled },
  disableArtifact: { tools: ['Artifact'] },
  enableArtifact: { tools: ['Artifact'], when: isFalse },
  disableWorkflows: { tools: ['Workflow'] },
  enableWorkflows: { tools: ['Workflow'], when: isFalse },
  todoFeatureEnabled: { tools: TASK_TOOLS, when: isFalse },
  disableSkillShellExecution: { events: ['PreSkillShellCommand'] },
  // With plugins or subagents in the options, the runtime refuses to start.
  disableSideloadFlags: {},
  pluginRedirects: { when: isFilled },
  lockedEffortLevel: { commands: true },
  maxEffortLevel: { commands: true },
  sandbox: SANDBOX,
  'permissions.blockFileToolReadsOutsideWorkingDirectories': { tools: ['Read', 'Glob', 'Grep'] },
  'permissions.blockReadsExemptPaths': { tools: FILE_TOOLS },
  'permissions.webFetchAllowRulesSkipAsk': { tools: ['WebFetch'] },
  'permissions.workingDirectoriesAsGiven': { tools: FILE_TOOLS },
  'permissions.workingDirectoriesExclude': { tools: FILE_TOOLS },
};
