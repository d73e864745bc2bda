import type { Metadata } from 'next';
import { MANUAL_PARTS, readPage } from './_manual/contents';
import styles from './_manual/manual.module.css';
import { PageLink } from './_manual/page-link';

export const metadata: Metadata = {
  title: 'Manual',
  description: 'How to test Claude Code and Agent SDK hooks with Hooklab, and how Claude Code runs them.',
};

export default function ManualIndex() {
  return (
    <div className={styles.index}>
      <header>
        <h1>Manual</h1>
        <p className={styles.lead}>
          Start with the guide that fits what you came to do. The reference pages are for looking things up.
        </p>
      </header>
      {MANUAL_PARTS.map((part) => (
        <section key={part.title}>
          <h2>{part.title}</h2>
          <ul>
            {part.names.map(readPage).map(({ name, title, summary }) => (
              <li key={name}>
                <PageLink name={name}>{title}</PageLink>
                <p className={styles.summary}>{summary}</p>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
