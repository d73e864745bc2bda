const TICK_MS = 100;

/** Real time that a job may take, in milliseconds. */
export const LIMITS = {
  /** Until the worker first answers, which includes starting it. */
  start: 20_000,
  /** Running without a pause, as in an endless loop. */
  silence: 2_000,
  /** In all, without preparations. */
  total: 30_000,
  /** Downloading and starting Python: Hooklab's own work, which a slow machine stretches. */
  preparation: 300_000,
};

export type Limit = keyof typeof LIMITS;

export interface Watchdog {
  /** The worker has shown that it still takes turns. */
  feed(): void;
  setPreparing(preparing: boolean): void;
  stop(): void;
}

/**
 * Counts the page's own timer ticks, not the time between them. A machine that is overloaded or asleep holds those
 * back just as it holds back the worker.
 */
export function startWatchdog(onLimit: (limit: Limit) => void): Watchdog {
  const spent = { start: 0, silence: 0, total: 0, preparation: 0 };
  let running: Limit[] = ['start'];
  const timer = setInterval(() => {
    for (const limit of running) spent[limit] += TICK_MS;
    const passed = running.find((limit) => spent[limit] > LIMITS[limit]);
    if (passed) onLimit(passed);
  }, TICK_MS);

  function setPreparing(preparing: boolean): void {
    running = preparing ? ['preparation'] : ['silence', 'total'];
    spent.silence = 0;
  }

  return { feed: () => setPreparing(running.includes('preparation')), setPreparing, stop: () => clearInterval(timer) };
}
