// What both ways of counting the answers to PreToolUse share.
import type { JsonObject } from '../../../protocol/json';
import { prepareToolInput } from '../../../protocol/tools';
import type { Answer } from '../../read/answer';
import { nameOf } from '../../read/describe';
import { causedBy } from '../causes';
import type { Decision, Round } from '../round';

const RANK: Record<Decision, number> = { allow: 0, ask: 1, defer: 2, deny: 3 };

export interface Leader {
  answer: Answer;
  decision: Decision;
  /** The tool's complaint, where a rewrite that it rejects is what denies. */
  rejection?: string;
}

export interface Tally {
  leader?: Leader;
  rewriter?: Answer;
  /** A `defer` that was ignored. */
  deferrer?: Answer;
}

export function decisionOf({ block, specific, output }: Answer): Decision | undefined {
  if (block) return 'deny';
  return specific.permissionDecision ?? (output.decision === 'approve' ? 'allow' : undefined);
}

/** An answer's rewrite, as the tool takes it. */
export function prepare({ input, files }: Round, { specific }: Answer): { input: JsonObject } | { error: string } {
  return prepareToolInput(String(input.tool_name), specific.updatedInput ?? {}, files, 'hook');
}

export function isOutranked(decision: Decision | undefined, { leader }: Tally): boolean {
  return decision !== undefined && leader !== undefined && RANK[decision] < RANK[leader.decision];
}

/** Whether an answer has a rewrite that is in the running. One that is lost to an earlier `ask` is noted. */
export function offersRewrite({ ledger }: Round, tally: Tally, answer: Answer): boolean {
  const decision = decisionOf(answer);
  if (!answer.specific.updatedInput || decision === 'deny' || decision === 'defer') return false;
  if (!isOutranked(decision, tally)) return true;
  if (tally.leader?.decision === 'ask')
    ledger.note(answer, 'updatedInput', 'dropped', 'Came with `allow` after an `ask`', 'rewrite-lost-after-ask');
  return false;
}

/** The terminal ignores a `defer`, and yet lets it outrank an `allow` that comes after it. */
export function passOverDefer({ row, forked, ledger }: Round, tally: Tally, answer: Answer): boolean {
  if (!row.ignoresDefer || forked) return false;
  const decision = decisionOf(answer);
  const quirk = 'terminal-ignores-defer';
  if (decision === 'defer') {
    tally.deferrer ??= answer;
    ledger.note(answer, decision, 'dropped', 'Ignored in the terminal', quirk);
    ledger.failedGuards.push(causedBy(answer, 'said `defer`, which the terminal ignores', { quirk }));
  } else if (decision === 'allow' && tally.deferrer) {
    ledger.note(answer, decision, 'overruled', `Came after the \`defer\` of ${nameOf(tally.deferrer)}`, quirk);
  } else {
    return false;
  }
  if (answer.specific.updatedInput) ledger.note(answer, 'updatedInput', 'dropped', `Lost with the \`${decision}\``);
  return true;
}
