import { useState } from 'react';
import { TextButton } from './parts';
import styles from './parts.module.css';
import { Prose } from './prose';

const MAX_CHARACTERS = 900;

/** A hook's own text, as it is, or with `prose` a message that marks code. Only its start shows until the user asks for the rest. */
export function LongText({ text, code, prose }: { text: string; code?: boolean; prose?: boolean }) {
  const [open, setOpen] = useState(false);
  const maxLines = code ? 22 : 8;
  const start = text
    .slice(0, code ? 2 * MAX_CHARACTERS : MAX_CHARACTERS)
    .split('\n', maxLines)
    .join('\n');
  const cut = start.length < text.trimEnd().length;
  const shown = cut && !open ? `${start}…` : text.trimEnd();
  return (
    <div>
      <pre className={code ? styles.block : styles.text}>{prose ? <Prose text={shown} /> : shown}</pre>
      {cut && (
        <TextButton aria-expanded={open} onClick={() => setOpen(!open)}>
          {open ? 'Show less' : `Show all ${text.length.toLocaleString('en')} characters`}
        </TextButton>
      )}
    </div>
  );
}

export function JsonBlock({ value }: { value: unknown }) {
  return <LongText code text={JSON.stringify(value, null, 2) ?? 'undefined'} />;
}
