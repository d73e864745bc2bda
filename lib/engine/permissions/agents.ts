// How the definition of a subagent, or of the main agent, limits its calls.
import type { AgentPolicy } from '../../config/types';
import { namesTools, parseRule } from './rule';
import type { PermissionState, ToolCall } from './types';

const READING_AGENTS = ['Explore', 'Plan'].map(
  (name): AgentPolicy => ({ name, disallowedTools: ['Write', 'Edit', 'NotebookEdit'] }),
);

export function agentPolicy(name: string | undefined, state: PermissionState): AgentPolicy | undefined {
  return [...state.policy.agents, ...READING_AGENTS].find((policy) => policy.name === name);
}

/** A pattern in either list is dropped, so that the entry stands for the whole tool. */
export function agentLacksTool({ tool, agent }: ToolCall, state: PermissionState): boolean {
  const { tools, disallowedTools = [] } = agentPolicy(agent ?? state.policy.mainAgent, state) ?? {};
  const names = (entry: string) => namesTools(parseRule(entry).tool, tool);
  return tools?.some(names) === false || disallowedTools.some(names);
}

/** A subagent's own mode replaces the session's, unless that one is already more permissive. */
export function stateForCaller(call: ToolCall, state: PermissionState): PermissionState {
  const mode = agentPolicy(call.agent, state)?.permissionMode;
  return mode && !['bypassPermissions', 'acceptEdits', 'auto'].includes(state.mode) ? { ...state, mode } : state;
}
