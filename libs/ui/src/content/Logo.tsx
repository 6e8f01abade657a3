import { Castle } from 'lucide-react';
import styles from './Logo.module.css';

/** The name takes the colour of the text around it; `compact` leaves only the mark. */
export function Logo({ name = 'Parapet', compact }: { name?: string; compact?: boolean }) {
  return (
    <span className={styles.logo} role="img" aria-label={name}>
      <Castle size={22} className={styles.mark} aria-hidden />
      {!compact && name}
    </span>
  );
}
