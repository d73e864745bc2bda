// How the present verdict on a step differs from what happened, or from that of earlier hooks.
import type { Outcome } from '../engine/trace';
import type { JsonObject } from '../protocol/json';
import type { Folders } from '../protocol/placeholders';
import { withPlaceholders } from '../scenario/suggest';
import { type Decider, isSame, type Present } from './present';
import type { Recorded } from './recorded';

export const CHANGE_KINDS = [
  'blocked',
  'unblocked',
  'deferred',
  'halts',
  'asks',
  'rewritten',
  'approved',
  'not-asked',
  'not-rewritten',
  'goes-on',
] as const;
export type ChangeKind = (typeof CHANGE_KINDS)[number];

export const CHANGE_WORDS: Record<ChangeKind, string> = {
  blocked: 'Now blocked',
  unblocked: 'No longer blocked',
  deferred: 'Now deferred',
  halts: 'Now ends the turn',
  asks: 'Now asks',
  rewritten: 'Now rewritten',
  approved: 'Now approved without asking',
  'not-asked': 'No longer asks',
  'not-rewritten': 'No longer rewritten',
  'goes-on': 'No longer ends the turn',
};

export interface Difference {
  kind: ChangeKind;
  was: Outcome;
  /** The present decider or, where something no longer happens, the earlier one. */
  by?: Decider;
}

/** `[COMMAND]: reason`, after the runtime's own lead. */
const REFUSAL = /^(?:PreToolUse:\S+ hook (?:blocking )?error: )?(?:\[(.*?)\]: )?(.*)$/s;

function pastRefuser({ past, folders }: Recorded): Decider {
  const [, command, reason] = REFUSAL.exec(past.text ?? '') ?? [];
  return withPlaceholders({ kind: 'hook', name: command ?? 'a hook', reason }, folders);
}

/** Older versions give some of a hook's refusals as its bare reason, which looks like a tool that ran and failed. */
function repeatsError(text: string | undefined, reason: string | undefined, folders: Folders): boolean {
  return Boolean(text && reason?.startsWith(withPlaceholders(text, folders)));
}

/**
 * Questions that only the mode raises are no change: they depend on answers and flags that no transcript holds.
 * Nor is a refusal by the user or a rule that nothing repeats today, since personal rules are not read.
 */
export function changeFromPast(recorded: Recorded, now: Present): Difference | undefined {
  const { past, folders } = recorded;
  const { refuser, asker, approver, rewriter, halter } = now;
  const change = (kind: ChangeKind, by?: Decider) => ({ kind, was: past.outcome, by });
  if (now.outcome === 'unknown') return undefined;
  if (past.outcome === 'blocked') {
    if (now.outcome !== 'proceeded') return undefined;
    if (past.by === 'hook') return change('unblocked', pastRefuser(recorded));
    return past.by === 'user' && approver?.kind === 'hook' ? change('approved', approver) : undefined;
  }
  if (now.outcome !== 'proceeded') {
    const isRepeat =
      now.outcome === past.outcome || (past.asked === undefined && repeatsError(past.text, refuser?.reason, folders));
    return isRepeat ? undefined : change(now.outcome, refuser);
  }
  if (halter && !past.hookHalted) return change('halts', halter);
  // Only commands leave their answers in a transcript.
  const askedThen = past.hookAsked || (past.asked && (asker?.kind === 'rule' || asker?.isCallback));
  if (asker && !askedThen) return change('asks', asker);
  const { rewrite } = past;
  const isKept = (input: JsonObject) =>
    rewrite === true || (rewrite && isSame({ ...input, ...withPlaceholders(rewrite, folders) }, input));
  if (rewriter && !isKept(rewriter.input)) return change('rewritten', rewriter);
  return past.asked && approver?.kind === 'hook' ? change('approved', approver) : undefined;
}

/** Between two versions of the hooks everything else is equal, so every difference counts. */
export function changeBetween(before: Present, now: Present): Difference | undefined {
  const change = (kind: ChangeKind, by?: Decider) => ({ kind, was: before.outcome, by });
  const unasked = () =>
    before.asker || !now.approver ? change('not-asked', before.asker) : change('approved', now.approver);
  if (before.outcome === 'unknown' || now.outcome === 'unknown') return undefined;
  if (before.outcome !== now.outcome) {
    if (now.outcome === 'proceeded')
      return before.refuser?.kind === 'user' ? unasked() : change('unblocked', before.refuser);
    return now.refuser?.kind === 'user' ? change('asks', now.asker) : change(now.outcome, now.refuser);
  }
  if (now.outcome !== 'proceeded') return undefined;
  if (!before.halter !== !now.halter)
    return now.halter ? change('halts', now.halter) : change('goes-on', before.halter);
  if (now.asked && (!before.asked || (now.asker && !before.asker))) return change('asks', now.asker);
  if (!isSame(before.rewriter?.input, now.rewriter?.input))
    return now.rewriter ? change('rewritten', now.rewriter) : change('not-rewritten', before.rewriter);
  return before.asked && !now.asked ? unasked() : undefined;
}
