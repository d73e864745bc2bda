import type { Answer } from '../read/answer';
import { blockPart, nameOf } from '../read/describe';
import { ruleOnBreak } from './break-off';
import { blockCause, causedBy, guarded, haltCause } from './causes';
import type { Round, Ruling } from './round';
import { dropTexts, passSystemMessage, passTexts, reasonAudiences, tellReason } from './texts';

const HALT = 'continue: false';

/** Every block counts, and every reason is passed on. */
export function anyBlock(round: Round): Ruling {
  const { row, answers, brokenOffBy, ledger } = round;
  const halter = row.halt === 'ignored' ? undefined : answers.find((answer) => answer.halt);
  if (halter && row.halt === 'releases') return release(round, halter);

  if (brokenOffBy && row.halt === 'releases') return stopAfterBreak(round, brokenOffBy);

  const ruling: Ruling = {};
  if (halter) {
    ledger.note(halter, HALT, 'decides', 'Ends the turn');
    ruling.halt = haltCause(halter);
  }
  for (const answer of answers) {
    if (answer.block && row.block !== 'ignored') applyBlock(round, answer, answer.block.reason, ruling);
    if (answer.specific.additionalContext && row.context === 'blocks') {
      ledger.note(answer, 'additionalContext', 'decides', 'Reaches Claude, who has to go on', 'context-blocks-stop');
      ruling.decision = 'deny';
      ruling.cause ??= causedBy(answer, 'added context', { quirk: 'context-blocks-stop' });
    }
  }
  passTexts(round);
  return brokenOffBy ? { ...ruleOnBreak(round, brokenOffBy), ...ruling } : ruling;
}

/** Once a callback has broken the event off, nothing keeps Claude going. Messages to the user are out by then. */
function stopAfterBreak(round: Round, brokenOffBy: Answer): Ruling {
  for (const answer of round.answers) passSystemMessage(round, answer);
  round.ledger.discard(round.answers, `Lost when ${nameOf(brokenOffBy)} broke the event off`, 'wrong-event-name');
  return ruleOnBreak(round, brokenOffBy);
}

function applyBlock(round: Round, answer: Answer, reason: string, ruling: Ruling): void {
  const { row, ledger } = round;
  const part = blockPart(answer);
  tellReason(round, answer, reason, 'Feedback');
  if (row.block === 'feedback') {
    ledger.needModel.push(ledger.note(answer, part, 'applied', 'The tool has already run; Claude reads the reason'));
  } else if (row.block === 'halts') {
    ledger.note(answer, part, 'decides', 'Ends the turn');
    ruling.halt ??= blockCause(round, answer);
  } else {
    const silently = reasonAudiences(round).length === 0 ? '; nobody reads the reason' : '';
    ledger.note(answer, part, 'decides', `Blocks ${guarded(round)}${silently}`);
    ruling.decision = 'deny';
    ruling.cause ??= blockCause(round, answer);
  }
}

function release(round: Round, halter: Answer): Ruling {
  const { answers, ledger } = round;
  for (const answer of answers) {
    if (answer.halt) ledger.note(answer, HALT, 'decides', 'The agent stops, whatever other hooks say');
    if (answer.block)
      ledger.note(answer, blockPart(answer), 'overruled', '`continue: false` outranks a block', 'halt-releases-block');
    passSystemMessage(round, answer);
  }
  dropTexts(round, answers, 'The agent stops, so nobody reads it');
  return {
    cause: { ...haltCause(halter), ...(answers.some(({ block }) => block) && { quirk: 'halt-releases-block' }) },
  };
}
