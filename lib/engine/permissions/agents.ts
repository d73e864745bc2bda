// How a subagent's definition limits its calls.
import type { AgentPolicy } from '../../config/types';
import { isNameOf, namesTools, parseRule } from './rule';
import type { PermissionState, ToolCall } from './types';

const READING_AGENTS = ['Explore', 'Plan'].map(
  (name): AgentPolicy => ({ name, disallowedTools: ['Write', 'Edit', 'NotebookEdit'] }),
);

function policyOf({ agent }: ToolCall, state: PermissionState): AgentPolicy | undefined {
  return [...state.policy.agents, ...READING_AGENTS].find(({ name }) => name === agent);
}

export function agentLacksTool(call: ToolCall, state: PermissionState): boolean {
  const { tools, disallowedTools = [] } = policyOf(call, state) ?? {};
  const isOffered = tools?.some((entry) => namesTools(parseRule(entry).tool, call.tool)) ?? true;
  return !isOffered || disallowedTools.some((entry) => isNameOf(entry, call.tool));
}

/** A subagent's own mode replaces the session's, unless that one is already more permissive. */
export function stateForCaller(call: ToolCall, state: PermissionState): PermissionState {
  const mode = policyOf(call, state)?.permissionMode;
  return mode && !['bypassPermissions', 'acceptEdits', 'auto'].includes(state.mode) ? { ...state, mode } : state;
}
