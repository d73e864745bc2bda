// The settings that turn hooks off.
import { dropGroups, type Findings } from './problems';
import type { SettingsLayer } from './settings';
import type { ConfigProblem, HookGroup } from './types';

interface Switch {
  layer: SettingsLayer;
  key: 'disableAllHooks' | 'allowManagedHooksOnly';
}

function activeSwitch(layers: SettingsLayer[]): Switch | undefined {
  const managed = layers.find((layer) => layer.source === 'managed');
  if (managed?.settings.allowManagedHooksOnly) return { layer: managed, key: 'allowManagedHooksOnly' };
  // The strongest layer that speaks decides, but a shared project file cannot turn hooks back on.
  const layer = layers.findLast(
    ({ source, settings }) => settings.disableAllHooks || (settings.disableAllHooks === false && source !== 'project'),
  );
  return layer?.settings.disableAllHooks ? { layer, key: 'disableAllHooks' } : undefined;
}

/** Applies `disableAllHooks` and `allowManagedHooksOnly` to the groups that are not callbacks. */
export function applySwitches(groups: HookGroup[], layers: SettingsLayer[]): Findings {
  const active = activeSwitch(layers);
  if (!active || groups.every((group) => group.dropped)) return { groups, problems: [] };
  const { layer, key } = active;
  const reason = `\`${key}\` is set in \`${layer.document.label}\``;
  const quirk = 'disable-spares-callbacks';
  const problem: ConfigProblem = {
    code: 'hooks-disabled',
    loses: 'key',
    message: `${reason}, so no hook from settings, plugins, skills or subagents runs. SDK callbacks still do.`,
    fix: `Remove \`${key}\` to turn them on.`,
    location: layer.document.locate([key]),
    quirk,
  };
  return { groups: dropGroups(groups, { reason, quirk }), problems: [problem] };
}
