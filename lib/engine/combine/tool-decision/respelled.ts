// PreToolUse for a file tool whose path the runtime respelled. Each rewrite is checked as it arrives.
import type { Answer } from '../../read/answer';
import type { Round, Ruling } from '../round';
import { passTexts } from '../texts';
import { breakOff, decide, hookErrorText, noteLosers, withRewriteAndHalt } from './ruling';
import { decisionOf, isOutranked, offersRewrite, passOverDefer, prepare, type Tally } from './tally';

export function decideRespelled(round: Round): Ruling {
  const tally: Tally = {};
  for (const answer of round.answers) count(round, tally, answer);
  const { leader, rewriter } = tally;

  // A callback that breaks the event off closes the gate, unless an earlier answer has.
  const closer = leader?.decision === 'deny' || leader?.decision === 'defer' ? undefined : round.brokenOffBy;
  const ruling = closer ? breakOff(round, closer) : leader ? decide(round, leader, denialText) : {};
  noteLosers(round, closer ?? leader?.answer, ruling.decision);
  passTexts(round);
  return withRewriteAndHalt(round, ruling, rewriter);
}

/** Takes in one answer, in the order of finishing. Of equals, the last stands. */
function count(round: Round, tally: Tally, answer: Answer): void {
  if (passOverDefer(round, tally, answer)) return;
  const decision = decisionOf(answer);
  if (decision && !isOutranked(decision, tally)) tally.leader = { answer, decision };
  if (!offersRewrite(round, tally, answer)) return;

  const prepared = prepare(round, answer);
  if ('error' in prepared) {
    tally.leader = { answer, decision: 'deny', rejection: prepared.error };
  } else if (!decision && tally.rewriter && decisionOf(tally.rewriter)) {
    const reason = 'An earlier rewrite came with a decision';
    round.ledger.note(answer, 'updatedInput', 'overruled', reason, 'decided-rewrite-wins');
  } else {
    tally.rewriter = answer;
  }
}

function denialText(round: Round, answer: Answer): string {
  const { block, specific, output } = answer;
  const isPlain = block?.by === 'decision' && (specific.permissionDecision ?? 'deny') === 'deny';
  if (!isPlain) return hookErrorText(round, answer);

  const reason =
    'hookEventName' in specific ? specific.permissionDecision && specific.permissionDecisionReason : output.reason;
  if (!reason && output.reason)
    round.ledger.note(answer, 'reason', 'dropped', 'Lost beside `hookSpecificOutput`', 'file-tools-lose-reason');
  return reason || `Hook ${round.hookName} denied this tool`;
}
