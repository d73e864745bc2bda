import styles from './code-preview.module.css';

/** Stands in for an editor until Monaco has loaded. */
export function CodePreview({ text, gutter = true }: { text: string; gutter?: boolean }) {
  return (
    <pre className={styles.preview} data-gutter={gutter}>
      {text}
    </pre>
  );
}
