// What each hook did over a whole replay.
import type { HookGroup, RegisteredHook, SourceLocation } from '../config/listing';
import { decides } from '../engine/select/not-replayed';
import { type CaseTrace, type HookRun, hookPhases, type StepTrace, startedRuns } from '../engine/trace';
import { excerpt } from '../engine/words';
import type { HookEvent } from '../protocol/names';
import { withPlaceholders } from '../scenario/suggest';

const LONGEST_FAILURE = 300;

export interface HookSummary {
  name: string;
  event: HookEvent;
  matcher?: string;
  location?: SourceLocation;
  /** False for a hook that decides nothing, unless all were run. */
  replayed: boolean;
  runs: number;
  /** How often it was left out for want of a mock. */
  skipped: number;
  /** Real time, absent where it never ran. */
  medianMs?: number;
  p95Ms?: number;
  totalMs?: number;
  failures: number;
  firstFailure?: string;
  /** Runs in which it sent a request that nothing answered. */
  unanswered: number;
}

/** Programs that answer a replay as if there were no network, unless they have stubs of the user's. */
export const SENDING_PROGRAMS = ['curl', 'wget'];

const lastWords = ({ reply }: HookRun) => (reply.kind === 'exited' && reply.stderr.trim().split('\n').at(-1)) || '';

export class HookTally {
  readonly #hooks = new Map<string, HookSummary & { times: number[] }>();

  /** `cutOff` are the programs that reach nothing. */
  constructor(
    groups: HookGroup[],
    allHooks = false,
    private readonly cutOff: string[] = [],
  ) {
    for (const { event, matcher, hooks } of groups) {
      for (const hook of hooks) {
        const about = { name: hook.name, event, matcher, location: hook.origin.location };
        const counts = { runs: 0, skipped: 0, failures: 0, unanswered: 0 };
        this.#hooks.set(hook.id, { ...about, replayed: allHooks || decides(event, hook), ...counts, times: [] });
      }
    }
  }

  /** Returns the hooks whose requests went unanswered in this step. */
  add(step: StepTrace, { folders }: CaseTrace): RegisteredHook[] {
    for (const { hookId, cause } of hookPhases(step).flatMap(({ matches }) =>
      matches.flatMap(({ skipped }) => skipped),
    )) {
      const summary = this.#hooks.get(hookId);
      if (summary && cause === 'no-mock') summary.skipped += 1;
    }
    const runs = startedRuns(step);
    for (const run of runs) {
      const summary = this.#hooks.get(run.hook.id);
      if (!summary) continue;
      summary.runs += 1;
      // A callback's timers take no real time here, though they would in a session.
      summary.times.push(Math.max(run.realMs ?? 0, run.endMs - run.startMs));
      if (this.#wentUnanswered(run)) summary.unanswered += 1;
      if (!run.failure) continue;
      summary.failures += 1;
      summary.firstFailure ??= excerpt(
        withPlaceholders(`${run.failure.message} ${lastWords(run)}`, folders),
        LONGEST_FAILURE,
      );
    }
    return runs.filter((run) => this.#wentUnanswered(run)).map(({ hook }) => hook);
  }

  summaries(): HookSummary[] {
    const rounded = (ms = 0) => Math.round(ms * 10) / 10;
    return [...this.#hooks.values()].map(({ times, ...summary }) => {
      if (times.length === 0) return summary;
      const sorted = Float64Array.from(times).sort();
      const at = (share: number) => rounded(sorted[Math.ceil(sorted.length * share) - 1]);
      return { ...summary, medianMs: at(0.5), p95Ms: at(0.95), totalMs: rounded(times.reduce((sum, ms) => sum + ms)) };
    });
  }

  #wentUnanswered({ activities }: HookRun): boolean {
    return activities.some(({ call, request, ending }) =>
      call ? this.cutOff.includes(call.program) : request && Number.isNaN(Number(ending)),
    );
  }
}
