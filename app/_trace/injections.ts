import type { Fault, Injection } from '@/lib/engine/job';
import type { HookRun } from '@/lib/engine/trace';
import { formatTime } from './timeline/format-time';

export const FAULT_LABELS: Record<Fault, string> = {
  timeout: 'times out',
  crash: 'crashes',
  missing: 'is missing',
  garbage: 'answers garbage',
};

export function describeInjection(name: string, { fault, durationMs }: Injection): string {
  const changes = [fault && FAULT_LABELS[fault], durationMs !== undefined && `takes ${formatTime(durationMs)}`];
  return `\`${name}\` ${changes.filter(Boolean).join(' and ')}`;
}

/** The list with this run's injection replaced by `change`, or taken out where there is none. */
export function replaceInjection(injections: Injection[], run: HookRun, change?: Omit<Injection, 'hook'>): Injection[] {
  // A scenario may have named the hook in another way than by its id.
  const others = injections.filter(({ hook }) => hook !== run.hook.id && hook !== run.injected?.hook);
  return change ? [...others, { hook: run.hook.id, ...change }] : others;
}
