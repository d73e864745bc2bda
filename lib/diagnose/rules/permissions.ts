// Permission rules that match nothing, or something else than they seem to.
import type { PermissionRule } from '../../config/types';
import { parseRule } from '../../engine/permissions/rule';
import { code } from '../../engine/words';
import { TOOL_NAMES } from '../../protocol/tools';
import { replacement } from '../quick-fix';
import type { Finding, Project, Rule } from '../rule';

/** A rule that fails to restrict costs a guard; one that fails to allow costs only a question. */
function report({ files }: Project, rule: PermissionRule, flaw: string, mended: string | undefined): Finding {
  const { location } = rule.origin;
  return {
    severity: rule.behavior === 'allow' ? 'warning' : 'error',
    message: `The ${rule.behavior} rule ${code(rule.text)} ${flaw}.`,
    cure: mended ? `Write ${code(mended)}.` : 'Write `Tool` or `Tool(pattern)`, with one tool a rule.',
    location,
    quickFix: mended ? replacement(files, location, { find: rule.text, replace: mended }) : undefined,
  };
}

const writePath: Rule = {
  id: 'rule-write-path',
  severity: 'error',
  quirk: 'write-rules-ignored',
  inProject: (project) =>
    project.config.rules.flatMap((rule) => {
      const { tool, pattern } = parseRule(rule.text);
      if (!['Write', 'NotebookEdit', 'MultiEdit'].includes(tool) || !pattern || /^\w+:/.test(pattern)) return [];
      const mended = `Edit(${pattern})`;
      const isCovered = project.config.rules.some(
        ({ text, behavior }) => text === mended && behavior === rule.behavior,
      );
      return isCovered ? [] : report(project, rule, 'does nothing: only `Edit(…)` rules govern writes by path', mended);
    }),
};

const SYSTEM_FOLDER = /^\/(etc|usr|var|tmp|opt|root|home|Users)\//;

const singleSlash: Rule = {
  id: 'rule-single-slash',
  severity: 'error',
  quirk: 'single-slash-is-relative',
  inProject: (project) =>
    project.config.rules.flatMap((rule) => {
      const { tool, pattern = '' } = parseRule(rule.text);
      const [folder] = SYSTEM_FOLDER.exec(pattern) ?? [];
      if (!['Read', 'Edit'].includes(tool) || !folder || project.files.kind(project.files.project + folder)) return [];
      return report(project, rule, 'is not about an absolute path, which needs two slashes', `${tool}(/${pattern})`);
    }),
};

const malformed: Rule = {
  id: 'rule-never-matches',
  severity: 'error',
  inProject: (project) =>
    project.config.rules.flatMap((rule) => {
      const { tool, pattern } = parseRule(rule.text);
      const proper = TOOL_NAMES.find((name) => name !== tool && name.toLowerCase() === tool.toLowerCase());
      if (proper)
        return report(project, rule, 'never matches: names are case-sensitive', rule.text.replace(tool, proper));
      if (tool.startsWith('mcp__') && tool !== rule.text) {
        if (rule.behavior !== 'allow' && /^\s*[\w-]+\s*:/.test(pattern ?? '')) return [];
        const found = report(
          project,
          rule,
          'is skipped: in brackets an MCP rule takes only `field:value`, and only to deny or ask',
          pattern ? undefined : tool,
        );
        return pattern
          ? { ...found, cure: `Write ${code(tool)} for every call of it, or test the input in a hook.` }
          : found;
      }
      if (tool.endsWith('__.*')) return report(project, rule, 'is not a regular expression', tool.replace('.*', '*'));
      return /^[\w*.:-]+$/.test(tool) && pattern !== '' ? [] : report(project, rule, 'never matches', undefined);
    }),
};

export const PERMISSION_RULES = [writePath, singleSlash, malformed];
