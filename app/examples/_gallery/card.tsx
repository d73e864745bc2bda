import Link from 'next/link';
import { examplePath, PYTHON_SUFFIX, twinPath } from '../../_playground/open/addresses';
import { plural } from '../../_trace/plural';
import { Prose } from '../../_trace/prose';
import { Badge } from '../../_ui/badge';
import { BASE_PATH } from '../../_ui/base-path';
import { useLanguage } from '../../_ui/language';
import type { ExampleCard } from './example';
import styles from './gallery.module.css';

export function Card({ id, title, summary, limits, events, kind, tests, hasPython }: ExampleCard) {
  const wantsPython = useLanguage() === 'python';
  const inPython = wantsPython && hasPython;
  const file = `${id}${inPython ? PYTHON_SUFFIX : ''}.hooks.yaml`;
  const language = inPython ? ' in Python' : ', TypeScript only';
  return (
    <li className={styles.card}>
      <h3>
        <Link prefetch={false} href={inPython ? twinPath(id) : examplePath(id)}>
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
        {kind}
        {wantsPython && kind === 'SDK callback' && language} · {plural(tests, 'test')}
        <a download href={`${BASE_PATH}/generated/examples/${file}`} aria-label={`Download: ${title}`}>
          Download
        </a>
      </p>
    </li>
  );
}
