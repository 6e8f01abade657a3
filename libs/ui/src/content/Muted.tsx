import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './text.module.css';

export function Muted({ small, children }: { small?: boolean; children: ReactNode }) {
  return <span className={clsx(styles.muted, small && styles.small)}>{children}</span>;
}
