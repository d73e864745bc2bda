// Whether the tool or skill that a call names exists for its caller. If not, no hook sees the call.
import ignore from 'ignore';
import { pathWithin } from '../../config/paths';
import type { SkillEntry } from '../../config/types';
import { agentLacksTool, agentPolicy } from './agents';
import type { PermissionDecision, PermissionState, ToolCall } from './types';

function refusal(reason: string, error: string): PermissionDecision {
  return { behavior: 'deny', by: 'tool', reason, message: `<tool_use_error>${error}</tool_use_error>` };
}

const writtenSkill = ({ input }: ToolCall) => String(input.skill).replace(/^\//, '');

/** The skill that a Skill call names, by any of its names. */
export function calledSkill(call: ToolCall, { policy }: PermissionState): SkillEntry | undefined {
  if (call.tool !== 'Skill') return undefined;
  const written = writtenSkill(call);
  const skills = policy.skillIndex;
  return skills.find(({ name }) => name === written) ?? skills.find(({ aliases }) => aliases.includes(written));
}

function isAwake({ paths }: SkillEntry, { seenFiles, files }: PermissionState): boolean {
  const fits = (file: string) => {
    const inner = pathWithin(files.project, file);
    return Boolean(
      inner &&
        ignore({ allowRelativePaths: true })
          .add(paths ?? [])
          .ignores(inner),
    );
  };
  return !paths || seenFiles.some(fits);
}

function refusedSkill(call: ToolCall, state: PermissionState): PermissionDecision | undefined {
  const name = writtenSkill(call);
  const skill = calledSkill(call, state);
  if (!skill) {
    const assumed = [`No skill \`${name}\` is taken to come from the user's home, account or a nested folder.`];
    return { ...refusal(`there is no skill \`${name}\``, `Unknown skill: ${name}`), assumed };
  }
  const unlisted = skill.unlisted && !call.agent ? 'the `skills` option leaves it out' : undefined;
  const why =
    skill.refusal ??
    unlisted ??
    (isAwake(skill, state) ? undefined : 'no call has touched a file that fits its `paths`');
  return why ? refusal(`Claude cannot load \`${name}\`: ${why}`, `Skill ${name} cannot be used`) : undefined;
}

function whyNoTool(call: ToolCall, state: PermissionState): string | undefined {
  const { tool, agent } = call;
  const { offered, withheldTools, mainAgent } = state.policy;
  if (offered && !tool.startsWith('mcp__') && !offered.tools.includes(tool)) return `${offered.by} leaves out ${tool}`;
  const withheld = withheldTools.find((entry) => entry.tool === tool);
  if (withheld) return `${withheld.by} takes ${tool} away`;
  if (!agentLacksTool(call, state)) return undefined;
  return `${agent ? `the subagent \`${agent}\`` : `the main agent \`${mainAgent}\``} has no ${tool} tool`;
}

export function notOffered(call: ToolCall, state: PermissionState): PermissionDecision | undefined {
  const reason = whyNoTool(call, state);
  if (reason) return refusal(reason, `Error: No such tool available: ${call.tool}`);
  return call.tool === 'Skill' ? refusedSkill(call, state) : undefined;
}

/** What the definitions behind a call ask for, and Hooklab does not follow. */
export function definitionDoubts(call: ToolCall, state: PermissionState): string[] {
  const agent = agentPolicy(call.tool === 'Agent' ? String(call.input.subagent_type) : call.agent, state);
  return [
    ...(calledSkill(call, state)?.unfollowed ?? []).map((what) => `The skill has ${what}, which is not followed.`),
    ...(agent?.unfollowed ?? []).map((key) => `The subagent's \`${key}\` is not followed.`),
  ];
}
