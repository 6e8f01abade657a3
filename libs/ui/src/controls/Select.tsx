import { clsx } from 'clsx';
import { ChevronDown } from 'lucide-react';
import { use, type ComponentProps } from 'react';
import styles from './form.module.css';
import { FieldContext } from '../internal/field-context';

interface Option {
  value: string | number;
  label: string;
  disabled?: boolean;
}

interface SelectProps extends ComponentProps<'select'> {
  options: readonly (Option | { label: string; options: readonly Option[] })[];
  /** A first option whose value is empty. */
  placeholder?: string;
  width?: number | string;
}

const renderOption = ({ value, label, disabled }: Option) => (
  <option key={value} value={value} disabled={disabled}>
    {label}
  </option>
);

export function Select({ options, placeholder, width, className, ...rest }: SelectProps) {
  return (
    <span className={clsx(styles.box, className)} style={{ width }}>
      <select className={clsx(styles.control, styles.select)} {...use(FieldContext)} {...rest}>
        {placeholder !== undefined && <option value="">{placeholder}</option>}
        {options.map((entry) =>
          'options' in entry
            ? entry.options.length > 0 && (
                <optgroup key={entry.label} label={entry.label}>
                  {entry.options.map(renderOption)}
                </optgroup>
              )
            : renderOption(entry),
        )}
      </select>
      <ChevronDown size={14} className={styles.trailing} aria-hidden />
    </span>
  );
}
