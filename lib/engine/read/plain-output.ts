import type { Answer } from './answer';
import { blockPart } from './describe';

/** Outside the turn the runtime boils each answer down to one text, and the part that it comes from. */
export function plainOutput(answer: Answer): { part: string; text: string } {
  const { run, block, failure, output } = answer;
  const { reply } = run;
  if (block?.by === 'failure') return { part: blockPart(answer), text: block.reason };
  if (reply.kind === 'timed-out')
    return { part: 'timeout', text: run.hook.handler.type === 'callback' ? '' : 'Hook cancelled' };
  if (reply.kind === 'returned' && output.systemMessage) return { part: 'systemMessage', text: output.systemMessage };
  if (block) return { part: blockPart(answer), text: block.own ?? '' };
  if (reply.kind === 'exited') {
    const isClean = reply.exitCode === 0;
    const complaint = (failure?.kind === 'invalid-output' && failure.quoted) || reply.stderr;
    return { part: isClean ? 'stdout' : `exit ${reply.exitCode}`, text: (isClean ? reply.stdout : complaint).trim() };
  }
  if (reply.kind === 'responded' && !failure) return { part: 'stdout', text: reply.body.trim() };
  return { part: '', text: run.hook.handler.type === 'callback' ? '' : (failure?.quoted ?? '') };
}

export function succeeded({ run, failure, block }: Answer): boolean {
  if (run.reply.kind === 'exited' && run.reply.exitCode !== 0) return false;
  // A callback that throws counts as one that said nothing.
  const isForgiven = run.hook.handler.type === 'callback' && failure?.kind !== 'timed-out' && block?.by !== 'failure';
  return !failure || isForgiven;
}
