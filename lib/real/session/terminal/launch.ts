// Says to the `claude` executable what the SDK's options would say to a query.
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Options, Settings } from '@anthropic-ai/claude-agent-sdk';
import { SDK_PACKAGE } from '../../../hosts/shared/sdk-stub';
import { type Context, DRIVERS_OWN, type Driver } from '../driver';

function executable({ runtime }: Context): string {
  return runtime.executable ?? createRequire(runtime.sdk).resolve(`${SDK_PACKAGE}-linux-${process.arch}/claude`);
}

/** Answers ahead the questions of a first start, except whether to trust the folder. */
export function skipOnboarding({ home }: Context, key: string): void {
  const path = join(home, '.claude.json');
  const own = JSON.parse(readFileSync(path, { encoding: 'utf8', flag: 'a+' }) || '{}');
  const answers = { hasCompletedOnboarding: true, theme: 'dark', customApiKeyResponses: { approved: [key] } };
  writeFileSync(path, JSON.stringify({ ...own, ...answers }));
}

/** There are no callbacks to watch events with, so commands do. */
function withWatchers({ journal }: Context, { watch = [] }: Driver, own: Settings): Settings {
  const command = `${DRIVERS_OWN} printf '{"kind":"watch","input":%s}\\n' "$(cat)" >> ${journal.path}`;
  const watchers = watch.map((event) => [
    event,
    [...(own.hooks?.[event] ?? []), { hooks: [{ type: 'command', command }] }],
  ]);
  return { ...own, prefersReducedMotion: true, hooks: { ...own.hooks, ...Object.fromEntries(watchers) } };
}

export function commandLine(context: Context, driver: Driver, options: Options): string[] {
  const { model, resume, debugFile, allowedTools = [], plugins = [], mcpServers = {}, extraArgs = {} } = options;
  const settings = withWatchers(context, driver, (options.settings ?? {}) as Settings);
  return [
    executable(context),
    ...['--permission-mode', options.permissionMode ?? 'default', '--settings', JSON.stringify(settings)],
    ...(Object.keys(mcpServers).length > 0 ? ['--mcp-config', JSON.stringify({ mcpServers })] : []),
    ...(debugFile ? ['--debug-file', debugFile] : []),
    ...(options.strictMcpConfig ? ['--strict-mcp-config'] : []),
    ...(model ? ['--model', model] : []),
    ...(resume ? ['--resume', resume] : []),
    ...(options.forkSession ? ['--fork-session'] : []),
    ...allowedTools.flatMap((tool) => ['--allowedTools', tool]),
    ...plugins.flatMap(({ path }) => ['--plugin-dir', path]),
    ...Object.entries(extraArgs).flatMap(([flag, value]) => (value === null ? `--${flag}` : [`--${flag}`, value])),
  ];
}
