import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './Badge.module.css';

export type Tone = 'high' | 'medium' | 'low' | 'info' | 'neutral';

export function Badge({
  tone = 'neutral',
  children,
}: {
  tone?: Tone | 'critical';
  children: ReactNode;
}) {
  return <span className={clsx(styles.badge, styles[tone])}>{children}</span>;
}
