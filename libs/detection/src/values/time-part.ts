import dayjs from 'dayjs';
import isoWeek from 'dayjs/plugin/isoWeek.js';
import type { TimePart } from '../filter/filter';

dayjs.extend(isoWeek);

const DATE =
  /^(?<date>(?<year>\d{4})-(?<month>\d\d)-(?<day>\d\d))(?:[T ](?<hour>\d\d):(?<minute>\d\d))?/;

/** A part of a time as it is written: Sigma converts no zones. Weeks are those of ISO 8601. */
export function timePart(text: string, part: TimePart): number | undefined {
  const written = DATE.exec(text)?.groups;
  if (!written) return undefined;
  if (part === 'week') return dayjs(written.date).isoWeek();
  return written[part] === undefined ? undefined : Number(written[part]);
}
