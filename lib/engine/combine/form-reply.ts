import type { JsonObject } from '../../protocol/json';
import type { Answer } from '../read/answer';
import { blockPart, nameOf } from '../read/describe';
import { succeeded } from '../read/plain-output';
import { blockCause, causedBy } from './causes';
import type { Round, Ruling } from './round';

/** Elicitation and ElicitationResult. `result` is what the MCP server gets. Only the second has the user's reply in its input. */
export function formReply(round: Round): Ruling {
  const { answers, input, ledger } = round;
  const repliers = answers.filter((answer) => canReply(round, answer));
  const refuser = answers.find(
    (answer) => answer.block || (repliers.includes(answer) && answer.specific.action === 'decline'),
  );
  const winner = refuser ?? repliers.at(-1);
  const usersAction = input.action;
  if (!winner) return usersAction === undefined ? { asked: true } : { result: reply(usersAction, input.content) };

  const action = refuser ? 'decline' : winner.specific.action;
  ledger.note(winner, winner.block ? blockPart(winner) : 'action', 'decides', `The server gets \`${action}\``);
  for (const answer of answers) {
    if (answer.block) ledger.note(answer, blockPart(answer), 'applied', `Agrees with ${nameOf(winner)}`);
    if (repliers.includes(answer))
      ledger.note(answer, 'action', 'overruled', refuser ? 'A refusal wins' : 'A later hook in the settings wins');
  }
  return {
    ...(action !== 'accept' && action !== usersAction && { decision: 'deny' }),
    cause: winner.block ? blockCause(round, winner) : causedBy(winner, `answered with \`${action}\``),
    result: reply(action, winner.specific.content ?? input.content),
  };
}

function canReply({ ledger }: Round, answer: Answer): boolean {
  const { action, content } = answer.specific;
  if (!action && !content) return false;
  const part = action ? 'action' : 'content';
  if (answer.run.hook.handler.type === 'callback') {
    ledger.note(answer, part, 'dropped', 'A callback cannot answer a form', 'callbacks-cannot-fill-forms');
    ledger.failedGuards.push(
      causedBy(answer, 'is a callback, and cannot answer a form', { quirk: 'callbacks-cannot-fill-forms' }),
    );
  } else if (!action) ledger.note(answer, part, 'dropped', 'Ignored without an `action`');
  else if (!succeeded(answer)) ledger.note(answer, part, 'dropped', 'Ignored unless the command exits with code 0');
  return !ledger.has(answer, part);
}

function reply(action: unknown, content: unknown): JsonObject {
  if (action === 'cancel') return { action, content: {} };
  return action === 'accept' && content !== undefined ? { action, content } : { action };
}
