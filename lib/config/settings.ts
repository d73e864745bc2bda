import path from 'path-browserify';
import * as v from 'valibot';
import { isObject, type JsonObject } from '../protocol/json';
import { type ConfigDocument, inlineDocument, jsonDocument } from './document';
import { readHooks } from './hook-table';
import type { Launch } from './launch';
import { describeIssue, dropGroups, type Findings, issuePath } from './problems';
import { readJson } from './read-json';
import { type GeneralSettings, generalSchema } from './settings-schema';
import type { ConfigProblem, Source } from './types';

/** One source of settings. A file that the runtime drops has no `settings`, and only dropped groups. */
export interface SettingsLayer extends Findings {
  source: Source;
  document: ConfigDocument;
  settings: GeneralSettings;
  /** Where its path rules with one leading slash start. */
  root: string;
}

function checkGeneral(document: ConfigDocument): { settings: GeneralSettings; problems: ConfigProblem[] } {
  const value = isObject(document.value) ? document.value : {};
  const result = v.safeParse(generalSchema, value);
  const faults = (result.issues ?? []).map((issue) => ({ path: issuePath(issue), what: describeIssue(issue) }));
  // Valibot takes a list for an object; the runtime does not.
  for (const [key, { expects }] of Object.entries(generalSchema.entries)) {
    if (!Array.isArray(value[key]) || !expects.includes('Object')) continue;
    faults.push({ path: [key], what: `\`${key}\` must be an object, not a list` });
  }
  const problems = faults.map(
    ({ path, what }): ConfigProblem => ({
      code: 'bad-setting',
      loses: 'file',
      message: `${what}. The runtime drops all of \`${document.label}\`, with every hook and rule in it.`,
      fix: 'Correct that setting, or remove it.',
      location: document.locate(path),
      quirk: 'bad-setting-drops-file',
    }),
  );
  return { settings: result.success ? result.output : {}, problems };
}

function toLayer(source: Source, document: ConfigDocument, root: string, id: string): SettingsLayer {
  const general = checkGeneral(document);
  const { usable, ...findings } = readHooks({ document, origin: { source }, id }, general.problems);
  return { source, document, root, settings: usable ? general.settings : {}, ...findings };
}

function leaveUnread(layer: SettingsLayer): SettingsLayer {
  const reason = `\`settingSources\` leaves out \`${layer.source}\``;
  const problem: ConfigProblem = {
    code: 'source-not-loaded',
    loses: 'file',
    message: `${reason}, so the hooks in \`${layer.document.label}\` never run.`,
    fix: `Add \`'${layer.source}'\` to \`settingSources\` if they should.`,
    location: layer.document.locate(['hooks']),
  };
  const problems = layer.groups.length > 0 ? [problem] : [];
  return { ...layer, settings: {}, groups: dropGroups(layer.groups, { reason }), problems };
}

/** User, project and local settings, from the weakest to the strongest. A repository's local file holds all through it. */
export function fileLayers({ files, configFolder, configRoot, repository, isLoaded }: Launch): SettingsLayer[] {
  const places: [source: Source, file: string, root: string][] = [
    ['user', `${configFolder}/settings.json`, configFolder],
    ['project', `${configRoot}/.claude/settings.json`, configRoot],
    ['local', `${configRoot}/.claude/settings.local.json`, configRoot],
  ];
  if (repository && repository !== configRoot) {
    places.push(['local', `${repository}/.claude/settings.local.json`, configRoot]);
  }
  return places.flatMap(([source, file, root], index) => {
    const document = readJson(file, files);
    if (!document) return [];
    const layer = toLayer(source, document, root, index > 2 ? 'repository' : source);
    return isLoaded(source) ? layer : leaveUnread(layer);
  });
}

/** The SDK's `settings` option: an object, its JSON, or the path of a file. */
export function optionLayer({ options: { settings: option }, files, configFolder, resolve }: Launch): SettingsLayer[] {
  if (option === undefined) return [];
  const isPath = typeof option === 'string' && !option.trimStart().startsWith('{');
  if (!isPath) {
    const value = typeof option === 'string' ? jsonDocument('', option).value : option;
    // The runtime saves inline settings outside the project, so their `/path` rules match none of its files.
    return [toLayer('sdk', inlineDocument('options.settings', value), configFolder, 'settings')];
  }
  const document = readJson(resolve(option), files) ?? {
    ...inlineDocument(option, {}),
    syntaxError: { what: 'no file behind it', location: { file: option, line: 1 } },
  };
  return [toLayer('sdk', document, path.dirname(resolve(option)), 'settings')];
}

export function managedLayer(managed: JsonObject, { project }: Launch): SettingsLayer {
  const layer = toLayer('managed', inlineDocument('managedSettings', managed), project, 'managed');
  const quirk = 'managed-option-drops-hooks';
  const reason = '`managedSettings` cannot carry hooks';
  const problem: ConfigProblem = {
    code: 'managed-hooks-dropped',
    loses: 'key',
    message: `${reason}: the runtime drops them.`,
    fix: 'Pass them as callbacks, or in the `settings` option.',
    quirk,
  };
  return {
    ...layer,
    settings: { ...layer.settings, env: undefined, enabledPlugins: undefined },
    groups: dropGroups(layer.groups, { reason, quirk }),
    problems: layer.groups.length > 0 ? [...layer.problems, problem] : layer.problems,
  };
}
