// The general rules, for every part of an answer that the event's policy has not spoken of.
import { isObject } from '../../protocol/json';
import type { Answer, Failure } from '../read/answer';
import { blockPart } from '../read/describe';
import { CALLBACK_FAILED } from '../read/read-reply';
import { code, sentence } from '../words';
import { causedBy } from './causes';
import type { Round } from './round';
import { noticeAudiences } from './texts';

/** Output that holds one of these was meant to decide. */
const DECIDING = /"(permissionDecision|decision|behavior|continue)"\s*:/;

export function noteLeftovers(round: Round, answer: Answer): void {
  const { ledger, event } = round;
  if (answer.failure) noteFailure(round, answer, answer.failure);
  for (const field of answer.withheld ?? []) noteWithheld(round, answer, field);
  if (answer.async) noteAsync(round, answer);
  else noteIgnoredFields(round, answer);
  if (answer.block) ledger.note(answer, blockPart(answer), 'dropped', `${event} cannot be blocked`);
  if (answer.halt && answer.block?.by !== 'verdict')
    ledger.note(answer, 'continue: false', 'dropped', `Ignored on ${event}`);
  if (answer.specific.additionalContext)
    ledger.note(answer, 'additionalContext', 'dropped', `Reaches nobody on ${event}`);
  if (answer.output.systemMessage) ledger.note(answer, 'systemMessage', 'dropped', `Reaches nobody on ${event}`);
  if (answer.text) noteText(round, answer, answer.text);
  if (answer.run.mutatedInput)
    ledger.note(answer, 'changed input', 'dropped', 'It changed only its own copy', 'mutation-ignored');
  if (answer.run.reply.kind === 'unknown') ledger.note(answer, 'unknown', 'none', answer.run.reply.message);
  if (!ledger.has(answer)) ledger.note(answer, '', 'none', 'No opinion');
}

function noteFailure({ ledger }: Round, answer: Answer, { part, clause, quirk }: Failure): void {
  if (ledger.has(answer, part)) return;
  ledger.note(answer, part, 'dropped', sentence(`it ${clause}, which counts as no answer`), quirk);
  ledger.failedGuards.push(causedBy(answer, `${clause}, which counts as no answer`, { quirk }));
}

function noteWithheld({ ledger }: Round, answer: Answer, field: string): void {
  const quirk = 'loose-if-only-refuses';
  ledger.note(answer, field, 'dropped', 'Its `if` fits only loosely, so it can only refuse', quirk);
  ledger.failedGuards.push(
    causedBy(answer, `has an \`if\` that fits only loosely, so its ${code(field)} was ignored`, { quirk }),
  );
}

function noteAsync({ ledger }: Round, answer: Answer): void {
  const others = Object.keys(answer.written ?? {}).filter((key) => !key.startsWith('async'));
  if (others.length === 0) {
    ledger.note(answer, 'async', 'none', 'The runtime goes on without waiting');
    return;
  }
  ledger.note(answer, others.join(', '), 'dropped', 'Ignored beside `async: true`', 'async-decides-nothing');
  ledger.failedGuards.push(causedBy(answer, 'is async, so its answer was ignored', { quirk: 'async-decides-nothing' }));
}

function noteIgnoredFields({ ledger, event }: Round, answer: Answer): void {
  const { written, output, specific } = answer;
  if (!written) return;
  const inner = isObject(written.hookSpecificOutput) ? written.hookSpecificOutput : {};
  const ignored = [
    ...Object.keys(written).flatMap((key) => (key in output || key === 'async' ? [] : [[key, 'at the top level']])),
    ...Object.keys(inner).flatMap((key) =>
      key in specific ? [] : [[key, `inside ${event}'s \`hookSpecificOutput\``]],
    ),
  ];
  for (const [key = '', place] of ignored) {
    if (answer.withheld?.includes(key)) continue;
    ledger.note(answer, key, 'dropped', `Means nothing ${place}`, 'misplaced-field-ignored');
    if (DECIDING.test(`"${key}":`)) {
      ledger.failedGuards.push(
        causedBy(answer, `put ${code(key)} where it is ignored`, { quirk: 'misplaced-field-ignored' }),
      );
    }
  }
}

function noteText({ ledger, event }: Round, answer: Answer, text: string): void {
  if (!DECIDING.test(text)) {
    ledger.note(answer, 'stdout', 'dropped', `Plain output reaches nobody on ${event}`, 'stdout-dropped');
    return;
  }
  ledger.note(answer, 'JSON', 'dropped', 'Not one whole JSON object, so it was read as plain text', 'noise-hides-json');
  ledger.failedGuards.push(
    causedBy(answer, 'printed more or less than one JSON object', { quirk: 'noise-hides-json' }),
  );
}

/** Tells the user of a failure, as far as the runtime does. */
export function noticeFailure(round: Round, answer: Answer): void {
  const { ledger, row, event } = round;
  const { failure, block, run } = answer;
  if (!failure || answer.breaksOff) return;
  const tell = (text: string) => {
    for (const audience of noticeAudiences(round)) ledger.tell(audience, 'Warning', text, answer);
  };
  const timedOut = failure.kind === 'timed-out';
  if (run.hook.handler.type === 'callback') {
    const consequence = block
      ? 'onFailure is "block", so this failure counts as a block.'
      : 'Its answer was treated as empty.';
    if (!timedOut) tell(`${event}: ${CALLBACK_FAILED} ${consequence}`);
    return;
  }
  if (block) return;
  const isPlainExit = failure.quirk === 'exit-1-passes';
  if (row.failureNotice === 'vague' && !isPlainExit) {
    tell(`A hook ${timedOut ? "didn't answer in time" : 'gave no usable answer'}, so it didn't check this action.`);
  }
  if (row.failureNotice === 'stderr') tell(`${event} hook ${timedOut ? 'timed out' : `failed: ${failure.quoted}`}`);
  if (row.failureNotice === 'generic' && !timedOut) tell('stop hook problem · ctrl+o to see');
}
