import type { Audience } from '../../protocol/event-row';
import type { Answer } from '../read/answer';
import { blockCause, causedBy } from './causes';
import type { Round, Ruling } from './round';
import { isTypedCommand, reasonAudiences } from './texts';

/** What a callback that broke the event off, or a command that timed out where that blocks, does to it. */
export function ruleOnBreak(round: Round, brokenOffBy: Answer): Ruling {
  const { row, ledger, event } = round;
  const { part = 'failure', clause = 'failed', quoted, quirk } = brokenOffBy.failure ?? {};
  if (row.callbackTimeout === 'open') {
    // The error goes by unseen, unless it ends up in a command's output or in a notice.
    const readers: Audience[] = isTypedCommand(round) ? ['model', 'user'] : row.failureNotice ? ['user'] : [];
    if (quoted) for (const audience of readers) ledger.tell(audience, 'Error', quoted, brokenOffBy);
    return {};
  }
  if (row.callbackTimeout === 'crash') {
    ledger.note(brokenOffBy, part, 'decides', 'Crashes the session', quirk ?? 'batch-timeout-crashes');
    return {
      halt: causedBy(brokenOffBy, `${clause}, which crashes the session`, { quirk: quirk ?? 'batch-timeout-crashes' }),
    };
  }
  const cause = blockCause(round, brokenOffBy);
  ledger.note(
    brokenOffBy,
    part,
    'decides',
    `${part === 'timeout' ? 'A timeout' : 'This error'} closes this gate`,
    cause.quirk,
  );
  const audiences = row.reason ? reasonAudiences(round) : (['model'] as const);
  const text = quoted ?? `${event} hook did not respond before its timeout.`;
  for (const audience of audiences) ledger.tell(audience, 'Error', text, brokenOffBy);
  return { decision: 'deny', cause };
}
