import { DASH } from '#services/time/formats';
import { useFormat } from '#services/time/useFormat';
import styles from './coverage.module.css';

/** The times of a log's first and last event, one above the other. */
export function TimeSpan({ firstEvent, lastEvent }: { firstEvent?: number; lastEvent?: number }) {
  const format = useFormat();
  if (firstEvent === undefined) return DASH;
  return (
    <span className={styles.span}>
      <span>{format.dateTime(firstEvent)}</span> <span>{format.dateTime(lastEvent)}</span>
    </span>
  );
}
