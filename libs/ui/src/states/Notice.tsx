import { clsx } from 'clsx';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../controls/IconButton';
import { Inline } from '../layout/Inline';
import { STATUS, type Status } from '../internal/status';
import styles from './Notice.module.css';

interface NoticeProps {
  tone?: Status;
  title?: ReactNode;
  children?: ReactNode;
  actions?: ReactNode;
  onDismiss?: () => void;
  dismissLabel?: string;
  /** A strip across the whole width, instead of a box. */
  banner?: boolean;
}

export function Notice({
  tone = 'info',
  title,
  children,
  actions,
  onDismiss,
  dismissLabel,
  banner,
}: NoticeProps) {
  const { Icon, color, background } = STATUS[tone];
  return (
    <div
      role={tone === 'error' ? 'alert' : 'status'}
      className={clsx(styles.notice, banner && styles.banner)}
      style={{ color, background }}
    >
      <Icon size={16} className={styles.icon} aria-hidden />
      <div className={styles.content}>
        <div className={styles.text}>
          {title && <strong>{title}</strong>}
          {children && <div>{children}</div>}
        </div>
        {actions && <Inline>{actions}</Inline>}
      </div>
      {onDismiss && dismissLabel && (
        <IconButton icon={X} size="small" label={dismissLabel} onClick={onDismiss} />
      )}
    </div>
  );
}
