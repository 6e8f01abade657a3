import type { LucideIcon } from 'lucide-react';
import styles from './IconTile.module.css';

/** The tinted square beside an object's heading. */
export function IconTile({ icon: Icon, size = 40 }: { icon: LucideIcon; size?: number }) {
  return (
    <span className={styles.tile} style={{ width: size, height: size }}>
      <Icon size={size / 2} aria-hidden />
    </span>
  );
}
