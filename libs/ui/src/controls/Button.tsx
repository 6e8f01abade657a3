import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';
import styles from './Button.module.css';
import { Spinner } from '../states/Spinner';

type Variant = 'primary' | 'secondary' | 'ghost' | 'danger' | 'link';

interface ButtonProps extends ComponentProps<'button'> {
  variant?: Variant;
  size?: 'small';
  icon?: LucideIcon;
  /** Shows a spinner and ignores presses, but keeps the focus, which `disabled` would drop. */
  busy?: boolean;
}

/** The class that makes a link look like a button. */
export function buttonClass(variant: Variant = 'secondary', size?: 'small') {
  return clsx(styles.button, styles[variant], size && styles.small);
}

export function Button({
  variant,
  size,
  icon: Icon,
  busy,
  className,
  children,
  onClick,
  ...rest
}: ButtonProps) {
  return (
    <button
      type="button"
      className={clsx(buttonClass(variant, size), className)}
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {busy ? <Spinner /> : Icon && <Icon size={size ? 14 : 15} aria-hidden />}
      {children}
    </button>
  );
}
