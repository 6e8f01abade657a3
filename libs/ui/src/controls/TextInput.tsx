import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import { use, type ComponentProps } from 'react';
import styles from './form.module.css';
import { FieldContext } from '../internal/field-context';

interface TextInputProps extends ComponentProps<'input'> {
  icon?: LucideIcon;
  mono?: boolean;
}

export function TextInput({ icon: Icon, mono, width, className, ...rest }: TextInputProps) {
  return (
    <span className={clsx(styles.box, className)} style={{ width }}>
      {Icon && <Icon size={15} className={styles.leading} aria-hidden />}
      <input
        className={clsx(styles.control, mono && styles.mono)}
        spellCheck={!mono && undefined}
        {...use(FieldContext)}
        {...rest}
      />
    </span>
  );
}
