import type { Tone } from '@/lib/engine/trace';
import styles from './tone.module.css';

const SHAPES: Record<Tone, string> = {
  pass: 'M3 8.5l3.2 3.2L13 4.8',
  block: 'M4 4l8 8M12 4l-8 8',
  ask: 'M5.4 5.6a2.7 2.7 0 1 1 4 2.4C8.5 8.5 8 9 8 10M8 13v.1',
  defer: 'M5.5 3.5v9M10.5 3.5v9',
  warn: 'M8 3v6.2M8 12.8v.1',
  neutral: 'M8 6.8a1.2 1.2 0 1 0 0 2.4a1.2 1.2 0 0 0 0-2.4',
  skipped: 'M4.5 8h7',
};

/** Class names that set `--tone` and `--tone-soft` for an element and its children. */
export function toned(tone: Tone, className = ''): string {
  return `${styles[tone]} ${className}`;
}

/** A shape for each tone, so that colour never carries a meaning alone. Give `label` where no text beside it says the same. */
export function ToneIcon({ tone, label }: { tone: Tone; label?: string }) {
  return (
    <svg className={toned(tone, styles.icon)} viewBox="0 0 16 16" role="img" aria-label={label} aria-hidden={!label}>
      <path d={SHAPES[tone]} />
    </svg>
  );
}
