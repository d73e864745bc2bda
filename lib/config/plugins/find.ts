// Where a session's plugins lie.
import path from 'path-browserify';
import { isObject, type JsonObject } from '../../protocol/json';
import type { Launch } from '../launch';
import { absolutePath } from '../paths';
import { readObject } from '../read-json';
import type { SettingsLayer } from '../settings';
import type { ProjectFiles } from '../types';
import { stringsIn } from '../values';
import { MANIFEST, type PluginPlace } from './read';

const PLUGIN_PARTS = ['.claude-plugin', 'hooks', 'skills', 'commands', 'agents', 'SKILL.md', '.mcp.json'];

const pluginsIn = (folder: string, files: ProjectFiles) =>
  files
    .list(folder)
    .map((name) => `${folder}/${name}`)
    .filter((root) => files.kind(`${root}/${MANIFEST}`));

/** The case's folders and the `plugins` option. A folder that is no plugin stands for the plugins in it. */
export function givenPlugins({ files, options, resolve }: Launch, folders: string[] = []): PluginPlace[] {
  const fromOptions = [options.plugins].flat().flatMap((plugin) => (isObject(plugin) ? stringsIn(plugin.path) : []));
  const roots = [...folders.map((folder) => absolutePath(folder, files)), ...fromOptions.map(resolve)];
  const opened = roots.flatMap((root) => {
    const inner = PLUGIN_PARTS.some((part) => files.kind(`${root}/${part}`)) ? [] : pluginsIn(root, files);
    return inner.length > 0 ? inner : root;
  });
  return [...new Set(opened)].map((root) => ({ root, market: 'inline' }));
}

export function pluginsAmongSkills({ files, configFolder, configRoot, trusted, isLoaded }: Launch): PluginPlace[] {
  const folders = [isLoaded('user') && configFolder, isLoaded('project') && trusted && `${configRoot}/.claude`];
  const roots = stringsIn(folders).flatMap((folder) => pluginsIn(`${folder}/skills`, files));
  return [...new Set(roots)].map((root) => ({ root, market: 'skills-dir' }));
}

const objectAt = (holder: unknown, key: string): JsonObject =>
  isObject(holder) && isObject(holder[key]) ? holder[key] : {};

/** A marketplace in a folder is read in place, with no installation. */
function inLocalMarket(name: string, source: JsonObject, files: ProjectFiles): string | undefined {
  if (source.source !== 'directory' || typeof source.path !== 'string' || !path.isAbsolute(source.path)) return;
  const { plugins } = readObject(`${source.path}/.claude-plugin/marketplace.json`, files);
  const entry = [plugins]
    .flat()
    .filter(isObject)
    .find((listed) => listed.name === name);
  // An entry with hooks of its own is more than a folder.
  return typeof entry?.source === 'string' && !entry.hooks ? path.resolve(source.path, entry.source) : undefined;
}

/** The folder of a plugin that `enabledPlugins` names as `name@marketplace`, if it is on this machine. */
export function marketPlugin(id: string, launch: Launch, layers: SettingsLayer[]): PluginPlace | undefined {
  const { files, configFolder, project, trusted } = launch;
  const [name = '', market = ''] = id.split('@');
  const markets = [
    readObject(`${configFolder}/plugins/known_marketplaces.json`, files),
    ...layers
      .filter(({ source }) => trusted || source !== 'project')
      .map(({ settings }) => settings.extraKnownMarketplaces ?? settings.additionalMarketplaces),
  ];
  const known = Object.assign({}, ...markets.filter(isObject));
  const installed = objectAt(readObject(`${configFolder}/plugins/installed_plugins.json`, files), 'plugins');
  const copy = [installed[id]]
    .flat()
    .filter(isObject)
    .find(({ projectPath = project }) => projectPath === project);
  const root = inLocalMarket(name, objectAt(known[market], 'source'), files) ?? copy?.installPath;
  return typeof root === 'string' && files.kind(root) === 'folder' ? { root, market, listedAs: name } : undefined;
}
