import type { EventRow, Policy } from '../../protocol/event-row';
import { eventRow } from '../../protocol/surfaces';
import type { Answer } from '../read/answer';
import { nameOf } from '../read/describe';
import { anyBlock } from './any-block';
import { compaction } from './compaction';
import { firstBlock } from './first-block';
import { firstDecision } from './first-decision';
import { formReply } from './form-reply';
import { Ledger } from './ledger';
import { noteLeftovers, noticeFailure } from './leftovers';
import type { Round, Ruling } from './round';
import { showOnScreen } from './screen';
import { toolDecision } from './tool-decision';
import { toolOutput } from './tool-output';
import { worktreePath, worktreeRemoval } from './worktree';
import { display, retry, sessionStart, withSessionSettings } from './yields';

const POLICIES: Record<Policy, { rule(round: Round): Ruling; motto?: string }> = {
  'tool-decision': { rule: toolDecision, motto: 'deny › defer › ask › allow' },
  'first-decision': { rule: firstDecision, motto: 'the first decision wins' },
  'tool-output': { rule: toolOutput, motto: 'texts add up; the last replacement wins' },
  'any-block': { rule: anyBlock },
  'first-block': { rule: firstBlock, motto: 'the first block settles it' },
  compaction: { rule: compaction },
  'form-reply': { rule: formReply, motto: 'a refusal wins, else the last in the settings' },
  'worktree-path': { rule: worktreePath, motto: 'the first path in the settings wins' },
  'worktree-removal': { rule: worktreeRemoval, motto: 'one failure keeps the worktree' },
  display: { rule: display, motto: 'the last replacement wins' },
  retry: { rule: retry, motto: 'one retry is enough' },
  'session-start': { rule: sessionStart },
};

export interface Combined {
  ruling: Ruling;
  ledger: Ledger;
  /** The policy in a few words. */
  motto: string;
}

export type Occasion = Omit<Round, 'row' | 'hookName' | 'answers' | 'breaker' | 'ledger'>;

export function hookNameOf({ event, input }: Pick<Round, 'event' | 'input'>): string {
  return typeof input.tool_name === 'string' ? `${event}:${input.tool_name}` : event;
}

/** Combines an event's answers, given in the order in which the runtime reads them. It runs nothing. */
export function combine(occasion: Occasion, all: Answer[]): Combined {
  const row = eventRow(occasion.event, occasion.surface);
  const ledger = new Ledger();
  const breaker = all.find((answer) => answer.breaksOff);
  const earlier = breaker ? all.slice(0, all.indexOf(breaker)) : all;
  const answers = breaker && row.timeoutLoses === 'all' ? [] : earlier;
  if (breaker) {
    const lost = all.filter((answer) => answer !== breaker && !answers.includes(answer));
    ledger.discard(lost, `Lost when ${nameOf(breaker)} broke the event off`, 'timeout-loses-answers');
  }

  const round: Round = { ...occasion, row, hookName: hookNameOf(occasion), answers, breaker, ledger };
  const { rule, motto } = POLICIES[row.policy];
  const ruling = withSessionSettings(round, rule(round));
  for (const answer of all) {
    noticeFailure(round, answer);
    if (!ledger.isDiscarded(answer)) noteLeftovers(round, answer);
  }
  showOnScreen(round, ruling);
  return { ruling, ledger, motto: motto ?? plainMotto(row) };
}

function plainMotto({ block, context }: EventRow): string {
  if (block === 'blocks' || block === 'halts') return 'one block is enough';
  return context === 'dropped' ? 'no answer decides anything' : 'texts add up';
}
