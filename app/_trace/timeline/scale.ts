/** A time and its place on the axis, from 0 at the left to 1 at the right. */
interface Stop {
  ms: number;
  at: number;
}

/** Maps time to place, in straight lines from each stop to the next. */
export interface Scale {
  kind: 'linear' | 'logarithmic';
  stops: Stop[];
  /** The stops that get a label. */
  ticks: Stop[];
  /** Where the axis starts to skip ahead to far deadlines. */
  breakAt?: number;
}

/** Durations further apart than this factor cannot both be read on an even axis. */
const WIDEST_LINEAR_RANGE = 200;
/** A deadline within this factor of the work shares its axis. */
const NEAR_DEADLINE = 4;
/** Leaves room right of the last mark, to drag a hook past it. */
const HEADROOM = 1.25;
const MOST_INTERVALS = 5;
const IDLE_SPAN_MS = 500;
const SHORT_DEADLINE_MS = 10_000;
const BREAK_AT = 0.76;
const FAR_DEADLINE_AT = 0.93;

function evenTimes(span: number): number[] {
  const magnitude = 10 ** Math.floor(Math.log10(span / MOST_INTERVALS));
  const factor = [1, 2, 5].find((candidate) => candidate * magnitude * MOST_INTERVALS >= span) ?? 10;
  const step = Math.max(1, factor * magnitude);
  return Array.from({ length: Math.ceil(span / step) + 1 }, (_, index) => index * step);
}

function decadeTimes(shortest: number, span: number): number[] {
  const first = Math.max(0, Math.floor(Math.log10(shortest)));
  const last = Math.ceil(Math.log10(span));
  return [0, ...Array.from({ length: last - first + 1 }, (_, index) => 10 ** (first + index))];
}

function spread(times: number[], width: number): Stop[] {
  return times.map((ms, index) => ({ ms, at: (width * index) / (times.length - 1) }));
}

function workSpan(durations: number[], deadlines: number[]): number {
  const nearest = Math.min(...deadlines);
  const idle = nearest <= SHORT_DEADLINE_MS ? Math.max(1, nearest) : IDLE_SPAN_MS;
  const longest = durations.length > 0 ? Math.max(...durations) : idle;
  return HEADROOM * Math.max(longest, ...deadlines.filter((deadline) => deadline <= longest * NEAR_DEADLINE));
}

/** An axis on which every duration can be read and every deadline is in reach. */
export function makeScale(allDurations: number[], deadlines: number[]): Scale {
  const durations = allDurations.filter((ms) => ms > 0);
  const span = workSpan(durations, deadlines);
  const shortest = Math.min(...durations);
  const kind = Math.max(0, ...durations) > shortest * WIDEST_LINEAR_RANGE ? 'logarithmic' : 'linear';
  const times = kind === 'linear' ? evenTimes(span) : decadeTimes(shortest, span);
  const end = Math.max(...times);
  const furthest = Math.max(0, ...deadlines);
  if (furthest < end) {
    const stops = spread(times, 1);
    return { kind, stops, ticks: stops };
  }

  const head = spread(times, BREAK_AT);
  const nearestFar = Math.min(...deadlines.filter((deadline) => deadline > end));
  const between = nearestFar < furthest ? [{ ms: nearestFar, at: (BREAK_AT + FAR_DEADLINE_AT) / 2 }] : [];
  const last = furthest > end ? [{ ms: furthest, at: FAR_DEADLINE_AT }] : [];
  const stops = [...head, ...between, ...last, { ms: furthest * HEADROOM, at: 1 }];
  return { kind, stops, ticks: [...head, ...last], breakAt: BREAK_AT };
}

function interpolate(stops: Stop[], from: keyof Stop, to: keyof Stop, value: number): number {
  const index = stops.findIndex((stop) => stop[from] >= value);
  const right = stops.at(index);
  const left = stops[index - 1];
  if (!left || !right) return right?.[to] ?? 0;
  return left[to] + ((value - left[from]) / (right[from] - left[from])) * (right[to] - left[to]);
}

/** Times beyond the axis land on its ends. */
export function placeOf(scale: Scale, ms: number): number {
  return interpolate(scale.stops, 'ms', 'at', ms);
}

/** The time at a place, rounded to what a person would type. */
export function timeAt(scale: Scale, place: number): number {
  return Math.round(Number(interpolate(scale.stops, 'at', 'ms', place).toPrecision(2)));
}

/** Moves a time along the axis by a share of its width, and by no less than one round value. */
export function nudge(scale: Scale, ms: number, share: number): number {
  for (let place = placeOf(scale, ms) + share; place > 0 && place < 1; place += share) {
    const moved = timeAt(scale, place);
    if (Math.sign(moved - ms) === Math.sign(share)) return moved;
  }
  return share < 0 ? 0 : Math.max(ms, timeAt(scale, 1));
}

export function percent(place: number): string {
  return `${(place * 100).toFixed(2)}%`;
}
