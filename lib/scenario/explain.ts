// Sentences on why a step went as it did. They only quote the trace.
import type { RegisteredHook } from '../config/types';
import { isNamed } from '../engine/run/inject';
import {
  type CaseTrace,
  type HookPhase,
  type HookRun,
  hookPhases,
  type RunError,
  type StepTrace,
  startedRuns,
} from '../engine/trace';

const MOST_REASONS = 6;

/** One reason a line. */
export function reasons(lines: string[]): string {
  const distinct = [...new Set(lines)];
  const more = distinct.length - MOST_REASONS;
  return [...distinct.slice(0, MOST_REASONS), ...(more > 0 ? [`…and ${more} more.`] : [])].join('\n');
}

export function verdictSentence({ verdict }: Pick<StepTrace, 'verdict'>): string {
  const sentence = `${verdict.word}: ${verdict.cause}`.replace(/(?<![.!?])$/, '.');
  return verdict.detail ? `${sentence} ${verdict.detail}` : sentence;
}

export function errorSentence({ message, location }: RunError): string {
  return location ? `${message} (${location.file}:${location.line})` : message;
}

export function failureSentence(run: HookRun): string {
  const location = run.reply.kind === 'threw' ? run.reply.error.location : undefined;
  const place = location ? ` (${location.file}:${location.line})` : '';
  return `\`${run.hook.name}\` failed: ${run.failure?.message}${place}`;
}

/** What each started hook answered, and which parts of it were lost. */
function answers(step: StepTrace): string[] {
  return hookPhases(step).flatMap((phase) =>
    phase.runs.flatMap((run) => {
      if (run.failure) return [failureSentence(run)];
      const lost = phase.effects.filter(
        ({ hookId, fate }) => hookId === run.hook.id && (fate === 'dropped' || fate === 'overruled'),
      );
      const losses = lost.map((effect) => `\`${run.hook.name}\`: ${effect.part} ${effect.fate}. ${effect.reason}`);
      return losses.length > 0 ? losses : [`\`${run.hook.name}\` on ${phase.event}: ${run.summary}.`];
    }),
  );
}

/** The hooks of an event that were not started, each with its reason. */
export function notStarted({ matches }: HookPhase): { hook: RegisteredHook; reason: string }[] {
  return matches.flatMap(({ group, matched, reason: missed, skipped }) =>
    group.hooks.flatMap((hook) => {
      const byMatcher = group.matcher && !group.dropped ? `Matcher \`${group.matcher}\`: ${missed}` : missed;
      const reason = matched ? skipped.find(({ hookId }) => hookId === hook.id)?.reason : byMatcher;
      return reason ? { hook, reason } : [];
    }),
  );
}

function passedOver(step: StepTrace): { hook: RegisteredHook; sentence: string }[] {
  const skipped = hookPhases(step).flatMap(notStarted);
  return skipped.map(({ hook, reason }) => ({ hook, sentence: `\`${hook.name}\` was not started. ${reason}` }));
}

function configLosses(trace: CaseTrace): string[] {
  return (trace.config?.problems ?? []).filter(({ loses }) => loses !== 'key').map(({ message }) => message);
}

export function whyNotStarted(entry: string, step: StepTrace, trace: CaseTrace): string[] {
  const skipped = passedOver(step).find(({ hook }) => isNamed(hook, entry));
  if (skipped) return [skipped.sentence];
  if (startedRuns(step).some(({ hook }) => isNamed(hook, entry))) {
    return [`\`${entry}\` was started less often than it is listed.`];
  }
  const group = trace.config?.groups.find(({ hooks }) => hooks.some((hook) => isNamed(hook, entry)));
  if (!group) return [`No registered hook is named by \`${entry}\`.`, ...configLosses(trace)];
  if (group.dropped) return [`\`${entry}\` is not registered. ${group.dropped.reason}`];
  return [`\`${entry}\` is a ${group.event} hook, which this step did not reach. ${verdictSentence(step)}`];
}

/** The verdict, and all that could have made it another. */
export function whyStep(step: StepTrace, trace: CaseTrace): string {
  const started = answers(step);
  const skipped = passedOver(step).map(({ sentence }) => sentence);
  const silence = started.length + skipped.length === 0 ? ['No hook is registered for this step.'] : [];
  return reasons([verdictSentence(step), ...configLosses(trace), ...started, ...skipped, ...silence]);
}
