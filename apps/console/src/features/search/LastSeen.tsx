import { Ago } from '#services/time/Ago';
import { useFormat } from '#services/time/useFormat';
import { useOnlyEvents } from '#services/account/offers';

/** Logs are often years old, and then an age tells nothing. */
export function LastSeen({ time }: { time: number | undefined }) {
  const format = useFormat();
  return useOnlyEvents() ? format.dateTime(time) : <Ago time={time} />;
}
