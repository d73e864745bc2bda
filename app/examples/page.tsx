import type { Metadata } from 'next';
import { loadExamples } from './_gallery/catalog';
import { Gallery } from './_gallery/gallery';
import styles from './_gallery/gallery.module.css';

export const metadata: Metadata = {
  title: 'Examples',
  description: 'Tested Claude Code hooks to copy, with at least one for every event.',
};

export default function ExamplesPage() {
  return (
    <div className={styles.page}>
      <header>
        <h1>Examples</h1>
        <p className={styles.lead}>
          Hooks to copy, with at least one for every event. Open one to run and change it in the playground, or download
          its scenario file and run it with <code>hooklab test</code>.
        </p>
      </header>
      <Gallery cards={loadExamples().map(({ card }) => card)} />
    </div>
  );
}
