import type { CaseTrace } from '@/lib/engine/trace';
import type { SafeStorage } from './storage';

/**
 * Code that exhausts memory takes the tab with it, and would do so again at every reload.
 * A mark is therefore stored for as long as code runs: one that is found later tells of a crash.
 * It names a lock that its tab holds, and that the browser frees when the tab dies. Pages served over plain HTTP have
 * no locks.
 */
export function createCrashGuard(storage: SafeStorage, locks?: Pick<LockManager, 'request' | 'query'>) {
  const lock = `hooklab:tab:${Math.random()}`;
  let unlock: (() => void) | undefined;
  const running = new Map<string, number>();
  const keyOf = (subject: string) => `hooklab:running:${subject}`;

  function holdLock() {
    if (unlock) return;
    const held = new Promise<void>((resolve) => {
      unlock = resolve;
    });
    // Where storage is blocked, so are locks.
    locks?.request(lock, () => held).catch(() => {});
  }

  return {
    crashed: (subject: string) => !running.has(subject) && storage.get(keyOf(subject)) !== undefined,

    async isAliveElsewhere(subject: string): Promise<boolean> {
      const mark = storage.get(keyOf(subject));
      const state = await locks?.query().catch(() => undefined);
      return state?.held?.some(({ name }) => name === mark) ?? false;
    },

    /** The mark also stays where only the sandbox died. */
    async during(subject: string, run: () => Promise<CaseTrace>): Promise<CaseTrace> {
      running.set(subject, (running.get(subject) ?? 0) + 1);
      holdLock();
      storage.set(keyOf(subject), lock);
      const trace = await run();
      const others = (running.get(subject) ?? 1) - 1;
      if (others > 0) running.set(subject, others);
      else running.delete(subject);
      if (trace.error?.kind === 'crash') storage.set(keyOf(subject), 'crashed');
      else if (others === 0) storage.remove(keyOf(subject));
      return trace;
    },

    /** Leaving the page in the middle of a run is no crash. */
    release() {
      for (const subject of running.keys()) storage.remove(keyOf(subject));
      unlock?.();
      unlock = undefined;
    },
  };
}

export type CrashGuard = ReturnType<typeof createCrashGuard>;
