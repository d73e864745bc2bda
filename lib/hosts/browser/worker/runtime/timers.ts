import type { Scheduler } from '../scheduler';

type Fire = (...args: unknown[]) => void;

interface Handle {
  referenced: boolean;
  cancel(): void;
}

/**
 * One program's timers and requests on the virtual clock, in the shapes that Node gives them. It knows when none is
 * left to keep the program alive. What a callback throws goes to `onUncaught`.
 */
export function createTimers(scheduler: Scheduler, onUncaught: (error: unknown) => void) {
  const pending = new Map<number, Handle>();
  let lastId = 0;
  let stopped = false;
  let onChange = () => {};

  function call(fire: Fire, args: unknown[]): void {
    try {
      if (!stopped) fire(...args);
    } catch (error) {
      onUncaught(error);
    }
    onChange();
  }

  function clear(timer: unknown): void {
    pending.get(Number(timer))?.cancel();
    pending.delete(Number(timer));
    onChange();
  }

  /** `arm` starts the wait, and returns a function that cancels it. */
  function start(arm: (due: () => void) => () => void, fire: Fire, args: unknown[], repeats = false) {
    if (typeof fire !== 'function') throw new TypeError('The "callback" argument must be of type function.');
    scheduler.claim();
    const id = ++lastId;
    const handle: Handle = { referenced: true, cancel() {} };
    const due = () => {
      if (repeats ? pending.has(id) : pending.delete(id)) call(fire, args);
    };
    const setReferenced = (referenced: boolean) => () => {
      handle.referenced = referenced;
      return timer;
    };
    const timer = {
      ref: setReferenced(true),
      unref: setReferenced(false),
      hasRef: () => handle.referenced,
      refresh() {
        handle.cancel();
        handle.cancel = arm(due);
        pending.set(id, handle);
        return timer;
      },
      [Symbol.toPrimitive]: () => id,
    };
    return stopped ? timer : timer.refresh();
  }

  const onClock = (set: (due: () => void, ms?: number) => unknown, ms?: number) => (due: () => void) => {
    const timer = set(due, ms) as number;
    return () => clearTimeout(timer);
  };
  const inNextTurn = (due: () => void) => {
    scheduler.enqueue(scheduler.getStore(), due);
    return () => {};
  };

  const globals = {
    setTimeout: (fire: Fire, ms?: number, ...args: unknown[]) => start(onClock(setTimeout, ms), fire, args),
    setInterval: (fire: Fire, ms?: number, ...args: unknown[]) => start(onClock(setInterval, ms), fire, args, true),
    setImmediate: (fire: Fire, ...args: unknown[]) => start(inNextTurn, fire, args),
    queueMicrotask: (fire: Fire) => queueMicrotask(() => call(fire, [])),
    clearTimeout: clear,
    clearInterval: clear,
    clearImmediate: clear,
  };

  const promises = {
    setImmediate: (value?: unknown) => new Promise((resolve) => globals.setImmediate(resolve, value)),
    setTimeout: (ms?: number, value?: unknown, { signal }: { signal?: AbortSignal } = {}) =>
      new Promise((resolve, reject) => {
        const timer = globals.setTimeout(resolve, ms, value);
        const abort = () => {
          clear(timer);
          const error = new Error('The operation was aborted', { cause: signal?.reason });
          reject(Object.assign(error, { name: 'AbortError', code: 'ABORT_ERR' }));
        };
        if (signal?.aborted) abort();
        else signal?.addEventListener('abort', abort);
      }),
  };

  return {
    globals,
    promises,
    /** Keeps the program alive until `work` ends. */
    keepAlive<T>(work: Promise<T>): Promise<T> {
      const id = ++lastId;
      pending.set(id, { referenced: true, cancel() {} });
      return work.finally(() => clear(id));
    },
    isBusy: () => !stopped && [...pending.values()].some((handle) => handle.referenced),
    /** Resolves when a timer or request next ends. */
    changed: () =>
      new Promise<void>((resolve) => {
        onChange = resolve;
      }),
    stop(): void {
      stopped = true;
      for (const id of pending.keys()) clear(id);
    },
  };
}
