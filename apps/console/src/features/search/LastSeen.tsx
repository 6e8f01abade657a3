import { Ago } from '#platform/time/Ago';
import { useFormat } from '#platform/time/useFormat';
import { useOnlyEvents } from '#services/offers/useOnlyEvents';

/** Logs are often years old, and then an age tells nothing. */
export function LastSeen({ time }: { time: number | undefined }) {
  const format = useFormat();
  return useOnlyEvents() ? format.dateTime(time) : <Ago time={time} />;
}
