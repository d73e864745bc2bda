const round = (value: number, digits: number) => Number(value.toFixed(digits));

/** Seconds are the largest unit, since timeouts are written in them. */
export function formatTime(ms: number): string {
  return ms < 1000 ? `${round(ms, 1)} ms` : `${round(ms / 1000, 3)} s`;
}
