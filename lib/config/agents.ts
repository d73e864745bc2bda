// Hooks and limits in the definitions of subagents.
import path from 'path-browserify';
import { isObject, type JsonObject } from '../protocol/json';
import { type DefinitionFolder, type Frontmatter, markdownFiles, readFrontmatter } from './frontmatter';
import { readHooks } from './hook-table';
import { dropGroups, type Findings } from './problems';
import { isMode, splitRules } from './rules';
import type { AgentPolicy, HookGroup, ProjectFiles } from './types';

export interface Agent extends Findings {
  policy: AgentPolicy;
}

function toPolicy(name: string, definition: JsonObject): AgentPolicy {
  const tools = splitRules(definition.tools);
  return {
    name,
    tools: tools.length > 0 ? tools : undefined,
    disallowedTools: splitRules(definition.disallowedTools),
    permissionMode: isMode(definition.permissionMode) ? definition.permissionMode : undefined,
  };
}

/** Why the runtime never runs a group of a subagent's frontmatter, and the fix. */
function whyDropped(group: HookGroup, folder: DefinitionFolder, trusted: boolean): [string, string] | undefined {
  if (folder.source === 'plugin') {
    return ["A plugin's subagent cannot bring hooks", "Move them to the plugin's `hooks/hooks.json`."];
  }
  if (folder.source === 'project' && !trusted) {
    return ['The folder is not trusted', 'Trust the folder, or move them to `.claude/settings.json`.'];
  }
  if (group.event !== 'SubagentStart') return undefined;
  return ['They are registered only once the subagent has started', 'Move them to a settings file.'];
}

function readAgent(name: string, document: Frontmatter, folder: DefinitionFolder, trusted: boolean): Agent {
  const { groups: written, problems } = readHooks({ document, origin: { source: 'agent', name }, id: `agent:${name}` });
  const groups = written.flatMap((group): HookGroup[] => {
    const [reason, fix] = whyDropped(group, folder, trusted) ?? [];
    if (!reason || !fix) return [group.event === 'Stop' ? { ...group, event: 'SubagentStop' } : group];
    const quirk = 'agent-hooks-dropped';
    const message = `The ${group.event} hooks of this subagent never run. ${reason}.`;
    problems.push({ code: quirk, loses: 'event', message, fix, location: group.origin.location, quirk });
    return dropGroups([group], { reason, quirk });
  });
  const definition = folder.plugin ? { ...document.value, permissionMode: undefined } : document.value;
  return { groups, problems, policy: toPolicy(name, definition) };
}

/** Of two subagents with one name the later wins, and the SDK's `agents` option comes last. */
export function readAgents(
  folders: DefinitionFolder[],
  option: unknown,
  files: ProjectFiles,
  trusted: boolean,
): Agent[] {
  const agents = new Map<string, Agent>();
  for (const folder of folders) {
    for (const file of markdownFiles(`${folder.path}/agents`, files)) {
      const document = readFrontmatter(file, files, ['hooks', 'tools', 'disallowedTools', 'permissionMode']);
      if (!document) continue;
      const own = typeof document.value.name === 'string' ? document.value.name : path.basename(file, '.md');
      const name = folder.plugin ? `${folder.plugin}:${own}` : own;
      agents.set(name, readAgent(name, document, folder, trusted));
    }
  }
  for (const [name, definition] of Object.entries(isObject(option) ? option : {})) {
    if (isObject(definition)) agents.set(name, { groups: [], problems: [], policy: toPolicy(name, definition) });
  }
  return [...agents.values()];
}
