import { commandOf } from '../read/answer';
import { blockPart } from '../read/describe';
import { plainOutput, succeeded } from '../read/plain-output';
import { blockCause, guarded } from './causes';
import type { Round, Ruling } from './round';
import { isTypedCommand, tellReason } from './texts';

/** PreCompact and PostCompact. */
export function compaction(round: Round): Ruling {
  const { row, answers, ledger, event } = round;
  const blockers = row.block === 'blocks' ? answers.filter(({ block }) => block) : [];
  for (const answer of blockers) {
    ledger.note(answer, blockPart(answer), 'decides', `Blocks ${guarded(round)}`);
    tellReason(round, answer, plainOutput(answer).text);
  }
  if (blockers[0]) return { decision: 'deny', cause: blockCause(round, blockers[0]) };

  for (const answer of answers) {
    const { part, text } = plainOutput(answer);
    if (!text) continue;
    if (row.stdout === 'model' && succeeded(answer)) {
      ledger.tell('model', 'Instructions for the summary', text, answer);
      ledger.note(answer, part, 'applied', 'Added to the request for the summary');
    }
    if (!isTypedCommand(round)) continue;
    const quote = `${event} [${commandOf(answer.run)}] ${succeeded(answer) ? 'completed successfully' : 'failed'}: ${text}`;
    for (const audience of ['model', 'user'] as const) ledger.tell(audience, 'Output of /compact', quote, answer);
    ledger.note(answer, part, 'applied', 'Quoted in the output of `/compact`', 'compaction-quotes-hooks');
    if (answer.output.systemMessage)
      ledger.note(answer, 'systemMessage', 'applied', 'Quoted with the rest of its output');
  }
  return {};
}
