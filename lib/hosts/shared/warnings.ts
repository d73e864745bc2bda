import type { StepTrace } from '../../engine/trace';

/** Adds what a host knows and the engine cannot. */
export function addWarning(step: StepTrace, warning: string): void {
  if (!step.warnings?.includes(warning)) step.warnings = [...(step.warnings ?? []), warning];
}
