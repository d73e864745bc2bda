// What a trace says of the configuration. Released traces hold this type, so it only ever gains optional fields.
import type { ConfigProblem, HookGroup, PermissionRule } from '../config/listing';
import type { PermissionMode } from '../protocol/names';

export interface TraceConfig {
  /** In the order in which the runtime lists them. */
  groups: HookGroup[];
  problems: ConfigProblem[];
  permissionMode: PermissionMode;
  rules: PermissionRule[];
  /** Absolute folders that count as the workspace beside the project. */
  additionalDirectories: string[];
  policy: {
    canBypass: boolean;
    classifiesInPlan: boolean;
    blocksOutsideReads: boolean;
    blocksOutsideWrites: boolean;
    neverAsks: boolean;
    skills: { name: string; rules: PermissionRule[] }[];
    lockedSkills: string[];
    agents: { name: string; tools?: string[]; disallowedTools?: string[]; permissionMode?: PermissionMode }[];
  };
  /** The `env` of the settings files, laid over that of the SDK options. */
  env: Record<string, string>;
  allowedHttpHookUrls?: string[];
  httpHookAllowedEnvVars?: string[];
  /** The plugins that load, each with the names of its MCP servers. */
  plugins?: { name: string; root: string; mcpServers: string[] }[];
}

/** Copies field by field, so that nothing else in the engine's configuration reaches a trace. */
export function traceConfig(config: TraceConfig): TraceConfig {
  const { policy } = config;
  return {
    groups: config.groups,
    problems: config.problems,
    permissionMode: config.permissionMode,
    rules: config.rules,
    additionalDirectories: config.additionalDirectories,
    policy: {
      canBypass: policy.canBypass,
      classifiesInPlan: policy.classifiesInPlan,
      blocksOutsideReads: policy.blocksOutsideReads,
      blocksOutsideWrites: policy.blocksOutsideWrites,
      neverAsks: policy.neverAsks,
      skills: policy.skills.map(({ name, rules }) => ({ name, rules })),
      lockedSkills: policy.lockedSkills,
      agents: policy.agents.map(({ name, tools, disallowedTools, permissionMode }) => ({
        name,
        tools,
        disallowedTools,
        permissionMode,
      })),
    },
    env: config.env,
    allowedHttpHookUrls: config.allowedHttpHookUrls,
    httpHookAllowedEnvVars: config.httpHookAllowedEnvVars,
    plugins: config.plugins?.map(({ name, root, mcpServers }) => ({ name, root, mcpServers })),
  };
}
