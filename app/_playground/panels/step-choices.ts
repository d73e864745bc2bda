import { describeStep } from '@/app/_trace/describe-step';
import { type Step, stepName } from '@/lib/engine/job';
import type { HookEvent } from '@/lib/protocol/names';
import { eventVariants, TOOL_VARIANTS } from '@/lib/protocol/variants';
import { withoutUndefined } from '../store/files';
import { payloadText } from './payload';

/** A whole tool call, or one event. */
export type StepKind = HookEvent | 'tool';

export const TOOL_CALL_EVENTS: HookEvent[] = [
  'PreToolUse',
  'PermissionRequest',
  'PermissionDenied',
  'PostToolUse',
  'PostToolUseFailure',
  'PostToolBatch',
];

export interface StepChoice {
  label: string;
  hint?: string;
  group?: string;
  dangerous?: boolean;
  step: Step;
}

export function kindOf(step: Step): StepKind {
  return 'event' in step ? step.event : 'tool';
}

export function stepChoices(kind: StepKind): StepChoice[] {
  if (kind !== 'tool') return eventVariants(kind).map(({ label, input }) => ({ label, step: { event: kind, input } }));
  return TOOL_VARIANTS.map(({ label, tool, input, agent, dangerous }) => {
    const step = withoutUndefined({ tool, input, agent });
    const group = tool.startsWith('mcp__') ? 'MCP' : tool;
    return { label, hint: describeStep(step), group: agent ? 'From a subagent' : group, dangerous, step };
  });
}

export function firstStep(kind: StepKind): Step {
  return stepChoices(kind)[0]?.step ?? (kind === 'tool' ? { tool: 'Bash' } : { event: kind });
}

export function isSameCall(a: Step, b: Step): boolean {
  return stepName(a) === stepName(b) && a.agent === b.agent && payloadText(a) === payloadText(b);
}
