import { type ReactNode, useState } from 'react';
import { parseSnapshot } from '@/lib/share/snapshot';
import type { Snapshot } from '@/lib/share/types';
import { Field, Input, TextArea } from '../../_ui/field';
import { errorMessage } from '../error-message';
import { usePlayground } from '../store/context';

interface ParsedFieldProps {
  label: string;
  hint?: ReactNode;
  placeholder?: string;
  multiline?: boolean;
  className?: string;
  /** Read once: from then on the field keeps the text as typed. */
  initialText: string;
  /** Throws where the text cannot be used. */
  apply(snapshot: Snapshot, text: string): Snapshot;
}

/** A field whose text reaches the snapshot only while it is valid, so that a draft or link can always be opened again. */
export function ParsedField({ initialText, apply, multiline, placeholder, ...field }: ParsedFieldProps) {
  const edit = usePlayground((state) => state.edit);
  const [text, setText] = useState(initialText);
  const [error, setError] = useState<string>();

  function handleChange({ target: { value } }: { target: { value: string } }) {
    setText(value);
    try {
      edit((snapshot) => parseSnapshot(apply(snapshot, value)), { typing: true });
      setError(undefined);
    } catch (problem) {
      setError(`Not applied: ${errorMessage(problem).replace('The content cannot be used. ', '')}`);
    }
  }

  const Control = multiline ? TextArea : Input;
  return (
    <Field {...field} error={error}>
      {(control) => <Control {...control} value={text} placeholder={placeholder} onChange={handleChange} />}
    </Field>
  );
}
