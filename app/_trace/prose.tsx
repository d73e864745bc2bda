import { Fragment } from 'react';
import styles from './parts.module.css';

/** Draws a sentence of a trace, in which `backticks` mark code. A backtick without a partner stays as it is. */
export function Prose({ text }: { text: string }) {
  return text.split(/`([^`]+)`/).map((piece, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: the pieces of a sentence have no identity but their place
    <Fragment key={index}>{index % 2 ? <code className={styles.code}>{piece}</code> : piece}</Fragment>
  ));
}
