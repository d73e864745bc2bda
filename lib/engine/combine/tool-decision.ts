// PreToolUse. The runtime combines answers in a slightly different way where it had to respell the call's path.
import type { JsonObject } from '../../protocol/json';
import { prepareToolInput } from '../../protocol/tools';
import type { Answer } from '../read/answer';
import { blockPart, nameOf } from '../read/describe';
import { excerpt } from '../words';
import { blockCause, causedBy, guarded, haltCause, quoteReason } from './causes';
import type { Cause, Decision, Round, Ruling } from './round';
import { dropTexts, passSystemMessage, passTexts } from './texts';

const RANK: Record<Decision, number> = { allow: 0, ask: 1, defer: 2, deny: 3 };
const NOT_EXECUTED = 'The tool call was not executed; other configured hooks may not have completed.';

interface Leader {
  answer: Answer;
  decision: Decision;
  /** The tool's complaint, where a rewrite that it rejects is what denies. */
  rejection?: string;
}

interface Tally {
  leader?: Leader;
  rewriter?: Answer;
  /** A `defer` that was ignored. */
  deferrer?: Answer;
}

function decisionOf({ block, specific, output }: Answer): Decision | undefined {
  if (block) return 'deny';
  return specific.permissionDecision ?? (output.decision === 'approve' ? 'allow' : undefined);
}

function prepare({ input, files }: Round, { specific }: Answer): { input: JsonObject } | { error: string } {
  return prepareToolInput(String(input.tool_name), specific.updatedInput ?? {}, files, 'hook');
}

export function toolDecision(round: Round): Ruling {
  const { answers, brokenOffBy, ledger } = round;
  const tally: Tally = {};
  for (const answer of answers) count(round, tally, answer);

  const rewritten = tally.rewriter && prepare(round, tally.rewriter);
  if (tally.rewriter && rewritten && 'error' in rewritten && tally.leader?.decision !== 'deny') {
    tally.leader = { answer: tally.rewriter, decision: 'deny', rejection: rewritten.error };
  }
  const { leader, rewriter } = tally;
  if (brokenOffBy && !round.respelled) return abandon(round, brokenOffBy, leader);

  const broken =
    brokenOffBy && (!leader || RANK[leader.decision] < RANK.defer) ? breakOff(round, brokenOffBy) : undefined;
  const ruling: Ruling = broken ?? (leader ? decide(round, leader) : {});
  const winner = broken ? brokenOffBy : leader?.answer;
  noteLosers(round, winner, ruling.decision);
  if (leader?.rejection !== undefined && !round.respelled) {
    for (const answer of answers) passSystemMessage(round, answer);
    dropTexts(round, answers, 'Lost with the input that the tool rejects');
  } else {
    passTexts(round);
  }

  if (rewriter && rewritten && 'input' in rewritten && ruling.decision !== 'deny' && ruling.decision !== 'defer') {
    ledger.note(rewriter, 'updatedInput', 'applied', "Replaces the tool's whole input");
    ruling.rewrite = {
      of: 'input',
      hookId: rewriter.run.hook.id,
      before: round.input.tool_input,
      after: rewritten.input,
    };
  }
  noteLostRewrites(round, ruling);

  const halter = answers.find((answer) => answer.halt);
  if (halter && ruling.decision !== 'defer') {
    const lets = ruling.decision !== 'deny';
    const reason = lets ? 'Ends the turn, but only after the tool has run' : 'Ends the turn';
    ledger.note(halter, 'continue: false', 'applied', reason, lets ? 'halt-lets-tool-run' : undefined);
    ruling.halt = { ...haltCause(halter), ...(lets && { quirk: 'halt-lets-tool-run' }) };
  }
  return ruling;
}

