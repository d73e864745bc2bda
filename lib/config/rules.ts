// Gathers the permission rules, the mode and the workspace from settings and SDK options.
import { isObject, type JsonObject } from '../protocol/json';
import { PERMISSION_MODES, type PermissionMode } from '../protocol/names';
import { absolutePath } from './paths';
import { readJson, type SettingsLayer } from './settings';
import type { Config, ConfigProblem, ConfigRequest, PermissionPolicy, PermissionRule } from './types';

const BEHAVIORS = ['deny', 'ask', 'allow'] as const;

export function stringsIn(value: unknown): string[] {
  return [value].flat().filter((entry) => typeof entry === 'string');
}

/** In options and frontmatter, commas and spaces outside brackets part one rule from the next. */
export function splitRules(value: unknown): string[] {
  return stringsIn(value).flatMap((text) => text.match(/[^\s,(]+(?:\(.*?\)(?=[\s,]|$))?/g) ?? []);
}

function layerRules({ settings, source, document, root }: SettingsLayer): PermissionRule[] {
  return BEHAVIORS.flatMap((behavior) =>
    (settings.permissions?.[behavior] ?? []).flatMap((text, index) => {
      const origin = { source, location: document.locate(['permissions', behavior, index]) };
      return typeof text === 'string' ? { behavior, text, origin, root } : [];
    }),
  );
}

function optionRules(options: JsonObject): PermissionRule[] {
  const rulesOf = (behavior: PermissionRule['behavior'], value: unknown) =>
    splitRules(value).map((text): PermissionRule => ({ behavior, text, origin: { source: 'sdk' } }));
  return [...rulesOf('deny', options.disallowedTools), ...rulesOf('allow', options.allowedTools)];
}

/** The runtime remembers in ~/.claude.json which folders the user has trusted. */
export function isTrusted({ trusted, files }: ConfigRequest): boolean {
  if (trusted) return true;
  const state = readJson('~/.claude.json', files)?.value;
  const project = isObject(state) && isObject(state.projects) ? state.projects[files.project] : undefined;
  return isObject(project) && project.hasTrustDialogAccepted === true;
}

/** Until the folder is trusted, its shared settings can restrict but not permit. */
function distrust(layer: SettingsLayer, problems: ConfigProblem[]): SettingsLayer {
  if (layer.source !== 'project') return layer;
  const { allow, additionalDirectories, defaultMode, ...permissions } = layer.settings.permissions ?? {};
  if (allow?.length || additionalDirectories?.length) {
    problems.push({
      code: 'untrusted-allow',
      loses: 'key',
      message: `The folder is not trusted, so the allow rules and extra folders of \`${layer.document.label}\` do not apply.`,
      fix: 'Trust the folder, or move them to user or local settings.',
      location: layer.document.locate(['permissions', allow?.length ? 'allow' : 'additionalDirectories']),
      quirk: 'untrusted-allow',
    });
  }
  return { ...layer, settings: { ...layer.settings, permissions } };
}

export function isMode(value: unknown): value is PermissionMode {
  return PERMISSION_MODES.includes(value as PermissionMode);
}

function startingMode(request: ConfigRequest, options: JsonObject, layers: SettingsLayer[]): PermissionMode {
  const fromSettings = layers.map((layer) => layer.settings.permissions?.defaultMode).findLast(Boolean);
  // An SDK session is told its mode; only the terminal takes it from settings.
  const mode = request.permissionMode ?? (request.module ? options.permissionMode : fromSettings);
  return isMode(mode) ? mode : 'default';
}

type Permissions = Pick<Config, 'rules' | 'permissionMode' | 'additionalDirectories' | 'policy' | 'problems'>;

export function readPermissions(
  request: ConfigRequest,
  options: JsonObject,
  allLayers: SettingsLayer[],
  definitions: Pick<PermissionPolicy, 'skills' | 'lockedSkills' | 'agents'>,
): Permissions {
  const problems: ConfigProblem[] = [];
  const layers = isTrusted(request) ? allLayers : allLayers.map((layer) => distrust(layer, problems));
  const sections = layers.map((layer) => layer.settings.permissions ?? {});

  const managed = layers.find((layer) => layer.source === 'managed');
  const rules = managed?.settings.allowManagedPermissionRulesOnly
    ? layerRules(managed)
    : [...layers.flatMap(layerRules), ...optionRules(options)];
  const folders = [
    ...sections.flatMap((section) => section.additionalDirectories ?? []),
    ...stringsIn(options.additionalDirectories),
  ];

  const wanted = startingMode(request, options, layers);
  const forbidsBypass = sections.some((section) => section.disableBypassPermissionsMode);
  const wantsBypass = wanted === 'bypassPermissions' || options.allowDangerouslySkipPermissions === true;
  return {
    problems,
    rules,
    permissionMode: wanted === 'bypassPermissions' && forbidsBypass ? 'default' : wanted,
    additionalDirectories: folders.map((folder) => absolutePath(folder, request.files)),
    policy: {
      canBypass: wantsBypass && !forbidsBypass,
      classifiesInPlan: !layers.some((layer) => layer.settings.useAutoModeDuringPlan === false),
      blocksOutsideReads: sections.some((section) => section.blockReadsOutsideWorkingDirectories),
      blocksOutsideWrites: sections.some((section) => section.blockWritesOutsideWorkingDirectories),
      neverAsks: layers.some(
        ({ source, settings }) =>
          settings.permissions?.denyInsteadOfPrompting && !['project', 'local'].includes(source),
      ),
      ...definitions,
    },
  };
}
