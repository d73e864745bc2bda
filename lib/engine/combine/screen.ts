// What the terminal interface shows of an event's answers, beyond the texts that are addressed to the user anyway.
import type { ScreenTexts } from '../../protocol/event-row';
import { type Answer, commandOf } from '../read/answer';
import { plainOutput, succeeded } from '../read/plain-output';
import type { Round, Ruling } from './round';
import { fillIn } from './texts';

type Names = Pick<Round, 'event' | 'hookName'>;

/** Calls of these tools are folded away, with room for one line of an error. Other tools have ten. */
const FOLDED_TOOLS = /^(Bash|Read|Glob|Grep|mcp__.*)$/;
const ERROR_LINES = 10;

const firstLines = (text: string, count: number) => text.split('\n', count).join('\n');

function inWords(wording: string | undefined, { event, hookName: hook }: Names, { run }: Answer, text = '') {
  const values = { event, hook, command: commandOf(run), text, firstLine: firstLines(text, 1) };
  return wording && fillIn(wording, values).trimEnd();
}

function failureOnScreen(screen: ScreenTexts, names: Names, answer: Answer): string | undefined {
  const { failure, block } = answer;
  if (screen.exit && !succeeded(answer)) return inWords(screen.exit, names, answer, plainOutput(answer).text);
  if (!failure || block) return undefined;
  if (failure.kind === 'timed-out') return inWords(screen.timeout, names, answer);
  return inWords(screen.failure, names, answer, failure.quoted || `It ${failure.clause}.`);
}

export function backgroundOnScreen(screen: ScreenTexts, names: Names, answer: Answer): string | undefined {
  const { block } = answer;
  if (block?.by === 'exit-code') return inWords(screen.lateBlock, names, answer, block.own);
  return failureOnScreen(screen, names, answer);
}

function toolErrorOnScreen({ input }: Round, text: string, from?: Answer): string {
  if (!FOLDED_TOOLS.test(String(input.tool_name))) return `Error: ${firstLines(text, ERROR_LINES)}`;
  const short = from?.block?.by === 'exit-code' ? text.replace(`[${commandOf(from.run)}]: `, '') : text;
  return `Reason: ${firstLines(short, 1)}`;
}

/** A subagent's work is not on the screen, and a prompt or a call that is broken off takes its notices with it. */
function isHidden({ row, input }: Round, { halt, decision }: Ruling): boolean {
  if (input.agent_id || row.screen?.hiddenFor?.includes(String(input[row.matcher ?? '']))) return true;
  return Boolean(row.policy === 'first-decision' ? halt : row.policy === 'first-block' && decision);
}

export function showOnScreen(round: Round, ruling: Ruling): void {
  const { row, ledger } = round;
  const { screen } = row;
  if (!screen || isHidden(round, ruling)) return;
  const show = (label: string, text: string | undefined, from?: Answer) =>
    text && ledger.tell('user', label, text, from);

  const answers = round.answers.filter((answer) => !ledger.isDiscarded(answer));
  for (const answer of answers) {
    const context = answer.specific.additionalContext;
    show('Warning', failureOnScreen(screen, round, answer), answer);
    if (answer.block) show('Feedback', inWords(screen.block, round, answer, answer.block.reason), answer);
    show('Title', answer.specific.sessionTitle, answer);
    if (context) show('Context', inWords(screen.context, round, answer, context), answer);
  }
  for (const { text, from } of screen.toolErrors ? ledger.toolErrors : []) {
    show('Reason', toolErrorOnScreen(round, text, from), from);
  }

  const halter = answers.find(
    ({ halt, block }) => (halt && row.halt !== 'ignored') || (block && row.block === 'halts'),
  );
  if (halter) show('Reason', inWords(screen.halt, round, halter, (halter.halt ?? halter.block)?.reason), halter);
  const decider = answers.find(({ run }) => run.hook.id === ruling.cause?.hookId);
  if (decider)
    show('Notice', inWords(ruling.decision === 'deny' ? screen.deny : screen.allow, round, decider), decider);
}
