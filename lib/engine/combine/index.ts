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

const POLICIES: Record<Policy, { rule(round: Round): Ruling; policySummary?: string }> = {
  'tool-decision': { rule: toolDecision, policySummary: 'deny > defer > ask > allow' },
  'first-decision': { rule: firstDecision, policySummary: 'the first decision wins' },
  'tool-output': { rule: toolOutput, policySummary: 'texts add up; the last replacement wins' },
  'any-block': { rule: anyBlock },
  'first-block': { rule: firstBlock, policySummary: 'the first block settles it' },
  compaction: { rule: compaction },
  'form-reply': { rule: formReply, policySummary: 'a refusal wins, else the last in the settings' },
  'worktree-path': { rule: worktreePath, policySummary: 'the first path in the settings wins' },
  'worktree-removal': { rule: worktreeRemoval, policySummary: 'one failure keeps the worktree' },
  display: { rule: display, policySummary: 'the last replacement wins' },
  retry: { rule: retry, policySummary: 'one retry is enough' },
  'session-start': { rule: sessionStart },
};

export interface Combined {
  ruling: Ruling;
  ledger: Ledger;
  /** The policy in a few words. */
  policySummary: string;
}

export type RoundContext = Omit<Round, 'row' | 'hookName' | 'answers' | 'brokenOffBy' | 'ledger'>;

export function hookNameOf({ event, input }: Pick<Round, 'event' | 'input'>): string {
  return typeof input.tool_name === 'string' ? `${event}:${input.tool_name}` : event;
}

/** Combines an event's answers, given in the order in which the runtime reads them. It runs nothing. */
export function combine(context: RoundContext, all: Answer[]): Combined {
  const row = eventRow(context.event, context.surface);
  const ledger = new Ledger();
  const brokenOffBy = all.find((answer) => answer.breaksOff);
  const earlier = brokenOffBy ? all.slice(0, all.indexOf(brokenOffBy)) : all;
  const answers = brokenOffBy && row.timeoutLoses === 'all' ? [] : earlier;
  if (brokenOffBy) {
    const lost = all.filter((answer) => answer !== brokenOffBy && !answers.includes(answer));
    ledger.discard(lost, `Lost when ${nameOf(brokenOffBy)} broke the event off`, 'timeout-loses-answers');
  }

  const round: Round = Object.assign({ row, hookName: hookNameOf(context), answers, brokenOffBy, ledger }, context);
  const { rule, policySummary } = POLICIES[row.policy];
  const ruling = withSessionSettings(round, rule(round));
  for (const answer of all) {
    noticeFailure(round, answer);
    if (!ledger.isDiscarded(answer)) noteLeftovers(round, answer);
  }
  showOnScreen(round, ruling);
  return { ruling, ledger, policySummary: policySummary ?? plainSummary(row) };
}

function plainSummary({ block, context }: EventRow): string {
  if (block === 'blocks' || block === 'halts') return 'one block is enough';
  return context === 'dropped' ? 'no answer decides anything' : 'texts add up';
}
