import type { CaseTrace } from '@/lib/engine/trace';
import type { SafeStorage } from './storage';

/**
 * Code that exhausts memory takes the tab with it, and would do so again at every reload.
 * A mark is therefore stored for as long as code runs: one that is found later tells of a crash.
 */
export function createCrashGuard(storage: SafeStorage) {
  const running = new Map<string, number>();
  const keyOf = (subject: string) => `hooklab:running:${subject}`;

  return {
    crashed: (subject: string) => !running.has(subject) && storage.get(keyOf(subject)) !== undefined,

    /** The mark also stays where only the sandbox died. */
    async during(subject: string, run: () => Promise<CaseTrace>): Promise<CaseTrace> {
      running.set(subject, (running.get(subject) ?? 0) + 1);
      storage.set(keyOf(subject), 'true');
      const trace = await run();
      const others = (running.get(subject) ?? 1) - 1;
      if (others > 0) running.set(subject, others);
      else running.delete(subject);
      if (others === 0 && trace.error?.kind !== 'crash') storage.remove(keyOf(subject));
      return trace;
    },

    /** Leaving the page in the middle of a run is no crash. */
    release() {
      for (const subject of running.keys()) storage.remove(keyOf(subject));
    },
  };
}

export type CrashGuard = ReturnType<typeof createCrashGuard>;
