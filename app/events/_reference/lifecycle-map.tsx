import Link from 'next/link';
import { EVENTS } from '@/lib/protocol/events';
import type { HookEvent } from '@/lib/protocol/names';
import { type Loop, SESSION, SIDE_STAGES, type Stage } from './lifecycle';
import styles from './lifecycle-map.module.css';

function EventChip({ event }: { event: HookEvent }) {
  const guards = Boolean(EVENTS[event].guards);
  return (
    <Link href={`/events/${event}`} prefetch={false} className={styles.chip} data-guards={guards}>
      {event}
      {guards && <span className="visually-hidden"> (can block)</span>}
    </Link>
  );
}

function StageView({ stage }: { stage: Stage }) {
  return (
    <>
      <span className={styles.stageLabel}>{stage.label}</span>
      <span className={styles.chips}>
        {stage.events.map((event) => (
          <EventChip key={event} event={event} />
        ))}
      </span>
    </>
  );
}

function LoopView({ loop, ordered }: { loop: Loop; ordered?: boolean }) {
  const List = ordered ? 'ol' : 'ul';
  return (
    <div className={styles.loop}>
      <h3>{loop.label}</h3>
      <List>
        {loop.parts.map((part) =>
          'parts' in part ? (
            <li key={part.label}>
              <LoopView loop={part} ordered={ordered} />
            </li>
          ) : (
            <li key={part.label} className={styles.stage}>
              <StageView stage={part} />
            </li>
          ),
        )}
      </List>
    </div>
  );
}

export function LifecycleMap() {
  return (
    <>
      <p className={styles.legend} aria-hidden>
        <span className={styles.chip} data-guards="true">
          Can block
        </span>
        <span className={styles.chip}>Cannot block</span>
      </p>
      <div className={styles.map}>
        <LoopView loop={SESSION} ordered />
        <div className={styles.side}>
          {SIDE_STAGES.map((loop) => (
            <LoopView key={loop.label} loop={loop} />
          ))}
        </div>
      </div>
    </>
  );
}
