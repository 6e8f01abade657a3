import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './Stat.module.css';

interface StatProps {
  label: ReactNode;
  value: ReactNode;
  hint?: ReactNode;
  icon?: LucideIcon;
  tone?: 'high' | 'medium' | 'low';
}

/** Wrap it in a link to make the whole tile one. */
export function Stat({ label, value, hint, icon: Icon, tone }: StatProps) {
  return (
    <div className={styles.stat}>
      <div className={styles.label}>
        {label}
        {Icon && <Icon size={16} aria-hidden />}
      </div>
      <div className={styles.value} style={tone && { color: `var(--${tone})` }}>
        {value}
      </div>
      {hint && <div className={styles.hint}>{hint}</div>}
    </div>
  );
}
