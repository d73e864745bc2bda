import { isObject, type JsonObject } from '../protocol/json';
import { readAgents } from './agents';
import { readCallbackTable } from './callbacks';
import type { DefinitionFolder } from './frontmatter';
import { absolutePath } from './paths';
import { readPlugin } from './plugins';
import { isTrusted, readPermissions, stringsIn } from './rules';
import { fileLayers, managedLayer, optionLayer, type SettingsLayer } from './settings';
import { readSkills } from './skills';
import { applySwitches, isLockedOut } from './switches';
import type { ConfigRequest, LoadedConfig, Source } from './types';

function pluginFolders(request: ConfigRequest, options: JsonObject): string[] {
  const fromOptions = [options.plugins].flat().flatMap((plugin) => (isObject(plugin) ? stringsIn(plugin.path) : []));
  const folders = [...(request.plugins ?? []), ...fromOptions];
  return [...new Map(folders.map((folder) => [absolutePath(folder, request.files), folder])).values()];
}

function mergedEnv(options: JsonObject, layers: SettingsLayer[]): Record<string, string> {
  const entries = [options.env, ...layers.map((layer) => layer.settings.env)].filter(isObject).flatMap(Object.entries);
  return Object.fromEntries(entries.flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]])));
}

/** Allow-lists add up across files. With none at all there is no limit, while an empty one allows nothing. */
function mergedList(layers: SettingsLayer[], key: 'allowedHttpHookUrls' | 'httpHookAllowedEnvVars') {
  const lists = layers.map((layer) => layer.settings[key]).filter((list) => list !== undefined);
  return lists.length > 0 ? lists.flat() : undefined;
}

/** Reads everything that registers hooks or sets permissions. It runs none of it, and keeps duplicates. */
export function loadConfig(request: ConfigRequest): LoadedConfig {
  const { files, module } = request;
  const options = isObject(module?.options) ? module.options : {};
  const isLoaded = (source: Source) =>
    !Array.isArray(options.settingSources) || options.settingSources.includes(source);

  const managed = request.managedSettings ?? options.managedSettings;
  const layers = [
    ...fileLayers(files, isLoaded),
    ...optionLayer(options.settings, files),
    ...(isObject(managed) ? [managedLayer(managed, files)] : []),
  ];
  const plugins = pluginFolders(request, options).map((folder) => readPlugin(folder, files));

  const ownFolder = (source: 'user' | 'project', root: string): DefinitionFolder[] =>
    isLoaded(source) ? [{ path: `${root}/.claude`, source }] : [];
  const user = ownFolder('user', files.home);
  const project = ownFolder('project', files.project);
  const bundled = plugins.map(({ root, name }): DefinitionFolder => ({ path: root, source: 'plugin', plugin: name }));
  const skills = readSkills([...project, ...user, ...bundled], files);
  const agents = readAgents([...user, ...project, ...bundled], options.agents, files, isTrusted(request));

  const written = [...layers, ...plugins, ...skills, ...agents];
  const switched = applySwitches(
    written.flatMap((part) => part.groups),
    layers,
  );
  const sdk = module && readCallbackTable(module, options.hooks);
  const permissions = readPermissions(request, options, layers, {
    skills: skills.map(({ name, rules }) => ({ name, rules })),
    lockedSkills: skills.flatMap(({ name }) => (isLockedOut(layers, 'skills', { source: 'skill', name }) ? name : [])),
    agents: agents.map((agent) => agent.policy),
  });

  return {
    config: {
      ...permissions,
      groups: [...switched.groups, ...(sdk?.groups ?? [])],
      problems: [sdk, ...written, switched, permissions].flatMap((part) => part?.problems ?? []),
      env: mergedEnv(options, layers),
      allowedHttpHookUrls: mergedList(layers, 'allowedHttpHookUrls'),
      httpHookAllowedEnvVars: mergedList(layers, 'httpHookAllowedEnvVars'),
    },
    callbacks: sdk?.callbacks ?? new Map(),
  };
}