/** Takes in one answer, in the order of finishing. */
function count(round: Round, tally: Tally, answer: Answer): void {
  const decision = decisionOf(answer);
  if (round.row.ignoresDefer && !round.forked && passOverDefer(round, tally, answer)) return;
  const leading = tally.leader?.decision;
  const outranked = decision && leading && RANK[decision] < RANK[leading];
  const firstAskStands = decision === 'ask' && leading === 'ask' && !round.respelled;
  if (decision && !outranked && !firstAskStands) tally.leader = { answer, decision };
  if (!answer.specific.updatedInput || decision === 'deny' || decision === 'defer') return;

  if (outranked) {
    if (leading === 'ask')
      round.ledger.note(
        answer,
        'updatedInput',
        'dropped',
        'Came with `allow` after an `ask`',
        'rewrite-lost-after-ask',
      );
    return;
  }
  if (round.respelled) {
    const prepared = prepare(round, answer);
    if ('error' in prepared) {
      tally.leader = { answer, decision: 'deny', rejection: prepared.error };
      return;
    }
    if (!decision && tally.rewriter && decisionOf(tally.rewriter)) {
      round.ledger.note(
        answer,
        'updatedInput',
        'overruled',
        'An earlier rewrite came with a decision',
        'decided-rewrite-wins',
      );
      return;
    }
  }
  tally.rewriter = answer;
}

/** The terminal ignores a `defer`, and yet lets it outrank an `allow` that comes after it. */
function passOverDefer({ ledger }: Round, tally: Tally, answer: Answer): boolean {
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

function decide(round: Round, leader: Leader): Ruling {
  const { answer, decision } = leader;
  if (decision === 'deny') return { decision, cause: deny(round, leader) };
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

function deny(round: Round, { answer, rejection }: Leader): Cause {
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

export function rejectedRewrite(event: string, tool: string, rejection: string): string {
  const blame = "The tool input from the model was valid; the hook's rewrite of it was not.";
  return `${event} hook for ${tool} returned updatedInput that failed schema validation: ${rejection}\n${blame}`;
}

function denialText(round: Round, answer: Answer): string {
  const { block, specific, output } = answer;
  const isPlain = block?.by === 'decision' && (specific.permissionDecision ?? 'deny') === 'deny';
  if (!isPlain || !round.respelled) return `${round.hookName} hook error: ${block?.reason}`;

  const reason =
    'hookEventName' in specific ? specific.permissionDecision && specific.permissionDecisionReason : output.reason;
  if (!reason && output.reason)
    round.ledger.note(answer, 'reason', 'dropped', 'Lost beside `hookSpecificOutput`', 'file-tools-lose-reason');
  return reason || `Hook ${round.hookName} denied this tool`;
}

function breakOff(round: Round, brokenOffBy: Answer): Ruling {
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

/** Unless the call's path was respelled, only an earlier denial outlives a callback that breaks the event off. */
function abandon(round: Round, brokenOffBy: Answer, leader: Leader | undefined): Ruling {
  const denier = leader?.decision === 'deny' && leader.rejection === undefined ? leader : undefined;
  const cause = denier && deny(round, denier);
  const others = round.answers.filter((answer) => answer !== denier?.answer);
  round.ledger.discard(others, `Lost when ${nameOf(brokenOffBy)} broke the event off`, 'timeout-loses-answers');
  return { ...breakOff(round, brokenOffBy), ...(cause && { cause }) };
}

function noteLosers(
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

function noteLostRewrites({ answers, ledger }: Round, { decision }: Ruling): void {
  for (const answer of answers.filter(({ specific }) => specific.updatedInput)) {
    if (decision === 'defer')
      ledger.note(answer, 'updatedInput', 'dropped', 'A deferred call keeps its input', 'defer-drops-rewrite');
    else if (decision === 'deny') ledger.note(answer, 'updatedInput', 'dropped', 'The call does not run');
    else ledger.note(answer, 'updatedInput', 'overruled', 'A rewrite that finished later wins', 'last-rewrite-wins');
  }
}
