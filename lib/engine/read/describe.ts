// Names and labels for the parts of an answer.
import type { HookRun, Tone } from '../trace';
import { code, sentence } from '../words';
import type { Answer } from './answer';

const DECISION_TONES = { allow: 'pass', ask: 'ask', defer: 'defer', deny: 'block' } as const;
const DEFAULT_ASYNC_TIMEOUT_MS = 15_000;

export function nameOf({ run }: Answer): string {
  return code(run.hook.name);
}

/** The name of the part of an answer that blocks. */
export function blockPart({ block, failure, specific }: Answer): string {
  if (block?.by === 'exit-code') return 'exit 2';
  if (block?.by === 'verdict') return 'ok: false';
  if (block?.by === 'decision') return specific.permissionDecision === 'deny' ? 'deny' : 'block';
  return failure?.part ?? 'block';
}

/** Writes onto the run how its reply was read. */
export function annotateRun(answer: Answer): void {
  const { run, failure, written, async } = answer;
  Object.assign(run, summarise(answer));
  if (written) run.output = async ? written : answer.output;
  if (failure) run.failure = { kind: failure.kind, message: sentence(`it ${failure.clause}`) };
  if (async) run.background = { untilMs: run.endMs + (async.timeoutMs ?? DEFAULT_ASYNC_TIMEOUT_MS) };
}

function summarise(answer: Answer): Pick<HookRun, 'summary' | 'tone'> {
  const { run, output, specific, failure, block } = answer;
  const as = (summary: string, tone: Tone) => ({ summary, tone });
  if (run.reply.kind === 'unknown') return as('cannot be run here', 'skipped');
  if (failure?.kind === 'timed-out') return as('timed out', 'warn');
  if (failure)
    return as(
      failure.part === 'throw' ? 'threw' : failure.part === 'hookEventName' ? 'wrong event' : failure.part,
      'warn',
    );
  if (block) return as(blockPart(answer), 'block');
  if (answer.async) return as('async', 'neutral');

  const decision = specific.permissionDecision ?? specific.decision?.behavior ?? (output.decision && 'allow');
  if (decision) return as(specific.updatedInput ? `${decision}, new input` : decision, DECISION_TONES[decision]);
  if (answer.halt) return as('continue: false', 'warn');
  const fields = [...Object.keys(specific), ...Object.keys(output)].filter((key) => !key.startsWith('hook'));
  if (fields.length > 0) return as(fields.slice(0, 2).join(', '), 'neutral');
  if (run.reply.kind === 'exited')
    return as(`exit ${run.reply.exitCode}, ${answer.text ? 'plain text' : 'no decision'}`, 'neutral');
  return as('no decision', 'neutral');
}
