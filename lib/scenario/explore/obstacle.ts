import { type CaseTrace, type HookRun, startedRuns } from '../../engine/trace';

export interface Obstacle {
  /** Completes "Cannot tell:". */
  why: string;
  /** Taking the injections out would remove it. */
  isInjected?: boolean;
}

const isMadeToFail = ({ injected, reply }: HookRun) =>
  injected !== undefined && (injected.fault !== undefined || reply.kind === 'timed-out');

/** Why a search for races or faults could tell nothing about a step. Finding nothing would then read as good news. */
export function searchObstacle({ steps }: CaseTrace, index: number): Obstacle | undefined {
  const broken = steps
    .slice(0, index + 1)
    .flatMap(startedRuns)
    .find(isMadeToFail);
  if (broken) return { why: `\`${broken.hook.name}\` is still being made to fail`, isInjected: true };
  const step = steps[index];
  if (!step) return { why: 'this step is not reached' };
  return step.outcome === 'unknown' ? { why: step.verdict.cause } : undefined;
}
