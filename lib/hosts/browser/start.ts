/** A run without `now` starts on this Monday morning, so that a shared link gives the same trace on any day. */
export const SANDBOX_START = '2026-01-05T09:00:00Z';
