import Link from 'next/link';
import { examplePath } from '../../_playground/open/addresses';
import { plural } from '../../_trace/plural';
import { Prose } from '../../_trace/prose';
import { Badge } from '../../_ui/badge';
import { BASE_PATH } from '../../_ui/base-path';
import type { ExampleCard } from './example';
import styles from './gallery.module.css';

export function Card({ id, title, summary, limits, events, kind, tests }: ExampleCard) {
  return (
    <li className={styles.card}>
      <h3>
        <Link prefetch={false} href={examplePath(id)}>
          {title}
        </Link>
      </h3>
      <p className={styles.events}>
        {events.map((event) => (
          <Badge key={event} tone="accent">
            {event}
          </Badge>
        ))}
      </p>
      <p>
        <Prose text={summary} />
      </p>
      {limits && (
        <p className={styles.limits}>
          <strong>Cannot stop</strong> <Prose text={limits} />
        </p>
      )}
      <p className={styles.foot}>
        {kind} · {plural(tests, 'test')}
        <a download href={`${BASE_PATH}/generated/examples/${id}.hooks.yaml`} aria-label={`Download: ${title}`}>
          Download
        </a>
      </p>
    </li>
  );
}
