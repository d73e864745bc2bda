import type { Cause } from '../combine/round';
import type { Step } from '../job';
import type { Session } from '../session';
import type { Effect, Message, Phase } from '../trace';

/** A cause, with the index of the phase in which it arose. */
export type PlacedCause = Cause & { phase: number };

/** What has happened so far in one step. */
export class StepLog<S extends Step = Step> {
  readonly phases: Phase[] = [];
  readonly model: Message[] = [];
  readonly user: Message[] = [];
  /** Effects that come to nothing if the model gets no further request. */
  readonly needModel: Effect[] = [];
  /** Hooks that tried or failed to guard, without effect. */
  readonly slips: PlacedCause[] = [];
  readonly assumed = new Set<string>();
  readonly warnings = new Set<string>();
  asked = false;
  halt?: PlacedCause;
  /** The first hook whose answer nobody can know. */
  unknown?: PlacedCause;
  readonly #startedAt: number;

  constructor(
    readonly session: Session,
    readonly step: S,
  ) {
    this.#startedAt = session.host.clock.now();
  }

  /** Milliseconds since the step began. */
  readonly now = (): number => Math.round(this.session.host.clock.now() - this.#startedAt);

  /** Places a cause in the latest phase. */
  place(cause: Cause): PlacedCause {
    return { ...cause, phase: this.phases.length - 1 };
  }

  assume(...lists: (string[] | undefined)[]): void {
    for (const text of lists.flatMap((list) => list ?? [])) this.assumed.add(text);
  }

  skip(label: string, summary: string): void {
    this.phases.push({ kind: 'unreached', label, tone: 'skipped', summary });
  }
}
