import type { Handler } from '../../config/types';
import type { CommandRequest } from '../host';
import type { Reply } from '../trace';
import { code } from '../words';
import type { Call } from './call';
import { hookEnv, pluginOf, sessionVariable } from './hook-env';

type Command = Extract<Handler, { type: 'command' }>;
type Values = Record<string, string | undefined>;

const REFUSED = { kind: 'not-started', refused: true } as const;
const PLACEHOLDER = /\$\{(CLAUDE_PROJECT_DIR|CLAUDE_PLUGIN_ROOT|CLAUDE_PLUGIN_DATA|user_config\.[^}]+)\}/g;

export async function callCommand(handler: Command, call: Call): Promise<Reply> {
  const { session, input, json, probe, signal } = call;
  const { files } = session.host;
  const env = hookEnv(call);
  const values = placeholderValues(call, env);
  const message = whyNotStarted(handler, call, values);
  if (message) return { ...REFUSED, message };

  const cwd = typeof input.cwd === 'string' && files.kind(input.cwd) === 'folder' ? input.cwd : session.config.project;
  const line = commandLine(handler, values, sessionVariable(session, 'CLAUDE_CODE_SHELL_PREFIX'));
  const result = await session.host.runCommand({ ...line, cwd, env, stdin: `${json}\n`, signal }, probe);
  return result.kind === 'unsupported' ? { kind: 'unknown', message: result.message } : result;
}

function placeholderValues({ session, run: { hook } }: Call, env: Record<string, string>): Values {
  const plugin = pluginOf(session, hook);
  const options = Object.entries((plugin && session.config.pluginOptions[plugin.id]) ?? {});
  return {
    CLAUDE_PROJECT_DIR: env.CLAUDE_PROJECT_DIR,
    CLAUDE_PLUGIN_ROOT: hook.pluginRoot,
    CLAUDE_PLUGIN_DATA: plugin && env.CLAUDE_PLUGIN_DATA,
    ...Object.fromEntries(options.map(([key, value]) => [`user_config.${key}`, value])),
  };
}

/** The runtime starts no command that names a placeholder which it cannot fill, even in a comment. */
function whyNotStarted({ command, args }: Command, { run: { hook } }: Call, values: Values): string | undefined {
  for (const [whole, name = ''] of [command, ...(args ?? [])].join(' ').matchAll(PLACEHOLDER)) {
    const isOption = name.startsWith('user_config.');
    if (isOption && hook.origin.source !== 'plugin') continue;
    if (isOption && !args) return `${code(whole)} may stand only in \`args\`, not in a line for the shell`;
    if (values[name] !== undefined) continue;
    return `${code(whole)} ${isOption ? "is not set in the user's `pluginConfigs`" : "exists only in a plugin's hooks"}`;
  }
  return undefined;
}

const quoted = (text: string) => `'${text.replaceAll("'", "'\\''")}'`;

function commandLine(handler: Command, values: Values, prefix?: string): Pick<CommandRequest, 'command' | 'args'> {
  const fill = (text: string) => text.replace(PLACEHOLDER, (whole, name) => values[name] ?? whole);
  const { command, args, shell } = handler;
  if (args) return { command: fill(command), args: args.map(fill) };
  if (shell === 'powershell')
    return { command: 'pwsh', args: ['-NoProfile', '-NonInteractive', '-Command', fill(command)] };
  // Nothing is pasted into a line for `sh`, which expands the variables itself: not inside single quotes, then.
  if (!prefix) return { command };
  const [, program = prefix, flags = ''] = /^(.+)( -.*)$/.exec(prefix) ?? [];
  return { command: `${quoted(program)}${flags} ${quoted(command)}` };
}
