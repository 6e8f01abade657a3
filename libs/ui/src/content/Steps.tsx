import type { ReactNode } from 'react';
import styles from './Steps.module.css';

export function Steps({ label, children }: { label: string; children: ReactNode }) {
  return (
    <ol className={styles.steps} aria-label={label}>
      {children}
    </ol>
  );
}

export function Step({ text, children }: { text: string; children?: ReactNode }) {
  return (
    <li className={styles.step}>
      <p>{text}</p>
      {children}
    </li>
  );
}
