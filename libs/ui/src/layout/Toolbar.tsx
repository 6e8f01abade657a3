import type { ReactNode } from 'react';
import styles from './layout.module.css';

/** The row of filters above a table in a flush card. */
export function Toolbar({ children }: { children: ReactNode }) {
  return <div className={styles.toolbar}>{children}</div>;
}
