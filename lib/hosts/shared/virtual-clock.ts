import { install } from '@sinonjs/fake-timers';
import type { Clock } from '../../engine/host';
import type { Attribution } from './attribution';

/** Longer delays overflow, and Node then waits 1 ms. */
const LONGEST_DELAY_MS = 2 ** 31 - 1;
/** An interval never ends, so settling gives up after this many timers. */
const SETTLE_TIMER_LIMIT = 1_000;

export interface VirtualClock extends Clock {
  /**
   * Call it when nothing real is pending. It ends a `settle` that is due, or else jumps to the next timer and
   * fires it. False where there is nothing left to do. Throws what the timer throws.
   */
  next(): boolean;
  /** Moves on by `ms`, firing the timers on the way. */
  tick(ms: number): void;
  /** `Host.settle`. It resolves from within `next`. */
  settle(limitMs: number): Promise<void>;
  /** Drops every timer and starts again at `epochMs`. */
  reset(epochMs: number): void;
  uninstall(): void;
}

type Fire = (...args: unknown[]) => void;

/**
 * Puts `Date`, `performance`, timeouts, intervals and `AbortSignal.timeout` on virtual time. Timers that users' code
 * sets are reported to its probe, and fire as that probe's work. `now()` counts from `epochMs`.
 */
export function installVirtualClock(attribution: Attribution, epochMs: number): VirtualClock {
  const fake = install({
    now: epochMs,
    toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date', 'performance', 'Intl'],
    shouldClearNativeTimers: true,
  });
  Object.defineProperty(Date, 'name', { value: 'Date' });
  const unreported = { ...fake };
  const realAbortTimeout = AbortSignal.timeout;
  const endings = new Map<number, (ending?: string) => void>();
  let settling: { untilMs: number; timersLeft: number; resolve(): void }[] = [];
  let origin = epochMs;

  function reported(kind: 'setTimeout' | 'setInterval') {
    return (fire: Fire, delay?: number, ...args: unknown[]) => {
      if (typeof fire !== 'function') throw new TypeError('The "callback" argument must be of type function.');
      const ms = Number(delay) >= 1 && Number(delay) <= LONGEST_DELAY_MS ? Math.trunc(Number(delay)) : 1;
      const probe = attribution.getStore();
      const timer = unreported[kind](() => {
        if (kind === 'setTimeout') end(timer);
        attribution.run(probe, () => fire(...args));
      }, ms);
      if (probe) endings.set(Number(timer), probe.begin({ kind: 'timer', label: `${kind} ${ms} ms` }));
      return timer;
    };
  }

  function end(timer: unknown, ending?: string): void {
    endings.get(Number(timer))?.(ending);
    endings.delete(Number(timer));
  }

  function clear(timer: Parameters<typeof fake.clearTimeout>[0]): void {
    end(timer, 'cleared');
    unreported.clearTimeout(timer);
  }

  function after(ms: number, fire: () => void): () => void {
    const probe = attribution.getStore();
    const timer = unreported.setTimeout(() => attribution.run(probe, fire), Math.min(ms, LONGEST_DELAY_MS));
    return () => unreported.clearTimeout(timer);
  }

  function next(): boolean {
    const dueMs = fake.timerHeap?.peek()?.callAt ?? Number.POSITIVE_INFINITY;
    const settled = settling.filter((wait) => dueMs > wait.untilMs || wait.timersLeft <= 0);
    settling = settling.filter((wait) => !settled.includes(wait));
    for (const wait of settled) wait.resolve();
    if (settled.length > 0) return true;
    if (fake.countTimers() === 0) return false;
    for (const wait of settling) wait.timersLeft -= 1;
    fake.next();
    return true;
  }

  Object.assign(fake, {
    setTimeout: reported('setTimeout'),
    setInterval: reported('setInterval'),
    clearTimeout: clear,
    clearInterval: clear,
  });
  AbortSignal.timeout = (ms) => {
    const controller = new AbortController();
    after(ms, () => controller.abort(new DOMException('The operation was aborted due to timeout', 'TimeoutError')));
    return controller.signal;
  };

  return {
    now: () => fake.now - origin,
    after,
    next,
    tick: (ms) => void fake.tick(ms),
    settle: (limitMs) =>
      new Promise((resolve) => settling.push({ untilMs: fake.now + limitMs, timersLeft: SETTLE_TIMER_LIMIT, resolve })),
    reset(newEpochMs) {
      fake.reset();
      fake.setSystemTime(newEpochMs);
      origin = newEpochMs;
      endings.clear();
      settling = [];
    },
    uninstall() {
      AbortSignal.timeout = realAbortTimeout;
      fake.uninstall();
    },
  };
}
