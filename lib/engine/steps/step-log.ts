import type { HookEvent } from '../../protocol/names';
import type { Cause } from '../cause';
import type { Step } from '../job';
import type { Session } from '../session';
import type { Effect, FileChange, Message, Phase } from '../trace';

/** A cause, with the index of the phase in which it arose. */
export type PlacedCause = Cause & { phase: number };

/** What all parts of a step write into. */
class StepRecord {
  readonly phases: Phase[] = [];
  readonly user: Message[] = [];
  /** Texts that a subagent has read already, whatever becomes of the turn. */
  readonly delivered: Message[] = [];
  readonly changes: FileChange[] = [];
  readonly assumed = new Set<string>();
  readonly warnings = new Set<string>();
  /** The first hook whose answer nobody can know. */
  unknown?: PlacedCause;

  constructor(readonly startedAt: number) {}
}

/** What has happened so far in one step, or in a part of it that has a verdict of its own, such as one call. */
export class StepLog<S extends Step = Step> {
  readonly phases: Phase[];
  readonly user: Message[];
  model: Message[] = [];
  /** Effects that come to nothing if the model gets no further request. */
  readonly needModel: Effect[] = [];
  /** Hooks that tried or failed to guard, without effect. */
  readonly failedGuards: PlacedCause[] = [];
  asked = false;
  halt?: PlacedCause;
  /** Where this part's messages start in `user`. */
  readonly firstMessage: number;
  readonly #firstPhase: number;

  constructor(
    readonly session: Session,
    readonly step: S,
    readonly record = new StepRecord(session.host.clock.now()),
  ) {
    this.phases = record.phases;
    this.user = record.user;
    this.firstMessage = record.user.length;
    this.#firstPhase = record.phases.length;
  }

  /** Milliseconds since the step began. */
  readonly now = (): number => Math.round(this.session.host.clock.now() - this.record.startedAt);

  /** The phases since this part began. */
  ownPhases(): Phase[] {
    return this.phases.slice(this.#firstPhase);
  }

  /** A log for a part of the step. Its phases join the step's at once, and its texts for the model with `absorb`. */
  part(step: Step = this.step): StepLog {
    return new StepLog(this.session, step, this.record);
  }

  absorb({ model, needModel }: StepLog): void {
    this.model.push(...model);
    this.needModel.push(...needModel);
  }

  /** Places a cause in the latest phase. */
  place(cause: Cause): PlacedCause {
    return { ...cause, phase: this.phases.length - 1 };
  }

  assume(...lists: (string[] | undefined)[]): void {
    for (const text of lists.flatMap((list) => list ?? [])) this.record.assumed.add(text);
  }

  warn(text: string): void {
    this.record.warnings.add(text);
  }

  skip(label: string, summary: string): void {
    this.phases.push({ kind: 'unreached', label, tone: 'skipped', summary });
  }

  skipEvent(event: HookEvent, summary: string): void {
    this.phases.push({ kind: 'unreached', label: event, event, tone: 'skipped', summary });
  }
}
