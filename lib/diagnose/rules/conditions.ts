// Mistakes in a handler's `if`.
import type { HookGroup } from '../../config/types';
import { FILE_TOOLS } from '../../engine/permissions/paths';
import { parseRule } from '../../engine/permissions/rule';
import { code } from '../../engine/words';
import { currentName, TOOL_NAMES } from '../../protocol/tools';
import type { Rule } from '../rule';
import { admits, hasTool } from './common';

const withoutTool: Rule = {
  id: 'if-without-tool',
  severity: 'error',
  inHook: ({ group, hook }) =>
    hook.if !== undefined &&
    !hasTool(group) && {
      message: `\`if\` tests a tool call, and ${group.event} has none, so this hook never runs.`,
      cure: 'Remove `if`, and test the input inside the hook.',
    },
};

/** Why no call can fit a condition, and the cure. */
function flawOf(condition: string, group: HookGroup): [string, string] | undefined {
  const { tool, pattern } = parseRule(condition);
  if (/\||\)\s*(&&|,)\s*\w+\(/.test(condition.replace(/"[^"]*"|'[^']*'/g, ''))) {
    return ['holds alternatives, but `if` takes a single rule', 'Write one handler for each.'];
  }
  const isMcp = /^mcp__[\w-]+__[\w-]+$/.test(tool);
  if (tool.startsWith('mcp__') && !isMcp) {
    return ['is not the full name of an MCP tool', 'Remove `if`, and use a matcher such as `mcp__server__.*`.'];
  }
  if (!isMcp && !TOOL_NAMES.includes(currentName(tool))) {
    return ["does not start with a tool's exact name", 'Write it as `Bash(git push *)` or `Write(*.ts)`.'];
  }
  if (pattern && tool !== 'Bash' && tool !== 'PowerShell' && !FILE_TOOLS.has(tool)) {
    return [`has a pattern, which \`if\` does not take for ${tool}`, 'Test the input inside the hook.'];
  }
  if (FILE_TOOLS.has(tool) && /\{.*,.*\}/.test(pattern ?? '')) {
    return ['has braces, which path patterns take literally', 'Write one handler for each pattern.'];
  }
  return admits(group, currentName(tool))
    ? undefined
    : ['names a tool that the matcher leaves out', 'Make the two agree.'];
}

const neverMatches: Rule = {
  id: 'if-never-matches',
  severity: 'error',
  inHook({ group, hook }) {
    const flaw = hook.if && hasTool(group) ? flawOf(hook.if, group) : undefined;
    return flaw && { message: `${code(hook.if ?? '')} ${flaw[0]}, so this hook never runs.`, cure: flaw[1] };
  },
};

const editMissesWrite: Rule = {
  id: 'if-edit-misses-write',
  severity: 'warning',
  quirk: 'if-needs-exact-tool',
  inHook({ group, hook }, { sites }) {
    if (!hook.if?.startsWith('Edit(') || !hasTool(group) || !admits(group, 'Write')) return undefined;
    const twin = hook.if.replace('Edit', 'Write');
    return (
      !sites.some((other) => other.hook.if === twin && other.hook.signature === hook.signature) && {
        message: `In \`if\`, ${code(hook.if)} means only the Edit tool, so a Write to the same file skips this hook.`,
        cure: `Add a second handler with ${code(twin)}.`,
      }
    );
  },
};

export const CONDITION_RULES = [withoutTool, neverMatches, editMissesWrite];
