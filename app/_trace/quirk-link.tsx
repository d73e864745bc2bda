import Link from 'next/link';
import type { QuirkId } from '@/lib/protocol/quirks';
import styles from './parts.module.css';

/** Opens the recording of the real runtime in a tab of its own, which leaves the user's work in view. */
export function QuirkLink({ quirk }: { quirk?: QuirkId }) {
  if (!quirk) return null;
  return (
    <Link className={styles.link} href={`/?recording=${quirk}`} target="_blank" prefetch={false}>
      See it in the recording<span aria-hidden>&nbsp;↗</span>
    </Link>
  );
}
