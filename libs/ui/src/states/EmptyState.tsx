import { clsx } from 'clsx';
import { CircleAlert, Inbox, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './EmptyState.module.css';

interface EmptyStateProps {
  icon?: LucideIcon;
  title: ReactNode;
  children?: ReactNode;
  action?: ReactNode;
  tone?: 'error';
  /** Set where the state is the whole page, so that the page has a heading. */
  titleAs?: 'h1' | 'h2' | 'p';
}

export function EmptyState({
  tone,
  icon: Icon = tone ? CircleAlert : Inbox,
  title,
  titleAs: Title = 'p',
  children,
  action,
}: EmptyStateProps) {
  return (
    <div className={styles.state} role={tone && 'alert'}>
      <span className={clsx(styles.icon, tone && styles.error)}>
        <Icon size={20} aria-hidden />
      </span>
      <Title className={styles.title}>{title}</Title>
      {children && <div className={styles.detail}>{children}</div>}
      {action && <div className={styles.action}>{action}</div>}
    </div>
  );
}
