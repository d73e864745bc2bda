// Says what in a configuration can change a verdict without being followed.
import { isObject } from '../../protocol/json';
import type { Launch } from '../launch';
import type { SettingsLayer } from '../settings';
import type { ConfigAssumption, HookGroup } from '../types';
import { doubtsAbout } from './doubt';
import { DOUBTED_OPTIONS, FOLLOWED_OPTIONS, OPTIONS_WITHOUT_BEARING } from './options';
import { DOUBTED_SETTINGS } from './settings';
import { DOUBTED_VARIABLES } from './variables';

const KNOWN_OPTIONS = new Set([...FOLLOWED_OPTIONS, ...OPTIONS_WITHOUT_BEARING, ...Object.keys(DOUBTED_OPTIONS)]);

function settingValues({ settings }: SettingsLayer): [string, unknown][] {
  const inner = Object.entries(settings.permissions ?? {});
  return [
    ...Object.entries(settings),
    ...inner.map(([key, value]): [string, unknown] => [`permissions.${key}`, value]),
  ];
}

export function unfollowed(
  { options }: Launch,
  layers: SettingsLayer[],
  env: Record<string, string>,
  groups: HookGroup[],
): ConfigAssumption[] {
  const hasCommand = ({ dropped, hooks }: HookGroup) =>
    !dropped && hooks.some(({ handler }) => handler.type === 'command');
  const events = [...new Set(groups.filter(hasCommand).map(({ event }) => event))];
  const unknown = Object.keys(options).filter((name) => !KNOWN_OPTIONS.has(name) && options[name] !== undefined);
  const replacesEnv = isObject(options.env) && !options.env.PATH && !isObject(options.extraArgs);
  return [
    ...doubtsAbout('option', options, DOUBTED_OPTIONS, events),
    ...unknown.map((name) => ({ text: `The option \`${name}\` is unknown, and is taken to have no effect.` })),
    ...doubtsAbout('setting', Object.fromEntries(layers.flatMap(settingValues)), DOUBTED_SETTINGS, events),
    ...doubtsAbout('variable', env, DOUBTED_VARIABLES, events),
    ...(replacesEnv ? [{ text: REPLACED_ENV, events }] : []),
  ];
}

const REPLACED_ENV = 'Hooks get `PATH` and `HOME` here, but the `env` option replaces the whole environment.';
