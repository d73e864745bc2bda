import type { Probe } from '../host';
import type { Activity, LogLine } from '../trace';

/** A polling loop would otherwise fill the trace with thousands of timers. Requests and program calls are all kept. */
const MAX_TIMERS = 100;

/** A probe that writes into the given lists, with times from `now`. */
export function recordingProbe(now: () => number, logs: LogLine[], activities: Activity[] = []): Probe {
  let timers = 0;
  return {
    log(level, text, location) {
      logs.push({ level, text, atMs: now(), ...(location && { location }) });
    },
    begin(details) {
      const activity: Activity = { ...details, startMs: now() };
      if (details.kind !== 'timer' || ++timers <= MAX_TIMERS) activities.push(activity);
      return (ending) => {
        if (activity.endMs !== undefined) return;
        activity.endMs = now();
        if (ending !== undefined) activity.ending = ending;
      };
    },
  };
}
