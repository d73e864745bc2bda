import type { ComponentProps, ReactNode } from 'react';
import type { Tone } from '@/lib/engine/trace';
import styles from './parts.module.css';
import { ToneIcon, toned } from './tone';

/** The frame of every view. What is inside lays itself out by this element's width. */
export function Stack({ children }: { children: ReactNode }) {
  return <div className={styles.stack}>{children}</div>;
}

interface CardProps {
  title: string;
  number?: number;
  note?: ReactNode;
  action?: ReactNode;
  children?: ReactNode;
}

export function Card({ title, number, note, action, children }: CardProps) {
  return (
    <section className={styles.card} aria-label={title}>
      <div className={styles.cardHead}>
        <h3>{number ? `${number} · ${title}` : title}</h3>
        {note && <span className={styles.cardNote}>{note}</span>}
        {action && <span className={styles.cardAction}>{action}</span>}
      </div>
      {children}
    </section>
  );
}

export interface BannerProps {
  tone: Tone;
  /** Names the live region, which holds all but the children. */
  status: string;
  /** What the headline is about. */
  subject?: ReactNode;
  headline: ReactNode;
  detail?: ReactNode;
  /** What the headline must not be read without. */
  caveats?: ReactNode;
  children?: ReactNode;
}

/** The answer of a view, in one sentence. */
export function Banner({ tone, status, subject, headline, detail, caveats, children }: BannerProps) {
  return (
    <div className={toned(tone, styles.banner)}>
      <div role="status" aria-label={status} className={styles.status}>
        {subject && <p className={styles.subject}>{subject}</p>}
        <h2>
          <ToneIcon tone={tone} />
          <span>{headline}</span>
        </h2>
        {detail && <Note>{detail}</Note>}
        {caveats}
      </div>
      {children}
    </div>
  );
}

export function Callout({ tone, children }: { tone: Tone; children: ReactNode }) {
  return (
    <div className={toned(tone, styles.callout)}>
      <span>
        <ToneIcon tone={tone} />
      </span>
      <div className={styles.calloutBody}>{children}</div>
    </div>
  );
}

export function Note({ children }: { children: ReactNode }) {
  return <p className={styles.muted}>{children}</p>;
}

/** A button that reads as a link, for actions inside a sentence. */
export function TextButton(props: ComponentProps<'button'>) {
  return <button type="button" className={styles.link} {...props} />;
}

export function Rows({ children }: { children: ReactNode }) {
  return <ul className={styles.rows}>{children}</ul>;
}

interface RowProps {
  icon: ReactNode;
  name: ReactNode;
  faint?: boolean;
  children: ReactNode;
}

export function Row({ icon, name, faint, children }: RowProps) {
  return (
    <li className={styles.row} data-faint={faint || undefined}>
      <span>{icon}</span>
      <span className={styles.rowName}>{name}</span>
      <div className={styles.rowBody}>{children}</div>
    </li>
  );
}

/** A sentence with an aside at the far end of its line. */
export function Line({ aside, children }: { aside: ReactNode; children: ReactNode }) {
  return (
    <p className={styles.line}>
      <span>{children}</span>
      <span>{aside}</span>
    </p>
  );
}

export function Columns({ children }: { children: ReactNode }) {
  return <div className={styles.columns}>{children}</div>;
}
