import type { Phase, StepTrace } from '@/lib/engine/trace';

const ranHooks = (phase: Phase) => phase.kind === 'hooks' && phase.runs.length > 0;
const hasMatchers = (phase: Phase) => phase.kind === 'hooks' && phase.matches.length > 0;

/** The phase to show first: the one that stopped the step or, where nothing did, the one in which the user's hooks are. */
export function openingPhase({ phases, verdict, outcome }: StepTrace): number {
  const settling = phases[verdict.phase];
  if (outcome !== 'proceeded' || (settling && (ranHooks(settling) || settling.kind === 'callback')))
    return verdict.phase;
  const spoke = phases.findIndex(
    (phase) => phase.kind === 'hooks' && phase.effects.some(({ fate }) => fate !== 'none'),
  );
  const candidates = [
    spoke,
    phases.findIndex(ranHooks),
    phases.findIndex(({ kind }) => kind === 'callback'),
    phases.findIndex(hasMatchers),
  ];
  return candidates.find((index) => index >= 0) ?? verdict.phase;
}
