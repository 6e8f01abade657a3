import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';
import styles from './IconButton.module.css';

interface IconButtonProps extends ComponentProps<'button'> {
  icon: LucideIcon;
  label: string;
  /** Only drawn: say the count in `label` too. */
  badge?: number;
  size?: 'small';
}

export function IconButton({
  icon: Icon,
  label,
  badge = 0,
  size,
  className,
  ...rest
}: IconButtonProps) {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className={clsx(styles.button, size && styles.small, className)}
      {...rest}
    >
      <Icon size={size ? 14 : 17} aria-hidden />
      {badge > 0 && (
        <span className={styles.badge} aria-hidden>
          {badge > 99 ? '99+' : badge}
        </span>
      )}
    </button>
  );
}
