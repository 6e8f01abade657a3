import type { Dayjs } from 'dayjs';
import { dayjs } from './dayjs';

// Only offsets are taken from the timezone plugin. The time of day that `.tz()` gives is an hour
// out where the browser's own zone skips that hour, and `dayjs.tz(text)` depends on today's date.
const offsetMinutes = (moment: Dayjs, timeZone: string) => moment.tz(timeZone).utcOffset();

/** A zone's offset at a moment, such as "UTC+01:00". */
export const utcOffset = (timeZone: string, ms: number): string =>
  dayjs.utc(ms).tz(timeZone).format('[UTC]Z');

/** What a clock in that zone shows at this moment, as a UTC value. Too slow for a table's cells. */
export function wallClock(ms: number, timeZone: string): Dayjs {
  const moment = dayjs.utc(ms);
  return moment.add(offsetMinutes(moment, timeZone), 'minute');
}

/** The day in that zone, as YYYY-MM-DD. */
export const calendarDay = (ms: number, timeZone: string): string =>
  wallClock(ms, timeZone).format('YYYY-MM-DD');

/** When a clock in that zone shows this: twice as summer time ends. A skipped time moves forward. */
export function momentsShowing(wall: Dayjs, timeZone: string): Dayjs[] {
  const candidates = [wall.subtract(1, 'day'), wall.add(1, 'day')].map((near) =>
    wall.subtract(offsetMinutes(near, timeZone), 'minute'),
  );
  const exact = candidates.filter((moment) => wallClock(moment.valueOf(), timeZone).isSame(wall));
  return exact.length > 0 ? exact : candidates.slice(0, 1);
}
