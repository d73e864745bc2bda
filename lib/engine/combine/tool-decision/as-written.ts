// PreToolUse for a call that hooks see as the model wrote it. Only the last rewrite is checked, once all have answered.
import type { Answer } from '../../read/answer';
import { nameOf } from '../../read/describe';
import type { Round, Ruling } from '../round';
import { dropTexts, passSystemMessage, passTexts } from '../texts';
import { breakOff, decide, deny, hookErrorText, noteLosers, withRewriteAndHalt } from './ruling';
import { decisionOf, isOutranked, type Leader, offersRewrite, passOverDefer, prepare, type Tally } from './tally';

export function decideAsWritten(round: Round): Ruling {
  const { answers, brokenOffBy } = round;
  const tally: Tally = {};
  for (const answer of answers) count(round, tally, answer);
  const leader = rejectedRewriter(round, tally) ?? tally.leader;
  if (brokenOffBy) return abandon(round, brokenOffBy, leader);

  const ruling = leader ? decide(round, leader, hookErrorText) : {};
  noteLosers(round, leader?.answer, ruling.decision);
  if (leader?.rejection === undefined) {
    passTexts(round);
  } else {
    for (const answer of answers) passSystemMessage(round, answer);
    dropTexts(round, answers, 'Lost with the input that the tool rejects');
  }
  return withRewriteAndHalt(round, ruling, tally.rewriter);
}

/** Takes in one answer, in the order of finishing. The first `ask` stands; of other equals, the last. */
function count(round: Round, tally: Tally, answer: Answer): void {
  if (passOverDefer(round, tally, answer)) return;
  const decision = decisionOf(answer);
  const asksAgain = decision === 'ask' && tally.leader?.decision === 'ask';
  if (decision && !isOutranked(decision, tally) && !asksAgain) tally.leader = { answer, decision };
  if (offersRewrite(round, tally, answer)) tally.rewriter = answer;
}

/** A rewrite that the tool rejects denies the call, unless a hook has done so. */
function rejectedRewriter(round: Round, { leader, rewriter }: Tally): Leader | undefined {
  if (!rewriter || leader?.decision === 'deny') return undefined;
  const prepared = prepare(round, rewriter);
  return 'error' in prepared ? { answer: rewriter, decision: 'deny', rejection: prepared.error } : undefined;
}

/** Only an earlier denial outlives a callback that breaks the event off. */
function abandon(round: Round, brokenOffBy: Answer, leader: Leader | undefined): Ruling {
  const denier = leader?.decision === 'deny' && leader.rejection === undefined ? leader : undefined;
  const cause = denier && deny(round, denier, hookErrorText);
  const others = round.answers.filter((answer) => answer !== denier?.answer);
  round.ledger.discard(others, `Lost when ${nameOf(brokenOffBy)} broke the event off`, 'timeout-loses-answers');
  return { ...breakOff(round, brokenOffBy), ...(cause && { cause }) };
}
