import { type KeyboardEvent, type PointerEvent, useRef } from 'react';
import { formatTime } from './format-time';
import { nudge, percent, placeOf, type Scale, timeAt } from './scale';
import styles from './timeline.module.css';

const KEY_STEPS: Record<string, number> = {
  ArrowRight: 0.025,
  ArrowUp: 0.025,
  ArrowLeft: -0.025,
  ArrowDown: -0.025,
  PageUp: 0.2,
  PageDown: -0.2,
  End: 1,
  Home: -1,
};

interface DurationHandleProps {
  name: string;
  scale: Scale;
  ms: number;
  deadline: number;
  onMove(ms: number): void;
  onCommit(ms: number): void;
}

/** The end of a hook's bar, as a slider. Its parent element is the track. */
export function DurationHandle({ name, scale, ms, deadline, onMove, onCommit }: DurationHandleProps) {
  const dragged = useRef(false);

  function grab({ currentTarget, pointerId }: PointerEvent<HTMLElement>) {
    currentTarget.setPointerCapture(pointerId);
    // A touch gives no focus by itself, and the timeline holds still only while a handle has it.
    currentTarget.focus({ preventScroll: true });
  }

  function drag({ currentTarget, pointerId, clientX }: PointerEvent) {
    const track = currentTarget.parentElement?.getBoundingClientRect();
    if (!track || !currentTarget.hasPointerCapture(pointerId)) return;
    const moved = timeAt(scale, (clientX - track.left) / track.width);
    dragged.current = true;
    // The verdict follows at the moment of crossing; every other position waits for the release.
    const crossed = moved >= deadline !== ms >= deadline;
    (crossed ? onCommit : onMove)(moved);
  }

  function release() {
    if (dragged.current) onCommit(ms);
    dragged.current = false;
  }

  function step(event: KeyboardEvent) {
    const share = KEY_STEPS[event.key];
    if (share === undefined) return;
    event.preventDefault();
    onCommit(nudge(scale, ms, share));
  }

  const place = placeOf(scale, ms);
  return (
    <div
      role="slider"
      tabIndex={0}
      className={styles.handle}
      style={{ left: percent(place) }}
      aria-label={`Duration of ${name}`}
      aria-valuemin={0}
      aria-valuemax={Math.max(ms, timeAt(scale, 1))}
      aria-valuenow={ms}
      aria-valuetext={`${formatTime(ms)}; the deadline is at ${formatTime(deadline)}`}
      onPointerDown={grab}
      onPointerMove={drag}
      onLostPointerCapture={release}
      onKeyDown={step}
    >
      <span className={styles.readout}>{formatTime(ms)}</span>
    </div>
  );
}
