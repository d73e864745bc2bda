import type { HookRun } from '@/lib/engine/trace';
import styles from './hook-name.module.css';

export interface Selection {
  selectedId?: string;
  onSelect(hookId: string): void;
}

/** A hook's name, which opens its details. */
export function HookName({ run, selectedId, onSelect }: Selection & { run: HookRun }) {
  const { id, name, signature } = run.hook;
  return (
    <button
      type="button"
      className={styles.name}
      title={signature}
      aria-expanded={id === selectedId}
      onClick={() => onSelect(id)}
    >
      {name}
    </button>
  );
}
