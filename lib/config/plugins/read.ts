// Reads one plugin's folder.
import path from 'path-browserify';
import { isObject, type JsonObject } from '../../protocol/json';
import type { ConfigDocument } from '../document';
import { readHooks } from '../hook-table';
import { shownPath } from '../paths';
import { dropGroups, type Findings } from '../problems';
import { readJson, readObject } from '../read-json';
import type { ConfigProblem, PluginInfo, ProjectFiles } from '../types';
import { stringsIn } from '../values';
import { checkManifest, type Fault, type Manifest } from './manifest';

export const MANIFEST = '.claude-plugin/plugin.json';

/** A plugin's folder, and the part of its id after the `@`: `inline`, `skills-dir` or a marketplace. */
export interface PluginPlace {
  root: string;
  market: string;
  /** The name that its marketplace lists it under. */
  listedAs?: string;
}

export interface Plugin extends PluginInfo, Findings {
  manifest: Partial<Manifest>;
  document?: ConfigDocument;
  loads: boolean;
}

/** Nothing of such a plugin applies: no hook, skill or subagent. */
export function unloaded(plugin: Plugin, reason: string, problem: Omit<ConfigProblem, 'loses'>): Plugin {
  const groups = dropGroups(plugin.groups, { reason, quirk: problem.quirk });
  return { ...plugin, loads: false, groups, problems: [...plugin.problems, { ...problem, loses: 'file' }] };
}

/** hooks/hooks.json, and what the manifest's `hooks` holds or names. */
function hookDocuments(root: string, manifest: ConfigDocument | undefined, files: ProjectFiles): ConfigDocument[] {
  const declared = isObject(manifest?.value) ? [manifest.value.hooks].flat() : [];
  const paths = new Set(['hooks/hooks.json', ...stringsIn(declared)].map((file) => path.resolve(root, file)));
  const inFiles = [...paths].flatMap((file) => readJson(file, files) ?? []);
  if (!manifest || manifest.syntaxError) return inFiles;
  return [...inFiles, ...declared.filter(isObject).map((hooks) => ({ ...manifest, value: { hooks } }))];
}

function serverNames(root: string, written: JsonObject, files: ProjectFiles): string[] {
  const tables = ['./.mcp.json', written.mcpServers]
    .flat()
    .map((entry) => (typeof entry === 'string' ? readObject(path.resolve(root, entry), files) : entry))
    .filter(isObject);
  return [...new Set(tables.flatMap((table) => Object.keys(isObject(table.mcpServers) ? table.mcpServers : table)))];
}

function readParts({ root, market, listedAs }: PluginPlace, files: ProjectFiles): Plugin {
  const document = readJson(`${root}/${MANIFEST}`, files);
  const written = isObject(document?.value) ? document.value : {};
  const name = (typeof written.name === 'string' && written.name) || listedAs || path.basename(root);
  const tables = hookDocuments(root, document, files).map((hooks, index) => {
    const id = index === 0 ? `plugin:${name}` : `plugin:${name}:${index}`;
    return readHooks({ document: hooks, origin: { source: 'plugin', name }, id, pluginRoot: root });
  });
  return {
    name,
    id: `${listedAs ?? name}@${market}`,
    root,
    mcpServers: serverNames(root, written, files),
    manifest: {},
    document,
    loads: true,
    groups: tables.flatMap(({ groups }) => groups),
    problems: tables.flatMap(({ problems }) => problems),
  };
}

export function readPlugin(place: PluginPlace, files: ProjectFiles): Plugin {
  const plugin = readParts(place, files);
  if (files.kind(place.root) !== 'folder') {
    return unloaded(plugin, 'Its folder is missing', {
      code: 'plugin-missing',
      message: `There is no plugin folder \`${shownPath(place.root, files)}\`, so none of its hooks run.`,
      fix: 'Give the path of the folder that holds `hooks/hooks.json`, from the project.',
    });
  }
  const manifest: Partial<Manifest> | Fault = plugin.document ? checkManifest(plugin.document) : {};
  if ('what' in manifest) {
    return unloaded(plugin, "The plugin's manifest is not valid", {
      code: 'plugin-invalid',
      message: `\`${plugin.document?.label}\` is not valid: ${manifest.what}. The runtime loads nothing of this plugin.`,
      fix: 'Correct the manifest. `claude plugin validate` lists all its faults.',
      location: manifest.location,
      quirk: 'bad-manifest-drops-plugin',
    });
  }
  // A hooks file that is no JSON is skipped. One that may hold a guard that cannot be read takes the plugin with it.
  const lostGuard = plugin.problems.find(({ loses, quirk }) => loses === 'file' && quirk !== 'strict-json');
  if (!lostGuard) return { ...plugin, manifest };
  const dropped = { reason: 'An invalid guard keeps the whole plugin from loading', quirk: lostGuard.quirk };
  return { ...plugin, loads: false, groups: dropGroups(plugin.groups, dropped) };
}
