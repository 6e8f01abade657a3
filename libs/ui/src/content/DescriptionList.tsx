import type { ReactNode } from 'react';
import styles from './DescriptionList.module.css';

export function DescriptionList({
  items,
}: {
  items: readonly { label: ReactNode; value: ReactNode }[];
}) {
  return (
    <dl className={styles.list}>
      {items.map(({ label, value }, index) => (
        <div key={index} className={styles.row}>
          <dt className={styles.label}>{label}</dt>
          <dd className={styles.value}>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
