// What one hook said, whatever became of the call.
import { readReply } from '../engine/read/read-reply';
import { isNamed } from '../engine/run/inject';
import { type HookPhase, type HookRun, hookPhases, type StepTrace } from '../engine/trace';
import type { AnswerExpectation } from './types';

function decisionOf(run: HookRun, { event }: HookPhase): AnswerExpectation['decision'] {
  const { failure, block, specific, output } = readReply(run, event);
  if (failure) return 'failed';
  if (block) return 'deny';
  const approval = output.decision === 'approve' ? 'allow' : undefined;
  return specific.permissionDecision ?? specific.decision?.behavior ?? approval ?? 'none';
}

/** One for each time that a hook with this name ran in the step. */
export function answersOf(entry: string, step: StepTrace): AnswerExpectation[] {
  return hookPhases(step).flatMap((phase) =>
    phase.runs
      .filter((run) => !run.forced && isNamed(run.hook, entry))
      .map((run) => {
        const exitCode = run.reply.kind === 'exited' ? run.reply.exitCode : null;
        return { decision: decisionOf(run, phase), ...(exitCode !== null && { exitCode }) };
      }),
  );
}
