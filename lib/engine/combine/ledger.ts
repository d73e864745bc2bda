import type { Audience } from '../../protocol/event-row';
import type { QuirkId } from '../../protocol/quirks';
import type { Cause } from '../cause';
import { type Answer, saysAnything } from '../read/answer';
import { toolError } from '../tool-error';
import type { Effect, Message } from '../trace';

/** Collects what became of each part of each answer, and the texts that it sends on. */
export class Ledger {
  readonly model: Message[] = [];
  readonly user: Message[] = [];
  /** Effects that come to nothing if the model gets no further request. */
  readonly needModel: Effect[] = [];
  /** Hooks that tried or failed to guard, without effect. */
  readonly failedGuards: Cause[] = [];
  /** What the model gets in place of the tool's result. */
  readonly toolErrors: { text: string; from?: Answer }[] = [];
  readonly #effects = new Map<string, Map<string, Effect>>();
  readonly #discarded = new Set<Answer>();

  /** The first note on a part stands, so a policy speaks before the general rules do. */
  note({ run }: Answer, part: string, fate: Effect['fate'], reason: string, quirk?: QuirkId): Effect {
    const hookId = run.hook.id;
    const parts = this.#effects.get(hookId) ?? new Map<string, Effect>();
    const effect = parts.get(part) ?? { hookId, part, fate, reason, ...(quirk && { quirk }) };
    this.#effects.set(hookId, parts.set(part, effect));
    return effect;
  }

  /** Notes that the runtime never reads these answers. Nothing more is said of them. */
  discard(answers: Answer[], reason: string, quirk?: QuirkId): void {
    for (const answer of answers) {
      if (saysAnything(answer)) this.note(answer, answer.run.summary, 'dropped', reason, quirk);
      else this.note(answer, '', 'none', 'No opinion');
      this.#discarded.add(answer);
    }
  }

  isDiscarded(answer: Answer): boolean {
    return this.#discarded.has(answer);
  }

  has({ run }: Answer, part?: string): boolean {
    const parts = this.#effects.get(run.hook.id);
    return part === undefined ? parts !== undefined : parts?.has(part) === true;
  }

  tell(audience: Audience, label: string, text: string, from?: Answer): void {
    this[audience].push({ label, text, ...(from && { hookId: from.run.hook.id }) });
  }

  failTool(text: string, from?: Answer): void {
    this.toolErrors.push({ text, from });
    this.model.push(toolError(text, from?.run.hook.id));
  }

  /** The deciding effects first, the hooks without an opinion last. */
  effects(): Effect[] {
    const order = ['decides', 'applied', 'overruled', 'dropped', 'none'];
    const all = [...this.#effects.values()].flatMap((parts) => [...parts.values()]);
    return all.sort((a, b) => order.indexOf(a.fate) - order.indexOf(b.fate));
  }
}
