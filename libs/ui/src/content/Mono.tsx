import type { ReactNode } from 'react';
import styles from './text.module.css';

export function Mono({ children }: { children: ReactNode }) {
  return (
    <span className={styles.mono} translate="no">
      {children}
    </span>
  );
}
