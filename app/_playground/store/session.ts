import type { Step } from '@/lib/engine/job';
import type { Snapshot } from '@/lib/share/types';
import { withoutUndefined } from './files';

/** The steps of a session, split around the selected one. A single event is a session of one step. */
export type Session = Pick<Snapshot, 'before' | 'step' | 'after'>;

export function allSteps({ before = [], step, after = [] }: Session): Step[] {
  return [...before, step, ...after];
}

export function selectedIndex({ before }: Session): number {
  return before?.length ?? 0;
}

/** Selects the step nearest to `index`. An empty list changes nothing, since a session always has a step. */
export function withSteps<T extends Session>(session: T, steps: Step[], index: number): T {
  const at = Math.max(0, Math.min(index, steps.length - 1));
  const step = steps[at];
  if (!step) return session;
  const [before, after] = [steps.slice(0, at), steps.slice(at + 1)].map((part) => (part.length > 0 ? part : undefined));
  return withoutUndefined({ ...session, before, step, after });
}

export function withSelection<T extends Session>(session: T, index: number): T {
  return withSteps(session, allSteps(session), index);
}

/** Adds a step after the selected one, and selects it. */
export function addStep<T extends Session>(session: T, step: Step): T {
  const at = selectedIndex(session) + 1;
  return withSteps(session, allSteps(session).toSpliced(at, 0, step), at);
}

export function moveStep<T extends Session>(session: T, by: -1 | 1): T {
  const from = selectedIndex(session);
  const others = allSteps(session).toSpliced(from, 1);
  const to = Math.max(0, from + by);
  return withSteps(session, others.toSpliced(to, 0, session.step), to);
}

export function removeStep<T extends Session>(session: T): T {
  const at = selectedIndex(session);
  return withSteps(session, allSteps(session).toSpliced(at, 1), at);
}

/** Whichever of them is selected. */
export function hasSameSteps(a: Session, b: Session): boolean {
  const [first, second] = [allSteps(a), allSteps(b)];
  return first.length === second.length && first.every((step, index) => step === second[index]);
}
