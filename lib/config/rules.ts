// Gathers the permission rules, the mode and the workspace from settings and SDK options.
import type { JsonObject } from '../protocol/json';
import { PERMISSION_MODES, type PermissionMode } from '../protocol/names';
import type { Launch } from './launch';
import type { SettingsLayer } from './settings';
import type { Config, ConfigProblem, ConfigRequest, PermissionPolicy, PermissionRule } from './types';
import { isOn, splitRules, stringsIn } from './values';

const BEHAVIORS = ['deny', 'ask', 'allow'] as const;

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
  const skills = options.skills === 'all' ? ['Skill'] : stringsIn(options.skills).map((name) => `Skill(${name})`);
  return [...rulesOf('deny', options.disallowedTools), ...rulesOf('allow', [options.allowedTools, skills].flat())];
}

/** Until the folder is trusted, its shared settings can restrict but not permit. */
function distrust(layer: SettingsLayer, problems: ConfigProblem[]): SettingsLayer {
  if (layer.source !== 'project') return layer;
  const { allow, additionalDirectories, ...permissions } = layer.settings.permissions ?? {};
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

/** A project's own files cannot start a session in a mode that asks nobody. Trust plays no part. */
function modeIn({ source, settings }: SettingsLayer): string | undefined {
  const mode = settings.permissions?.defaultMode;
  const isShared = source === 'project' || source === 'local';
  return isShared && (mode === 'auto' || mode === 'bypassPermissions') ? undefined : mode;
}

function startingMode({ surface }: ConfigRequest, { options }: Launch, layers: SettingsLayer[], own?: PermissionMode) {
  // Only the terminal takes the mode from the main agent.
  const mode =
    options.permissionMode ?? (surface === 'terminal' ? own : undefined) ?? layers.map(modeIn).findLast(Boolean);
  return isMode(mode) ? mode : 'default';
}

/** A rule in settings that restricts a whole tool also restricts the tool that stands in for it. */
function aliasRules(rules: PermissionRule[], aliases: Record<string, string>): PermissionRule[] {
  return Object.entries(aliases).flatMap(([name, target]) =>
    rules
      .filter(({ behavior, text }) => behavior !== 'allow' && text === name)
      .map((rule) => ({ ...rule, text: target })),
  );
}

function memoryFolder({ resolve }: Launch, layers: SettingsLayer[]): string | undefined {
  const own = layers.filter(({ source }) => source !== 'project');
  return stringsIn(own.map(({ settings }) => settings.autoMemoryDirectory))
    .map(resolve)
    .at(-1);
}

type Permissions = Pick<Config, 'rules' | 'permissionMode' | 'additionalDirectories' | 'policy' | 'problems'>;
type Definitions = Omit<PermissionPolicy, keyof ReturnType<typeof switchesOf> | 'canBypass'>;

function switchesOf(launch: Launch, layers: SettingsLayer[]) {
  const sections = layers.map((layer) => layer.settings.permissions ?? {});
  const refuses = ({ source, settings }: SettingsLayer) =>
    settings.permissions?.denyInsteadOfPrompting && !['project', 'local'].includes(source);
  return {
    classifiesInPlan: !layers.some((layer) => layer.settings.useAutoModeDuringPlan === false || forbidsAuto(layer)),
    blocksOutsideReads: sections.some((section) => section.blockReadsOutsideWorkingDirectories),
    blocksOutsideWrites: sections.some((section) => section.blockWritesOutsideWorkingDirectories),
    neverAsks: launch.options.permissionPrompts === 'none' || layers.some(refuses),
    configFolder: launch.configFolder,
    memoryFolder: memoryFolder(launch, layers),
  };
}

function forbidsAuto({ settings }: SettingsLayer): boolean {
  return Boolean(settings.disableAutoMode ?? settings.permissions?.disableAutoMode);
}

export function readPermissions(
  request: ConfigRequest,
  launch: Launch,
  allLayers: SettingsLayer[],
  env: Record<string, string>,
  definitions: Definitions,
): Permissions {
  const { options } = launch;
  const problems: ConfigProblem[] = [];
  const layers = launch.trusted ? allLayers : allLayers.map((layer) => distrust(layer, problems));
  const sections = layers.map((layer) => layer.settings.permissions ?? {});

  const managed = layers.find((layer) => layer.source === 'managed');
  const onlyManaged = managed?.settings.allowManagedPermissionRulesOnly;
  const written = onlyManaged ? layerRules(managed) : layers.flatMap(layerRules);
  const folders = [
    ...sections.flatMap((section) => section.additionalDirectories ?? []),
    ...stringsIn(options.additionalDirectories),
  ];

  const mainAgent = definitions.agents.find(({ name }) => name === definitions.mainAgent);
  const wanted = startingMode(request, launch, layers, mainAgent?.permissionMode);
  const forbidsBypass = sections.some((section) => section.disableBypassPermissionsMode);
  const wantsBypass = wanted === 'bypassPermissions' || options.allowDangerouslySkipPermissions === true;
  const isRefused =
    isOn(env.CLAUDE_CODE_SUBPROCESS_ENV_SCRUB) ||
    (wanted === 'bypassPermissions' && forbidsBypass) ||
    (wanted === 'auto' && layers.some(forbidsAuto));
  return {
    problems,
    rules: [...written, ...aliasRules(written, definitions.toolAliases), ...(onlyManaged ? [] : optionRules(options))],
    permissionMode: isRefused ? 'default' : wanted,
    additionalDirectories: folders.map(launch.resolve),
    policy: { canBypass: wantsBypass && !forbidsBypass, ...switchesOf(launch, layers), ...definitions },
  };
}
