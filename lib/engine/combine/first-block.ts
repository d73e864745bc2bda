import type { Answer } from '../read/answer';
import { blockPart, nameOf } from '../read/describe';
import { ruleOnBreak } from './break-off';
import { blockCause, causedBy, guarded, haltCause, quoteReason } from './causes';
import type { Round, Ruling } from './round';
import { dropTexts, passSystemMessage, passTexts, tellReason } from './texts';

/** Nothing can be rewritten on these events, and mostly nobody can be asked, so any such answer refuses. */
function refusalOf(round: Round, answer: Answer): { part: string; reason: string; clause?: string } | undefined {
  const { permissionDecision: decision, permissionDecisionReason: reason, updatedInput } = answer.specific;
  const asks = decision === 'ask' || decision === 'defer';
  if (answer.block) {
    // An event that reads PreToolUse's answers prefers that event's reason.
    const preferred = asks && round.row.alsoReads && answer.block.by === 'decision' && reason;
    return { part: blockPart(answer), reason: preferred || answer.block.reason };
  }
  if (asks && !round.row.canAsk) {
    return {
      part: decision,
      reason: reason ?? 'the hook asked for approval',
      clause: `said \`${decision}\`, but nobody can be asked here`,
    };
  }
  if (updatedInput) {
    const reason = "the hook changed the command, which isn't supported here";
    return { part: 'updatedInput', reason, clause: `tried to rewrite ${guarded(round)}, which counts as a block` };
  }
  return undefined;
}

/** The first block or halt to arrive settles the event. */
export function firstBlock(round: Round): Ruling {
  const { row, answers, brokenOffBy } = round;
  const halts = (answer: Answer) => answer.halt !== undefined && row.halt !== 'ignored';
  const expires = ({ failure }: Answer) => failure?.kind === 'timed-out' && row.commandTimeout === 'closed';
  const first = answers.find((answer) => halts(answer) || refusalOf(round, answer) || expires(answer)) ?? brokenOffBy;
  if (!first) {
    passTexts(round);
    return askUser(round);
  }

  // Where a halt only blocks, the runtime stops reading at once. Elsewhere it hears the rest out.
  const stopsReading = row.halt === 'blocks';
  const later = first === brokenOffBy ? [] : answers.slice(answers.indexOf(first) + 1);
  if (stopsReading) round.ledger.discard(later, `Arrived after ${nameOf(first)} had settled it`);
  const heard = stopsReading ? answers.filter((answer) => !later.includes(answer)) : answers;
  const halter = heard.find(halts);
  for (const answer of stopsReading && !halter ? [first] : heard) passSystemMessage(round, answer);
  dropTexts(round, heard, `Lost with ${guarded(round)}`);

  const ruling = {
    ...(halter && stop(round, halter)),
    ...(halter !== first && !round.refused && refuse(round, first)),
  };
  for (const answer of heard) {
    const refusal = refusalOf(round, answer);
    if (refusal)
      round.ledger.note(
        answer,
        refusal.part,
        'overruled',
        halter === answer ? '`continue: false` outranks it' : 'An earlier block supplies the reason',
      );
  }
  return ruling;
}

function askUser(round: Round): Ruling {
  const asker = round.answers.find(({ specific }) => specific.permissionDecision === 'ask');
  if (!asker) return {};
  const question = asker.specific.permissionDecisionReason;
  round.ledger.note(asker, 'ask', 'decides', 'The user has to confirm', 'terminal-asks-before-switch');
  const cause = causedBy(asker, `wants the user to confirm ${guarded(round)}`, { detail: quoteReason(question) });
  return { decision: 'ask', cause, question };
}

function refuse(round: Round, answer: Answer): Ruling {
  const refusal = refusalOf(round, answer);
  if (!refusal) return ruleOnBreak(round, answer);
  const { input, ledger } = round;
  const quotesPrompt = typeof input.prompt === 'string' && !answer.specific.suppressOriginalPrompt;
  ledger.note(answer, refusal.part, 'decides', `Blocks ${guarded(round)}`);
  tellReason(round, answer, quotesPrompt ? `${refusal.reason}\n\nOriginal prompt: ${input.prompt}` : refusal.reason);
  const detail = quoteReason(answer.specific.permissionDecisionReason);
  return {
    decision: 'deny',
    cause: refusal.clause ? causedBy(answer, refusal.clause, { detail }) : blockCause(round, answer),
  };
}

function stop(round: Round, halter: Answer): Ruling {
  const { row, ledger } = round;
  const reason = halter.halt?.reason;
  ledger.note(
    halter,
    halter.block?.by === 'verdict' ? blockPart(halter) : 'continue: false',
    'decides',
    `Blocks ${guarded(round)}`,
  );
  ledger.tell('user', 'Reason', reason ? `Operation stopped by hook: ${reason}` : 'Operation stopped by hook', halter);
  const refusal = row.halt === 'blocks-and-halts' && refusalOf(round, halter);
  if (refusal) ledger.tell('user', 'Reason', refusal.reason, halter);
  const cause = haltCause(halter);
  return { decision: 'deny', cause, ...(row.halt === 'blocks-and-halts' && { halt: cause }) };
}
