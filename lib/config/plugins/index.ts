// Which plugins load, and with what options.
import { isObject } from '../../protocol/json';
import type { Launch } from '../launch';
import type { SettingsLayer } from '../settings';
import type { ConfigAssumption, RegisteredHook } from '../types';
import { textValues } from '../values';
import { givenPlugins, marketPlugin, pluginsAmongSkills } from './find';
import { type Plugin, readPlugin, unloaded } from './read';

const BUILT_IN_MARKETS = /@(inline|skills-dir|builtin)$/;
const quirk = 'plugin-switched-off';

/** Each id in `enabledPlugins`, with the strongest layer that names it. */
function switchesIn(layers: SettingsLayer[]) {
  const entries = layers.flatMap((layer) =>
    Object.entries(layer.settings.enabledPlugins ?? {}).map(([id, value]) => ({ id, layer, isOn: value !== false })),
  );
  return new Map(entries.map((entry) => [entry.id.toLowerCase(), entry]));
}

function switched(plugin: Plugin, switches: ReturnType<typeof switchesIn>): Plugin {
  const entry = switches.get(plugin.id.toLowerCase());
  if (!plugin.loads || (entry?.isOn ?? plugin.manifest.defaultEnabled ?? true)) return plugin;
  const reason = entry
    ? `\`enabledPlugins\` turns \`${plugin.id}\` off`
    : `\`${plugin.name}\` has \`defaultEnabled: false\``;
  return unloaded(plugin, reason, {
    code: 'plugin-off',
    message: `${reason}, so nothing of it loads.`,
    fix: `To turn it on, write \`"enabledPlugins": { "${plugin.id}": true }\` in the settings.`,
    location: entry?.layer.document.locate(['enabledPlugins', entry.id]) ?? plugin.document?.locate(['defaultEnabled']),
    quirk,
  });
}

/** Of two plugins with one name, the first loads. */
function withoutNamesakes(plugin: Plugin, index: number, all: Plugin[]): Plugin {
  const first = all.findIndex(({ name, loads }) => loads && name === plugin.name);
  if (first === -1 || first >= index) return plugin;
  const groups = plugin.groups.map((group) => ({
    ...group,
    id: `${group.id}:copy${index}`,
    hooks: group.hooks.map((hook) => ({ ...hook, id: `${hook.id}:copy${index}` })),
  }));
  return unloaded({ ...plugin, groups }, 'An earlier plugin has the same name', {
    code: 'plugin-off',
    message: `An earlier plugin is also named \`${plugin.name}\`, so nothing of this one loads.`,
    fix: 'Give each plugin a name of its own.',
    location: plugin.document?.locate(['name']),
    quirk,
  });
}

/** A dependency is met by name alone, whatever version or marketplace it asks for. */
function withDependencies(plugins: Plugin[]): Plugin[] {
  const checked = plugins.map((plugin) => {
    const missing = plugin.manifest.dependencies
      ?.map((entry) => (typeof entry === 'string' ? entry.replace(/@.*/, '') : entry.name))
      .find((needed) => !plugins.some(({ name, loads }) => loads && name === needed));
    if (!plugin.loads || missing === undefined) return plugin;
    const reason = `\`${plugin.name}\` depends on the plugin \`${missing}\`, which is not loaded`;
    return unloaded(plugin, reason, {
      code: 'plugin-dependency',
      message: `${reason}, so nothing of it loads.`,
      fix: `Add the folder of \`${missing}\` to \`plugins\`, or remove it from \`dependencies\`.`,
      location: plugin.document?.locate(['dependencies']),
      quirk,
    });
  });
  return checked.some((plugin, index) => plugin !== plugins[index]) ? withDependencies(checked) : plugins;
}

export function readPlugins(launch: Launch, layers: SettingsLayer[], folders?: string[]) {
  const switches = switchesIn(layers);
  const given = [...givenPlugins(launch, folders), ...pluginsAmongSkills(launch)];
  const read = given.map((place) => readPlugin(place, launch.files));
  const assumed: ConfigAssumption[] = [];
  for (const { id, isOn } of switches.values()) {
    if (!isOn || !id.includes('@') || BUILT_IN_MARKETS.test(id)) continue;
    if (read.some(({ name }) => id.startsWith(`${name}@`))) continue;
    const place = marketPlugin(id, launch, layers);
    if (place) read.push(readPlugin(place, launch.files));
    else
      assumed.push({ text: `The plugin \`${id}\` is enabled but not installed here, and is taken to have no hooks.` });
  }
  const plugins = withDependencies(read.map((plugin) => switched(plugin, switches)).map(withoutNamesakes));
  return { plugins: plugins.map((plugin) => withOptionsNamed(plugin, layers)), assumed };
}

/** A project cannot set a plugin's options, and a `default` in the manifest never reaches a hook. */
export function pluginOptions({ name, id }: Plugin, layers: SettingsLayer[]): Record<string, string> {
  const own = layers.filter(({ source }) => source === 'user' || source === 'sdk');
  const entries = [name, id].flatMap((key) => own.map(({ settings }) => settings.pluginConfigs?.[key]));
  return textValues(...entries.filter(isObject).map(({ options }) => options));
}

/** Scenarios name a hook by the arguments that it gets. An option that may be a secret keeps its placeholder. */
function withOptionsNamed(plugin: Plugin, layers: SettingsLayer[]): Plugin {
  const { userConfig } = plugin.manifest;
  if (!userConfig) return plugin;
  const options = pluginOptions(plugin, layers);
  const shown = (whole: string, key: string) =>
    (userConfig[key] && !userConfig[key].sensitive && options[key]) || whole;
  const named = (hook: RegisteredHook) =>
    'args' in hook.handler ? { ...hook, signature: hook.signature.replace(/\$\{user_config\.(\w+)\}/g, shown) } : hook;
  return { ...plugin, groups: plugin.groups.map((group) => ({ ...group, hooks: group.hooks.map(named) })) };
}
