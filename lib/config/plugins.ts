import path from 'path-browserify';
import { isObject } from '../protocol/json';
import type { ConfigDocument } from './document';
import { readHooks } from './hook-table';
import { absolutePath } from './paths';
import type { Findings } from './problems';
import { readJson } from './settings';
import type { ProjectFiles } from './types';

export interface Plugin extends Findings {
  name: string;
  root: string;
}

/** hooks/hooks.json, and what the manifest's `hooks` holds or names. */
function hookDocuments(root: string, manifest: ConfigDocument | undefined, files: ProjectFiles): ConfigDocument[] {
  const declared = isObject(manifest?.value) ? [manifest.value.hooks].flat() : [];
  const named = declared.filter((entry) => typeof entry === 'string');
  const paths = new Set(['hooks/hooks.json', ...named].map((file) => path.resolve(root, file)));
  const inFiles = [...paths].flatMap((file) => readJson(file, files) ?? []);
  if (!manifest) return inFiles;
  const inline = declared.filter(isObject).map((hooks) => ({ ...manifest, value: { hooks } }));
  return [...inFiles, ...(manifest.syntaxError ? [manifest] : inline)];
}

export function readPlugin(folder: string, files: ProjectFiles): Plugin {
  const root = absolutePath(folder, files);
  const manifest = readJson(`${root}/.claude-plugin/plugin.json`, files);
  const declaredName = isObject(manifest?.value) ? manifest.value.name : undefined;
  const name = typeof declaredName === 'string' ? declaredName : path.basename(root);
  const plugin: Plugin = { name, root, groups: [], problems: [] };

  if (files.kind(root) !== 'folder') {
    plugin.problems.push({
      code: 'plugin-missing',
      loses: 'file',
      message: `There is no plugin folder \`${folder}\`, so none of its hooks run.`,
      fix: 'Give the path of the folder that holds `hooks/hooks.json`, from the project.',
    });
  }
  hookDocuments(root, manifest, files).forEach((document, index) => {
    const id = index === 0 ? `plugin:${name}` : `plugin:${name}:${index}`;
    const { groups, problems } = readHooks({ document, origin: { source: 'plugin', name }, id, pluginRoot: root });
    plugin.groups.push(...groups);
    plugin.problems.push(...problems);
  });
  return plugin;
}
