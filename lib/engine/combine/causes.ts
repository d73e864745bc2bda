import type { QuirkId } from '../../protocol/quirks';
import type { Cause } from '../cause';
import type { Answer } from '../read/answer';
import { nameOf } from '../read/describe';
import { excerpt } from '../words';
import type { Round } from './round';

export function causedBy(answer: Answer, clause: string, more: { detail?: string; quirk?: QuirkId } = {}): Cause {
  return { text: `${nameOf(answer)} ${clause}`, hookId: answer.run.hook.id, ...more };
}

export function quoteReason(reason: string | undefined): string | undefined {
  return reason ? `Its reason: “${excerpt(reason)}”` : undefined;
}

/** What the event guards, for use in a sentence. */
export function guarded({ row, input }: Round): string {
  const isCall = row.policy === 'tool-decision' || row.policy === 'first-decision';
  return isCall ? `the ${input.tool_name} call` : (row.guards?.what ?? 'it');
}

export function blockCause(round: Round, answer: Answer): Cause {
  const { block, failure, specific } = answer;
  const detail = quoteReason(block?.own);
  switch (block?.by) {
    case 'decision':
      return causedBy(answer, `${specific.permissionDecision === 'deny' ? 'denied' : 'blocked'} ${guarded(round)}`, {
        detail,
      });
    case 'exit-code':
      return causedBy(answer, 'exited with code 2', { detail });
    case 'verdict':
      return causedBy(answer, 'got a no from its model', { detail });
    case 'failure':
      return causedBy(answer, failure?.clause ?? 'failed', {
        detail: 'It has `onFailure: "block"`, so a failure blocks.',
      });
    default: {
      const timedOut =
        failure?.kind === 'timed-out' && round.row.commandTimeout === 'open' && round.row.block === 'blocks';
      return causedBy(answer, failure?.clause ?? 'failed', {
        quirk: timedOut ? 'callback-timeout-blocks' : failure?.quirk,
      });
    }
  }
}

export function haltCause(answer: Answer): Cause {
  if (answer.block?.by === 'verdict')
    return causedBy(answer, 'got a no from its model', { quirk: 'prompt-hook-ends-turn' });
  return causedBy(answer, 'returned `continue: false`', { detail: quoteReason(answer.halt?.reason) });
}

/** What the model reads where the tool rejects a hook's rewrite. */
export function rejectedRewrite(event: string, tool: string, rejection: string): string {
  const blame = "The tool input from the model was valid; the hook's rewrite of it was not.";
  return `${event} hook for ${tool} returned updatedInput that failed schema validation: ${rejection}\n${blame}`;
}
