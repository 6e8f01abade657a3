import { useNow } from './clock';
import { DASH } from './formats';
import { useFormat } from './useFormat';

/** "4 min ago", kept current, with the full time on hover. */
export function Ago({ time }: { time: number | null | undefined }) {
  const format = useFormat();
  const now = useNow();
  if (time == null) return DASH;
  return <span title={format.dateTime(time)}>{format.ago(time, now)}</span>;
}
