import { CircleAlert } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import styles from './form.module.css';
import { FieldContext } from '../internal/field-context';

interface FieldProps {
  label: ReactNode;
  hint?: ReactNode;
  error?: ReactNode;
  required?: boolean;
  /** One `TextInput`, `TextArea`, `DateInput` or `Select`. */
  children: ReactNode;
}

export function Field({ label, hint, error, required, children }: FieldProps) {
  const id = useId();
  const describedBy = [error && `${id}-error`, hint && `${id}-hint`].filter(Boolean).join(' ');
  const control = {
    id,
    'aria-describedby': describedBy || undefined,
    'aria-invalid': error ? true : undefined,
    'aria-required': required,
  };
  return (
    <div className={styles.field}>
      <label id={`${id}-label`} htmlFor={id} className={styles.label}>
        {label}
      </label>
      <FieldContext value={control}>{children}</FieldContext>
      {error && (
        <div id={`${id}-error`} role="alert" className={styles.error}>
          <CircleAlert size={13} aria-hidden />
          {error}
        </div>
      )}
      {hint && (
        <div id={`${id}-hint`} className={styles.hint}>
          {hint}
        </div>
      )}
    </div>
  );
}
