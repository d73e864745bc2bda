// Not the global, which the caller's tests may have replaced with a fake timer.
import timers from 'node:timers';

const { setImmediate } = timers;
const { uptime } = process;
const LONGEST_STRETCH_S = 0.01;

let lastS = 0;

/** Blocking calls copy much faster than promised ones. Between them, this lets the runner serve its workers. */
export async function breathe(): Promise<void> {
  if (uptime() - lastS < LONGEST_STRETCH_S) return;
  await new Promise((resolve) => setImmediate(resolve));
  lastS = uptime();
}
