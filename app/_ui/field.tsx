import { type ComponentProps, type ReactNode, useId } from 'react';
import { Prose } from '../_trace/prose';
import { classNames } from './class-names';
import styles from './field.module.css';

export function Input({ className, ...props }: ComponentProps<'input'>) {
  return <input autoComplete="off" spellCheck={false} className={classNames(styles.control, className)} {...props} />;
}

export function Select({ className, ...props }: ComponentProps<'select'>) {
  return <select className={classNames(styles.control, className)} {...props} />;
}

export function TextArea({ className, ...props }: ComponentProps<'textarea'>) {
  return <textarea spellCheck={false} className={classNames(styles.control, styles.area, className)} {...props} />;
}

interface FieldProps {
  label: string;
  hint?: ReactNode;
  error?: string;
  className?: string;
  /** Gets the attributes that tie the control to its label and its note. */
  children(control: { id: string; 'aria-describedby'?: string; 'aria-invalid': boolean }): ReactNode;
}

export function Field({ label, hint, error, className, children }: FieldProps) {
  const id = useId();
  const noteId = error || hint ? `${id}-note` : undefined;
  return (
    <div className={classNames(styles.field, className)}>
      <label htmlFor={id}>{label}</label>
      {children({ id, 'aria-describedby': noteId, 'aria-invalid': Boolean(error) })}
      {noteId && (
        <p id={noteId} role={error ? 'alert' : undefined} className={error ? styles.error : styles.hint}>
          {error ? <Prose text={error} /> : hint}
        </p>
      )}
    </div>
  );
}
