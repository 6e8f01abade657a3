import type { Tone } from '../content/Badge';
import styles from './ProgressBar.module.css';

interface ProgressBarProps {
  label: string;
  /** Left out while the amount is unknown. */
  value?: number;
  max?: number;
  tone?: Tone;
}

const TOKENS = {
  high: 'chart-high',
  medium: 'chart-medium',
  low: 'low',
  info: 'accent',
  neutral: 'chart-low',
};

export function ProgressBar({ label, value, max = 100, tone = 'info' }: ProgressBarProps) {
  const width = value === undefined ? undefined : `${(100 * value) / (max || 1)}%`;
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuenow={value}
      aria-valuemax={max}
      className={styles.track}
    >
      <div className={styles.fill} style={{ width, background: `var(--${TOKENS[tone]})` }} />
    </div>
  );
}
