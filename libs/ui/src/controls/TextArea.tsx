import { clsx } from 'clsx';
import { use, type ComponentProps } from 'react';
import styles from './form.module.css';
import { FieldContext } from '../internal/field-context';

interface TextAreaProps extends ComponentProps<'textarea'> {
  /** Shows "length / max". It cuts nothing off, so pasted text is never lost. */
  counter?: { length: number; max: number };
  mono?: boolean;
}

export function TextArea({ counter, mono, className, ...rest }: TextAreaProps) {
  return (
    <div className={clsx(styles.field, className)}>
      <textarea
        rows={4}
        className={clsx(styles.control, styles.area, mono && styles.mono)}
        spellCheck={!mono && undefined}
        {...use(FieldContext)}
        {...rest}
      />
      {counter && (
        <span className={clsx(styles.counter, counter.length > counter.max && styles.over)}>
          {counter.length} / {counter.max}
        </span>
      )}
    </div>
  );
}
