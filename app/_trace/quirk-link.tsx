import Link from 'next/link';
import type { QuirkId } from '@/lib/protocol/quirks';
import styles from './parts.module.css';

/** Opens the recording of the real runtime in a tab of its own, which leaves the user's work in view. */
export function QuirkLink({ quirk, brief }: { quirk?: QuirkId; brief?: boolean }) {
  if (!quirk) return null;
  return (
    <Link
      className={styles.quirk}
      href={`/?recording=${quirk}`}
      target="_blank"
      prefetch={false}
      title="A recording of the real Claude Code doing this"
    >
      {brief ? 'Recording' : 'See it in the recording'}
      <span aria-hidden> ↗</span>
    </Link>
  );
}
