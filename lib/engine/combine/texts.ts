// Sends the texts of an answer to whoever reads them on this event.
import type { Audience } from '../../protocol/event-row';
import { type Answer, commandOf } from '../read/answer';
import type { Round } from './round';

const TEXT_LIMIT = 10_000;
const PREVIEW_LENGTH = 2_000;

function capped(text: string): string {
  if (text.length <= TEXT_LIMIT) return text;
  const heading = `Output too large (${text.length} characters) and saved to a file. Preview:`;
  return `<persisted-output>\n${heading}\n${text.slice(0, PREVIEW_LENGTH)}\n...\n</persisted-output>`;
}

export function isTypedCommand({ row, input }: Round): boolean {
  return row.typedCommand !== undefined && input[row.typedCommand.field] === row.typedCommand.value;
}

export function reasonAudiences(round: Round): Audience[] {
  return isTypedCommand(round) ? ['model', 'user'] : (round.row.reason?.to ?? []);
}

/** Where a typed command's output carries a block's reason, it carries the notices too. */
export function noticeAudiences(round: Round, own: Audience = 'user'): Audience[] {
  return round.row.reason && isTypedCommand(round) ? ['user', 'model'] : [own];
}

export function fillIn(wording: string, values: Record<string, string>): string {
  return wording.replace(/\{(\w+)\}/g, (whole, name) => values[name] ?? whole);
}

/** Delivers a block's reason in the event's wording. */
export function tellReason(round: Round, answer: Answer, reason: string, label = 'Reason'): void {
  const values = { reason, hook: round.hookName, command: commandOf(answer.run) };
  const text = fillIn(round.row.reason?.wording ?? '{reason}', values);
  for (const audience of reasonAudiences(round)) round.ledger.tell(audience, label, text, answer);
}

function deliver(
  { ledger }: Round,
  answer: Answer,
  part: string,
  audience: Audience,
  prefix: string,
  text: string,
): void {
  ledger.tell(audience, audience === 'model' ? 'Context' : 'Notice', `${prefix}: ${capped(text)}`, answer);
  const reader = audience === 'model' ? 'Claude' : 'the user';
  const effect =
    text.length > TEXT_LIMIT
      ? ledger.note(answer, part, 'applied', `Only its start reaches ${reader}`, 'long-text-cut')
      : ledger.note(answer, part, 'applied', `Reaches ${reader}`);
  if (audience === 'model') ledger.needModel.push(effect);
}

function passContext(round: Round, answer: Answer): void {
  const { row, hookName } = round;
  const { additionalContext } = answer.specific;
  if (additionalContext && row.context !== 'dropped') {
    deliver(round, answer, 'additionalContext', 'model', `${hookName} hook additional context`, additionalContext);
  }
  if (answer.text && row.stdout === 'model')
    deliver(round, answer, 'stdout', 'model', `${hookName} hook success`, answer.text);
}

export function passSystemMessage(round: Round, answer: Answer): void {
  const { systemMessage } = answer.output;
  const audience = round.row.systemMessage;
  if (!systemMessage || audience === 'dropped') return;
  if (round.input.agent_id) {
    round.ledger.note(answer, 'systemMessage', 'dropped', 'Reaches nobody from inside a subagent');
    return;
  }
  for (const reader of noticeAudiences(round, audience))
    deliver(round, answer, 'systemMessage', reader, `${round.hookName} says`, systemMessage);
}

export function passTexts(round: Round, answers = round.answers): void {
  for (const answer of answers) {
    passContext(round, answer);
    passSystemMessage(round, answer);
  }
}

/** Notes that the texts of these answers are lost, unless they have been passed on already. */
export function dropTexts({ ledger }: Round, answers: Answer[], reason: string): void {
  for (const answer of answers) {
    if (answer.specific.additionalContext) ledger.note(answer, 'additionalContext', 'dropped', reason);
    if (answer.text) ledger.note(answer, 'stdout', 'dropped', reason);
    if (answer.output.systemMessage) ledger.note(answer, 'systemMessage', 'dropped', reason);
  }
}
