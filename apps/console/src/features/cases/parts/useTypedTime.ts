import { now } from '#services/time/clock';
import { useFormat } from '#services/time/useFormat';
import { readTypedTime, writeTypedTime } from '@parapet/domain/time/typed-time';

/** Between moments and the text of a `TimeField`, in the console's time zone. */
export function useTypedTime(ahead = false) {
  const { timeZone } = useFormat();
  const read = (text: string) => readTypedTime(text, { timeZone, now: now(), ahead });
  return {
    read,
    write: (time: number | undefined) => (time === undefined ? '' : writeTypedTime(time, timeZone)),
    timeOf(text: string) {
      const result = read(text);
      return 'time' in result ? result.time : undefined;
    },
  };
}
