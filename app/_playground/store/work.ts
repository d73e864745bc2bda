import type { Step } from '@/lib/engine/job';
import type { HookEvent } from '@/lib/protocol/names';
import { pick } from '@/lib/scenario/jobs';
import type { Snapshot } from '@/lib/share/types';
import { allSteps } from './session';
import type { Work } from './state';

/** What the event picker chooses: a whole tool call, a part of the conversation, or one event. */
export type StepKind = 'tool' | 'prompt' | 'reply' | 'batch' | HookEvent;

export function kindOf(step: Step): StepKind {
  if ('event' in step) return step.event;
  if ('prompt' in step) return 'prompt';
  if ('reply' in step) return 'reply';
  return 'batch' in step ? 'batch' : 'tool';
}

export function titleOf(snapshot: Snapshot): string {
  return snapshot.scenario.name ?? 'Untitled';
}

/** The step of this kind as the visitor last left it. */
export function lastStepOfKind({ snapshot, shelf = [] }: Work, kind: StepKind): Step | undefined {
  return [snapshot.step, ...shelf].find((step) => kindOf(step) === kind);
}

/** Every step that the visitor has, in the session or put aside, with each payload once. The selected one is first. */
export function ownSteps({ snapshot, shelf = [] }: Work): Step[] {
  const steps = [snapshot.step, ...allSteps(snapshot), ...shelf];
  const keys = steps.map(payloadKey);
  return steps.filter((_, index) => keys.indexOf(keys[index] ?? '') === index);
}

/** Puts the selected step aside for `next`, which leaves the shelf if it was there. */
export function withStepShelved(work: Work, next: Step): Work {
  const { step } = work.snapshot;
  const moving = [step, next].map(payloadKey);
  const others = (work.shelf ?? []).filter((other) => !moving.includes(payloadKey(other)));
  return { ...work, shelf: payloadKey(step) === payloadKey(next) ? others : [step, ...others] };
}

export function withUnfinished(work: Work, key: string, text: string | undefined): Work {
  const { [key]: _earlier, ...others } = work.unfinished ?? {};
  const unfinished = text === undefined ? others : { ...others, [key]: text };
  return { ...work, unfinished: Object.keys(unfinished).length > 0 ? unfinished : undefined };
}

/** The same for two steps that differ only in their options. */
export function payloadKey(step: Step): string {
  return JSON.stringify(pick(step, ['tool', 'event', 'prompt', 'reply', 'batch', 'input']));
}

/**
 * The work after a change. `payloadText` belongs to the selected step: it waits among the
 * unfinished texts while another step is selected.
 */
export function withSnapshot(work: Work, snapshot: Snapshot, typedPayload?: string): Work {
  const title = snapshot.scenario.name === work.snapshot.scenario.name ? work.title : titleOf(snapshot);
  const changed = { ...work, title, snapshot };
  if (typedPayload !== undefined) return { ...changed, payloadText: typedPayload };
  if (snapshot.step === work.snapshot.step) return changed;
  const [left, reached] = [payloadKey(work.snapshot.step), payloadKey(snapshot.step)];
  if (left === reached) return changed;
  const payloadText = work.unfinished?.[reached];
  const canComeBack = [...allSteps(snapshot), ...(work.shelf ?? [])].includes(work.snapshot.step);
  const kept = withUnfinished(changed, left, canComeBack ? work.payloadText : undefined);
  return { ...withUnfinished(kept, reached, undefined), payloadText };
}
