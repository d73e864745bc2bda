import type { Metadata } from 'next';
import { MANUAL_PARTS, type ManualPage, PAGE_NAMES, readPage } from '../_manual/contents';
import styles from '../_manual/manual.module.css';
import { PageLink } from '../_manual/page-link';
import text from '../_manual/text.module.css';

type PageProps = { params: Promise<{ page: string }> };

export const dynamicParams = false;

export function generateStaticParams() {
  return PAGE_NAMES.map((page) => ({ page }));
}

export async function generateMetadata({ params }: PageProps): Promise<Metadata> {
  const { title, summary } = readPage((await params).page);
  return { title, description: summary };
}

function Pages({ current }: { current: string }) {
  return (
    <nav aria-label="Manual" className={styles.pages}>
      {MANUAL_PARTS.map((part) => (
        <div key={part.title}>
          <p>{part.title}</p>
          <ul>
            {part.names.map(readPage).map(({ name, title }) => (
              <li key={name}>
                <PageLink name={name} aria-current={name === current ? 'page' : undefined}>
                  {title}
                </PageLink>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </nav>
  );
}

function Sections({ sections }: Pick<ManualPage, 'sections'>) {
  return (
    <nav aria-label="On this page" className={styles.sections}>
      <p>On this page</p>
      <ul>
        {sections.map(({ id, level, text }) => (
          <li key={id} className={level > 2 ? styles.subsection : undefined}>
            <a href={`#${id}`}>{text}</a>
          </li>
        ))}
      </ul>
    </nav>
  );
}

export default async function ManualPageView({ params }: PageProps) {
  const { name, sections, html } = readPage((await params).page);
  return (
    <div className={styles.page}>
      <Sections sections={sections} />
      <article className={text.text} dangerouslySetInnerHTML={{ __html: html }} />
      <Pages current={name} />
    </div>
  );
}
