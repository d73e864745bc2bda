import type { Handler } from '../../config/types';
import { EVENTS } from '../../protocol/events';
import type { CommandRequest } from '../host';
import type { Reply } from '../trace';
import type { Call } from './call';

type Command = Extract<Handler, { type: 'command' }>;

export async function callCommand(handler: Command, call: Call): Promise<Reply> {
  const { session, input, json, probe, signal } = call;
  const { files } = session.host;
  const env = environment(call);
  const cwd = typeof input.cwd === 'string' && files.kind(input.cwd) === 'folder' ? input.cwd : files.project;
  const request = { ...commandLine(handler, env), cwd, env, stdin: `${json}\n`, signal };
  const result = await session.host.runCommand(request, probe);
  return result.kind === 'unsupported' ? { kind: 'unknown', message: result.message } : result;
}

function commandLine(handler: Command, env: Record<string, string>): Pick<CommandRequest, 'command' | 'args'> {
  const fill = (text: string, placeholders: RegExp) => text.replace(placeholders, (whole, name) => env[name] ?? whole);
  if (handler.args) {
    const fillAll = (text: string) => fill(text, /\$\{(CLAUDE_(?:PROJECT_DIR|PLUGIN_ROOT|PLUGIN_DATA))\}/g);
    return { command: fillAll(handler.command), args: handler.args.map(fillAll) };
  }
  // A shell expands the project's folder itself, but the plugin's are pasted into the line.
  const command = fill(handler.command, /\$\{(CLAUDE_PLUGIN_(?:ROOT|DATA))\}/g);
  if (handler.shell === 'powershell')
    return { command: 'pwsh', args: ['-NoProfile', '-NonInteractive', '-Command', command] };
  return { command };
}

function environment({ session, event, input, run }: Call): Record<string, string> {
  const { host, config } = session;
  const { origin, pluginRoot } = run.hook;
  const env: Record<string, string> = {
    ...config.env,
    CLAUDECODE: '1',
    CLAUDE_CODE_SESSION_ID: String(input.session_id),
    CLAUDE_PROJECT_DIR: host.files.project,
  };
  if (pluginRoot) env.CLAUDE_PLUGIN_ROOT = pluginRoot;
  if (origin.source === 'plugin') {
    env.CLAUDE_PLUGIN_DATA = `${host.scratch}/plugin-data/${origin.name?.replace(/[^\w-]/g, '-')}`;
    host.writeFile(`${env.CLAUDE_PLUGIN_DATA}/.keep`, '');
  }
  if (EVENTS[event].envFile) {
    if (!session.envFile) {
      session.envFile = `${host.scratch}/session-env.sh`;
      host.writeFile(session.envFile, '');
    }
    env.CLAUDE_ENV_FILE = session.envFile;
  }
  return env;
}
