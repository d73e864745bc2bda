import type { HookPhase, HookRun } from '@/lib/engine/trace';
import { makeScale, type Scale } from './scale';

/** What a lane draws, in milliseconds since its phase began. */
export interface LaneTimes {
  end: number;
  deadline: number;
  /** The end of what went on after the answer or the deadline. */
  overrun?: number;
  /** How long the hook takes or, where it was cut off, would have taken. */
  duration: number;
}

function lastWork({ activities, background, late, endMs }: HookRun): number {
  const ends = activities.map((activity) => activity.endMs ?? background?.untilMs ?? endMs);
  return ends.reduce((latest, end) => Math.max(latest, end), late?.atMs ?? endMs);
}

export function laneTimes(run: HookRun, originMs: number): LaneTimes {
  const end = run.endMs - originMs;
  const duration = run.injected?.durationMs ?? (run.late?.atMs ?? run.endMs) - originMs;
  const last = Math.max(lastWork(run) - originMs, duration);
  return { end, deadline: run.deadlineMs - originMs, duration, overrun: last > end ? last : undefined };
}

export function phaseScale({ runs, startMs }: HookPhase): Scale {
  const lanes = runs.map((run) => laneTimes(run, startMs));
  const durations = lanes.flatMap(({ end, overrun }) => [end, overrun ?? 0]);
  return makeScale(
    durations,
    lanes.map(({ deadline }) => deadline),
  );
}
