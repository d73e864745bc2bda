// The runtime falls back to a real shell without a word. So a harmless command first shows that the stand-in gets it.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Options } from '@anthropic-ai/claude-agent-sdk';
import { absolutePath } from '../../config/paths';
import { diskFiles } from '../../hosts/node/disk-files';
import type { JsonObject } from '../../protocol/json';
import { pick } from '../../scenario/jobs';
import type { SessionResult } from '../types';
import type { Context } from './driver';
import { conversation } from './drivers/conversation';
import { Journal, versionIn } from './journal';
import { configRoot, settingsOf } from './options';
import { playerOf } from './players';
import { trustProject, writeFile } from './project';
import { StandInShell } from './stand-in-shell';

const SETTINGS_FILES = ['~/.claude/settings.json', '.claude/settings.json', '.claude/settings.local.json'];
/** The options that could choose another shell. */
const OPTIONS = ['env', 'settings', 'settingSources', 'sandbox', 'extraArgs'];
const COMMAND = 'touch canary';

/** Hooks and rules cannot choose the shell, but they could keep the canary from reaching it. */
function withoutGuards(settings: JsonObject): JsonObject | undefined {
  const { hooks, permissions, disableAllHooks, ...rest } = settings;
  return Object.keys(rest).length > 0 ? rest : undefined;
}

function settingsText(text: string): string | undefined {
  try {
    return JSON.stringify(withoutGuards(JSON.parse(text)));
  } catch {
    return text;
  }
}

function bearingOnShell(context: Context, own: Options) {
  const { env, managedSettings = {}, trusted = true, surface } = context.job;
  const disk = diskFiles(context);
  const files = SETTINGS_FILES.flatMap((name) => {
    const text = settingsText(
      disk.read(absolutePath(name, { home: context.home, project: configRoot(own, context) })) ?? '{}',
    );
    return text ? [{ name, text }] : [];
  });
  const options = pick<JsonObject>(own, OPTIONS);
  if (own.settings) options.settings = withoutGuards({ ...settingsOf(own, context.project) });
  const policy = withoutGuards({ ...(own.managedSettings ?? managedSettings) });
  return { files, options: options as Options, setup: { env, trusted, surface, managedSettings: policy } };
}

/** Throws unless the stand-in holds under the case's settings. Those in `proven` are not tried again. */
export async function proveStandIn(
  context: Context,
  own: Options,
  proven: string[],
): Promise<Pick<SessionResult, 'proven' | 'version'>> {
  const bearing = bearingOnShell(context, own);
  const fingerprint = createHash('sha256')
    .update(JSON.stringify([context.runtime, bearing]))
    .digest('hex');
  if (proven.includes(fingerprint)) return {};

  const root = join(context.root, 'canary');
  const folders = { project: join(root, 'project'), home: join(root, 'home') };
  for (const folder of Object.values(folders)) mkdirSync(folder, { recursive: true });
  if (bearing.setup.trusted) trustProject(folders);
  for (const { name, text } of bearing.files) writeFile(absolutePath(name, folders), text);
  const journal = new Journal(join(root, 'journal'));
  const steps = [{ tool: 'Bash', input: { command: COMMAND } }];
  const trial: Context = {
    ...context,
    ...folders,
    root,
    journal,
    watch: undefined,
    job: { ...bearing.setup, project: { files: {} }, steps },
    shell: await StandInShell.start(root, journal, folders),
    has: { permissionHooks: false, timeouts: false },
  };
  await playerOf(trial).converse(trial, bearing.options, conversation(trial, steps));

  const log = journal.read();
  const ran = existsSync(join(folders.project, 'canary'));
  if (!ran && log.some(({ kind, name }) => kind === 'shell' && name === COMMAND)) {
    return { proven: fingerprint, version: versionIn(log) };
  }
  const crash = log.find(({ kind }) => kind === 'crash')?.reason ?? '';
  throw new Error(
    ran
      ? 'the runtime did not take the stand-in shell under these settings, so commands would really run. Look for `CLAUDE_CODE_SHELL` in them.'
      : `a trial command never reached the stand-in shell under these settings. ${crash}`.trim(),
  );
}
