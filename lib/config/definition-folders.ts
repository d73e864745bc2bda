// Where the definitions of skills, commands and subagents lie.
import path from 'path-browserify';
import { isObject } from '../protocol/json';
import { foldersUpFrom, type Launch } from './launch';
import type { Plugin } from './plugins/read';
import type { PluginInfo } from './types';
import { stringsIn } from './values';

export interface DefinitionFolder {
  source: 'user' | 'project' | 'plugin';
  skills: string[];
  commands: string[];
  agents: string[];
  /** Commands that a manifest lists by name. One without a file has its text in the manifest. */
  listed?: { name: string; file?: string; allowedTools: unknown }[];
  /** The names of its definitions start with this plugin's. */
  plugin?: PluginInfo;
}

function ownFolder(source: 'user' | 'project', root: string, { files }: Launch): DefinitionFolder[] {
  if (files.kind(root) !== 'folder') return [];
  return [{ source, skills: [`${root}/skills`], commands: [`${root}/commands`], agents: [`${root}/agents`] }];
}

/** A manifest's `skills` add to the usual folder, while its `commands` and `agents` replace theirs. */
function pluginFolder(plugin: Plugin, { files }: Launch): DefinitionFolder {
  const { root, manifest } = plugin;
  const inPlugin = (written: unknown) => stringsIn(written).map((entry) => path.resolve(root, entry));
  const isOneSkill = !manifest.skills && !files.kind(`${root}/skills`) && files.kind(`${root}/SKILL.md`);
  return {
    source: 'plugin',
    skills: isOneSkill ? [root] : inPlugin(['skills', manifest.skills].flat()),
    commands: inPlugin(manifest.commands ?? 'commands'),
    listed: Object.entries(isObject(manifest.commands) ? manifest.commands : {}).flatMap(([name, entry]) =>
      isObject(entry) ? { name, file: inPlugin(entry.source)[0], allowedTools: entry.allowedTools } : [],
    ),
    agents: inPlugin(manifest.agents ?? 'agents'),
    plugin,
  };
}

/** Within each kind, from the weakest to the strongest. */
export function definitionFolders(launch: Launch, plugins: Plugin[]) {
  const { files, options, configRoot, configFolder, isLoaded, resolve } = launch;
  const roots = [
    ...stringsIn(options.additionalDirectories).map(resolve),
    ...foldersUpFrom(configRoot, files).reverse(),
  ];
  return {
    user: isLoaded('user') ? ownFolder('user', configFolder, launch) : [],
    project: isLoaded('project') ? roots.flatMap((root) => ownFolder('project', `${root}/.claude`, launch)) : [],
    bundled: plugins.map((plugin) => pluginFolder(plugin, launch)),
  };
}
