import type { SourceLocation } from '@/lib/config/types';
import styles from './parts.module.css';

export type Reveal = (location: SourceLocation) => void;

export function LocationLink({ location, onReveal }: { location?: SourceLocation; onReveal?: Reveal }) {
  if (!location) return null;
  const place = `${location.file}:${location.line}`;
  if (!onReveal) return <span className={styles.muted}>{place}</span>;
  return (
    <button type="button" className={styles.location} title="Show in the editor" onClick={() => onReveal(location)}>
      {place}
    </button>
  );
}
