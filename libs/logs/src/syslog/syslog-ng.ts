import { textOf, type Fields } from '../event';
import type { JsonObject } from '../json/values';
import { withParts } from './parse';
import { syslogEvent } from './read';

export const isSyslogNg = (record: JsonObject) =>
  'MESSAGE' in record && 'HOST' in record && ('ISODATE' in record || 'DATE' in record);

const NAMES = { hostname: 'HOST', program: 'PROGRAM', pid: 'PID', message: 'MESSAGE' };

/** What syslog-ng's `format-json` writes: its own fields, and those of the same message in a file. */
export function syslogNgEvent(fields: Fields, receivedAt?: number) {
  for (const [name, own] of Object.entries(NAMES)) {
    const text = textOf(fields[own]);
    if (text) fields[name] = text;
  }
  return syslogEvent(withParts(fields), textOf(fields.ISODATE ?? fields.DATE) ?? '', receivedAt);
}
