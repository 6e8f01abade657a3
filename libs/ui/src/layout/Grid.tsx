import type { ReactNode } from 'react';
import styles from './layout.module.css';

/** As many equal columns of at least `min` pixels as fit. */
export function Grid({
  min = 240,
  gap = 14,
  children,
}: {
  min?: number;
  gap?: number;
  children: ReactNode;
}) {
  const gridTemplateColumns = `repeat(auto-fit, minmax(min(${min}px, 100%), 1fr))`;
  return (
    <div className={styles.grid} style={{ gap, gridTemplateColumns }}>
      {children}
    </div>
  );
}
