import { useState } from 'react';
import { Badge } from '@/app/_ui/badge';
import type { HookRun } from '@/lib/engine/trace';
import { HookName, type Selection } from '../hook-name';
import { toned } from '../tone';
import { DurationHandle } from './duration-handle';
import { formatTime } from './format-time';
import { laneTimes } from './lane-times';
import { percent, placeOf, type Scale } from './scale';
import styles from './timeline.module.css';

/** Right of this place, a label has more room inside its bar than after it. */
const LABEL_INSIDE_FROM = 0.64;
const ROOM_FOR_WAITING = 0.25;

function kindOf({ hook, reply, forced }: HookRun): string | undefined {
  if (forced) return 'forced';
  if (reply.kind === 'exited' && reply.emulated) return 'emulated';
  return hook.handler.type === 'callback' ? undefined : hook.handler.type;
}

function waitingOn({ activities, endMs, background }: HookRun): string | undefined {
  const awaited = activities.findLast((activity) => activity.startMs < endMs && activity.endMs !== activity.startMs);
  if (background) return 'in the background';
  return awaited && `waiting on ${awaited.label}`;
}

function remarkOn({ hook, reply, activities, background }: HookRun, overruns: boolean): string {
  if (reply.kind === 'timed-out') return hook.handler.type === 'callback' ? ', signal aborted' : '';
  const left = activities.at(-1);
  return overruns && left ? `; ${left.label} ${background ? 'in the background' : 'left running'}` : '';
}

interface LaneProps extends Selection {
  run: HookRun;
  originMs: number;
  scale: Scale;
  onDuration?(run: HookRun, ms: number): void;
}

export function Lane({ run, originMs, scale, onDuration, ...selection }: LaneProps) {
  // Where the user holds the handle. It leads the trace, which catches up a run later.
  const [held, setHeld] = useState<number>();
  const times = laneTimes(run, originMs);
  const pending = held !== undefined && held !== times.duration;
  const end = placeOf(scale, pending ? Math.min(held, times.deadline) : times.end);
  const overrun = placeOf(scale, pending ? held : (times.overrun ?? 0));
  const kind = kindOf(run);
  const label = run.summary + remarkOn(run, times.overrun !== undefined);
  const timedOut = run.reply.kind === 'timed-out';
  // The label keeps clear of the handle, which is right of the bar where a hook was cut off.
  const handle = placeOf(scale, held ?? times.duration);
  const crowded = handle > LABEL_INSIDE_FROM;
  const inside = crowded && end > handle / 2;

  return (
    <li className={toned(run.tone, styles.lane)} onBlur={() => setHeld(undefined)}>
      <div className={styles.laneName}>
        <HookName run={run} {...selection} />
        {kind && <Badge>{kind}</Badge>}
      </div>
      <div className={styles.track} title={`${label} (${formatTime(times.end)})`}>
        {overrun > end && (
          <div
            className={timedOut ? styles.aborted : styles.background}
            style={{ left: percent(end), width: percent(overrun - end) }}
          />
        )}
        <div className={styles.bar} style={{ width: percent(end) }} data-background={run.background && true}>
          {end > ROOM_FOR_WAITING && <span className={styles.waiting}>{waitingOn(run)}</span>}
          {inside && <span className={styles.innerLabel}>{label}</span>}
        </div>
        <div
          className={styles.deadline}
          style={{ left: percent(placeOf(scale, times.deadline)) }}
          data-hit={timedOut || undefined}
          title={`Deadline: ${formatTime(times.deadline)}`}
        />
        {!inside && (
          <span className={styles.label} style={{ left: percent(crowded ? end : handle) }}>
            {label}
          </span>
        )}
        {onDuration && !run.forced && (
          <DurationHandle
            name={run.hook.name}
            scale={scale}
            ms={held ?? times.duration}
            deadline={times.deadline}
            onMove={setHeld}
            onCommit={(ms) => {
              setHeld(ms);
              onDuration(run, ms);
            }}
          />
        )}
      </div>
    </li>
  );
}
