import { describeStep } from '@/app/_trace/describe-step';
import { type Step, stepName } from '@/lib/engine/job';
import { excerpt } from '@/lib/engine/words';
import { type HookEvent, isHookEvent } from '@/lib/protocol/names';
import { eventVariants, TOOL_VARIANTS } from '@/lib/protocol/variants';
import { withoutUndefined } from '../store/files';
import { kindOf, payloadKey, type StepKind } from '../store/work';
import { payloadText } from './payload';

const TOOL_CALL_EVENTS: HookEvent[] = [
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

/** The kinds of step that stand for more than one event. */
export const WHOLE_STEPS = {
  tool: {
    label: 'Tool call',
    hint: 'The whole chain, from PreToolUse through permissions to PostToolUse.',
    events: TOOL_CALL_EVENTS,
  },
  prompt: { label: 'Prompt', hint: 'The user starts a turn.', events: ['UserPromptSubmit'] },
  reply: { label: 'Reply', hint: 'Claude answers, and tries to end its turn.', events: ['MessageDisplay', 'Stop'] },
  batch: { label: 'Batch', hint: 'Several tool calls in one message.', events: TOOL_CALL_EVENTS },
} satisfies Partial<Record<StepKind, { label: string; hint: string; events: HookEvent[] }>>;

export function kindLabel(kind: StepKind): string {
  return isHookEvent(kind) ? kind : WHOLE_STEPS[kind].label;
}

const STARTERS = {
  tool: { tool: 'Bash', input: { command: 'npm test', description: 'Run the tests' } },
  prompt: { prompt: 'Fix the build.' },
  reply: { reply: 'The build is fixed.' },
  batch: {
    batch: [
      { tool: 'Bash', input: { command: 'git status' } },
      { tool: 'Write', input: { file_path: 'notes.md', content: '# Notes\n' } },
    ],
  },
};

export function stepChoices(kind: StepKind): StepChoice[] {
  if (isHookEvent(kind))
    return eventVariants(kind).map(({ label, input }) => ({ label, step: { event: kind, input } }));
  if (kind !== 'tool') return [];
  return TOOL_VARIANTS.map(({ label, tool, input, agent, dangerous }) => {
    const step = withoutUndefined({ tool, input, agent });
    const group = tool.startsWith('mcp__') ? 'MCP' : tool;
    return { label, hint: describeStep(step), group: agent ? 'From a subagent' : group, dangerous, step };
  });
}

export const OWN_GROUP = 'Your own';

/** Whether its payload is one that the visitor wrote, and not one that the pickers offer. */
export function isEdited(step: Step): boolean {
  const kind = kindOf(step);
  return payloadKey(step) !== payloadKey(firstStep(kind)) && !choiceOf(step, stepChoices(kind));
}

/** The visitor's own payloads of this kind that others have replaced. */
export function shelvedChoices(kind: StepKind, shelf: Step[] = []): StepChoice[] {
  const own = shelf.filter((step) => kindOf(step) === kind && isEdited(step));
  return own.map((step, index) => ({
    label: own.length > 1 ? `Your payload ${own.length - index}` : 'Your payload',
    hint: excerpt('event' in step ? JSON.stringify(step.input ?? {}) : describeStep(step)),
    group: OWN_GROUP,
    step,
  }));
}

export function firstStep(kind: StepKind): Step {
  return isHookEvent(kind) ? { event: kind, input: eventVariants(kind)[0]?.input } : STARTERS[kind];
}

export function choiceOf(step: Step, choices: StepChoice[]): StepChoice | undefined {
  const text = payloadText(step);
  const same = choices.filter(
    (choice) => stepName(choice.step) === stepName(step) && payloadText(choice.step) === text,
  );
  return same.find((choice) => choice.step.agent === step.agent) ?? same[0];
}

/** Another variant's call under the options that the visitor has set. A response only fits the tool that it was written for. */
export function withVariant(step: Step, variant: Step, current: StepChoice | undefined): Step {
  const agent = variant.agent ?? (step.agent === current?.step.agent ? undefined : step.agent);
  const fitting = 'tool' in step && stepName(variant) === step.tool ? step.response : undefined;
  const response = 'response' in variant ? variant.response : fitting;
  return withoutUndefined({ ...step, input: undefined, ...variant, agent, response });
}
