import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { LIMITS, type Limit, startWatchdog, type Watchdog } from './watchdog';

let tripped: Limit | undefined;
let watchdog: Watchdog;

beforeEach(() => {
  vi.useFakeTimers();
  tripped = undefined;
  watchdog = startWatchdog((limit) => {
    tripped ??= limit;
  });
});
afterEach(() => vi.useRealTimers());

test('silence trips it within 3 s, but only once the worker has started', () => {
  vi.advanceTimersByTime(10_000);
  expect(tripped).toBeUndefined();
  watchdog.feed();
  vi.advanceTimersByTime(2_500);
  expect(tripped).toBe('silence');
});

test('time in which the page did not run either is not counted', () => {
  watchdog.feed();
  vi.setSystemTime(Date.now() + 60_000);
  vi.advanceTimersByTime(100);
  expect(tripped).toBeUndefined();
});

test('a preparation pauses it, even while the worker takes turns', () => {
  watchdog.setPreparing(true);
  watchdog.feed();
  vi.advanceTimersByTime(60_000);
  expect(tripped).toBeUndefined();
  vi.advanceTimersByTime(LIMITS.preparation);
  expect(tripped).toBe('preparation');
});

test('a job that keeps taking turns still ends', () => {
  for (let elapsed = 0; elapsed <= LIMITS.total; elapsed += 1000) {
    watchdog.feed();
    vi.advanceTimersByTime(1000);
  }
  expect(tripped).toBe('total');
});
