import { type ReactNode, useState } from 'react';
import { parseSnapshot } from '@/lib/share/snapshot';
import type { Snapshot } from '@/lib/share/types';
import { Field, Input, TextArea } from '../../_ui/field';
import { errorMessage } from '../error-message';
import { usePlayground, usePlaygroundContext } from '../store/context';

interface ParsedFieldProps {
  label: string;
  hint?: ReactNode;
  placeholder?: string;
  multiline?: boolean;
  className?: string;
  /** Tells the field from others with the same label. */
  owner?: string;
  /** The value in the snapshot. While the field has the focus, it keeps the text as typed. */
  initialText: string;
  /** Throws where the text cannot be used. */
  apply(snapshot: Snapshot, text: string): Snapshot;
}

/**
 * A field whose text reaches the snapshot only while it is valid, so that a draft or link can always be opened again.
 * Until then the draft keeps it beside the snapshot.
 */
export function ParsedField({ initialText, owner, apply, multiline, placeholder, ...field }: ParsedFieldProps) {
  const { store } = usePlaygroundContext();
  // With the value in the key, a text never comes back over a value that has changed in another way.
  const key = JSON.stringify([owner, field.label, initialText]);
  const unfinished = usePlayground(({ work }) => work.unfinished?.[key]);
  const [typing, setTyping] = useState<string>();
  const text = typing ?? unfinished ?? initialText;
  const error = unfinished === undefined ? undefined : (problemWith(unfinished) ?? 'Not applied yet.');

  function problemWith(typed: string): string | undefined {
    try {
      parseSnapshot(apply(store.getState().work.snapshot, typed));
    } catch (problem) {
      return `Not applied: ${errorMessage(problem).replace('The content cannot be used. ', '')}`;
    }
  }

  function handleChange({ target: { value } }: { target: { value: string } }) {
    const { edit, keepUnfinished } = store.getState();
    const problem = problemWith(value);
    setTyping(value);
    keepUnfinished(key, problem && value);
    if (!problem) edit((snapshot) => apply(snapshot, value), { typing: true });
  }

  function handleBlur({ target }: { target: Element }) {
    // A visit to another window leaves the focus where it is.
    if (document.activeElement !== target) setTyping(undefined);
  }

  const Control = multiline ? TextArea : Input;
  return (
    <Field {...field} error={error}>
      {(control) => (
        <Control {...control} value={text} placeholder={placeholder} onChange={handleChange} onBlur={handleBlur} />
      )}
    </Field>
  );
}
