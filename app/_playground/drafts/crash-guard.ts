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

    async during<T>(subject: string, work: () => Promise<T>): Promise<T> {
      running.set(subject, (running.get(subject) ?? 0) + 1);
      storage.set(keyOf(subject), 'true');
      try {
        return await work();
      } finally {
        const others = (running.get(subject) ?? 1) - 1;
        running.set(subject, others);
        if (others === 0) {
          running.delete(subject);
          storage.remove(keyOf(subject));
        }
      }
    },

    /** Leaving the page in the middle of a run is no crash. */
    release() {
      for (const subject of running.keys()) storage.remove(keyOf(subject));
    },
  };
}

export type CrashGuard = ReturnType<typeof createCrashGuard>;
