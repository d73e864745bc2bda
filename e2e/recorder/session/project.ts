// The case's files and callbacks, changed so that each hook notes its start in the journal.
import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { HookCallback, Options } from '@anthropic-ai/claude-agent-sdk';
import { buildSync } from 'esbuild';
import type { Folders } from '@/lib/protocol/placeholders';
import type { RecorderJob } from '../types';
import type { Journal } from './journal';

export function writeFile(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
}

export function layOutFiles({ files, trusted = true }: RecorderJob, folders: Folders, journal: Journal): void {
  const trust = { '~/.claude.json': { projects: { [folders.project]: { hasTrustDialogAccepted: true } } } };
  for (const [name, content] of Object.entries<unknown>({ ...(trusted && trust), ...files })) {
    const path = name.startsWith('~/') ? join(folders.home, name.slice(2)) : join(folders.project, name);
    const text = typeof content === 'string' ? content : JSON.stringify(content);
    const announce = `echo "{\\"kind\\":\\"hook\\",\\"name\\":\\"${basename(name)}\${*:+ $*}\\"}" >> ${journal.path}\n`;
    writeFile(
      path,
      text.replace(/^#!.*sh\n/, (firstLine) => firstLine + announce),
    );
  }
}

function announced(hook: HookCallback, journal: Journal): HookCallback {
  return (input, toolUseID, context) => {
    journal.note({ kind: 'hook', name: hook.name, input, detail: { toolUseID } });
    context.signal.addEventListener('abort', () => journal.note({ kind: 'abort', name: hook.name }));
    return hook(input, toolUseID, context);
  };
}

export async function loadOptions(job: RecorderJob, root: string, journal: Journal): Promise<Options> {
  if (!job.callbacks) return {};
  const project = join(root, 'project');
  const outfile = join(root, 'callbacks.mjs');
  process.chdir(project);
  buildSync({
    entryPoints: [join(project, job.callbacks)],
    bundle: true,
    platform: 'node',
    format: 'esm',
    keepNames: true,
    packages: 'external',
    outfile,
  });
  const module = await import(outfile);
  const options: Options = module.options ?? { hooks: module.hooks };
  const events = Object.entries(options.hooks ?? {}).map(([event, groups]) => [
    event,
    groups.map((group) => ({ ...group, hooks: group.hooks.map((hook) => announced(hook, journal)) })),
  ]);
  return { ...options, hooks: Object.fromEntries(events) };
}
