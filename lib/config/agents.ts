// Hooks and limits in the definitions of subagents.
import path from 'path-browserify';
import { isObject, type JsonObject } from '../protocol/json';
import type { DefinitionFolder } from './definition-folders';
import { type Frontmatter, markdownFiles, readFrontmatter, unreadFrontmatter } from './frontmatter';
import { readHooks } from './hook-table';
import type { Launch } from './launch';
import { dropGroups, type Findings } from './problems';
import { isMode } from './rules';
import type { AgentPolicy, ConfigProblem, HookGroup } from './types';
import { splitRules } from './values';

export interface Agent extends Findings {
  policy: AgentPolicy;
}

const KEYS = ['hooks', 'tools', 'disallowedTools', 'permissionMode', 'isolation', 'background'];
const MEMORY_TOOLS = ['Read', 'Write', 'Edit'];
const quirk = 'agent-hooks-dropped';

function toPolicy(name: string, definition: JsonObject): AgentPolicy {
  const { tools: written, disallowedTools, permissionMode, memory } = definition;
  const tools = splitRules(written);
  return {
    name,
    tools: tools.length > 0 || Array.isArray(written) ? [...tools, ...(memory ? MEMORY_TOOLS : [])] : undefined,
    disallowedTools: splitRules(disallowedTools),
    // A definition cannot give itself more than the session has.
    permissionMode: isMode(permissionMode) && permissionMode !== 'bypassPermissions' ? permissionMode : undefined,
    unfollowed: ['isolation', 'background'].filter((key) => definition[key]),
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
    if (!reason || !fix) return [group];
    const message = `The ${group.event} hooks of this subagent never run. ${reason}.`;
    problems.push({ code: quirk, loses: 'event', message, fix, location: group.origin.location, quirk });
    return dropGroups([group], { reason, quirk });
  });
  const definition = folder.plugin ? { ...document.value, permissionMode: undefined } : document.value;
  return { groups, problems, policy: toPolicy(name, definition) };
}

/** Outside a plugin, a file that lacks one of these defines no subagent. */
function skipped({ value, label, locate }: Frontmatter, agent: Agent): Findings | undefined {
  const lacks = ['name', 'description'].find((key) => value[key] === undefined);
  if (!lacks) return undefined;
  if (agent.groups.length === 0) return agent;
  const reason = `\`${label}\` has no \`${lacks}\``;
  const message = `${reason}, so the runtime skips this subagent and its hooks.`;
  const problem: ConfigProblem = {
    code: quirk,
    loses: 'file',
    message,
    fix: `Add \`${lacks}\`.`,
    location: locate([]),
  };
  return { groups: dropGroups(agent.groups, { reason }), problems: [problem] };
}

/** Of two subagents with one name the later wins, and the SDK's `agents` option comes last. */
export function readAgents(folders: DefinitionFolder[], { files, options, trusted }: Launch) {
  const agents = new Map<string, Agent>();
  const lost: Findings[] = [];
  for (const folder of folders) {
    for (const { file, way } of folder.agents.flatMap((at) => markdownFiles(at, files))) {
      const document = readFrontmatter(file, files, KEYS);
      const own = typeof document.value.name === 'string' ? document.value.name : path.basename(file, '.md');
      const name = folder.plugin ? [folder.plugin.name, ...way, own].join(':') : own;
      const agent = readAgent(name, document, folder, trusted);
      lost.push({ groups: [], problems: unreadFrontmatter(file, files, KEYS) });
      const loss = !folder.plugin && skipped(document, agent);
      if (loss) lost.push(loss);
      else agents.set(name, agent);
    }
  }
  for (const [name, definition] of Object.entries(isObject(options.agents) ? options.agents : {})) {
    if (isObject(definition)) agents.set(name, { groups: [], problems: [], policy: toPolicy(name, definition) });
  }
  return { agents: [...agents.values()], lost };
}

/** The full name of the definition that the main thread takes on. A plugin's may be named without its prefix. */
export function mainAgentName(wanted: unknown, agents: Agent[]): string | undefined {
  const names = [...agents.map(({ policy }) => policy.name), 'Explore', 'Plan', 'general-purpose'];
  return names.find((name) => name === wanted) ?? names.find((name) => name.endsWith(`:${wanted}`));
}

/** A subagent's Stop hooks run when it stops, which is SubagentStop. */
export function asSubagent(agent: Agent): Agent {
  const moved = (group: HookGroup): HookGroup =>
    group.event === 'Stop' && !group.dropped ? { ...group, event: 'SubagentStop' } : group;
  return { ...agent, groups: agent.groups.map(moved) };
}
