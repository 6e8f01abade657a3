import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './layout.module.css';

/** `narrow` keeps forms and prose at a readable width. */
export function Page({ narrow, children }: { narrow?: boolean; children: ReactNode }) {
  return <div className={clsx(styles.page, narrow && styles.narrow)}>{children}</div>;
}
