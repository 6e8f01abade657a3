import { clsx } from 'clsx';
import { useId, type ComponentProps, type ReactNode } from 'react';
import styles from './form.module.css';
import { Choice } from '../internal/Choice';

interface RadioGroupProps<Value> extends Pick<
  ComponentProps<'input'>,
  'name' | 'onChange' | 'onBlur' | 'ref' | 'disabled'
> {
  label: ReactNode;
  options: readonly { value: Value; label: ReactNode; hint?: ReactNode; disabled?: boolean }[];
  /** With `onValueChange`; leave both out when spreading a form's `register()`. */
  value?: Value;
  onValueChange?: (value: Value) => void;
  inline?: boolean;
}

export function RadioGroup<Value extends string | number>({
  label,
  options,
  value,
  onValueChange,
  onChange,
  inline,
  disabled,
  ...input
}: RadioGroupProps<Value>) {
  const name = useId();
  return (
    <fieldset role="radiogroup" disabled={disabled}>
      <legend className={clsx(styles.label, styles.legend)}>{label}</legend>
      <div className={inline ? styles.across : undefined}>
        {options.map((option) => (
          <Choice
            key={option.value}
            type="radio"
            name={name}
            {...input}
            {...option}
            checked={onValueChange || value !== undefined ? option.value === value : undefined}
            onChange={(event) => {
              onChange?.(event);
              onValueChange?.(option.value);
            }}
          />
        ))}
      </div>
    </fieldset>
  );
}
