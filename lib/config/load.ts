import { isObject } from '../protocol/json';
import { asSubagent, mainAgentName, readAgents } from './agents';
import { readCallbackTable } from './callbacks';
import { definitionFolders } from './definition-folders';
import { withDistinctNames } from './distinct-names';
import { configuredEnv, effortLevel } from './environment';
import { unfollowed } from './inventory';
import { type Launch, readLaunch } from './launch';
import { pluginOptions, readPlugins } from './plugins';
import type { Plugin } from './plugins/read';
import { readObject } from './read-json';
import { readPermissions } from './rules';
import { fileLayers, managedLayer, optionLayer, type SettingsLayer } from './settings';
import { skillPolicy } from './skill-policy';
import { readSkills } from './skills';
import { applyReducedMode, applySwitches } from './switches';
import { toolPolicy } from './tool-policy';
import type { ConfigAssumption, ConfigRequest, LoadedConfig } from './types';

/** Allow-lists add up across files. With none at all there is no limit, while an empty one allows nothing. */
function mergedList(layers: SettingsLayer[], key: 'allowedHttpHookUrls' | 'httpHookAllowedEnvVars') {
  const lists = layers.map((layer) => layer.settings[key]).filter((list) => list !== undefined);
  return lists.length > 0 ? lists.flat() : undefined;
}

function readLayers(request: ConfigRequest, launch: Launch): SettingsLayer[] {
  const managed = request.managedSettings ?? launch.options.managedSettings;
  return [...fileLayers(launch), ...optionLayer(launch), ...(isObject(managed) ? [managedLayer(managed, launch)] : [])];
}

/** Skills and subagents, and the one of these that the main thread takes on. */
function readDefinitions(launch: Launch, layers: SettingsLayer[], plugins: Plugin[]) {
  const { user, project, bundled } = definitionFolders(launch, plugins);
  const skills = readSkills([...project, ...user, ...bundled], launch);
  const { agents: defined, lost } = readAgents([...user, ...project, ...bundled], launch);
  const wishes = [
    ...plugins.flatMap(({ root, manifest }) => [manifest.settings, readObject(`${root}/settings.json`, launch.files)]),
    ...layers.map(({ settings }) => settings),
    launch.options,
  ];
  const mainAgent = mainAgentName(wishes.map((wish) => wish?.agent).findLast(Boolean), launch.reduced ? [] : defined);
  const agents = defined.map((agent) => (agent.policy.name === mainAgent ? agent : asSubagent(agent)));
  return { skills, agents, mainAgent, findings: [...skills, ...agents, ...lost] };
}

/** Reads everything that registers hooks or sets permissions. It runs none of it, and keeps duplicates. */
export function loadConfig(request: ConfigRequest): LoadedConfig {
  const { module } = request;
  const launch = readLaunch(request);
  const layers = readLayers(request, launch);
  const ownEnv = configuredEnv(launch, layers);
  const env = { ...launch.env, ...ownEnv };
  const found = readPlugins(launch, layers, request.plugins);
  const plugins = found.plugins.filter(({ loads }) => loads);
  const { skills, agents, mainAgent, findings } = readDefinitions(launch, layers, plugins);

  const written = [...layers, ...found.plugins, ...findings];
  const switched = applySwitches(
    written.flatMap((part) => part.groups),
    layers,
  );
  const sdk = module && readCallbackTable(module, launch.options.hooks);
  const reduced = applyReducedMode([...switched.groups, ...(sdk?.groups ?? [])], launch);
  const permissions = readPermissions(request, launch, layers, env, {
    ...skillPolicy(skills, launch, layers, env),
    ...toolPolicy(launch, env),
    agents: agents.map((agent) => agent.policy),
    mainAgent,
  });
  const assumed: ConfigAssumption[] = [
    ...(module?.assumed ?? []).map((text) => ({ text })),
    ...launch.assumed,
    ...found.assumed,
    ...unfollowed(launch, layers, env, reduced.groups),
  ];

  return {
    config: Object.assign(permissions, {
      groups: withDistinctNames(reduced.groups),
      problems: [sdk, ...written, switched, reduced, permissions].flatMap((part) => part?.problems ?? []),
      project: launch.project,
      configRoot: launch.configRoot,
      env: ownEnv,
      effort: effortLevel(launch, layers, env),
      plugins: plugins.map(({ name, id, root, mcpServers }) => ({ name, id, root, mcpServers })),
      pluginOptions: Object.fromEntries(plugins.map((plugin) => [plugin.id, pluginOptions(plugin, layers)])),
      allowedHttpHookUrls: mergedList(layers, 'allowedHttpHookUrls'),
      httpHookAllowedEnvVars: mergedList(layers, 'httpHookAllowedEnvVars'),
    }),
    assumed,
    callbacks: sdk?.callbacks ?? new Map(),
  };
}
