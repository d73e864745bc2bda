// The tools of a plugin's MCP server, named without the plugin.
import type { HookGroup, Origin } from '../../config/types';
import { hookPhases } from '../../engine/trace';
import { code } from '../../engine/words';
import { isObject } from '../../protocol/json';
import { replacement } from '../quick-fix';
import type { Finding, Project, Rule, Site } from '../rule';
import { admits, hasTool } from './common';

interface PluginServer {
  /** `mcp__server__` */
  bare: string;
  /** `mcp__plugin_name_server__` */
  full: string;
}

const safe = (name: string) => name.replace(/[^\w-]/g, '_');

function projectServers({ files }: Project): string[] {
  try {
    const config: unknown = JSON.parse(files.read(`${files.project}/.mcp.json`) ?? '{}');
    return isObject(config) && isObject(config.mcpServers) ? Object.keys(config.mcpServers) : [];
  } catch {
    return [];
  }
}

/** The servers that plugins bring, less those whose bare name may be right for a hook or rule of that origin. */
function pluginServers(project: Project, origin?: Origin): PluginServer[] {
  return (project.config.plugins ?? []).flatMap(({ name, root, mcpServers }) => {
    // In a plugin's own repository its `.mcp.json` is the project's too, but not where the plugin is installed.
    const taken = root === project.files.project && origin?.source === 'plugin' ? [] : projectServers(project);
    return mcpServers
      .filter((server) => !origin || !taken.includes(server))
      .map((server) => ({ bare: `mcp__${safe(server)}__`, full: `mcp__plugin_${safe(name)}_${safe(server)}__` }));
  });
}

const lacksPrefix = (text: string | undefined, { bare, full }: PluginServer) =>
  text?.includes(bare) && !text.includes(full);

function withoutPrefix({ bare, full }: PluginServer, what: string): Finding {
  return {
    message: `The tools of a plugin's MCP server start with ${code(full)}, so ${code(bare)} in this ${what} fits none of them.`,
    cure: `Write ${code(full)} in its place.`,
  };
}

function inMatcher(group: HookGroup, server: PluginServer, { files, groups }: Project): Finding | undefined {
  const hasTwin = groups.some((other) => other.event === group.event && other.matcher?.includes(server.full));
  if (hasTwin || admits(group, `${server.full}tool`)) return undefined;
  const { location } = group.origin;
  const quickFix = replacement(files, location, { find: server.bare, replace: server.full });
  return { ...withoutPrefix(server, 'matcher'), groupId: group.id, location, quickFix };
}

function inHandler({ hook, source }: Site, server: PluginServer): Finding | undefined {
  if (lacksPrefix(hook.if, server)) return withoutPrefix(server, '`if`');
  const found =
    lacksPrefix(source.code, server) &&
    !source.code.includes('mcp__plugin_') &&
    source.find(new RegExp(`${server.bare}(?=[\\w.*]*(["'|)]|$))`, 'm'));
  return found && source.code.includes('tool_name')
    ? { ...withoutPrefix(server, 'code'), location: found.location }
    : undefined;
}

const pluginPrefix: Rule = {
  id: 'mcp-plugin-prefix',
  severity: 'error',
  inProject: (project) =>
    project.config.rules.flatMap(({ text, origin }): Finding[] => {
      const isListed = ({ full }: PluginServer) =>
        project.config.rules.some((rule) => `${rule.text}__`.startsWith(full));
      const server = pluginServers(project, origin).find((one) => lacksPrefix(`${text}__`, one) && !isListed(one));
      return server ? [{ ...withoutPrefix(server, 'rule'), severity: 'warning', location: origin.location }] : [];
    }),
  inGroup(group, project) {
    const server = pluginServers(project, group.origin).find((one) => lacksPrefix(group.matcher, one));
    return server && inMatcher(group, server, project);
  },
  inHook: (site, project) =>
    hasTool(site.group) && pluginServers(project, site.hook.origin).flatMap((server) => inHandler(site, server) ?? []),
  // Where the plugin itself is not loaded, a call of one of its tools still shows the name.
  inSteps(project) {
    const known = pluginServers(project).map(({ full }) => full);
    return project.trace.steps.flatMap(hookPhases).flatMap(({ input, matches }) => {
      const [full] = /^mcp__plugin_.+?__/.exec(String(input.tool_name)) ?? [];
      if (!full || known.includes(full)) return [];
      return matches.flatMap(({ group, matched }) => {
        const name = group.matcher?.match(/(?<=mcp__)[\w-]+?__/g)?.find((server) => full.endsWith(`_${server}`));
        return (!matched && name && inMatcher(group, { bare: `mcp__${name}`, full }, project)) || [];
      });
    });
  },
};

export const PLUGIN_SERVER_RULES = [pluginPrefix];
