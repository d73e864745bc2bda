import { fitsToolOutput } from '../../protocol/tools';
import type { Answer } from '../read/answer';
import { nameOf } from '../read/describe';
import { anyBlock } from './any-block';
import { causedBy } from './causes';
import type { Round, Ruling } from './round';
import { dropTexts } from './texts';

/** PostToolUse: feedback as on any event, and the last replacement of the tool's output. */
export function toolOutput(whole: Round): Ruling {
  const round = untilHalt(whole);
  const { answers, input, ledger } = round;
  const tool = String(input.tool_name);
  const ruling = anyBlock(round);
  const replacements = answers.flatMap((answer) => replacementOf(round, answer) ?? []);
  const last = replacements.at(-1);
  if (!last) return ruling;

  if (fitsToolOutput(tool, last.value)) {
    ledger.note(last.answer, last.part, 'applied', 'Claude reads this instead of the real output');
    ruling.rewrite = { of: 'output', hookId: last.answer.run.hook.id, before: input.tool_response, after: last.value };
    ruling.cause = causedBy(last.answer, "replaced the tool's output");
  } else {
    ledger.note(last.answer, last.part, 'dropped', `It does not have the shape of ${tool}'s output`, 'output-must-fit');
    ledger.failedGuards.push(
      causedBy(last.answer, `gave an output that does not fit ${tool}`, { quirk: 'output-must-fit' }),
    );
  }
  for (const { answer, part } of replacements)
    ledger.note(answer, part, 'overruled', `${nameOf(last.answer)} finished later`);
  return ruling;
}

/** The runtime stops reading at `continue: false`, before that answer's own texts. */
function untilHalt(round: Round): Round {
  const index = round.answers.findIndex((answer) => answer.halt);
  const halter = round.answers[index];
  if (!halter) return round;
  round.ledger.discard(round.answers.slice(index + 1), `Arrived after ${nameOf(halter)} had ended the turn`);
  dropTexts(round, [halter], 'Lost beside `continue: false`');
  return { ...round, answers: [...round.answers.slice(0, index), { ...halter, output: {}, specific: {} }] };
}

function replacementOf(
  { input, ledger }: Round,
  answer: Answer,
): { answer: Answer; part: string; value: unknown } | undefined {
  const { updatedToolOutput, updatedMCPToolOutput } = answer.specific;
  const forMcp = updatedMCPToolOutput !== undefined;
  if (updatedToolOutput !== undefined) {
    if (forMcp) ledger.note(answer, 'updatedMCPToolOutput', 'overruled', '`updatedToolOutput` wins');
    return { answer, part: 'updatedToolOutput', value: updatedToolOutput };
  }
  if (!forMcp) return undefined;
  if (String(input.tool_name).startsWith('mcp__'))
    return { answer, part: 'updatedMCPToolOutput', value: updatedMCPToolOutput };
  ledger.note(answer, 'updatedMCPToolOutput', 'dropped', 'Applies to MCP tools only');
  return undefined;
}
