// The policies of events that guard nothing, but yield something.
import { nameOf } from '../read/describe';
import { anyBlock } from './any-block';
import { causedBy } from './causes';
import type { Round, Ruling } from './round';

/** MessageDisplay: the last replacement is what the user reads. */
export function display(round: Round): Ruling {
  const { row, answers, input } = round;
  const isSplit = row.firesByLines && answers.length > 0 && String(input.delta).includes('\n');
  const assumed = ['The whole message is one `delta`. The terminal fires MessageDisplay for each run of lines.'];
  return { ...replaceText(round), ...(isSplit && { assumed }) };
}

function replaceText({ answers, input, ledger }: Round): Ruling {
  const replacers = answers.filter(({ specific }) => specific.displayContent !== undefined);
  const last = replacers.at(-1);
  const displayContent = last?.specific.displayContent ?? String(input.delta);
  ledger.tell('user', 'Message', displayContent, last);
  if (!last) return { result: { displayContent } };

  ledger.note(last, 'displayContent', 'decides', "Shown in place of Claude's text, which Claude itself keeps");
  for (const answer of replacers) ledger.note(answer, 'displayContent', 'overruled', `${nameOf(last)} finished later`);
  return {
    cause: causedBy(last, 'replaced the text that the user reads'),
    rewrite: { of: 'text', hookId: last.run.hook.id, before: input.delta, after: displayContent },
    result: { displayContent },
  };
}

/** PermissionDenied: one `retry: true` is enough. */
export function retry({ answers, ledger }: Round): Ruling {
  const inviters = answers.filter(({ specific }) => specific.retry);
  for (const answer of inviters) ledger.note(answer, 'retry', 'decides', 'Claude is invited to try the call again');
  const [first] = inviters;
  if (!first) return { result: { retry: false } };
  ledger.tell('model', 'Context', 'The PermissionDenied hook indicated that you may retry this tool call.', first);
  return { cause: causedBy(first, 'invited Claude to try again'), result: { retry: true } };
}

export function sessionStart(round: Round): Ruling {
  const { answers, ledger } = round;
  const ruling = anyBlock(round);
  const opener = answers.findLast(({ specific }) => specific.initialUserMessage);
  const initialUserMessage = opener?.specific.initialUserMessage;
  if (!opener || !initialUserMessage) return ruling;
  if (round.row.ignoresFirstMessage) {
    for (const answer of answers.filter(({ specific }) => specific.initialUserMessage))
      ledger.note(answer, 'initialUserMessage', 'dropped', 'Ignored in the terminal', 'terminal-ignores-first-message');
    return ruling;
  }
  ledger.note(opener, 'initialUserMessage', 'applied', 'Becomes a turn ahead of the first prompt');
  ledger.tell('model', 'First prompt', initialUserMessage, opener);
  return { ...ruling, result: { initialUserMessage } };
}

const SESSION_SETTINGS = {
  sessionTitle: 'Names the session',
  reloadSkills: 'Skills are read again',
  watchPaths: 'These files are watched for FileChanged',
} as const;

/** Adds to the result what several events let a hook set for the session. */
export function withSessionSettings({ answers, ledger }: Round, ruling: Ruling): Ruling {
  let { result } = ruling;
  for (const answer of answers.filter((answer) => !ledger.isDiscarded(answer))) {
    for (const [key, reason] of Object.entries(SESSION_SETTINGS)) {
      const value = answer.specific[key as keyof typeof SESSION_SETTINGS];
      if (value === undefined) continue;
      ledger.note(answer, key, 'applied', reason);
      const earlier = result?.[key];
      result = { ...result, [key]: Array.isArray(earlier) && Array.isArray(value) ? [...earlier, ...value] : value };
    }
  }
  return { ...ruling, ...(result && { result }) };
}
