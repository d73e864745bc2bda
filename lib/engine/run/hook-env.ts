// The variables that a command hook gets.
import { isWithheldFromHooks } from '../../config/environment';
import { pluginDataFolder } from '../../config/paths';
import type { PluginInfo, RegisteredHook } from '../../config/types';
import { EVENTS } from '../../protocol/events';
import { isObject } from '../../protocol/json';
import { RUNTIME_VERSION, SDK_VERSION } from '../../protocol/names';
import type { Session } from '../session';
import type { Call } from './call';

/** Above the highest id that Linux or macOS gives out, so that a hook which signals it hits no process. */
const RUNTIME_PID = '4194305';

/** A variable of the runtime's own environment. */
export function sessionVariable({ host, config }: Session, name: string): string | undefined {
  return config.env[name] ?? host.env[name];
}

/** The plugin whose hooks file holds a hook. The hooks of its skills get its root, and nothing more. */
export function pluginOf({ config }: Session, { origin, pluginRoot }: RegisteredHook): PluginInfo | undefined {
  return origin.source === 'plugin' ? config.plugins.find(({ root }) => root === pluginRoot) : undefined;
}

function pluginVariables({ config, host }: Session, { id }: PluginInfo): Record<string, string> {
  const usual = pluginDataFolder(config.policy.configFolder, id);
  // The data of a plugin in the user's real home is neither read nor changed.
  const data = host.isThrowAway(usual) ? usual : pluginDataFolder(host.scratch, id);
  host.writeFile(`${data}/.keep`, '');
  const options = Object.entries(config.pluginOptions[id] ?? {}).map(([key, value]) => [
    `CLAUDE_PLUGIN_OPTION_${key.replace(/\W/g, '_').toUpperCase()}`,
    value,
  ]);
  return { ...Object.fromEntries(options), CLAUDE_PLUGIN_DATA: data };
}

function surfaceVariables({ job }: Session): Record<string, string> {
  if (job.surface === 'terminal') return { CLAUDE_CODE_ENTRYPOINT: 'cli' };
  return { CLAUDE_CODE_ENTRYPOINT: 'sdk-ts', CLAUDE_AGENT_SDK_VERSION: SDK_VERSION };
}

function envFile(session: Session): string {
  if (!session.envFile) {
    session.envFile = `${session.host.scratch}/session-env.sh`;
    session.host.writeFile(session.envFile, '');
  }
  return session.envFile;
}

/** What is laid over the host's variables. */
export function hookEnv({ session, event, input, run: { hook } }: Call): Record<string, string> {
  const { host, config } = session;
  const plugin = pluginOf(session, hook);
  const inherited = Object.keys(host.env).filter(isWithheldFromHooks);
  return {
    AI_AGENT: host.env.AI_AGENT ?? `claude-code_${RUNTIME_VERSION.replaceAll('.', '-')}_harness`,
    ...surfaceVariables(session),
    ...Object.fromEntries(inherited.map((name) => [name, ''])),
    ...Object.fromEntries(Object.entries(config.env).filter(([name]) => !isWithheldFromHooks(name))),
    CLAUDECODE: '1',
    CLAUDE_CODE_CHILD_SESSION: '1',
    CLAUDE_CODE_SESSION_ID: String(input.session_id),
    CLAUDE_PID: RUNTIME_PID,
    CLAUDE_PROJECT_DIR: config.configRoot,
    ...(isObject(input.effort) && { CLAUDE_EFFORT: String(input.effort.level) }),
    ...(hook.pluginRoot && { CLAUDE_PLUGIN_ROOT: hook.pluginRoot }),
    ...(plugin && pluginVariables(session, plugin)),
    ...(EVENTS[event].envFile && { CLAUDE_ENV_FILE: envFile(session) }),
  };
}
