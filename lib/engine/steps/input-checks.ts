// Calls that a tool turns down by itself, for their shape or for the state of their file.
import { toolError } from '../tool-error';
import { planFileTool } from '../world/file-tools';
import type { Approval, Attempt } from './attempt';

export function rejectInput({ log, call }: Attempt, error: string): Approval {
  log.phases.push({
    kind: 'tool',
    label: 'Input',
    tool: call.tool,
    tone: 'block',
    summary: error,
    input: call.input,
    rejected: true,
  });
  log.model.push(toolError(error));
  const cause = log.place({ text: `${call.tool} rejects this input before any hook sees it`, detail: error });
  return { outcome: 'blocked', cause, call };
}

export function fileRefusal({ log, call }: Attempt): string | undefined {
  const plan = planFileTool(call, log.session.files);
  log.assume(plan?.assumed);
  return plan?.refusal;
}

/** A PreToolUse hook's rewrite is checked against the file as the model's input was. */
export function refuseRewrite(attempt: Attempt, hookId: string): Approval | undefined {
  const { log, call } = attempt;
  const refusal = attempt.alone ? undefined : fileRefusal(attempt);
  if (!refusal) return undefined;
  const text = `PreToolUse hook for ${call.tool} returned updatedInput that the tool refused: ${refusal}`;
  log.model.push(toolError(text, hookId));
  const cause = log.place({
    text: `a hook rewrote the input into one that ${call.tool} refuses`,
    detail: refusal,
    hookId,
  });
  return { outcome: 'blocked', cause, call };
}
