import { placeOn, type EventSpan } from '@parapet/domain/logs/timeline';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import styles from './overview.module.css';

interface LogBarProps {
  log: EventSpan;
  axis: EventSpan;
  label: string;
  onZoom: () => void;
}

/** A log's time on the shared axis. However short, it stays wide enough to see. */
export function LogBar({ log, axis, label, onZoom }: LogBarProps) {
  const place = placeOn(axis, log);
  return (
    <button
      type="button"
      className={styles.track}
      aria-label={label}
      title={label}
      onClick={onZoom}
    >
      {place === 'before' && <ChevronLeft size={14} aria-hidden />}
      {place === 'after' && <ChevronRight size={14} className={styles.after} aria-hidden />}
      {typeof place === 'object' && (
        <span
          className={styles.bar}
          style={{
            left: `min(${place.start * 100}%, 100% - var(--least))`,
            width: `${place.length * 100}%`,
          }}
        />
      )}
    </button>
  );
}
