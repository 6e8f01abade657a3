import type { EventFields, Fields } from '../event';
import { parseTime } from '../time';
import type { Addable } from './records';

/** An event that has no record number, and so is cited by its place in the file. */
export const plainEvent = (
  product: EventFields['product'],
  fields: Fields,
  stated = '',
): Addable => ({
  addTo(tally, raw, place, timezone) {
    const instant = parseTime(stated, timezone);
    if (!instant) {
      const quoted = JSON.stringify(stated.slice(0, 40));
      throw new Error(stated ? `its time, ${quoted}, cannot be read` : 'it has no time');
    }
    if (instant.zoneless) tally.zoneless++;
    const { time, timeMs } = instant;
    tally.events.push({ product, fields, time, timeMs, record: place(), raw });
  },
});
