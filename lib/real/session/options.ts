// The options of a session: the case's own, the driver's, and those that neither may change.
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { CanUseTool, Options, Settings } from '@anthropic-ai/claude-agent-sdk';
import type { McpMock } from '../../engine/job';
import { isWithin } from '../../hosts/node/paths';
import { responseText } from '../../protocol/tools';
import type { Context, Driver } from './driver';
import { scriptedMcpServer } from './servers';

/** A program's own process, executable or earlier session would take the place of the one under test. */
const NOT_THE_CASES = {
  spawnClaudeCodeProcess: undefined,
  executable: undefined,
  resume: undefined,
  continue: undefined,
  forkSession: undefined,
  sessionStore: undefined,
};

const OTHER_PROVIDERS = { CLAUDE_CODE_USE_BEDROCK: '', CLAUDE_CODE_USE_VERTEX: '', CLAUDE_CODE_USE_FOUNDRY: '' };

function withWatchers({ journal }: Context, own: Options, driver: Driver): Options['hooks'] {
  const hooks = { ...own.hooks };
  const watcher = async (input: object) => {
    journal.note({ kind: 'watch', input: { ...input } });
    return {};
  };
  for (const event of driver.watch ?? []) hooks[event] = [hooks[event] ?? [], { hooks: [watcher] }].flat();
  return hooks;
}

/** The servers behind `mocks.mcp`, and those of the MCP tools that the model calls. */
function mockedMcpServers({ job, journal }: Context, { calls = [] }: Driver): Options['mcpServers'] {
  const mocks = job.mocks?.mcp ?? [];
  const called = calls.flatMap(({ tool: name, response = 'ok', error }): McpMock[] => {
    const [, server, tool] = /^mcp__(.+?)__(.+)$/.exec(name) ?? [];
    const reply = error ?? responseText(name, response);
    return server && tool ? [{ server, tool, reply, isError: error !== undefined }] : [];
  });
  const serverOf = (name: string) => {
    const isOwn = ({ server }: McpMock) => server === name;
    return scriptedMcpServer({ mocks: mocks.filter(isOwn), called: called.filter(isOwn), journal: journal.path });
  };
  return Object.fromEntries([...mocks, ...called].map(({ server }) => [server, serverOf(server)]));
}

/** A folder outside the case's own names a place that the project stands for. */
function ownFolder(option: unknown, { project, home }: Context): string | undefined {
  const path = typeof option === 'string' ? resolve(project, option) : undefined;
  const isOwn = path && [project, home].some((folder) => isWithin(folder, path));
  return isOwn && statSync(path, { throwIfNoEntry: false })?.isDirectory() ? path : undefined;
}

/** The folder whose settings the session loads. */
export const configRoot = (own: Options, context: Context) =>
  ownFolder(own.projectConfigRoot, context) ?? ownFolder(own.cwd, context) ?? context.project;

/** A session has Glob and Grep only where a rule names them. These rules allow nothing. */
function searchTools({ watch, root }: Context, { calls = [] }: Driver): string[] {
  const called = ['Glob', 'Grep'].filter((name) => watch && calls.some(({ tool }) => tool === name));
  return called.map((name) => `${name}(/${root}/nothing)`);
}

/** The option is an object, its JSON, or a file's path. */
function settingsFile({ settings }: Options, project: string): string | undefined {
  return typeof settings === 'string' && !settings.trimStart().startsWith('{') ? resolve(project, settings) : undefined;
}

export function settingsOf(options: Options, project: string): Settings {
  const file = settingsFile(options, project);
  const given = file ? readFileSync(file, 'utf8') : (options.settings ?? {});
  return typeof given === 'string' ? JSON.parse(given) : given;
}

/** A file's rules name paths from its own folder, so the longer settings are saved beside it. */
function withVariables(options: Options, project: string, variables: Settings['env']): Options['settings'] {
  const own = settingsOf(options, project);
  const settings = { ...own, env: { ...own.env, ...variables } };
  const file = settingsFile(options, project);
  if (!file) return settings;
  const copy = `${file}.hooklab.json`;
  writeFileSync(copy, JSON.stringify(settings));
  return copy;
}

/**
 * What keeps a user's commands and servers from running. The variables go into the `settings` option, which outranks
 * the `env` of the project's and the user's settings.
 */
function standIns({ project, shell, env }: Context, options: Options, modelEnv: Options['env']): Options {
  if (!shell) return {};
  const { PATH, HOME, ...model } = modelEnv ?? {};
  const pinned = { ...model, ...OTHER_PROVIDERS, ...env, CLAUDE_CODE_SHELL: shell.path };
  return {
    settings: withVariables(options, project, pinned),
    env: { ...options.env, ...pinned },
    strictMcpConfig: true,
  };
}

export function sessionOptions(
  context: Context,
  own: Options,
  driver: Driver,
  { canUseTool, env }: { canUseTool: CanUseTool; env: Options['env'] },
): Options {
  const { job, project, runtime } = context;
  // Without one, the runtime takes `permissions.defaultMode` from the settings.
  const permissionMode = job.permissionMode ?? own.permissionMode;
  const options: Options = {
    allowDangerouslySkipPermissions: permissionMode === 'bypassPermissions',
    plugins: job.plugins?.map((path) => ({ type: 'local', path: resolve(project, path) })),
    managedSettings: job.managedSettings,
    ...own,
    ...NOT_THE_CASES,
    cwd: ownFolder(own.cwd, context) ?? project,
    projectConfigRoot: ownFolder(own.projectConfigRoot, context),
    pathToClaudeCodeExecutable: runtime.executable,
    includeHookEvents: true,
    canUseTool,
    ...driver.options,
    debugFile: context.watch?.debugLog?.path ?? own.debugFile,
    mcpServers: { ...driver.options?.mcpServers, ...mockedMcpServers(context, driver) },
    permissionMode,
    allowedTools: [...(driver.options?.allowedTools ?? own.allowedTools ?? []), ...searchTools(context, driver)],
    hooks: withWatchers(context, own, driver),
    env: { ...own.env, ...env, ...job.env, ...driver.env },
  };
  // A hook with `args` is started without the watch's script, and must still find the stubs.
  if (context.watch) options.env = { ...options.env, PATH: context.watch.inFrontOf(options.env?.PATH) };
  return { ...options, ...standIns(context, options, env) };
}
