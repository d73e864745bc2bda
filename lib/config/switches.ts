// The settings that turn hooks off.
import type { Launch } from './launch';
import { dropGroups, type Findings } from './problems';
import type { SettingsLayer } from './settings';
import type { ConfigProblem, HookGroup, Origin } from './types';

interface Switch {
  layer: SettingsLayer;
  key: 'disableAllHooks' | 'allowManagedHooksOnly' | 'strictPluginOnlyCustomization';
  quirk: 'disable-spares-callbacks' | 'plugin-only-hooks';
  effect: string;
  stops(origin: Origin): boolean;
}

const STOPS_ALL = {
  quirk: 'disable-spares-callbacks',
  effect: 'no hook from settings, plugins, skills or subagents runs',
  stops: () => true,
} as const;

const managedOf = (layers: SettingsLayer[]) => layers.find((layer) => layer.source === 'managed');

/** Whether managed settings keep out a hook, skill or subagent of this origin because no plugin brings it. */
export function isLockedOut(layers: SettingsLayer[], surface: string, { source, name }: Origin): boolean {
  const lock = managedOf(layers)?.settings.strictPluginOnlyCustomization;
  // A plugin's skills and subagents go by `plugin:name`.
  const isBundled = source === 'plugin' || name?.includes(':');
  return !isBundled && (lock === true || (Array.isArray(lock) && lock.includes(surface)));
}

function activeSwitch(layers: SettingsLayer[]): Switch | undefined {
  const managed = managedOf(layers);
  if (managed?.settings.allowManagedHooksOnly) return { layer: managed, key: 'allowManagedHooksOnly', ...STOPS_ALL };
  // The strongest layer that speaks decides, but a shared project file cannot turn hooks back on.
  const layer = layers.findLast(
    ({ source, settings }) => settings.disableAllHooks || (settings.disableAllHooks === false && source !== 'project'),
  );
  if (layer?.settings.disableAllHooks) return { layer, key: 'disableAllHooks', ...STOPS_ALL };
  return (
    managed && {
      layer: managed,
      key: 'strictPluginOnlyCustomization',
      quirk: 'plugin-only-hooks',
      effect: 'hooks that no plugin brings are off',
      stops: (origin) => ['hooks', `${origin.source}s`].some((surface) => isLockedOut(layers, surface, origin)),
    }
  );
}

/** Applies the switch that is set to the groups that are not callbacks. */
export function applySwitches(groups: HookGroup[], layers: SettingsLayer[]): Findings {
  const active = activeSwitch(layers);
  if (!active || !groups.some((group) => !group.dropped && active.stops(group.origin))) return { groups, problems: [] };
  const { layer, key, quirk, effect, stops } = active;
  const reason = `\`${key}\` is set in \`${layer.document.label}\``;
  const problem: ConfigProblem = {
    code: 'hooks-disabled',
    loses: 'key',
    message: `${reason}, so ${effect}. SDK callbacks still run.`,
    fix: `Remove \`${key}\` to turn them on.`,
    location: layer.document.locate([key]),
    quirk,
  };
  return {
    groups: groups.flatMap((group) => (stops(group.origin) ? dropGroups([group], { reason, quirk }) : group)),
    problems: [problem],
  };
}

/** Safe mode stops every hook but callbacks, and bare mode stops those too. */
export function applyReducedMode(groups: HookGroup[], { reduced }: Launch): Findings {
  const stops = ({ dropped, hooks }: HookGroup) =>
    !dropped && (reduced === 'bare' || hooks.some(({ handler }) => handler.type !== 'callback'));
  if (!reduced || !groups.some(stops)) return { groups, problems: [] };
  const variable = reduced === 'safe' ? 'CLAUDE_CODE_SAFE_MODE' : 'CLAUDE_CODE_SIMPLE';
  const reason = `\`${variable}\` puts the runtime in ${reduced} mode`;
  const message = `${reason}, so ${reduced === 'safe' ? 'only SDK callbacks run' : 'no hook runs'}.`;
  return {
    groups: groups.flatMap((group) => (stops(group) ? dropGroups([group], { reason }) : group)),
    problems: [{ code: 'hooks-disabled', loses: 'key', message, fix: `Unset \`${variable}\` to turn them on.` }],
  };
}
