import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatTime } from './format-time';
import { makeScale, nudge, placeOf, timeAt } from './scale';

const labels = (scale) => scale.ticks.map(({ ms }) => ms);
const time = fc.oneof(fc.integer({ min: 0, max: 20 }), fc.integer({ min: 0, max: 600_000 }));
const lanes = fc.array(fc.record({ duration: time, deadline: time }), { minLength: 1, maxLength: 6 });
const scaleOf = (all) =>
  makeScale(
    all.map(({ duration }) => duration),
    all.map(({ deadline }) => deadline),
  );
const forAnyLanes = (check) =>
  fc.assert(
    fc.property(lanes, (all) => check(scaleOf(all), all)),
    { seed: 1, numRuns: 300 },
  );

test('work near its deadline gets an even axis with round ticks', () => {
  const scale = makeScale([2000, 5000], [5000]);
  expect(labels(scale)).toEqual([0, 2000, 4000, 6000, 8000]);
  expect(placeOf(scale, 5000)).toBe(0.625);
  expect(scale.breakAt).toBeUndefined();
});

test('a far deadline does not squeeze the work', () => {
  const scale = makeScale([200, 300], [600_000]);
  expect(labels(scale)).toEqual([0, 100, 200, 300, 400, 600_000]);
  expect(placeOf(scale, 300) - placeOf(scale, 200)).toBeGreaterThan(0.15);
});

test('1 ms, 1 s and 600 s can be told apart on one axis', () => {
  const scale = makeScale([1, 1000, 600_000], [600_000]);
  expect(scale.kind).toBe('logarithmic');
  expect([1, 1000, 600_000].map((ms) => placeOf(scale, ms).toFixed(2))).toEqual(['0.14', '0.57', '0.94']);
});

test('hooks that take no time are drawn against a short deadline', () => {
  expect(labels(makeScale([0, 0], [5000]))).toEqual([0, 2000, 4000, 6000, 8000]);
});

test('times beyond the axis land on its ends', () => {
  const scale = makeScale([100], [200]);
  expect([placeOf(scale, -5), placeOf(scale, 1e9), timeAt(scale, -1), timeAt(scale, 2)]).toEqual([0, 1, 0, 250]);
});

test('later is always further right', () => {
  forAnyLanes(({ stops }) => stops.slice(1).every(({ ms, at }, index) => ms > stops[index].ms && at > stops[index].at));
});

test('every duration shows, and every deadline can be crossed', () => {
  forAnyLanes((scale, all) =>
    all.every(
      ({ duration, deadline }) => timeAt(scale, 1) > deadline && (duration === 0 || placeOf(scale, duration) > 0.002),
    ),
  );
});

test('arrow keys walk from end to end without sticking', () => {
  forAnyLanes((scale) => {
    let ms = 0;
    for (let press = 0; press < 70; press++) ms = nudge(scale, ms, 0.025);
    expect(ms).toBe(timeAt(scale, 1));
    for (let press = 0; press < 70; press++) ms = nudge(scale, ms, -0.025);
    expect(ms).toBe(0);
  });
});

test.each([
  [0, '0 ms'],
  [0.30000000004, '0.3 ms'],
  [999, '999 ms'],
  [1500, '1.5 s'],
  [5001, '5.001 s'],
  [600_000, '600 s'],
])('%d ms reads as %s', (ms, text) => {
  expect(formatTime(ms)).toBe(text);
});
