// From a tally of PreToolUse's answers to the ruling, with the fate of each part.
import type { Cause } from '../../cause';
import type { Answer } from '../../read/answer';
import { blockPart, nameOf } from '../../read/describe';
import { excerpt } from '../../words';
import { blockCause, causedBy, guarded, haltCause, quoteReason, rejectedRewrite } from '../causes';
import type { Decision, Round, Ruling } from '../round';
import { decisionOf, type Leader, prepare } from './tally';

const NOT_EXECUTED = 'The tool call was not executed; other configured hooks may not have completed.';

/** Words a hook's denial for the model. */
type DenialText = (round: Round, answer: Answer) => string;

export const hookErrorText: DenialText = ({ hookName }, { block }) => `${hookName} hook error: ${block?.reason}`;

export function decide(round: Round, leader: Leader, denialText: DenialText): Ruling {
  const { answer, decision } = leader;
  if (decision === 'deny') return { decision, cause: deny(round, leader, denialText) };
  const reason = answer.specific.permissionDecisionReason;
  const [clause, effect] = {
    allow: [`allowed ${guarded(round)}`, 'Skips the question to the user, though deny and ask rules still apply'],
    ask: [`wants the user to confirm ${guarded(round)}`, 'The user has to confirm'],
    defer: [`deferred ${guarded(round)}`, 'The run ends, so that the host can resume the call later'],
  }[decision] as [string, string];
  round.ledger.note(answer, decision, 'decides', effect);
  return {
    decision,
    cause: causedBy(answer, clause, { detail: quoteReason(reason) }),
    ...(decision === 'ask' && { question: reason }),
  };
}

export function deny(round: Round, { answer, rejection }: Leader, denialText: DenialText): Cause {
  const { ledger, input } = round;
  if (rejection !== undefined) {
    ledger.note(answer, 'updatedInput', 'decides', 'The tool rejects this input', 'rewrite-replaces-input');
    ledger.failTool(rejectedRewrite(round.event, String(input.tool_name), rejection), answer);
    const detail = `\`updatedInput\` replaces the whole input. ${excerpt(rejection)}`;
    return causedBy(answer, `rewrote the input into one that ${input.tool_name} rejects`, {
      detail,
      quirk: 'rewrite-replaces-input',
    });
  }
  ledger.note(answer, blockPart(answer), 'decides', 'A denial outranks every other answer');
  ledger.failTool(denialText(round, answer), answer);
  return blockCause(round, answer);
}

export function breakOff(round: Round, brokenOffBy: Answer): Ruling {
  const timedOut = brokenOffBy.failure?.kind === 'timed-out';
  const cause = blockCause(round, brokenOffBy);
  const what = timedOut
    ? 'did not respond before its timeout (host client may be unreachable)'
    : 'failed with an unexpected error';
  round.ledger.note(
    brokenOffBy,
    blockPart(brokenOffBy),
    'decides',
    `${timedOut ? 'A timeout' : 'This error'} closes this gate`,
    cause.quirk,
  );
  round.ledger.failTool(`${round.event} hook ${what}. ${NOT_EXECUTED}`, brokenOffBy);
  return { decision: 'deny', cause };
}

export function noteLosers(
  { answers, brokenOffBy, ledger }: Round,
  winner: Answer | undefined,
  won: Decision | undefined,
): void {
  if (!winner) return;
  for (const answer of answers) {
    const decision = decisionOf(answer);
    if (!decision) continue;
    const part = decision === 'deny' ? blockPart(answer) : decision;
    if (decision !== won) ledger.note(answer, part, 'overruled', `Outranked by ${nameOf(winner)}`);
    else if (decision === 'allow' || decision === 'defer')
      ledger.note(answer, part, 'applied', `Agrees with ${nameOf(winner)}`);
    else ledger.note(answer, part, 'applied', `Agrees, but only the reason of ${nameOf(winner)} is passed on`);
  }
  if (brokenOffBy) ledger.note(brokenOffBy, blockPart(brokenOffBy), 'overruled', `Outranked by ${nameOf(winner)}`);
}

export function withRewriteAndHalt(round: Round, ruling: Ruling, rewriter: Answer | undefined): Ruling {
  const goesOn = ruling.decision !== 'deny' && ruling.decision !== 'defer';
  const rewrite = goesOn && rewriter && applyRewrite(round, rewriter);
  noteLostRewrites(round, ruling);
  const halt = ruling.decision !== 'defer' && applyHalt(round, goesOn);
  return { ...ruling, ...(rewrite && { rewrite }), ...(halt && { halt }) };
}

function applyRewrite(round: Round, rewriter: Answer): Ruling['rewrite'] {
  const prepared = prepare(round, rewriter);
  if ('error' in prepared) return undefined;
  round.ledger.note(rewriter, 'updatedInput', 'applied', "Replaces the tool's whole input");
  return { of: 'input', hookId: rewriter.run.hook.id, before: round.input.tool_input, after: prepared.input };
}

function applyHalt({ answers, ledger }: Round, toolRuns: boolean): Cause | undefined {
  const halter = answers.find((answer) => answer.halt);
  if (!halter) return undefined;
  const quirk = toolRuns ? 'halt-lets-tool-run' : undefined;
  const reason = toolRuns ? 'Ends the turn, but only after the tool has run' : 'Ends the turn';
  ledger.note(halter, 'continue: false', 'applied', reason, quirk);
  return { ...haltCause(halter), ...(quirk && { quirk }) };
}

function noteLostRewrites({ answers, ledger }: Round, { decision }: Ruling): void {
  for (const answer of answers.filter(({ specific }) => specific.updatedInput)) {
    if (decision === 'defer')
      ledger.note(answer, 'updatedInput', 'dropped', 'A deferred call keeps its input', 'defer-drops-rewrite');
    else if (decision === 'deny') ledger.note(answer, 'updatedInput', 'dropped', 'The call does not run');
    else ledger.note(answer, 'updatedInput', 'overruled', 'A rewrite that finished later wins', 'last-rewrite-wins');
  }
}
