// `canUseTool` stands for the user, so it hears only of calls that nothing else has approved.
import { parseRule } from '../../engine/permissions/rule';
import type { PermissionPhase, StepTrace } from '../../engine/trace';
import { toolOf } from '../../engine/trace';
import { code } from '../../engine/words';
import { TOOL_NAMES } from '../../protocol/tools';
import type { Finding, Project, Rule } from '../rule';
import { readFunction } from '../source';

const USE_A_HOOK = 'move the policy into a PreToolUse hook, which sees every call';
const NEVER_ASKED_ANYWAY = ['Read', 'Glob', 'Grep', 'Agent', 'Task', 'TodoWrite'];
const FILE_WRITERS = ['Write', 'Edit', 'NotebookEdit'];

const codeOf = ({ trace, files }: Project) => {
  const location = trace.canUseTool?.location;
  return location ? readFunction(location, files).code : '';
};

/** The tools that a callback's code is about, by their names or else their fields. None where it treats all alike. */
function toolsJudged(text: string): string[] {
  const isWavedThrough = (tool: string) =>
    new RegExp(`\\bif \\([^!\\n]*["']${tool}["'][^!&\\n]*\\)\\s*\\{?\\s*return \\{\\s*behavior: ["']allow`).test(text);
  const named = [
    ...TOOL_NAMES.filter((tool) => new RegExp(`["']${tool}["']`).test(text)),
    ...(text.match(/mcp__[\w-]+/g) ?? []),
  ];
  const judged = named.filter((tool) => !isWavedThrough(tool));
  if (judged.length > 0) return judged;
  return [...(/\bcommand\b/.test(text) ? ['Bash'] : []), ...(/\bfile_path\b/.test(text) ? FILE_WRITERS : [])];
}

function isJudged(tool: string, text: string): boolean {
  const judged = toolsJudged(text);
  if (judged.length === 0) return !NEVER_ASKED_ANYWAY.includes(tool);
  return judged.some(
    (name) => name === tool || (name.startsWith('mcp__') && (tool.startsWith(name) || name.startsWith(tool))),
  );
}

function byMode({ config }: Project, text: string): Finding | undefined {
  const mode = config.permissionMode;
  const cure = `Use the mode \`default\`, or ${USE_A_HOOK}.`;
  if (mode === 'bypassPermissions')
    return { message: 'In `bypassPermissions` mode calls run without a question, so `canUseTool` is not asked.', cure };
  if (mode === 'dontAsk')
    return {
      message: 'In `dontAsk` mode a call that needs approval is refused, so `canUseTool` is never asked.',
      cure,
    };
  if (mode !== 'acceptEdits' || !toolsJudged(text).some((tool) => FILE_WRITERS.includes(tool))) return undefined;
  return {
    message:
      'In `acceptEdits` mode edits in the project run without a question, so `canUseTool` is not asked about them.',
    cure,
  };
}

function byRules({ config }: Project, text: string): Finding[] {
  const isAskedAnyway = (tool: string) =>
    config.rules.some((rule) => rule.behavior === 'ask' && parseRule(rule.text).tool === tool);
  return config.rules.flatMap(({ behavior, text: written, origin }) => {
    const { tool, pattern } = parseRule(written);
    if (behavior !== 'allow' || pattern || isAskedAnyway(tool) || !isJudged(tool, text)) return [];
    const place =
      origin.source === 'sdk'
        ? '`allowedTools`'
        : `the allow rules of ${code(origin.location?.file ?? 'the settings')}`;
    return {
      message: `${code(written)} is in ${place}, so its calls run and \`canUseTool\` is not asked about them.`,
      cure: `Remove it there, or ${USE_A_HOOK}.`,
    };
  });
}

function inText(project: Project): Finding[] {
  if (!project.trace.canUseTool) return [];
  const text = codeOf(project);
  const mode = byMode(project, text);
  return (mode ? [mode] : byRules(project, text)).map((found) => ({
    ...found,
    location: project.trace.canUseTool?.location,
  }));
}

/** The calls of a step that ran with no question, each with the phase that approved it. */
function unasked({ phases }: StepTrace): { tool: string; input: string; approval: PermissionPhase }[] {
  return phases.flatMap((phase, index) => {
    if (phase.kind !== 'tool') return [];
    const approval = phases
      .slice(0, index)
      .findLast((earlier) => earlier.kind === 'permission' && earlier.call === phase.call);
    if (approval?.kind !== 'permission' || approval.behavior !== 'allow') return [];
    return { tool: toolOf(phase), input: JSON.stringify(Object.values(phase.input)), approval };
  });
}

/** The texts that code looks for in its input. */
const TESTED = /\.(?:includes|startsWith|endsWith)\(["']([^"'\n]{2,})["']\)|\/((?:\\.|[^/\\\n])+)\/\w*\.test\(/g;

function looksFor(text: string, input: string): boolean {
  return [...text.matchAll(TESTED)].some(([, literal, pattern = '']) => {
    const words = literal ? [literal] : (pattern.replace(/\\[a-zA-Z]/g, ' ').match(/[\w-]{2,}/g) ?? []);
    return words.some((word) => input.includes(word));
  });
}

const notAsked: Rule = {
  id: 'can-use-tool-not-asked',
  severity: 'warning',
  inProject: inText,
  // A narrow rule or a read is approved on purpose, unless the callback looks for something in that very call.
  inSteps(project) {
    const { canUseTool, steps } = project.trace;
    if (!canUseTool || inText(project).length > 0) return [];
    const text = codeOf(project);
    const isAbout = (tool: string) =>
      isJudged(tool, text) || (tool === 'Read' && !/["'](Write|Edit|Bash)["']/.test(text));
    const missed = steps.flatMap(unasked).find(({ tool, input }) => isAbout(tool) && looksFor(text, input));
    if (!missed || !/["']deny["']/.test(text)) return [];
    return [
      {
        message: `\`canUseTool\` was not asked about this ${missed.tool} call, which ran. ${missed.approval.summary}`,
        cure: `${missed.approval.rule ? 'Narrow that rule' : 'Add an ask rule for such calls'}, or ${USE_A_HOOK}.`,
        location: canUseTool.location,
      },
    ];
  },
};

export const CAN_USE_TOOL_RULES = [notAsked];
