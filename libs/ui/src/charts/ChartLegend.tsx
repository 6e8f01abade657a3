import styles from './Chart.module.css';

export interface Series {
  id: string;
  label: string;
  tone: 'high' | 'medium' | 'low';
}

export function ChartLegend({ series }: { series: readonly Series[] }) {
  return (
    <ul className={styles.legend}>
      {series.map(({ id, label, tone }) => (
        <li key={id} className={styles.row}>
          <span className={styles.swatch} style={{ background: `var(--chart-${tone})` }} />
          {label}
        </li>
      ))}
    </ul>
  );
}
