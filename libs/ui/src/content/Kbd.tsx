import type { ReactNode } from 'react';
import styles from './text.module.css';

export function Kbd({ children }: { children: ReactNode }) {
  return <kbd className={styles.key}>{children}</kbd>;
}
