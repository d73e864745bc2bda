// What a job names but does not have. Its steps would test something other than what their author meant.
import { absolutePath } from '../config/paths';
import type { Config, ProjectFiles } from '../config/types';
import type { Job } from './job';
import { isNamed } from './run/inject';
import type { RunError } from './trace';
import { code } from './words';

const PLUGIN_PARTS = ['.claude-plugin', 'hooks/hooks.json', 'skills', 'agents', 'commands', '.mcp.json', 'SKILL.md'];

function unknownInjection({ steps }: Job, { groups }: Config): RunError | undefined {
  const hooks = groups.flatMap((group) => group.hooks);
  const stray = steps
    .flatMap((step) => step.inject ?? [])
    .find(({ hook: name }) => !hooks.some((hook) => isNamed(hook, name)));
  if (!stray) return undefined;
  const known = [...new Set(hooks.map((hook) => code(hook.name)))].join(', ') || 'none';
  return {
    kind: 'setup',
    message: `\`inject\` names ${code(stray.hook)}, which is no registered hook. The hooks are: ${known}.`,
  };
}

function emptyPlugin({ plugins = [], steps }: Job, files: ProjectFiles): RunError | undefined {
  const isPlugin = (folder: string) => PLUGIN_PARTS.some((part) => files.kind(`${folder}/${part}`));
  // The runtime also takes a folder of plugins.
  const holdsPlugin = (folder: string) =>
    isPlugin(folder) || files.list(folder).some((name) => !name.startsWith('.') && isPlugin(`${folder}/${name}`));
  const empty = steps.length > 0 ? plugins.find((folder) => !holdsPlugin(absolutePath(folder, files))) : undefined;
  if (empty === undefined) return undefined;
  const message = `\`plugins\` names ${code(empty)}, which holds no plugin. Give the folder that has \`.claude-plugin/plugin.json\` or \`hooks/hooks.json\`.`;
  return { kind: 'setup', message };
}

export function setupError(job: Job, config: Config, files: ProjectFiles): RunError | undefined {
  return emptyPlugin(job, files) ?? unknownInjection(job, config);
}
