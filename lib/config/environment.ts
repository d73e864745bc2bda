// The variables that settings and options give to a session and its hooks.
import type { Launch } from './launch';
import type { SettingsLayer } from './settings';
import { textValues, words } from './values';

const anyOf = (names: string) => new RegExp(`^(${words(names).join('|')})$`);

/** Only whoever starts the runtime can set these. */
const NOT_FROM_SETTINGS = anyOf(`CLAUDE_CODE_(ACCOUNT_UUID|ENTRYPOINT|MESSAGING_.*|PROJECT_DIR_NAME|REMOTE)`);

/** With these a cloned repository could move the runtime's own files, or send its data elsewhere. */
const NOT_FROM_PROJECT = anyOf(`HOME TMPDIR TMP TEMP XDG_.* USERPROFILE (LOCAL)?APPDATA HOMEDRIVE HOMEPATH SystemRoot
  COMSPEC CLAUDE_CONFIG_DIR CLAUDE_CODE_(ENABLE_TELEMETRY|PLUGIN_CACHE_DIR|PLUGIN_SEED_DIR|PROCESS_WRAPPER|SAFE_MODE)
  CLAUDE_CODE_(SIMPLE|SYNC_PLUGINS|SYNC_SKILLS|TMPDIR)`);

/** The runtime keeps these from its hooks, wherever they are set. */
export const isWithheldFromHooks = (name: string) => name.startsWith('OTEL_') || name === 'CLAUDE_CODE_OAUTH_TOKEN';

function layerEnv({ source, settings }: SettingsLayer): Record<string, string> {
  const isShared = source === 'project' || source === 'local';
  const isIgnored = (name: string) => NOT_FROM_SETTINGS.test(name) || (isShared && NOT_FROM_PROJECT.test(name));
  return Object.fromEntries(Object.entries(textValues(settings.env)).filter(([name]) => !isIgnored(name)));
}

/** The `env` of the settings, laid over that of the SDK's options. */
export function configuredEnv({ options }: Launch, layers: SettingsLayer[]): Record<string, string> {
  return textValues(options.env, ...layers.map(layerEnv));
}

export function effortLevel({ options }: Launch, layers: SettingsLayer[], env: Record<string, string>): string {
  const fromSettings = layers.map(({ settings }) => settings.effortLevel).reverse();
  const isLevel = (value: unknown) => ['low', 'medium', 'high', 'xhigh', 'max'].includes(value as string);
  return String([env.CLAUDE_CODE_EFFORT_LEVEL, options.effort, ...fromSettings].find(isLevel) ?? 'medium');
}
