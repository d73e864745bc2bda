import { useEffect, useEffectEvent, useState } from 'react';
import { formatTime } from './format-time';
import { percent, type Scale, timeAt } from './scale';
import styles from './timeline.module.css';

const REPLAY_MS = 2400;
const HOLD_MS = 500;
const STILL_FRAMES = 4;

interface PlayheadProps {
  scale: Scale;
  /** The place at which the last work ends. */
  until: number;
  onEnd(): void;
}

/** Uncovers the lanes from left to right. Nothing else is drawn again meanwhile, however many lanes there are. */
export function Playhead({ scale, until, onEnd }: PlayheadProps) {
  const [progress, setProgress] = useState(0);
  const end = useEffectEvent(onEnd);

  useEffect(() => {
    const still = matchMedia('(prefers-reduced-motion: reduce)').matches;
    const began = performance.now();
    let frame = requestAnimationFrame(function advance() {
      const elapsed = performance.now() - began;
      const share = Math.min(1, elapsed / REPLAY_MS);
      setProgress(still ? Math.floor(share * STILL_FRAMES) / STILL_FRAMES : share);
      if (elapsed > REPLAY_MS + HOLD_MS) end();
      else frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, []);

  const place = progress * until;
  return (
    <div className={styles.overlay}>
      <div className={styles.playhead} style={{ left: percent(place) }} data-done={progress === 1 || undefined}>
        <span className={styles.clock} role="timer">
          {formatTime(timeAt(scale, place))}
        </span>
      </div>
    </div>
  );
}
